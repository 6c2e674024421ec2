"""What a game of Partners adds to people's tallies."""

from collections.abc import Callable, Iterable

from game.engine.protocol import Event
from game.rules.partners.board import team_of
from game.rules.partners.events import Played
from game.table.tallies import Counted, Tallies


def tally(tallies: Tallies, event: Event, people_in: Callable[[Iterable[int]], list[int]]) -> None:
    """`people_in` gives who is credited for some seats."""
    if not isinstance(event, Played):
        return
    player = people_in([event.seat])
    for hop in event.move.hops:
        tallies.add(player, Counted.STEPS, abs(hop.steps))
        for owner, _ in hop.sent_home:
            tallies.add(people_in([owner]), Counted.OWN_SENT_HOME)
            if team_of(owner) != team_of(event.seat):
                tallies.add(player, Counted.OTHERS_SENT_HOME)
