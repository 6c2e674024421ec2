"""How a race that is won on counters ended: the winners, and what everybody had."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from game.arcade.graphics.canvas import BOTTOM, Canvas, Placed
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Emoji, Panel
from game.engine.text import Text, text
from game.packs.pack import Look
from game.rules.race.standing import Token
from game.scenes.board.squares import square_sprite
from game.scenes.kit import theme
from game.scenes.kit.characters import Character, cast, draw_alive, halo
from game.scenes.kit.console import Console, Screen
from game.scenes.kit.menu import Item
from game.scenes.kit.places import Place
from game.scenes.play.ending import Choices, LastScreen
from game.scenes.race.endings import members
from game.scenes.race.endings.count import Measure, counts_of, deciding, of_counter, of_meter
from game.table.race.table import RaceTable

_MOST_NAMED = 2
_FLOOR_Y, _MIDDLE_Y = 710, 542
_NAMES_WIDTH, _HEADER = 690, 62
_ROOM_FOR_A_PLAQUE = 720


def verdict(table: RaceTable) -> Text:
    winners = sum(token.place == 1 for token in table.ranking())
    if winners > _MOST_NAMED:
        return text("scoring.many_win", count=winners)
    if table.view().standing.is_practice and winners and not table.view().standing.meter_top:
        return text("teams.practice.stopped", couple=table.view().standing.name_of(table.ranking()[0]))
    return table.winning_words() if winners else text("ceremony.draw")


def what_decided(screen: Screen, table: RaceTable) -> str:
    say, standing, winner = screen.say, table.view().standing, table.ranking()[0]
    if not winner.place:
        return say("ceremony.stuck")
    parts, counts = [say("ceremony.rounds", count=standing.round)], []
    if table.pack.meter and winner.meter == standing.meter_top:
        parts.append(say("ceremony.by_meter", meter=table.pack.meter.title))
    elif not standing.is_practice:
        counts = counts_of(table.pack, table.board.race, standing)
    if counts and len(counts[-1].leaders) == 1:
        last = counts[-1].measure
        key = "scoring.by_sum" if not last.icon else "scoring.by_tie" if counts[1:] else "scoring.by_most"
        parts.append(say(key, icon=last.icon, tied=counts[0].measure.icon))
    return " · ".join(parts)


def _columns(table: RaceTable) -> list[Measure]:
    """Those that decide come first."""
    pack, race, tokens = table.pack, table.board.race, table.ranking()
    first = deciding(pack, race, tokens)
    others = [*(of_counter(name, pack, tokens) for name in race.counters), *of_meter(pack, tokens)]
    return [*first, *(one for one in others if one not in first)]


class ScoreTable(LastScreen):
    def __init__(self, console: Console, table: RaceTable, choices: Choices) -> None:
        self._table, self._standing, self._ranking = table, table.view().standing, table.ranking()
        self._winners = [token for token in self._ranking if token.place == 1]
        super().__init__(console, choices, table.pack, "fanfare" if self._winners else "lose")
        self.place, self.shade = Place(table.board.map), theme.DUSK
        self._columns = _columns(table)
        self._column_width = 130 if len(self._columns) < 3 else 96 if len(self._columns) < 6 else 76
        self._width = _NAMES_WIDTH + len(self._columns) * self._column_width
        self._left = theme.SAFE_RIGHT - 25 - self._width
        self._room = self._left - 25 - theme.SAFE_LEFT
        """For the winners, to the left of the table."""
        self._star_x = theme.SAFE_LEFT + self._room / 2

    def prepare(self, canvas: Canvas) -> Iterator[None]:
        yield from super().prepare(canvas)
        yield from canvas.prepare(cast(token.piece for token in self._winners))

    def build(self) -> tuple[Sequence[Placed], Sequence[Item]]:
        count, header, x = len(self._ranking), _HEADER * bool(self._columns), self._star_x
        pitch = min(116, 540 // count)
        top = _MIDDLE_Y - (pitch * count + header) / 2
        fixed = [
            self.heading(self.say(verdict(self._table))),
            self.subheading(what_decided(self, self._table)),
            Placed(halo("#ffe98a" if self._winners else theme.INK, min(640, self._room), 0.7), x, 520),
            Placed(square_sprite(Look(theme.GOLD), None, min(560, self._room - 30), 190), x, _FLOOR_Y),
            Placed(
                theme.sheet(self._width + 50, pitch * count + header + 32),
                self._left + self._width / 2,
                _MIDDLE_Y,
            ),
        ]
        if len(self._winners) == 1 and self._room >= _ROOM_FOR_A_PLAQUE:
            fixed += members.names_of(self, self._standing, self._winners[0], x, _FLOOR_Y + 80)
        for index, column in enumerate(self._columns):
            mark = Emoji(column.icon, 52) if column.icon else Label("=", theme.HEADING)
            fixed.append(Placed(mark, self._column_x(index), top + header / 2 - 2))
        for index, token in enumerate(self._ranking):
            fixed += self._row(token, top + header + (index + 0.5) * pitch, pitch)
        return fixed, self.choice_items()

    def _column_x(self, index: int) -> float:
        return self._left + _NAMES_WIDTH - 10 + (index + 0.5) * self._column_width

    def _row(self, token: Token, y: float, pitch: int) -> list[Placed]:
        left, size = self._left, 44 if pitch > 80 else 32
        fill, edge = (theme.VIOLET, theme.GOLD) if token.place == 1 else (theme.PLUM, theme.PLUM)
        name = self.say("option.name", name=self._standing.name_of(token))
        label = Label(name, replace(theme.NAME, size=size), 470, pitch - 8)
        parts = [
            Placed(Panel(self._width, pitch - 6, fill, edge, 22, shadow=0), left + self._width / 2, y),
            Placed(Character(token.piece, min(90 if pitch > 90 else 64, pitch - 10)), left + 130, y),
            *members.name_and_faces(self._standing, token, label, left + 200, y, pitch),
        ]
        if token.place:
            parts.append(Placed(theme.ui_art(f"medal-{token.place}", min(66, pitch - 10)), left + 46, y))
        for index, column in enumerate(self._columns):
            color = theme.CREAM if index else theme.GOLD
            large = min(size + 4, self._column_width * 2 // 5)
            style = replace(theme.HEADING, size=large, smallest=theme.SMALLEST_TEXT, color=color)
            figure = Label(str(column.of(token.id)), style, self._column_width - 6, pitch - 8)
            parts.append(Placed(figure, self._column_x(index), y))
        return parts

    def draw_between(self, canvas: Canvas) -> None:
        stars = self._winners or self._ranking[:3]
        across = min(len(stars), 3 if len(stars) < 7 else 5)
        size = round(min(380, (min(640, self._room) - 40) / (across * 0.8 + 0.2)))
        # Those behind are drawn first.
        for first in reversed(range(0, len(stars), across)):
            row = stars[first : first + across]
            for index, token in enumerate(row):
                x = self._star_x + (index - (len(row) - 1) / 2) * size * 0.8
                y = _FLOOR_Y + (20 if len(stars) > across else 0) - size * 0.5 * bool(first)
                draw_alive(
                    canvas, self.timeline, token.piece, size, x, y, "cheer" if self._winners else "sulk"
                )
        if len(self._winners) == 1:
            y = _FLOOR_Y - size * 0.97 + 8 * self.timeline.wave(1.6)
            canvas.draw(theme.ui_art("crown", 120), self._star_x, y, BOTTOM)
