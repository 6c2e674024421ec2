"""One playing of a game: the only place where state is replaced."""

from collections import deque
from collections.abc import Iterable
from typing import Generic

from game.engine.people import Outcome
from game.engine.prompts import Prompt, Reply
from game.engine.protocol import Action, Answer, Event, Refused, Rules, StateT, TimeUp, Undo, ViewT_co
from game.engine.records import replace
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
        view = self.rules.view(self.state, seat)
        if not any(prompt.replies for prompt in view.prompts):
            return view
        return replace(view, prompts=tuple(filter(None, (_as_seen(one, seat) for one in view.prompts))))

    @property
    def outcome(self) -> Outcome | None:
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
        """A consent that leaves its prompt open is no step, or Undo would show that somebody has answered."""
        if isinstance(latest, Answer) and latest.only_for:
            return not any(one.id == latest.prompt and one.consent for one in self.state.prompts)
        return latest.undoable

    def _ready_for(self, action: Action) -> StateT:
        """The state to apply it to. Any answer but one seat's plain choice has been noted on its prompt."""
        state = self.state
        if not (state.prompts or action.outlasts_the_game):
            raise Refused(text("refused.over"))
        if not isinstance(action, Answer | TimeUp):
            return state
        prompt = next((prompt for prompt in state.prompts if prompt.id == action.prompt), None)
        if prompt is None or (isinstance(action, TimeUp) and not prompt.seconds):
            raise Refused(text("refused.stale"))
        if isinstance(action, TimeUp):
            return state
        if not self._is_allowed(action, prompt):
            raise Refused(text("refused.answer"))
        if not prompt.each and prompt.input == "choice":
            return state
        seats = action.only_for or (prompt.seats if prompt.consent else (action.seat,))
        given = tuple(Reply(seat, action.option, action.text, action.score) for seat in seats)
        noted = replace(prompt, replies=tuple(dict.fromkeys(prompt.replies + given)))
        return replace(state, prompts=tuple(noted if one is prompt else one for one in state.prompts))

    def _is_allowed(self, answer: Answer, prompt: Prompt) -> bool:
        asked = prompt.unanswered if prompt.separate else prompt.seats
        if not {answer.seat, *answer.only_for} <= set(asked) or (answer.only_for and not prompt.each):
            return False
        match answer.option, answer.text, answer.score, prompt.input:
            case option, None, None, _:
                return option in self._option_ids(prompt, answer.seat)
            case "", str(words), None, "text":
                return 0 < len(words) <= prompt.most
            case "", None, int(score), "score":
                return not isinstance(score, bool) and 0 <= score <= prompt.most
        return False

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
        prompts = tuple(
            replace(one, id=issued + n, replies=() if one.consent else one.replies)
            for n, one in enumerate(earlier.prompts, 1)
        )
        reopened = replace(earlier, prompts=prompts, prompts_issued=issued + len(prompts))
        return self.rules.go_back(self.state, reopened)


def _as_seen(prompt: Prompt, seat: int | None) -> Prompt | None:
    """Without its replies. Who has consented stays hidden: such a seat is only no longer asked."""
    if not prompt.consent:
        return replace(prompt, seats=prompt.unanswered, replies=())
    return None if seat in [reply.seat for reply in prompt.replies] else replace(prompt, replies=())
