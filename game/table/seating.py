"""From what the lobby or the command line was told to the entrants of a match."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Self

from game.engine.protocol import Refused
from game.engine.text import text
from game.language.catalog import Catalog
from game.packs.pack import Pack
from game.rules.people import MOST_PEOPLE, Entrant, UnseatedPerson
from game.table.names import introduce, tidy
from game.table.party import Party, Person
from game.table.pieces import PIECES as PIECES
from game.table.pieces import character_of

TRIO = 3


@dataclass(frozen=True)
class Entry:
    """A couple, a team or one player, as they sign up."""

    piece: str
    people: tuple[Person, ...]
    bot: bool = False

    @classmethod
    def of(cls, piece: str, names: Iterable[str], bot: bool = False) -> Self:
        """An empty name gets the nickname that goes with the piece."""
        return cls(piece, tuple(map(Person, names)), bot)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(person.name for person in self.people)

    @property
    def device(self) -> int | None:
        """The pad, or the keyboard, of those who have no phone."""
        return next((one.device for one in self.people if one.device is not None and not one.phone), None)

    @property
    def has_phones(self) -> bool:
        return any(person.phone for person in self.people)

    def nickname_at(self, position: int) -> str:
        """As `Person.nickname` has it. Somebody who plays alone goes by the piece itself."""
        if self.bot or self.people[position].name:
            return ""
        return f"{self.piece}-{position}" if self.people[1:] else self.piece

    def with_person(self, position: int, person: Person) -> Self:
        return replace(self, people=(*self.people[:position], person, *self.people[position + 1 :]))

    def with_name(self, position: int, name: str) -> Self:
        """Another name may be another person, so the one who was there is left as they are.

        The newcomer takes over the device, and the limits too, in case it was only a slip that was put right.
        """
        old = self.people[position]
        return (
            self if name == old.name else self.with_person(position, Person(name, old.device, old.comforts))
        )

    def without_phone(self, position: int) -> Self:
        """The entry with a blank in place of the person there, who has left with their phone."""
        return self.with_person(position, Person(device=self.device))

    def toggle(self, device: int) -> None:
        """Gives them all this device, even if they had phones, or else takes it from them."""
        letting_go = self.device == device and not self.has_phones
        for person in self.people:
            person.device = None if letting_go else device


def in_party(entry: Entry, party: Party, seated: Iterable[Person]) -> Entry:
    """The entry with its people as the party knows them. `seated` are the others in the game."""
    others, people = list(seated), list(entry.people)
    for position, person in enumerate(entry.people):
        person.nickname = person.nickname or entry.nickname_at(position)
        people[position] = party.add(person) if entry.bot else party.find_or_add(person, [*others, *people])
    return replace(entry, people=tuple(people))


def all_in_party(entries: Iterable[Entry], party: Party) -> list[Entry]:
    done = list(entries)
    for index, entry in enumerate(done):
        done[index] = in_party(entry, party, (person for other in done for person in other.people))
    return done


def free_piece(
    taken: Iterable[str], after: str | None = None, step: int = 1, among: Sequence[str] = PIECES
) -> str:
    """The first piece that nobody has, or the next such one in either direction."""
    in_use = set(taken)
    start = among.index(after) + step if after else 0
    ring = (among[(start + n * step) % len(among)] for n in range(len(among)))
    return next(piece for piece in ring if piece not in in_use)


def blank_entry(pack: Pack, piece: str, bot: bool) -> Entry:
    return Entry.of(piece, ("", "") if pack.couples else ("",), bot)


def sign_up(pack: Pack, entrants: Sequence[str | Sequence[str]], bots: int = 0) -> list[Entry]:
    """Entries for the people, and for the bots after them. A couple or a team is `Anna+Bo`, or a list."""
    if bots < 0:
        raise Refused(text("refused.bots"))
    groups = [tuple(map(tidy, one.split("+") if isinstance(one, str) else one)) for one in entrants]
    for names in groups:
        if not (pack.takes_teams and names[1:]):
            _check(names, pack.couples)
        elif not all(names):
            raise Refused(text("teams.no_name", entry="+".join(names)))
    if pack.takes_teams and sum(map(len, groups)) > MOST_PEOPLE:
        raise Refused(text("teams.too_many", count=MOST_PEOPLE))
    if pack.couples and sum(len(names) == TRIO for names in groups) > 1:
        raise Refused(text("refused.trios"))
    total, allowed = len(groups) + bots, pack.entrants
    is_practice = pack.takes_teams and total == 1 and sum(map(len, groups)) == 1
    if total not in allowed and not is_practice:
        key = (
            "refused.couples"
            if pack.couples
            else "refused.players"
            if len(allowed) > 1
            else "refused.exactly"
        )
        raise Refused(text(key, min=allowed[0], max=allowed[-1], count=total))
    people = [Entry.of(piece, names) for piece, names in zip(PIECES, groups, strict=False)]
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


def seat(entries: Iterable[Entry], catalog: Catalog, taken_labels: Iterable[str] = ()) -> list[Entrant]:
    """Turns entries into the rules' entrants, with everybody named and told apart."""
    taken = list(taken_labels)
    entrants = []
    for entry in entries:
        people = []
        for position, person in enumerate(entry.people):
            name, label = introduce(person.name or nickname(entry, position, catalog), taken)
            if person.label and person.label not in taken:
                name, label = person.name, person.label
            people.append(UnseatedPerson(person.id, name, label, person.comforts, person.piece))
            taken.append(label)
        entrants.append(Entrant(tuple(people), entry.piece, entry.bot))
    return entrants


def nickname(entry: Entry, position: int, catalog: Catalog) -> str:
    if len(entry.names) == 1 and not entry.bot:
        return catalog.say(f"piece.{entry.piece}")
    kind = "bot_names" if entry.bot else "nicknames"
    names = catalog.say(f"{kind}.{character_of(entry.piece)}").split(", ")
    return names[position] if position < len(names) else catalog.say("nicknames.third")
