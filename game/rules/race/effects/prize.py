"""A prize that moves about the board."""

from game.engine import chance
from game.engine.protocol import Event
from game.engine.records import replace
from game.engine.text import Text, text
from game.rules.race.definition import Prize
from game.rules.race.draft import Draft
from game.rules.race.movement import PRIZE_ICON
from game.rules.race.standing import RaceStanding
from game.rules.race.step import Effect


def first_square(prize: Prize | None, seed: int) -> int | None:
    return prize.squares[chance.below(len(prize.squares), seed, "prize", 0)] if prize else None


class PrizeMoved(Event, tag="prize_moved"):
    logged = False

    square: int

    def after(self, standing: RaceStanding) -> RaceStanding:
        return replace(standing, prize=self.square)

    def line(self, standing: RaceStanding) -> Text:
        return text("counters.prize_moved", icon=text(PRIZE_ICON))


class MovePrize(Effect, tag="move_prize"):
    """Sends the prize to another of its squares, by lot."""

    needs = "prize"

    @property
    def is_for_the_room(self) -> bool:
        return True

    def run(self, draft: Draft) -> None:
        prize, standing, moves = draft.race.prize, draft.standing, draft.state.prize_moves + 1
        others = [square for square in prize.squares if square != standing.prize] if prize else []
        # A piece that stood there would hide it, and not have walked onto it.
        squares = [one for one in others if all(token.square != one for token in standing.tokens)] or others
        if squares:
            draft.state = replace(draft.state, prize_moves=moves)
            draft.emit(PrizeMoved(squares[chance.below(len(squares), draft.state.seed, "prize", moves)]))
