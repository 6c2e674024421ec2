"""The frozen state of a game of Partners, its events, and how they change what the room sees."""

from game.engine.protocol import Event, State
from game.engine.records import Record, replace
from game.rules.host import Renamed, changed_person
from game.rules.partners.board import OPENING, SEATS, Place, Position, relocate
from game.rules.partners.definition import HAND, Variant
from game.rules.partners.moves import Move
from game.rules.people import Person


class PartnersStanding(Record):
    """The public part of the game."""

    people: tuple[Person, ...]
    position: Position = OPENING
    cards_held: tuple[int, ...] = (0,) * len(SEATS)
    dealer: int = SEATS[-1]
    round: int = 0
    turn: int | None = None
    """None during the exchange."""
    played: tuple[str, ...] = ()
    """Since the shuffle. A discarded hand goes face down, and is not listed."""
    winners: int | None = None


class PartnersState(State):
    standing: PartnersStanding
    variant: Variant
    stock: tuple[str, ...] = ()
    hands: tuple[tuple[str, ...], ...] = ((),) * len(SEATS)
    discards: tuple[tuple[str, ...], ...] = ((),) * len(SEATS)
    """For each seat, since the shuffle."""
    gifts: tuple[str | None, ...] = (None,) * len(SEATS)
    """What each seat has given its partner this round. A gift is in no hand until all four are chosen."""


class Dealt(Event):
    tells_a_secret = True

    round: int
    dealer: int
    shuffled: bool


class GiftChosen(Event):
    seat: int


class Exchanged(Event):
    tells_a_secret = True


class SeatToPlay(Event):
    seat: int


class Played(Event):
    tells_a_secret = True

    seat: int
    move: Move


class Discarded(Event):
    tells_a_secret = True

    seat: int
    count: int


class Won(Event):
    team: int


class PiecePut(Event):
    """The host has put it there."""

    owner: int
    origin: Place
    end: Place


class HandedOver(Event):
    seat: int
    bot: bool


def after(standing: PartnersStanding, event: Event) -> PartnersStanding:
    """The rules and the screen both change their standing here, so the two cannot drift apart."""

    def holding(seat: int, change: int) -> tuple[int, ...]:
        return tuple(count + change * (n == seat) for n, count in enumerate(standing.cards_held))

    full = (HAND,) * len(SEATS)
    match event:
        case Dealt():
            played = () if event.shuffled else standing.played
            return replace(
                standing, round=event.round, dealer=event.dealer, turn=None, cards_held=full, played=played
            )
        case GiftChosen():
            return replace(standing, cards_held=holding(event.seat, -1))
        case Exchanged():
            return replace(standing, cards_held=full)
        case SeatToPlay():
            return replace(standing, turn=event.seat)
        case Played():
            played = (*standing.played, event.move.card)
            return replace(
                standing, position=event.move.result, cards_held=holding(event.seat, -1), played=played
            )
        case Discarded():
            return replace(standing, cards_held=holding(event.seat, -event.count))
        case PiecePut():
            return replace(
                standing, position=relocate(standing.position, event.owner, event.origin, event.end)
            )
        case HandedOver():
            return replace(standing, people=changed_person(standing.people, event.seat, bot=event.bot))
        case Renamed():
            people = changed_person(standing.people, event.seat, name=event.name, label=event.label)
            return replace(standing, people=people)
        case Won():
            return replace(standing, winners=event.team)
    return standing
