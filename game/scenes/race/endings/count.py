"""How a race that is won on counters was decided, in the order in which a prize-giving tells it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate

from game.engine.text import Text, text
from game.packs.pack import Look
from game.packs.race.pack import RacePack
from game.rules.race.definition import Race
from game.rules.race.effects.conditions import Win
from game.rules.race.finish import lead_of
from game.rules.race.standing import RaceStanding, Token
from game.scenes.kit import theme

MOST_PINS = 8
_MOST_CALLS = 6


@dataclass(frozen=True)
class Measure:
    """One thing by which tokens are compared: a counter, the meter, or the sum of all counters."""

    title: Text
    icon: str
    parts: tuple[Look, ...]
    held: Mapping[int, tuple[int, ...]]
    """By token, how many of each part."""

    def of(self, token: int) -> int:
        return sum(self.held[token])


@dataclass(frozen=True)
class Count:
    """A measure, counted out among those who can still win."""

    measure: Measure
    tokens: tuple[int, ...]

    @property
    def top(self) -> int:
        return max(map(self.measure.of, self.tokens))

    @property
    def leaders(self) -> tuple[int, ...]:
        return tuple(token for token in self.tokens if self.measure.of(token) == self.top)

    @property
    def calls(self) -> list[int]:
        """The numbers that are called before the last. They end where the runner-up can still hope."""
        behind = [self.measure.of(token) for token in self.tokens if token not in self.leaders]
        last = max(behind, default=self.top - 1)
        steps = min(last, _MOST_CALLS)
        return [last * step // steps for step in range(1, steps + 1)]

    def pins(self, token: int, called: int) -> list[Look]:
        """From the bottom of its stack. Where there are too many to show, each stands for several."""
        shown, each = min(called, self.measure.of(token)), max(1, self.top / MOST_PINS)
        ends = list(zip(accumulate(self.measure.held[token]), self.measure.parts, strict=True))
        height = max(min(1, shown), int(shown / each + 1e-9))
        return [next(look for end, look in ends if pin * each < end) for pin in range(height)]


def of_counter(name: str, pack: RacePack, tokens: Sequence[Token]) -> Measure:
    look = pack.counters[name]
    if pack.prize and pack.prize.icon == look.icon:
        look = replace(look, picture=pack.prize.picture)
    assert look.title
    return Measure(look.title, look.icon, (look,), {token.id: (token.has(name),) for token in tokens})


def of_meter(pack: RacePack, tokens: Sequence[Token]) -> list[Measure]:
    if (meter := pack.meter) is None:
        return []
    held = {token.id: (token.meter,) for token in tokens}
    return [Measure(meter.title, meter.icon, (Look(theme.CREAM, meter.icon),), held)]


def deciding(pack: RacePack, race: Race, tokens: Sequence[Token]) -> list[Measure]:
    """Each settles the ties that those before it leave."""
    each = [of_counter(name, pack, tokens) for name in race.most_wins or race.counters]
    if race.most_wins:
        return each
    if len(each) > 1:
        held = {token.id: tuple(one.of(token.id) for one in each) for token in tokens}
        each = [Measure(text("scoring.sum"), "", tuple(one.parts[0] for one in each), held)]
    return [*of_meter(pack, tokens), *each]


def was_won_outright(standing: RaceStanding, race: Race) -> bool:
    """By a full meter or by `win`, so that nothing had to be counted."""
    winners = [token for token in standing.tokens if token.place == 1]
    best = max(lead_of(token, race) for token in standing.tokens)
    ran_its_course = standing.is_last_round or any(one.square == race.track.goal for one in standing.tokens)
    return (
        winners != [token for token in standing.tokens if lead_of(token, race) == best]
        or any(0 < standing.meter_top == token.meter for token in winners)
        or (not ran_its_course and any(isinstance(effect, Win) for effect in race.every_effect))
    )


def counts_of(pack: RacePack, race: Race, standing: RaceStanding) -> list[Count]:
    """As many as it takes to find the winner. There are none if counting did not decide the game."""
    if was_won_outright(standing, race):
        return []
    counts, level = [], tuple(token.id for token in standing.tokens)
    for measure in deciding(pack, race, standing.tokens):
        counts.append(Count(measure, level))
        if len(level := counts[-1].leaders) == 1:
            break
    return counts
