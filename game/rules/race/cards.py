"""Cards that a couple performs or the console carries out."""

from dataclasses import replace
from typing import Literal

from game.engine.protocol import Option, Prompt
from game.engine.text import text
from game.rules.race import events, piles
from game.rules.race.definition import Card, Deck
from game.rules.race.steps import PASS, Draft, Effect, Step, ask

Role = Literal["holder", "partner"]
PLACEHOLDERS = ("holder", "partner", "giver", "receiver")

DONE = Option("done", text("option.done"))
EXCHANGE = Option("exchange", text("option.exchange"))


class Draw(Effect):
    deck: str
    giver: Role = "holder"

    def run(self, draft: Draft) -> None:
        partners = draft.token.partners
        rested = [seat for seat in partners if seat not in draft.state.resting]
        self.deal(draft, (rested or partners)[0], exchanged=False)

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
        names = dict(zip(PLACEHOLDERS, draft.standing.labels(cast + kiss), strict=True))
        return events.CardFace(
            deck=deck.id,
            text=text(card.text_key, **names),
            icon=card.icon,
            task=card.task,
            seconds=card.seconds,
            consequences=tuple(filter(None, (effect.describe() for effect in card.effects))),
            kiss=kiss if deck.instead_of_kisses else (),
        )


class Perform(Step):
    source: Draw
    card: int
    face: events.CardFace
    cast: tuple[int, int]
    exchanged: bool

    def run(self, draft: Draft) -> Prompt | None:
        token = draft.token
        if not set(self.cast) <= set(token.seats):
            return None
        same_deck = self.source.deck_for_couple(draft).id == self.face.deck
        if not same_deck or not piles.suits(self._card(draft), draft.comfort(token).level):
            # The couple changed its limits with this card on the screen.
            self.source.deal(draft, self.cast[1], self.exchanged)
            return None
        options = (DONE, PASS) if self.exchanged else (DONE, EXCHANGE, PASS)
        return ask("card", self.cast, self.face.text, *options, subject=self.face)

    def answer(self, draft: Draft, option: Option) -> None:
        token, partner = draft.token, self.cast[1]
        if option == EXCHANGE:
            self.source.deal(draft, partner, exchanged=True)
            return
        others = (seat for seat in draft.state.resting if seat not in token.partners)
        draft.state = replace(draft.state, resting=(*others, partner))
        draft.emit(events.CardPerformed(token.id) if option == DONE else events.Passed(token.id))
        # Passing costs nothing, so whatever else the card does happens either way.
        draft.do_next(*self._card(draft).effects)

    def _card(self, draft: Draft) -> Card:
        return draft.race.decks[self.face.deck].cards[self.card]
