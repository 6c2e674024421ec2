"""Works through the queue of steps on a draft of the next state."""

from collections.abc import Iterable

from game.engine.prompts import Option, Prompt
from game.engine.protocol import Event
from game.engine.records import replace
from game.engine.text import text
from game.rules.people import Comfort, strictest
from game.rules.race.definition import Race
from game.rules.race.standing import RaceStanding, Token, TokenEvent
from game.rules.race.state import RaceState
from game.rules.race.step import Step


class CutShort(TokenEvent, tag="cut_short"):
    """One throw has set off more effects than any game means it to."""


class Answered(Event, tag="answered"):
    """A seat has given its secret answer. The event does not say what that is."""

    seat: int


class Ended(Event, tag="ended"):
    ending: str | None = None

    def after(self, standing: RaceStanding) -> RaceStanding:
        return replace(standing, over=True, ending=self.ending)


def leaves_no_choice(prompt: Prompt) -> bool:
    return len(prompt.options) == 1 and prompt.input == "choice" and not prompt.each


class Draft:
    """The next state while it is being worked out, and the events on the way to it.

    What nearly every turn changes is an attribute here, and goes into `state` once, in `finish`.
    """

    token: Token
    """Whose turn it is, as it now stands. If it has just left the game, as it stood then."""

    def __init__(self, race: Race, state: RaceState, answered: Prompt | None = None, seat: int = 0) -> None:
        self.race, self.state = race, state
        self.answering = seat
        self.standing, self.queue, self.arrivals = state.standing, list(state.queue), list(state.arrivals)
        self.throws, self.pips, self.backwards = state.throws, state.pips, state.backwards
        self.events: list[Event] = []
        self.throws_unasked = False
        """Nobody is there to be asked, so the dice are thrown as soon as it is time to."""
        self._effects_run = state.effects_run
        self._still_open = [prompt for prompt in state.prompts if prompt is not answered]
        self._find_token()

    def label(self, seat: int) -> str:
        return self.standing.people[seat].label

    def option_for(self, seat: int) -> Option:
        """An option that stands for the person in this seat."""
        return Option(f"seat-{seat}", text("option.name", name=self.label(seat)), seat=seat)

    def comfort(self, *tokens: Token) -> Comfort:
        """The strictest limits among these people, within the level chosen at set-up."""
        limits = [one for token in tokens for seat in token.seats for one in self.state.comforts[seat]]
        return strictest([Comfort(level=self.state.settings.level), *limits])

    def emit(self, event: Event) -> None:
        self.events.append(event)
        standing = event.after(self.standing)
        if standing is not self.standing:
            self.standing, index = standing, standing.turn
            # Trying the id as an index spares nearly every event a search.
            if index < len(standing.tokens) and (token := standing.tokens[index]).id == index:
                self.token = token
            else:
                self._find_token()

    def _find_token(self) -> None:
        for token in self.standing.tokens:
            if token.id == self.standing.turn:
                self.token = token

    @property
    def active(self) -> Token | None:
        """The token whose turn it is, unless it has left and another leaver still waits for an answer."""
        return next((token for token in self.standing.tokens if token.id == self.standing.turn), None)

    def do_next(self, *steps: Step) -> None:
        self.queue[:0] = steps

    @property
    def still_open(self) -> tuple[Prompt, ...]:
        """The prompts that the action has not closed, with their replies."""
        return tuple(self._still_open)

    def keep_open(self, prompts: Iterable[Prompt]) -> None:
        """Any of these that is asked again keeps its id, and the replies that it has had."""
        self._still_open = list(prompts)

    def abandon_turn(self) -> None:
        self.queue = [step for step in self.queue if step.always_runs]

    def to_go(self, token: Token) -> int:
        return self.race.track.to_go[token.square]

    def end(self, ending: str) -> None:
        """Ends the game for everybody, this very moment."""
        self.emit(Ended(ending))
        self.queue.clear()

    def note_arrival(self, token_id: int) -> None:
        if token_id in self.arrivals:
            self.arrivals.remove(token_id)
        self.arrivals.append(token_id)

    def count_throw(self, pips: int) -> None:
        self.throws, self.pips, self.backwards, self._effects_run = self.throws + 1, pips, False, 0
        if self.state.put_down:
            self.state = replace(self.state, put_down=())

    def count_effects_afresh(self) -> None:
        self._effects_run = 0

    def put_down(self, token_id: int) -> None:
        """Notes that the host has put a token on its square, so that it meets nobody there."""
        self.note_arrival(token_id)
        self.state = replace(self.state, put_down=(*self.state.put_down, token_id))

    def can_meet(self, other: Token) -> bool:
        """Whether that token stands with the active one, and both got there by playing."""
        by_hand = {self.token.id, other.id} & set(self.state.put_down)
        return other.square == self.token.square and other.id != self.token.id and not by_hand

    def answer_while_forced(self) -> int:
        """Answers each prompt that leaves no choice, up to one that does. Returns how many that was."""
        self.throws_unasked = True
        answered, throws_before = 0, self.throws
        while len(asked := self._run_until_asked()) == 1 and leaves_no_choice(asked[0]):
            self.answering = asked[0].seats[0]
            self.queue.pop(0).answer(self, asked[0].options[0])
            answered += 1
        answered += self.throws - throws_before
        if answered:
            self._still_open = []
            self.state = replace(self.state, prompts_issued=self.state.prompts_issued + answered - 1)
        return answered

    def finish(self) -> tuple[RaceState, tuple[Event, ...]]:
        """Runs the queue up to the next prompt, or to the end of the game."""
        # A prompt that is still as it was, after a command or somebody else's answer, stays open.
        unchanged = self._still_open and {replace(one, id=0, replies=()): one for one in self._still_open}
        issued, prompts = self.state.prompts_issued, []
        for prompt in self._run_until_asked():
            kept = unchanged.get(prompt) if unchanged else None
            issued += kept is None
            prompts.append(kept or replace(prompt, id=issued))
        state = replace(
            self.state,
            prompts=tuple(prompts),
            prompts_issued=issued,
            standing=self.standing,
            queue=tuple(self.queue),
            arrivals=tuple(self.arrivals),
            throws=self.throws,
            pips=self.pips,
            backwards=self.backwards,
            effects_run=self._effects_run,
        )
        return state, tuple(self.events)

    def _run_until_asked(self) -> tuple[Prompt, ...]:
        while self.queue:
            step = self.queue.pop(0)
            if asked := (self._run_effect(step) if step.is_effect else step.run(self)):
                self.queue.insert(0, step)
                return (asked,) if isinstance(asked, Prompt) else asked
        return ()

    def _run_effect(self, effect: Step) -> Prompt | tuple[Prompt, ...] | None:
        if self._effects_run == self.race.most_effects:
            self.emit(CutShort(self.standing.turn))
            self.queue = [later for later in self.queue if not later.is_effect]
            return None
        if not (asked := effect.run(self)):
            self._effects_run += 1
        return asked
