"""From what the lobby or the command line was told to the parties of a match."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from game.engine.protocol import Refused
from game.engine.text import text
from game.language.catalog import Catalog
from game.rules.people import Comfort, Guest, Party
from game.table.names import introduce, tidy

PIECES = (
    "fox", "frog", "octopus", "whale", "lemon", "owl", "strawberry", "ghost", "cactus", "bear", "moka", "bat",
)  # fmt: skip
TRIO = 3


@dataclass(frozen=True)
class Entry:
    """A couple as it signs up. An empty name gets the nickname that goes with the piece."""

    piece: str
    names: tuple[str, ...] = ("", "")
    bot: bool = False
    comforts: tuple[Comfort, ...] = ()
    """Limits brought from the game before, one for each name."""


def free_piece(taken: Iterable[str], after: str | None = None, step: int = 1) -> str:
    """The first piece that nobody has, or the next such one in either direction."""
    in_use = set(taken)
    start = PIECES.index(after) + step if after else 0
    ring = (PIECES[(start + n * step) % len(PIECES)] for n in range(len(PIECES)))
    return next(piece for piece in ring if piece not in in_use)


def sign_up(couples: Sequence[str | Sequence[str]], bots: int, allowed: range) -> list[Entry]:
    """Entries for couples given as `Anna+Bo` or as lists of names, and for the bots after them."""
    if bots < 0:
        raise Refused(text("refused.bots"))
    groups = [
        tuple(map(tidy, couple.split("+") if isinstance(couple, str) else couple)) for couple in couples
    ]
    for names in groups:
        if not all(names):
            raise Refused(text("refused.no_name", entry="+".join(names)))
        if len(names) < 2:
            raise Refused(text("refused.no_partner", name="".join(names)))
        if len(names) > TRIO:
            raise Refused(text("refused.crowd", entry="+".join(names)))
    if sum(len(names) == TRIO for names in groups) > 1:
        raise Refused(text("refused.trios"))
    total = len(groups) + bots
    if total not in allowed:
        raise Refused(text("refused.couples", min=allowed[0], max=allowed[-1], count=total))
    people = [Entry(piece, names) for piece, names in zip(PIECES, groups, strict=False)]
    return people + [Entry(piece, bot=True) for piece in PIECES[len(groups) : total]]


def seat(entries: Iterable[Entry], catalog: Catalog, taken_labels: Iterable[str] = ()) -> list[Party]:
    taken = list(taken_labels)
    parties = []
    for entry in entries:
        guests: list[Guest] = []
        for position, name in enumerate(entry.names):
            guest = introduce(name or nickname(entry, position, catalog), taken)
            guests.append(
                replace(guest, comfort=entry.comforts[position]) if entry.comforts[position:] else guest
            )
            taken.append(guest.label)
        parties.append(Party(tuple(guests), entry.piece, entry.bot))
    return parties


def nickname(entry: Entry, position: int, catalog: Catalog) -> str:
    names = catalog.say(f"{'bot_names' if entry.bot else 'nicknames'}.{entry.piece}").split(", ")
    return names[position] if position < len(names) else catalog.say("nicknames.third")
