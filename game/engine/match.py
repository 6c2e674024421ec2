"""One playing of a game: the only place where state is replaced."""

from collections import deque
from collections.abc import Iterable
from typing import Generic

from game.engine.protocol import Action, Answer, Event, Prompt, Refused, Rules, StateT, TimeUp, Undo, ViewT_co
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
        """Nobody is told who has answered a prompt to each. A seat that has is only no longer asked."""
        view = self.rules.view(self.state, seat)
        if not any(prompt.answers for prompt in view.prompts):
            return view
        still_asked = (prompt for prompt in view.prompts if seat not in dict(prompt.answers))
        return replace(view, prompts=tuple(replace(prompt, answers=()) for prompt in still_asked))

    @property
    def outcome(self) -> Record | None:
        return self.rules.outcome(self.state)

    def act(self, action: Action) -> tuple[Event, ...]:
        """Applies an action and returns what happened, or raises `Refused`."""
        if isinstance(action, Undo):
            self.state, events = self._undone()
        else:
            before = self.state
            self.state, events = self.rules.apply(self._ready_for(action), action)
            if self.made_an_undo_step(action):
                self._earlier.append(before)
        self.log.append(action)
        return events

    def made_an_undo_step(self, latest: Action) -> bool:
        """An answer that leaves its prompt open is no step, or Undo would show that somebody has answered."""
        if isinstance(latest, Answer) and latest.only_for:
            return all(prompt.id != latest.prompt for prompt in self.state.prompts)
        return latest.undoable

    def _ready_for(self, action: Action) -> StateT:
        """The state to apply it to, in which an answer to a prompt to each has been noted."""
        state = self.state
        if not state.prompts:
            raise Refused(text("refused.over"))
        if not isinstance(action, Answer | TimeUp):
            return state
        prompt = next((prompt for prompt in state.prompts if prompt.id == action.prompt), None)
        if prompt is None or (isinstance(action, TimeUp) and not prompt.seconds):
            raise Refused(text("refused.stale"))
        if isinstance(action, TimeUp):
            return state
        if action.seat not in prompt.seats or action.option not in self._option_ids(prompt, action.seat):
            raise Refused(text("refused.answer"))
        if not prompt.each and not action.only_for:
            return state
        if not prompt.each or not set(action.only_for) <= set(prompt.seats):
            raise Refused(text("refused.answer"))
        given = tuple((seat, action.option) for seat in action.only_for or prompt.seats)
        noted = replace(prompt, answers=tuple(dict.fromkeys(prompt.answers + given)))
        return replace(state, prompts=tuple(noted if one is prompt else one for one in state.prompts))

    def _option_ids(self, prompt: Prompt, seat: int) -> list[str]:
        if not prompt.options:  # They would give a hand away, and are listed only in the seat's view.
            (prompt,) = [own for own in self.view(seat).prompts if own.id == prompt.id]
        return [option.id for option in prompt.options]

    def _undone(self) -> tuple[StateT, tuple[Event, ...]]:
        if not self._earlier:
            raise Refused(text("refused.undo"))
        earlier = self._earlier.pop()
        # Fresh ids, so that an answer already on its way cannot land on the reopened prompt.
        issued = self.state.prompts_issued
        prompts = tuple(replace(one, id=issued + n, answers=()) for n, one in enumerate(earlier.prompts, 1))
        reopened = replace(earlier, prompts=prompts, prompts_issued=issued + len(prompts))
        return self.rules.go_back(self.state, reopened)
