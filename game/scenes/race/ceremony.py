"""The prize ceremony: the podium, and then who came with whom and who leaves with whom."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from game.arcade.graphics.canvas import BOTTOM, LEFT, Canvas, Placed
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Emoji, Panel
from game.arcade.input.buttons import Button
from game.arcade.tween import Runner, Script, Tween, ease_out
from game.engine.text import joined
from game.rules.race.state import Standing, Token
from game.rules.race.steps import couple_name
from game.scenes.kit import hints, theme, widgets
from game.scenes.kit.characters import Character, draw_alive
from game.scenes.kit.console import Console, marked
from game.scenes.kit.hints import Hint
from game.scenes.kit.menu import Item
from game.scenes.kit.screens import draw_piazza
from game.scenes.play.ending import Choices, GuardedScreen, LastScreen
from game.scenes.race.couples_panel import figure_of

_PODIUM_WIDTH, _PODIUM_BOTTOM = 1248, 868
# For each place: its step's middle and top, and the middle of its front.
_STEPS = {1: (960, 380, 640), 2: (557, 497, 698), 3: (1363, 575, 738)}


class PodiumScreen(GuardedScreen):
    def __init__(
        self,
        console: Console,
        standing: Standing,
        ranking: Sequence[Token],
        onward: Callable[[], None],
        unattended: bool,
    ) -> None:
        super().__init__(console)
        self._standing, self._onward = standing, onward
        self._winners = [token for token in ranking if token.place]
        self._arrived: dict[int, Tween] = {}
        self._runner = Runner(self.timeline, self._ceremony(unattended))

    def _ceremony(self, unattended: bool) -> Script:
        play = self.console.audio.play
        yield 0.6
        for token in reversed(self._winners):
            if token.place == 1:
                play("drumroll", duck_music=True)
                yield 1.4
            self._arrived[token.id] = Tween(self.timeline, 0.4, ease_out)
            self.refresh()
            play("fanfare" if token.place == 1 else "done", duck_music=True)
            yield 0.9
        for volley in range(4 if unattended else 40):
            self.fire_confetti(volley)
            yield 0.9
        if unattended:
            self._onward()

    def step(self, seconds: float) -> None:
        super().step(seconds)
        self._runner.step(skip_waits=self.console.speed == "instant")

    def build(self) -> tuple[Sequence[Placed], Sequence[Item]]:
        standing, crowned = self._standing, len(self._arrived) == len(self._winners)
        title = self.say("ceremony.title")
        self.hints = (hints.SELECT,) if crowned else (Hint(Button.HURRY, "hint.hurry"),)
        if crowned:
            title = self.say("ceremony.winners", couple=couple_name(standing, self._winners[0]))
        fixed = [
            self.heading(title),
            Placed(theme.ui_art("podium", _PODIUM_WIDTH, 520), 960, _PODIUM_BOTTOM, BOTTOM),
        ]
        for token in self._winners:
            if token.id in self._arrived and token.place:
                fixed += self._plaque(token, token.place)
        area = widgets.box(theme.MIDDLE, 916, 700, 80)
        return fixed, [
            widgets.button("next", self.say("ceremony.story"), area, self._onward, "💞")
        ] if crowned else []

    def _plaque(self, token: Token, place: int) -> list[Placed]:
        x, _, middle = _STEPS[place]
        labels, style = self._standing.labels(token.seats), replace(theme.NAME, size=38 if place < 3 else 34)
        medal = {1: 130, 2: 76, 3: 0}[place]
        top = middle + medal / 2 - (len(labels) - 1) * 22
        names = [
            Placed(widgets.role_name(n, label, style, 290), x, top + n * 44) for n, label in enumerate(labels)
        ]
        where = (x, top - 26 - medal / 2) if medal else (x, middle - 112)
        return [Placed(theme.ui_art(f"medal-{place}", medal or 76), *where), *names]

    def draw_between(self, canvas: Canvas) -> None:
        for token in self._winners:
            if (drop := self._arrived.get(token.id)) and token.place:
                x, top, _ = _STEPS[token.place]
                y = top - (1 - drop.value) * 500
                sizes = (200, 145) if len(token.partners) == 1 else (170, 120, 120)
                left = x - sum(sizes) * 0.45
                for seat, size in zip(token.seats, sizes, strict=True):
                    piece = figure_of(self._standing, seat).piece
                    draw_alive(canvas, self.timeline, piece, size, left + size * 0.45, y, "cheer")
                    left += size * 0.9
        self.confetti.draw(canvas)

    def draw_behind(self, canvas: Canvas) -> None:
        draw_piazza(canvas, self.timeline.now, shaded=len(self._arrived) < len(self._winners))


class StoryScreen(LastScreen):
    def __init__(
        self, console: Console, standing: Standing, ranking: Sequence[Token], choices: Choices
    ) -> None:
        super().__init__(console, choices)
        self._standing, self._ranking = standing, ranking

    def build(self) -> tuple[Sequence[Placed], Sequence[Item]]:
        say, count = self.say, len(self._ranking)
        pitch = min(110, 630 / count)
        top = 526 - pitch * count / 2
        fixed = [
            self.heading(say("ceremony.story")),
            Placed(theme.sheet(1680, pitch * count + 84), theme.MIDDLE, 502),
            Placed(Label(say("ceremony.came_with"), theme.NOTE, 440), 770, top - 28, LEFT),
            Placed(Label(say("ceremony.leaves_with"), theme.NOTE, 440), 1330, top - 28, LEFT),
        ]
        for index, token in enumerate(self._ranking):
            fixed += self._row(token, top + (index + 0.5) * pitch, pitch)
        return fixed, self.choice_items()

    def _row(self, token: Token, y: float, pitch: float) -> list[Placed]:
        holder = self._standing.people[token.holder]
        loyal = set(holder.came_with) == set(token.partners)
        style = replace(theme.NAME, size=40 if pitch > 80 else 32)
        parts = [
            Placed(Panel(1620, round(pitch) - 6, theme.PLUM, theme.PLUM, 20, shadow=0), theme.MIDDLE, y),
            Placed(
                Character(token.piece, round(min(96, pitch - 6)), "cheer" if token.place else "idle"), 286, y
            ),
            Placed(widgets.role_name(0, holder.label, style, 340), 346, y, LEFT),
            Placed(
                Label(self._names(holder.came_with), replace(style, color=theme.LILAC), 390), 770, y, LEFT
            ),
            Placed(Emoji("❤️" if loyal else "🔁", 44), 1196, y),
            Placed(Label(self._names(token.partners), replace(style, color=theme.GOLD), 426), 1330, y, LEFT),
        ]
        for x, seats in ((770, holder.came_with), (1330, token.partners)):
            if seats:
                piece = self._standing.people[seats[-1]].piece
                parts.append(Placed(Character(piece, round(min(70, pitch - 12))), x - 44, y))
        if token.place:
            parts.append(Placed(theme.ui_art(f"medal-{token.place}", 54), 196, y))
        return parts

    def _names(self, seats: tuple[int, ...]) -> str:
        if not seats:
            return self.say("ceremony.alone")
        names = joined(*self._standing.labels(seats))
        return marked(names) if isinstance(names, str) else self.say(names)
