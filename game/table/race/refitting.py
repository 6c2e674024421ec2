"""A saved game whose decks a later version reads differently, say with `&amp;` as an ampersand.

A state names the card that is up by its place in the deck and by its words. If either has changed, the
game goes back to before that card was drawn. The throw comes out the same, so nobody gains or loses.
"""

from collections.abc import Iterator

from game.engine.protocol import State
from game.engine.records import Record, fields_of
from game.engine.text import Text
from game.packs.race.pack import RacePack
from game.rules.race.effects.agree import ChooseFriend, ChooseQuestion
from game.rules.race.effects.draw import Perform
from game.rules.race.letters import PickLetter


def fits(state: State, pack: RacePack) -> bool:
    return all(_is_in(record, pack) for record in _records_in(state))


def _is_in(record: Record, pack: RacePack) -> bool:
    decks = pack.deck_cards
    match record:
        case Text(key):
            return not key.startswith("pack.") or key in pack.strings
        case Perform(card=card, face=face, guest=None):
            return [one.text_key for one in decks[face.deck].cards[card : card + 1]] == [face.text.key]
        case PickLetter():
            return max(record.cards) < len(decks[record.deck].cards)
        case ChooseFriend() | ChooseQuestion():
            return record.card < len(decks[record.source.deck].cards)
    return True


def _records_in(value: object) -> Iterator[Record]:
    if isinstance(value, Record):
        yield value
        value = tuple(fields_of(value).values())
    for item in value if isinstance(value, tuple) else ():
        yield from _records_in(item)
