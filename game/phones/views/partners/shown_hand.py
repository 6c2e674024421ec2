"""A hand of Partners as it stands at the point that the TV has reached.

One action can carry the rules through an exchange, several discards and a new deal, all of which the TV has
yet to show. So the hand is taken from the last state that the TV has caught up with, and is then changed by
only as much as has been shown since.
"""

from typing import NamedTuple

from game.engine.protocol import Answer
from game.rules.partners.board import Position, partner_of
from game.rules.partners.state import PartnersStanding, PartnersState
from game.table.partners.table import PartnersTable


class ShownHand(NamedTuple):
    cards: tuple[str, ...] = ()
    received: str | None = None
    discarded_at: Position | None = None
    """The board on which none of the cards could be played. They stay on show until the next deal."""


def shown_hand(table: PartnersTable, shown: PartnersStanding, seat: int) -> ShownHand:
    held, is_exchanged = shown.cards_held[seat], shown.turn is not None
    states = [one for one in (*table.match.earlier, table.match.state) if one.standing.round == shown.round]

    def is_reached(state: PartnersState) -> bool:
        count = len(state.hands[seat])
        if state.standing.turn is None:
            return is_exchanged or count >= held
        return is_exchanged and count >= max(held, 1)

    if not (reached := [index for index, state in enumerate(states) if is_reached(state)]):
        return ShownHand()
    state, *later = states[reached[-1] :]
    # How the next action left the table. If it also ended the round, no state tells, but the TV does.
    then = later[0].standing if later else shown

    def gift_of(giver: int) -> str:
        """The fourth gift is in no state when all the hands are discarded straight after it."""
        answers = (one for one in reversed(table.match.log) if isinstance(one, Answer) and one.seat == giver)
        return (later[0] if later else state).gifts[giver] or next(answers).option

    cards, received = list(state.hands[seat]), gift_of(partner_of(seat)) if is_exchanged else None
    if state.standing.turn is None:
        if state.gifts[seat] is None and (is_exchanged or held < len(cards)):
            cards.remove(gift_of(seat))
        cards += [received] if received else []
    elif state.standing.turn == seat and held < len(cards):
        for card in then.played[len(state.standing.played) :]:
            cards.remove(card)
    return ShownHand(tuple(cards), received, then.position if cards and not held else None)
