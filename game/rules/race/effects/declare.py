"""The blind declaration: a holder's try for another couple's partner."""

from game.engine import chance
from game.engine.prompts import Option, Prompt, Subject
from game.engine.protocol import Event
from game.engine.records import field, replace
from game.engine.text import Text, text
from game.rules.race import piles
from game.rules.race.consent import Passed
from game.rules.race.draft import Draft
from game.rules.race.standing import RaceStanding, TokenEvent
from game.rules.race.step import PASS, DeckEffect, Step, ask
from game.rules.race.swaps import OfferSwap, swap_candidates

LETTER_IDS = ("first", "second")


class Letter(Subject, tag="letter"):
    """One of the two that are sent. It says nothing of whose it is."""

    symbol: str
    text: Text


class Declaration(Subject, tag="declaration"):
    challenger: int
    rival: int
    chosen: int
    """A seat. The other two are tokens."""


class NoDeclaration(TokenEvent, tag="no_declaration"):
    """There is nobody to declare to. It does not say why, which may be somebody's private choice."""


class Declared(Event, tag="declared"):
    declaration: Declaration = field(name="suit")

    def line(self, standing: RaceStanding) -> Text:
        holder, chosen = standing.token(self.declaration.challenger).holder, self.declaration.chosen
        return text("news.declared", holder=standing.label(holder), chosen=standing.label(chosen))


class Revealed(Event, tag="revealed"):
    tells_a_secret, logged = True, False

    declaration: Declaration = field(name="suit")
    letters: tuple[Letter, ...]
    picked: int
    challengers: int
    """Which of the letters was the challenger's."""

    @property
    def won_over(self) -> bool:
        return self.picked == self.challengers

    def line(self, standing: RaceStanding) -> Text:
        author = standing.token(
            self.declaration.challenger if self.won_over else self.declaration.rival
        ).holder
        key = "news.won_over" if self.won_over else "news.faithful"
        return text(key, chosen=standing.label(self.declaration.chosen), author=standing.label(author))


class Declare(DeckEffect, tag="declare"):
    """Offers a declaration from this deck. For couples."""

    needs, placeholders = "couples", ("chosen",)
    ignores = ("questions", "answer", "wrong", "options", "explanation", "do", "picture")

    def run(self, draft: Draft) -> Prompt | None:
        token = draft.token
        options = [
            replace(
                draft.option_for(rival.partners[0]),
                subject=Declaration(token.id, rival.id, rival.partners[0]),
                note=text("prompt.now_with", holder=draft.label(rival.holder)),
            )
            for rival in swap_candidates(draft).values()
        ]
        if not options:
            if token.racing:
                draft.emit(NoDeclaration(token.id))
            return None
        key = "prompt.declare" if token.racing else "prompt.last_declaration"
        question = text(key, holder=draft.label(token.holder))
        return ask("declare", (token.holder,), question, *options, PASS, note=text("prompt.declare_note"))

    def answer(self, draft: Draft, option: Option) -> None:
        if isinstance(option.subject, Declaration):
            draft.emit(Declared(option.subject))
            _deal_letters(draft, self.deck, option.subject)
        else:
            draft.emit(Passed(draft.token.id))


def _deal_letters(draft: Draft, deck: str, declaration: Declaration) -> None:
    level = draft.comfort(draft.token, draft.standing.token(declaration.rival)).level
    one = piles.draw(draft, deck, level)
    other = piles.draw(draft, deck, level, unlike_symbol=draft.race.decks[deck].cards[one].symbol)
    # A coin of its own, so that neither the cards nor their order tell whose is whose.
    challengers = chance.below(2, draft.state.seed, "owner", deck, piles.pile_of(draft, deck).draws)
    draft.do_next(PickLetter(deck, declaration, (one, other), challengers))


class PickLetter(Step, tag="pick_letter"):
    deck: str
    declaration: Declaration
    cards: tuple[int, int]
    challengers: int
    """The secret: which of the two cards is the challenger's."""

    def run(self, draft: Draft) -> Prompt | None:
        chosen, rival = self.declaration.chosen, swap_candidates(draft).get(self.declaration.rival)
        if rival is None or rival.partners[0] != chosen:
            return None
        cards, level = draft.race.decks[self.deck].cards, draft.comfort(draft.token, rival).level
        if not all(piles.suits(cards[n], level) for n in self.cards):
            _deal_letters(draft, self.deck, self.declaration)
            return None
        options = (
            Option(id, letter.text, letter, letter.symbol)
            for id, letter in zip(LETTER_IDS, self._letters(draft), strict=True)
        )
        question = text("prompt.pick", chosen=draft.label(chosen))
        return ask("pick", (chosen,), question, *options, PASS, subject=self.declaration)

    def answer(self, draft: Draft, option: Option) -> None:
        if option == PASS:
            draft.emit(Passed(draft.token.id))
            return
        picked = LETTER_IDS.index(option.id)
        draft.emit(Revealed(self.declaration, self._letters(draft), picked, self.challengers))
        if picked == self.challengers:
            draft.do_next(OfferSwap(self.declaration.rival, on_meeting=False))

    def _letters(self, draft: Draft) -> tuple[Letter, ...]:
        cards, name = draft.race.decks[self.deck].cards, draft.label(self.declaration.chosen)
        return tuple(Letter(cards[n].symbol, text(cards[n].text_key, chosen=name)) for n in self.cards)
