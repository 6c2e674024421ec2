"""Why a card cannot be played."""

from itertools import islice
from typing import Literal

from game.engine.records import replace
from game.engine.text import Text, text
from game.rules.partners.board import HOME, LANE, TRACK, Place, Position, deepest_free, moved_by
from game.rules.partners.definition import CardKind, Variant
from game.rules.partners.moves import moves
from game.rules.partners.walking import trail

Hindrance = Literal[
    "none_home",
    "none_out",
    "none_on_track",
    "no_pair",
    "no_way_back",
    "blockade",
    "too_far",
    "own_piece",
    "not_deepest",
    "steps_left",
    "lane",
    "blockade_and_lane",
]
"""The last two are for a card that fails in different ways: with several pieces, or with its two numbers."""


def why_not(position: Position, seat: int, card: CardKind, variant: Variant) -> Text:
    return text(f"hindrance.{hindrance(position, seat, card, variant)}", count=card.split)


def hindrance(position: Position, seat: int, card: CardKind, variant: Variant) -> Hindrance:
    """Only for a card that has no move."""
    if not (card.steps or card.split):
        return "no_pair" if card.swaps else "none_home"
    owner = moved_by(position, seat)
    places = position[owner]
    if set(places) == {HOME}:
        return "none_out"
    last_to_move = TRACK - 1 if variant.exact_goal else deepest_free(places) or TRACK - 1
    loose = [place for place in places if HOME < place <= last_to_move]
    if not loose:
        return "none_on_track"
    if card.split:
        is_held_up = moves(position, seat, replace(card, passes_blockades=True), variant)
        return "blockade" if is_held_up else "steps_left"
    causes = {
        _cause(position, owner, origin, steps, card, variant)
        for origin in loose
        for steps in card.steps
        if steps > 0 or origin not in LANE
    }
    if len(causes) > 1:
        return "blockade_and_lane" if "blockade" in causes else "lane"
    return causes.pop() if causes else "no_way_back"


def _cause(
    position: Position, owner: int, origin: Place, steps: int, card: CardKind, variant: Variant
) -> Hindrance:
    """What keeps one piece from going so many steps."""
    way = trail(position, owner, origin, steps > 0, variant.bounce, card.passes_blockades)
    *passed, last = origin, *islice(way, abs(steps))
    if last == "blockade":
        return "blockade"
    if last != "lane":
        return "not_deepest"
    if variant.bounce:
        return "own_piece"
    # It has stopped in its lane, or on the square before it.
    reached = next((place for place in LANE if place == passed[-1]), TRACK - 1)
    end = reached + steps - (len(passed) - 1)
    return "too_far" if end > (deepest_free(position[owner]) or 0) else "own_piece"
