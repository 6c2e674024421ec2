"""All that somebody has chosen for a new game."""

import re
from dataclasses import dataclass
from typing import Literal

import regex

from game.making.decks import Deck
from game.making.photos import Photo
from game.making.track import Place
from game.songs import Song
from game.storage.guests_yaml import as_a_title, tidy

Kind = Literal["quiz", "tasks", "coppie", "venner", "picture"]
"""A race round a quiz or round tasks, a shipped game with new cards, or a race with no cards at all."""
SHIPPED_DECKS: dict[Kind, str] = {"coppie": "penitenze", "venner": "vennequiz"}
"""The deck that the cards go into."""
OWN_DECK = "cards"
LONGEST_TITLE = 28
_ENOUGH_TO_PLAY_ALONE = 5
_A_CAMERAS_NAME = re.compile(
    r"(img|dsc.?|pxl|scan|screenshot|whatsapp image)[\W_]*\d{3}|\d{8}", re.IGNORECASE
)


@dataclass(frozen=True)
class Recipe:
    title: str = ""
    """With none, the game is called “My game”."""
    kind: Kind = "picture"
    deck: Deck | None = None
    mixed: bool = False
    """In a shipped game, the cards join those of its deck instead of taking their place."""
    too_long: frozenset[int] = frozenset()
    """The cards that would be cut off on screen, by their places in the deck. They are set aside."""
    board: Photo | None = None
    """With none, a race goes round the starter's garden."""
    squares: tuple[Place, ...] = ()
    road: bool = True
    cover: Photo | None = None
    music: Song | None = None
    pieces: tuple[Photo, ...] = ()

    @property
    def has_own_board(self) -> bool:
        return self.kind not in SHIPPED_DECKS

    @property
    def deck_id(self) -> str:
        return SHIPPED_DECKS.get(self.kind, OWN_DECK)

    @property
    def cards_alone(self) -> "Recipe":
        """All that decides how its cards are shown."""
        return Recipe(kind=self.kind, deck=self.deck)

    @property
    def lid(self) -> Photo | None:
        """A picture that cannot be the board of this kind of game is still good for its box."""
        return self.cover or (None if self.has_own_board else self.board)


def kinds_for(deck: Deck) -> tuple[Kind, ...]:
    return ("quiz", "tasks", "coppie", "venner") if deck.is_quiz else ("tasks", "coppie", "venner")


def likeliest_kind(deck: Deck) -> Kind:
    texts = [words for card in deck.cards for words in (card.text or {}).values()]
    asked = sum(bool(card.options or card.questions) for card in deck.cards)
    if deck.is_quiz:
        return "quiz"
    if any(re.search(r"\{(holder|partner|giver|receiver)\}", words) for words in texts):
        return "coppie"
    asked += sum(words.endswith("?") for words in texts)
    return "venner" if 2 * asked > len(deck.cards) else "tasks"


def is_too_few_alone(deck: Deck) -> bool:
    return len(deck.cards) < _ENOUGH_TO_PLAY_ALONE


def title_from(name: str) -> str:
    """From that of a file or a folder. IMG_0412 gives none."""
    if _A_CAMERAS_NAME.match(name):
        return ""
    words = " ".join(regex.findall(r"[\p{L}\p{M}\p{N}&'’]+", tidy(name)))
    return as_a_title(words[:1].upper() + words[1:LONGEST_TITLE])
