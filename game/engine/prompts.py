"""What a game asks. A prompt holds all that a screen, a bot or a program needs in order to answer it."""

from typing import Literal

from game.engine.records import Record
from game.engine.text import Text

InputKind = Literal["choice", "text", "score"]


class ShownCard(Record):
    """A card that lies beside a prompt."""

    deck: str
    icon: str
    text: Text
    notes: tuple[Text, ...] = ()
    picture: str = ""


class Subject(Record):
    """What a prompt or an option is about, for a screen that can show more than words."""

    def shown_card(self) -> ShownCard | None:
        return None


class Option(Record):
    id: str
    text: Text
    subject: Subject | None = None
    icon: str = ""
    seat: int | None = None
    """The person that it stands for, who is then pictured."""
    note: Text | None = None
    """A few words under that picture."""
    secondary: bool = False
    """A way out, such as Pass. It is set apart from the others, and bots never take it."""


class Reply(Record):
    """What one seat has answered: an option's id, or else a text or a score."""

    seat: int
    option: str = ""
    text: str | None = None
    score: int | None = None


class Prompt(Record):
    """A decision that the game waits for. Any one of `seats` may take it, unless it is put to `each`."""

    id: int
    kind: str
    seats: tuple[int, ...]
    text: Text
    options: tuple[Option, ...]
    """For a text or a score, the first stands for giving none."""
    subject: Subject | None = None
    secret: bool = False
    heading: Text | None = None
    """What to say above the subject's card, if `text` is on the card already."""
    note: Text | None = None
    input: InputKind = "choice"
    most: int = 0
    """The longest text, or the highest score. Scores start at 0."""
    each: bool = False
    """Every seat answers for itself, and the prompt stays open meanwhile."""
    consent: bool = False
    """With `each`: they decide together. One device answers for all its seats, and nobody is told who has."""
    optional: bool = False
    """The game does not wait for it: it closes when another prompt is answered.

    If it is listed before the others, the screens deal with it before they show those.
    """
    seconds: int = 0
    """The time allowed, if that is limited. The rules have no clock: whoever has one sends `TimeUp`."""
    replies: tuple[Reply, ...] = ()
    """Those given so far. No view shows them."""
    start: Text | None = None
    """What a text begins with, until its writer changes that."""
    live: bool = False
    """On a screen it is played out in real time, by bots too, and the answers arrive together."""
    by_sides: bool = False
    """With `each`: companions who share a device answer as one, and the clock runs even on one device."""

    @property
    def separate(self) -> bool:
        """Each seat gives an answer of its own. Unless it is `secret`, the room sees who has."""
        return self.each and not self.consent

    @property
    def is_hushed(self) -> bool:
        """Several are asked, and the room is not told which of them have answered."""
        return self.each and (self.consent or self.secret)

    @property
    def unanswered(self) -> tuple[int, ...]:
        done = {reply.seat for reply in self.replies}
        return tuple(seat for seat in self.seats if seat not in done)
