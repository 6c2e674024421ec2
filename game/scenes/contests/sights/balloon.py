"""A big balloon frets and bursts, and takes with it all that are not yet tied. The rest float up by size."""

import math
from collections.abc import Iterator, Sequence

import pygame

from game.arcade.graphics.canvas import BOTTOM, Canvas, Sprite
from game.arcade.graphics.label import Label
from game.arcade.graphics.lighting import Wash
from game.arcade.tween import ease_out, lerp
from game.rules.contests.balloon import LONGEST_FILLING, Balloon, Filling
from game.scenes.contests.sight import RING, Lane, Moment, Sight
from game.scenes.contests.stagecraft import (
    HELD_BACK,
    draw_player,
    draw_tag,
    every_pose,
    in_a_crowd,
    prop,
    scatter,
    stage_above,
    tag,
)
from game.scenes.contests.tent import draw_tent
from game.scenes.kit import theme
from game.scenes.kit.characters import Pose
from game.scenes.kit.console import Screen
from game.scenes.kit.particles import CONFETTI

_PUFFS = 15
"""Air comes in puffs, so that few sizes are needed."""
_SECONDS_A_PUFF = LONGEST_FILLING / _PUFFS
_MOODS = ("happy", "worried", "bursting")
_SECONDS_OF_BANG, _JUDGED, _SECONDS_TO_RISE = 0.35, 0.45, 0.6


def _puffs(filling: Filling, time: float) -> int:
    """By the time alone: a size that went by the share would tell when it will burst."""
    return min(_PUFFS - 1, max(0, int((time - filling.start) / _SECONDS_A_PUFF)))


def _mood(filling: Filling, time: float) -> int:
    return (time >= filling.strains) + (time >= filling.last_gasp)


def _sizes(fullest: float) -> list[int]:
    return [round(fullest * lerp(0.36, 1, (n / (_PUFFS - 1)) ** 0.8)) for n in range(_PUFFS)]


def _balloon(size: int, color: str, is_straining: bool = False) -> Sprite:
    return prop("balloon-straining", size) if is_straining else prop("balloon", size, color)


def _face(size: int, mood: int) -> Sprite:
    return prop(f"face-{_MOODS[mood]}", size // 40 * 20)


def _draw_string(canvas: Canvas, x: float, top: float, bottom: float) -> None:
    canvas.paint(Wash(tuple(canvas.rect(pygame.FRect(x - 2, top, 4, bottom - top))), theme.CREAM))


class BalloonSight(Sight[Balloon], of=Balloon):
    reveal_seconds = 0.6

    def __init__(self, screen: Screen, contest: Balloon, lanes: Sequence[Lane]) -> None:
        super().__init__(screen, contest, lanes)
        self._is_a_crowd, size = in_a_crowd(lanes), lanes[0].size
        self._sizes = _sizes(size * (0.9 if self._is_a_crowd else 1.25))
        # Two players leave room for the big one between them, and one has it at their side.
        stage = stage_above(lanes, clearance=70 if len(lanes) <= 2 else size * (0.8 + 0.2 * (len(lanes) % 2)))
        stage.x -= 380 * (len(lanes) == 1)
        self._big_sizes, self._big_at = _sizes(stage.height), stage.center
        self._big_bang, self._bang = theme.ui_art("pow", stage.height), theme.ui_art("pow", size * 0.9)
        self._bow = prop("balloon-bow", round(size * 0.36))
        self._rags = [prop("balloon-rag", round(size * 0.36), self._color(lane)) for lane in lanes]
        count = len(contest.fillings)
        self._numbers = [
            Label(screen.say("contests.balloon.number", number=n + 1, count=count), theme.HEADING, 380)
            for n in range(count)
        ]

    @staticmethod
    def _color(lane: Lane) -> str:
        return theme.PIECE_COLORS[lane.piece]

    def sprites(self) -> Iterator[Sprite]:
        colors = dict.fromkeys(map(self._color, self.lanes))
        for big, size in zip(self._big_sizes, self._sizes, strict=True):
            yield from (_balloon(big, theme.PINK), _balloon(big, "", True), _balloon(size, "", True))
            yield from (_face(big, mood) for mood in range(len(_MOODS)))
            yield from (_balloon(size, color) for color in colors)
        yield from (self._big_bang, self._bang, self._bow, *self._rags, *self._numbers)
        yield from every_pose(self.lanes)
        yield from (frame for look in CONFETTI for frame in look)

    def _number_at(self, time: float) -> int:
        return sum(time >= one.end for one in self.contest.fillings[:-1])

    def _tremble(self, filling: Filling, time: float, phase: float) -> float:
        return 0 if self.screen.calm else (0, 2.5, 6)[_mood(filling, time)] * math.sin(time * 50 + phase)

    def draw(self, canvas: Canvas, moment: Moment) -> None:
        number, time = self._number_at(moment.time), moment.time + (moment.revealing or 0)
        filling = self.contest.fillings[number]
        draw_tent(canvas, self.lanes)
        self._draw_the_big_one(canvas, filling, time)
        if time < filling.bursts and not self.contest.practice:
            canvas.draw(self._numbers[number], theme.MIDDLE + 440, self._big_at[1])
        shares = [round(self.contest.share(filling, own), 2) for own in moment.presses]
        for index, own in enumerate(moment.presses):
            if (tied_at := self.contest.tied_at(filling, own)) is None:
                self._draw_untied(canvas, index, filling, time)
            else:
                size = self._sizes[_puffs(filling, tied_at)]
                self._draw_tied(
                    canvas, self.lanes[index], size, shares[index], max(shares), time - filling.bursts
                )

    def _draw_the_big_one(self, canvas: Canvas, filling: Filling, time: float) -> None:
        """It bursts on time. Were it held back, a press could seem early enough and yet be too late."""
        (x, y), since = self._big_at, time - filling.bursts
        if since < 0:
            size, mood = self._big_sizes[_puffs(filling, time)], _mood(filling, time)
            x += 1.5 * self._tremble(filling, time, 0)
            canvas.draw(_balloon(size, theme.PINK, mood > 0), x, y)
            canvas.draw(_face(size, mood), x, y - size * 0.02)
        elif since < _SECONDS_OF_BANG:
            canvas.draw(self._big_bang, x, y)
        if not self.screen.calm:
            scatter(canvas, CONFETTI, x, y, since, 16, 460, _JUDGED)

    def _knot(self, lane: Lane) -> tuple[float, float]:
        if self._is_a_crowd:
            return lane.x + lane.size * 0.42, lane.y - 22
        return lane.x, lane.y - lane.size - 6

    def _draw_holder(self, canvas: Canvas, lane: Lane, pose: Pose, knot_y: float) -> None:
        if not self._is_a_crowd:
            _draw_string(canvas, lane.x, knot_y - 6, lane.y - lane.size / 2)
        draw_player(canvas, lane, pose)

    def _draw_untied(self, canvas: Canvas, index: int, filling: Filling, time: float) -> None:
        lane, since = self.lanes[index], time - filling.bursts - HELD_BACK
        (x, y), size = self._knot(lane), self._sizes[_puffs(filling, min(time, filling.bursts))]
        is_straining = time >= filling.strains
        self._draw_holder(canvas, lane, "sulk" if since >= 0 else "blink" if is_straining else "idle", y)
        if since < 0:
            balloon = _balloon(size, self._color(lane), is_straining)
            canvas.draw(balloon, x + self._tremble(filling, time, index), y, BOTTOM)
        elif since < _SECONDS_OF_BANG:
            canvas.draw(self._bang, x, y - size / 2)
        else:
            canvas.draw(self._rags[index], x, y - (0 if self._is_a_crowd else lane.size * 0.24), BOTTOM)
            draw_tag(canvas, self.lanes, lane, self.screen.say("contests.balloon.burst"), theme.BERRY)

    def _draw_tied(
        self, canvas: Canvas, lane: Lane, size: int, share: float, best: float, since: float
    ) -> None:
        (x, y), is_judged = self._knot(lane), since >= _JUDGED
        if is_judged and not self._is_a_crowd:
            risen = 1 if self.screen.calm else ease_out(min(1, (since - _JUDGED) / _SECONDS_TO_RISE))
            # Most are tied late, so a power spreads them out.
            y -= (y - self._sizes[-1] - RING.top) * (share / best) ** 4 * risen
        has_won = is_judged and share == best
        self._draw_holder(canvas, lane, "cheer" if has_won else "idle", y)
        canvas.draw(_balloon(size, self._color(lane)), x, y, BOTTOM)
        canvas.draw(self._bow, x, y - size * 0.06)
        if is_judged:
            words = self.screen.say("contests.percent", count=round(100 * share))
            color = theme.GOLD if has_won else theme.CREAM
            if self._is_a_crowd:
                draw_tag(canvas, self.lanes, lane, words, color)
            else:
                canvas.attempt(lambda: canvas.draw(tag(words, lane.width, color), x, y - size * 0.55))

    def sounds(self, before: Moment, now: Moment) -> Iterator[str]:
        filling = self.contest.fillings[self._number_at(now.time)]
        tied, were_tied = (
            sum(self.contest.tied_at(filling, own) is not None for own in one.presses)
            for one in (now, before)
        )
        if tied > were_tied:
            yield "squeak"
        if now.time < filling.strains and _puffs(filling, before.time) < _puffs(filling, now.time):
            yield "swish"
        cues = [(filling.strains, "heartbeat"), (filling.last_gasp, "creak"), (filling.bursts, "burst")]
        cues += [(filling.bursts + HELD_BACK, "burst")] * (tied < len(self.lanes))
        cues += [(filling.bursts + _JUDGED, "reveal_yes" if tied else "reveal_no")]
        yield from (sound for at, sound in cues if before.time < at <= now.time)
