"""A card: it flies in, turns over, and may bring a countdown."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.arcade.graphics.canvas import Canvas, Flat, Placed, Sprite
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Emoji, Group, Panel, Pill
from game.arcade.tween import Timeline, Tween, ease_out
from game.engine.text import Text
from game.packs.pack import Look
from game.packs.race.pack import RacePack
from game.rules.race.effects.draw import CardFace
from game.rules.race.standing import RaceStanding
from game.scenes.board.countdown import DIAL, Countdown
from game.scenes.board.layout import STAGE
from game.scenes.kit import theme
from game.scenes.kit.console import Screen
from game.scenes.kit.pictures import OwnPicture
from game.scenes.play.panel import StagePanel
from game.scenes.race.stage.deck import (
    CARD_AT,
    CARD_HEIGHT,
    CARD_WIDTH,
    DECK_AT,
    WAIT_SECONDS,
    card_back,
    draw_dealt,
    pile,
)

FLY_SECONDS, FLIP_SECONDS = 0.35, 0.36


def _paper(deck: Look) -> Panel:
    return Panel(CARD_WIDTH, CARD_HEIGHT, theme.CREAM, deck.color, 48, 10)


def blank_cards(deck: Look) -> tuple[Sprite, ...]:
    """The slow parts of a deck's cards, which are the same on each: its back, pile, paper and ornament."""
    return Flat(card_back(deck)), pile(deck), _paper(deck), theme.ui_art("card-face", CARD_WIDTH, CARD_HEIGHT)


def deck_title(words: str) -> Label:
    return Label(words, replace(theme.TITLE, size=46, outline=4), 700)


def _photo(file: Path) -> Sprite:
    return OwnPicture(file, 400, 410)


def card_front(
    say: Callable[[Text], str], deck: Look, card: CardFace, footer: str, picture: Path | None = None
) -> Group:
    middle = CARD_WIDTH / 2
    title = deck_title(f"{deck.icon} {say(deck.title) if deck.title else ''}")
    parts = [
        *(Placed(part, middle, CARD_HEIGHT / 2) for part in blank_cards(deck)[2:]),
        Placed(Pill(title, Panel(420, 80, deck.color, theme.INK, 30, lip=8, shadow=6), 36), middle, 32),
    ]
    if picture:
        parts.append(Placed(_photo(picture), 260, 320))
        parts.append(Placed(Label(say(card.text), theme.PRINT, 450, 420), 705, 320))
    else:
        height, y = (290, 384) if footer else (350, 412)
        parts.append(Placed(Emoji(card.icon or deck.icon, 128), middle, 160))
        parts.append(Placed(Label(say(card.text), theme.PRINT, 870, height), middle, y))
    if footer:
        style = replace(theme.BUTTON, accent=theme.GOLD)
        parts.append(Placed(Pill(Label(footer, style, 800), theme.chip(68), 32), middle, 578))
    return Group(CARD_WIDTH, CARD_HEIGHT, tuple(parts))


def card_footer(screen: Screen, standing: RaceStanding, card: CardFace) -> str:
    if card.kiss:
        giver, receiver = standing.labels(card.kiss)
        return screen.say("card.kiss", giver=giver, receiver=receiver)
    return "  ·  ".join(map(screen.say, card.consequences))


class CardPanel(StagePanel):
    slides_in = False
    room_for_cheers = (
        *((550, y) for y in (250, 390, 650, 780)),
        *((1750, y) for y in (250, 780)),
        *((1850, y) for y in (370, 660)),
    )

    def __init__(
        self,
        screen: Screen,
        standing: RaceStanding,
        pack: RacePack,
        card: CardFace,
        tempo: Timeline,
    ) -> None:
        super().__init__(screen, card)
        self._standing, self._deck, self.card = standing, pack.decks[card.deck], card
        self._picture = pack.pictures.get(card.picture)
        self._flight = Tween(tempo, FLY_SECONDS, ease_out, WAIT_SECONDS)
        self._flip = Tween(tempo, FLIP_SECONDS, delay=WAIT_SECONDS + FLY_SECONDS)
        self._fronts: dict[tuple[str, str], Group] = {}
        """By language and words, since a guest's can be taken down."""
        self.countdown = Countdown(card.seconds)
        self.counting = False

    def _front(self) -> Group:
        screen = self._screen
        if (key := (screen.console.language, screen.say(self.card.text))) not in self._fronts:
            footer = card_footer(screen, self._standing, self.card)
            self._fronts[key] = card_front(screen.say, self._deck, self.card, footer, self._picture)
        return self._fronts[key]

    def step(self, seconds: float) -> None:
        if self.counting:
            self.countdown.step(seconds, self._screen.console.audio)

    def draw(self, canvas: Canvas) -> None:
        flipped, calm = self._flip.value, self._screen.calm
        if self._picture:  # The card does not come before its photo has been decoded.
            canvas.picture(_photo(self._picture))
        facing = abs(math.cos(flipped * math.pi))
        if flipped <= 0.5 and not calm:
            draw_dealt(canvas, self._deck, CARD_AT, self._flight.value, facing)
            if self._flight.value:
                # Its face is set while it flies.
                canvas.attempt(partial(canvas.picture, self._front()))
            return
        canvas.draw(pile(self._deck), *DECK_AT)
        if facing < 0.95 and not calm:
            # Bare paper while it turns, which at any width costs no more than a blit.
            canvas.draw(replace(_paper(self._deck), width=max(130, CARD_WIDTH * facing)), *CARD_AT)
            return
        canvas.draw(self._front(), *CARD_AT)
        if self.card.seconds:
            self._draw_dial(canvas)

    def _draw_dial(self, canvas: Canvas) -> None:
        x, y = STAGE.right - DIAL / 2, CARD_AT[1]
        self.countdown.draw(canvas, x, y)
        if not self.countdown.left:
            canvas.draw(Emoji("🔔", 76), x + 4 * self._screen.timeline.wave(0.4), y)
            canvas.draw(
                Label(self._screen.say("card.time_up"), replace(theme.TITLE, size=40), DIAL), x, y + 120
            )
