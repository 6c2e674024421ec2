"""How each event changes the public standing.

The rules change the standing only through `after`, and so does a screen as it plays the events
one by one. That is why the two cannot drift apart.
"""

from dataclasses import replace

from game.engine.protocol import Event
from game.rules.host import Renamed, changed_person
from game.rules.race import events
from game.rules.race.state import Guess, Standing, Token


def after(standing: Standing, event: Event) -> Standing:
    token = standing.token
    match event:
        case events.TurnBegan():
            return replace(standing, turn=event.token, round=event.round)
        case events.Moved():
            return _with(standing, replace(token(event.token), square=event.path[-1]))
        case events.TokenPut():
            return _with(standing, replace(token(event.token), square=event.square))
        case Renamed():
            people = changed_person(standing.people, event.seat, name=event.name, label=event.label)
            return replace(standing, people=people)
        case events.SkipEarned(token=who, skips=skips) | events.TurnSkipped(token=who, skips_left=skips):
            return _with(standing, replace(token(who), skips=skips))
        case events.Traded():
            one, other = token(event.token), token(event.other)
            return _with(standing, replace(one, square=other.square), replace(other, square=one.square))
        case events.Swapped():
            return _with(
                standing,
                _exchange(token(event.token), event.outgoing, event.incoming),
                _exchange(token(event.other), event.incoming, event.outgoing),
            )
        case events.Placed():
            return _with(standing, replace(token(event.token), place=event.place, skips=0))
        case events.Regrouped():
            return replace(standing, people=event.people, tokens=event.tokens)
        case events.SwapRuleChanged():
            return replace(standing, swaps=event.rule)
        case events.LastRoundChanged():
            return replace(standing, last_round=event.called)
        case events.Ended():
            return replace(standing, over=True, ending=event.ending)
        case events.Compared():
            guess = Guess(event.asking.player, event.asking.friend, event.agreed)
            return replace(standing, guesses=(*standing.guesses, guess))
        case events.MeterMoved():
            return replace(standing, meter=event.value)
    return standing


def _exchange(token: Token, leaving: int, arriving: int) -> Token:
    return replace(token, partners=(*(seat for seat in token.partners if seat != leaving), arriving))


def _with(standing: Standing, *changed: Token) -> Standing:
    by_id = {token.id: token for token in changed}
    return replace(standing, tokens=tuple(by_id.get(token.id, token) for token in standing.tokens))
