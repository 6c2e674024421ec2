"""A race, as the screens around a game see it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import ClassVar

from game.arcade.graphics.canvas import Canvas
from game.arcade.graphics.scenery import Scenery
from game.engine.text import Text, text
from game.language.catalog import Catalog
from game.packs.pack import AUTO
from game.packs.race.pack import RacePack
from game.rules.race.standing import DRAW
from game.scenes.kit.console import Console, Screen
from game.scenes.kit.screens import Line
from game.scenes.play.ending import Choices, GuardedScreen
from game.scenes.play.family import FamilyScreens, Shown
from game.scenes.race.board.art import RaceBoard
from game.scenes.race.endings.ceremony import PodiumScreen, StoryScreen
from game.scenes.race.endings.count import counts_of
from game.scenes.race.endings.prize_giving import PrizeGiving
from game.scenes.race.endings.ranking import RankingEnding
from game.scenes.race.endings.score_table import ScoreTable
from game.scenes.race.endings.team import TeamEnding
from game.scenes.race.heat_map import draw_heat_map
from game.scenes.race.samples import draw_sample
from game.scenes.race.scene import RaceScene
from game.scenes.race.texts import card_uses, texts_of
from game.table.race.set_up import board_for, round_limit
from game.table.race.table import RaceTable, heats_and_turns_of
from game.table.sign_up_sheet import SignUpSheet


class RaceScreens(FamilyScreens[RacePack]):
    scene = RaceScene
    option_icons: ClassVar = {
        "level": "🌶️", "swaps": "🔁", "last-declaration": "💌", "difficulty": "🌡️", "open-questions": "💬",
        "either-friend": "🤝", "own-letters": "🖋️", "read-aloud": "📣", "play-along": "🔮",
    }  # fmt: skip

    def board(self, options: Mapping[str, str] | None = None) -> Scenery:
        pack = self.pack
        return RaceBoard(next(iter(pack.boards.values())) if options is None else board_for(pack, options, 0))

    def _rounds(self, sheet: SignUpSheet) -> int:
        """0 is no limit."""
        return round_limit(
            self.pack, sheet.options, max(1, len(sheet.entries)), *heats_and_turns_of(sheet.entries)
        )

    def summary(self, screen: Screen, sheet: SignUpSheet) -> str:
        count = len(sheet.entries)
        squares = len(board_for(self.pack, sheet.options, count).squares) - 1
        in_teams = self.pack.takes_teams and (count == 1 or any(entry.people[1:] for entry in sheet.entries))
        if rounds := self._rounds(sheet):
            sides = "couples" if self.pack.couples else "teams" if in_teams else "players"
            who = text(f"scoring.summary.{'practice' if in_teams and count == 1 else sides}", count=count)
            length = text("scoring.length", count=rounds)
            return screen.say("scoring.summary.line", who=who, rounds=length, minutes=sheet.likely_minutes)
        if in_teams:
            key = "teams.practice.summary" if count == 1 else "teams.summary"
            return screen.say(key, count=count, squares=squares, minutes=sheet.likely_minutes)
        return screen.say("lobby.summary", couples=count, squares=squares, minutes=sheet.likely_minutes)

    def option_line(self, screen: Screen, sheet: SignUpSheet, name: str) -> Line:
        say, choice = screen.say, sheet.options[name]
        if switch := self.pack.switches.get(name):
            value = say("common.yes" if choice == "on" else "common.no")
            return Line(
                name,
                switch.icon,
                say(switch.title),
                value=value,
                help=say(switch.help) if switch.help else "",
            )
        if name == "length":
            value = say("counters.length.value", minutes=self.pack.minutes[choice])
            return Line(
                name,
                "⏱️",
                say("counters.length.title"),
                value=value,
                help=say("counters.length.help", count=self._rounds(sheet)),
            )
        if name == "board":
            title = board_for(self.pack, sheet.options, len(sheet.entries)).title
            value = say("options.board.auto", board=title) if choice == AUTO else say(title)
            return Line(name, "🗺️", say("options.board.title"), value=value, help=self.summary(screen, sheet))
        return super().option_line(screen, sheet, name)

    def open_ending(
        self, console: Console, table: RaceTable, choices: Choices, show: Callable[[GuardedScreen], None]
    ) -> None:
        standing, is_team = table.view().standing, table.board.race.endings
        if table.board.race.is_won_on_counters and not is_team:
            scores = partial(show, ScoreTable(console, table, choices))
            if counts := counts_of(self.pack, table.board.race, standing):
                show(PrizeGiving(console, table, counts, scores))
            else:
                scores()
        elif standing.ending == DRAW or not (self.pack.couples or is_team):
            show(RankingEnding(console, table, choices))
        elif is_team:
            show(TeamEnding(console, table, choices))
        else:
            cast = (console, standing, table.ranking())
            show(
                PodiumScreen(*cast, partial(show, StoryScreen(*cast, choices)), unattended=callable(choices))
            )

    def texts(self) -> Iterable[tuple[Text | None, Shown]]:
        return texts_of(self.pack)

    def card_texts(self, deck: str, number: int) -> Iterable[tuple[Text, Shown]]:
        return card_uses(self.pack.deck_cards[deck].cards[number], self.pack.decks[deck], self.pack)

    def draw_card(self, screen: Screen, canvas: Canvas, deck: str, number: int) -> None:
        draw_sample(screen, canvas, self.pack, deck, self.pack.deck_cards[deck].cards[number])

    def draw_heat_map(
        self,
        canvas: Canvas,
        options: Mapping[str, str],
        entrants: int,
        landings: Sequence[int],
        games: int,
        catalog: Catalog,
    ) -> None:
        draw_heat_map(canvas, board_for(self.pack, options, entrants), landings, games, catalog)
