"""Answers for a simulation, where a bot's would say nothing about how people do."""

from game.engine import chance
from game.engine.prompts import Prompt
from game.engine.protocol import Answer
from game.rules.race.comparing import AGREE, DIFFER
from game.rules.race.effects.quiz import AnswerQuiz
from game.rules.race.effects.quiz_for_all import AllAnswer
from game.rules.race.state import RaceState

_MILLION = 10**6


def quiz_answer(state: RaceState, correct: float) -> Answer:
    """Stands in for a player who is right this often. Unlike a bot, it may look at the solution."""
    (prompt,), step = state.prompts, state.queue[0]
    assert isinstance(step, AnswerQuiz | AllAnswer)
    answered = (reply.seat for reply in prompt.replies)  # So each of several is right or wrong alone.
    right = step.solved.right_choices or (0,)
    wrong = [n for n in range(len(prompt.options)) if n not in right]
    knows = chance.below(_MILLION, state.seed, "correct", prompt.id, *answered) < correct * _MILLION
    return Answer(prompt.id, prompt.unanswered[0], prompt.options[right[0] if knows else wrong[0]].id)


def friends_answers(prompts: tuple[Prompt, ...], agree: float, seed: int) -> list[Answer]:
    """Stands in for a table of friends, who agree this often whatever they are asked."""
    first = prompts[0]
    alike = chance.below(_MILLION, seed, "agree", first.id) < agree * _MILLION
    if first.kind == "judge":
        return [Answer(first.id, first.seats[0], (AGREE if alike else DIFFER).id)]
    picks = (first.options[0], first.options[0 if alike else 1])
    return [Answer(prompt.id, prompt.seats[0], pick.id) for prompt, pick in zip(prompts, picks, strict=True)]
