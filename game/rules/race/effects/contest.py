"""A one-button contest for everybody. Whoever has a clock plays it, and the rules are told the scores."""

from collections.abc import Mapping
from itertools import takewhile
from statistics import fmean
from typing import Annotated

from msgspec import Meta

from game.engine import chance
from game.engine.prompts import Option, Prompt, Subject
from game.engine.protocol import Event, Refused
from game.engine.records import Record, replace
from game.engine.text import Text, joined, text
from game.rules.contests.contest import TOP_SCORE, place_of
from game.rules.contests.programme import CONTESTS, first_that_fits, next_up
from game.rules.race.command import Command
from game.rules.race.draft import Draft
from game.rules.race.effects.counting import share_out
from game.rules.race.standing import RaceStanding
from game.rules.race.step import Effect, Step, ask, consequences

_SIT_OUT = Option("sit_out", text("option.pass"), secondary=True)


class Bout(Subject, tag="bout"):
    candidates: tuple[str, ...]
    """The first of these that fits the room's buttons is played."""
    known: tuple[str, ...]
    """These need no practice go."""
    seed: int
    bots: tuple[int, ...]
    players: int
    stakes: tuple[Text, ...]
    """For the first places, as far as they can be told."""

    @property
    def with_a_button_each(self) -> str:
        return first_that_fits(self.candidates, self.players, heats=1)


class Finisher(Record):
    token: int
    score: int
    place: int | None


class ContestDecided(Event, tag="contest_decided"):
    tells_a_secret, icon = True, "🎪"

    contest: str
    finishers: tuple[Finisher, ...]
    """The best first."""

    def line(self, standing: RaceStanding) -> Text:
        title = text(f"contests.{self.contest}.title")
        if winners := [standing.name_of(one.token) for one in self.finishers if one.place == 1]:
            return text("counters.contest.won", title=title, names=joined(*winners), count=len(winners))
        return text("counters.contest.nobody", title=title)


class HoldContest(Effect, tag="contest"):
    """Everybody plays a one-button contest, and each then gets the effects of their place."""

    icon, color = "🎪", "red"

    first: Annotated[tuple[Effect, ...], Meta(description="For the winner. A tie shares the place.")] = ()
    second: tuple[Effect, ...] = ()
    third: tuple[Effect, ...] = ()
    others: Annotated[
        tuple[Effect, ...], Meta(description="For any place that has nothing of its own, and for no score.")
    ] = ()

    @property
    def branches(self) -> tuple[tuple[Effect, ...], ...]:
        return self.first, self.second, self.third, self.others

    @property
    def is_for_the_room(self) -> bool:
        return True

    @property
    def falls_on_many(self) -> bool:
        return True

    def describe(self) -> Text:
        return text("counters.contest.for_all")

    def run(self, draft: Draft) -> None:
        draft.do_next(Compete(self))


class Compete(Step, tag="compete"):
    source: HoldContest

    def run(self, draft: Draft) -> Prompt | None:
        standing, played = draft.standing, draft.state.contests
        if not (seats := tuple(sorted(seat for token in standing.racing for seat in token.seats))):
            return None
        stakes = (consequences(effects) for effects in self.source.branches[:3])
        bout = Bout(
            next_up(played, draft.state.seed),
            tuple(dict.fromkeys(played)),
            chance.derive(draft.state.seed, "bout", len(played)),
            tuple(seat for seat in seats if standing.people[seat].bot),
            len(seats),
            tuple(joined(*told, by="list.also") for told in takewhile(bool, stakes)),
        )
        question = text(f"contests.{bout.with_a_button_each}.rule")
        details = {"input": "score", "most": TOP_SCORE, "each": True, "secret": True, "live": True}
        return ask("contest", seats, question, _SIT_OUT, subject=bout, **details)

    def close(self, draft: Draft, prompt: Prompt) -> None:
        assert isinstance(prompt.subject, Bout)
        scores = {reply.seat: reply.score for reply in prompt.replies if reply.score is not None}
        self.settle(draft, prompt.subject.with_a_button_each, scores)

    def settle(self, draft: Draft, contest: str, scores: Mapping[int, int]) -> None:
        """`scores` is by seat. A team has the mean of those of its people who played."""
        means = {
            token.id: round(fmean([scores[seat] for seat in token.seats if seat in scores] or [0]))
            for token in draft.standing.racing
        }
        finishers = [
            Finisher(token, score, place_of(score, [*means.values()])) for token, score in means.items()
        ]
        finishers.sort(key=lambda one: -one.score)
        draft.state = replace(draft.state, contests=(*draft.state.contests, contest))
        draft.emit(ContestDecided(contest, tuple(finishers)))
        by_place: dict[int | None, tuple[Effect, ...]] = dict(enumerate(self.source.branches[:3], 1))
        share_out(draft, {one.token: by_place.get(one.place) or self.source.others for one in finishers})


class ContestPlayed(Command, tag="contest_played"):
    """All the scores at once, so that one Undo takes the whole contest back."""

    couples_only = False

    contest: str
    scores: tuple[tuple[int, int], ...]
    """By seat."""

    def carry_out(self, draft: Draft) -> None:
        step = draft.queue[0]
        is_in_range = all(0 <= score <= TOP_SCORE for _, score in self.scores)
        if not (isinstance(step, Compete) and self.contest in CONTESTS and is_in_range):
            raise Refused(text("refused.stale"))
        draft.queue.pop(0)
        step.settle(draft, self.contest, dict(self.scores))
