"""A party that plays contests, with keys, pads and phones."""

import time
from itertools import count

import pytest

from game.arcade.input.buttons import Button
from game.arcade.loop import MOST_CATCH_UP, STEP
from game.rules.contests.programme import next_up
from game.rules.race.effects.contest import ContestDecided
from game.scenes.play.scene import TableScene
from game.table.evening.roster import Member
from tests.support.gathering import Gathered
from tools.contest_race import Fingers, seed_that_opens_with, skip_to_the_playbill
from tools.virtual_pad import VirtualPad


class Fair(Gathered):
    def __init__(self, driver, plugged):
        super().__init__(driver)
        self._plugged, self.pads, self.fingers = plugged, [], Fingers()
        self.pages = {}
        """Browsers, by device."""

    def plug_in(self):
        self.pads.append(self._plugged.enter_context(VirtualPad(mapped=True)))
        self.fingers = Fingers(self.pads)
        self.driver.frame()
        return self.pads[-1]

    def admit(self, keys=0, pads=0, phones=0, bots=0):
        """They are called Key 0, Pad 0, Phone 0, Bot 0 and so on."""
        roster = self.evening.roster
        roster.admit_all([Member(f"Key {n}", id=1 + n) for n in range(keys)], "en")
        for n in range(pads):
            roster.give(roster.admit(Member(f"Pad {n}", id=100 + n), "en"), self.plug_in().id)
        for n in range(phones):
            self.arrive(f"Phone {n}")
        roster.admit_all([Member(f"Bot {n}", id=200 + n, bot=True) for n in range(bots)], "en")
        self.driver.frame()
        return self

    def to_the_playbill(self, contest, options=None):
        for seed in count():
            self.evening.change(seed=seed)
            if next_up((), self.evening.next_seed)[0] == contest:
                break
        self.set_up("giostra").options.update(options or {})
        self.start()
        return self.at_the_playbill()

    def start(self):
        self.driver.choose("start")
        while not self.driver.showing(TableScene):  # The word of rules.
            self.driver.wait(1)
            self.driver.press(Button.CONFIRM)

    def at_the_playbill(self):
        """In a crowd the turns that are skipped go unsent, or every browser would lay out each of them."""
        with pytest.MonkeyPatch.context() as patch:
            if len(self.pages) > 3:
                patch.setattr(self.driver.loop, "chores", [])
            skip_to_the_playbill(self.driver)
        return self

    def to_a_quick_contest(self, contest):
        self.evening.change(seed=seed_that_opens_with(contest))
        self.driver.choose("ready", "contest")
        return self

    @property
    def arena(self):
        return getattr(self.driver.loop.stage.top, "arena", None)

    def skim(self, condition):
        """Every step of the logic is taken, but in the longest frames there are, which cost half as much."""
        for _ in range(round(120 / MOST_CATCH_UP)):
            if condition():
                return self.driver.frame()
            self.driver.loop.update(MOST_CATCH_UP)
        raise TimeoutError("still waiting after two minutes of game time")

    def until_play(self, seconds=0.5):
        """Past any practice go, and so far into the real one."""
        self.skim(lambda: self.arena and not self.arena.go.contest.practice)
        if self.arena.time < seconds - 2 * MOST_CATCH_UP:
            self.skim(lambda: self.arena.time >= seconds - 2 * MOST_CATCH_UP)
        self.driver.until(lambda: self.arena.time >= seconds)
        return self.arena

    def lane(self, label):
        return [one.player.label for one in self.arena.go.heat].index(label)

    def presses(self, label):
        return self.arena.go.presses[self.lane(label)]

    def phone_of(self, label):
        return next(one for one in self.phones if one.view.get("name") == label and not one.closed)

    def press(self, label):
        lane = self.lane(label)
        if label.startswith("Phone"):
            self.tap(lane)
        else:
            self.fingers.press(self.arena.go.heat, lane)
            self.driver.frame()
            self.fingers.lift()
        self.driver.frame()

    def tap(self, lane):
        """The game stands still until it has heard."""
        go, before = self.arena.go, len(self.arena.go.presses[lane])
        if page := self.pages.get(go.heat[lane].device):
            page.press()
        else:
            self.phone_of(go.heat[lane].player.label).send("tap", at=time.monotonic() * 1000)
        deadline = time.monotonic() + 30
        while len(go.presses[lane]) == before:
            assert time.monotonic() < deadline, "the tap was never heard"
            self.hear_the_phones()

    def hear_the_phones(self):
        time.sleep(0.001)
        for chore in self.driver.loop.chores:
            chore(0)

    def play_the_heat(self, most=None):
        """Each presses when a bot would. Gives the score, by name, that the rules give to those presses."""
        arena = self.until_play(0)
        go = arena.go
        people = [lane for lane, one in enumerate(go.heat) if not one.player.bot]
        # Not such bots as all pick one door, since scores of nothing would prove nothing.
        plans = (
            [go.contest.bots_presses(n + lane)[:most] for lane in range(len(go.heat))] for n in range(99)
        )
        wanted = next(plan for plan in plans if any(go.contest.scores(plan)))
        due, made = (
            sorted((at, lane) for lane in people for at in wanted[lane]),
            {lane: [] for lane in people},
        )
        while arena.phase == "playing":
            busy = {lane for lane in people if made[lane] and arena.time - made[lane][-1] < 0.1}
            for at, lane in [one for one in due if one[0] <= arena.time < go.contest.length - 0.1]:
                if lane not in busy:
                    busy.add(lane)
                    due.remove((at, lane))
                    made[lane].append(arena.time)
                    self.tap(lane) if self._has_a_phone(lane) else self.fingers.press(go.heat, lane)
            self.driver.frame()
            self.fingers.lift()
            if not due or due[0][0] > arena.time + 2 * MOST_CATCH_UP:
                self.driver.loop.update(MOST_CATCH_UP)
        for lane in people:
            within = 1e-6 + STEP * self._has_a_phone(lane)
            assert made[lane] and go.presses[lane] == pytest.approx(made[lane], abs=within)
        scores = go.contest.scores(go.presses)
        self.skim(lambda: arena.go is not go or arena.phase == "results")
        return {one.player.label: score for one, score in zip(go.heat, scores, strict=True)}

    def _has_a_phone(self, lane):
        return self.arena.go.heat[lane].player.label.startswith("Phone")

    def play_every_heat(self, **how):
        heats = [self.play_the_heat(**how)]
        while self.arena.phase != "results":
            heats.append(self.play_the_heat(**how))
        return heats

    @property
    def decisions(self):
        return [event for event in self.table.events if isinstance(event, ContestDecided)]

    def decided(self):
        """Waits for the rules to be told. Gives the score of each piece, by its holder's name."""
        before = len(self.decisions)
        self.skim(lambda: len(self.decisions) > before)
        standing = self.table.view().standing
        finishers = self.decisions[-1].finishers
        return {standing.label(standing.token(one.token).holder): one.score for one in finishers}

    def menu(self, *items):
        self.driver.press(Button.PAUSE)
        self.driver.choose(*items)
