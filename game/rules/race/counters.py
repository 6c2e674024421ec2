"""What tokens collect and spend, such as tickets."""

from collections.abc import Iterable, Mapping

from game.engine.protocol import Event
from game.engine.records import Record
from game.engine.text import Text, joined, text
from game.rules.race.draft import Draft
from game.rules.race.standing import RaceStanding
from game.rules.race.step import Amounts

_MOST_NAMED = 3


def icon_of(counter: str) -> Text:
    """The pack's strings have it."""
    return text(f"counter.{counter}")


def holdings(amounts: Iterable[tuple[str, int]], key: str = "counters.amount") -> Text:
    """A number and an icon for each, which needs no plural in any language."""
    parts = (text(key, count=abs(count), icon=icon_of(counter)) for counter, count in amounts)
    return joined(*parts, by="list.then")


class Change(Record):
    token: int
    counter: str
    by: int
    """0 if there was none to lose, or no room for more."""

    @property
    def in_short(self) -> Text:
        return holdings([(self.counter, self.by)], "counters.less" if self.by < 0 else "counters.more")


class CountersChanged(Event, tag="counters_changed"):
    changes: tuple[Change, ...]

    def after(self, standing: RaceStanding) -> RaceStanding:
        for one in self.changes:
            held = standing.token(one.token).counters
            counters = tuple((name, count + one.by * (name == one.counter)) for name, count in held)
            standing = standing.with_token(one.token, counters=counters)
        return standing

    def log_lines(self, standing: RaceStanding) -> tuple[Text, ...]:
        """One for each thing that has happened, with all those that it has happened to."""
        alike: dict[Text, list[str | Text]] = {}
        for token in dict.fromkeys(one.token for one in self.changes):
            own = (one.in_short for one in self.changes if one.token == token)
            alike.setdefault(joined(*own, by="list.comma"), []).append(standing.name_of(token))
        return tuple(
            text("counters.changed", names=_named(names), what=what) for what, names in alike.items()
        )

    def line(self, standing: RaceStanding) -> Text:
        first, *others = self.log_lines(standing)
        return joined(first, *others[:1], by="list.then")


def _named(names: list[str | Text]) -> str | Text:
    return joined(*names) if len(names) <= _MOST_NAMED else text("counters.several", count=len(names))


def change(draft: Draft, wanted: Mapping[int, Amounts]) -> None:
    """By token. No counter goes below nothing, or above the game's most."""
    changes = []
    for token, amounts in wanted.items():
        before = dict(draft.standing.token(token).counters)
        after = dict(before)
        for counter, count in amounts:
            after[counter] = min(draft.race.counters[counter].most, max(0, after[counter] + count))
        changes += [Change(token, counter, after[counter] - before[counter]) for counter in dict(amounts)]
    if changes:
        draft.emit(CountersChanged(tuple(changes)))


def negated(amounts: Amounts) -> Amounts:
    return tuple((counter, -count) for counter, count in amounts)
