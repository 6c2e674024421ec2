"""An evening as JSON, and back. docs/saves.md describes the format."""

import hashlib
from typing import Annotated, Any

import msgspec

from game.engine.records import Record
from game.rules.people import Comforts
from game.storage.contributions import Contributions
from game.storage.notes import RoomRecord
from game.storage.played import PlayedGame
from game.storage.save_format import Damaged, Newer

FORMAT = 1


class StoredMember(Record):
    """`game.table.evening.roster.Member` says what each field means."""

    id: int
    name: str
    label: str
    named: bool
    piece: str
    bot: bool
    device: int | None
    own_phone: int | None
    pad: str
    comforts: Comforts
    couple: int
    asks_for: int
    opted_in: bool
    sits_out: int
    late: bool
    no_room: bool
    missed: int
    vote: str
    gone: bool


class Finished(Record):
    played: PlayedGame
    summary: dict[str, Any]
    """What `--exit-at-end` prints for it."""
    seated: tuple[int, ...] = ()
    """The ids of those who played it to its end."""


class EveningRecord(Record):
    members: tuple[StoredMember, ...] = ()
    host: int = 0
    """The id of the person whose phone works the console's menus."""
    finished: tuple[Finished, ...] = ()
    game: Annotated[str, msgspec.Meta(pattern=r"^[\w-]*$")] = ""
    """The folder, among the saves, of the game under way."""
    plan: tuple[str, ...] | None = None
    """The games that are left of the evening's list, if it has one."""
    seed: int | None = None
    room: RoomRecord | None = None
    sent: Contributions = Contributions()
    contests: tuple[PlayedGame, ...] = ()
    """They pay stars, but are not among the games."""


class _Envelope(msgspec.Struct):
    format: int
    sha256: str = ""
    party: msgspec.Raw = msgspec.Raw(b"null")


def encode(record: EveningRecord) -> bytes:
    body = msgspec.json.encode(record)
    return msgspec.json.encode(_Envelope(FORMAT, hashlib.sha256(body).hexdigest(), msgspec.Raw(body)))


def decode(content: bytes) -> EveningRecord:
    """Raises `Damaged` or `Newer`."""
    try:
        envelope = msgspec.json.decode(content, type=_Envelope)
        if envelope.format > FORMAT:
            raise Newer
        if hashlib.sha256(envelope.party).hexdigest() != envelope.sha256:
            raise Damaged
        return msgspec.json.decode(envelope.party, type=EveningRecord)
    except (ValueError, RecursionError):
        raise Damaged from None
