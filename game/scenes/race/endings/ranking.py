"""How a race of single players ended, or any race that was drawn: the winner, and how far the rest got."""

from collections.abc import Sequence
from dataclasses import replace

from game.arcade.graphics.canvas import BOTTOM, RIGHT, Canvas, Placed
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Panel
from game.packs.pack import Look
from game.rules.race.standing import Token
from game.scenes.board.squares import square_sprite
from game.scenes.kit import theme
from game.scenes.kit.characters import Character, draw_alive, halo
from game.scenes.kit.console import Console
from game.scenes.kit.menu import Item
from game.scenes.kit.places import Place
from game.scenes.play.ending import Choices, LastScreen
from game.scenes.race.endings import members
from game.table.race.table import RaceTable

_STAR_X, _STAR_Y = 500, 690
_X, _WIDTH, _MIDDLE = 1310, 900, 540


class RankingEnding(LastScreen):
    def __init__(self, console: Console, table: RaceTable, choices: Choices) -> None:
        self._table, self._standing, self._ranking = table, table.view().standing, table.ranking()
        self._winner = self._ranking[0] if self._ranking[0].place else None
        super().__init__(console, choices, table.pack, "fanfare" if self._winner else "lose")
        self.place, self.shade = Place(table.board.map), theme.DUSK

    def build(self) -> tuple[Sequence[Placed], Sequence[Item]]:
        say, count = self.say, len(self._ranking)
        pitch = min(124, 580 / count)
        if self._winner:
            heading = say(self._table.winning_words())
            story = say("ceremony.rounds", count=self._standing.round)
            if decided := self._what_decided(self._winner):
                story = f"{story} · {decided}"
        else:
            heading, story = say("ceremony.draw"), say("ceremony.stuck")
        pedestal = square_sprite(Look(theme.GOLD), None, 520, 200)
        fixed = [
            self.heading(heading),
            self.subheading(story),
            Placed(halo("#ffe98a" if self._winner else theme.INK, 640, 0.7), _STAR_X, _STAR_Y - 170),
            Placed(pedestal, _STAR_X, _STAR_Y + 20),
            Placed(theme.sheet(_WIDTH + 50, pitch * count + 44), _X, _MIDDLE),
        ]
        if self._winner:
            fixed += members.names_of(self, self._standing, self._winner, _STAR_X - 30, _STAR_Y + 90)
        for index, token in enumerate(self._ranking):
            fixed += self._row(token, _MIDDLE + (index - (count - 1) / 2) * pitch, pitch)
        return fixed, self.choice_items()

    def _has_filled_the_meter(self, token: Token) -> bool:
        return bool(self._table.pack.meter) and token.meter == self._standing.meter_top

    def _what_decided(self, winner: Token) -> str:
        """Unless it was plainly the finish."""
        meter = self._table.pack.meter
        if self._standing.is_practice:
            return ""
        if meter and self._has_filled_the_meter(winner):
            return self.say("ceremony.by_meter", meter=meter.title)
        if winner.square != self._table.board.race.track.goal:
            return self.say("ceremony.by_position")
        return self.say("ceremony.by_finish") if meter else ""

    def _row(self, token: Token, y: float, pitch: float) -> list[Placed]:
        left, meter = _X - _WIDTH / 2, self._table.pack.meter
        style = replace(theme.NAME, size=44 if pitch > 80 else 32)
        fill, edge = (theme.VIOLET, theme.GOLD) if token == self._winner else (theme.PLUM, theme.PLUM)
        # Only a full meter earns a place. All the others go by position.
        score = self.say("play.square", square=token.square)
        if meter and self._has_filled_the_meter(token):
            score = f"{meter.icon} {token.meter}"
        name = self.say("option.name", name=self._standing.name_of(token))
        medal = [Placed(theme.ui_art(f"medal-{token.place}", min(70, pitch - 10)), left + 50, y)]
        return [
            Placed(Panel(_WIDTH, round(pitch) - 8, fill, edge, 22, shadow=0), _X, y),
            *medal * bool(token.place),
            Placed(Character(token.piece, round(pitch - 14)), left + 150, y),
            *members.name_and_faces(self._standing, token, Label(name, style, 420), left + 224, y, pitch),
            Placed(Label(score, replace(theme.BODY, color=theme.LILAC), 220), left + _WIDTH - 24, y, RIGHT),
        ]

    def draw_between(self, canvas: Canvas) -> None:
        if self._winner:
            draw_alive(canvas, self.timeline, self._winner.piece, 380, _STAR_X, _STAR_Y + 20, "cheer")
            bob = 8 * self.timeline.wave(1.6)
            canvas.draw(theme.ui_art("crown", 120), _STAR_X, _STAR_Y - 350 + bob, BOTTOM)
            return
        stuck = self._ranking[:3]
        for index, token in enumerate(stuck):
            x = _STAR_X + (index - (len(stuck) - 1) / 2) * 190
            draw_alive(canvas, self.timeline, token.piece, 230, x, _STAR_Y + 20, "sulk")
