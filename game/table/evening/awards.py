"""The finale's awards. Each goes to whoever really did most of something, and pays no stars."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from game.storage.played import PlayedGame
from game.table.evening.stars import each_once, stars
from game.table.tallies import Counted

MOST_AWARDS = 6
MOST_SHARING = 3
_OWED, _MOST_ORACLES = "oracle", 8
"""That award is in place of stars, so it goes first, and to more people."""
_DICE_FOR_AN_AVERAGE = 5
_FAIR_THROW = Fraction(7, 2)


class Award(NamedTuple):
    kind: str
    """Its words are under `awards.<kind>` in the language files."""
    icon: str
    people: tuple[int, ...]
    figure: int | float
    """A count, or the average of a die."""


class _Kind(NamedTuple):
    name: str
    icon: str
    least: int
    """Any less is not worth an award."""
    counted: Counted | None = None


# The better stories come first.
_KINDS = (
    _Kind("oracle", "🧿", 1),
    _Kind("comeback", "🚀", 6),
    _Kind("mind_reader", "🔮", 2, Counted.KNEW_A_FRIEND),
    _Kind("ringmaster", "🎪", 1, Counted.CONTESTS_WON),
    _Kind("bulldozer", "🎳", 2, Counted.OTHERS_SENT_HOME),
    _Kind("professor", "🎓", 2, Counted.QUIZ_RIGHT),
    _Kind("crab", "🦀", 4, Counted.SQUARES_BACK),
    _Kind("sixes", "🎲", 2, Counted.SIXES),
    _Kind("sleeper", "😴", 2, Counted.TURNS_MISSED),
    _Kind("homebody", "🏠", 2, Counted.OWN_SENT_HOME),
    _Kind("snail", "🐌", 0),
    _Kind("open_book", "📖", 2, Counted.KNOWN_BY_A_FRIEND),
    _Kind("brakes", "🛼", 2, Counted.OVERSHOTS),
    _Kind("ones", "🐾", 2, Counted.ONES),
    _Kind("hot_hand", "🔥", 0),
    _Kind("marathon", "👟", 20, Counted.STEPS),
)
KINDS = tuple(kind.name for kind in _KINDS)


def awards(games: Iterable[PlayedGame], people: Sequence[int]) -> list[Award]:
    """Those who have no award yet go first, and among them those with the fewest stars."""
    games = each_once(games)
    earned, left = stars(games), list(_deserved(games, people))
    given: list[Award] = []
    holding: Counter[int] = Counter()

    def need(award: Award) -> tuple[int, int]:
        return min((holding[person], earned[person]) for person in award.people)

    while left and len(given) < MOST_AWARDS:
        award = min(left, key=lambda one: (one.kind != _OWED, need(one)))
        left.remove(award)
        given.append(award)
        holding.update(award.people)
    return given


def _deserved(games: Sequence[PlayedGame], people: Sequence[int]) -> Iterator[Award]:
    """Somebody who has gone home still counts as a rival, and takes an unshared award with them."""
    totals: defaultdict[str, Counter[int]] = defaultdict(Counter)
    for game in games:
        for tally in game.tallies:
            totals[tally.what][tally.person] += tally.count
    averages = {
        person: Fraction(totals[Counted.PIPS][person], dice)
        for person, dice in totals[Counted.DICE].items()
        if dice >= _DICE_FOR_AN_AVERAGE
    }
    scores: dict[str, Mapping[int, int | Fraction]] = {
        "oracle": _unpaid_guesses(games),
        "comeback": _comebacks(games),
        "snail": {person: _FAIR_THROW - mean for person, mean in averages.items() if mean < _FAIR_THROW},
        "hot_hand": {person: mean - _FAIR_THROW for person, mean in averages.items() if mean > _FAIR_THROW},
    }
    for kind in _KINDS:
        score = totals[kind.counted] if kind.counted else scores[kind.name]
        best = max(score.values(), default=0)
        winners = tuple(person for person in people if score.get(person) == best)
        if best >= kind.least and 0 < len(winners) <= (_MOST_ORACLES if kind.name == _OWED else MOST_SHARING):
            figure = best if isinstance(best, int) else float(averages[winners[0]])
            yield Award(kind.name, kind.icon, winners, figure)


def _unpaid_guesses(games: Sequence[PlayedGame]) -> Counter[int]:
    """The right guesses in games that paid no stars for them, since not everybody could guess."""
    right: Counter[int] = Counter()
    for tally in (tally for game in games if not game.level_field for tally in game.tallies):
        right[tally.person] += tally.count * (tally.what == Counted.GUESSED_RIGHT)
    return right


def _comebacks(games: Sequence[PlayedGame]) -> Counter[int]:
    """The furthest that each person was behind in a race that they went on to win."""
    best: Counter[int] = Counter()
    for game in games:
        winners = {one.person for one in game.people if one.place == 1}
        for tally in game.tallies:
            if tally.what == Counted.FURTHEST_BEHIND and tally.person in winners:
                best[tally.person] = max(best[tally.person], tally.count)
    return best
