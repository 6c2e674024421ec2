"""Phones at a party. There a phone belongs to a person, who takes it from seat to seat."""

from collections.abc import Collection, Set

from game.engine.protocol import Refused
from game.engine.text import Text, text
from game.phones.messages import Change, Refusal
from game.phones.room import ConnectedPhone
from game.phones.seats import NEW, Place, TableSeats
from game.rules.people import Comfort, Comforts
from game.table.evening.roster import Member
from game.table.names import tidy
from game.table.remote import PartyOnScreen
from game.table.table import AnyTable


class PartySeats:
    """Its places are people: a phone that the party does not know says who it is."""

    def __init__(self, party: PartyOnScreen, table: AnyTable | None, here: Set[int]) -> None:
        self.party, self.table, self._here = party, table, here
        self._evening, self._roster = party.evening, party.evening.roster

    def held(self) -> set[int]:
        return {one.own_phone for one in self._roster.members if one.own_phone}

    def note_hands_seen(self) -> None:
        if self.table:
            TableSeats(self.table, self._here).note_hands_seen()

    def is_seated(self, member: Member) -> bool:
        return self.table is not None and self.table.seat_of(member) is not None

    # Saying who one is.

    def places_for(self, name: str) -> list[Place]:
        """Those who have no phone, and namesakes who may have lost theirs. Asleep is not gone."""

        def is_namesake(one: Member) -> bool:
            return one.name.casefold().rstrip("0123456789 ") == name.casefold().rstrip("0123456789 ")

        def may_be(one: Member) -> bool:
            is_unclaimed = one.device is None and not (one.gone or one.own_phone)
            return not one.bot and (is_unclaimed or (is_namesake(one) and one.own_phone not in self._here))

        new = Place(NEW, self._roster.next_piece(), text("party.i_am_new"), (), None, True)
        people = sorted(filter(may_be, self._roster.members), key=lambda one: one.label.casefold())
        return [
            *(self._place(one) for one in people if is_namesake(one)),
            *[new] * self._roster.has_room,
            *(self._place(one) for one in people if not is_namesake(one)),
        ]

    def _place(self, member: Member) -> Place:
        table = self.table
        has_a_hand = table and any(
            one.person == member.id and one.seat in table.hands_seen for one in table.people
        )
        is_spoken_for = bool(member.own_phone or member.device is not None or has_a_hand)
        return Place(str(member.id), member.piece, member.label, (), None, True, is_spoken_for)

    def offered(self, place: str, device: int, name: str) -> Place:
        found = next((one for one in self.places_for(name) if one.id == place), None)
        if found is None or self._roster.owner_of(device):
            raise Refusal("taken")
        return found

    def take(self, place: str, device: int, name: str, language: str) -> Text | None:
        self.offered(place, device, name)
        member = None if place == NEW else self._roster.member(int(place))
        if member is None:
            member = self._admit(Member(name, device, named=bool(name), own_phone=device), language)
        elif member.gone:
            self._admit(member, language)
        if name and not member.named:
            self._roster.rename(member, name, language)
        self._roster.give(member, device)
        return text("party.is_here", name=member.label)

    def _admit(self, member: Member, language: str) -> Member:
        try:
            return self._roster.admit(member, language)
        except Refused:
            raise Refusal("full") from None

    def release(self, devices: Collection[int]) -> None:
        self._roster.forget_phones(devices)

    # One's own place at the party.

    def comforts_of(self, device: int) -> Comforts | None:
        """None where no limits can be set: they are offered to couples, and during games for couples."""
        member, game = self._roster.owner_of(device), self.table or self.party.lineup
        return member.comforts if member and (member.couple or (game and game.pack.couples)) else None

    def set_comfort(self, device: int, comfort: Comfort) -> None:
        table, member = self.table, self._roster.owner_of(device)
        assert member
        seat = table.seat_of(member) if table and table.heeds_limits and table.view().prompts else None
        if table and seat is not None:
            table.set_comfort(seat, comfort)
        else:
            self._roster.set_comfort(member, comfort)

    def change(self, phone: ConnectedPhone, wish: Change) -> None:
        roster, evening = self._roster, self._evening
        member = roster.owner_of(phone.device)
        if member is None or (member.gone and wish.gone is None):
            raise Refusal("not_yours")
        is_seated = self.is_seated(member)
        if is_seated and (wish.piece, wish.partner) != (None, None):
            raise Refusal("stale")
        if wish.piece is not None:
            if wish.piece not in roster.free_pieces(member):
                raise Refusal("piece_taken")
            roster.dress(member, wish.piece, phone.language)
        if wish.name is not None and tidy(wish.name) != member.name:
            roster.rename(member, tidy(wish.name), phone.language)
        if wish.partner is not None:
            self._pair(member, wish.partner)
        if wish.opted_in is not None:
            roster.opt_in(member, wish.opted_in and bool(member.couple))
        if wish.sits_out not in (None, evening.sits_out(member)):
            evening.sit_out(member, bool(wish.sits_out), is_seated)
        if wish.vote in ("", *(pack.id for pack in self.party.games)):
            evening.vote(member, wish.vote or "")
        if wish.gone and not member.gone:
            roster.leave(member)
        elif wish.gone is False and member.gone:
            self._admit(member, phone.language)

    def _pair(self, member: Member, id: int) -> None:
        partner = self._roster.member(id)
        if not id:
            self._roster.pair(member, None)
        elif partner in self._roster.may_pair_with(member):
            self._roster.ask_to_pair(member, partner)
        else:
            raise Refusal("stale")
