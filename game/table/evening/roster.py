"""Who is at an evening: their names, characters, partners and devices."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass

from game.engine.protocol import Refused
from game.engine.text import text
from game.language.catalog import Catalog
from game.rules.people import MOST_PEOPLE
from game.table.names import introduce
from game.table.party import Party, Person, is_phone, random_id
from game.table.pieces import PIECES
from game.table.seating import Entry, nickname

MOST_PRESENT = MOST_PEOPLE
_MOST_GONE = 32


@dataclass(eq=False)
class Member(Person):
    named: bool = True
    """Otherwise they go by the name of their character."""
    bot: bool = False
    own_phone: int | None = None
    """It stays theirs while a pad stands in for it."""
    pad: str = ""
    """The lasting name of their pad."""
    couple: int = 0
    """The same for people who came together, and otherwise 0."""
    asks_for: int = 0
    """The id of somebody who has yet to confirm that the two came together."""
    opted_in: bool = False
    """To games for couples."""
    sits_out: int = -1
    """The number of the latest game that they have chosen to miss."""
    late: bool = False
    """They have wanted a seat only since the game began."""
    no_room: bool = False
    """They wanted a seat as the game began, and there was none."""
    missed: int = 0
    """How many games have had no room for them since they last played."""
    vote: str = ""
    gone: bool = False
    """They have left. Their stars and limits wait for them until the party ends."""


class Roster(Party):
    """People are known by their id alone, so that two Annas are never confused."""

    def __init__(self, members: Iterable[Member], on_change: Callable[[], None]) -> None:
        super().__init__(random_id)
        self.members, self._on_change = list(members), on_change
        self.pieces_in_play: Collection[str] = ()
        """Some of them may be bots' that only fill a seat."""
        for member in self.members:
            self.add(member)
        self._pads = {one.device: one.pad for one in self.members if one.pad}
        """The name of every pad that there has been, by its id."""

    def save(self) -> None:
        for member in self.members:
            member.pad = self._pads.get(member.device, "")
        self._on_change()

    def find_or_add(self, arrival: Person, seated: Collection[Person] = ()) -> Person:
        return self.with_id(arrival.id) or self.add(arrival)

    def take_back(self, saved: Person, seated: Collection[Person]) -> Person:
        return self.find_or_add(saved)

    @property
    def present(self) -> list[Member]:
        return [one for one in self.members if not one.gone]

    @property
    def audience(self) -> list[Member]:
        return [one for one in self.members if not (one.gone or one.bot)]

    @property
    def has_room(self) -> bool:
        return len(self.present) < MOST_PRESENT

    def member(self, id: int) -> Member | None:
        found = self.with_id(id)
        return found if isinstance(found, Member) else None

    # Coming and going.

    def admit(self, arrival: Member, language: str) -> Member:
        """Somebody new, or back again, who gets a character if theirs is taken. It may raise `Refused`."""
        if not self.has_room:
            raise Refused(text("party.full", count=MOST_PRESENT))
        if arrival.piece not in self.free_pieces(arrival):
            arrival.piece = self.next_piece()
        arrival.gone, arrival.late = False, True
        if arrival not in self.members:
            self.members.append(arrival)
            self.add(arrival)
        self.rename(arrival, arrival.name if arrival.named else "", language)
        return arrival

    def admit_all(self, arrivals: Iterable[Member], language: str) -> None:
        """As many as there is room for. It is one change, so a kill cannot leave half of them."""
        save, self._on_change = self._on_change, lambda: None
        for arrival in arrivals:
            if self.has_room:
                self.admit(arrival, language)
        self._on_change = save
        self.save()

    def leave(self, member: Member) -> None:
        member.gone, member.vote, member.device = True, "", member.own_phone
        for long_gone in [one for one in self.members if one.gone][:-_MOST_GONE]:
            self.forget(long_gone)
        self.save()

    def forget(self, member: Member) -> None:
        self.pair(member, None)
        self.members.remove(member)
        del self._people[member.id]
        self.save()

    # Names and characters.

    def rename(self, member: Member, name: str, language: str) -> None:
        """With no name, they go by their character's. The second Anna is Anna 2."""
        usual = nickname(Entry.of(member.piece, [""], member.bot), 0, Catalog(language))
        taken = (one.label for one in self.members if one is not member)
        member.named = bool(name)
        member.name, member.label = introduce(name or usual, taken)
        self.save()

    def free_pieces(self, member: Member | None = None) -> list[str]:
        """Those that this person may have, which includes their own."""
        taken = {one.piece for one in self.present if one is not member}
        taken |= set(self.pieces_in_play) - {member.piece if member in self.members else None}
        return [piece for piece in PIECES if piece not in taken]

    def next_piece(self) -> str:
        """If possible not even that of somebody who has left, and may be back."""
        spoken_for = {one.piece for one in self.members}
        return min(self.free_pieces() or PIECES, key=lambda piece: piece in spoken_for)

    def dress(self, member: Member, piece: str, language: str) -> None:
        if piece not in self.free_pieces(member):
            raise Refused(text("refused.command"))
        member.piece = piece
        if not member.named:
            self.rename(member, "", language)
        self.save()

    # Couples.

    def partners(self, member: Member) -> list[Member]:
        return [one for one in self.present if one.couple == member.couple != 0 and one is not member]

    def may_pair_with(self, member: Member) -> list[Member]:
        """Nobody can break up somebody else's couple."""
        present = self.present
        sizes = Counter(one.couple for one in present if one.couple)
        others = (one for one in present if one is not member and not one.bot)
        return [one for one in others if one.couple == member.couple or sizes[one.couple] < 2]

    def pair(self, member: Member, partner: Member | None) -> None:
        """A yes to games for couples was given for one partner, so it does not carry over to another."""
        if partner in self.partners(member):
            return
        couple, before = random_id() if partner else 0, {member.couple, partner and partner.couple}
        for one in self.members:
            if one.asks_for in (member.id, partner and partner.id):  # They have their answer.
                one.asks_for = 0
            if one in (member, partner) or one.couple in before - {0}:
                one.couple, one.asks_for, one.opted_in = couple if one in (member, partner) else 0, 0, False
        self.save()

    def ask_to_pair(self, member: Member, partner: Member) -> None:
        """Somebody who has a phone must say the same."""
        if partner.asks_for == member.id or not partner.own_phone:
            self.pair(member, partner)
        elif partner not in self.partners(member):
            member.asks_for = partner.id
            self.save()

    def opt_in(self, member: Member, opted_in: bool) -> None:
        member.late |= opted_in and not member.opted_in
        member.opted_in = opted_in
        self.save()

    # Devices.

    def owner_of(self, phone: int) -> Member | None:
        return next((one for one in self.members if one.own_phone == phone), None)

    def give(self, member: Member, device: int | None) -> None:
        """With None, any device can answer for them."""
        member.device = device
        if is_phone(device):
            member.own_phone = device
        self.save()

    def forget_phones(self, phones: Collection[int]) -> None:
        for member in self.members:
            if member.own_phone in phones:
                member.own_phone, member.device = None, None if member.phone else member.device
        self.save()

    def notice_pads(self, plugged_in: Mapping[int, str], may_guess: bool) -> None:
        """A pad that has slept, or met a restart, comes back under a new id. Its owners get it back.

        Between two of one model that have both been away, only their order decides, and that is a guess.
        """
        arrivals = {id: name for id, name in plugged_in.items() if id not in self._pads}
        for id, name in arrivals.items():
            away = {one.device: one.pad for one in self.members if one.pad and one.device not in plugged_in}
            alike = [old for old, pad in away.items() if pad.partition("/")[0] == name.partition("/")[0]]
            was = [old for old in alike if len(alike) == 1 or (may_guess and away[old] == name)]
            for member in self.members:
                member.device = id if member.device in was[:1] else member.device
        if arrivals:
            self._pads.update(arrivals.items())
            self.save()
