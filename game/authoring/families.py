"""The authors' tools for each family of games."""

from typing import Any

from game.authoring.family import AuthorsTools
from game.authoring.partners.tools import PartnersTools
from game.authoring.race.tools import RaceTools
from game.packs.pack import Pack

_TOOLS: dict[str, type[AuthorsTools[Any]]] = {"race": RaceTools, "partners": PartnersTools}


def tools_for(pack: Pack) -> AuthorsTools[Any]:
    return _TOOLS[pack.family](pack)
