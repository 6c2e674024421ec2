"""The files of Venner and Partners."""

import re
import shutil

import pytest

import game
from game import data
from game.language.files import SHIPPED
from game.packs.errors import PackError
from game.packs.loader import load_pack
from tests.packs.test_coppie_decks import GENDERED
from tests.support import edit


@pytest.fixture
def copy_of(tmp_path):
    return lambda id: shutil.copytree(data.CONFIG / "games" / id, tmp_path / id)


def test_venner_has_fifty_cards_of_three_questions_in_each_deck(venner):
    for deck in venner.boards["park"].race.decks.values():
        questions = [question for card in deck.cards for question in card.questions]
        assert [len(card.questions) for card in deck.cards] == [3] * 50
        for question in questions:
            assert all(
                set(venner.strings[key]) == set(SHIPPED) for key in (question.text_key, *question.option_keys)
            )
            for code, words in venner.strings[question.text_key].items():
                assert not re.search(rf"\b({GENDERED[code]})\b", words, re.IGNORECASE), words


def test_every_venner_card_can_be_played_without_open_questions(venner):
    open_questions = {}
    for name, deck in venner.boards["park"].race.decks.items():
        counts = [sum(question.is_open for question in card.questions) for card in deck.cards]
        assert max(counts) < 3
        open_questions[name] = sum(counts)
    assert open_questions == {"dilemma": 43, "venneknuser": 44, "vennequiz": 55}


@pytest.mark.parametrize("language", SHIPPED)
def test_no_venner_question_is_asked_twice(venner, language):
    cards = [card for deck in venner.boards["park"].race.decks.values() for card in deck.cards]
    asked = [venner.strings[question.text_key][language] for card in cards for question in card.questions]
    assert len(set(asked)) == len(asked)


def test_pages_and_endings_are_in_every_language(venner, partners):
    for pack in (venner, partners):
        texts = [pack.tagline, *(part for page in pack.pages for part in (page.title, page.text))]
        texts += [part for ending in getattr(pack, "endings", {}).values() for part in ending]
        assert all(set(pack.strings[text.key]) == set(SHIPPED) for text in texts)


def test_the_reader_the_reward_and_the_endings_are_data(copy_of):
    path = copy_of("venner") / "game.yaml"
    text = (
        path.read_text(encoding="utf-8")
        .replace("reader: left", "reader: right")
        .replace("meter: +1", "meter: +99")
    )
    path.write_text(text.replace("everybody: wins", "everybody: loses"), encoding="utf-8")
    match = game.load_game(path).start(bots=4, seed=1)
    drawn = next(event.data for event in match.events if event.kind == "questions_drawn")
    assert drawn["reader"] == (drawn["token"] - 1) % 4
    assert [event.data["value"] for event in match.events if event.kind == "meter_moved"] == [18]
    assert match.result["won"] is False


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    ("changes", "tops"),
    [
        ("title: Ours", [10, 14, 18, 21, 25, 28, 32]),
        ("meter: {top: {2: 5, 3: 7, 4: 9}}", [5, 7, 9, 10, 12, 14, 16]),
        ("meter: {top: {2: 5}}", [5, 14, 18, 21, 25, 28, 32]),
        ("meter: {top: 6}", [6] * 7),
        ("meter: {top: {2: 5, 3: 7, 4: 9}}\nplayers: {max: 4}", [5, 7, 9]),
    ],
)
def test_a_pack_that_extends_venner_has_a_top_for_every_table(tmp_path, changes, tops):
    (tmp_path / "game.yaml").write_text(f"format: 1\nextends: venner\n{changes}\n", encoding="utf-8")
    pack = load_pack(tmp_path)
    assert [pack.meter.tops[count] for count in pack.entrants] == tops


def test_the_deck_of_partners_is_data(copy_of):
    folder = copy_of("partners")
    edit(folder / "deck.yaml", "  12:       {count: 4, steps: [12]}", "  11: {count: 6, steps: [11]}")
    played = [
        event.data["move"]
        for event in game.load_game(folder).start(bots=4, seed=1).events
        if event.kind == "played"
    ]
    assert {move["hops"][0]["steps"] for move in played if move["card"] in ("11", "12")} == {11}


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("venner/game.yaml", "3: 14, ", "", "no “top” for 3 players"),
        ("venner/game.yaml", "max: 8", "max: 9", "8 players at most"),
        ("venner/game.yaml", "{move: +4}", "{declare: dilemma}", "“declare” is only for couples"),
        ("venner/game.yaml", "meeting: share", "meeting: swap", "“meeting: swap” is only for couples"),
        ("venner/game.yaml", "{deck: dilemma,", "{deck: dilema,", "Did you mean “dilemma”?"),
        ("venner/decks/dilemma.yaml", '"{player}', '"{playr}', "Did you mean “{player}”?"),
        ("partners/deck.yaml", "{count: 4, split: 7}", "{count: 4}", "one or two uses"),
        ("partners/deck.yaml", "split: 7", "split: 7, enters: true", "no other use"),
        ("partners/game.yaml", "maps/partners.tmx", "maps/venner.tmx", "squares named 0 to 55"),
    ],
)
def test_a_mistake_is_named(copy_of, file, old, new, message):
    folder = copy_of(file.split("/")[0])
    edit(folder.parent / file, old, new)
    with pytest.raises(PackError, match=re.escape(message)):
        load_pack(folder)


def test_a_deck_too_small_for_three_deals_is_refused(copy_of):
    path = copy_of("partners") / "deck.yaml"
    path.write_text(path.read_text(encoding="utf-8").replace("count: 4", "count: 3"), encoding="utf-8")
    with pytest.raises(PackError, match="need 48 cards, and there are 42"):
        load_pack(path.parent)
