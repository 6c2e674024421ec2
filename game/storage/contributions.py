"""What guests have sent to a party. It lies in the party's file, and so goes when the party does."""

from game.engine.records import Record
from game.rules.guest_cards import GuestCard


class SentCard(Record):
    card: GuestCard
    approved: bool = False
    played: bool = False
    """It has come up in a game that is over, and is not dealt again."""


class SentPhoto(Record):
    id: int
    person: int
    jpeg: bytes
    approved: bool = False


class Contributions(Record):
    takes_cards: bool = False
    takes_photos: bool = False
    cards: tuple[SentCard, ...] = ()
    photos: tuple[SentPhoto, ...] = ()
    """A person has at most one that is approved, and one that is waiting."""
    kept: tuple[int, ...] = ()
    """The ids of the cards that the host has kept as a pack."""
    kept_in: tuple[str, ...] = ()
    """The folders of those packs, among the user's own."""
