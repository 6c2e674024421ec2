"""The screens of each family of games."""

from collections.abc import Callable, Mapping
from typing import Any

from game.packs.pack import Pack
from game.scenes.help.how_to_play import HowToPlay
from game.scenes.kit.console import Console
from game.scenes.partners.family import PartnersScreens
from game.scenes.play.family import FamilyScreens
from game.scenes.race.family import RaceScreens

_SCREENS: dict[str, type[FamilyScreens[Any]]] = {"race": RaceScreens, "partners": PartnersScreens}


def screens_for(pack: Pack) -> FamilyScreens[Any]:
    return _SCREENS[pack.family](pack)


def how_to_play(
    console: Console, pack: Pack, begin: Callable[[], None] | None = None, options: Mapping[str, str] = {}
) -> HowToPlay:
    return HowToPlay(console, pack, screens_for(pack).scene.vignettes, begin=begin, options=options)
