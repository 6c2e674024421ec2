"""Who presses which button in a contest, and in which heat."""

from collections import Counter
from collections.abc import Collection, Sequence
from math import ceil
from typing import NamedTuple

from game.table.party import KEYBOARD_ID

KEYS = 4
"""So many people can play on one keyboard."""


class Player(NamedTuple):
    id: int
    label: str
    piece: str
    device: int | None = None
    bot: bool = False
    team: int | None = None


class Starter(NamedTuple):
    """A player with the button that they have for one heat."""

    player: Player
    device: int | None
    """None for a bot."""
    key: int = 0
    """On the keyboard: which of that heat's keys, from the left."""


Heat = tuple[Starter, ...]


def in_heats(
    players: Sequence[Player], pads: Collection[int], has_a_keyboard: bool, turn: int = 0
) -> list[Heat]:
    """Those with a button of their own play in the first. The others share out the spare pads and the keys.

    A team sends one to a shared button, chosen by `turn`, and none if some of it have their own.
    """
    holders = Counter(one.device for one in players if not one.bot)
    own = [
        one
        for one in players
        if one.bot or (one.device not in (None, KEYBOARD_ID) and holders[one.device] == 1)
    ]
    sharing = _champions([one for one in players if one not in own], {one.team for one in own}, turn)
    spare = [pad for pad in pads if all(one.device != pad for one in own)]
    buttons = len(spare) + KEYS * (has_a_keyboard or not spare)
    count = max(1, ceil(len(sharing) / buttons))
    heats = []
    for number in range(count):
        group = sharing[number * len(sharing) // count : (number + 1) * len(sharing) // count]
        starters = _at_shared_buttons(group, spare)
        if number == 0:
            starters += [Starter(one, None if one.bot else one.device) for one in own]
        heats.append(tuple(sorted(starters, key=lambda one: players.index(one.player))))
    return heats


def heats_for(sides: Sequence[Sequence[int | None]]) -> int:
    """How many these players or teams need, each given as its people's devices, if no pad is spare."""
    devices = [(team, device) for team, side in enumerate(sides) for device in side]
    players = [Player(n, "", "", device, team=team) for n, (team, device) in enumerate(devices)]
    return len(in_heats(players, (), has_a_keyboard=True))


def turns_for(sides: Sequence[Sequence[int | None]]) -> int:
    """How many answers the busiest device gives, when all these players or teams are asked at once."""
    used = Counter(KEYBOARD_ID if device is None else device for side in sides for device in set(side))
    return max(used.values(), default=1)


def _champions(sharing: list[Player], served: Collection[int | None], turn: int) -> list[Player]:
    def is_chosen(one: Player) -> bool:
        team = [other for other in sharing if other.team == one.team]
        return one.team is None or (one.team not in served and team[turn % len(team)] is one)

    return list(filter(is_chosen, sharing))


def _at_shared_buttons(group: list[Player], pads: Sequence[int]) -> list[Starter]:
    """A pad goes first to somebody whose it partly is."""
    holding: dict[Player, int] = {}
    for pad in pads:
        free = [one for one in group if one not in holding]
        if player := min(free, key=lambda one: (one.device != pad, one.device is not None), default=None):
            holding[player] = pad
    at_keys = [one for one in group if one not in holding]
    return [
        *(Starter(one, pad) for one, pad in holding.items()),
        *(Starter(one, KEYBOARD_ID, n) for n, one in enumerate(at_keys)),
    ]
