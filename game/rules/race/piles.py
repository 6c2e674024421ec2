"""Drawing from a deck without repeats."""

from collections import Counter

from game.engine import chance
from game.engine.records import replace
from game.rules.people import LEVELS, Level
from game.rules.race.definition import Card
from game.rules.race.draft import Draft
from game.rules.race.state import Pile


def suits(card: Card, level: Level) -> bool:
    return LEVELS.index(card.level) <= LEVELS.index(level)


def pile_of(draft: Draft, deck: str) -> Pile:
    return next(pile for pile in draft.state.piles if pile.deck == deck)


def draw(draft: Draft, deck: str, level: Level, unlike_symbol: str | None = None) -> int:
    """The index of the next card at this level or milder, optionally avoiding one symbol."""
    cards, pile = draft.race.decks[deck].cards, pile_of(draft, deck)
    allowed = [n for n, card in enumerate(cards) if suits(card, level) and card.symbol != unlike_symbol]
    used = pile.used
    fresh = sorted(set(allowed) - set(used))
    if not fresh:
        # Only the cards that ran out are shuffled back, and the latest is not the first to return.
        fresh = [n for n in allowed if n != used[-1]] or allowed
        shuffled_back = set(allowed)
        used = tuple(n for n in used if n not in shuffled_back)
    fresh = _longest_unseen(draft, deck, fresh)
    # Symbols are drawn in unlike pairs. Using up the commonest first leaves none stranded at the end.
    counts = Counter(cards[n].symbol for n in fresh)
    commonest = max(counts.values())
    fresh = [n for n in fresh if counts[cards[n].symbol] == commonest]

    card = fresh[chance.below(len(fresh), draft.state.seed, "deck", deck, pile.draws)]
    drawn = Pile(deck, (*used, card), pile.draws + 1)
    piles = tuple(drawn if other is pile else other for other in draft.state.piles)
    draft.state = replace(draft.state, piles=piles)
    return card


def _longest_unseen(draft: Draft, deck: str, cards: list[int]) -> list[int]:
    """Those of them that no earlier game has shown, or else those of the game longest ago."""
    games = next((seen.games for seen in draft.state.seen or () if seen.deck == deck), ())
    if not games:
        return cards
    last_seen = {card: number for number, game in enumerate(games, 1) for card in game}
    earliest = min(last_seen.get(card, 0) for card in cards)
    return [card for card in cards if last_seen.get(card, 0) == earliest]
