import re
from difflib import SequenceMatcher
from itertools import combinations

import pytest

from game.arcade.graphics.emoji import emoji_file
from game.language.catalog import PLACEHOLDER
from game.language.files import SHIPPED

GENDERED = {
    "en": r"he|she|him|her|his|hers|boyfriend|girlfriend|husband|wife",
    "it": r"lui|lei|ragazzo|ragazza|marito|moglie|fidanzat[oa]",
    "da": r"han|hun|ham|hende|hans|hendes|kone",
}


@pytest.fixture
def decks(coppie):
    return {id: deck.cards for id, deck in coppie.boards["long"].race.decks.items()}


@pytest.mark.parametrize(
    ("deck", "least"), [("penitenze", 48), ("baci", 36), ("imprevisti", 36), ("dichiarazioni", 40)]
)
def test_each_deck_is_big_enough_and_half_friendly(decks, deck, least):
    assert len(decks[deck]) >= least
    assert sum(card.level == "friendly" for card in decks[deck]) * 2 >= len(decks[deck])


def test_declarations_have_four_symbols_even_at_the_mildest_level(decks):
    assert len({card.symbol for card in decks["dichiarazioni"] if card.level == "friendly"}) >= 4


def test_every_string_of_the_game_is_in_all_languages_with_the_same_names(coppie):
    for key, versions in coppie.strings.items():
        if key != coppie.title.key:
            assert set(versions) == set(SHIPPED), versions
            assert len({frozenset(PLACEHOLDER.findall(words)) for words in versions.values()}) == 1, versions


def test_every_card_names_a_player_assumes_no_gender_and_has_a_picture(coppie, decks):
    for card in (card for cards in decks.values() for card in cards):
        assert emoji_file(card.icon or card.symbol)
        for code, words in coppie.strings[card.text_key].items():
            assert PLACEHOLDER.search(words), words
            assert not re.search(rf"\b({GENDERED[code]})\b", words, re.IGNORECASE), words
            assert not card.seconds or f"{card.seconds} se" in words, words


def test_no_two_cards_are_alike(coppie, decks):
    texts = [
        coppie.strings[card.text_key]["en"].lower().split() for cards in decks.values() for card in cards
    ]
    for one, other in combinations(texts, 2):
        assert SequenceMatcher(None, one, other).ratio() < 0.6, (one, other)
