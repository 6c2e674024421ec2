"""The name plates and the status bar of Partners."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from game.arcade.graphics.canvas import LEFT, RIGHT, TOP_LEFT, Canvas, Placed, Sprite
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Emoji, Group, Panel
from game.arcade.input.buttons import Button, Point
from game.engine.text import Text
from game.rules.partners.board import LANE, SEATS, partner_of, team_of
from game.rules.partners.wording import uses
from game.scenes.board import status_bar
from game.scenes.board.hud_layer import HudLayer
from game.scenes.board.layout import STATUS
from game.scenes.kit import theme
from game.scenes.kit.characters import Character
from game.scenes.kit.console import Screen, marked
from game.scenes.kit.hints import Hint, HintBar
from game.scenes.kit.theme import TEAM_ICONS
from game.scenes.partners import cards
from game.scenes.partners.show import PLATES, PartnersShow
from game.table.pieces import seat_colors

_CORNER = (Hint(Button.PAUSE, "hint.menu"), Hint(Button.HELP, "hint.help"))


class Situation(NamedTuple):
    active: int | None
    headline: Text
    detail: Text
    hints: tuple[tuple[Button, str], ...]
    """None while only phones are asked."""
    open_hands: tuple[tuple[int, tuple[str, ...]], ...]
    """Seats whose cards are no secret, with those cards."""


class PartnersHud:
    def __init__(self, screen: Screen, show: PartnersShow) -> None:
        self._screen, self._show = screen, show
        self._laid_out_for: object = None
        self._fixed: Sequence[Placed] = ()
        self._layer = HudLayer()
        self._corner: Sequence[HintBar] = ()
        self._hints: tuple[tuple[Button, str], ...] = ()

    def sprites(self) -> Iterator[Sprite]:
        """What any turn will show, with the words for every kind of card."""
        say = self._screen.say
        yield from (self._plate(seat, active, {}).sprite for seat in SEATS for active in (True, False))
        yield from (cards.SMALL_BACK, *map(cards.chip, self._show.deck.kinds))
        for person in self._show.standing.people:
            yield status_bar.status_bar(person.piece, say("peek.look_away", name=person.label), "").sprite
        for kind in self._show.deck.kinds:
            yield status_bar.status_bar(None, "", say("use.card", use=uses(kind))).sprite
        for key in ("peek.hold", "peek.show", "peek.hide", "move.go", "hint.back", "hint.choose"):
            yield Label(say(key), theme.SMALL)

    def button_at(self, point: Point) -> Button | None:
        if status_bar.ACTION.collidepoint(point.x, point.y) and self._hints:
            row = (point.y - status_bar.ACTION.top) / status_bar.ACTION.height * len(self._hints)
            button = self._hints[int(row)][0]
            return Button.CONFIRM if button is Button.PEEK else button
        return next(filter(None, (bar.button_at(point) for bar in self._corner)), None)

    def draw(self, canvas: Canvas, situation: Situation, watching: bool) -> None:
        console = self._screen.console
        key = (self._show.standing, situation, console.wording)
        if key != self._laid_out_for:
            self._laid_out_for = key
            self._lay_out(situation)
        self._layer.draw(canvas, self._fixed, watching)
        for bar in self._corner:
            bar.draw(canvas)

    def _lay_out(self, situation: Situation) -> None:
        screen, people = self._screen, self._show.standing.people
        piece = None if situation.active is None else people[situation.active].piece
        self._hints = situation.hints
        action = status_bar.reminder(screen, *self._hints) if self._hints else status_bar.on_the_phone(screen)
        self._fixed = [
            *(self._plate(seat, seat == situation.active, dict(situation.open_hands)) for seat in SEATS),
            status_bar.status_bar(piece, screen.say(situation.headline), screen.say(situation.detail)),
            Placed(action, *status_bar.ACTION.center),
        ]
        self._corner = [
            HintBar(screen, [hint], theme.SAFE_LEFT, STATUS.top + 26 + 56 * row, align=0)
            for row, hint in enumerate(_CORNER)
        ]

    def _plate(self, seat: int, active: bool, open_hands: Mapping[int, tuple[str, ...]]) -> Placed:
        standing, area = self._show.standing, PLATES[seat]
        person, held = standing.people[seat], standing.cards_held[seat]
        color = seat_colors([one.piece for one in standing.people])[seat]
        fill, outline = (theme.GOLD, theme.CREAM) if active else (theme.NIGHT, color)
        style = theme.inked(theme.NAME) if active else theme.NAME
        team_in = sum(place in LANE for one in (seat, partner_of(seat)) for place in standing.position[one])
        badges = "🏁" + self._screen.say("deal.score", count=team_in)
        parts = [
            Placed(Panel(*area.size, fill, outline, 22, 4, shadow=8), 0, 0, TOP_LEFT),
            Placed(
                Label(
                    f"{TEAM_ICONS[team_of(seat)]} {marked(person.label)}",
                    style,
                    area.width - 136,
                    44,
                ),
                16,
                27,
                LEFT,
            ),
            Placed(Label(badges, replace(style, size=28), height=38), area.width - 14, 27, RIGHT),
        ]
        if person.bot:
            parts.append(Placed(Emoji("🤖", 34), 4, 6))
        known = open_hands.get(seat, ())
        kinds = [kind for kind in self._show.deck.kinds for card in known if card == kind.id]
        if kinds and len(kinds) == held:
            parts += [Placed(cards.chip(kind), 58 + index * 88, 68) for index, kind in enumerate(kinds)]
        else:
            parts.append(Placed(Character(person.piece, 48), 84, 68))
            parts += [Placed(cards.SMALL_BACK, 144 + index * 34, 70) for index in range(held)]
        return Placed(Group(*area.size, tuple(parts)), *area.topleft, TOP_LEFT)
