"""The likely length of a game, once a pack has changed what it was measured for."""

from collections import Counter
from statistics import fmean

from game.engine import chance
from game.engine.match import Match
from game.engine.protocol import Answer
from game.packs.race.inheriting.facts import as_set_up
from game.packs.race.pack import RacePack
from game.rules.people import Entrant, UnseatedPerson
from game.rules.race.definition import Race
from game.rules.race.rules import RaceRules
from game.rules.race.state import Settings
from game.rules.race.step import DeckEffect

_ENTRANTS, _ANSWERS = 4, 4_000
"""For the trial games, which take under a second together."""
_SECONDS_A_CARD, _LEAST_SECONDS = 40, 9
_CLOSE_ENOUGH = 1.3


def rounds_of(pack: RacePack, old: RacePack) -> int | None:
    if _course(pack) == _course(old):
        return pack.rounds
    if _race(pack).track.goal is None:
        return None
    measured = _measured(pack)
    if pack.rounds is None and _walk(old):
        # Set-up goes by the length of the board and the number of dice. That is better, while it holds.
        expected = _measured(old) * _walk(pack) / _walk(old)
        if 1 / _CLOSE_ENOUGH < measured / expected < _CLOSE_ENOUGH:
            return None
    return max(1, round(measured))


def measured_rounds(pack: RacePack) -> int:
    """For a track that goes round and round, whose length says nothing."""
    return max(1, round(_measured(pack)))


def seconds_per_turn_of(pack: RacePack, old: RacePack) -> int:
    more = round((_share_of_cards(pack) - _share_of_cards(old)) * _SECONDS_A_CARD)
    return max(min(_LEAST_SECONDS, old.seconds_per_turn), old.seconds_per_turn + more)


def _race(pack: RacePack) -> Race:
    return as_set_up(pack)[0].race


def _walk(pack: RacePack) -> float:
    return _race(pack).track.to_go[0] / _race(pack).dice


def _share_of_cards(pack: RacePack) -> float:
    race = _race(pack)
    return fmean(
        any(isinstance(effect, DeckEffect) for effect in race.kinds[kind]) for kind in race.track.kinds
    )


def _course(pack: RacePack) -> tuple[object, ...]:
    """All that decides how many rounds there are."""
    race = _race(pack)
    cards = {
        id: Counter(card.effects for card in deck.cards if card.effects) for id, deck in race.decks.items()
    }
    rules = race.dice, race.finish, race.meeting, race.chain, race.special_throws, race.places, race.endings
    return rules, [race.kinds[kind] for kind in race.track.kinds], cards, pack.meter and pack.meter.tops


def _measured(pack: RacePack) -> float:
    """The mean of a few games in which every choice is made at random."""
    count = min(pack.entrants, key=lambda count: abs(count - _ENTRANTS))
    entrants = [Entrant((UnseatedPerson(0, "", ""),) * (1 + pack.couples), piece="")] * count
    rules, settings = RaceRules(_race(pack)), Settings(meter_top=pack.meter.tops[count] if pack.meter else 0)
    rounds: list[int] = []
    match = Match(rules, rules.set_up(entrants, settings, 0)[0])
    for answered in range(_ANSWERS):
        if not match.state.prompts:
            rounds.append(match.state.standing.round)
            match = Match(rules, rules.set_up(entrants, settings, answered)[0])
        prompt = next(prompt for prompt in match.state.prompts if not prompt.optional)
        option = prompt.options[chance.below(len(prompt.options), 0, "length", answered)]
        match.act(Answer(prompt.id, prompt.unanswered[0], option.id))
    return fmean(rounds or [match.state.standing.round])
