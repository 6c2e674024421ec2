"""Cards that people perform or the console carries out."""

from typing import Literal

from game.engine import chance
from game.engine.protocol import Option, Prompt
from game.engine.records import replace
from game.engine.text import text
from game.rules.race import events, piles
from game.rules.race.definition import Card, Deck
from game.rules.race.steps import PASS, Draft, Effect, Step, ask, consequences

Role = Literal["holder", "partner"]
COUPLE_PLACEHOLDERS = ("holder", "partner", "giver", "receiver")
SINGLE_PLACEHOLDERS = ("player", "other")

DONE = Option("done", text("option.done"))
EXCHANGE = Option("exchange", text("option.exchange"))


class Draw(Effect):
    uses_deck = True

    deck: str
    giver: Role = "holder"

    def run(self, draft: Draft) -> None:
        partners = draft.token.partners
        rested = [seat for seat in partners if seat not in draft.state.resting]
        self.deal(draft, (rested or partners)[0] if partners else self._somebody_else(draft), exchanged=False)

    def _somebody_else(self, draft: Draft) -> int:
        others = [token.holder for token in draft.standing.tokens if token.id != draft.standing.turn]
        draws = piles.pile_of(draft, self.deck).draws
        return others[chance.below(len(others), draft.state.seed, "other", self.deck, draws)]

    def deck_for_couple(self, draft: Draft) -> Deck:
        deck = draft.race.decks[self.deck]
        if deck.instead_of_kisses and draft.comfort(draft.token).skip_kisses:
            return draft.race.decks[deck.instead_of_kisses]
        return deck

    def deal(self, draft: Draft, partner: int, exchanged: bool) -> None:
        token, deck = draft.token, self.deck_for_couple(draft)
        index = piles.draw(draft, deck.id, draft.comfort(token).level)
        card = deck.cards[index]
        face = self._face(draft, deck, card, partner)
        draft.emit(events.CardDrawn(token.id, face))
        if card.task:
            draft.do_next(Perform(self, index, face, (token.holder, partner), exchanged))
        else:
            draft.do_next(*card.effects)

    def _face(self, draft: Draft, deck: Deck, card: Card, partner: int) -> events.CardFace:
        cast = (draft.token.holder, partner)
        kiss = cast if self.giver == "holder" else cast[::-1]
        roles = COUPLE_PLACEHOLDERS if draft.race.couples else SINGLE_PLACEHOLDERS
        names = dict(zip(roles, draft.standing.labels(cast + kiss), strict=False))
        return events.CardFace(
            deck=deck.id,
            text=text(card.text_key, **names),
            icon=card.icon,
            task=card.task,
            seconds=card.seconds,
            consequences=consequences(card.effects),
            kiss=kiss if deck.instead_of_kisses else (),
            picture=card.picture,
        )


class Perform(Step):
    source: Draw
    card: int
    face: events.CardFace
    cast: tuple[int, int]
    exchanged: bool

    def run(self, draft: Draft) -> Prompt | None:
        token = draft.token
        performers = self.cast if draft.race.couples else token.seats
        if not set(performers) <= set(token.seats):
            return None
        same_deck = self.source.deck_for_couple(draft).id == self.face.deck
        if not same_deck or not piles.suits(self._card(draft), draft.comfort(token).level):
            # The couple changed its limits with this card on the screen.
            self.source.deal(draft, self.cast[1], self.exchanged)
            return None
        options = (DONE, PASS) if self.exchanged else (DONE, EXCHANGE, PASS)
        return ask("card", performers, self.face.text, *options, subject=self.face)

    def answer(self, draft: Draft, option: Option) -> None:
        token, partner = draft.token, self.cast[1]
        if option == EXCHANGE:
            self.source.deal(draft, partner, exchanged=True)
            return
        if draft.race.couples:
            others = (seat for seat in draft.state.resting if seat not in token.partners)
            draft.state = replace(draft.state, resting=(*others, partner))
        draft.emit(events.CardPerformed(token.id) if option == DONE else events.Passed(token.id))
        # Passing costs nothing, so whatever else the card does happens either way.
        draft.do_next(*self._card(draft).effects)

    def _card(self, draft: Draft) -> Card:
        return draft.race.decks[self.face.deck].cards[self.card]
