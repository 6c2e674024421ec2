"""One seat's cards, face up. This is the only place where a hand is ever drawn large."""

import random
from dataclasses import replace

from game.arcade.graphics.canvas import Canvas
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Emoji, Panel, Pill
from game.arcade.input.buttons import Point
from game.bots.partners.advice import Advice, advise
from game.engine.text import Text, text
from game.rules.partners.hindrance import why_not
from game.rules.partners.moves import Move, moves
from game.rules.partners.rules import PartnersView
from game.rules.partners.wording import uses
from game.scenes.kit import theme, widgets
from game.scenes.kit.console import Screen
from game.scenes.partners import cards
from game.scenes.partners.board import CENTRE

_FRAME = Panel(cards.WIDTH + 26, cards.HEIGHT + 26, theme.GOLD, theme.INK, 28, 4)
BULB = Pill(Emoji("💡", 42), theme.chip(58, 58), 4)
_USELESS = Emoji("🚫", 44)
FURNITURE = (BULB, _FRAME, _USELESS, widgets.POINTER)


def draw_face_down(canvas: Canvas, count: int) -> None:
    for area in widgets.grid(count, max(1, count), *CENTRE, (cards.WIDTH, cards.HEIGHT), 10):
        canvas.draw(cards.BACK, *area.center)


class HandView:
    def __init__(self, view: PartnersView, shuffled: bool) -> None:
        """Shuffled, the cursor's moves tell a listener nothing about the cards."""
        assert view.hand is not None
        self._view, self._seat, self._gift = view, view.hand.seat, view.hand.received
        kinds = [kind for kind in view.deck for card in view.hand.cards if card == kind.id]
        # Not from the match's seed, which is a secret too, and the same for every peek.
        self.kinds = random.sample(kinds, len(kinds)) if shuffled else kinds
        self._areas = widgets.grid(len(kinds), max(1, len(kinds)), *CENTRE, (cards.WIDTH, cards.HEIGHT), 10)
        self._moves = [moves(view.standing.position, self._seat, kind, view.variant) for kind in self.kinds]
        self._exchanging = view.standing.turn is None
        self.cursor = 0 if shuffled else next((n for n, found in enumerate(self._moves) if found), 0)
        self._advice: Advice | None = None

    def ask_for_a_hint(self) -> None:
        self._advice = advise(self._view)
        self.cursor = [kind.id for kind in self.kinds].index(self._advice.card)

    @property
    def hint(self) -> Advice | None:
        """While the cursor is on the card that it picks out."""
        return self._advice if self._advice and self._advice.card == self.card else None

    @property
    def moves(self) -> tuple[Move, ...]:
        return self._moves[self.cursor] if self.kinds else ()

    @property
    def card(self) -> str:
        return self.kinds[self.cursor].id

    def step(self, by: int) -> None:
        self.cursor = (self.cursor + by) % max(1, len(self.kinds))

    def point(self, point: Point) -> bool:
        """Moves the cursor to the card under the pointer, if there is one."""
        under = [n for n, area in enumerate(self._areas) if area.collidepoint(point.x, point.y)]
        self.cursor = under[0] if under else self.cursor
        return bool(under)

    def explanation(self) -> Text:
        if not self.kinds:
            return text("peek.empty")
        if self.hint:
            return text("advice.line", why=self.hint.why)
        kind, view = self.kinds[self.cursor], self._view
        if self.moves or self._exchanging:
            return text("use.card", use=uses(kind))
        return why_not(view.standing.position, self._seat, kind, view.variant)

    def draw(self, canvas: Canvas, screen: Screen) -> None:
        gift = next((n for n, kind in enumerate(self.kinds) if kind.id == self._gift), None)
        for index, (kind, area) in enumerate(zip(self.kinds, self._areas, strict=True)):
            x, y = area.centerx, area.centery - 34 * (index == self.cursor)
            useless = not self._moves[index] and not self._exchanging
            if index == self.cursor:
                canvas.draw(_FRAME, x, y)
                canvas.draw(widgets.POINTER, x, y - cards.HEIGHT / 2 - 36 + 5 * screen.timeline.wave(0.7))
            canvas.draw(cards.face(kind, useless), x, y)
            if useless:
                canvas.draw(_USELESS, x + cards.WIDTH / 2 - 18, y - cards.HEIGHT / 2 + 12)
            if self._advice and kind.id == self._advice.card:
                canvas.draw(BULB, x - cards.WIDTH / 2 + 20, y - cards.HEIGHT / 2)
            if index == gift:
                style = replace(theme.SMALL, outline=3, outline_color=theme.INK)
                canvas.draw(Label("🎁 " + screen.say("peek.gift"), style), x, area.bottom + 28)
