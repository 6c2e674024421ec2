"""Builds decks, and checks that each can do the job that the game gives it."""

import re
from collections.abc import Collection
from itertools import cycle
from typing import NamedTuple

from game.packs import limits, sheets
from game.packs.builder import Builder
from game.packs.effects import EffectBuilder
from game.packs.errors import Origin, PackError, suggest
from game.packs.reading import read_text
from game.packs.schema.base import fold
from game.packs.schema.decks import CardSpec, DeckFile, DeckSpec, Options
from game.packs.source import Source
from game.packs.tree import Items, Keys, Place
from game.rules.race import cards, declarations, questions, quiz
from game.rules.race.definition import Card, Deck, Question
from game.rules.race.steps import Effect

_SECONDS = re.compile(r"\b(\d{1,3})[\s-]*(?:seconds?|secondi|sekunder)\b", re.IGNORECASE)


class _Written(NamedTuple):
    source: Source
    place: Place
    cards: list[CardSpec]
    whole: bool
    """No card has been dropped for a mistake."""


class DeckBuilder:
    """What a card needs depends on the effects that use its deck, and other cards may hold those."""

    def __init__(self, builder: Builder, effects: EffectBuilder, couples: bool) -> None:
        self._builder, self._effects, self._report = builder, effects, builder.report
        self._roles: dict[str, Collection[str]] = {
            "draw": cards.COUPLE_PLACEHOLDERS if couples else cards.SINGLE_PLACEHOLDERS,
            "declare": declarations.PLACEHOLDERS,
            "agree": questions.PLACEHOLDERS,
            "quiz": quiz.PLACEHOLDERS,
        }

    def build(self, specs: dict[str, tuple[Place, DeckSpec]]) -> dict[str, Deck]:
        for place, spec in specs.values():  # All are weighed before any is read.
            self._builder.files.weigh(spec.file, self._builder.source.origin(*place, "file"))
        written = {id: self._read(*entry) for id, entry in specs.items()}
        effects = {
            id: [
                self._effects.build(card.do or [], deck.source, *deck.place, n, "do", on_card=True)
                for n, card in enumerate(deck.cards)
            ]
            for id, deck in written.items()
        }
        stand_ins = {id: self._stand_in(id, specs) for id in specs}
        return {id: Deck(id, self._cards(id, written[id], effects[id]), stand_ins[id]) for id in specs}

    def _read(self, place: Place, spec: DeckSpec) -> _Written:
        game, before = self._builder.source, len(self._report)
        if (spec.file is None) == (spec.cards is None):
            game.complain(place, "check.file_or_cards")
        file = spec.file and self._builder.files.locate(spec.file, game.origin(*place, "file"))
        if not file:
            return _Written(game, (*place, "cards"), spec.cards or [], spec.cards is not None)
        try:
            if file.suffix.lower() in sheets.SUFFIXES:
                source = Source(file, sheets.read_sheet(read_text(file), file, self._report), self._report)
            else:
                source = _as_deck(Source.of_yaml(file, self._report))
            found = source.validate(DeckFile).cards
            return _Written(source, ("cards",), found, len(self._report) == before)
        except PackError as error:
            self._report.add(*error.problems)
            return _Written(game, place, [], False)

    def _stand_in(self, id: str, specs: dict[str, tuple[Place, DeckSpec]]) -> str | None:
        place, name = specs[id][0], specs[id][1].instead_of_kisses
        others = [other for other, (_, deck) in specs.items() if not deck.instead_of_kisses]
        if name and name not in others:
            hint = suggest(name, others)
            self._builder.source.complain(
                (*place, "instead_of_kisses"), "check.no_deck", name=name, hint=hint
            )
        elif name and (drawn := self._effects.uses[id].get("draw")):
            self._effects.uses[name].setdefault("draw", drawn)
        return name

    def _cards(self, id: str, deck: _Written, effects: list[tuple[Effect, ...]]) -> tuple[Card, ...]:
        use, *others = self._effects.uses[id] or [""]
        for other in others:
            origin = self._effects.uses[id][other]
            self._report.add(origin.problem("check.two_uses", name=id, first=use, second=other))
        mildest = [card for card in deck.cards if card.level == "friendly"]
        if deck.whole and not mildest:
            deck.source.complain(
                deck.place, "check.no_friendly" if deck.cards else "check.empty_deck", name=id
            )
        elif deck.whole and use == "declare" and len(mildest) < 2:
            deck.source.complain(deck.place, "check.two_letters")
        # Letters are dealt in pairs with different symbols, so a deck that has only one is given a second.
        unsigned = use == "declare" and len({card.symbol for card in mildest}) < 2
        symbols = cycle("🌹🌙")
        return tuple(
            self._card(
                spec.model_copy(update={"symbol": next(symbols)})
                if unsigned and spec.level == "friendly"
                else spec,
                "" if others else use,
                deck.source.origin(*deck.place, n),
                effects[n],
            )
            for n, spec in enumerate(deck.cards)
        )

    def _card(self, spec: CardSpec, use: str, origin: Origin, effects: tuple[Effect, ...]) -> Card:
        def key(versions: dict[str, str]) -> str:
            return self._builder.words(versions, origin, self._roles.get(use)).key

        def question(versions: dict[str, str], options: Options) -> Question:
            listed = options if isinstance(options, list) else []
            return Question(key(versions), tuple(map(key, listed)), options == "players")

        for name in _OUT_OF_PLACE.get(use, ()):
            if getattr(spec, name):
                self._report.add(origin.problem("check.out_of_place", name=name, use=use))
        asked = [question(one.text, one.options) for one in spec.questions]
        if use == "agree" and spec.text:
            asked = [question(spec.text, spec.options)]
        return Card(
            text_key=key(spec.text) if spec.text else "",
            level=spec.level,
            icon=self._builder.icon(spec.icon, origin),
            symbol=self._builder.icon(spec.symbol, origin) or ("💌" if use == "declare" else ""),
            seconds=self._seconds(spec, origin),
            task=spec.do is None or any(effect.perform for effect in spec.do),
            effects=effects,
            questions=tuple(asked),
            answer_keys=tuple(map(key, self._answers(spec, origin))) if use == "quiz" else (),
            picture=self._builder.files.picture(spec.picture, origin),
        )

    def _answers(self, spec: CardSpec, origin: Origin) -> list[dict[str, str]]:
        """The right one first. Among `options` it is named by its words, or else its letter or its number."""
        if spec.answer is None or spec.options == "players" or (spec.options and spec.wrong):
            self._report.add(origin.problem("check.no_answer"))
            return []
        options = spec.options or [spec.answer, *spec.wrong]
        said = fold(next(iter(spec.answer.values())))
        matching = [one for one in options if said in map(fold, one.values())]
        labelled = [one for n, one in enumerate(options) if said in ("abcd"[n], str(n + 1))]
        if len(matching or labelled) != 1:
            self._report.add(
                origin.problem("check.answer_twice" if matching else "check.not_an_option", value=said)
            )
            return []
        (right,) = matching or labelled
        return [right, *(one for one in options if one is not right)]

    def _seconds(self, spec: CardSpec, origin: Origin) -> int:
        if spec.seconds is not None:
            return spec.seconds
        said = {int(found[1]) for words in (spec.text or {}).values() if (found := _SECONDS.search(words))}
        if len(said) > 1:
            self._report.add(origin.problem("check.seconds"))
        return max(said, default=0)


_OUT_OF_PLACE = {
    "draw": ("questions", "answer", "wrong", "options"),
    "declare": ("questions", "answer", "wrong", "options", "do", "picture"),
    "agree": ("answer", "wrong", "do", "picture"),
    "quiz": ("questions", "do"),
}


def _as_deck(source: Source) -> Source:
    """A bare list is taken for the cards, and an empty file for none."""
    if source.tree is None or isinstance(source.tree, Items):
        listed, source.tree = source.tree or Items(), Keys()
        source.tree.put("cards", listed, Origin(source.file, 1))
    if isinstance(listed := source.written("cards"), Items) and len(listed) > limits.CARDS:
        raise PackError(
            listed.origins[limits.CARDS].problem("check.too_many", name="cards", bound=limits.CARDS)
        )
    return source
