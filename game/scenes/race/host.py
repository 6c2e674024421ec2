"""What the host can do in a race."""

from collections.abc import Sequence
from functools import partial

from game.engine.text import Text, joined, text
from game.rules.race.counters import icon_of
from game.rules.race.host import CallLastRound, PutToken, SetMeter, SetSwapRule
from game.rules.race.standing import SWAP_RULES
from game.scenes.host.moving import Movable, MovingOverlay, Stop
from game.scenes.host.pause import HostTools, PauseMenu
from game.scenes.kit.console import Console
from game.scenes.kit.screens import Line
from game.scenes.kit.widgets import cycle
from game.scenes.people.comfort import Owner, WhoseComfort
from game.scenes.race.board.art import RaceBoard
from game.scenes.race.board.layout import lay_out
from game.scenes.race.board.pieces import piece_size
from game.scenes.race.features.couples.comings_and_goings import (
    LateArrival,
    Leavers,
    joining_help,
    leaving_help,
    who_can_leave,
    why_nobody_new,
)
from game.scenes.race.vignettes import RaceVignettes
from game.table.race.table import RaceTable


class RacePauseMenu(PauseMenu):
    vignettes = RaceVignettes

    def game_lines(self) -> Sequence[Line]:
        console, table = self.console, self.session.table
        assert isinstance(table, RaceTable)
        comfort = self.opens(
            "comfort",
            "🌼",
            partial(WhoseComfort, console, partial(_owners_at, table)),
            "comfort.title",
            "comfort.help",
        )
        return [
            *[comfort] * (table.pack.couples and bool(_owners_at(table))),
            self.tools(partial(RaceTools, console, table)),
        ]


class RaceTools(HostTools):
    table: RaceTable

    def __init__(self, console: Console, table: RaceTable) -> None:
        super().__init__(console, table)
        self._meter = table.view().standing.meter

    def whose_turn(self) -> int | None:
        standing = self.table.view().standing
        return standing.token(standing.turn).holder if standing.round else None

    def game_lines(self) -> Sequence[Line]:
        team = self.table.board.race.endings
        return [
            *(self._couples_lines() if self.table.pack.couples else [] if team else self._last_round()),
            *(() if self.console.party else self._comings_and_goings()),
            self.opens("move", "♟️", self._moving, "host.move", "host.move_help"),
            *([self._meter_line()] if team else ()),
        ]

    def _couples_lines(self) -> Sequence[Line]:
        table, say = self.table, self.say
        standing = table.view().standing
        swaps = Line(
            "swaps",
            "🔁",
            say("options.swaps.title"),
            value=say(f"options.swaps.{standing.swaps}"),
            adjust=lambda step: table.act(SetSwapRule(cycle(SWAP_RULES, standing.swaps, step))),
            help=say(f"options.swaps.{standing.swaps}_help"),
        )
        return [*([swaps] if "swaps" in table.options else []), *self._last_round()]

    def _comings_and_goings(self) -> Sequence[Line]:
        console, table, resume = self.console, self.table, self.console.stage.pop_overlays
        arrival, leavers = (partial(screen, console, table, resume) for screen in (LateArrival, Leavers))
        why = why_nobody_new(table)
        if why and not any(one.stand_in for one in table.present):
            refuse = partial(console.audio.play, "deny")
            join = Line("join", "🙋", self.say("join.title"), refuse, help=self.say(why))
        else:
            join = self.opens(
                "join", "🙋", arrival, "join.title", "join.back_help" if why else joining_help(table)
            )
        leave = self.opens("leave", "👋", leavers, "leave.title", leaving_help(table))
        return [join, leave] if who_can_leave(table) else [join]

    def _last_round(self) -> Sequence[Line]:
        """There is nothing to call once the game's own last round has begun."""
        standing, race, say = self.table.view().standing, self.table.board.race, self.say
        if race.most_wins:
            help = say("scoring.last_round_most", number=standing.round, icon=icon_of(race.most_wins[0]))
        else:
            key = "scoring.last_round_help" if race.is_won_on_counters else "pause.last_round_help"
            help = say(key, number=standing.round)
        line = Line(
            "last_round",
            "🏁",
            say("pause.last_round"),
            value=say("common.yes" if standing.last_round else "common.no"),
            adjust=lambda _: self.table.act(CallLastRound(not standing.last_round)),
            help=help,
        )
        return [] if 0 < standing.round_limit <= standing.round else [line]

    def _meter_line(self) -> Line:
        standing, say = self.table.view().standing, self.say

        def turn(step: int) -> None:
            self._meter = min(standing.meter_top, max(0, self._meter + step))

        def apply() -> None:
            if self._meter != standing.meter:
                self.settle(SetMeter(self._meter))

        value = say("meter.reading", value=self._meter, top=standing.meter_top)
        help = say("host.meter_wins" if self._meter == standing.meter_top else "host.meter_help")
        return Line("meter", "🌡️", say("host.meter"), apply, value, turn, help)

    def _moving(self) -> MovingOverlay:
        board, standing = self.table.board, self.table.view().standing
        layout, track = lay_out(board), board.race.track
        spots = {square: spot for square, spot in enumerate(layout.squares) if square != track.goal}

        def words(square: int) -> Text:
            """A square with a picture shows no number."""
            number, title = text("play.square", square=square), board.looks[square].title
            return joined(number, title, by="list.comma") if title and track.has_forks else number

        pieces = [
            Movable(
                token.piece,
                standing.name_of(token),
                [
                    Stop(spot.x, spot.y, words(square), PutToken(token.id, square))
                    for square, spot in spots.items()
                ],
                list(spots).index(token.square),
            )
            for token in standing.racing
        ]
        return MovingOverlay(
            self.console, self.table, RaceBoard(board), piece_size(layout), pieces, track.has_forks
        )


def _owners_at(table: RaceTable) -> list[Owner]:
    return [
        Owner(
            f"seat-{one.seat}",
            one.piece,
            one.label,
            table.person(one.seat).device,
            partial(table.set_comfort, one.seat),
        )
        for one in table.present
        if not one.bot
    ]
