"""A turn is a queue of steps, worked through on a draft of the next state."""

from dataclasses import replace

from game.engine.protocol import Event, Option, Prompt
from game.engine.records import Record
from game.engine.text import Text, joined, text
from game.rules.people import Comfort, strictest
from game.rules.race.definition import Race
from game.rules.race.standing import after
from game.rules.race.state import RaceState, Standing, Token

PASS = Option("pass", text("option.pass"))


class Step(Record):
    def run(self, draft: "Draft") -> Prompt | None:
        """Does its work, or returns a prompt and waits for `answer`.

        A waiting step is run again after each command of the host, so that it can change its prompt
        or give up. It must therefore change nothing when it returns a prompt.
        """
        raise NotImplementedError

    def answer(self, draft: "Draft", option: Option) -> None:
        raise NotImplementedError


class Effect(Step):
    """A step that YAML can name. It acts on the token whose turn it is."""

    def describe(self) -> Text | None:
        """What a card prints under its story."""
        return None


def ask(
    kind: str, seats: tuple[int, ...], question: Text, *options: Option, subject: Record | None = None
) -> Prompt:
    """A prompt that has yet to be given its id."""
    return Prompt(0, kind, seats, question, options, subject)


def couple_name(standing: Standing, token: Token) -> str | Text:
    return joined(*standing.labels(token.seats), by="list.couple")


class Draft:
    """The next state while it is being worked out, and the events on the way to it."""

    def __init__(self, race: Race, state: RaceState) -> None:
        self.race = race
        self.state = state
        self.queue = list(state.queue)
        self.events: list[Event] = []

    @property
    def standing(self) -> Standing:
        return self.state.standing

    @property
    def token(self) -> Token:
        return self.standing.token(self.standing.turn)

    def label(self, seat: int) -> str:
        return self.standing.people[seat].label

    def comfort(self, *tokens: Token) -> Comfort:
        """The strictest limits among these people, within the level chosen at set-up."""
        limits = [self.state.comforts[seat] for token in tokens for seat in token.seats]
        return strictest([Comfort(level=self.state.settings.level), *limits])

    def emit(self, event: Event) -> None:
        self.events.append(event)
        standing = after(self.standing, event)
        if standing is not self.standing:
            self.state = replace(self.state, standing=standing)

    def do_next(self, *steps: Step) -> None:
        self.queue[:0] = steps

    def note_arrival(self, token_id: int) -> None:
        earlier = (other for other in self.state.arrivals if other != token_id)
        self.state = replace(self.state, arrivals=(*earlier, token_id))

    def finish(self) -> tuple[RaceState, tuple[Event, ...]]:
        """Runs the queue up to the next prompt, or to the end of the game."""
        prompt = None
        while self.queue and prompt is None:
            step = self.queue.pop(0)
            prompt = step.run(self)
            if prompt is not None:
                self.do_next(step)
        issued = self.state.prompts_issued
        # A prompt that a host's command left as it was keeps its id.
        if prompt is not None and self.state.prompts != (replace(prompt, id=issued),):
            issued += 1
        prompts = () if prompt is None else (replace(prompt, id=issued),)
        state = replace(self.state, queue=tuple(self.queue), prompts=prompts, prompts_issued=issued)
        return state, tuple(self.events)
