"""The blind declaration: a holder's try for another couple's partner."""

from game.engine import chance
from game.engine.protocol import Option, Prompt
from game.engine.text import text
from game.rules.race import events, piles
from game.rules.race.events import Letter, Suit
from game.rules.race.steps import PASS, Draft, Effect, Step, ask
from game.rules.race.swaps import OfferSwap, swap_candidates

PLACEHOLDERS = ("chosen",)
LETTER_IDS = ("first", "second")


class Declare(Effect):
    uses_deck = True

    deck: str

    def run(self, draft: Draft) -> Prompt | None:
        token = draft.token
        options = [
            Option(
                f"seat-{rival.partners[0]}",
                text("option.name", name=draft.label(rival.partners[0])),
                Suit(token.id, rival.id, rival.partners[0]),
            )
            for rival in swap_candidates(draft).values()
        ]
        if not options:
            if token.racing:
                draft.emit(events.NoDeclaration(token.id))
            return None
        key = "prompt.declare" if token.racing else "prompt.last_declaration"
        return ask("declare", (token.holder,), text(key, holder=draft.label(token.holder)), *options, PASS)

    def answer(self, draft: Draft, option: Option) -> None:
        if isinstance(option.subject, Suit):
            draft.emit(events.Declared(option.subject))
            _deal_letters(draft, self.deck, option.subject)
        else:
            draft.emit(events.Passed(draft.token.id))


def _deal_letters(draft: Draft, deck: str, suit: Suit) -> None:
    level = draft.comfort(draft.token, draft.standing.token(suit.rival)).level
    one = piles.draw(draft, deck, level)
    other = piles.draw(draft, deck, level, unlike_symbol=draft.race.decks[deck].cards[one].symbol)
    # A coin of its own, so that neither the cards nor their order tell whose is whose.
    challengers = chance.below(2, draft.state.seed, "owner", deck, piles.pile_of(draft, deck).draws)
    draft.do_next(PickLetter(deck, suit, (one, other), challengers))


class PickLetter(Step):
    deck: str
    suit: Suit
    cards: tuple[int, int]
    challengers: int
    """The secret: which of the two cards is the challenger's."""

    def run(self, draft: Draft) -> Prompt | None:
        chosen, rival = self.suit.chosen, swap_candidates(draft).get(self.suit.rival)
        if rival is None or rival.partners[0] != chosen:
            return None
        cards, level = draft.race.decks[self.deck].cards, draft.comfort(draft.token, rival).level
        if not all(piles.suits(cards[n], level) for n in self.cards):
            _deal_letters(draft, self.deck, self.suit)
            return None
        options = (
            Option(id, letter.text, letter)
            for id, letter in zip(LETTER_IDS, self._letters(draft), strict=True)
        )
        question = text("prompt.pick", chosen=draft.label(chosen))
        return ask("pick", (chosen,), question, *options, PASS, subject=self.suit)

    def answer(self, draft: Draft, option: Option) -> None:
        if option == PASS:
            draft.emit(events.Passed(draft.token.id))
            return
        picked = LETTER_IDS.index(option.id)
        draft.emit(events.Revealed(self.suit, self._letters(draft), picked, self.challengers))
        if picked == self.challengers:
            draft.do_next(OfferSwap(self.suit.rival, on_meeting=False))

    def _letters(self, draft: Draft) -> tuple[Letter, ...]:
        cards, name = draft.race.decks[self.deck].cards, draft.label(self.suit.chosen)
        return tuple(Letter(cards[n].symbol, text(cards[n].text_key, chosen=name)) for n in self.cards)
