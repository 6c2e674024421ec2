"""How long a game of Partners is likely to take these people."""

import math
from collections.abc import Mapping, Sequence

from game.packs.partners.pack import PartnersPack
from game.table.seating import Entry

# As shares of the time of a turn for which everybody else must look away.
_WITHOUT_A_PEEK, _BY_A_BOT = 0.75, 0.2
# How the number of turns changes, in simulated games.
_WITH_OPTION = {("bounce", "on"): 1.07, ("exact-goal", "on"): 1.16, ("length", "short"): 0.43}
_AMONG_RANDOM_BOTS = 1.5


def share_of_turns(options: Mapping[str, str]) -> float:
    """Next to a game with no options."""
    return math.prod(_WITH_OPTION.get(choice, 1) for choice in options.items())


def likely_minutes(pack: PartnersPack, options: Mapping[str, str], entries: Sequence[Entry]) -> float:
    """The pack's own figure is for four people who peek at their hands."""
    people = sum(not entry.bot for entry in entries)
    peeks = options["hands"] == "hidden" and people > 1
    shares = [
        _BY_A_BOT if one.bot else 1 if peeks and not one.has_phones else _WITHOUT_A_PEEK for one in entries
    ]
    minutes = pack.minutes * sum(shares) / len(shares) * share_of_turns(options)
    return minutes * (_AMONG_RANDOM_BOTS if options["bots"] == "random" and not people else 1)
