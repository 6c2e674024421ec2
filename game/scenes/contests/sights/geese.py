"""A stampede crosses a meadow. Then everybody's card is turned, and the geese come back to be counted."""

import math
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import cache

from game.arcade.graphics.canvas import BOTTOM, TOP_LEFT, WIDTH, Canvas, Placed, Sprite
from game.arcade.graphics.sprites import Art, Group
from game.arcade.tween import arc, ease_out, lerp
from game.rules.contests.contest import Presses
from game.rules.contests.geese import GOOSE, OTHERS, Geese
from game.scenes.contests.dais import Dais
from game.scenes.contests.placard import placard
from game.scenes.contests.sight import Lane, Moment, Sight
from game.scenes.contests.stagecraft import draw_player, every_pose, in_a_crowd, prop, scatter, stage_above
from game.scenes.contests.tent import ART, draw_tent
from game.scenes.kit import theme
from game.scenes.kit.characters import Pose
from game.scenes.kit.console import Screen
from game.scenes.kit.particles import SPARKLES

_FENCE = Group(0, 0, tuple(Placed(prop("fence", 240), x, 0, (0, 1)) for x in range(0, WIDTH, 240)))
_YES, _NO = prop("yes", 96), prop("no", 64)
_CONTRARY_TRACK = 1
_STRIDES_A_SECOND, _HOP_SECONDS, _SECONDS_TO_LINE_UP = 6, 0.22, 0.3
_FIRST_BACK, _LAST_BACK, _VERDICT = 0.55, 3.2, 3.65
_SLOTS = 12
"""The line has room for the most that there can be, so that its length does not tell how many are to come."""
_MOST_PREPARED = 18


@cache
def _animal(name: str, size: int, stride: int = 1, leftwards: bool = False) -> Art:
    return Art(ART / f"{name}-{1 + stride}.svg", size, size, leftwards)


class GeeseSight(Sight[Geese], of=Geese):
    reveal_seconds = 4.7

    def __init__(self, screen: Screen, contest: Geese, lanes: Sequence[Lane]) -> None:
        super().__init__(screen, contest, lanes)
        self._is_a_crowd = in_a_crowd(lanes)
        stage = stage_above(lanes, clearance=70)
        self._size = min(220, round(stage.height * 0.6))
        depth = stage.height - self._size
        self._dais = Dais(stage.bottom - depth - 10, depth, "#58b85c")
        self._tracks = [self._dais.top + depth * share for share in (0.24, 0.58, 0.92)]
        self._card_size = 30 if self._is_a_crowd else 52
        # The recount slows down, as if each goose might be the last.
        first, last = (0.15, 0.45) if contest.practice else (_FIRST_BACK, _LAST_BACK)
        shares = (n / (contest.geese - 1) for n in range(contest.geese))
        self._returns = [lerp(first, last, 0.6 * share + 0.4 * share**5) for share in shares]
        self._verdict = 0.7 if contest.practice else _VERDICT

    def sprites(self) -> Iterator[Sprite]:
        yield from (self._dais, _FENCE, _YES, _NO, *every_pose(self.lanes), *(look[0] for look in SPARKLES))
        for name in (GOOSE, *OTHERS):
            yield from (_animal(name, self._size, n, left) for n in (0, 1) for left in (False, True))
        yield placard("?", self._card_size, theme.VIOLET)
        for count in range(_MOST_PREPARED):
            yield from (
                placard(str(count), self._card_size, c) for c in (theme.CREAM, theme.GOLD, theme.PLUM)
            )
        yield from (placard(str(count), 96, theme.NIGHT) for count in range(self.contest.geese + 1))
        yield placard(str(self.contest.geese), 96, theme.GOLD)

    def draw(self, canvas: Canvas, moment: Moment) -> None:
        draw_tent(canvas)
        canvas.draw(self._dais, 0, self._dais.top, TOP_LEFT)
        canvas.draw(_FENCE, 0, self._dais.top + 2)
        if moment.revealing is not None:
            self._draw_recount(canvas, moment.revealing)
            self._draw_answers(canvas, moment.presses, moment.revealing)
            return
        if moment.time < 0:
            self._draw_who_is_who(canvas)
        else:
            self._draw_stampede(canvas, moment.time)
        for lane, presses in zip(self.lanes, moment.presses, strict=True):
            share = max(0, moment.time - presses[-1]) / _HOP_SECONDS if presses else 1
            is_hopping = share < 1 and moment.time < self.contest.length
            lift = lane.size * 0.14 * arc(0.2 + 0.8 * share) if is_hopping else 0
            draw_player(canvas, lane, "cheer" if is_hopping else "idle", lift)
            if moment.time >= 0:
                self._draw_card(canvas, lane, "?", theme.VIOLET, lift)

    def _draw_who_is_who(self, canvas: Canvas) -> None:
        """To either side of the count-in."""
        y = self._tracks[1]
        canvas.draw(_animal(GOOSE, self._size), 560, y, BOTTOM)
        canvas.draw(_YES, 560 - self._size * 0.36, y - self._size * 0.75)
        for number, name in enumerate(OTHERS):
            canvas.draw(_animal(name, self._size, 1, True), x := 1240 + 230 * number, y, BOTTOM)
            canvas.draw(_NO, x + self._size * 0.1, y - self._size * 0.86)

    def _draw_stampede(self, canvas: Canvas, time: float) -> None:
        for runner in sorted(self.contest.runners, key=lambda one: one.track):
            if 0 < (share := (time - runner.start) / runner.seconds) < 1:
                leftwards = runner.track == _CONTRARY_TRACK
                x = lerp(-self._size / 2, WIDTH + self._size / 2, 1 - share if leftwards else share)
                strides = 1 if self.screen.calm else (time - runner.start) * _STRIDES_A_SECOND
                y = self._tracks[runner.track] - abs(math.sin((strides + 0.5) * math.pi / 2)) * 16
                canvas.draw(_animal(runner.animal, self._size, int(strides) % 2, leftwards), x, y, BOTTOM)

    def _draw_recount(self, canvas: Canvas, seconds: float) -> None:
        back, y = bisect_right(self._returns, seconds), self._tracks[-1]
        places = [
            lerp(220, 1530 if self._is_a_crowd else 1700, number / (_SLOTS - 1)) for number in range(back)
        ]
        for place, at in zip(places, self._returns, strict=False):
            share = 1 if self.screen.calm else min(1, (seconds - at) / _SECONDS_TO_LINE_UP)
            x = place + 320 * (1 - ease_out(share))
            canvas.draw(_animal(GOOSE, self._size, int(share == 1), True), x, y - 50 * arc(share), BOTTOM)
        total = placard(str(back), 96, theme.GOLD if seconds >= self._verdict else theme.NIGHT)
        canvas.draw(total, *((1730, 340) if self._is_a_crowd else (theme.MIDDLE, 310)))

    def _draw_answers(self, canvas: Canvas, presses: Sequence[Presses], seconds: float) -> None:
        """A card is gold while the recount agrees with it, and goes dark once the recount has passed it."""
        back, is_final = bisect_right(self._returns, seconds), seconds >= self._verdict
        for lane, own in zip(self.lanes, presses, strict=True):
            is_right = len(own) == back > 0
            is_wrong = not is_right and (is_final or len(own) < back)
            pose: Pose = "cheer" if is_right else "sulk" if is_wrong else "idle"
            lift = abs(self.screen.timeline.wave(0.9)) * lane.size * 0.12 * (is_right and is_final)
            draw_player(canvas, lane, pose, lift)
            color = theme.GOLD if is_right else theme.PLUM if is_wrong else theme.CREAM
            self._draw_card(canvas, lane, str(len(own)), color, lift)
            if is_right and not self.screen.calm and not self._is_a_crowd:
                scatter(canvas, SPARKLES, lane.x, lane.y - lane.size, seconds - self._verdict, 5, 130)

    def _draw_card(self, canvas: Canvas, lane: Lane, words: str, color: str, lift: float) -> None:
        across, up = (lane.size * 0.42, 26) if self._is_a_crowd else (0, lane.size + 34 + lift)
        canvas.draw(placard(words, self._card_size, color), lane.x + across, lane.y - up)

    def sounds(self, before: Moment, now: Moment) -> Iterator[str]:
        if sum(map(len, now.presses)) > sum(map(len, before.presses)):
            yield "tick"
        if now.revealing is not None:
            then = before.revealing or 0
            for number, at in enumerate(self._returns):
                if then < at <= now.revealing:
                    yield f"hop{1 + 6 * number // _SLOTS}"
            if then < self._verdict <= now.revealing:
                yield "honk"
                is_hit = any(len(own) == self.contest.geese for own in now.presses)
                yield "reveal_yes" if is_hit else "reveal_no"
