"""Turns the effects that YAML lists into steps of the race engine."""

from collections import defaultdict
from typing import Any

from game.engine.records import replace, tag_of
from game.packs import limits
from game.packs.builder import Builder
from game.packs.errors import Origin, suggest
from game.packs.race.schema import PlayersSpec
from game.packs.schema.base import Spec, fold
from game.packs.schema.effects import EFFECTS, EffectSpec
from game.packs.source import Source
from game.packs.tree import Place
from game.rules.race.effects.conditions import If
from game.rules.race.step import DeckEffect, Effect


class EffectBuilder:
    def __init__(self, builder: Builder, players: PlayersSpec) -> None:
        source = builder.source
        self._builder, self._players = builder, players
        self._decks, self.counters = (list(map(fold, source.names(key))) for key in ("decks", "counters"))
        self._written = {key for key in ("meter", "prize") if source.written(key) or source.was_dropped(key)}
        self.built: dict[Effect, Origin] = {}
        """Each with the first place that lists it."""
        self.uses: dict[str, dict[str, Origin]] = defaultdict(dict)
        """For each deck, the keywords of the effects that use it."""

    def build(
        self, specs: list[EffectSpec], source: Source, *place: str | int, on_card: bool = False
    ) -> tuple[Effect, ...]:
        found: list[tuple[Effect, bool]] = []
        for index, spec in enumerate(specs):
            here = (*place, index)
            if spec.perform and not on_card:
                source.complain(here, "check.perform")
            (keyword,) = spec.model_fields_set
            if keyword in EFFECTS and (value := getattr(spec, keyword)) is not False and value is not None:
                effect = self._effect(EFFECTS[keyword], value, source, (*here, keyword))
                if self._is_possible(effect, source, here):
                    self.built.setdefault(effect, source.origin(*here))
                    found.append((effect, effect.takes_the_rest and not value.then))
        effects: tuple[Effect, ...] = ()
        for effect, takes_the_rest in reversed(found):
            effects = (replace(effect, then=effects),) if takes_the_rest else (effect, *effects)
        return effects

    def _effect(self, kind: type[Effect], value: Any, source: Source, here: Place) -> Effect:
        def built(written: Any, *place: str | int) -> Any:
            if isinstance(written, list):
                return self.build(written, source, *place)
            if isinstance(written, dict):
                return self._builder.words(written, source.origin(*place), kind.placeholders)
            for counter, _ in written if isinstance(written, tuple) else ():
                self.check_counter(counter, source, (*place, counter))
            return written

        if isinstance(value, Spec):
            return kind(*(built(written, *here, name) for name, written in value))
        return kind(*[built(value, *here)] * len(kind.__struct_fields__))

    def check_counter(self, name: str, source: Source, here: Place) -> None:
        if name not in self.counters and not self._builder.source.was_dropped("counters"):
            source.complain(here, "check.no_counter", name=name, hint=suggest(name, self.counters))

    def _is_possible(self, effect: Effect, source: Source, here: Place) -> bool:
        name, players = tag_of(type(effect)), self._players
        if effect.needs == "couples" and not players.couples:
            source.complain(here, "check.needs_couples", name=name)
        if effect.needs == "few players" and (players.couples or players.max > limits.ROUND_A_TABLE):
            source.complain(here, "check.needs_few", name=name, most=limits.ROUND_A_TABLE)
        if effect.needs in ("meter", "prize") and effect.needs not in self._written:
            source.complain(here, f"check.needs_{effect.needs}")
        if isinstance(effect, If) and not (effect.has or effect.place):
            source.complain(here, "check.no_condition")
        if isinstance(effect, DeckEffect):
            if effect.deck not in self._decks:
                source.complain(
                    here, "check.no_deck", name=effect.deck, hint=suggest(effect.deck, self._decks)
                )
                return False
            self.uses[effect.deck].setdefault(name, source.origin(*here))
        return True
