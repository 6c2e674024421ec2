"""All that can happen in Partners."""

from game.engine.protocol import Event
from game.engine.records import replace
from game.engine.text import Text, text
from game.rules.partners.board import SEATS, Place, relocate
from game.rules.partners.definition import HAND
from game.rules.partners.moves import Move
from game.rules.partners.state import PartnersStanding
from game.rules.partners.wording import tell, tell_swap

_FULL_HANDS = (HAND,) * len(SEATS)


def _holding(standing: PartnersStanding, seat: int, change: int) -> tuple[int, ...]:
    return tuple(count + change * (n == seat) for n, count in enumerate(standing.cards_held))


class Dealt(Event, tag="dealt"):
    tells_a_secret = True

    round: int
    dealer: int
    shuffled: bool

    def after(self, standing: PartnersStanding) -> PartnersStanding:
        played = () if self.shuffled else standing.played
        return replace(
            standing, round=self.round, dealer=self.dealer, turn=None, cards_held=_FULL_HANDS, played=played
        )

    def line(self, standing: PartnersStanding) -> Text:
        return text("deal.dealt", name=standing.label(self.dealer))

    def log_lines(self, standing: PartnersStanding) -> tuple[Text, ...]:
        """Without the line's word on what to do next."""
        return (text("log.dealt", name=standing.label(self.dealer)),)


class GiftChosen(Event, tag="gift_chosen"):
    seat: int

    def after(self, standing: PartnersStanding) -> PartnersStanding:
        return replace(standing, cards_held=_holding(standing, self.seat, -1))


class Exchanged(Event, tag="exchanged"):
    tells_a_secret = True

    def after(self, standing: PartnersStanding) -> PartnersStanding:
        return replace(standing, cards_held=_FULL_HANDS)

    def line(self, standing: PartnersStanding) -> Text:
        return text("deal.exchanged")


class SeatToPlay(Event, tag="seat_to_play"):
    seat: int

    def after(self, standing: PartnersStanding) -> PartnersStanding:
        return replace(standing, turn=self.seat)


class Played(Event, tag="played"):
    tells_a_secret = True

    seat: int
    move: Move

    def after(self, standing: PartnersStanding) -> PartnersStanding:
        held, played = _holding(standing, self.seat, -1), (*standing.played, self.move.card)
        return replace(standing, position=self.move.result, cards_held=held, played=played)

    def log_lines(self, standing: PartnersStanding) -> tuple[Text, ...]:
        """One for each piece. The screen shows them one by one, as the pieces move."""
        hops = self.move.hops
        if self.move.swap:
            return (tell_swap(hops[0], hops[1], standing.people),)
        return tuple(tell(hop, standing.people) for hop in hops)


class Discarded(Event, tag="discarded"):
    tells_a_secret = True

    seat: int
    count: int

    def after(self, standing: PartnersStanding) -> PartnersStanding:
        return replace(standing, cards_held=_holding(standing, self.seat, -self.count))

    def line(self, standing: PartnersStanding) -> Text:
        return text("deal.discarded", name=standing.label(self.seat))


class Won(Event, tag="won"):
    team: int

    def after(self, standing: PartnersStanding) -> PartnersStanding:
        return replace(standing, winners=self.team)


class PiecePut(Event, tag="piece_put"):
    """The host has put it there."""

    owner: int
    origin: Place
    end: Place

    def after(self, standing: PartnersStanding) -> PartnersStanding:
        return replace(standing, position=relocate(standing.position, self.owner, self.origin, self.end))

    def line(self, standing: PartnersStanding) -> Text:
        return text("log.piece_put", name=standing.label(self.owner))
