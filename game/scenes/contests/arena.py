"""Runs one contest: ready, a practice go, each heat, and the results. Any screen can host it."""

import pkgutil
from bisect import insort
from collections.abc import Callable, Iterator, Sequence
from importlib import import_module
from math import ceil
from typing import Any, Literal, NamedTuple

from game.arcade.graphics.canvas import Canvas, Sprite
from game.arcade.input.buttons import Input
from game.arcade.loop import STEP
from game.arcade.stage import load_some
from game.arcade.tween import Runner, Script, Timeline
from game.engine import chance
from game.engine.text import Text, text
from game.rules.contests.contest import LONGEST_DELAY, Contest
from game.scenes.contests import buttons, sights
from game.scenes.contests.results import Result, Results
from game.scenes.contests.sight import SIGHTS, Moment, Sight, lanes_for
from game.scenes.contests.signs import Signs
from game.scenes.kit.console import Screen
from game.table.heats import Heat, Player
from game.table.remote import ContestOnScreen

for _module in pkgutil.iter_modules(sights.__path__, f"{sights.__name__}."):
    import_module(_module.name)

Phase = Literal["ready", "counting", "playing", "revealing", "results"]
_SECONDS_TO_READ, _LONGEST_WAIT, _LONGEST_WAIT_FOR_A_HEAT = 3, 7, 2.5
_SECONDS_A_BEAT, _SECONDS_FOR_RESULTS, _SECONDS_AFTER_PRACTICE = 0.6, 3.5, 1.4
_LIT_SECONDS = 0.18


class _Go(NamedTuple):
    """One playing of one heat."""

    heat: Heat
    contest: Contest
    sight: Sight[Any]
    signs: Signs
    presses: list[list[float]]
    """By lane. A bot's are all there from the start."""


class Arena:
    def __init__(
        self, screen: Screen, kind: type[Contest], heats: Sequence[Heat], seed: int, practice: bool
    ) -> None:
        self._screen, self.kind, self._heats, self._seed = screen, kind, heats, seed
        self.has_people = any(not one.player.bot for heat in heats for one in heat)
        self._practice = practice and self.has_people
        self.timeline = Timeline()
        """Real time, unless only bots play."""
        self.results: list[Result] = []
        """Of the heats so far."""
        self.is_over = False
        self._heats_done = self._attempts = 0
        self._shown: Results | None = None
        self._start_the_heat()

    def interrupted(self) -> None:
        """The heat is played again, with other secrets. Bots lose nothing by a pause, and go on."""
        if self.has_people and self._heats_settled == self._heats_done < len(self._heats):
            self._attempts += 1
            self._start_the_heat()

    @property
    def _heats_settled(self) -> int:
        """One that is being revealed counts, or whoever saw that they had lost could pause."""
        return self._heats_done + (self.phase == "revealing" and not self.go.contest.practice)

    @property
    def has_scores(self) -> bool:
        return self._heats_settled > 0

    def follow_the_buttons(self, device_of: Callable[[Player], int | None]) -> None:
        """If a pad has gone or changed hands, those who are yet to play share out the buttons afresh."""
        console, settled = self._screen.console, self._heats_settled
        starters = [one for heat in self._heats[settled:] for one in heat]
        players = [
            one.player._replace(device=buttons.button_of(console, device_of(one.player))) for one in starters
        ]
        if any(
            not now.bot and (now != one.player or buttons.button_of(console, one.device) is None)
            for one, now in zip(starters, players, strict=True)
        ):
            self._heats = [*self._heats[:settled], *buttons.heats_at(console, players)]
            self.interrupted()

    # The course of it.

    def _start_the_heat(self) -> None:
        self._set_up(self._practice and not self._heats_done)
        self._enter("ready")
        self._runner = Runner(self.timeline, self._script())

    def _set_up(self, practice: bool) -> None:
        heat, again = self._heats[self._heats_done], (self._heats_done, self._attempts)
        contest = self.kind(
            chance.derive(self._seed, *again) if any(again) else self._seed, len(heat), practice
        )
        lanes = lanes_for([one.player.piece for one in heat])
        presses = [list(contest.bots_presses(one.player.id)) if one.player.bot else [] for one in heat]
        number = (self._heats_done + 1, len(self._heats))
        signs = Signs(self._screen, contest, heat, lanes, number)
        self.go = _Go(heat, contest, SIGHTS[contest.id](self._screen, contest, lanes), signs, presses)
        self._heard: Moment | None = None
        """Up to which its sounds have been played."""
        self._rasterising: Iterator[None] | None = None
        self._ready = {lane for lane, one in enumerate(heat) if one.player.bot}
        self._pressed_at: dict[int, float] = {}
        self._started_at: float | None = None
        self._ended_at: float | None = None

    def _enter(self, phase: Phase) -> None:
        self.phase, self._since = phase, self.timeline.time

    def _script(self) -> Script:
        while True:
            yield from self._get_ready()
            if self.go.contest.practice:
                yield from self._play(beats=1)
                yield _SECONDS_AFTER_PRACTICE
                self._practice = False
                self._set_up(practice=False)
            yield from self._play(beats=3)
            yield self.go.sight.reveal_seconds
            self._note_results()
            if self._heats_done == len(self._heats):
                break
            self._set_up(practice=False)
            self._enter("ready")
        self._shown = Results(self._screen, self.kind, self.results)
        self._enter("results")
        self._screen.console.audio.play("podium", duck_music=True)
        yield _SECONDS_FOR_RESULTS
        self.is_over = True

    def _get_ready(self) -> Script:
        """Everybody presses once, which shows them which button is theirs. Nobody is waited for long."""
        is_first = not self._heats_done
        deadline = self.timeline.time + (_LONGEST_WAIT if is_first else _LONGEST_WAIT_FOR_A_HEAT)
        yield _SECONDS_TO_READ if is_first else 1
        yield lambda: len(self._ready) == len(self.go.heat) or self.timeline.time >= deadline

    def _play(self, beats: int) -> Script:
        play, go = self._screen.console.audio.play, self.go
        self._enter("counting")
        self._started_at = self.timeline.time + beats * _SECONDS_A_BEAT
        for _ in range(beats):
            play("count_in")
            yield _SECONDS_A_BEAT
        self._enter("playing")
        play("go")
        yield lambda: go.contest.is_over(*self._moment(self.timeline.time)[:2])
        self._ended_at = self.timeline.time
        yield LONGEST_DELAY
        self._enter("revealing")

    def _note_results(self) -> None:
        heat, contest, *_ = self.go
        presses = self._moment(self.timeline.time).presses
        for lane, score in enumerate(contest.scores(presses)):
            self.results.append(Result(heat[lane].player, score, contest.figure(lane, presses)))
        self._heats_done += 1

    @property
    def time(self) -> float:
        """Since this go started. It is negative until then."""
        return self._moment(self.timeline.time).time

    def _moment(self, now: float) -> Moment:
        if self._started_at is None:
            return Moment(-1, [()] * len(self.go.heat))
        elapsed = min(now, self._ended_at or now) - self._started_at
        # A person's press is never held back, though it may be timed between two frames.
        presses = [
            [at for at in own if at <= elapsed] if one.player.bot else own
            for one, own in zip(self.go.heat, self.go.presses, strict=True)
        ]
        return Moment(elapsed, presses, max(0, now - self._since) if self.phase == "revealing" else None)

    def step(self, seconds: float) -> None:
        console = self._screen.console
        self.timeline.step(seconds if self.has_people else seconds * console.tempo)
        self._runner.step()
        is_hushed = self.kind.is_about_counting_time and self.phase in ("counting", "playing")
        console.audio.play_music("" if is_hushed else "contest")
        now = self._moment(self.timeline.time)
        for sound in self.go.sight.sounds(self._heard, now) if self._heard else ():
            console.audio.play(sound)
        self._heard = now._replace(presses=[tuple(own) for own in now.presses])

    # Presses.

    def takes(self, event: Input) -> bool:
        """Says whether it was one of the players' buttons."""
        lane = buttons.lane_of(self.go.heat, event)
        if lane is not None and not self._screen.console.controls.repeating:
            self.press(lane, self.timeline.time)
        return lane is not None

    def tap(self, device: int, at: float) -> None:
        """From a phone. `at` is by the machine's monotonic clock."""
        # What was on screen then was a step behind the logic.
        since = self._screen.console.stage.since_the_last_step(at) - STEP
        for lane, one in enumerate(self.go.heat):
            if one.device == device:
                self.press(lane, self.timeline.time + max(-LONGEST_DELAY, since))

    def press(self, lane: int, at: float) -> None:
        if self.phase == "ready" and lane not in self._ready:
            self._ready.add(lane)
            self._screen.console.audio.play(f"hop{1 + lane % 6}")
        is_in_play = self._started_at is not None and self._started_at <= at <= (self._ended_at or at)
        if self._started_at is not None and is_in_play and self.phase != "revealing":
            insort(self.go.presses[lane], at - self._started_at)
        if not (self.go.sight.hides_presses and self.phase == "playing"):
            self._pressed_at[lane] = self.timeline.time

    def on_screen(self) -> ContestOnScreen:
        contest, words = self.go.contest, f"contests.{self.kind.id}"
        call: Text = text("contests.practice" if contest.practice else "contests.look_at_the_tv")
        call = text("contests.tap_when_ready") if self.phase == "ready" else call
        is_on = self.phase != "results"
        devices = {one.device for one in self.go.heat if is_on and one.device is not None}
        return ContestOnScreen(text(f"{words}.title"), text(f"{words}.rule"), call, frozenset(devices))

    # Drawing.

    def sprites(self) -> Iterator[Sprite]:
        yield from self.go.signs.sprites()
        yield from self.go.sight.sprites()

    def interpolate(self, alpha: float) -> None:
        self.timeline.calm = self._screen.calm
        self.timeline.interpolate(alpha)

    def draw(self, canvas: Canvas) -> None:
        go, now = self.go, self.timeline.now
        if self._shown:
            self._shown.draw(canvas, now - self._since)
            return
        moment = self._moment(now)
        go.sight.draw(canvas, moment)
        lit = {lane for lane, at in self._pressed_at.items() if now < at + _LIT_SECONDS}
        go.signs.draw_names(canvas, lit | self._ready if self.phase == "ready" else lit)
        # A frame is drawn a little behind the logic, and so the count's first may be from before it began.
        to_go = min(-moment.time, -self._moment(self._since).time) if self.phase == "counting" else 0
        beat = max(0, ceil(to_go / _SECONDS_A_BEAT - 1e-6))
        go.signs.draw_heading(canvas, self.phase == "ready", beat)
        self.get_ready_to_draw(canvas)

    def get_ready_to_draw(self, canvas: Canvas) -> None:
        """Has all that it will need rasterised, between the frames."""
        if self._rasterising is None:
            self._rasterising = canvas.prepare(self.sprites())
        load_some(canvas, self._rasterising, all_of_it=canvas.patient)
