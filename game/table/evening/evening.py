"""One party through an evening: who is here, the games that they have finished, and the one under way."""

from collections import Counter
from collections.abc import Collection, Sequence, Set
from typing import Any

import msgspec

from game.engine import chance
from game.engine.records import fields_of, replace
from game.storage.evening_file import EveningFile
from game.storage.evening_record import EveningRecord, Finished, StoredMember
from game.storage.played import PlayedGame
from game.storage.regulars import Regular, Regulars
from game.table.evening.guest_book import GuestBook
from game.table.evening.roster import Member, Roster
from game.table.evening.stars import played, stars
from game.table.faces import Face
from game.table.party import after_a_restart
from game.table.table import AnyTable


class Evening:
    def __init__(self, file: EveningFile, record: EveningRecord, regulars: Regulars) -> None:
        self.file, self.regulars = file, regulars
        self.record = record
        """All that is saved. It is replaced at every change, so whoever holds an old one can tell."""
        members = [Member(**fields_of(one)) for one in record.members]
        for member in members:
            member.device = after_a_restart(member.device)
        self.roster = Roster(members, self.change)
        self.guest_book = GuestBook(record.sent, self.change)

    def change(self, **fields: Any) -> None:
        """Saves these fields of the record, and the people and what they have sent as they are now."""
        members = msgspec.convert(self.roster.members, tuple[StoredMember, ...], from_attributes=True)
        self.guest_book.keep_only_those_of({one.id for one in members})
        record = replace(self.record, members=members, sent=self.guest_book.record, **fields)
        if record == self.record:
            return
        self.record = record
        if members:
            self.file.keep(record)
        else:
            self.file.discard()
        named = (one for one in members if one.named and not one.bot)
        people = [Regular(one.id, one.name, one.piece, one.couple, "", "") for one in named]
        self.regulars.note(self.file.folder.name, people)

    # People.

    @property
    def runs_by_itself(self) -> bool:
        return bool(self.roster.members) and all(one.bot for one in self.roster.members)

    @property
    def earlier_guests(self) -> list[Member]:
        """Those who have left, and then the people of other parties. Any of them can be admitted."""
        members = self.roster.members
        others = (one for one in self.regulars.people if self.roster.member(one.id) is None)
        return [
            *(one for one in members if one.gone),
            *(
                Member(one.name, id=one.id, label=one.name, piece=one.piece, couple=one.couple)
                for one in others
            ),
        ]

    def phones_to_forget_with(self, member: Member, connected: Collection[int] = ()) -> list[int]:
        """Their own, and absent ones that are nobody's, since one that they have replaced has their name."""
        room, roster = self.record.room, self.roster
        known = [one.device for one in room.guests] if room and member in roster.members else []
        strays = [phone for phone in known if not (roster.owner_of(phone) or phone in connected)]
        return [*strays, *filter(None, [member.own_phone])]

    def forget(self, member: Member) -> None:
        if member in self.roster.members:
            room, phones = self.record.room, self.phones_to_forget_with(member)
            room = room and replace(
                room, guests=tuple(one for one in room.guests if one.device not in phones)
            )
            # The results name people as they were called then, so there is no telling which are theirs.
            nameless = (replace(one, summary=one.summary | {"result": None}) for one in self.record.finished)
            self.change(finished=tuple(nameless), room=room)
            self.roster.forget(member)
        self.regulars.forget(lambda one: one.id == member.id)

    def sits_out(self, member: Member) -> bool:
        return member.sits_out >= self.number

    @property
    def ready_to_play(self) -> list[Member]:
        """Those who are here, and do not sit out."""
        number = self.number
        return [one for one in self.roster.present if one.sits_out < number]

    def sit_out(self, member: Member, sits_out: bool, seated: bool) -> None:
        """Somebody who has no seat in the game under way means the next one."""
        member.late |= self.sits_out(member) and not sits_out
        member.sits_out = self.number + (bool(self.record.game) and not seated) if sits_out else -1
        self.change()

    def vote(self, member: Member, game: str) -> None:
        member.vote = game
        self.change()

    @property
    def photos(self) -> dict[str, bytes]:
        """By piece. Somebody who has gone lends theirs to nobody, not even to the bot that stands in."""
        photos = self.guest_book.photos_on_show
        return {one.piece: photos[one.id] for one in self.roster.present if one.id in photos}

    def take_down(self, table: AnyTable, words: Set[str]) -> None:
        """What was typed in answer to a guest's card goes first. The card itself goes once it is alone."""
        cards = [one for one in self.guest_book.approved_cards if one.words in words]
        if answers := words - {part for one in cards for part in (one.words, *one.answers)}:
            table.take_down(answers)
            return
        for card in cards:
            self.guest_book.take_down(card.id)

    # Games.

    @property
    def games(self) -> list[PlayedGame]:
        return [one.played for one in self.record.finished]

    @property
    def results(self) -> list[PlayedGame]:
        """All that pays stars: the quick contests, and then the games."""
        return [*self.record.contests, *self.games]

    @property
    def number(self) -> int:
        """Of the game under way, or else of the next, counted from 0."""
        return sum(one.played.id != self.record.game for one in self.record.finished)

    @property
    def next_seed(self) -> int | None:
        return (
            None if self.record.seed is None else chance.derive(self.record.seed, "game", self.number) >> 16
        )

    @property
    def stars(self) -> Counter[int]:
        return stars(self.results)

    @property
    def faces(self) -> list[Face]:
        """Everybody who is here, or has been here for a game."""
        earned = self.stars
        return [
            Face(one.id, one.piece, one.label)
            for one in self.roster.members
            if earned[one.id] or not one.gone
        ]

    def begin_game(self, id: str, no_room: Collection[Member]) -> None:
        for member in self.roster.members:
            member.late, member.no_room, member.vote = False, member in no_room, ""
        self.change(game=id)

    def follow(self, table: AnyTable) -> None:
        """A game counts for as long as it is over. So an undo takes its stars back, and none is doubled."""
        id, finished = self.record.game, self.record.finished
        is_over, is_counted = not table.match.state.prompts, len(finished) > self.number
        if is_over and not is_counted:
            there = [one.id for one in self.roster.present]
            seated = tuple(one.person for one in table.present)
            finished = (*finished, Finished(played(id, table, there), table.summary(), seated))
        elif is_counted and not is_over:
            finished = finished[:-1]
        self.change(finished=finished)

    def end_game(self, plan: Sequence[str] | None) -> None:
        """`plan` is what is left to play."""
        for game in self.record.finished[self.number :]:
            for one in self.roster.members:
                one.missed = 0 if one.id in game.seated else one.missed + (one.no_room or one.late)
        self.roster.pieces_in_play = ()
        self.change(game="", plan=plan if plan is None else tuple(plan))

    def summary(self) -> dict[str, Any]:
        """What `--exit-at-end` prints."""
        earned = self.stars
        return {
            "games": [one.summary for one in self.record.finished],
            "stars": {one.name: earned[one.id] for one in self.roster.members},
        }
