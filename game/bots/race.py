"""A bot for races, where luck decides and the only skill is being good company."""

from game.engine import chance
from game.engine.protocol import Answer, View
from game.rules.race.state import Token

SPOILSPORT = ("pass", "exchange")


def choose(view: View, seat: int, seed: int) -> Answer:
    prompt = next(prompt for prompt in view.prompts if seat in prompt.seats)
    options = [option for option in prompt.options if option.id not in SPOILSPORT]
    squares = {option.id: option.subject.square for option in options if isinstance(option.subject, Token)}
    if squares:
        return Answer(prompt.id, seat, max(squares, key=squares.__getitem__))
    return Answer(prompt.id, seat, options[chance.below(len(options), seed)].id)
