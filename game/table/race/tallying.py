"""What a race adds to people's tallies. A couple shares whatever happens to its token."""

from collections.abc import Callable, Iterable

from game.engine.protocol import Event
from game.rules.race.comparing import Compared
from game.rules.race.effects.contest import ContestDecided
from game.rules.race.effects.quiz import QuizMarked
from game.rules.race.effects.quiz_for_all import AllMarked
from game.rules.race.effects.trade import Traded
from game.rules.race.meetings import Displaced
from game.rules.race.movement import Jumped, Moved, Overshot
from game.rules.race.standing import RaceStanding
from game.rules.race.swaps import Swapped
from game.rules.race.track import Track
from game.rules.race.turns import DIE_SIDES, Thrown, TurnBegan, TurnHeld, TurnSkipped
from game.table.tallies import Counted, Tallies


def tally(
    tallies: Tallies,
    event: Event,
    standing: RaceStanding,
    track: Track,
    people_in: Callable[[Iterable[int]], list[int]],
) -> None:
    """`standing` is from before the event, and `people_in` gives who is credited for some seats."""

    def add(token: int, what: Counted, count: int = 1) -> None:
        if count > 0:
            tallies.add(people_in(standing.token(token).seats), what, count)

    def goes_to(token: int, square: int) -> None:
        add(token, Counted.SQUARES_BACK, track.to_go[square] - track.to_go[standing.token(token).square])

    match event:
        case TurnBegan():
            token = standing.token(event.token)
            behind = track.to_go[token.square] - min([track.to_go[one.square] for one in standing.tokens])
            for person in people_in(token.seats):
                if behind > tallies.of(person, Counted.FURTHEST_BEHIND):
                    tallies.put(person, Counted.FURTHEST_BEHIND, behind)
        case Thrown():
            add(event.token, Counted.DICE, len(event.pips))
            add(event.token, Counted.PIPS, sum(event.pips))
            add(event.token, Counted.SIXES, event.pips.count(DIE_SIDES))
            add(event.token, Counted.ONES, event.pips.count(1))
        case Moved():
            goes_to(event.token, event.path[-1])
            add(event.token, Counted.OVERSHOTS, int(event.bounced))
        case Overshot():
            add(event.token, Counted.OVERSHOTS)
        case Jumped() | Displaced():
            goes_to(event.token, event.square)
        case Traded():
            goes_to(event.token, standing.token(event.other).square)
            goes_to(event.other, standing.token(event.token).square)
        case TurnSkipped() | TurnHeld():
            add(event.token, Counted.TURNS_MISSED)
        case QuizMarked(right=True):
            add(event.token, Counted.QUIZ_RIGHT)
        case AllMarked():
            tallies.add(people_in(event.knew), Counted.QUIZ_RIGHT)
        case ContestDecided():
            for one in event.finishers:
                add(one.token, Counted.CONTESTS_WON, int(one.place == 1))
        case Compared(agreed=True):
            tallies.add(people_in([event.asking.friend]), Counted.KNEW_A_FRIEND)
            tallies.add(people_in([event.asking.player]), Counted.KNOWN_BY_A_FRIEND)
        case Swapped():
            # Being swapped to the front is no comeback.
            for person in people_in([event.outgoing, event.incoming]):
                tallies.put(person, Counted.FURTHEST_BEHIND, 0)
