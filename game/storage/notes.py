"""What a save holds besides its match."""

from typing import Annotated

from msgspec import Meta

from game.engine.records import Record
from game.engine.text import Text
from game.rules.people import Entrant
from game.storage.guessed import Guessed
from game.storage.played import Tally


class KnownPhone(Record):
    device: int
    digest: str
    """Of its token. The token itself is only ever on the phone."""
    name: str


class RoomRecord(Record):
    """All that lets one party's phones back in. It lies in that party's saves, and goes with them."""

    party: str = ""
    """Tells this party from any other."""
    host: str = ""
    """What `--host` said, if anything."""
    address: str = ""
    """Where its guests know to find it."""
    port: Annotated[int, Meta(ge=0, le=65535)] = 0
    code: str = ""
    locked: bool = False
    guests: tuple[KnownPhone, ...] = ()


class SavedPerson(Record):
    id: int
    name: str
    nickname: str
    device: int | None


class UndoEntry(Record):
    """What Undo needs to know of an action."""

    words: Text
    by_bot: bool
    told_a_secret: bool


class Notes(Record):
    entrants: tuple[Entrant, ...]
    """Those who began the game."""
    people: tuple[SavedPerson, ...]
    """Everybody who has had a seat in it."""
    log: tuple[Text, ...]
    undo: tuple[UndoEntry, ...]
    """One for each of the earlier states."""
    room: RoomRecord | None = None
    tallies: tuple[Tally, ...] = ()
    tallies_before: tuple[tuple[Tally, ...], ...] = ()
    """For each of the earlier states, the tallies that the next action changed, as they were until then."""
    guessed: Guessed = Guessed()
