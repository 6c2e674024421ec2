"""A bot for races. Mostly luck decides, and the only skills are choosing a way and being good company."""

from game.bots.race.ways import best_way
from game.engine import chance
from game.engine.prompts import Prompt
from game.engine.protocol import Answer
from game.rules.contests.programme import scores_of_bots
from game.rules.race.definition import Race
from game.rules.race.effects.contest import Bout
from game.rules.race.standing import RaceStanding


def choose(prompt: Prompt, seat: int, seed: int, race: Race, standing: RaceStanding) -> Answer:
    """It can answer any prompt. It has nothing to say, so it leaves a text blank."""
    if isinstance(bout := prompt.subject, Bout):
        bots = bout.bots if seat in bout.bots else (seat,)
        return Answer(prompt.id, seat, score=scores_of_bots(bout.with_a_button_each, bout.seed, bots)[seat])
    if prompt.input == "score":
        return Answer(prompt.id, seat, score=chance.below(prompt.most + 1, seed))
    if prompt.kind == "way":
        return Answer(prompt.id, seat, best_way(prompt, race, standing).id)
    # These list the best place, or the strongest rival, first.
    if prompt.input == "text" or prompt.kind in ("trade", "take"):
        return Answer(prompt.id, seat, prompt.options[0].id)
    options = [option for option in prompt.options if not option.secondary] or prompt.options
    return Answer(prompt.id, seat, options[chance.below(len(options), seed)].id)
