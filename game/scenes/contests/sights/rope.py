"""One long rope rises behind the players, and comes down in front of them."""

import math
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.arcade.graphics.canvas import BOTTOM, Canvas, Sprite
from game.arcade.graphics.sprites import Drawing
from game.arcade.tween import arc, ease_in_out
from game.rules.contests.rope import IN_THE_AIR, LIVES, SECONDS_TO_SETTLE, Jump, Rope
from game.scenes.contests.beaded_rope import beads, draw_rope
from game.scenes.contests.placard import placard
from game.scenes.contests.sight import RING, Lane, Moment, Sight
from game.scenes.contests.stagecraft import HELD_BACK, draw_player, every_pose, in_a_crowd, prop, scatter
from game.scenes.contests.tent import draw_tent
from game.scenes.kit import theme
from game.scenes.kit.characters import Pose, character
from game.scenes.kit.console import Screen
from game.scenes.kit.particles import DUST

_POST = prop("rope-post", 200)
_FLOOR = RING.bottom - 12
_AXLE, _SWING = _FLOOR - 136, 560
_COUNT_Y, _CALL_Y = 272, 380
_CUED_PASSES, _CUE_SECONDS = 2, 0.55
_SMARTS_FOR, _FIRST_FALL = 0.5, 1.0
_BEAM = Drawing(
    '<linearGradient id="g" gradientUnits="userSpaceOnUse" x2="0" y2="700">'
    '<stop offset="0" stop-color="#fff6c0" stop-opacity="0"/>'
    '<stop offset="1" stop-color="#fff6c0" stop-opacity=".55"/></linearGradient>'
    '<path d="M115 0h50L280 700H0z" fill="url(#g)"/>'
    '<ellipse cx="140" cy="700" rx="140" ry="30" fill="#ffeeb0"/>',
    280,
    730,
)


class _Run(NamedTuple):
    """How one player does, if they press no more."""

    jumps: list[Jump]
    trips: list[float]
    out_at: float
    skipped: int


class RopeSight(Sight[Rope], of=Rope):
    def __init__(self, screen: Screen, contest: Rope, lanes: Sequence[Lane]) -> None:
        super().__init__(screen, contest, lanes)
        self._reach = min(915, max(lane.x for lane in lanes) - theme.MIDDLE + 340)
        self._is_a_crowd = in_a_crowd(lanes)
        heart, self._figure_size = (34, 30) if self._is_a_crowd else (50, 48)
        self._hearts = (prop("heart-lost", heart), theme.ui_art("heart", heart))
        self._pow = theme.ui_art("pow", round(lanes[0].size * 0.6))
        self._jump = placard(screen.say("contests.rope.jump"), 72, theme.GOLD)
        self._faster = placard(screen.say("contests.rope.faster"), 72, theme.PINK)
        self._run = lru_cache(maxsize=2 * len(lanes))(self._work_out)

    def _work_out(self, presses: tuple[float, ...]) -> _Run:
        rope = self.contest
        return _Run(
            rope.jumps(presses), rope.trips(presses), rope.out_at(presses) or math.inf, rope.skipped(presses)
        )

    def _runs(self, moment: Moment) -> list[_Run]:
        return [self._run(tuple(own)) for own in moment.presses]

    def _last_pass(self, runs: Sequence[_Run]) -> float:
        return min(self.contest.passes[-1], max(run.out_at for run in runs))

    def sprites(self) -> Iterator[Sprite]:
        yield from (_POST, _BEAM, *self._hearts, self._pow, self._jump, self._faster, *beads())
        yield from every_pose(self.lanes)
        yield from (look[0] for look in DUST)
        for count in range(len(self.contest.passes) + 1):
            yield from (placard(str(count), 80, theme.NIGHT), placard(str(count), self._figure_size))

    def draw(self, canvas: Canvas, moment: Moment) -> None:
        time, runs = moment.time, self._runs(moment)
        last = self._last_pass(runs)
        draw_tent(canvas, self.lanes)
        for lane in self._in_the_spotlight(runs, time, last):
            canvas.draw(_BEAM, lane.x, lane.y + 22, BOTTOM)
        height, is_near = self._swing(time, last)
        rope = (_AXLE, self._reach, _AXLE - _FLOOR + _SWING * height, is_near)
        if not is_near:
            draw_rope(canvas, *rope)
        best = max(1, *(run.skipped for run in runs)) if moment.revealing is not None else None
        for lane, run in zip(self.lanes, runs, strict=True):
            self._draw_skipper(canvas, lane, run, time, best)
        if is_near:
            draw_rope(canvas, *rope)
        for lane, run in zip(self.lanes, runs, strict=True):
            if best is not None or run.out_at + HELD_BACK <= time:
                self._draw_figure(canvas, lane, run)
        for side in (-1, 1):
            canvas.draw(_POST, theme.MIDDLE + side * self._reach, _FLOOR + 10, BOTTOM)
        if time >= 0:
            self._draw_calls(canvas, runs, time, last)

    def _in_the_spotlight(self, runs: Sequence[_Run], time: float, last: float) -> list[Lane]:
        """The last one left, who keeps it to the end."""
        judged = min(time - HELD_BACK, last - 0.01)
        left = [lane for lane, run in zip(self.lanes, runs, strict=True) if run.out_at > judged]
        return left if len(left) == 1 < len(runs) else []

    def _swing(self, time: float, last: float) -> tuple[float, bool]:
        """How high, from 0 to 1, and whether in front. It is quickest at the floor, which marks the beat."""
        passes = self.contest.passes
        if time <= passes[0] - _FIRST_FALL:
            return 1, True
        if time >= last + SECONDS_TO_SETTLE:
            return 0, False
        beats = [passes[0] - 2 * _FIRST_FALL, *passes, passes[-1] + 1]
        turn = bisect_right(beats, time)
        share = (time - beats[turn - 1]) / (beats[turn] - beats[turn - 1])
        slack = ease_in_out(max(0, (time - last - HELD_BACK) / (SECONDS_TO_SETTLE - HELD_BACK)))
        return math.sin(share * math.pi) ** 1.3 * (1 - slack), share > 0.5 and not slack

    def _draw_calls(self, canvas: Canvas, runs: Sequence[_Run], time: float, last: float) -> None:
        passes = self.contest.passes
        most = max(
            bisect_right(passes, min(time, run.out_at)) - bisect_right(run.trips, time) for run in runs
        )
        canvas.draw(placard(str(most), 80, theme.NIGHT), theme.MIDDLE, _COUNT_Y)
        cued = passes if self.contest.practice else passes[:_CUED_PASSES]
        if any(0 < at - time < _CUE_SECONDS for at in cued):
            canvas.draw(self._jump, theme.MIDDLE, _CALL_Y)
        elif any(0 < time - at < 0.9 and at < last for at in self.contest.quickens):
            canvas.draw(self._faster, theme.MIDDLE, _CALL_Y)

    def _draw_skipper(self, canvas: Canvas, lane: Lane, run: _Run, time: float, best: int | None) -> None:
        trips = [at + HELD_BACK for at in run.trips if at + HELD_BACK <= time]
        smarting = time - trips[-1] if trips else math.inf
        lift = self._lift(run, time) if best is None else 0
        if run.skipped == best:
            draw_player(canvas, lane, "cheer", abs(self.screen.timeline.wave(0.9)) * lane.size * 0.1)
        elif run.out_at + HELD_BACK <= time:
            canvas.draw(character(lane.piece, lane.size, "sulk"), lane.x, lane.y, BOTTOM, alpha=0.5)
        else:
            pose: Pose = "cheer" if lift > lane.size * 0.1 else "sulk" if smarting < _SMARTS_FOR else "idle"
            draw_player(canvas, lane, pose, lift)
            if best is None and not self.contest.practice:
                self._draw_lives(canvas, lane, LIVES - len(trips), lift)
        if smarting < _SMARTS_FOR:
            canvas.draw(self._pow, lane.x, lane.y - lane.size * 0.25)
        if not self.screen.calm and not self._is_a_crowd:
            scatter(canvas, DUST, lane.x, lane.y - 30, smarting, 3, lane.size * 0.6, _SMARTS_FOR)

    def _lift(self, run: _Run, time: float) -> float:
        """It starts a little way up, so that a press shows at once."""
        if not run.jumps or (share := max(0, time - run.jumps[-1].at) / IN_THE_AIR) >= 1:
            return 0
        height = (36 if self._is_a_crowd else 130) * (1 if run.jumps[-1].is_high else 0.12)
        return height * arc(0.05 + 0.95 * share)

    def _draw_lives(self, canvas: Canvas, lane: Lane, lives: int, lift: float) -> None:
        for life in range(LIVES):
            heart, offset = self._hearts[life < lives], life - (LIVES - 1) / 2
            if self._is_a_crowd:
                canvas.draw(heart, lane.x + lane.size * 0.56, lane.y - 40 - offset * 32)
            else:
                canvas.draw(heart, lane.x + offset * 52, lane.y - lane.size - lift - 22)

    def _draw_figure(self, canvas: Canvas, lane: Lane, run: _Run) -> None:
        across, up = (lane.size * 0.42, 26) if self._is_a_crowd else (0, lane.size + 50)
        canvas.draw(placard(str(run.skipped), self._figure_size), lane.x + across, lane.y - up)

    def sounds(self, before: Moment, now: Moment) -> Iterator[str]:
        runs = self._runs(now)
        last = self._last_pass(runs)
        if any(before.time < at - 0.12 <= now.time and at <= last for at in self.contest.passes):
            yield "swish"
        if any(before.time < at <= now.time and at < last for at in self.contest.quickens):
            yield "whistle"
        if any(before.time < at + HELD_BACK <= now.time for run in runs for at in run.trips):
            yield "bump"
        for lane, (then, run) in enumerate(zip(self._runs(before), runs, strict=True)):
            if len(run.jumps) > len(then.jumps) and now.time < run.out_at and len(runs) <= 4:
                yield f"hop{1 + lane}"
        if before.revealing is None and now.revealing is not None and not self.contest.practice:
            yield "applause"
