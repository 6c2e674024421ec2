"""The counters are counted out in front of everybody, until only the winner is left."""

import math
from collections.abc import Callable, Iterator, Sequence

from game.arcade.graphics.canvas import Canvas, Placed
from game.arcade.input.buttons import Button, Input, Point, Press
from game.arcade.tween import Runner, Script, lerp
from game.scenes.kit import particles, theme
from game.scenes.kit.characters import cast
from game.scenes.kit.console import Console
from game.scenes.kit.hints import Hint
from game.scenes.kit.menu import Item
from game.scenes.kit.places import Place
from game.scenes.play.ending import GuardedScreen
from game.scenes.race.endings.ceremony import BEAM
from game.scenes.race.endings.count import Count
from game.scenes.race.endings.line_up import FLOOR_Y, PLATFORM, Contender
from game.scenes.race.endings.score_table import verdict, what_decided
from game.table.race.table import RaceTable

# However many counts it takes, they share these seconds.
_FOR_CALLS, _FOR_TIES = 3.2, 1.6
_LONGEST_CALL, _LONGEST_TIE = 0.6, 1.2
_DRUMROLL, _VOLLEYS = 1.4, 4


class PrizeGiving(GuardedScreen):
    hints = (Hint(Button.CONFIRM, "scoring.skip"),)

    def __init__(
        self, console: Console, table: RaceTable, counts: Sequence[Count], onward: Callable[[], None]
    ) -> None:
        super().__init__(console, table.pack)
        self._table, self._counts, self._onward = table, counts, onward
        self.place = Place(table.board.map)
        standing = table.view().standing
        self.contenders = [Contender(self.timeline, standing, token) for token in standing.tokens]
        self.count = counts[0]
        self.is_drumming = self.is_decided = False
        self._runner = Runner(self.timeline, self._ceremony())

    def prepare(self, canvas: Canvas) -> Iterator[None]:
        yield from super().prepare(canvas)
        yield from canvas.prepare(cast(one.token.piece for one in self.contenders))
        words = [*(self._words(count, False) for count in self._counts), self._words(self.count, True)]
        yield from canvas.prepare([BEAM, *(placed.sprite for pair in words for placed in pair)])
        for count in self._counts:
            yield from canvas.prepare(sprite for one in self.contenders for sprite in one.sprites(count))

    def _ceremony(self) -> Script:
        play, counts = self.console.audio.play, self._counts
        pace = min(_LONGEST_CALL, _FOR_CALLS / sum(len(count.calls) + 1 for count in counts))
        for count in counts:
            is_a_tie, self.count = count is not counts[0], count
            for one in self.contenders:
                one.begin(count)
            self.refresh()
            play("surprise" if is_a_tie else "spot")
            yield min(_LONGEST_TIE, _FOR_TIES / (len(counts) - 1)) if is_a_tie else 1
            for step, number in enumerate(count.calls, 1):
                self._call(number, f"hop{step}")
                yield pace
            if count is counts[-1] and len(self.contenders) > 1:
                self.is_drumming = True
                play("drumroll", duck_music=True)
                yield _DRUMROLL
            self._call(count.top, "prize")
            yield 0 if count is counts[-1] else max(pace, 0.6 / (len(counts) - 1))
        yield from self._celebration()
        self._onward()

    def _call(self, number: int, sound: str) -> None:
        for one in self.contenders:
            one.hear(number)
        self.console.audio.play(sound)

    def _celebration(self) -> Script:
        self.is_drumming, self.is_decided = False, True
        for one in self.contenders:
            one.has_won = one.is_in
        self.refresh()
        self.console.audio.play("applause", duck_music=True)
        for volley in range(_VOLLEYS):
            self.fire_confetti(volley)
            x = theme.MIDDLE - (-1) ** volley * (680 - volley * 110)
            self.confetti.burst(particles.SPARKLES, x, 340, 28, 240, life=1.3, fall=60)
            yield 0.55

    def step(self, seconds: float) -> None:
        super().step(seconds)
        self._runner.step(skip_waits=self.console.speed == "instant")

    def handle(self, event: Input) -> None:
        is_ok = isinstance(event, Press) and event.button is Button.CONFIRM
        if not (is_ok or (isinstance(event, Point) and event.clicked)):
            super().handle(event)
        elif self.guard.admit():
            self._onward()

    def _words(self, count: Count, is_decided: bool) -> list[Placed]:
        say, measure = self.say, count.measure
        if is_decided:
            above, below = say(verdict(self._table)), what_decided(self, self._table)
        else:
            above = say("scoring.title" if count is self._counts[0] else "scoring.tie")
            below = say("scoring.counting", what=f"{measure.icon} {say(measure.title)}".strip())
        return [self.heading(above), self.subheading(below)]

    def build(self) -> tuple[Sequence[Placed], Sequence[Item]]:
        self._said = self._words(self.count, self.is_decided)
        return [PLATFORM, *(one.name_tag(self) for one in self.contenders)], []

    def draw_between(self, canvas: Canvas) -> None:
        spots = [one.x for one in self.contenders if one.is_in]
        if self.is_drumming and not self.calm:
            sweep = (1 + math.sin(self.timeline.now * 5)) / 2
            canvas.draw(BEAM, lerp(spots[0], spots[-1], sweep), FLOOR_Y, (0.5, 0.96))
        elif self.is_decided and len(spots) == 1:
            canvas.draw(BEAM, spots[0], FLOOR_Y, (0.5, 0.96))
        for one in self.contenders:
            one.draw(canvas)
        self.confetti.draw(canvas)
        for placed in self._said:
            canvas.draw(*placed)
