"""An alarm clock under a cloth. Afterwards each player's hand is shown, and the two closest race last."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import pygame

from game.arcade.graphics.canvas import Canvas, Placed, Sprite
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Drawing
from game.arcade.tween import ease_out
from game.rules.contests.clock import HiddenClock
from game.scenes.contests.clock_hand import draw_hand, on_the_dial
from game.scenes.contests.sight import Lane, Moment, Sight
from game.scenes.contests.stagecraft import draw_player, draw_tag, every_pose, prop, scatter, stage_above
from game.scenes.contests.tent import draw_tent
from game.scenes.kit import theme
from game.scenes.kit.characters import Pose, character
from game.scenes.kit.console import Screen
from game.scenes.kit.particles import CONFETTI

_SECONDS_TO_COVER, _FINALISTS, _MOST_HANDS = 0.3, 2, 10
_SECONDS_A_PUFF = 0.4
_FIRST_HAND, _VERDICT, _VERDICT_IN_PRACTICE = 0.5, 3.6, 0.3
_HUB = Drawing(f'<circle cx="20" cy="20" r="16" fill="{theme.GOLD}" {theme.svg_outline(6)}/>', 40, 40)


class _Unveiling(NamedTuple):
    lane: int
    stopped_at: float | None
    sets_off: float
    lands: float
    has_won: bool


class HiddenClockSight(Sight[HiddenClock], of=HiddenClock):
    reveal_seconds, hides_presses = 5.0, True

    def __init__(self, screen: Screen, contest: HiddenClock, lanes: Sequence[Lane]) -> None:
        super().__init__(screen, contest, lanes)
        stage = stage_above(lanes, clearance=30)
        self._hub, self._size = pygame.Vector2(stage.center), round(stage.height - 10)
        self._verdict = _VERDICT_IN_PRACTICE if contest.practice else _VERDICT
        self._cover = prop("clock-cover", round(self._size * 1.1))
        self._puff = theme.ui_art("puff", round(self._size * 0.24))
        self._faces = [character(lane.piece, round(self._size * 0.19)) for lane in lanes]
        x, y, aside = self._hub.x, self._hub.y, self._size / 2 + 230
        self._scenery = [
            Placed(prop("clock", self._size), x, y),
            Placed(theme.ui_art("star", self._size * 0.2), *on_the_dial(self._hub, 0, self._size * 0.4)),
            Placed(theme.ui_art("star", 190), x - aside, y - 44),
            Placed(Label(str(contest.target), theme.inked(theme.SHOUT)), x - aside, y - 37),
            Placed(Label(screen.say("contests.clock.seconds"), theme.TITLE, 340), x - aside, y + 80),
        ]
        numeral = replace(theme.inked(theme.HEADING), size=max(30, self._size // 9))
        self._numerals = [
            Placed(Label(str(n), numeral), *on_the_dial(self._hub, n / contest.target, self._size * 0.32))
            for n in range(1, contest.target)
        ]
        self._calls = [
            Placed(Label(screen.say(f"contests.clock.{key}"), theme.TITLE, 420, 230), x + aside + 30, y)
            for key in ("watch", "count_on", "who")
        ]

    def sprites(self) -> Iterator[Sprite]:
        yield from (one.sprite for one in (*self._scenery, *self._numerals, *self._calls))
        yield from (self._cover, self._puff, _HUB, *self._faces, *every_pose(self.lanes))

    def _unveilings(self, moment: Moment) -> list[_Unveiling]:
        """The furthest off comes first. The closest two land together, or the first would give it away."""
        contest, presses = self.contest, moment.presses
        scores = contest.scores(presses)
        order = sorted(range(len(scores)), key=scores.__getitem__)
        others = max(0, len(order) - _FINALISTS)
        gap, best = min(0.5, 1.6 / max(1, others)), max(1, *scores)
        unveilings = []
        for place, lane in enumerate(order):
            sets_off = _FIRST_HAND + gap * min(place, others)
            lands = sets_off if place < others else _VERDICT
            times = (self._verdict,) * 2 if contest.practice else (sets_off, lands)
            unveilings.append(
                _Unveiling(lane, contest.stopped_at(presses[lane]), *times, scores[lane] == best)
            )
        return unveilings

    def draw(self, canvas: Canvas, moment: Moment) -> None:
        draw_tent(canvas, self.lanes)
        covered = self._covered(moment)
        for part in self._scenery[2 if covered == 1 else 0 :]:
            canvas.draw(*part)
        # The players' faces come to lie where the numerals are.
        for part in self._numerals if moment.time >= 0 and not covered and moment.revealing is None else ():
            canvas.draw(*part)
        if moment.revealing is not None:
            self._draw_reveal(canvas, moment, moment.revealing)
        else:
            is_hidden = moment.time >= self.contest.covered_at
            if not is_hidden:
                turns = max(0, moment.time) / self.contest.target
                draw_hand(canvas, self._hub, turns, self._size * 0.29, self._size * 0.06, theme.PINK)
                canvas.draw(_HUB, *self._hub)
            canvas.draw(*self._calls[is_hidden])
            for lane in self.lanes:
                draw_player(canvas, lane, "blink" if is_hidden else "idle")
        if covered:
            above = (1 - covered) ** 2 * (self._hub.y + self._size * 0.55)
            canvas.draw(self._cover, self._hub.x, self._hub.y + self._size * 0.02 - above)
        if moment.revealing is None:
            self._draw_puff(canvas, moment)

    def _draw_puff(self, canvas: Canvas, moment: Moment) -> None:
        """Each is on the other side from the last, so that one shows even on its heels."""
        false = [at for at in self.contest.false_puffs if at <= moment.time]
        puffs = [*false, *(at for own in moment.presses for at in own)]
        if puffs and moment.time - max(puffs) < _SECONDS_A_PUFF:
            side = len(puffs) % 2 * 2 - 1
            canvas.draw(self._puff, *(self._hub + pygame.Vector2(0.52 * side, 0.4) * self._size))

    def _covered(self, moment: Moment) -> float:
        """From 0, with the cloth out of sight, to 1."""
        if moment.revealing is None:
            share = 1 + (moment.time - self.contest.covered_at) / _SECONDS_TO_COVER
        else:
            share = 1 - moment.revealing / _SECONDS_TO_COVER
        return float(share >= 1) if self.screen.calm else min(1, max(0, share))

    def _draw_reveal(self, canvas: Canvas, moment: Moment, seconds: float) -> None:
        unveilings, since = self._unveilings(moment), seconds - self._verdict
        self._draw_hands(canvas, unveilings[-_MOST_HANDS:], seconds)
        winners = [one.lane for one in unveilings if one.has_won and since >= 0]
        if len(winners) == 1:
            _, x, y, _ = self._calls[2]
            if not self.screen.calm:
                scatter(canvas, CONFETTI, x, y, since, 24, 300, 1.3)
            canvas.attempt(lambda: canvas.draw(character(self.lanes[winners[0]].piece, 240, "cheer"), x, y))
        elif since < 0 and not self.contest.practice and len(self.lanes) > 1:
            canvas.draw(*self._calls[2])
        for one in unveilings:
            has_won = one.has_won and since >= 0
            pose: Pose = (
                "cheer" if has_won else "sulk" if seconds >= one.lands and not one.has_won else "idle"
            )
            draw_player(canvas, self.lanes[one.lane], pose)
        for one in (one for one in unveilings if seconds >= one.lands):
            lane, has_won = self.lanes[one.lane], one.has_won and since >= 0
            words = (
                "-"
                if one.stopped_at is None
                else self.screen.say(self.contest.figure(one.lane, moment.presses))
            )
            draw_tag(canvas, self.lanes, lane, words, theme.GOLD if has_won else theme.CREAM)

    def _draw_hands(self, canvas: Canvas, unveilings: Sequence[_Unveiling], seconds: float) -> None:
        """Only the latest carry a face, on hands of unlike lengths, since they all crowd round the star."""
        shown = [one for one in unveilings if seconds >= (one.lands if self.screen.calm else one.sets_off)]
        faces = []
        for newer, one in zip(reversed(range(len(shown))), shown, strict=True):
            if one.stopped_at is None:
                continue
            share = 1 if seconds >= one.lands else (seconds - one.sets_off) / (one.lands - one.sets_off)
            turns = ease_out(share) * one.stopped_at / self.contest.target
            # By lane, not by merit: a longer hand must not tell who is about to win.
            is_outer = one.lane == max(other.lane for other in shown[-_FINALISTS:])
            length = self._size * (0.27 if newer >= _FINALISTS else 0.36 if is_outer else 0.2)
            color = theme.PIECE_COLORS[self.lanes[one.lane].piece]
            draw_hand(canvas, self._hub, turns, length, 20 if newer < _FINALISTS else 6, color)
            if newer < _FINALISTS:
                faces.append(Placed(self._faces[one.lane], *on_the_dial(self._hub, turns, length)))
        canvas.draw(_HUB, *self._hub)
        for face in faces:
            canvas.draw(*face)

    def sounds(self, before: Moment, now: Moment) -> Iterator[str]:
        covered_at = self.contest.covered_at
        if 1 <= now.time < covered_at and int(before.time) < int(now.time):
            yield "tick"
        if before.time < covered_at - _SECONDS_TO_COVER <= now.time:
            yield "whoosh"
        if now.revealing is None:
            return
        if before.revealing is None:
            yield "whoosh"
        since, until, unveilings = before.revealing or 0, now.revealing, self._unveilings(now)
        if any(since < one.lands <= until for one in unveilings[:-_FINALISTS]):
            yield "pop"
        if since < unveilings[-1].sets_off <= until and not self.contest.practice:
            yield "drumroll"
        if since < self._verdict <= until:
            yield "reveal_yes" if unveilings[-1].has_won else "reveal_no"
