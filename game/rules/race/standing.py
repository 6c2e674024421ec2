"""How each event changes the public standing.

The rules change the standing only through `after`, and so does a screen as it plays the events
one by one. That is why the two cannot drift apart.
"""

from collections.abc import Callable
from typing import Any

from game.engine.protocol import Event
from game.engine.records import replace
from game.rules.host import Renamed, changed_person
from game.rules.race import events
from game.rules.race.state import Guess, Standing, Token


def after(standing: Standing, event: Event) -> Standing:
    change = _CHANGES.get(type(event))
    return change(standing, event) if change else standing


def _with(standing: Standing, token_id: int, **changes: Any) -> Standing:
    tokens = [replace(token, **changes) if token.id == token_id else token for token in standing.tokens]
    return replace(standing, tokens=tuple(tokens))


def _put(standing: Standing, token_id: int, square: int) -> Standing:
    """Whatever takes a token off a square also ends its being held there."""
    tokens = [replace(one, square=square, held=0) if one.id == token_id else one for one in standing.tokens]
    return replace(standing, tokens=tuple(tokens))


def _traded(standing: Standing, event: events.Traded) -> Standing:
    one, other = standing.token(event.token), standing.token(event.other)
    return _put(_put(standing, one.id, other.square), other.id, one.square)


def _swapped(standing: Standing, event: events.Swapped) -> Standing:
    def exchanged(token: Token, leaving: int, arriving: int) -> tuple[int, ...]:
        return (*(seat for seat in token.partners if seat != leaving), arriving)

    one, other = standing.token(event.token), standing.token(event.other)
    standing = _with(standing, one.id, partners=exchanged(one, event.outgoing, event.incoming))
    return _with(standing, other.id, partners=exchanged(other, event.incoming, event.outgoing))


def _renamed(standing: Standing, event: Renamed) -> Standing:
    people = changed_person(standing.people, event.seat, name=event.name, label=event.label)
    return replace(standing, people=people)


def _compared(standing: Standing, event: events.Compared) -> Standing:
    guess = Guess(event.asking.player, event.asking.friend, event.agreed)
    return replace(standing, guesses=(*standing.guesses, guess))


_CHANGES: dict[type[Event], Callable[[Standing, Any], Standing]] = {
    events.TurnBegan: lambda now, event: replace(now, turn=event.token, round=event.round),
    events.Moved: lambda now, event: _put(now, event.token, event.path[-1]),
    events.Jumped: lambda now, event: _put(now, event.token, event.square),
    events.Displaced: lambda now, event: _put(now, event.token, event.square),
    events.TokenPut: lambda now, event: _put(now, event.token, event.square),
    events.Traded: _traded,
    events.SkipEarned: lambda now, event: _with(now, event.token, skips=event.skips),
    events.TurnSkipped: lambda now, event: _with(now, event.token, skips=event.skips_left),
    events.Held: lambda now, event: _with(now, event.token, held=event.turns),
    events.TurnHeld: lambda now, event: _with(now, event.token, held=event.turns_left),
    events.Freed: lambda now, event: _with(now, event.token, held=0),
    events.Scored: lambda now, event: _with(now, event.token, meter=event.value),
    events.Placed: lambda now, event: _with(now, event.token, place=event.place, skips=0, held=0),
    events.Swapped: _swapped,
    events.Compared: _compared,
    events.MeterMoved: lambda now, event: replace(now, meter=event.value),
    events.Regrouped: lambda now, event: replace(now, people=event.people, tokens=event.tokens),
    events.SwapRuleChanged: lambda now, event: replace(now, swaps=event.rule),
    events.LastRoundChanged: lambda now, event: replace(now, last_round=event.called),
    events.Ended: lambda now, event: replace(now, over=True, ending=event.ending),
    Renamed: _renamed,
}
