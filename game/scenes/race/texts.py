"""Where a race shows each of its pack's own texts, so that `check` can see whether they fit."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.arcade.graphics.canvas import Sprite
from game.engine.text import Text, text
from game.packs.pack import Look
from game.packs.race.pack import RacePack, switched
from game.rules.race.definition import Card
from game.rules.race.effects.draw import CardFace
from game.rules.race.effects.quiz import Quiz
from game.rules.race.effects.vote import Vote
from game.rules.race.step import consequences
from game.scenes.board.status_bar import status_bar
from game.scenes.help.how_to_play import page_title
from game.scenes.kit.compass import compass
from game.scenes.kit.screens import help_label
from game.scenes.kit.widgets import box, list_row
from game.scenes.play.ending import story_label
from game.scenes.play.family import Shown
from game.scenes.play.show import banner_plate
from game.scenes.race.board.signs import legend_line, sign
from game.scenes.race.collecting_vignettes import counter_title, prize_help
from game.scenes.race.features.cards.panel import card_front, deck_title
from game.scenes.race.features.couples.letter_panels import letter_sprite
from game.scenes.race.features.questions.presenters import question_label
from game.scenes.race.features.quiz import panel as quiz_panel
from game.scenes.race.features.quiz_for_all.layout import answer_label, areas_for
from game.scenes.race.stage.question_strip import question_strip
from game.table.seating import PIECES


def texts_of(pack: RacePack) -> Iterator[tuple[Text | None, Shown]]:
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
    yield from ((counter.title, counter_title) for counter in pack.counters.values())
    if pack.prize:
        yield from ((pack.prize.title, page_title), (pack.prize.help, prize_help))
        yield pack.prize.title, lambda words: status_bar(PIECES[0], words, "").sprite
    yield from ((deck.title, deck_title) for deck in pack.decks.values())
    for board in pack.boards.values():
        yield from ((throw.title, banner_plate) for throw in board.race.special_throws)
        for variant in (board, *(switched(board, switch) for switch in pack.switches.values())):
            votes = (effect for effect in variant.race.every_effect if isinstance(effect, Vote))
            yield from ((vote.question, partial(question_strip, pack.look_of(""), "")) for vote in votes)
    for title, story in pack.endings.values():
        yield from ((title, page_title), (story, story_label))
    for id, deck in pack.deck_cards.items():
        for card in deck.cards:
            yield from card_uses(card, pack.decks[id], pack)
    effects = (effect for board in pack.boards.values() for effect in board.race.every_effect)
    for id in sorted({one.deck for one in effects if isinstance(one, Quiz) and one.is_for_the_room}):
        for card in pack.deck_cards[id].cards:
            yield from _uses_for_all(card)


def _uses_for_all(card: Card) -> Iterator[tuple[Text, Shown]]:
    for pictured, over_faces in ((bool(card.picture), False), (False, True)):
        areas = areas_for(len(card.answer_keys), by_directions=True, pictured=pictured)
        for key, area in zip(card.answer_keys, areas, strict=True):
            yield text(key), partial(answer_label, area=area, over_faces=over_faces)


def card_uses(card: Card, deck: Look, pack: RacePack) -> Iterator[tuple[Text, Shown]]:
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
