"""All that is wrong with a pack: what stops it from loading, and what would only show in play."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import regex

from game.arcade.graphics.emoji import emoji_file
from game.arcade.graphics.map_render import unreadable_pictures
from game.authoring.families import tools_for
from game.authoring.lettering import letters_in_no_font
from game.packs.errors import PackError, Report
from game.packs.loader import load_pack
from game.packs.pack import Pack, Salvaged
from game.problems import Problem


class Findings(NamedTuple):
    pack: Pack | None
    """If it can be played, in spite of any problems."""
    problems: tuple[Problem, ...]


def check(file: Path) -> Findings:
    report, playable = Report(), None
    try:
        try:
            pack = playable = load_pack(file)
        except Salvaged as error:
            report.add(*error.problems)
            pack = error.remains
        for problem in _further_problems(pack):
            report.add(problem)
    except PackError as error:
        return Findings(playable, error.problems)
    return Findings(playable, report.problems)


def _further_problems(pack: Pack) -> Iterator[Problem]:
    # It brings in the scenes, which a pack that is refused outright need not wait for.
    from game.authoring.fitting import texts_that_do_not_fit

    for icon, origin in pack.icons.items():
        if emoji_file(icon) is None or not regex.fullmatch(r"\X", icon):
            yield origin.problem("check.icon", value=icon)
    yield from letters_in_no_font(pack)
    yield from texts_that_do_not_fit(pack)
    drawn = (picture for map in pack.maps for picture in map.pictures)
    yield from unreadable_pictures([*pack.pictures.values(), *drawn])
    yield from tools_for(pack).flaws()
