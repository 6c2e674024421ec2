"""A game of Partners as the room sees it at this moment. Nothing in here comes from a hand."""

import math
from collections import Counter
from collections.abc import Collection, Iterator
from typing import NamedTuple

import pygame

from game.arcade.graphics.canvas import Canvas, Flat, Sprite
from game.arcade.graphics.sprites import Emoji
from game.arcade.tween import Tween, arc, ease_out, lerp, overshoot
from game.engine.protocol import Event
from game.engine.text import Text, text
from game.packs.partners.pack import PartnersPack
from game.rules.host import SeatTaken
from game.rules.partners.board import HOME, PIECES_EACH, SEATS, SIDE, START, Place, lane_entrance, on_track
from game.rules.partners.state import PartnersStanding
from game.scenes.board.pieces import Pieces, Stand
from game.scenes.kit import theme
from game.scenes.kit.console import Screen
from game.scenes.partners import cards
from game.scenes.partners.board import CENTRE, TableBoard
from game.scenes.play.show import Show

PIECE_SIZE = 78
_PLATE = (380, 96)
_POW = theme.ui_art("pow", 240)
_POW_SECONDS = 0.5
_DEALT_ZOOM = 0.6
PLATES = tuple(
    pygame.FRect(x, y, *_PLATE)
    for x, y in (
        (theme.SAFE_LEFT, 814),
        (theme.SAFE_LEFT, theme.SAFE_TOP),
        (theme.SAFE_RIGHT - _PLATE[0], theme.SAFE_TOP),
        (theme.SAFE_RIGHT - _PLATE[0], 814),
    )
)


class _Flight(NamedTuple):
    card: Sprite
    start: tuple[float, float]
    end: tuple[float, float]
    progress: Tween


class PartnersShow(Show):
    standing: PartnersStanding

    def __init__(self, screen: Screen, pack: PartnersPack, standing: PartnersStanding) -> None:
        super().__init__(screen, text("deal.exchange" if standing.turn is None else "news.passed"))
        self.standing, self.deck = standing, pack.deck
        self.scenery = self.board = TableBoard(pack, tuple(person.piece for person in standing.people))
        self.pieces = Pieces(PIECE_SIZE, self.tempo, screen.timeline)
        self.places = {
            seat * PIECES_EACH + n: place for seat in SEATS for n, place in enumerate(standing.position[seat])
        }
        """Where each piece is, by id. The rules do not tell one from another, but the eye does."""
        self.on_table: str | None = None
        self.moving: int | None = None
        self._flights: list[_Flight] = []
        self._impact: tuple[float, float, Tween] | None = None
        self.arrange()

    def sprites(self) -> Iterator[Sprite]:
        """Every kind of card among them, so that a slow frame never tells which are in a hand."""
        yield from super().sprites()
        yield from (cards.BACK, _POW)
        for kind in self.deck.kinds:
            yield from (Flat(cards.face(kind)), cards.face(kind, dimmed=True))

    def strike(self, x: float, y: float) -> None:
        self._impact = (x, y, Tween(self.tempo, _POW_SECONDS))

    def apply(self, event: Event) -> None:
        self.standing = event.after(self.standing)
        if isinstance(event, SeatTaken):
            pieces = tuple(person.piece for person in self.standing.people)
            self.scenery = self.board = TableBoard(self.board.pack, pieces)
            self.arrange()

    def shout(self, words: Text, icon: str, seconds: float) -> None:
        self.banner(words, icon, seconds, (CENTRE[0], CENTRE[1] + 180))

    def piece_at(self, owner: int, place: Place, besides: Collection[int] = ()) -> int:
        return next(
            id
            for id, at in self.places.items()
            if (id // PIECES_EACH, at) == (owner, place) and id not in besides
        )

    def stand(self, id: int, place: Place, alone: bool = False) -> Stand:
        """Where a piece would stand on a place. Those that share one fan out."""
        owner, bed = divmod(id, PIECES_EACH)
        spot = self.board.spot(owner, place, bed)
        sharing = [id]
        if place != HOME and not alone:
            here = (
                other
                for other, at in self.places.items()
                if self.board.spot(other // PIECES_EACH, at) == spot
            )
            sharing = sorted({id, *here})
        across = sharing.index(id) - (len(sharing) - 1) / 2
        zoom = 1 if len(sharing) == 1 and place != HOME else 0.84
        return Stand(spot.x + across * min(34, 70 / len(sharing)), spot.y + 10 + across * 4, zoom)

    def arrange(self) -> None:
        people = self.standing.people
        self.pieces.settle(
            {
                id: (people[id // PIECES_EACH].piece, self.stand(id, place), "idle")
                for id, place in self.places.items()
            }
        )

    def fly(
        self,
        card: Sprite,
        start: tuple[float, float],
        end: tuple[float, float],
        seconds: float,
        delay: float = 0,
    ) -> None:
        self._flights = [flight for flight in self._flights if not flight.progress.finished]
        self._flights.append(_Flight(card, start, end, Tween(self.tempo, seconds, ease_out, delay)))

    def draw_blockades(self, canvas: Canvas) -> None:
        for seat in {
            id // PIECES_EACH for id, place in self.places.items() if place == START and id != self.moving
        }:
            before, beyond = (self.board.spot(seat, place) for place in (lane_entrance(seat), SIDE * seat))
            canvas.draw(Emoji("🚧", 60), (before.x + beyond.x) / 2, (before.y + beyond.y) / 2 - 8)

    def draw_shields(self, canvas: Canvas) -> None:
        """Marks the safe pairs."""
        still = (item for item in self.places.items() if item[0] != self.moving and on_track(item[1]))
        for (owner, place), count in Counter((id // PIECES_EACH, place) for id, place in still).items():
            if count > 1:
                x, y, *_ = self.board.spot(owner, place)
                canvas.draw(Emoji("🛡️", 36), x, y + 16)

    def draw_cards(self, canvas: Canvas, with_pile: bool) -> None:
        if self.on_table and with_pile:
            canvas.draw(cards.face(self.deck.kind(self.on_table)), *CENTRE)
        for flight in () if self.tempo.calm else self._flights:
            if flight.progress.elapsed >= 0 and not flight.progress.finished:
                self._draw_flight(canvas, flight)
        if self._impact and not self._impact[2].finished:
            x, y, life = self._impact
            zoom = 1 if self.tempo.calm or life.value > 0.3 else overshoot(life.value / 0.3)
            canvas.draw(_POW, x, y, zoom=zoom, alpha=(1 - life.value) * 3)
        self.draw_banner(canvas)
        self.particles.draw(canvas)

    def _draw_flight(self, canvas: Canvas, flight: _Flight) -> None:
        flown = flight.progress.value
        x, y = (lerp(one, other, flown) for one, other in zip(flight.start, flight.end, strict=True))
        if flight.card is cards.BACK:
            canvas.draw(cards.BACK, x, y, zoom=_DEALT_ZOOM)
            return
        # A card that is played turns over on its way.
        facing, size = math.cos(flown**3 * math.pi), lerp(_DEALT_ZOOM, 1, flown)
        card = cards.BACK if facing > 0 else flight.card
        canvas.draw(card, x, y - 70 * arc(flown), zoom=(abs(facing) * size, size))
