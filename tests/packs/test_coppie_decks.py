import re
from collections import Counter
from difflib import SequenceMatcher

import pytest

from game import data
from game.arcade.graphics.emoji import emoji_file
from game.language.catalog import PLACEHOLDER
from game.language.files import SHIPPED
from game.rules.people import LEVELS

GENDERED = {
    "en": r"he|she|him|her|his|hers|boyfriend|girlfriend|husband|wife",
    "it": r"lui|lei|ragazzo|ragazza|marito|moglie|fidanzat[oa]",
    "da": r"han|hun|ham|hende|hans|hendes|kone",
}


@pytest.fixture
def decks(coppie):
    return {id: deck.cards for id, deck in coppie.boards["long"].race.decks.items()}


@pytest.mark.parametrize(
    ("deck", "least"), [("penitenze", 60), ("baci", 50), ("imprevisti", 50), ("dichiarazioni", 80)]
)
def test_each_deck_has_friendly_cards_for_three_games_and_is_half_friendly(decks, deck, least):
    friendly = sum(card.level == "friendly" for card in decks[deck])
    assert friendly >= least
    assert friendly * 2 >= len(decks[deck])


def test_the_manual_counts_the_cards_right(decks):
    manual = (data.ROOT / "docs" / "coppie.md").read_text(encoding="utf-8")
    for id, cards in decks.items():
        levels = Counter(card.level for card in cards)
        row = re.search(rf"^\| {id.title()}[^|]*\| (\d+) \| (\d+) \| (\d+) \| (\d+) \|", manual, re.MULTILINE)
        assert [int(count) for count in row.groups()] == [len(cards), *(levels[level] for level in LEVELS)]


@pytest.mark.parametrize("level", LEVELS)
def test_declarations_have_four_symbols_in_equal_numbers_at_every_level(decks, level):
    symbols = Counter(card.symbol for card in decks["dichiarazioni"] if card.level == level)
    assert len(symbols) == 4
    assert len(set(symbols.values())) == 1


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


@pytest.mark.exhaustive
def test_no_two_cards_are_alike(coppie, decks):
    texts = [
        coppie.strings[card.text_key]["en"].lower().split() for cards in decks.values() for card in cards
    ]
    for number, other in enumerate(texts):
        matcher = SequenceMatcher(None, b=other)
        for one in texts[:number]:
            matcher.set_seq1(one)
            # The quick ratio is never below the real one, and spares most of the work.
            assert matcher.quick_ratio() < 0.6 or matcher.ratio() < 0.6, (one, other)
