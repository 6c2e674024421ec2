"""All that can happen in a race."""

from game.engine.protocol import Event
from game.engine.records import Record
from game.engine.text import Text
from game.rules.people import Person
from game.rules.race.state import SwapRule, Token


class CardFace(Record):
    deck: str
    text: Text
    icon: str
    task: bool
    seconds: int
    consequences: tuple[Text, ...]
    kiss: tuple[int, ...]
    """The seats of the giver and the receiver, or empty."""
    picture: str = ""


class QuizFace(Record):
    deck: str
    icon: str
    picture: str
    text: Text
    choices: tuple[Text, ...]
    if_right: tuple[Text, ...]
    if_wrong: tuple[Text, ...]
    shown: Text | None = None
    """The right answer, once the room may know it."""
    right_choices: tuple[int, ...] = ()
    explanation: Text | None = None
    """These two are filled in together with `shown`."""
    seconds: int = 0


class Letter(Record):
    """One declaration. It says nothing of whose it is."""

    symbol: str
    text: Text


class Suit(Record):
    """A holder's try for another couple's partner."""

    challenger: int
    rival: int
    chosen: int
    """A seat. The other two are tokens."""


class Pairing(Record):
    """Two tokens about to swap partners."""

    token: int
    other: int


class Newcomer(Record):
    """Somebody with no partner, for whom a couple is asked to make room."""

    piece: str
    label: str


class Friends(Record):
    """The other players, and why any of them cannot be chosen."""

    seats: tuple[int, ...]
    barred: tuple[tuple[int, Text], ...]


class Asking(Record):
    """A question about `player`, which `friend` answers too."""

    deck: str
    icon: str
    text: Text
    player: int
    friend: int
    manner: str | None
    """How an open question is answered. One with options has None."""


class ThrownToStart(Event):
    throws: tuple[tuple[int, int], ...]
    """Tokens with their pips."""


class StarterChosen(Event):
    token: int


class TurnBegan(Event):
    token: int
    round: int


class TurnSkipped(Event):
    token: int
    skips_left: int


class Thrown(Event):
    token: int
    pips: tuple[int, ...]


class ThrowMatched(Event):
    """It is one of the game's special throws."""

    token: int
    title: Text


class Moved(Event):
    token: int
    path: tuple[int, ...]
    """Every square stepped on, after the one it left."""
    bounced: bool


class Overshot(Event):
    """It stays put, because it would have passed the finish."""

    token: int


class Jumped(Event):
    token: int
    square: int


class Displaced(Event):
    """Two have met, and one must go."""

    token: int
    square: int
    because_of: int


class Held(Event):
    token: int
    turns: int


class TurnHeld(Event):
    token: int
    turns_left: int


class Freed(Event):
    token: int
    by: int


class CutShort(Event):
    """One throw has set off more effects than any game means it to."""

    token: int


class TokenPut(Event):
    """The host has put it there. The square does not act."""

    token: int
    square: int


class Landed(Event):
    token: int
    square: int
    kind: str


class CardDrawn(Event):
    token: int
    card: CardFace


class CardPerformed(Event):
    token: int


class Passed(Event):
    """A card, a swap or a declaration was let go. By whom is deliberately left out."""

    token: int


class SkipEarned(Event):
    token: int
    skips: int


class ThrowEarned(Event):
    token: int


class Traded(Event):
    token: int
    other: int


class NobodyToTrade(Event):
    token: int


class Met(Event):
    token: int
    other: int


class Swapped(Event):
    token: int
    other: int
    outgoing: int
    """The seat that leaves `token` for `other`."""
    incoming: int


class NoDeclaration(Event):
    """There is nobody to declare to. It does not say why, which may be somebody's private choice."""

    token: int


class Declared(Event):
    suit: Suit


class Revealed(Event):
    tells_a_secret = True

    suit: Suit
    letters: tuple[Letter, ...]
    picked: int
    challengers: int
    """Which of the letters was the challenger's."""


class QuestionsDrawn(Event):
    token: int
    deck: str
    icon: str
    reader: int


class FriendChosen(Event):
    token: int
    friend: int
    barred: tuple[tuple[int, Text], ...]
    """Who could not be chosen, where that left no choice to make."""


class Asked(Event):
    asking: Asking


class Answered(Event):
    """Only that an answer is in."""

    seat: int


class Compared(Event):
    tells_a_secret = True

    asking: Asking
    answers: tuple[Text, ...]
    """The player's and the friend's. An open question has none."""
    agreed: bool


class QuizAsked(Event):
    token: int
    quiz: QuizFace


class SolutionShown(Event):
    tells_a_secret = True

    token: int
    quiz: QuizFace


class QuizMarked(Event):
    tells_a_secret = True

    token: int
    quiz: QuizFace
    picked: int | None
    right: bool


class Scored(Event):
    """A token's own meter has moved."""

    token: int
    value: int


class MeterMoved(Event):
    value: int


class Placed(Event):
    token: int
    place: int


class Ended(Event):
    ending: str | None = None


class SwapRuleChanged(Event):
    rule: SwapRule


class LastRoundChanged(Event):
    called: bool


class Regrouped(Event):
    """People joined or left. It carries the whole new line-up."""

    people: tuple[Person, ...]
    tokens: tuple[Token, ...]
    joined: tuple[int, ...] = ()
    left: tuple[int, ...] = ()


class NoRoom(Event):
    """No couple would take this guest as its third."""

    name: str
