"""Finds a pack's texts that would be cut off, by setting each in the very sprite that shows it."""

from collections.abc import Iterator

import pygame

from game.arcade.graphics.canvas import WIDTH, Canvas
from game.engine.text import Text
from game.packs.pack import Pack
from game.problems import Problem
from game.scenes.families import screens_for
from game.scenes.front.shelf import tagline_label, title_label
from game.scenes.help.how_to_play import page_text, page_title
from game.scenes.kit.fit import room_if_too_long
from game.scenes.play.family import Shown


def texts_that_do_not_fit(pack: Pack) -> Iterator[Problem]:
    canvas, reported = Canvas(pygame.Surface((WIDTH, 1))), set()
    canvas.fonts = pack.fonts
    for phrase, shown in _uses(pack):
        for written in dict.fromkeys(pack.strings.get(phrase.key, {}).values()):
            if written not in reported and (most := room_if_too_long(written, shown, canvas)):
                reported.add(written)
                yield pack.origins[phrase.key].problem("check.no_fit", value=written, most=most)


def _uses(pack: Pack) -> Iterator[tuple[Text, Shown]]:
    uses: list[tuple[Text | None, Shown]] = [(pack.title, title_label), (pack.tagline, tagline_label)]
    for page in pack.pages:
        uses += [(page.title, page_title), (page.text, page_text)]
    uses += screens_for(pack).texts()
    return ((phrase, shown) for phrase, shown in uses if phrase)
