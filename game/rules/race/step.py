"""A turn is a queue of steps. Those that a pack's YAML can name are effects."""

from typing import Annotated, Any, ClassVar, Literal

from game.engine.prompts import Option, Prompt
from game.engine.records import Record
from game.engine.sideshows import Sideshow
from game.engine.text import Text, text

DeckName = Annotated[str, "deck"]
SquareNumber = Annotated[int, "square"]
Amounts = tuple[tuple[str, int], ...]
"""Counters by name, each with how many."""
NOT_ZERO = "not zero"
"""For `Annotated`, on a number that would do nothing if it were 0."""

PASS = Option("pass", text("option.pass"), secondary=True)


class Step(Record):
    """Its methods work on a `Draft`, which this file cannot name since a draft holds steps."""

    always_runs: ClassVar[bool] = False
    """It winds something up, so it runs even if the rest of the turn is dropped."""
    is_effect: ClassVar[bool] = False
    """It is asked of every step, and `isinstance` is slow on records."""

    def run(self, draft: Any) -> Prompt | tuple[Prompt, ...] | None:
        """Does its work, or returns one or more prompts and waits.

        A waiting step is run again after each action that leaves it waiting, so that it can change its
        prompt or give up. It must therefore change nothing when it returns a prompt.
        """
        raise NotImplementedError

    def answer(self, draft: Any, option: Option) -> None:
        """One seat has made the choice."""
        raise NotImplementedError

    def close(self, draft: Any, prompt: Prompt) -> None:
        """Any other prompt is over: one to each, one for a text or a score, or one whose time is up.

        The prompt holds the `replies` that were given.
        """
        raise NotImplementedError

    def is_decided(self, prompt: Prompt) -> bool:
        """Whether the replies so far to its prompt to each are enough, before the time is up."""
        return not prompt.unanswered

    def sideshow(self, draft: Any) -> Sideshow | None:
        """What everybody else may do while it waits."""
        return None

    def depends_on(self, seat: int) -> bool:
        """Whether it makes no sense once this player has left the team."""
        return False


class Effect(Step):
    """It acts on the token whose turn it is.

    Its class is also its YAML. The tag is its keyword, the fields are what may be written after that,
    and the docstring is what an editor shows. `game.packs.schema.effects` has the details.
    """

    is_effect = True

    icon: ClassVar[str] = "✨"
    color: ClassVar[str] = "purple"
    """These two are for a square that starts with it, where the pack gives no others."""
    needs: ClassVar[Literal["", "couples", "few players", "meter", "prize"]] = ""
    moves: ClassVar[bool] = False
    holds: ClassVar[bool] = False
    takes_the_rest: ClassVar[bool] = False
    """With no `then` written, its field `then` is given the effects that follow it in the list."""
    placeholders: ClassVar[tuple[str, ...]] = ("player",)
    """Those that it fills in, in its texts and on its cards."""

    @property
    def branches(self) -> tuple[tuple["Effect", ...], ...]:
        """The lists of effects of which one follows, by how people answer or how things stand."""
        return ()

    @property
    def is_for_the_room(self) -> bool:
        """It is not about the active token alone, so between rounds it happens once, and not for each."""
        return False

    @property
    def falls_on_many(self) -> bool:
        """Whether it may pass other effects on to several tokens."""
        return False

    def describe(self) -> Text | None:
        """What a card prints under its story, and a square on its sign."""
        return None


class DeckEffect(Effect):
    """An effect that takes a card from a deck."""

    ignores: ClassVar[tuple[str, ...]] = ()
    """The keys of a card that it has no use for. A pack that writes one is told so."""

    deck: DeckName

    @classmethod
    def roles(cls, couples: bool) -> tuple[str, ...]:
        """The placeholders that its cards may have."""
        return cls.placeholders


def consequences(effects: tuple[Effect, ...]) -> tuple[Text, ...]:
    return tuple(filter(None, (effect.describe() for effect in effects)))


def ask(kind: str, seats: tuple[int, ...], question: Text, *options: Option, **details: Any) -> Prompt:
    """A prompt that has yet to be given its id. `details` are its other fields."""
    return Prompt(0, kind, seats, question, options, **details)
