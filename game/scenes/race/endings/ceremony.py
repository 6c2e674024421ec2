"""The prize ceremony: the podium, and then who came with whom and who leaves with whom."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from game.arcade.graphics.canvas import BOTTOM, LEFT, Canvas, Placed
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Drawing, Emoji, Panel
from game.arcade.input.buttons import Button
from game.arcade.tween import Runner, Script, Tween, ease_out
from game.engine.text import joined
from game.rules.race.standing import RaceStanding, Token
from game.scenes.board.lights import Lights
from game.scenes.kit import hints, particles, theme, widgets
from game.scenes.kit.characters import Character, cast, draw_alive
from game.scenes.kit.console import Console, marked
from game.scenes.kit.hints import Hint
from game.scenes.kit.menu import Item
from game.scenes.play.ending import Choices, GuardedScreen, LastScreen
from game.scenes.race.stage.theatre import figure_of

_PODIUM_WIDTH, _PODIUM_BOTTOM = 1248, 868
# For each place: its step's middle and top, and the middle of its front.
_STEPS = {1: (960, 380, 640), 2: (557, 497, 698), 3: (1363, 575, 738)}


BEAM = Drawing(
    '<linearGradient id="g" gradientUnits="userSpaceOnUse" x2="0" y2="640">'
    '<stop offset="0" stop-color="#fff3b0" stop-opacity=".5"/>'
    '<stop offset="1" stop-color="#fff3b0" stop-opacity=".16"/></linearGradient>'
    '<path d="M170 0H250L420 612A210 28 0 0 1 0 612Z" fill="url(#g)"/>',
    420,
    640,
)


def _spot_on(token: Token) -> tuple[float, float]:
    x, top, _ = _STEPS[token.place or 1]
    return x, top + 4


class PodiumScreen(GuardedScreen):
    def __init__(
        self,
        console: Console,
        standing: RaceStanding,
        ranking: Sequence[Token],
        onward: Callable[[], None],
        unattended: bool,
    ) -> None:
        super().__init__(console)
        self._standing, self._onward = standing, onward
        self._winners = [token for token in ranking if token.place]
        self._arrived: dict[int, Tween] = {}
        self._light, self.shade = Lights(1, 760), None
        self._runner = Runner(self.timeline, self._ceremony(unattended))

    def prepare(self, canvas: Canvas) -> Iterator[None]:
        seats = [seat for token in self._winners for seat in token.seats]
        yield from super().prepare(canvas)
        yield from canvas.prepare(cast(figure_of(self._standing, seat).piece for seat in seats))
        yield from canvas.prepare((BEAM, self._light.pool))
        yield from canvas.prepare(part.sprite for token in self._winners for part in self._plaque(token))
        yield from canvas.prepare([self.heading(self._verdict()).sprite])

    def _verdict(self) -> str:
        return self.say("ceremony.winners", couple=self._standing.name_of(self._winners[0]))

    def _ceremony(self, unattended: bool) -> Script:
        play = self.console.audio.play
        for token in reversed(self._winners):
            self._light.follow(partial(_spot_on, token))
            play("spot")
            yield 0.6
            if token.place == 1:
                play("drumroll", duck_music=True)
                yield 1.4
            self._arrived[token.id] = Tween(self.timeline, 0.4, ease_out)
            self.refresh()
            play("fanfare" if token.place == 1 else "done", duck_music=True)
            self.confetti.burst(particles.ROSES, *_spot_on(token), 10, 380, life=1.5, fall=150)
            if token.place == 1:
                self._light.follow(None)
                play("applause")
            yield 0.9
        for volley in range(4 if unattended else 40):
            self.fire_confetti(volley)
            yield 0.9
        if unattended:
            self._onward()

    def step(self, seconds: float) -> None:
        super().step(seconds)
        self._light.step(seconds)
        self._runner.step(skip_waits=self.console.speed == "instant")

    def build(self) -> tuple[Sequence[Placed], Sequence[Item]]:
        crowned = len(self._arrived) == len(self._winners)
        self.hints = (hints.SELECT,) if crowned else (Hint(Button.HURRY, "hint.hurry"),)
        # Drawn last, so that neither the dark nor the confetti covers it.
        self._heading = self.heading(self._verdict() if crowned else self.say("ceremony.title"))
        fixed = [
            Placed(theme.ui_art("podium", _PODIUM_WIDTH, 520), 960, _PODIUM_BOTTOM, BOTTOM),
        ]
        for token in self._winners:
            if token.id in self._arrived:
                fixed += self._plaque(token)
        area = widgets.box(theme.MIDDLE, 916, 700, 80)
        return fixed, [
            widgets.button("next", self.say("ceremony.story"), area, self._onward, "💞")
        ] if crowned else []

    def _plaque(self, token: Token) -> list[Placed]:
        place = token.place or 1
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
                y = top - (0 if self.calm else 1 - drop.value) * 500
                sizes = (200, 145) if len(token.partners) == 1 else (170, 120, 120)
                left = x - sum(sizes) * 0.45
                for seat, size in zip(token.seats, sizes, strict=True):
                    piece = figure_of(self._standing, seat).piece
                    draw_alive(canvas, self.timeline, piece, size, left + size * 0.45, y, "cheer")
                    left += size * 0.9
        self._light.draw(canvas)
        canvas.draw(BEAM, *self._light.spot, (0.5, 0.96), alpha=self._light.darkness)
        self.confetti.draw(canvas)
        canvas.draw(*self._heading)


class StoryScreen(LastScreen):
    def __init__(
        self, console: Console, standing: RaceStanding, ranking: Sequence[Token], choices: Choices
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
