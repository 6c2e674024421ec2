"""A light and a knocking glove visit each door. Then the doors are called in turn, the richest last."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import lru_cache

from game.arcade.graphics.canvas import BOTTOM, TOP_LEFT, Canvas, Sprite, Zoomed
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Drawing, Pill, Row
from game.arcade.tween import arc, ease_in_out, lerp
from game.rules.contests.doors import PRIZES, SECONDS_A_DOOR, Doors
from game.scenes.contests.dais import Dais
from game.scenes.contests.placard import placard
from game.scenes.contests.sight import RING, Lane, Moment, Sight
from game.scenes.contests.stagecraft import draw_player, every_pose, in_a_crowd, prop, scatter, stage_above
from game.scenes.contests.tent import draw_tent
from game.scenes.kit import theme
from game.scenes.kit.characters import Pose, character
from game.scenes.kit.console import Screen

_PRICE_Y, _LINTEL = 294, 324
_KNOCK_SECONDS, _SECONDS_TO_SWING = 0.3, 0.18
_SECONDS_TO_WALK, _FIRST_OPENS, _DRUMROLL, _LAST_OPENS = 0.7, 0.9, 3.8, 4.9
_PRACTICE_HASTE = 1.6
_AJAR = (0.7, 0.4, 0.16)
_COINS = ((prop("coin", 40),),)
_POSES: tuple[Pose, ...] = ("idle", "cheer", "sulk")


@lru_cache(maxsize=64)
def _price(coins: int, color: str) -> Pill:
    style = theme.inked(theme.HEADING) if color == theme.GOLD else theme.HEADING
    return Pill(Row((prop("coin", 44), 8, Label(str(coins), style))), theme.chip(64, 0, color), 16)


def _light(width: float, height: float) -> Drawing:
    return Drawing(
        f'<linearGradient id="g" gradientUnits="userSpaceOnUse" x2="0" y2="{height}">'
        '<stop offset="0" stop-color="#ffe98a" stop-opacity="0"/>'
        '<stop offset=".3" stop-color="#ffe98a" stop-opacity=".8"/></linearGradient>'
        f'<path d="M{width * 0.25} 0h{width / 2}L{width} {height - 34}H0z" fill="url(#g)"/>'
        f'<ellipse cx="{width / 2}" cy="{height - 34}" rx="{width / 2}" ry="34" fill="#fff6c0"/>',
        width,
        height,
    )


class DoorsSight(Sight[Doors], of=Doors):
    reveal_seconds, hides_presses = 6.2, True

    def __init__(self, screen: Screen, contest: Doors, lanes: Sequence[Lane]) -> None:
        super().__init__(screen, contest, lanes)
        count, self._is_a_crowd = len(contest.prizes), in_a_crowd(lanes)
        self._sill = stage_above(lanes).bottom if self._is_a_crowd else 618
        self._height = height = round(self._sill - _LINTEL)
        self._spacing = min(420, RING.width / count)
        self._xs = [theme.MIDDLE + (n - (count - 1) / 2) * self._spacing for n in range(count)]
        self._dais = Dais(self._sill - 14, 104, "#c9834e")
        self._doorway, self._light = prop("doorway", height), _light(height * 1.15, height + 170)
        self._every_leaf = [prop(f"door-{n + 1}", round(height * 0.92)) for n in range(len(PRIZES))]
        # The richest is always the golden one.
        leaves = [*self._every_leaf[: count - 1], self._every_leaf[-1]]
        self._leaves = [(leaf, *(Zoomed(leaf, share, 1) for share in _AJAR)) for leaf in leaves]
        self._shaded = prop("door-shade", round(height * 0.92))
        self._heaps = [prop("coins", round(height * lerp(0.3, 0.52, n / (count - 1)))) for n in range(count)]
        self._glove, self._pow = prop("glove", round(height * 0.42)), theme.ui_art("pow", round(height * 0.5))
        self._key = prop("key", round(lanes[0].size * 0.55))
        self._crowded = placard(screen.say("contests.doors.crowded"), 40, theme.BERRY)
        small = 76 if self._is_a_crowd else 110 if len(lanes) > 4 else 140
        self._sizes = [round(lerp(lanes[0].size, small, n / 2)) for n in range(3)]
        self._opens = [lerp(_FIRST_OPENS, _DRUMROLL, n / (count - 1.5)) for n in range(count - 1)]
        self._opens.append(_LAST_OPENS)
        if contest.practice:
            self._opens = [_FIRST_OPENS] * count
        self._knocks = lru_cache(maxsize=2)(contest.knocks)

    def sprites(self) -> Iterator[Sprite]:
        yield from (self._dais, self._doorway, self._light, self._shaded, self._glove, self._pow, self._key)
        yield from (self._crowded, *self._heaps, *_COINS[0], *every_pose(self.lanes))
        yield from (frame for frames in self._leaves for frame in frames)
        # A practice go has fewer doors, and the rest are needed the moment that it ends.
        yield from self._every_leaf
        yield from (_price(n, color) for n in PRIZES for color in (theme.NIGHT, theme.GOLD))
        for lane in self.lanes:
            yield from (character(lane.piece, size, pose) for size in self._sizes for pose in _POSES)

    def _revealed(self, moment: Moment) -> float:
        return (moment.revealing or 0) * (_PRACTICE_HASTE if self.contest.practice else 1)

    def _knocks_so_far(self, moment: Moment) -> list[float]:
        knocks = self._knocks(tuple(map(tuple, moment.presses)))
        # A press may be timed a little after the frame that first shows it.
        return knocks[: bisect_right(knocks, max([moment.time, *(own[-1] for own in moment.presses if own)]))]

    def draw(self, canvas: Canvas, moment: Moment) -> None:
        draw_tent(canvas)
        canvas.draw(self._dais, 0, self._dais.top, TOP_LEFT)
        if moment.revealing is None:
            self._draw_choosing(canvas, moment)
        else:
            self._draw_opening(canvas, moment, self._revealed(moment))

    def _draw_door(self, canvas: Canvas, door: int, is_lit: bool, frame: int = 0) -> None:
        x = self._xs[door]
        if is_lit:
            canvas.draw(self._light, x, self._sill + 52, BOTTOM)
        canvas.draw(self._doorway, x, self._sill, BOTTOM)
        canvas.draw(self._leaves[door][frame], x - self._height * 0.29, self._sill, (0, 1))
        canvas.draw(_price(self.contest.prizes[door], theme.GOLD if is_lit else theme.NIGHT), x, _PRICE_Y)

    # Choosing.

    def _draw_choosing(self, canvas: Canvas, moment: Moment) -> None:
        time, contest = moment.time, self.contest
        lit = contest.lit_at(time) if time >= 0 and not contest.is_over(time, moment.presses) else None
        for door, x in enumerate(self._xs):
            self._draw_door(canvas, door, door == lit)
            if door != lit and time >= 0:
                canvas.draw(self._shaded, x, self._sill, BOTTOM)
        if lit is not None:
            self._draw_glove(canvas, moment, lit)
        for lane, presses in zip(self.lanes, moment.presses, strict=True):
            self._draw_waiting(canvas, lane, contest.has_picked(time, presses))

    def _draw_waiting(self, canvas: Canvas, lane: Lane, has_picked: bool) -> None:
        draw_player(canvas, lane, "idle")
        if has_picked:
            across, up = (0.45, 0.3) if self._is_a_crowd else (0, 1.12)
            canvas.draw(self._key, lane.x + lane.size * across, lane.y - lane.size * up)

    def _draw_glove(self, canvas: Canvas, moment: Moment, lit: int) -> None:
        """Each knock lands on another spot, so that one shows even on the heels of the last."""
        knocks, height = self._knocks_so_far(moment), self._height
        is_knocking = bool(knocks) and moment.time - knocks[-1] < _KNOCK_SECONDS
        x, y = self._xs[lit] + height * 0.34, self._sill - height * 0.22
        if is_knocking:
            door = self.contest.lit_at(knocks[-1])
            spot = self._xs[door] + height * 0.1 * (len(knocks) % 2 * 2 - 1)
            top = self._sill - height * (0.42 + 0.1 * (len(knocks) % 3))
            canvas.draw(self._pow, spot, top)
            x, y = (spot + height * 0.06, top + height * 0.2) if door == lit else (x, y)
        canvas.draw(self._glove, x, y)

    # Opening.

    def _draw_opening(self, canvas: Canvas, moment: Moment, seconds: float) -> None:
        picks = [self.contest.picked(own) for own in moment.presses]
        shares, opened = self.contest.shares(moment.presses), bisect_right(self._opens, seconds)
        waits = opened == len(self._opens) - 1 and seconds > _DRUMROLL
        for door, x in enumerate(self._xs):
            swung = (seconds - self._opens[door]) / _SECONDS_TO_SWING if door < opened else 0
            frame = len(_AJAR) if swung and self.screen.calm else min(len(_AJAR), int(swung * len(_AJAR)))
            self._draw_door(canvas, door, door == opened - 1 + waits, frame)
            if frame == len(_AJAR) and shares[door]:
                canvas.draw(
                    self._heaps[door], x + self._height * 0.02, self._sill - self._height * 0.1, BOTTOM
                )
        for index in range(len(self.lanes)):
            self._draw_walker(canvas, index, picks, shares, seconds)
        for door, x in enumerate(self._xs[:opened]):
            if door in picks:
                self._draw_payout(canvas, x, shares[door], seconds - self._opens[door])

    def _draw_payout(self, canvas: Canvas, x: float, share: int, age: float) -> None:
        y = _LINTEL + max(50, self._height * 0.3)
        if share and not self.screen.calm:
            scatter(canvas, _COINS, x, y + self._height * 0.3, age, 8, self._height * 0.6)
        sign = placard(f"+{share}", 40 if self._is_a_crowd else 56) if share else self._crowded
        canvas.attempt(lambda: canvas.draw(sign, x, y))

    def _draw_walker(
        self, canvas: Canvas, index: int, picks: Sequence[int | None], shares: Sequence[int], seconds: float
    ) -> None:
        lane, door = self.lanes[index], picks[index]
        if door is None:
            draw_player(canvas, lane, "sulk")
            return
        # Nobody moves until their door is next, so those who wait cannot tell who is going with them.
        sets_out = min(self._opens[door] - _SECONDS_TO_WALK - 0.1, _DRUMROLL)
        if seconds < sets_out:
            self._draw_waiting(canvas, lane, has_picked=True)
            return
        share = 1 if self.screen.calm else min(1, (seconds - sets_out) / _SECONDS_TO_WALK)
        place = self._place(door, picks[:index].count(door), picks.count(door))
        x, y = lerp(lane.x, place[0], ease_in_out(share)), lerp(lane.y, place[1], ease_in_out(share))
        is_open = seconds >= self._opens[door]
        pose: Pose = "idle" if not is_open else "cheer" if shares[door] else "sulk"
        size = self._sizes[round(share * (len(self._sizes) - 1))]
        canvas.draw(character(lane.piece, size, pose), x, y - 36 * arc(share * 2 % 1), BOTTOM)
        if is_open and not self._is_a_crowd:
            won = _price(shares[door], theme.NIGHT)
            canvas.attempt(lambda: canvas.draw(won, lane.x, lane.y - 42))

    def _place(self, door: int, number: int, count: int) -> tuple[float, float]:
        """In rows before the door, the first of which is at the back."""
        step = self._sizes[-1] * 0.78
        across = max(2, int((self._spacing - 20) / step))
        row, column = divmod(number, across)
        in_row = min(across, count - row * across)
        x = self._xs[door] + (column - (in_row - 1) / 2) * step
        return x, self._sill + self._sizes[-1] * (0.62 + 0.36 * row)

    def sounds(self, before: Moment, now: Moment) -> Iterator[str]:
        if now.revealing is None:
            if len(self._knocks_so_far(now)) > len(self._knocks_so_far(before)):
                yield "thud"
            if now.time > 0 and now.time // SECONDS_A_DOOR > before.time // SECONDS_A_DOOR:
                yield "tick"
            return
        then, seconds = self._revealed(before), self._revealed(now)
        if then < _DRUMROLL <= seconds and not self.contest.practice:
            yield "drumroll"
        picks, shares = set(map(self.contest.picked, now.presses)), self.contest.shares(now.presses)
        yield from {
            "creak" if door not in picks else "tickets" if shares[door] else "reveal_no"
            for door, at in enumerate(self._opens)
            if then < at <= seconds
        }
