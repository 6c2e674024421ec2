"""The kinds of square: what each does, and how it looks."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from game.engine.records import tag_of
from game.engine.text import Text, joined, text
from game.packs.builder import Builder
from game.packs.errors import suggest
from game.packs.pack import Look
from game.packs.race.effects import EffectBuilder
from game.packs.race.inheriting.squares import Meaning, still_true
from game.packs.race.schema import SquareSpec
from game.packs.schema.base import COLORS, fold
from game.packs.tree import Place
from game.rules.race.counters import icon_of
from game.rules.race.effects.counting import Gain, Lose
from game.rules.race.effects.moving import Jump, Walk
from game.rules.race.step import DeckEffect, Effect, consequences

START, PLAIN, FINISH = "start", "plain", "finish"


class Kind(NamedTuple):
    effects: tuple[Effect, ...]
    given: Look
    """Only what the pack has said. An empty colour is one that it has left out."""
    passing: tuple[Effect, ...] = ()


class Kinds:
    def __init__(
        self, builder: Builder, effects: EffectBuilder, decks: Mapping[str, Look], endings: Mapping[str, str]
    ) -> None:
        self._builder, self._effects, self._decks, self._endings = builder, effects, decks, endings
        self.named = {
            START: Kind((), Look(COLORS["yellow"], "🚩")),
            PLAIN: Kind((), Look("")),
            FINISH: Kind((), Look(COLORS["yellow"], "🏆")),
        }
        # One that was dropped for a mistake is not also unknown.
        self.named |= {fold(name): self.named[PLAIN] for name in builder.source.names("squares")} | self.named

    def define(self, specs: Mapping[str, SquareSpec]) -> None:
        """Builds the named kinds. One that is `like` another waits for that one, wherever it is written."""
        waiting = self._builder.by_id(specs, "squares")
        while waiting:
            ready = [id for id, (_, spec) in waiting.items() if spec.like not in waiting]
            if not ready:
                self._builder.source.complain(next(iter(waiting.values()))[0], "check.like_loop")
                return
            for id in ready:
                place, spec = waiting.pop(id)
                self.named[id] = self.make(spec, place, id if id in (START, FINISH) else None)

    def make(self, spec: SquareSpec, place: Place, like: str | None = None) -> Kind:
        builder, source, like = self._builder, self._builder.source, spec.like or like
        if like and like not in self.named:
            source.complain((*place, "like"), "check.kind", name=like, hint=suggest(like, self.named))
        effects, base, passing = self.named.get(like or "", Kind((), Look("")))
        if "do" in spec.model_fields_set:
            effects = self._effects.build(spec.do, source, *place, "do")
        if "passing" in spec.model_fields_set:
            passing = self._effects.build(spec.passing, source, *place, "passing")
        builder.meanings[place] = meaning = self._meaning(effects)
        spec = still_true(spec, place, meaning, builder)
        picture = builder.files.picture(spec.picture, source.origin(*place, "picture"))
        given = Look(
            color=spec.color or base.color,
            icon=builder.icon(spec.icon, source.origin(*place, "icon")) or base.icon,
            caption=spec.caption or base.caption,
            title=builder.text_if(spec.title, *place, "title") or base.title,
            help=builder.text_if(spec.help, *place, "help")
            or (None if {"do", "passing"} & spec.model_fields_set else base.help),
            picture=builder.files.pictures.get(picture) or (None if spec.icon else base.picture),
            sound=builder.shipped_audio("sounds", spec.sound, *place, "sound") if spec.sound else base.sound,
            link=spec.link if "link" in spec.model_fields_set else base.link,
        )
        return Kind(effects, given, passing)

    def _meaning(self, effects: tuple[Effect, ...]) -> Meaning:
        deck = next((one.deck for one in effects if isinstance(one, DeckEffect)), "")
        look = self._decks.get(deck)
        title = self._builder.strings[look.title.key] if look and look.title else {}
        return Meaning(effects, deck, look, title, self._endings)

    def look(self, kind: Kind) -> Look:
        """What is left out comes from what the square does, so that the two cannot disagree."""
        effects, given, passing = kind
        first, pictured = next(iter(effects + passing), None), bool(given.icon or given.picture)
        usual = Look(COLORS[first.color], first.icon) if first else Look(COLORS["white"])
        match first:
            case Walk(steps) if len(effects) == 1:
                usual = Look(COLORS["green" if steps > 0 else "orange"], "", "" if pictured else f"{steps:+}")
            case Gain(((counter, count),)) | Lose(((counter, count),)) if len(effects + passing) == 1:
                icon = self._builder.strings.get(icon_of(counter).key, {}).get("en", first.icon)
                caption = f"{count if isinstance(first, Gain) else -count:+}"
                usual = Look(usual.color, icon, "" if pictured else caption)
            case Jump(square):
                link = "" if given.link == "none" else given.link or "auto"
                usual = Look(COLORS["blue"], "", f"»{square}", leads_to=square, link=link)
            case DeckEffect() if first.deck in self._decks:
                usual = self._decks[first.deck]
        told = _in_words(effects)
        if in_passing := _in_words(passing):
            told = joined(*filter(None, (text("counters.passing", what=in_passing), told)), by="list.also")
        return replace(
            given,
            color=given.color or usual.color,
            icon=given.icon or ("" if given.picture or given.caption else usual.icon),
            caption=given.caption or usual.caption,
            title=given.title or usual.title or (first.describe() if first else None),
            help=given.help or (told if given.title or usual.title else None),
            leads_to=usual.leads_to,
            link=usual.link,
        )


def _in_words(effects: tuple[Effect, ...]) -> Text | None:
    if told := consequences(effects):
        return joined(*told, by="list.also")
    drawing = next((effect for effect in effects if isinstance(effect, DeckEffect)), None)
    return text(f"how.{tag_of(type(drawing))}") if drawing else None
