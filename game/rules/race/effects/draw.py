"""Cards that people perform or the console carries out."""

from typing import Annotated, Literal

from msgspec import Meta

from game.engine import chance
from game.engine.prompts import Option, Prompt, ShownCard, Subject
from game.engine.records import replace
from game.engine.sideshows import Sideshow
from game.engine.text import Text, text
from game.rules.guest_cards import GuestCard
from game.rules.race import guests, piles, rota
from game.rules.race.consent import Passed
from game.rules.race.definition import Card, Deck
from game.rules.race.draft import Draft
from game.rules.race.standing import TokenEvent
from game.rules.race.step import PASS, DeckEffect, Step, ask, consequences

DONE = Option("done", text("option.done"))
EXCHANGE = Option("exchange", text("option.exchange"), secondary=True)


class CardFace(Subject, tag="card"):
    deck: str
    text: Text
    icon: str
    task: bool
    seconds: int
    consequences: tuple[Text, ...]
    kiss: tuple[int, ...]
    """The seats of the giver and the receiver, or empty."""
    picture: str = ""

    def shown_card(self) -> ShownCard:
        return ShownCard(self.deck, self.icon, self.text, self.consequences, self.picture)


class CardDrawn(TokenEvent, tag="card_drawn"):
    news = "news.drew"

    card: CardFace


class CardPerformed(TokenEvent, tag="card_performed"):
    news, logged = "news.performed", False


class Draw(DeckEffect, tag="draw"):
    """Draws a card from this deck."""

    ignores = ("questions", "answer", "wrong", "options", "explanation")

    giver: Annotated[
        Literal["holder", "partner"], Meta(description="Which of a couple is {giver} on the card.")
    ] = "holder"

    @classmethod
    def roles(cls, couples: bool) -> tuple[str, ...]:
        return ("holder", "partner", "giver", "receiver") if couples else ("player", "other")

    def run(self, draft: Draft) -> None:
        rota.call_next(draft)
        partners = draft.token.partners if draft.race.couples else ()
        rested = [seat for seat in partners if seat not in draft.state.resting]
        self.deal(draft, (rested or partners)[0] if partners else self.somebody_else(draft), exchanged=False)

    def somebody_else(self, draft: Draft) -> int:
        rivals = (token for token in draft.standing.tokens if token.id != draft.standing.turn)
        others = [seat for token in rivals for seat in token.seats] or [draft.token.holder]
        draws = piles.pile_of(draft, self.deck).draws
        return others[chance.below(len(others), draft.state.seed, "other", self.deck, draws)]

    def deck_for_couple(self, draft: Draft) -> Deck:
        deck = draft.race.decks[self.deck]
        if deck.instead_of_kisses and draft.comfort(draft.token).skip_kisses:
            return draft.race.decks[deck.instead_of_kisses]
        return deck

    def deal(self, draft: Draft, partner: int, exchanged: bool) -> None:
        token, deck = draft.token, self.deck_for_couple(draft)
        takes_guests = draft.state.guest_cards and deck.is_of_forfeits
        guest = guests.deal(draft, "task", token.seats) if takes_guests else None
        index = 0 if guest else piles.draw(draft, deck.id, draft.comfort(token).level)
        card = guests.as_a_card(guest) if guest else deck.cards[index]
        face = self._face(draft, deck, card, partner)
        if guest:
            face = replace(face, consequences=(text("along.written_by", name=guest.signed),))
        draft.emit(CardDrawn(token.id, face))
        if card.task:
            draft.do_next(Perform(self, index, face, (rota.called(draft), partner), exchanged, guest))
        else:
            draft.do_next(*card.effects)

    def _face(self, draft: Draft, deck: Deck, card: Card, partner: int) -> CardFace:
        cast = (rota.called(draft), partner)
        kiss = cast if self.giver == "holder" else cast[::-1]
        roles = self.roles(draft.race.couples)
        names: dict[str, str | Text] = dict(zip(roles, draft.standing.labels(cast + kiss), strict=False))
        if draft.standing.is_practice:
            names["other"] = text("teams.practice.friend")
        return CardFace(
            deck=deck.id,
            text=text(card.text_key, **names),
            icon=card.icon,
            task=card.task,
            seconds=card.seconds,
            consequences=consequences(card.effects),
            kiss=kiss if deck.instead_of_kisses else (),
            picture=card.picture,
        )


class Perform(Step, tag="perform"):
    source: Draw
    card: int
    face: CardFace
    cast: tuple[int, int]
    exchanged: bool
    guest: GuestCard | None = None
    """It takes the place of `card`."""

    def run(self, draft: Draft) -> Prompt | None:
        token = draft.token
        performers = self.cast if draft.race.couples else token.seats
        if not set(performers) <= set(token.seats):
            return None
        if draft.standing.takes_teams and not set(self.cast) <= {one.seat for one in draft.standing.present}:
            # It is about somebody who has left their team.
            if self.cast[0] not in token.seats:
                rota.call_next(draft)
            self.source.deal(draft, self.source.somebody_else(draft), self.exchanged)
            return None
        same_deck = self.source.deck_for_couple(draft).id == self.face.deck
        is_withdrawn = self.guest and not guests.may_stay(draft, self.guest, token.seats)
        if is_withdrawn or not same_deck or not piles.suits(self._card(draft), draft.comfort(token).level):
            # The couple changed its limits with this card on the screen, or the host took it down.
            self.source.deal(draft, self.cast[1], self.exchanged)
            return None
        options = (DONE, PASS) if self.exchanged else (DONE, EXCHANGE, PASS)
        return ask(
            "card", performers, self.face.text, *options, subject=self.face, heading=text("phones.your_turn")
        )

    def sideshow(self, draft: Draft) -> Sideshow:
        return Sideshow((), None, bool(self.guest), self.guest.id if self.guest else 0)

    def answer(self, draft: Draft, option: Option) -> None:
        token, partner = draft.token, self.cast[1]
        if option == EXCHANGE:
            self.source.deal(draft, partner, exchanged=True)
            return
        if draft.race.couples:
            others = (seat for seat in draft.state.resting if seat not in token.partners)
            draft.state = replace(draft.state, resting=(*others, partner))
        draft.emit(CardPerformed(token.id) if option == DONE else Passed(token.id))
        # Passing costs nothing, so whatever else the card does happens either way.
        draft.do_next(*self._card(draft).effects)

    def _card(self, draft: Draft) -> Card:
        return (
            guests.as_a_card(self.guest) if self.guest else draft.race.decks[self.face.deck].cards[self.card]
        )
