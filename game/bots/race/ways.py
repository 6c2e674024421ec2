"""Which way a bot takes at a fork. It looks no further than the end of this walk."""

from statistics import fmean

from game.engine.prompts import Option, Prompt
from game.rules.race.definition import Race
from game.rules.race.effects.conditions import If, Win
from game.rules.race.effects.counting import Buy, Gain, Lose, Take
from game.rules.race.effects.moving import Jump, Walk
from game.rules.race.effects.waiting import Hold, Skip
from game.rules.race.movement import Fork, Way
from game.rules.race.standing import RaceStanding, Token
from game.rules.race.step import Amounts, Effect

# Everything is weighed in steps along the track.
_A_COUNTER, _THE_WINNING_COUNTER, _A_LOST_TURN, _THE_PRIZE = 1.5, 15, 6, 100


def best_way(prompt: Prompt, race: Race, standing: RaceStanding) -> Option:
    fork, token = prompt.subject, standing.token(standing.turn)
    assert isinstance(fork, Fork)
    wants_the_prize = bool(race.prize and all(token.can_pay(price) for price in _prices(race.prize.effects)))
    target = standing.prize if wants_the_prize and standing.prize is not None else race.track.goal
    if (winning := _winning_square(token, race)) is not None:
        target, wants_the_prize = winning, False

    def worth(option: Option) -> float:
        way = option.subject
        assert isinstance(way, Way)
        if wants_the_prize and way.to_go is not None and way.to_go <= fork.steps:
            return _THE_PRIZE - way.to_go
        if winning is not None and race.track.kinds[winning] in race.passing:
            return -race.track.steps_to(winning)[way.square]
        routes = race.track.routes(way.square, fork.steps - 1, race.finish)
        ends = [route.path[-1] for route in routes] or [way.square]
        return max(_worth_of_stopping(end, target, token, race) for end in ends)

    return max(prompt.options, key=worth)


def _winning_square(token: Token, race: Race) -> int | None:
    """The nearest on which it can win, with the counters that it has now."""
    kinds = {
        kind for kind, effects in (*race.kinds.items(), *race.passing.items()) if _may_win(effects, token)
    }
    squares = (square for square, kind in enumerate(race.track.kinds) if kind in kinds)
    return min(squares, key=lambda square: race.track.steps_to(square)[token.square], default=None)


def _may_win(effects: tuple[Effect, ...], token: Token) -> bool:
    return any(
        isinstance(effect, Win) or any(_may_win(branch, token) for branch in _open_to(token, effect))
        for effect in effects
    )


def _open_to(token: Token, effect: Effect) -> tuple[tuple[Effect, ...], ...]:
    """Its branches, without one that takes more counters than the token has."""
    needs = effect.has if isinstance(effect, If) else effect.price if isinstance(effect, Buy) else ()
    return effect.branches if token.can_pay(needs) else effect.branches[1:]


def _prices(effects: tuple[Effect, ...]) -> list[Amounts]:
    return [effect.price for effect in effects if isinstance(effect, Buy)]


def _worth_of_stopping(square: int, target: int | None, token: Token, race: Race) -> float:
    effects = () if square == race.track.goal else race.effects_at(square)
    if jump := next((one for one in effects if isinstance(one, Jump)), None):
        square = jump.square
    away = 0 if target is None else race.track.steps_to(target)[square]
    return _worth(effects, token, race) - away


def _worth(effects: tuple[Effect, ...], token: Token, race: Race) -> float:
    def value(amounts: Amounts, up_to_what_there_is: bool = False) -> float:
        total = 0.0
        for name, count in amounts:
            room = token.has(name) if up_to_what_there_is else race.counters[name].most - token.has(name)
            wins = name in race.most_wins[:1] or race.counters[name].most == 1
            total += min(count, room) * (_THE_WINNING_COUNTER if wins else _A_COUNTER)
        return total

    total = 0.0
    for effect in effects:
        match effect:
            case Gain(amounts) | Take(amounts):
                total += value(amounts)
            case Lose(amounts):
                total -= value(amounts, up_to_what_there_is=True)
            case Walk(steps):
                total += steps
            case Skip() | Hold():
                total -= _A_LOST_TURN
            case _ if effect.branches:
                total += fmean(_worth(branch, token, race) for branch in effect.branches)
    return total
