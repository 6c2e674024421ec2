"""Turns the effects that YAML lists into steps of the race engine."""

from collections import defaultdict
from collections.abc import Collection

from game.packs.errors import Origin, suggest
from game.packs.schema.decks import MOST_OPTIONS
from game.packs.schema.effects import EffectSpec
from game.packs.schema.race import PlayersSpec
from game.packs.source import Source
from game.packs.tree import Place
from game.rules.race.cards import Draw
from game.rules.race.declarations import Declare
from game.rules.race.meter import Meter
from game.rules.race.movement import Jump, RepeatThrow, Trade, Walk
from game.rules.race.questions import Agree
from game.rules.race.quiz import Quiz
from game.rules.race.state import UNTIL_FREED
from game.rules.race.steps import Effect
from game.rules.race.turns import ThrowAgain
from game.rules.race.waiting import Hold, Skip


class EffectBuilder:
    def __init__(self, players: PlayersSpec, decks: Collection[str], has_meter: bool) -> None:
        self._players, self._decks, self._has_meter = players, decks, has_meter
        self.built: dict[Effect, Origin] = {}
        """Each with the first place that lists it."""
        self.uses: dict[str, dict[str, Origin]] = defaultdict(dict)
        """For each deck, the effects that use it."""

    def build(
        self, specs: list[EffectSpec], source: Source, *place: str | int, on_card: bool = False
    ) -> tuple[Effect, ...]:
        effects = []
        for index, spec in enumerate(specs):
            here = (*place, index)
            if spec.perform and not on_card:
                source.complain(here, "check.perform")
            effect = self._effect(spec, source, here)
            if effect and self._is_possible(effect, source, here):
                if effect not in self.built:
                    self.built[effect] = source.origin(*here)
                effects.append(effect)
        return tuple(effects)

    def _effect(self, spec: EffectSpec, source: Source, here: Place) -> Effect | None:
        match spec:
            case EffectSpec(move=int(steps)):
                return Walk(steps)
            case EffectSpec(jump=int(square)):
                return Jump(square)
            case EffectSpec(repeat_throw=True):
                return RepeatThrow()
            case EffectSpec(throw_again=True):
                return ThrowAgain()
            case EffectSpec(skip=int(turns)):
                return Skip(turns)
            case EffectSpec(hold=int(turns)):
                return Hold(turns or UNTIL_FREED)
            case EffectSpec(meter=int(change)):
                return Meter(change)
            case EffectSpec(trade=target) if target:
                return Trade(target)
            case EffectSpec(declare=deck) if deck:
                return Declare(deck)
            case EffectSpec(draw=draw) if draw:
                return Draw(draw.deck, draw.giver)
            case EffectSpec(quiz=quiz) if quiz:
                right = self.build(quiz.right, source, *here, "quiz", "right")
                return Quiz(quiz.deck, right, self.build(quiz.wrong, source, *here, "quiz", "wrong"))
            case EffectSpec(agree=agree) if agree:
                then = self.build(agree.then, source, *here, "agree", "then")
                return Agree(agree.deck, agree.reader, agree.not_with, then)
        return None

    def _is_possible(self, effect: Effect, source: Source, here: Place) -> bool:
        name, players = type(effect).__name__.lower(), self._players
        if isinstance(effect, Declare) and not players.couples:
            source.complain(here, "check.needs_couples", name=name)
        if isinstance(effect, Agree) and (players.couples or players.max > MOST_OPTIONS):
            source.complain(here, "check.needs_few", name=name, most=MOST_OPTIONS)
        if isinstance(effect, Meter) and not self._has_meter:
            source.complain(here, "check.needs_meter")
        if isinstance(effect, Draw | Quiz | Agree | Declare):
            if effect.deck not in self._decks:
                source.complain(
                    here, "check.no_deck", name=effect.deck, hint=suggest(effect.deck, self._decks)
                )
                return False
            self.uses[effect.deck].setdefault(name, source.origin(*here))
        return True
