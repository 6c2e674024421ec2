"""One card on the stage as it will be played, for its author to look at."""

from game.arcade.graphics.canvas import Canvas
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Emoji, Pill
from game.engine import chance
from game.engine.text import Text, joined, text
from game.packs.race.pack import RacePack
from game.rules.race.definition import Card, Question
from game.rules.race.effects.draw import CardFace
from game.rules.race.quiz_face import QuizFace
from game.rules.race.step import consequences
from game.scenes.board.layout import STAGE
from game.scenes.kit import theme
from game.scenes.kit.compass import compass
from game.scenes.kit.console import Screen
from game.scenes.race.features.cards.panel import card_front
from game.scenes.race.features.quiz.panel import QuizPanel
from game.scenes.race.stage.deck import CARD_AT
from game.scenes.race.stage.question_strip import STRIP_Y, question_strip

_PLAYERS = ("Anna", "Bo", "Carla", "Dan")
_NAMES = {
    **dict.fromkeys(("player", "holder", "giver"), _PLAYERS[0]),
    **dict.fromkeys(("other", "partner", "receiver"), _PLAYERS[1]),
}
_UNDER_Y = 846


def draw_sample(screen: Screen, canvas: Canvas, pack: RacePack, deck: str, card: Card) -> None:
    if card.answer_keys:
        panel = QuizPanel(screen, pack, _solved(deck, card))
        panel.right = True
        panel.draw(canvas)
    elif card.questions:
        _draw_question(screen, canvas, pack, deck, card.icon, card.questions[0])
    else:
        face = CardFace(deck, _named(card.text_key), card.icon, card.task, card.seconds, (), ())
        footer = "  ·  ".join(map(screen.say, consequences(card.effects)))
        picture = pack.pictures.get(card.picture)
        canvas.draw(card_front(screen.say, pack.decks[deck], face, footer, picture), *CARD_AT)
    notes = ["⏱️ " + screen.say("making.cards.seconds", count=card.seconds)] * bool(card.seconds)
    notes += ["💡 " + screen.say(_named(card.explanation_key))] if card.explanation_key else []
    if notes:
        label = Label("    ".join(notes), theme.SMALL, STAGE.width - 60, 76)
        canvas.draw(Pill(label, theme.chip(84), 30), STAGE.centerx, _UNDER_Y)


def _named(key: str) -> Text:
    return text(key, **_NAMES)


def _solved(deck: str, card: Card) -> QuizFace:
    answers, right = [_named(key) for key in card.answer_keys], card.right_answers
    order = sorted(range(len(answers)), key=lambda n: chance.derive(0, card.text_key, n))
    spoken = len(answers) == right
    return QuizFace(
        deck=deck,
        icon=card.icon,
        picture=card.picture,
        text=_named(card.text_key),
        choices=() if spoken else tuple(answers[n] for n in order),
        if_right=(),
        if_wrong=(),
        shown=joined(*answers[:right], by="list.or"),
        right_choices=tuple(at for at, n in enumerate(order) if n < right),
    )


def _draw_question(
    screen: Screen, canvas: Canvas, pack: RacePack, deck: str, icon: str, question: Question
) -> None:
    strip = question_strip(pack.decks[deck], icon, screen.say(_named(question.text_key)))
    canvas.draw(strip, STAGE.centerx, STRIP_Y)
    if question.is_open:
        canvas.draw(theme.sheet(STAGE.width, 420), STAGE.centerx, 586)
        canvas.draw(Emoji("💬", 150), STAGE.centerx, 520)
        canvas.draw(Label(screen.say("making.cards.open"), theme.HEADING, 1200), STAGE.centerx, 670)
    else:
        options = tuple(screen.say(_named(key)) for key in question.option_keys)
        canvas.draw(compass(options or _PLAYERS), STAGE.centerx, 550)
