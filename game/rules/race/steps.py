"""A turn is a queue of steps, worked through on a draft of the next state."""

from dataclasses import replace

from game.engine.protocol import Event, Option, Prompt
from game.engine.records import Record
from game.engine.text import Text, joined, text
from game.rules.people import Comfort, strictest
from game.rules.race.definition import Race
from game.rules.race.events import Ended
from game.rules.race.standing import after
from game.rules.race.state import RaceState, Standing, Token

PASS = Option("pass", text("option.pass"))


class Step(Record):
    def run(self, draft: "Draft") -> Prompt | tuple[Prompt, ...] | None:
        """Does its work, or returns one or more prompts and waits for `answer`.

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

    def __init__(self, race: Race, state: RaceState, answering: int | None = None) -> None:
        self.race = race
        self.answering = answering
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

    def end(self, ending: str) -> None:
        """Ends the game for everybody, this very moment."""
        self.emit(Ended(ending))
        self.queue.clear()

    def note_arrival(self, token_id: int) -> None:
        earlier = (other for other in self.state.arrivals if other != token_id)
        self.state = replace(self.state, arrivals=(*earlier, token_id))

    def finish(self) -> tuple[RaceState, tuple[Event, ...]]:
        """Runs the queue up to the next prompt, or to the end of the game."""
        asked = None
        while self.queue and asked is None:
            step = self.queue.pop(0)
            asked = step.run(self)
            if asked is not None:
                self.do_next(step)
        # A prompt that is still as it was, after a command or somebody else's answer, keeps its id.
        standing_ids = {replace(prompt, id=0): prompt.id for prompt in self.state.prompts}
        issued, prompts = self.state.prompts_issued, []
        for prompt in (asked,) if isinstance(asked, Prompt) else asked or ():
            kept = standing_ids.get(prompt) if standing_ids else None
            issued += kept is None
            prompts.append(replace(prompt, id=kept or issued))
        state = replace(self.state, queue=tuple(self.queue), prompts=tuple(prompts), prompts_issued=issued)
        return state, tuple(self.events)
