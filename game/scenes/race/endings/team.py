"""How a team's race ended, and who knew whom best."""

from collections.abc import Sequence
from dataclasses import replace

from game.arcade.graphics.canvas import LEFT, RIGHT, Canvas, Placed
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Panel
from game.scenes.kit import theme
from game.scenes.kit.characters import Character, draw_alive
from game.scenes.kit.console import Console
from game.scenes.kit.menu import Item
from game.scenes.kit.places import Place
from game.scenes.play.ending import Choices, LastScreen
from game.scenes.race.stage.barometer import Barometer
from game.table.race.table import Knowing, RaceTable

_X, _WIDTH = 1190, 1200
_MOST_ROWS = 4


class TeamEnding(LastScreen):
    def __init__(self, console: Console, table: RaceTable, choices: Choices) -> None:
        self._table, self._standing = table, table.view().standing
        self._won = table.board.race.endings[self._standing.ending or ""]
        super().__init__(console, choices, table.pack, "fanfare" if self._won else "lose")
        self.place = Place(table.board.map)
        self._barometer = Barometer(self.timeline, 0, self._standing.meter_top)
        self._barometer.swing_to(self._standing.meter, self._standing.meter_top)

    def build(self) -> tuple[Sequence[Placed], Sequence[Item]]:
        say, pairs = self.say, [pair for pair in self._table.who_knew_whom() if pair.agreed][:_MOST_ROWS]
        title, story = self._table.pack.endings[self._standing.ending or ""]
        fixed = [
            self.heading(say(title)),
            self.subheading(say(story)),
            Placed(theme.sheet(_WIDTH + 50, 440), _X, 632),
            Placed(
                Label(say("ceremony.knew" if pairs else "ceremony.no_questions"), theme.HEADING, _WIDTH),
                _X,
                454,
            ),
        ]
        for index, pair in enumerate(pairs):
            best = (pair.agreed, pair.asked) == (pairs[0].agreed, pairs[0].asked)
            fixed += self._row(pair, 538 + index * 86, best)
        return fixed, self.choice_items()

    def _row(self, pair: Knowing, y: float, best: bool) -> list[Placed]:
        friend, player = (self._standing.people[seat] for seat in (pair.friend, pair.player))
        style = replace(theme.BODY, size=38, smallest=theme.SMALLEST_TEXT)
        left = _X - _WIDTH / 2
        return [
            Placed(
                Panel(
                    _WIDTH,
                    78,
                    theme.VIOLET if best else theme.PLUM,
                    theme.GOLD if best else theme.PLUM,
                    24,
                    shadow=0,
                ),
                _X,
                y,
            ),
            *([Placed(theme.ui_art("crown", 60), left + 50, y)] if best else []),
            Placed(Character(friend.piece, 68), left + 128, y),
            Placed(Character(player.piece, 68), left + 196, y),
            Placed(
                Label(self.say("ceremony.pair", friend=friend.label, player=player.label), style, 740),
                left + 250,
                y,
                LEFT,
            ),
            Placed(
                Label(self.say("ceremony.score", agreed=pair.agreed, asked=pair.asked), theme.HEADING, 180),
                left + _WIDTH - 24,
                y,
                RIGHT,
            ),
        ]

    def draw_between(self, canvas: Canvas) -> None:
        standing = self._standing
        self._barometer.draw(canvas, self, 150, 232)
        pitch = min(220, _WIDTH // len(standing.tokens))
        for index, token in enumerate(standing.tokens):
            x = _X + (index - (len(standing.tokens) - 1) / 2) * pitch
            # Losers stand smaller, so that their clouds stay under the words.
            size = min(170, pitch) if self._won else 124
            draw_alive(canvas, self.timeline, token.piece, size, x, 404, "cheer" if self._won else "sulk")
