"""Builds decks, and checks that each can do the job that the game gives it."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping
from graphlib import CycleError, TopologicalSorter

from game.engine.text import Text
from game.language.catalog import PLACEHOLDER
from game.packs.effects import build_effects
from game.packs.schema import CardSpec, DeckFile, QuestionSpec
from game.packs.source import Place, Source, suggest
from game.rules.race import cards, declarations, questions
from game.rules.race.definition import Card, Deck, Question
from game.rules.race.steps import Effect

_SECONDS = re.compile(r"\b(\d{1,3})[\s-]*(?:seconds?|secondi|sekunder)\b", re.IGNORECASE)


def read_cards(
    source: Source, deck_ids: Collection[str], register: Callable[[dict[str, str]], Text]
) -> tuple[Card, ...]:
    return tuple(
        Card(
            text_key=register(spec.text).key if spec.text else "",
            level=spec.level,
            icon=spec.icon,
            symbol=spec.symbol,
            seconds=_seconds(spec, source, index),
            task=any(effect.perform for effect in spec.do),
            effects=build_effects(spec.do, deck_ids, source, ("cards", index, "do"), on_card=True),
            questions=tuple(_question(question, register) for question in spec.questions),
        )
        for index, spec in enumerate(source.validate(DeckFile).cards)
    )


def _question(spec: QuestionSpec, register: Callable[[dict[str, str]], Text]) -> Question:
    written = spec.options if isinstance(spec.options, list) else []
    return Question(
        register(spec.text).key, tuple(register(words).key for words in written), spec.options == "players"
    )


def _seconds(spec: CardSpec, source: Source, index: int) -> int:
    if spec.seconds is not None:
        return spec.seconds
    said = {int(found[1]) for words in (spec.text or {}).values() if (found := _SECONDS.search(words))}
    if len(said) > 1:
        raise source.error(("cards", index), "the languages name different numbers of seconds")
    return said.pop() if said else 0


def check_uses(
    decks: Mapping[str, Deck],
    sources: Mapping[str, Source],
    effects: Iterable[Effect],
    strings: Mapping[str, Mapping[str, str]],
) -> None:
    """`effects` are those of the squares and the podium; the cards' own are added here."""
    on_cards = {id: [effect for card in deck.cards for effect in card.effects] for id, deck in decks.items()}
    used = [*effects, *(effect for found in on_cards.values() for effect in found)]
    declared = {effect.deck for effect in used if isinstance(effect, declarations.Declare)}
    drawn = _drawn_from(used, decks)
    asked = {effect.deck for effect in used if isinstance(effect, questions.Agree)}
    for id, deck in decks.items():
        source = sources[id]
        mildest = [card for card in deck.cards if card.level == "friendly"]
        if not mildest:
            raise source.error(("cards",), "every deck needs a friendly card, since that level can be chosen")
        if id in declared and len({card.symbol for card in mildest}) < 2:
            raise source.error(("cards",), "declarations need friendly cards with at least two symbols")
        if id in declared and id in drawn:
            raise source.error(("cards",), "a deck cannot serve both “declare” and “draw”")
        for uses, effect in ((declared, declarations), (drawn, cards), (asked, questions)):
            if id in uses:
                _check_cards(deck, effect.PLACEHOLDERS, uses is asked, source, strings)
    try:
        TopologicalSorter({id: _drawn_from(found, decks) for id, found in on_cards.items()}).prepare()
    except CycleError as error:
        loop = error.args[1]
        raise sources[loop[0]].error(("cards",), f"cards could draw for ever: {' → '.join(loop)}") from error


def _drawn_from(effects: Iterable[Effect], decks: Mapping[str, Deck]) -> set[str]:
    named = {effect.deck for effect in effects if isinstance(effect, cards.Draw)}
    return named | {stand_in for id in named if (stand_in := decks[id].instead_of_kisses)}


def _check_cards(
    deck: Deck,
    allowed: tuple[str, ...],
    asked: bool,
    source: Source,
    strings: Mapping[str, Mapping[str, str]],
) -> None:
    for index, card in enumerate(deck.cards):
        if bool(card.questions) != asked:
            raise source.error(
                ("cards", index), f"a card of this deck needs “{'questions' if asked else 'text'}”"
            )
        texts: dict[Place, str] = {
            ("questions", n, "text"): one.text_key for n, one in enumerate(card.questions)
        }
        for place, key in (texts or {("text",): card.text_key}).items():
            for code, words in strings[key].items():
                for name in (name for name in PLACEHOLDER.findall(words) if name not in allowed):
                    message = f"{{{name}}} names nobody on this card. {suggest(name, allowed)}"
                    raise source.error(("cards", index, *place, code), message)
