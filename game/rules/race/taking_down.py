"""The letters and answers that the host has taken down. The state has marks of them, and not the words."""

from collections.abc import Iterable

from game.engine.chance import mark_of
from game.engine.records import replace
from game.rules.race.state import RaceState


def _mark(state: RaceState, words: str) -> int:
    """It holds for one throw, since a plain answer such as "yes" may well be typed to a later question."""
    return mark_of(state.throws, words)


def take_down(state: RaceState, words: Iterable[str]) -> RaceState:
    return replace(state, taken_down=(*state.taken_down, *(_mark(state, one) for one in words)))


def is_taken_down(state: RaceState, words: str | None) -> bool:
    return bool(words and state.taken_down and _mark(state, words) in state.taken_down)


def without_such_replies(state: RaceState) -> RaceState:
    """Whoever gave one is asked again."""
    prompts = (
        replace(prompt, replies=tuple(one for one in prompt.replies if not is_taken_down(state, one.text)))
        for prompt in state.prompts
    )
    return replace(state, prompts=tuple(prompts))
