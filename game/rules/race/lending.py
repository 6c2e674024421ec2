"""Effects act on the token whose turn it is. To fall on another, they lend it the turn."""

from game.engine.records import replace
from game.rules.race.draft import Draft
from game.rules.race.finish import free_places
from game.rules.race.standing import RaceStanding, TokenEvent
from game.rules.race.step import Effect, Step


class TurnLent(TokenEvent, tag="turn_lent"):
    def after(self, standing: RaceStanding) -> RaceStanding:
        return replace(standing, turn=self.token)


class TurnReturned(TurnLent, tag="turn_returned"):
    pass


class LendTurn(Step, tag="lend_turn"):
    token: int
    effects: tuple[Effect, ...]

    def run(self, draft: Draft) -> None:
        if any(one.id == self.token for one in draft.standing.racing):
            draft.do_next(*self.effects, ReturnTurn(draft.standing.turn))
            draft.emit(TurnLent(self.token))


class ReturnTurn(Step, tag="return_turn"):
    always_runs = True

    token: int

    def run(self, draft: Draft) -> None:
        if draft.standing.turn != self.token:
            draft.emit(TurnReturned(self.token))
        # Its owner may have left meanwhile, or the borrower may have taken the last place.
        if draft.token.id != self.token or (draft.race.places and not free_places(draft)):
            draft.abandon_turn()
