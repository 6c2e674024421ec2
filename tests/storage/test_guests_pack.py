"""Guests' cards, kept as a pack."""

import os
import shutil
from collections import Counter
from itertools import combinations

import pytest

import game
from game.authoring.checking import check
from game.rules.guest_cards import GuestCard
from game.storage.files import packs_folder
from game.storage.guests_pack import keep_as_a_pack
from game.storage.library import own_games

KINDS = ("task", "question", "quiz")
AWKWARD = [
    "{holder}", "{player} and {x", "{{ other }} {0} {} }{", "no", "null", "~", "12:30", "- a", "#", "a #1",
    "*x", "&x", "a: b", "'", 'Say "hi" \\n \\', "Paint it color: #ff8800, now", "👨‍👩‍👧 🇩🇰 ❤️", "è", "Ã¨",
    "cards.csv", "10 seconds, then 2 minutes", "999 seconds", "\uffff", "no",
]  # fmt: skip


def card(kind, words, answers=("Yes", "No"), seconds=0):
    return GuestCard(1, kind, 7, "Zelda", words, answers if kind == "quiz" else (), seconds)


def checked(folder):
    pack, problems = check(folder)
    assert problems == ()
    return pack


def kept(cards, title="Anna’s party"):
    return keep_as_a_pack(cards, title, packs_folder())


def as_seen(pack, key):
    return pack.catalog("en").say(key, player="Bo", other="Cy", holder="Di").replace("\u2060", "")


@pytest.mark.parametrize("kinds", [some for size in (1, 2, 3) for some in combinations(KINDS, size)])
def test_any_mix_is_played_to_its_end_with_the_guests_cards(kinds):
    folder = kept([card(kind, f"A guest’s {kind}") for kind in kinds])
    checked(folder)
    assert len(list(folder.iterdir())) == 1 + len(kinds)
    assert not any("Zelda" in file.read_text(encoding="utf-8") for file in folder.iterdir())
    match = game.load_game(folder.name).start(["Anna", "Bo", "Cy", "Di"], bots=1, seed=1)
    while match.prompts:
        match.answer(match.prompts[0], match.prompts[0].options[0])
    assert match.result["ranking"][0]["place"] == 1
    shown = str([event.data for event in match.events])
    assert tuple(kind for kind in KINDS if f"A guest’s {kind}" in shown) == kinds


def test_words_stay_as_they_were_written():
    cards = [card(kind, words, (words, "x", "null")) for kind in KINDS for words in AWKWARD]
    pack, problems = check(kept(cards))
    assert {(one.words.key, dict(one.words.args)["code"]) for one in problems} == {
        ("scripts.no_font", "U+FFFF")
    }
    tasks, questions, quiz = (pack.deck_cards[id].cards for id in ("forfeits", "questions", "quiz"))
    assert [as_seen(pack, one.text_key) for one in tasks] == AWKWARD
    assert [as_seen(pack, one.questions[0].text_key) for one in questions] == AWKWARD
    assert [as_seen(pack, one.text_key) for one in quiz] == AWKWARD
    assert [as_seen(pack, one.answer_keys[0]) for one in quiz] == AWKWARD


def test_timers_are_kept_and_a_repeated_answer_is_not():
    pack = checked(
        kept([card("task", "Hop", seconds=20), card("quiz", "What?", ("é", " e\u0301", "b", "b"))])
    )
    assert pack.deck_cards["forfeits"].cards[0].seconds == 20
    assert [as_seen(pack, key) for key in pack.deck_cards["quiz"].cards[0].answer_keys] == ["é", "b"]


def test_two_squares_in_three_are_shared_out_by_the_number_of_cards():
    pack = checked(kept([card("quiz", "Why?"), *(card("task", f"Task {n}") for n in range(319))]))
    kinds = Counter(pack.boards["main"].race.track.kinds)
    assert (pack.cards, kinds["task"], kinds["quiz"], pack.squares) == (320, 15, 1, (24,))


@pytest.mark.parametrize(
    ("base", "deck", "file"),
    [("coppie", "penitenze", "forfeits.yaml"), ("venner", "dilemma", "questions.yaml")],
)
def test_a_deck_can_be_added_to_a_shipped_game(tmp_path, base, deck, file):
    ours = tmp_path / "ours"
    ours.mkdir()
    shutil.copy(kept([card(kind, words) for kind in KINDS for words in AWKWARD]) / file, ours)
    (ours / "game.yaml").write_text(f"format: 1\nextends: {base}\ndecks: {{{deck}: {{add: {file}}}}}")
    assert game.load_game(ours)


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("../Søren’s 40th: {fest}", "sørens-40th-fest"),
        ("", "guests"),
        ("🎉" * 40, "guests"),
        ("W" * 300, "w" * 40),
        ("GOOD OLD DONNA AND HUGO GO ROUND", "good-old-donna-and-hugo-go-round"),
        ("Coppie", "coppie-2"),
        ("NUL", "nul-2"),
    ],
)
def test_any_title_gives_a_safe_name_and_fits_the_shelf(title, name):
    folder = kept([card("task", "Hop")], title)
    assert folder == packs_folder() / name
    checked(folder)


def test_it_never_takes_the_place_of_another():
    (packs_folder() / "Ours").mkdir(parents=True)
    assert [kept([card("task", "Hop")], "ours").name for _ in range(2)] == ["ours-2", "ours-3"]


def test_it_is_on_the_shelf_whole_or_not_at_all(monkeypatch):
    shelves = []

    def fail_at_the_second_file(_):
        shelves.append(own_games())
        if shelves[1:]:
            raise OSError

    monkeypatch.setattr(os, "fsync", fail_at_the_second_file)
    with pytest.raises(OSError):
        kept([card("task", "Hop")])
    assert shelves == [{}, {}] and list(packs_folder().iterdir()) == []
