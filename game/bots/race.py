"""A bot for races, where luck decides and the only skill is being good company."""

from game.engine import chance
from game.engine.prompts import Prompt
from game.engine.protocol import Answer


def choose(prompt: Prompt, seat: int, seed: int) -> Answer:
    """It can answer any prompt. It has nothing to say, so it leaves a text blank."""
    if prompt.input == "score":
        return Answer(prompt.id, seat, score=chance.below(prompt.most + 1, seed))
    # A trade lists the best place first.
    if prompt.input == "text" or prompt.kind == "trade":
        return Answer(prompt.id, seat, prompt.options[0].id)
    options = [option for option in prompt.options if not option.secondary] or prompt.options
    return Answer(prompt.id, seat, options[chance.below(len(options), seed)].id)
