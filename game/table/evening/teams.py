"""Splitting a party into teams, for a race that has fewer pieces than there are people."""

from collections.abc import Sequence

from game.engine.text import Text
from game.packs.pack import Pack
from game.rules.people import team_name
from game.table.evening.roster import Member
from game.table.pieces import hat_of

Team = tuple[Member, ...]
"""The first lends it their character."""


def how_many(pack: Pack, people: int) -> int:
    """0 if everybody is to have a piece of their own."""
    fewest, most = pack.entrants[0], pack.entrants[-1]
    if not pack.takes_teams:
        return 0
    if pack.prefers_teams and people >= 2 * fewest:
        return min(most, people // 2)
    return most if people > most else 0


def split(people: Sequence[Member], count: int) -> list[Team]:
    """Sizes differ by one at most. People who came together are parted only where that demands it."""
    together: dict[int, list[Member]] = {}
    for one in people:
        together.setdefault(one.couple or one.id, []).append(one)
    teams: list[list[Member]] = [[] for _ in range(count)]
    room = [len(people[index::count]) for index in range(count)]
    groups = list(together.values())
    while groups:
        group = max(groups, key=len)
        groups.remove(group)
        index = min(range(count), key=lambda at: (*_waste(len(group), room[at]), len(teams[at])))
        fitting, rest = group[: room[index]], group[room[index] :]
        teams[index] += fitting
        room[index] -= len(fitting)
        groups += [rest] * bool(rest)
    # A bare character makes the shorter name, and the plainer piece.
    return [tuple(sorted(team, key=lambda one: bool(hat_of(one.piece)))) for team in teams]


def _waste(size: int, room: int) -> tuple[int, bool]:
    """How many of a group would not fit, and whether a trio would take the room of two couples."""
    return max(0, size - room), size > 2 and room % 2 == 0


def name_of(team: Team) -> str | Text:
    return team_name(team[0].piece) if team[1:] else team[0].label
