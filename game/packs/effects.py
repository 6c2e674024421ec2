"""Turns the effects that YAML lists into steps of the race engine."""

from collections.abc import Collection, Iterable, Iterator

from game.packs.schema import EffectSpec
from game.packs.source import Place, Source, suggest
from game.rules.race.cards import Draw
from game.rules.race.declarations import Declare
from game.rules.race.movement import Trade, Walk
from game.rules.race.questions import Agree
from game.rules.race.steps import Effect
from game.rules.race.team import Meter
from game.rules.race.turns import Skip, ThrowAgain


def build_effects(
    specs: list[EffectSpec], decks: Collection[str], source: Source, place: Place, on_card: bool = False
) -> tuple[Effect, ...]:
    effects: list[Effect] = []
    for index, spec in enumerate(specs):
        deck = spec.draw.deck if spec.draw else spec.agree.deck if spec.agree else spec.declare
        if deck is not None and deck not in decks:
            raise source.error((*place, index), f"there is no deck “{deck}”. {suggest(deck, decks)}")
        if spec.perform and not on_card:
            raise source.error((*place, index), "only a card can be performed: draw one instead")
        if spec.move:
            effects.append(Walk(spec.move))
        elif spec.skip:
            effects.append(Skip(spec.skip))
        elif spec.trade:
            effects.append(Trade(spec.trade))
        elif spec.draw:
            effects.append(Draw(spec.draw.deck, spec.draw.giver))
        elif spec.declare:
            effects.append(Declare(spec.declare))
        elif spec.agree:
            then = build_effects(spec.agree.then, decks, source, (*place, index, "agree", "then"))
            effects.append(Agree(spec.agree.deck, spec.agree.reader, spec.agree.not_with, then))
        elif spec.meter:
            effects.append(Meter(spec.meter))
        elif spec.throw_again:
            effects.append(ThrowAgain())
    return tuple(effects)


def with_nested(effects: Iterable[Effect]) -> Iterator[Effect]:
    for effect in effects:
        yield effect
        if isinstance(effect, Agree):
            yield from with_nested(effect.then)


def needs_couples(effect: Effect) -> bool | None:
    """True for an effect that only a race of couples can have, and False for one that it cannot."""
    return (
        True if isinstance(effect, Draw | Declare) else False if isinstance(effect, Agree | Meter) else None
    )
