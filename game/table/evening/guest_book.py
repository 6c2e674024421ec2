"""Guests' own cards and pictures. Nothing is played or shown until the host has approved it."""

from collections.abc import Callable, Collection, Sequence
from typing import Any

from game.engine.protocol import Refused
from game.engine.records import replace
from game.engine.text import text
from game.packs.timers import seconds_in
from game.rules.guest_cards import CardKind, GuestCard
from game.storage.contributions import Contributions, SentCard, SentPhoto
from game.table.names import tidy
from game.table.party import Person, random_id

LONGEST_CARD, LONGEST_ANSWER = 140, 40
MOST_ANSWERS, CARDS_EACH, MOST_CARDS = 4, 10, 320
_MOST_SECONDS = 300


class GuestBook:
    def __init__(self, record: Contributions, on_change: Callable[[], None]) -> None:
        self.record, self._on_change = record, on_change

    def change(self, **fields: Any) -> None:
        self.record = replace(self.record, **fields)
        self._on_change()

    # What guests do.

    def cards_by(self, person: Person) -> list[SentCard]:
        return [one for one in self.record.cards if one.card.author == person.id]

    def has_room_for(self, person: Person) -> bool:
        return len(self.cards_by(person)) < CARDS_EACH and len(self.record.cards) < MOST_CARDS

    def write(self, author: Person, kind: CardKind, words: str, answers: Sequence[str]) -> None:
        """A quiz has its right answer first. The same card twice is one. It may raise `Refused`."""
        words, answers = tidy(words), tuple(map(tidy, answers))
        if any((one.card.kind, one.card.words) == (kind, words) for one in self.cards_by(author)):
            return
        counts = range(2, MOST_ANSWERS + 1) if kind == "quiz" else range(1)
        if not self.record.takes_cards:
            raise Refused(text("page.cards_off"))
        if not self.has_room_for(author):
            raise Refused(text("page.enough_cards"))
        if len(words) > LONGEST_CARD or any(len(one) > LONGEST_ANSWER for one in answers):
            raise Refused(text("page.too_long"))
        if not (words and all(answers)) or len(answers) not in counts:
            raise Refused(text("page.unfinished"))
        if len({one.casefold() for one in answers}) < len(answers):
            raise Refused(text("page.same_answers"))
        seconds = min(_MOST_SECONDS, seconds_in(words) or 0) if kind == "task" else 0
        card = GuestCard(random_id(), kind, author.id, author.label, words, answers, seconds)
        self.change(cards=(*self.record.cards, SentCard(card)))

    def send_photo(self, person: Person, jpeg: bytes) -> None:
        """Under a new id, so that an approval on its way cannot let through a picture that was not seen."""
        if self.record.takes_photos:
            others = (one for one in self.record.photos if one.approved or one.person != person.id)
            self.change(photos=(*others, SentPhoto(random_id(), person.id, jpeg)))

    # What the host does. Each is by id, and does nothing to what has gone.

    @property
    def waiting(self) -> list[SentCard | SentPhoto]:
        return [one for one in self.everything if not one.approved]

    @property
    def everything(self) -> list[SentCard | SentPhoto]:
        return [*self.record.photos, *self.record.cards]

    def approve(self, id: int) -> None:
        record = self.record
        owners = [one.person for one in record.photos if one.id == id and not one.approved]
        self.change(
            cards=tuple(replace(one, approved=True) if one.card.id == id else one for one in record.cards),
            photos=tuple(
                replace(one, approved=True) if one.id == id else one
                for one in record.photos
                if one.id == id or one.person not in owners
            ),
        )

    def take_down(self, id: int) -> None:
        self._drop(lambda one: id_of(one) == id)

    def keep_only_those_of(self, people: Collection[int]) -> None:
        """It saves nothing, since it is part of a change to who is at the party."""
        if any(sender_of(one) not in people for one in self.everything):
            self.record = self._without(lambda one: sender_of(one) not in people)

    def _drop(self, test: Callable[[SentCard | SentPhoto], bool]) -> None:
        self.record = self._without(test)
        self._on_change()

    def _without(self, test: Callable[[SentCard | SentPhoto], bool]) -> Contributions:
        record = self.record
        return replace(
            record,
            cards=tuple(one for one in record.cards if not test(one)),
            photos=tuple(one for one in record.photos if not test(one)),
        )

    # What games and screens get.

    @property
    def approved_cards(self) -> tuple[GuestCard, ...]:
        return tuple(one.card for one in self.record.cards if one.approved)

    @property
    def cards_to_deal(self) -> tuple[GuestCard, ...]:
        cards = self.record.cards if self.record.takes_cards else ()
        return tuple(one.card for one in cards if one.approved and not one.played)

    @property
    def photos_on_show(self) -> dict[int, bytes]:
        """By person."""
        photos = self.record.photos if self.record.takes_photos else ()
        return {one.person: one.jpeg for one in photos if one.approved}

    def note_played(self, ids: Collection[int]) -> None:
        self.change(
            cards=tuple(replace(one, played=one.played or one.card.id in ids) for one in self.record.cards)
        )


def id_of(sent: SentCard | SentPhoto) -> int:
    return sent.card.id if isinstance(sent, SentCard) else sent.id


def sender_of(sent: SentCard | SentPhoto) -> int:
    return sent.card.author if isinstance(sent, SentCard) else sent.person


def shown_answers(card: GuestCard) -> list[str]:
    """For the host, who may yet be asked it, and so must not learn which is right."""
    return sorted(card.answers, key=str.casefold)
