"""Builds what a game of collecting adds to a race: counters, a prize, and rounds."""

from game.engine.text import joined, text
from game.packs.builder import Builder
from game.packs.pack import Look
from game.packs.race.effects import EffectBuilder
from game.packs.race.schema import RaceFile
from game.packs.schema.base import COLORS
from game.rules.race.counters import icon_of
from game.rules.race.definition import Counter, Prize, Race, RoundEffects
from game.rules.race.effects.conditions import For
from game.rules.race.movement import PRIZE_ICON
from game.rules.race.step import Effect, consequences

_LIMITS = ("round_limit", "minutes")


class Collecting:
    def __init__(self, builder: Builder, spec: RaceFile, effects: EffectBuilder) -> None:
        self._builder, self._spec, self._effects, self._source = builder, spec, effects, builder.source
        self.has_a_limit = any(getattr(spec, key) or self._source.was_dropped(key) for key in _LIMITS)
        self.minutes: dict[str, int] = spec.minutes.model_dump(exclude_none=True) if spec.minutes else {}
        self.counters: dict[str, Counter] = {}
        self.counter_looks: dict[str, Look] = {}
        for id, (place, one) in builder.by_id(spec.counters, "counters").items():
            if any(one.icon == other.icon for other in self.counter_looks.values()):
                self._source.complain(place, "check.same_icon", icon=one.icon)
            title = builder.text(one.title or {"en": str(place[-1]).capitalize()}, *place, "title")
            icon = builder.icon(one.icon, self._source.origin(*place, "icon"))
            builder.strings[icon_of(id).key] = {"en": icon}
            self.counter_looks[id] = Look(COLORS["white"], icon, title=title)
            self.counters[id] = Counter(min(one.start, one.most), one.most)
        self._check()

    def _check(self) -> None:
        spec, source = self._spec, self._source
        for index, name in enumerate(spec.most_wins):
            self._effects.check_counter(name, source, ("most_wins", index))
        if spec.round_limit and spec.minutes:
            source.complain(("minutes",), "check.two_limits")
        for name in ("most_wins", *_LIMITS):
            if spec.endings and getattr(spec, name):
                source.complain((name,), "check.not_in_a_team", name=name)
        for name in ("before_last_round", "after_last_round"):
            if getattr(spec, name) and not self.has_a_limit:
                source.complain((name,), "check.no_last_round", name=name)

    def prize(self) -> Prize | None:
        if (spec := self._spec.prize) is None:
            return None
        return Prize(tuple(dict.fromkeys(spec.at)), self._effects.build(spec.do, self._source, "prize", "do"))

    def prize_look(self, race: Race) -> Look | None:
        builder, spec = self._builder, self._spec.prize
        if spec is None or race.prize is None:
            return None
        icon = builder.icon(spec.icon, self._source.origin("prize", "icon"))
        builder.strings[text(PRIZE_ICON).key] = {"en": icon}
        picture = builder.files.picture(spec.picture, self._source.origin("prize", "picture"))
        told = consequences(race.prize.effects)
        return Look(
            COLORS["yellow"],
            icon,
            title=builder.text(spec.title, "prize", "title"),
            help=builder.text_if(spec.help, "prize", "help")
            or (joined(*told, by="list.also") if told else None),
            picture=builder.files.pictures.get(picture),
        )

    def round_effects(self) -> RoundEffects:
        each, before, last = map(self._for_all, ("after_each_round", "before_last_round", "after_last_round"))
        return RoundEffects(each, before, last if "after_last_round" in self._spec.model_fields_set else each)

    def _for_all(self, key: str) -> tuple[Effect, ...]:
        """Between rounds it is nobody's turn, so what is about one player happens to each."""
        effects = self._effects.build(getattr(self._spec, key), self._source, key)
        return tuple(one if one.is_for_the_room else For("everybody", (one,)) for one in effects)
