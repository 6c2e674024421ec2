"""What the screens and the phones know of each other. Neither imports the other."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, NamedTuple, Protocol

from game.engine.chance import mark_of
from game.engine.prompts import Prompt
from game.engine.protocol import Answer
from game.engine.text import Text
from game.packs.pack import Pack
from game.storage.notes import RoomRecord
from game.table.evening.evening import Evening
from game.table.evening.lineup import Lineup
from game.table.guesses import GuessesShown
from game.table.party import Person
from game.table.sign_up_sheet import SignUpSheet
from game.table.table import AnyTable

PartyStage = Literal["gathering", "shelf", "set_up", "game", "contest", "stars", "finale"]
MenuKey = Literal["up", "down", "left", "right", "confirm", "back", "pause"]


class AlongOnScreen(NamedTuple):
    """How far the TV has got with those who play along."""

    sideshow_is_up: bool = False
    revealed: GuessesShown | None = None
    scores: tuple[tuple[int, int], ...] = ()
    typed_words: frozenset[str] = frozenset()
    """What the room is being shown of guests' own words, which the host may take down."""

    @property
    def words_up(self) -> int | None:
        """Names those words to the host's phone."""
        return mark_of(*sorted(self.typed_words)) if self.typed_words else None


class GameOnScreen(NamedTuple):
    """A game as the TV has it now, so that no phone runs ahead of the show."""

    table: AnyTable
    standing: Any
    """The family's own kind."""
    news: Text | None = None
    prompts: tuple[Prompt, ...] = ()
    """Those that people can answer, with the options that the screen offers."""
    reading: int | None = None
    """Names the message that the show waits on, once it may be dismissed."""
    paused: bool = False
    readers: tuple[int, ...] = ()
    """The seats that the message concerns. Only they, or the console, dismiss it."""
    seconds: int = 0
    """The time allowed for the prompts, if a clock is running."""
    along: AlongOnScreen = AlongOnScreen()


class ContestOnScreen(NamedTuple):
    title: Text
    rule: Text
    call: Text
    """What its players are to do at this moment."""
    devices: frozenset[int]
    """Those that are its buttons."""


class PartyOnScreen(NamedTuple):
    """Where an evening has got to."""

    evening: Evening
    stage: PartyStage
    games: Sequence[Pack] = ()
    """Those on the shelf."""
    lineup: Lineup | None = None
    """At set-up."""
    picture: Path | None = None
    """The finale's, once it has been taken."""


@dataclass(eq=False)
class SeatRequest:
    """A phone asks for a seat that only the TV can give it."""

    name: str
    place: str
    piece: str
    owner: str | Text
    """The character and the label of whoever has had it."""
    allowed: bool | None = None
    """None until it is settled, by the TV or by being withdrawn."""


class RemoteControl(Protocol):
    """What the phones' side may see of the console, and do with it."""

    def now(self) -> SignUpSheet | GameOnScreen | None: ...

    def party(self) -> PartyOnScreen | None: ...

    def own_pieces(self) -> Mapping[str, Path]:
        """The pieces that the TV shows as one of a pack's pictures."""

    def contest(self) -> ContestOnScreen | None: ...

    def tap(self, device: int, at: float) -> None:
        """A press in a contest, at that time of the machine's monotonic clock."""

    def press(self, key: MenuKey) -> None:
        """From the host's phone. It works the menus, and never answers for anybody."""

    def answer(self, answer: Answer) -> None:
        """Answers one of the prompts that are on screen. It may raise `Refused`."""

    def go_on(self) -> None: ...

    def cheer(self, person: Person, kind: str) -> None: ...

    @property
    def shows_free_text(self) -> bool:
        """Whether what is typed on a phone may reach the TV."""

    def limits_changed(self) -> None:
        """A card or a swap that is on screen may have been withdrawn."""

    def seconds_left(self) -> float: ...

    def put_to_the_room(self, request: SeatRequest) -> None:
        """Asks the TV to allow it. This is called in every frame until it has, since the TV may be busy."""

    def seats_changed(self, news: Text | None = None) -> None: ...

    def phones_changed(self) -> None: ...


class ListedPhone(NamedTuple):
    device: int
    name: str
    here: bool


class Phones(Protocol):
    """What the screens may see of the phones' room, and do with it."""

    @property
    def address(self) -> str:
        """The console's address and port, for a guest who types them instead of scanning the code."""

    @property
    def url(self) -> str: ...

    @property
    def code(self) -> str: ...

    @property
    def qr(self) -> tuple[bytes, ...]:
        """Rows of modules, in which 1 is dark."""

    @property
    def port(self) -> int: ...

    @property
    def locked(self) -> bool: ...

    @property
    def has_other_addresses(self) -> bool: ...

    @property
    def unheard(self) -> bool:
        """Whether the room has been open for a while with no phone getting through."""

    @property
    def guests(self) -> Sequence[ListedPhone]:
        """The phones that are connected, or have a seat."""

    @property
    def here(self) -> Set[int]:
        """The devices that are connected."""

    def lock(self, locked: bool) -> None: ...

    def remove(self, device: int) -> None: ...

    def forget_everybody(self) -> None: ...

    def other_address(self, step: int) -> None:
        """Moves to the machine's next address, if it has one. It may raise `Refused`."""


class PhoneSwitch(Protocol):
    @property
    def phones(self) -> Phones | None:
        """The phones' room, or None while phones are off."""

    def turn_on(self) -> None:
        """Opens a new room. Raises `Refused` if the port cannot be had."""

    def reopen(self, room: RoomRecord | None) -> None:
        """Opens the room of a game or a party that is continued, as it was. It may raise `Refused` too."""

    def turn_off(self) -> None: ...
