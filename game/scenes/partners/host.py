"""What the host can do in Partners."""

from collections.abc import Sequence
from functools import partial

from game.engine.text import Text, text
from game.rules.partners.board import HOME, LANE, SEATS, SIDE, START, TRACK, Place, on_track
from game.rules.partners.host import PutPiece, free_places
from game.scenes.host.moving import Movable, MovingOverlay, Stop
from game.scenes.host.pause import HostTools, PauseMenu
from game.scenes.host.people import HandingOver
from game.scenes.kit.screens import Line
from game.scenes.partners.board import TableBoard
from game.scenes.partners.peek import WhoseHand
from game.scenes.partners.show import PIECE_SIZE
from game.scenes.partners.vignettes import PartnersVignettes
from game.table.partners.table import PartnersTable


class PartnersPauseMenu(PauseMenu):
    vignettes = PartnersVignettes

    def game_lines(self) -> Sequence[Line]:
        console, table = self.console, self.session.table
        assert isinstance(table, PartnersTable)
        peek = self.opens("peek", "👀", partial(WhoseHand, console, table), "peek.title", "peek.help")
        at_the_tv = any(not (one.bot or table.on_a_phone(one.seat)) for one in table.people)
        return [
            *[peek] * (table.needs_peeks and at_the_tv),
            self.tools(partial(PartnersTools, console, table)),
        ]


class PartnersTools(HostTools):
    table: PartnersTable

    def whose_turn(self) -> int | None:
        return self.table.view().standing.turn

    def game_lines(self) -> Sequence[Line]:
        return [
            self.opens("move", "♟️", self._moving, "host.move", "host.move_help"),
            self.opens(
                "bots", "🤖", partial(HandingOver, self.console, self.table), "host.bots", "host.bots_help"
            ),
        ]

    def _moving(self) -> MovingOverlay:
        view = self.table.view()
        position, people = view.standing.position, view.standing.people
        board = TableBoard(self.table.pack, tuple(person.piece for person in people))
        pieces = []
        for seat in SEATS:
            for bed, origin in enumerate(position[seat]):
                free = free_places(position, seat, origin, view.variant)
                way = sorted({*free, origin}, key=partial(_steps_from_start, seat))
                stops = [
                    Stop(*board.spot(seat, end, bed)[:2], _words(seat, end), PutPiece(seat, origin, end))
                    for end in way
                ]
                pieces.append(Movable(people[seat].piece, people[seat].label, stops, way.index(origin)))
        return MovingOverlay(self.console, self.table, board, PIECE_SIZE, pieces)


def _steps_from_start(seat: int, place: Place) -> int:
    return (place - SIDE * seat) % TRACK if on_track(place) else place


def _words(seat: int, place: Place) -> Text:
    if place in (HOME, START):
        return text("host.at_home" if place == HOME else "host.at_start")
    if place in LANE:
        return text("host.in_lane", number=LANE.index(place) + 1)
    return text("host.from_start", count=_steps_from_start(seat, place) + 1)
