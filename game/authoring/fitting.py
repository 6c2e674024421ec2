"""Finds a pack's texts that would be cut off, by setting each in the very sprite that shows it."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

import pygame

from game.arcade.graphics.canvas import WIDTH, Canvas, Sprite
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Group, Pill, Row
from game.engine.text import Text, text
from game.language.catalog import PLACEHOLDER
from game.packs.pack import Look, Pack, RacePack
from game.problems import Problem
from game.rules.race.definition import Card
from game.rules.race.events import CardFace
from game.rules.race.steps import consequences
from game.scenes.front.how_to_play import page_text, page_title
from game.scenes.front.shelf import tagline_label, title_label
from game.scenes.kit.screens import help_label
from game.scenes.kit.widgets import box, list_row
from game.scenes.play.ending import story_label
from game.scenes.play.show import banner_plate
from game.scenes.race import quiz_panel
from game.scenes.race.card_panel import card_front, deck_title
from game.scenes.race.letters_panel import letter_sprite
from game.scenes.race.question_panels import compass, question_strip
from game.scenes.race.questions import question_label
from game.scenes.race.signs import legend_line, sign

_A_NAME = "Annabel"
_Shown = Callable[[str], Sprite]
"""Makes a sprite that has these words on it."""


def texts_that_do_not_fit(pack: Pack) -> Iterator[Problem]:
    canvas, reported = Canvas(pygame.Surface((WIDTH, 1))), set()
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


def _uses(pack: Pack) -> Iterator[tuple[Text, _Shown]]:
    uses: list[tuple[Text | None, _Shown]] = [(pack.title, title_label), (pack.tagline, tagline_label)]
    for page in pack.pages:
        uses += [(page.title, page_title), (page.text, page_text)]
    if isinstance(pack, RacePack):
        uses += _race_uses(pack)
        for id, deck in pack.deck_cards.items():
            for card in deck.cards:
                uses += _card_uses(card, pack.decks[id], pack)
    return ((phrase, shown) for phrase, shown in uses if phrase)


def _race_uses(pack: RacePack) -> Iterator[tuple[Text | None, _Shown]]:
    def as_option(words: str) -> Sprite:
        return list_row("", "", words, box(0, 0, 1200, 84), value="?").normal

    looks = [look for board in pack.boards.values() for look in board.looks]
    for switch in pack.switches.values():
        looks += switch.looks.values()
        yield from ((switch.title, as_option), (switch.help, help_label))
    for look in dict.fromkeys(looks):
        for shown in (sign, legend_line):
            yield look.title, partial(shown, look, help="")
            yield look.help, partial(shown, look, "")
    yield from ((deck.title, deck_title) for deck in pack.decks.values())
    for board in pack.boards.values():
        yield from ((throw.title, banner_plate) for throw in board.race.special_throws)
    for title, story in pack.endings.values():
        yield from ((title, page_title), (story, story_label))


def _card_uses(card: Card, deck: Look, pack: RacePack) -> Iterator[tuple[Text, _Shown]]:
    strip, pictured, count = partial(question_strip, deck, ""), bool(card.picture), len(card.answer_keys)

    def as_card(words: str) -> Sprite:
        face = CardFace("", text(card.text_key), "", card.task, 0, (), ())
        footer = "…" if consequences(card.effects) or pack.couples else ""
        return card_front(
            lambda _: words, replace(deck, title=None), face, footer, pack.pictures.get(card.picture)
        )

    def as_answer(words: str) -> Sprite:
        if count == card.right_answers:
            return quiz_panel.solution_label(words, pictured)
        return quiz_panel.choice_label(words, quiz_panel.choice_areas(count, pictured)[0])

    for question in card.questions:
        yield text(question.text_key), strip
        yield text(question.text_key), partial(question_label, is_open=question.is_open)
        yield from ((text(key), lambda words: compass((words, words))) for key in question.option_keys)
    if count:
        yield text(card.text_key), strip
        yield from ((text(key), as_answer) for key in card.answer_keys)
        if card.explanation_key:
            yield text(card.explanation_key), strip
    elif card.symbol:
        yield text(card.text_key), lambda words: letter_sprite("", words, False)
    elif not card.questions:
        yield text(card.text_key), as_card
