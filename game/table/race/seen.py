"""Knows a card again in another game by what it says, and not by its deck or its place there."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from hashlib import blake2b

from game.engine.protocol import Event
from game.engine.text import is_typed
from game.packs.files import name_in
from game.rules.race.definition import Card, Deck
from game.rules.race.effects.agree import ChooseQuestion
from game.rules.race.effects.draw import CardDrawn, Perform
from game.rules.race.effects.quiz import AnswerQuiz
from game.rules.race.effects.quiz_for_all import AllAnswer
from game.rules.race.letters import PickLetter
from game.rules.race.state import SeenBefore
from game.rules.race.step import Step


def seen_before(decks: Mapping[str, Deck], last_seen: Mapping[str, int]) -> tuple[SeenBefore, ...]:
    found = []
    for deck in decks.values():
        by_game = defaultdict(list)
        for index, card in enumerate(deck.cards):
            if game := last_seen.get(_hash_of(card)):
                by_game[game].append(index)
        found.append(SeenBefore(deck.id, tuple(tuple(by_game[game]) for game in sorted(by_game))))
    return tuple(found)


def shown_by(shown: Event | Step, decks: Mapping[str, Deck]) -> Iterator[str]:
    """The hashes of the cards in an event that has been played, or in the prompt of a waiting step."""
    match shown:
        # Nothing of a guest's card outlasts its party.
        case CardDrawn(card=face) | Perform(face=face) if not is_typed(face.text):
            yield _hash(face.text.key, face.picture, ())
        case AnswerQuiz(face=quiz, guest=None) | AllAnswer(face=quiz, guest=None):
            yield _hash(quiz.text.key, quiz.picture, (choice.key for choice in quiz.choices))
        case PickLetter(written=()):
            yield from (_hash_of(decks[shown.deck].cards[index]) for index in shown.cards)
        case ChooseQuestion():
            yield _hash_of(decks[shown.source.deck].cards[shown.card])


def _hash_of(card: Card) -> str:
    choices = card.answer_keys if len(card.answer_keys) > card.right_answers else ()
    asked = (key for one in card.questions for key in (one.text_key, *one.option_keys))
    return _hash(card.text_key, card.picture, (*choices, *asked))


def _hash(text_key: str, picture: str, other_keys: Iterable[str]) -> str:
    """A key is itself a hash of a text in all its languages.

    The rest tells apart cards that ask the same of different pictures, or with different choices.
    """
    parts = (text_key, name_in(picture), *sorted(other_keys))
    return blake2b("\n".join(parts).encode(errors="replace"), digest_size=6).hexdigest()
