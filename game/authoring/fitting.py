"""Finds a pack's texts that would be cut off, by setting each in the very sprite that shows it."""

from collections.abc import Iterator
from dataclasses import replace

import pygame

from game.arcade.graphics.canvas import WIDTH, Canvas, Sprite
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Group, Pill, Row
from game.engine.text import Text
from game.language.catalog import PLACEHOLDER
from game.packs.pack import Pack
from game.problems import Problem
from game.scenes.families import screens_for
from game.scenes.front.shelf import tagline_label, title_label
from game.scenes.help.how_to_play import page_text, page_title
from game.scenes.play.family import Shown

_A_NAME = "Annabel"


def texts_that_do_not_fit(pack: Pack) -> Iterator[Problem]:
    canvas, reported = Canvas(pygame.Surface((WIDTH, 1))), set()
    canvas.fonts = pack.fonts
    for phrase, shown in _uses(pack):
        for written in dict.fromkeys(pack.strings.get(phrase.key, {}).values()):
            words = PLACEHOLDER.sub(_A_NAME, written)
            for label in _labels(shown(words)):
                if words in label.text and written not in reported and (most := _room_in(label, canvas)):
                    reported.add(written)
                    yield pack.origins[phrase.key].problem("check.no_fit", value=written, most=most)


def _room_in(label: Label, canvas: Canvas) -> int | None:
    """How many letters it has room for, if that is too few."""
    setting = replace(label, style=replace(label.style, size=label.style.smallest)).setting(canvas)
    shown = sum(len(run.text) for line in setting.lines for run in line)
    return max(5, int(shown * 0.95) // 5 * 5) if setting.cut else None


def _labels(sprite: Sprite | float) -> Iterator[Label]:
    match sprite:
        case Label():
            yield sprite
        case Pill():
            yield from _labels(sprite.content)
        case Row():
            yield from (label for item in sprite.items for label in _labels(item))
        case Group():
            yield from (label for part in sprite.parts for label in _labels(part.sprite))


def _uses(pack: Pack) -> Iterator[tuple[Text, Shown]]:
    uses: list[tuple[Text | None, Shown]] = [(pack.title, title_label), (pack.tagline, tagline_label)]
    for page in pack.pages:
        uses += [(page.title, page_title), (page.text, page_text)]
    uses += screens_for(pack).texts()
    return ((phrase, shown) for phrase, shown in uses if phrase)
