"""How long a game of Partners is likely to take these people."""

from collections.abc import Mapping, Sequence

from game.packs.partners.pack import PartnersPack
from game.table.seating import Entry

# As shares of the time of a turn for which everybody else must look away.
_WITHOUT_A_PEEK, _BY_A_BOT = 0.75, 0.2
# How many more cards are played, in simulated games.
_WITH_BOUNCES, _AMONG_RANDOM_BOTS = 1.07, 1.5


def likely_minutes(pack: PartnersPack, options: Mapping[str, str], entries: Sequence[Entry]) -> float:
    """The pack's own figure is for four people who peek at their hands."""
    people = sum(not entry.bot for entry in entries)
    peeks = options["hands"] == "hidden" and people > 1
    shares = [
        _BY_A_BOT if one.bot else 1 if peeks and not one.has_phones else _WITHOUT_A_PEEK for one in entries
    ]
    minutes = pack.minutes * sum(shares) / len(shares)
    minutes *= _WITH_BOUNCES if options["bounce"] == "on" else 1
    return minutes * (_AMONG_RANDOM_BOTS if options["bots"] == "random" and not people else 1)
