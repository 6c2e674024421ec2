"""One playing of a game: the only place where state is replaced."""

from collections import deque
from collections.abc import Iterable
from typing import Generic

from game.engine.protocol import Action, Answer, Event, Prompt, Refused, Rules, StateT, Undo, ViewT_co
from game.engine.records import Record, replace
from game.engine.text import text

UNDO_DEPTH = 50


class Match(Generic[StateT, ViewT_co]):
    def __init__(self, rules: Rules[StateT, ViewT_co], state: StateT, actions: Iterable[Action] = ()) -> None:
        """Starts from `state`, and replays `actions` on it."""
        self.rules = rules
        self.state = state
        self.log: list[Action] = []
        self._earlier: deque[StateT] = deque(maxlen=UNDO_DEPTH)
        for action in actions:
            self.act(action)

    @property
    def earlier(self) -> tuple[StateT, ...]:
        """The states that undo can go back to, oldest first."""
        return tuple(self._earlier)

    def restore(self, state: StateT, log: Iterable[Action], earlier: Iterable[StateT]) -> None:
        self.state, self.log, self._earlier = state, list(log), deque(earlier, maxlen=UNDO_DEPTH)

    def view(self, seat: int | None = None) -> ViewT_co:
        return self.rules.view(self.state, seat)

    @property
    def outcome(self) -> Record | None:
        return self.rules.outcome(self.state)

    def act(self, action: Action) -> tuple[Event, ...]:
        """Applies an action and returns what happened, or raises `Refused`."""
        events: tuple[Event, ...] = ()
        if isinstance(action, Undo):
            self._undo()
        else:
            self._check(action)
            state, events = self.rules.apply(self.state, action)
            self._earlier.append(self.state)
            self.state = state
        self.log.append(action)
        return events

    def _check(self, action: Action) -> None:
        prompts = self.state.prompts
        if not prompts:
            raise Refused(text("refused.over"))
        if isinstance(action, Answer):
            cited = [prompt for prompt in prompts if prompt.id == action.prompt]
            if not cited:
                raise Refused(text("refused.stale"))
            if action.seat not in cited[0].seats or action.option not in self._option_ids(
                cited[0], action.seat
            ):
                raise Refused(text("refused.answer"))

    def _option_ids(self, prompt: Prompt, seat: int) -> list[str]:
        if not prompt.options:  # They would give a hand away, and are listed only in the seat's view.
            (prompt,) = [own for own in self.view(seat).prompts if own.id == prompt.id]
        return [option.id for option in prompt.options]

    def _undo(self) -> None:
        if not self._earlier:
            raise Refused(text("refused.undo"))
        earlier = self._earlier.pop()
        # Fresh ids, so that an answer already on its way cannot land on the reopened prompt.
        issued = self.state.prompts_issued
        prompts = tuple(replace(prompt, id=issued + n) for n, prompt in enumerate(earlier.prompts, 1))
        self.state = replace(earlier, prompts=prompts, prompts_issued=issued + len(prompts))
