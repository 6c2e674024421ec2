"""One group's game: who plays, at which buttons, and what they have scored."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from game.arcade.input.buttons import KEYBOARD, Device
from game.engine import chance
from game.rules.contests.contest import Contest
from game.rules.contests.programme import CONTESTS, SECONDS_ROUND_A_HEAT, fits, next_up
from game.table.heats import KEYS, Heat, Player, in_heats

MOST_VISITORS = 6
_CONTESTS, _MOST_HEATS = 3, 3
_SECONDS_ROUND_A_CONTEST = 16
"""For its practice go, its results and the totals."""


def programme(day: str) -> list[type[Contest]]:
    """The same for everybody all day, however many they are, or their totals could not be compared."""
    kinds = (CONTESTS[id] for id in next_up((), chance.derive(0, day)))
    return [kind for kind in kinds if not kind.against_each_other and fits(kind, 1, _MOST_HEATS)][:_CONTESTS]


def heats_for(players: Sequence[Player], in_hand: Device, pads: Sequence[Device]) -> list[Heat]:
    """Only the device that began the game is surely in reach. The keyboard may be the operator's."""
    at_the_keys = in_hand == KEYBOARD
    ids = [pad.id for pad in sorted(pads, key=lambda pad: pad != in_hand)]
    return in_heats(players, [] if at_the_keys and len(players) <= KEYS else ids, at_the_keys)


def minutes_by_size(day: str, in_hand: Device, pads: Sequence[Device]) -> dict[int, int]:
    """For each number of visitors that these buttons are enough for."""
    kinds, minutes = programme(day), {}
    for size in range(1, MOST_VISITORS + 1):
        heats = len(heats_for([Player(n, "", "") for n in range(size)], in_hand, pads))
        if all(fits(kind, size, heats) for kind in kinds):
            seconds = (
                heats * (one.seconds + SECONDS_ROUND_A_HEAT) + _SECONDS_ROUND_A_CONTEST for one in kinds
            )
            minutes[size] = round(sum(seconds) / 60)
    return minutes


@dataclass
class Outing:
    players: list[Player]
    in_hand: Device
    kinds: list[type[Contest]]
    seed: int
    scores: list[dict[int, int]] = field(default_factory=list)
    """For each contest so far, by the player's id."""

    @property
    def is_over(self) -> bool:
        return len(self.scores) == len(self.kinds)

    def total_of(self, player: Player) -> int:
        return sum(scores[player.id] for scores in self.scores)
