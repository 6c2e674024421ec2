"""A shooting gallery, in which a boot or a teapot may pop up before the target does."""

from collections.abc import Iterator, Sequence

import pygame

from game.arcade.graphics.canvas import BOTTOM, Canvas, Placed, Sprite
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Panel
from game.arcade.tween import arc
from game.rules.contests.contest import in_seconds
from game.rules.contests.quick_draw import QUICKEST, SECONDS_A_FEINT, SLOWEST, QuickDraw, Shot
from game.scenes.contests.sight import Lane, Moment, Sight
from game.scenes.contests.stagecraft import (
    HELD_BACK,
    draw_player,
    draw_tag,
    every_pose,
    in_a_crowd,
    prop,
    scatter,
    stage_above,
)
from game.scenes.contests.tent import draw_tent
from game.scenes.kit import theme
from game.scenes.kit.characters import Pose, character
from game.scenes.kit.console import Screen
from game.scenes.kit.particles import SPARKLES

_SECONDS_TO_BOUNCE, _SECONDS_TO_FLY, _SECONDS_OF_SMOKE = 0.18, 0.12, 0.3
_JUDGED = SLOWEST + HELD_BACK
_FLOOR = 810
_WIDE = 0.8
"""A reaction as slow as this hits the target's edge."""


class QuickDrawSight(Sight[QuickDraw], of=QuickDraw):
    reveal_seconds = 0.6

    def __init__(self, screen: Screen, contest: QuickDraw, lanes: Sequence[Lane]) -> None:
        super().__init__(screen, contest, lanes)
        stage, size = stage_above(lanes, clearance=56), lanes[0].size
        height = stage.height
        self._booth = Placed(prop("booth", round(height * 1.6)), *stage.center)
        leg = Panel(36, _FLOOR - stage.bottom + 20, "#8f5540", theme.INK, 8, 6, shadow=0)
        self._legs = [Placed(leg, stage.centerx + side * height * 0.68, _FLOOR, BOTTOM) for side in (-1, 1)]
        self._counter, self._tall = stage.top + height * 0.83, round(height * 0.66)
        self._bullseye = pygame.Vector2(stage.centerx, self._counter - self._tall * 0.545)
        self._target = prop("target", self._tall)
        self._feints = [prop(f"feint-{name}", self._tall) for name in ("boot", "teapot")]
        self._gun = prop("cork-gun", round(size * 0.62))
        self._flash, self._smoke = theme.ui_art("pow", size * 0.5), theme.ui_art("puff", size * 0.36)
        self._corks = [prop("cork", self._tall // 8, theme.PIECE_COLORS[lane.piece]) for lane in lanes]
        self._portraits = [character(lane.piece, round(height * 0.4), "cheer") for lane in lanes]
        self._crown = theme.ui_art("crown", height * 0.17)
        count = len(contest.shots)
        numbers = [screen.say("contests.quick_draw.shot", number=n + 1, count=count) for n in range(count)]
        at = (stage.centerx - height * 0.8 - 170, stage.centery)
        self._numbers = [Placed(Label(words, theme.HEADING, 300), *at) for words in numbers]

    def sprites(self) -> Iterator[Sprite]:
        yield from (self._booth.sprite, self._target, *self._feints, self._gun, self._flash, self._smoke)
        yield from (*self._corks, *self._portraits, self._crown, *every_pose(self.lanes))
        yield from (one.sprite for one in (*self._numbers, *self._legs))

    def _number_at(self, time: float) -> int:
        return sum(time >= shot.end for shot in self.contest.shots[:-1])

    def draw(self, canvas: Canvas, moment: Moment) -> None:
        number = self._number_at(moment.time)
        shot = self.contest.shots[number]
        since = moment.time - shot.signal + (moment.revealing or 0)
        reactions = [self.contest.reaction(shot, own) for own in moment.presses]
        hits = {lane: one for lane, one in enumerate(reactions) if one is not None and one >= QUICKEST}
        quickest = min(hits.values()) if hits and since >= _JUDGED else None
        draw_tent(canvas, self.lanes)
        for part in (*(() if in_a_crowd(self.lanes) else self._legs), self._booth):
            canvas.draw(*part)
        if not self.contest.practice:
            canvas.draw(*self._numbers[number])
        self._draw_what_is_up(canvas, shot, moment.time)
        for lane, reaction in zip(self.lanes, reactions, strict=True):
            self._draw_shooter(canvas, lane, reaction, since, quickest)
        for index, hit in hits.items():
            self._draw_cork(canvas, index, hit, since - hit)
        if quickest is not None:
            self._draw_winner(canvas, min(hits, key=hits.__getitem__), since - _JUDGED)

    def _draw_what_is_up(self, canvas: Canvas, shot: Shot, time: float) -> None:
        """All of it is there in its first frame, since reactions are timed from then."""
        feints = [at for one in self.contest.shots for at in one.feints]
        up = [
            (self._feints[(self.contest.seed + n) % len(self._feints)], time - at)
            for n, at in enumerate(feints)
            if 0 <= time - at < SECONDS_A_FEINT
        ]
        # It also stands there beforehand, to show what to wait for.
        if time < 0 or time >= shot.signal:
            up.append((self._target, abs(time - shot.signal)))
        for sprite, age in up:
            bounce = 0 if self.screen.calm else arc(min(1, age / _SECONDS_TO_BOUNCE))
            canvas.draw(sprite, self._bullseye.x, self._counter - 12 * bounce, BOTTOM)

    def _muzzle(self, lane: Lane) -> pygame.Vector2:
        return pygame.Vector2(lane.x + lane.size * 0.38, lane.y - lane.size * 0.68)

    def _draw_shooter(
        self, canvas: Canvas, lane: Lane, reaction: float | None, since: float, quickest: float | None
    ) -> None:
        say, muzzle = self.screen.say, self._muzzle(lane)
        has_missed = since >= _JUDGED if reaction is None else reaction < QUICKEST
        has_won = quickest is not None and reaction == quickest
        is_firing = reaction is not None and since - reaction < _SECONDS_OF_SMOKE
        pose: Pose = "sulk" if has_missed else "cheer" if has_won else "blink" if is_firing else "idle"
        draw_player(canvas, lane, pose)
        kick = 10 * (is_firing and not self.screen.calm)
        canvas.draw(self._gun, muzzle.x, muzzle.y + kick, (0.5, 0))
        if is_firing:
            canvas.draw(self._smoke if has_missed else self._flash, *muzzle)
        if has_missed:
            words = say(f"contests.quick_draw.{'late' if reaction is None else 'early'}")
            draw_tag(canvas, self.lanes, lane, words, theme.BERRY)
        elif reaction is not None:
            draw_tag(
                canvas, self.lanes, lane, say(in_seconds(reaction)), theme.GOLD if has_won else theme.CREAM
            )

    def _draw_cork(self, canvas: Canvas, index: int, hit: float, age: float) -> None:
        """The quicker, the nearer to the bullseye."""
        off = self._tall * 0.4 * min(1, (hit - QUICKEST) / (_WIDE - QUICKEST))
        mark = self._bullseye + pygame.Vector2(-off, 0).rotate(360 * index / len(self.lanes))
        flown = 1 if self.screen.calm else min(1, max(0, age / _SECONDS_TO_FLY))
        canvas.draw(self._corks[index], *self._muzzle(self.lanes[index]).lerp(mark, flown))

    def _draw_winner(self, canvas: Canvas, index: int, age: float) -> None:
        x, head = self._bullseye.x + self._tall * 0.72, self._counter - self._tall * 0.6
        hop = 0 if self.screen.calm else 24 * arc(min(1, age / 0.3))
        canvas.draw(self._portraits[index], x, self._counter - hop, BOTTOM)
        canvas.draw(self._crown, x, head - hop + 8, BOTTOM)
        if not self.screen.calm:
            scatter(canvas, SPARKLES, x, head, age, 8, 150, 0.6)

    def sounds(self, before: Moment, now: Moment) -> Iterator[str]:
        shot = self.contest.shots[self._number_at(now.time)]
        # A feint sounds like the target, so that ears are no help.
        if any(before.time < at <= now.time for at in (*shot.feints, shot.signal)):
            yield "pop"
        for earlier, own in zip(before.presses, now.presses, strict=True):
            is_new = len(own) > len(earlier) and self.contest.reaction(shot, earlier) is None
            if is_new and (reaction := self.contest.reaction(shot, own)) is not None:
                yield "bang" if reaction >= QUICKEST else "deny"
        if before.time < shot.signal + _JUDGED <= now.time:
            yield "reveal_yes" if any(self.contest.hit(shot, own) for own in now.presses) else "reveal_no"
