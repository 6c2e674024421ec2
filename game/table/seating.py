"""From what the lobby or the command line was told to the parties of a match."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from game.engine.protocol import Refused
from game.engine.text import text
from game.language.catalog import Catalog
from game.packs.pack import Pack
from game.rules.people import Comforts, Guest, Party
from game.table.names import introduce, tidy

T = TypeVar("T")
PIECES = (
    "fox", "frog", "octopus", "whale", "lemon", "owl", "strawberry", "ghost", "cactus", "bear", "moka", "bat",
)  # fmt: skip
TRIO = 3
FIRST_PHONE = 1_000_000
"""A phone holds a seat as a pad does, by a device id. Unlike a pad's, it outlives a restart."""


def is_phone(device: int | None) -> bool:
    return device is not None and device >= FIRST_PHONE


@dataclass(frozen=True)
class Entry:
    """A couple, or one player, as they sign up. An empty name gets the nickname that goes with the piece."""

    piece: str
    names: tuple[str, ...] = ("", "")
    bot: bool = False
    device: int | None = None
    comforts: tuple[Comforts, ...] = ()
    """The limits of each name, as far as the last that has any."""
    phones: tuple[int | None, ...] = ()
    """One for each name, or none at all. A phone is one person's, and `device` is for the rest."""

    def phone_at(self, position: int) -> int | None:
        return self.phones[position] if position < len(self.phones) else None

    def comforts_at(self, position: int) -> Comforts:
        return self.comforts[position] if position < len(self.comforts) else ()

    def _changed(self, value_at: Callable[[int], T], position: int, value: T) -> tuple[T, ...]:
        return tuple(value if n == position else value_at(n) for n in range(len(self.names)))

    def with_phone(self, position: int, phone: int | None, name: str) -> "Entry":
        phones = self._changed(self.phone_at, position, phone)
        names = self._changed(self.names.__getitem__, position, name)
        return replace(self, names=names, phones=phones if any(phones) else (), bot=False)

    def with_comforts(self, position: int, comforts: Comforts) -> "Entry":
        return replace(self, comforts=self._changed(self.comforts_at, position, comforts))

    def toggled(self, device: int) -> "Entry":
        """Held by this device, even if phones had it, or else let go by it."""
        letting_go = self.device == device and not self.phones
        return replace(self, device=None if letting_go else device, phones=(), bot=False)


def free_piece(taken: Iterable[str], after: str | None = None, step: int = 1) -> str:
    """The first piece that nobody has, or the next such one in either direction."""
    in_use = set(taken)
    start = PIECES.index(after) + step if after else 0
    ring = (PIECES[(start + n * step) % len(PIECES)] for n in range(len(PIECES)))
    return next(piece for piece in ring if piece not in in_use)


def blank_entry(pack: Pack, piece: str, bot: bool) -> Entry:
    return Entry(piece, ("", "") if pack.couples else ("",), bot)


def sign_up(pack: Pack, entrants: Sequence[str | Sequence[str]], bots: int = 0) -> list[Entry]:
    """Entries for the people, and for the bots after them. A couple is `Anna+Bo`, or a list of names."""
    if bots < 0:
        raise Refused(text("refused.bots"))
    groups = [tuple(map(tidy, one.split("+") if isinstance(one, str) else one)) for one in entrants]
    for names in groups:
        _check(names, pack.couples)
    if sum(len(names) == TRIO for names in groups) > 1:
        raise Refused(text("refused.trios"))
    total, allowed = len(groups) + bots, pack.entrants
    if total not in allowed:
        key = (
            "refused.couples"
            if pack.couples
            else "refused.players"
            if len(allowed) > 1
            else "refused.exactly"
        )
        raise Refused(text(key, min=allowed[0], max=allowed[-1], count=total))
    people = [Entry(piece, names) for piece, names in zip(PIECES, groups, strict=False)]
    return people + [blank_entry(pack, piece, bot=True) for piece in PIECES[len(groups) : total]]


def _check(names: tuple[str, ...], couples: bool) -> None:
    entry = "+".join(names)
    if not couples and (len(names) != 1 or not entry):
        raise Refused(text("refused.one_name", entry=entry))
    if couples and not all(names):
        raise Refused(text("refused.no_name", entry=entry))
    if couples and len(names) < 2:
        raise Refused(text("refused.no_partner", name=entry))
    if len(names) > TRIO:
        raise Refused(text("refused.crowd", entry=entry))


def seat(entries: Iterable[Entry], catalog: Catalog, taken_labels: Iterable[str] = ()) -> list[Party]:
    taken = list(taken_labels)
    parties = []
    for entry in entries:
        guests: list[Guest] = []
        for position, name in enumerate(entry.names):
            guest = introduce(name or nickname(entry, position, catalog), taken)
            guests.append(Guest(guest.name, guest.label, entry.comforts_at(position)))
            taken.append(guest.label)
        parties.append(Party(tuple(guests), entry.piece, entry.bot))
    return parties


def nickname(entry: Entry, position: int, catalog: Catalog) -> str:
    if len(entry.names) == 1 and not entry.bot:
        return catalog.say(f"piece.{entry.piece}")
    names = catalog.say(f"{'bot_names' if entry.bot else 'nicknames'}.{entry.piece}").split(", ")
    return names[position] if position < len(names) else catalog.say("nicknames.third")
