"""Stars. They are worked out from the finished games and never stored, so nothing can pay twice."""

from collections import Counter
from collections.abc import Collection, Iterable

from game.storage.played import Finisher, PlayedGame
from game.table.gallery import Gallery
from game.table.table import AnyTable
from game.table.tallies import Counted

_FOR_A_PLACE = {1: 5, 2: 3, 3: 2}
_FOR_A_WINNING_TEAM = 4
_FOR_BEING_THERE = 1
_FOR_GUESSING = {1: 2, 2: 1}
_FOR_A_CONTEST = {1: 2, 2: 1, 3: 1}


def played(id: str, table: AnyTable, there: Collection[int]) -> PlayedGame:
    """What the evening keeps of a finished game. `there` is everybody in the party now, seated or not."""
    outcome = table.match.outcome
    if outcome is None:
        raise ValueError("The game is not over.")
    stayed = {one.person for one in table.present if not one.stand_in}
    # A race that ends with its winner still ranks the others, by how far they got.
    ranked = outcome.placings if outcome.winners else ()
    places = {
        one.person: placing.place or place
        for place, placing in enumerate(ranked, 1)
        for one in placing.people
        if one.person in stayed
    }
    people = (
        Finisher(person, in_winning_team=places.get(person) == 1)
        if table.is_for_teams
        else Finisher(person, places.get(person))
        for person in sorted(set(there))
    )
    bots = {one.person for entrant in table.entrants if entrant.bot for one in entrant.people}
    bots.update(one.person for one in table.people if one.bot and not one.stand_in)
    tallies = [one for one in table.tallies.now if one.person in there or one.person not in bots]
    tallies.sort(key=lambda one: (one.person, one.what))
    return PlayedGame(id, table.pack.id, tuple(people), tuple(tallies), Gallery(table).is_a_level_field)


def stars(games: Iterable[PlayedGame]) -> Counter[int]:
    """By person. A game that is listed twice pays once."""
    total: Counter[int] = Counter()
    for game in each_once(games):
        for one in game.people:
            total[one.person] += (
                _FOR_A_CONTEST.get(one.place or 0, 0) if game.is_a_contest else _earned_by(one)
            )
        total.update(for_guessing(game))
    return total


def for_guessing(game: PlayedGame) -> dict[int, int]:
    """Those who tie share the higher place, so two who lead leave no second."""
    there = {one.person for one in game.people if game.level_field}
    right = {one.person: one.count for one in game.tallies if one.what == Counted.GUESSED_RIGHT}
    places = {one: 1 + sum(other > right[one] for other in right.values()) for one in right if one in there}
    return {person: _FOR_GUESSING[place] for person, place in places.items() if place in _FOR_GUESSING}


def each_once(games: Iterable[PlayedGame]) -> list[PlayedGame]:
    """Of two records of one game, the later counts: its ending was undone, and played again."""
    return list({game.id: game for game in games}.values())


def _earned_by(one: Finisher) -> int:
    return _FOR_A_WINNING_TEAM if one.in_winning_team else _FOR_A_PLACE.get(one.place or 0, _FOR_BEING_THERE)
