"""A card and a move in words, for the TV and for phones."""

from game.engine.people import SeatedPerson
from game.engine.text import Text, joined, text
from game.rules.partners.board import HOME, LANE, partner_of, team_of
from game.rules.partners.definition import CardKind
from game.rules.partners.moves import Hop


def hurts_own_team(hop: Hop) -> bool:
    return any(team_of(owner) == team_of(hop.owner) for owner, _ in hop.sent_home)


def tell(hop: Hop, people: tuple[SeatedPerson, ...]) -> Text:
    name, end = people[hop.owner].label, hop.path[-1]
    victims = [owner for owner, _ in hop.sent_home]
    if hop.owner in victims:
        return text("move.own_goal", name=name)
    if partner_of(hop.owner) in victims:
        return text("move.hits_partner", name=name, victims=people[partner_of(hop.owner)].label)
    if victims:
        return text("move.hits", name=name, victims=joined(*(people[owner].label for owner in victims)))
    if hop.origin == HOME:
        return text("move.enter", name=name)
    in_lane = [place for place in hop.path if place in LANE]
    if in_lane and end != max(in_lane):
        return text("move.bounce", name=name)
    return text(
        "move.lane" if in_lane else "move.forward" if hop.steps > 0 else "move.back",
        name=name,
        count=abs(hop.steps),
    )


def tell_swap(one: Hop, other: Hop, people: tuple[SeatedPerson, ...]) -> Text:
    if one.owner == other.owner:
        return text("move.swap_own", name=people[one.owner].label)
    return text("move.swap", first=people[one.owner].label, second=people[other.owner].label)


def uses(kind: CardKind) -> Text:
    ways = [text("use.forward" if steps > 0 else "use.back", count=abs(steps)) for steps in kind.steps]
    ways += [text("use.split", count=kind.split)] * bool(kind.split)
    ways += [text("use.enter")] * kind.enters + [text("use.swap")] * kind.swaps
    use = ways[0] if len(ways) == 1 else text("use.either", first=ways[0], second=ways[1])
    return text("use.passing", use=use) if kind.passes_blockades else use
