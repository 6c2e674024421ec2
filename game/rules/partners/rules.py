"""Dealing, exchanging and taking turns."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from game.engine import chance
from game.engine.people import Outcome, Placing
from game.engine.prompts import Option, Prompt
from game.engine.protocol import Action, Answer, Event, Refused, View
from game.engine.records import Record, replace
from game.engine.text import text
from game.rules.host import (
    HandedOver,
    HandOver,
    Rename,
    SkipTurn,
    TakeSeat,
    TurnForfeited,
    relabelled,
    renaming,
)
from game.rules.partners.board import OPENING, SEATS, Position, has_won, partner_of, team_of
from game.rules.partners.definition import HAND, ROUNDS_A_SHUFFLE, CardKind, Deck, Variant
from game.rules.partners.events import (
    Dealt,
    Discarded,
    Exchanged,
    GiftChosen,
    PiecePut,
    Played,
    SeatToPlay,
    Won,
)
from game.rules.partners.host import PutPiece, free_places
from game.rules.partners.moves import Move, moves
from game.rules.partners.state import PartnersStanding, PartnersState
from game.rules.people import Entrant

T = TypeVar("T")
GO_ON = Option("go_on", text("play.continue"))


class Hand(Record):
    """What one seat knows and the room does not."""

    seat: int
    cards: tuple[str, ...]
    gave: str | None
    received: str | None
    discarded: tuple[str, ...]


class PartnersView(View):
    """Only the seat that must answer a prompt is shown its options, for they would give the hand away."""

    standing: PartnersStanding
    variant: Variant
    deck: tuple[CardKind, ...]
    hand: Hand | None

    def private(self) -> dict[str, Any]:
        return {"hand": list(self.hand.cards)} if self.hand else {}


@dataclass(frozen=True)
class PartnersRules:
    deck: Deck

    def set_up(
        self, entrants: Sequence[Entrant], variant: Variant, seed: int, position: Position = OPENING
    ) -> tuple[PartnersState, tuple[Event, ...]]:
        people = tuple(person for seat, entrant in enumerate(entrants) for person in entrant.seated(seat))
        play = _Play(self.deck, PartnersState(seed, (), 0, PartnersStanding(people, position), variant))
        play.deal()
        return play.state, tuple(play.events)

    def apply(self, state: PartnersState, action: Action) -> tuple[PartnersState, tuple[Event, ...]]:
        if not isinstance(action, Answer):
            play = _Play(self.deck, state)
            play.settle(action)
            return play.state, tuple(play.events)
        still_open = tuple(prompt for prompt in state.prompts if prompt.id != action.prompt)
        play = _Play(self.deck, replace(state, prompts=still_open))
        if state.standing.turn is None:
            play.give(action.seat, action.option)
        elif action.option == GO_ON.id:
            play.pass_turn(state.standing.turn - 1)
        else:
            play.move(action.seat, next(move for move in play.moves(action.seat) if move.id == action.option))
        return play.state, tuple(play.events)

    def go_back(
        self, state: PartnersState, earlier: PartnersState
    ) -> tuple[PartnersState, tuple[Event, ...]]:
        return earlier, ()

    def view(self, state: PartnersState, seat: int | None) -> PartnersView:
        prompts, hand = state.prompts, None
        if seat is not None:
            prompts = tuple(
                replace(prompt, options=self._options(state, seat))
                if prompt.secret and seat in prompt.seats
                else prompt
                for prompt in prompts
            )
            received = None if state.standing.turn is None else state.gifts[partner_of(seat)]
            hand = Hand(seat, state.hands[seat], state.gifts[seat], received, state.discards[seat])
        return PartnersView(prompts, state.standing, state.variant, self.deck.kinds, hand)

    def _options(self, state: PartnersState, seat: int) -> tuple[Option, ...]:
        if state.standing.turn is None:
            return tuple(
                Option(card, text("option.card", card=card)) for card in dict.fromkeys(state.hands[seat])
            )
        return tuple(
            Option(move.id, text("option.card", card=move.id), move)
            for move in _Play(self.deck, state).moves(seat)
        )

    def sideshow(self, state: PartnersState) -> None:
        """There is no task to cheer on, and a guess at a move would be advice."""

    def outcome(self, state: PartnersState) -> Outcome | None:
        winners, people = state.standing.winners, state.standing.people
        if winners is None:
            return None
        first, second = (
            (team, tuple(one for one in people if team_of(one.seat) == team))
            for team in (winners, 1 - winners)
        )
        return Outcome((Placing(*first, place=1), Placing(*second, place=None)))


class _Play:
    """The next state while it is being worked out, and the events on the way to it."""

    def __init__(self, deck: Deck, state: PartnersState) -> None:
        self.deck, self.state = deck, state
        self.events: list[Event] = []

    def emit(self, event: Event) -> None:
        self.events.append(event)
        self.state = replace(self.state, standing=event.after(self.state.standing))

    def ask(self, kind: str, seat: int) -> None:
        state = self.state
        people = state.standing.people
        question = text(f"prompt.{kind}", name=people[seat].label, partner=people[partner_of(seat)].label)
        prompt = Prompt(state.prompts_issued + 1, kind, (seat,), question, (), secret=True)
        self.state = replace(state, prompts=(*state.prompts, prompt), prompts_issued=prompt.id)

    def moves(self, seat: int) -> list[Move]:
        state = self.state
        kinds = map(self.deck.kind, dict.fromkeys(state.hands[seat]))
        return [move for kind in kinds for move in moves(state.standing.position, seat, kind, state.variant)]

    def deal(self) -> None:
        state = self.state
        shuffles, rounds_dealt = divmod(state.standing.round, ROUNDS_A_SHUFFLE)
        if not rounds_dealt:
            order = sorted(
                enumerate(self.deck.cards),
                key=lambda card: chance.derive(state.seed, "deck", shuffles, card[0]),
            )
            state = replace(state, stock=tuple(card for _, card in order), discards=((),) * len(SEATS))
        hands = tuple(_sorted(state.stock[seat * HAND : (seat + 1) * HAND]) for seat in SEATS)
        self.state = replace(
            state, hands=hands, stock=state.stock[len(SEATS) * HAND :], gifts=(None,) * len(SEATS)
        )
        dealer = (SEATS[-1] + shuffles) % len(SEATS)
        self.emit(Dealt(state.standing.round + 1, dealer, shuffled=not rounds_dealt))
        for seat in _clockwise_after(dealer):
            self.ask("give", seat)

    def give(self, seat: int, card: str) -> None:
        self._take(seat, card)
        self.state = state = replace(self.state, gifts=_with(self.state.gifts, seat, card))
        self.emit(GiftChosen(seat))
        if not state.prompts:
            hands = tuple(_sorted((*state.hands[n], str(state.gifts[partner_of(n)]))) for n in SEATS)
            self.state = replace(self.state, hands=hands)
            self.emit(Exchanged())
            self.pass_turn(state.standing.dealer)

    def move(self, seat: int, move: Move) -> None:
        self._take(seat, move.card)
        self.emit(Played(seat, move))
        if has_won(move.result, seat):
            self.emit(Won(team_of(seat)))
        else:
            self.pass_turn(seat)

    def settle(self, action: Action) -> None:
        """Carries out a command of the host."""
        standing = self.state.standing
        match action:
            case Rename() | TakeSeat():
                self.emit(event := renaming(standing.people, action))
                self.state = replace(self.state, prompts=relabelled(self.state.prompts, event))
            case HandOver() if action.seat in SEATS:
                self.emit(HandedOver(action.seat, action.bot))
            case SkipTurn() if standing.turn is not None:
                self.emit(TurnForfeited(standing.turn))
                self.state = replace(self.state, prompts=())
                self.pass_turn(standing.turn)
            case PutPiece() if action.owner in SEATS and action.origin in standing.position[action.owner]:
                self._put(action)
            case _:
                raise Refused(text("refused.command"))

    def _put(self, action: PutPiece) -> None:
        standing, owner = self.state.standing, action.owner
        if action.end not in free_places(standing.position, owner, action.origin, self.state.variant):
            raise Refused(text("refused.command"))
        self.emit(PiecePut(owner, action.origin, action.end))
        if has_won(self.state.standing.position, owner):
            self.state = replace(self.state, prompts=())
            self.emit(Won(team_of(owner)))
        elif standing.turn is not None:
            # The seat to play may have no move now, while the host has more to put right. Play waits
            # whatever its cards are, or the wait would tell the room something about them.
            number = self.state.prompts_issued + 1
            prompt = Prompt(number, GO_ON.id, tuple(SEATS), text("prompt.go_on"), (GO_ON,))
            self.state = replace(self.state, prompts=(prompt,), prompts_issued=number)

    def pass_turn(self, previous: int) -> None:
        for seat in _clockwise_after(previous):
            if hand := self.state.hands[seat]:
                self.emit(SeatToPlay(seat))
                if self.moves(seat):
                    self.ask("play", seat)
                    return
                state = self.state
                discards = _with(state.discards, seat, state.discards[seat] + hand)
                self.state = replace(state, hands=_with(state.hands, seat, ()), discards=discards)
                self.emit(Discarded(seat, len(hand)))
        self.deal()

    def _take(self, seat: int, card: str) -> None:
        hand = list(self.state.hands[seat])
        hand.remove(card)
        self.state = replace(self.state, hands=_with(self.state.hands, seat, tuple(hand)))


def _clockwise_after(seat: int) -> list[int]:
    return [(seat + 1 + n) % len(SEATS) for n in SEATS]


def _sorted(cards: Sequence[str]) -> tuple[str, ...]:
    """So that a hand's order says nothing of the deck's."""
    return tuple(sorted(cards))


def _with(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
