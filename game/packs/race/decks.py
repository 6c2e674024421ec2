"""Builds decks, and checks that each can do the job that the game gives it."""

from itertools import cycle
from typing import NamedTuple

from game.packs import limits
from game.packs.answers import Asked, right_options
from game.packs.builder import Builder
from game.packs.deck_files import deck_source
from game.packs.errors import Origin, PackError, suggest
from game.packs.race.effects import EffectBuilder
from game.packs.reading import SHEETS
from game.packs.schema.decks import MOST_OPTIONS, CardSpec, DeckFile, DeckSpec, FileOrCards, Options
from game.packs.schema.effects import EFFECTS
from game.packs.sheets.reader import read_sheet
from game.packs.source import Source
from game.packs.timers import seconds_in
from game.packs.tree import Place
from game.rules.race.definition import Card, Deck, Question
from game.rules.race.effects.quiz import Quiz
from game.rules.race.step import DeckEffect, Effect

_DECK_EFFECTS = {keyword: kind for keyword, kind in EFFECTS.items() if issubclass(kind, DeckEffect)}
_DECK_FILES = (*SHEETS, ".json", ".yaml", ".yml")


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
        self._couples = couples

    def build(self, specs: dict[str, tuple[Place, DeckSpec]]) -> dict[str, Deck]:
        for entry in specs.values():  # All are weighed before any is read.
            for place, part in _parts_of(*entry):
                self._builder.files.weigh(part.file, self._builder.source.origin(*place, "file"))
        written, effects = {}, {}
        while unread := [id for id in specs if id not in written]:
            # How a file is read depends on its use, and only another deck's card may give it one.
            id = next((id for id in unread if self._effects.uses[id]), unread[0])
            written[id] = self._read_deck(id, *specs[id])
            effects[id] = [
                self._effects.build(card.do, part.source, *part.place, n, "do", on_card=True)
                if card.do
                else ()
                for part in written[id]
                for n, card in enumerate(part.cards)
            ]
        stand_ins = {id: self._stand_in(id, specs) for id in specs}
        built = {id: Deck(id, self._cards(id, written[id], effects[id]), stand_ins[id]) for id in specs}
        # A square may name a deck that has been dropped for a mistake.
        return built | {id: Deck(id, ()) for id in self._effects.uses if id not in built}

    def _read_deck(self, id: str, place: Place, spec: DeckSpec) -> list[_Written]:
        """Its own cards, and then each addition."""
        game, parts = self._builder.source, list[_Written]()
        for here, part in _parts_of(place, spec):
            # One with nothing but `add` has been reported as not inherited.
            if (part.file is None) == (part.cards is None) and (part.file or not (part is spec and spec.add)):
                game.complain(here, "check.file_or_cards")
            parts.append(read := self._read(here, part, quiz="quiz" in self._effects.uses[id]))
            if part is not spec:
                self._check_addition(here, part, read)
            if sum(len(one.cards) for one in parts) > limits.CARDS:
                raise self._report.failure(
                    game.origin(*here).problem("check.big_deck", name=id, most=limits.CARDS)
                )
        return parts

    def _check_addition(self, place: Place, spec: FileOrCards, read: _Written) -> None:
        if spec.file and read.whole and not read.cards:
            self._builder.source.complain(place, "check.nothing_added", name=spec.file)
        for n, card in enumerate(spec.cards or ()):
            if (words := (card.text or {}).get("en", "")).lower().endswith(_DECK_FILES):
                self._builder.source.complain((*place, "cards", n), "check.file_as_card", name=words)

    def _read(self, place: Place, spec: FileOrCards, quiz: bool) -> _Written:
        game, before = self._builder.source, len(self._report)
        file = spec.file and self._builder.files.locate(spec.file, game.origin(*place, "file"))
        if not file:
            return _Written(game, (*place, "cards"), spec.cards or [], spec.cards is not None)
        try:
            # A saved game goes on with the answers that it began with.
            if sheet := read_sheet(file, quiz, self._builder.files.are_copies, self._report):
                self._builder.remarks += sheet.remarks
            source = deck_source(file, sheet, self._report)
            found = source.validate(DeckFile).cards
            return _Written(source, ("cards",), found, len(self._report) == before)
        except PackError as error:
            self._report.add(*error.problems)
            if any(problem.words.key == "check.big_workbook" for problem in error.problems):
                raise self._report.failure() from None  # Finding that out is too slow to do for each deck.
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

    def _cards(self, id: str, parts: list[_Written], effects: list[tuple[Effect, ...]]) -> tuple[Card, ...]:
        use, *others = self._effects.uses[id] or [""]
        for other in others:
            origin = self._effects.uses[id][other]
            self._report.add(origin.problem("check.two_uses", name=id, first=use, second=other))
        cards = [card for part in parts for card in (self._marked(part) if use == "quiz" else part.cards)]
        origins = [part.source.origin(*part.place, n) for part in parts for n in range(len(part.cards))]
        mildest = [card for card in cards if card.level == "friendly"]
        deck, whole = parts[0], all(part.whole for part in parts)
        if whole and not mildest:
            deck.source.complain(deck.place, "check.no_friendly" if cards else "check.empty_deck", name=id)
        elif whole and use == "declare" and len(mildest) < 2:
            deck.source.complain(deck.place, "check.two_letters")
        if use == "quiz" and self._is_for_everybody(id):
            spoken = (at for at, card in zip(origins, cards, strict=True) if card.answer and not card.wrong)
            self._report.add(*(at.problem("check.no_choices", name=id) for at in spoken))
        if use == "declare":
            cards = _with_additions_signed(_signed(deck.cards), cards[len(deck.cards) :])
        return tuple(
            self._card(spec, "" if others else use, origin, its_effects)
            for spec, origin, its_effects in zip(cards, origins, effects, strict=True)
        )

    def _is_for_everybody(self, id: str) -> bool:
        return any(
            isinstance(one, Quiz) and one.is_for_the_room and one.deck == id for one in self._effects.built
        )

    def _card(self, spec: CardSpec, use: str, origin: Origin, effects: tuple[Effect, ...]) -> Card:
        effect = _DECK_EFFECTS.get(use)
        roles = effect.roles(self._couples) if effect else None

        def key(versions: dict[str, str]) -> str:
            return self._builder.key_of(versions, origin, roles)

        def question(versions: dict[str, str], options: Options, or_open: bool = False) -> Question:
            listed = options if isinstance(options, list) else []
            return Question(key(versions), tuple(map(key, listed)), options == "players", or_open)

        for name in effect.ignores if effect else ():
            if getattr(spec, name):
                self._report.add(origin.problem("check.out_of_place", name=name, use=use))
        asked = [question(one.text, one.options, one.or_open) for one in spec.questions]
        if use == "agree" and spec.text:
            asked = [question(spec.text, spec.options)]
            if isinstance(spec.options, list) and len(spec.options) > MOST_OPTIONS:
                self._report.add(origin.problem("check.too_many", name="options", bound=MOST_OPTIONS))
        answers = (*spec.answer, *spec.wrong) if use == "quiz" else ()
        if use == "quiz":
            self._check_answers(spec, origin)
        return Card(
            text_key=key(spec.text) if spec.text else "",
            level=spec.level,
            icon=self._builder.icon(spec.icon, origin),
            symbol=self._builder.icon(spec.symbol, origin) or ("💌" if use == "declare" else ""),
            seconds=spec.seconds or 0 if use == "quiz" else self._seconds(spec, origin),
            task=spec.do is None or any(effect.perform for effect in spec.do),
            effects=effects,
            questions=tuple(asked),
            answer_keys=tuple(map(key, answers)),
            right_answers=len(spec.answer) if answers else 1,
            explanation_key=key(spec.explanation) if spec.explanation else "",
            picture=spec.picture and self._builder.files.picture(spec.picture, origin),
        )

    def _marked(self, deck: _Written) -> list[CardSpec]:
        """The deck's cards, with each one's `options` sorted into right and wrong answers."""
        unread = {
            n: dict(enumerate(card.options))
            for n, card in enumerate(deck.cards)
            if card.answer and isinstance(card.options, list) and not card.wrong
        }
        asked = [
            Asked.of(deck.cards[n].answer, unread[n], deck.source.origin(*deck.place, n)) for n in unread
        ]
        cards = list(deck.cards)
        for (n, options), picks in zip(
            unread.items(), right_options(asked, self._report, text_first=True), strict=True
        ):
            right = [options[place] for place in picks] or cards[n].answer
            wrong = [one for one in options.values() if one not in right] if picks else []
            cards[n] = cards[n].model_copy(update={"answer": right, "wrong": wrong, "options": None})
        return cards

    def _check_answers(self, spec: CardSpec, origin: Origin) -> None:
        if not spec.answer or spec.options:
            self._report.add(origin.problem("check.no_answer"))
        elif len(spec.answer) + len(spec.wrong) > limits.CHOICES:
            self._report.add(origin.problem("check.too_many", name="options", bound=limits.CHOICES))
        for right in spec.answer:
            language, words = next(iter(right.items()))
            if words in [wrong.get(language) for wrong in spec.wrong]:
                self._report.add(origin.problem("check.answer_twice", value=words))

    def _seconds(self, spec: CardSpec, origin: Origin) -> int:
        if spec.seconds is not None:
            return spec.seconds
        said = {seconds for words in (spec.text or {}).values() if (seconds := seconds_in(words)) is not None}
        if len(said) > 1:
            self._report.add(origin.problem("check.seconds"))
        return max(said, default=0)


def _parts_of(place: Place, spec: DeckSpec) -> list[tuple[Place, FileOrCards]]:
    return [(place, spec), *(((*place, "add", n), part) for n, part in enumerate(spec.add))]


def _signed(letters: list[CardSpec]) -> list[CardSpec]:
    """Letters are dealt in pairs with different symbols, so a deck that has only one is given a second."""
    if len({card.symbol for card in letters if card.level == "friendly"}) > 1:
        return letters
    symbols = cycle("🌹🌙")
    return [
        card.model_copy(update={"symbol": next(symbols)}) if card.level == "friendly" else card
        for card in letters
    ]


def _with_additions_signed(inherited: list[CardSpec], added: list[CardSpec]) -> list[CardSpec]:
    """Those with no symbol take the deck's in turn, so that they pair up like the rest."""
    if not added:
        return inherited
    symbols = cycle(dict.fromkeys(card.symbol for card in inherited) or [""])
    signed = [card if card.symbol else card.model_copy(update={"symbol": next(symbols)}) for card in added]
    return _signed(inherited + signed)
