"""A pack that extends a shipped game says only what it changes."""

import pytest

from game.packs.loader import SHIPPED, load_pack, shipped_games
from game.storage.content import Content
from tests.support.packs import Playing, board, cards_of, problems_of, write_game


def extending(folder, base, game, files=None):
    return write_game(folder, game, files, head=f"format: 1\nextends: {base}\n")


@pytest.mark.exhaustive
@pytest.mark.parametrize("base", list(shipped_games()))
def test_only_the_title(tmp_path, base):
    folder = extending(tmp_path / "ours", base, "title: Our wedding")
    pack = load_pack(folder)
    assert (pack.id, pack.catalog("da").say(pack.title)) == ("ours", "Our wedding")
    assert pack.options == load_pack(base).options
    assert not problems_of(folder)


@pytest.mark.exhaustive
def test_only_a_deck(tmp_path, coppie):
    folder = extending(tmp_path, "coppie", "decks: {penitenze: ours.txt}", {"ours.txt": "Toast {receiver}"})
    pack = load_pack(folder)
    assert cards_of(folder, "penitenze") == ["Toast {receiver}"]
    assert len(pack.deck_cards["baci"].cards) == len(coppie.deck_cards["baci"].cards)
    assert pack.decks["penitenze"].color == coppie.decks["penitenze"].color


def test_only_a_few_squares(tmp_path):
    pack = load_pack(
        extending(tmp_path, "oca", "at: {3: bridge, 6: plain}\nsquares: {death: {do: [jump: 40]}}")
    )
    assert Playing(pack).throw((1, 2), (2, 4)).squares == [12, 6]
    assert Playing(pack).put(56, 0).throw((1, 1)).squares == [40, 0]


@pytest.mark.exhaustive
def test_a_file_in_the_same_folder(tmp_path):
    files = {"base.yaml": "format: 1\nextends: oca\ndice: 3\nspecial_throws: []"}
    assert Playing(load_pack(extending(tmp_path, "base.yaml", "", files))).throw((1, 1, 2)).squares[0] == 4


def help_of(pack, language="en"):
    """All that a player is told of the rules."""
    looks = {look for one in pack.boards.values() for look in one.looks} if hasattr(pack, "boards") else ()
    phrases = [pack.tagline, *(words for page in pack.pages for words in (page.title, page.text))]
    phrases += [words for look in looks for words in (look.title, look.help)]
    phrases += [switch.help for switch in getattr(pack, "switches", {}).values()]
    return " ".join(pack.catalog(language).say(words) for words in phrases if words)


# The game, the change, what is said no more, and what is said.
CHANGES = [
    ("oca", "dice: 1\nspecial_throws: []", ["two dice", "53"], ["throw the die", "Land on a goose", "on 63"]),
    ("oca", "finish: reach", ["xactly", "pips"], ["The first to the finish wins", "Race to 63", "is a draw"]),
    ("oca", "meeting: bump", ["is taken", "One to a square"], ["goes back to the start", "Too many pips"]),
    ("oca", "chain: no", ["acts too"], ["but not when a card", "4 and 5 go straight to 53"]),
    (
        "oca",
        "squares: {death: {do: [jump: 40]}}",
        ["all over again"],
        ["Death", "Go to square 40", "Back to 30"],
    ),
    (
        "oca",
        "squares: {goose: {do: [skip: 1]}}",
        ["as far again", "geese", "A goose"],
        ["Goose!", "two dice"],
    ),
    ("oca", "squares: {well: {do: []}}", ["in the well", "mind the well"], ["If the square is taken"]),
    ("oca", "options: {quick: {squares: {well: {do: [hold: 5]}}}}", ["two turns"], ["in the well"]),
    ("oca", "options: {easy: {title: Easy, default: yes, finish: reach}}", ["pips"], ["two dice"]),
    ("oca", "decks: {d: [Sing]}\nat: {3: {do: [draw: d]}}", [], ["Read each card aloud", "Exactly 63"]),
    (
        "coppie",
        "meeting: share",
        ["Meet and swap", "second round"],
        ["two unsigned letters", "Under Comfort"],
    ),
    ("coppie", "dice: 2", ["Throw the die"], ["throw 2 dice", "Read the card aloud"]),
    ("coppie", "squares: {dichiarazione: {do: [move: 2]}}", ["Declaration", "letters"], ["Under Comfort"]),
    ("coppie", "decks: {penitenze: {title: Dare}}", ["orfeit"], ["Dare", "perform it together"]),
    ("coppie", "decks: {imprevisti: [Sing]}", ["Forward, back"], ["Surprise"]),
    ("venner", "endings: {finish: {everybody: wins}}", ["you all lose", "Bad luck"], ["barometer rises"]),
    ("venner", "meeting: trade", ["share squares"], ["where you came from", "Throw the die"]),
]


@pytest.mark.parametrize(("base", "change", "gone", "said"), CHANGES, ids=[one[1] for one in CHANGES])
def test_inherited_help_is_true_of_the_pack(tmp_path, monkeypatch, base, change, gone, said):
    # The trial games only estimate the game's length, which the help does not mention.
    monkeypatch.setattr("game.packs.race.inheriting.length._ANSWERS", 100)
    before, after = help_of(load_pack(base)), help_of(load_pack(extending(tmp_path, base, change)))
    assert [words for words in gone if words not in before or words in after] == []
    assert [words for words in said if words not in after] == []


@pytest.mark.exhaustive
def test_in_every_language_and_in_a_saved_game(tmp_path):
    files = {"short.tmx": board(range(45), {5: "goose"})}
    folder = extending(tmp_path / "pack", "oca", "map: short.tmx\nspecial_throws: []", files)
    pack, content = load_pack(folder), Content(tmp_path / "content")
    copy = content.load(content.store(pack))
    assert copy.pages == pack.pages
    for language, goose in (("en", "Land on a goose"), ("it", "Su un’oca"), ("da", "På en gås")):
        assert "63" not in help_of(copy, language)
        assert goose in help_of(copy, language)
    assert not problems_of(folder)


@pytest.mark.parametrize("base", ["oca", "coppie", "venner"])
def test_a_change_that_makes_nothing_untrue_keeps_everything(tmp_path, base):
    old, new = load_pack(base), load_pack(extending(tmp_path, base, "players: {min: 3}"))
    assert (new.pages, new.tagline, new.rounds) == (old.pages, old.tagline, old.rounds)
    assert [one.looks for one in new.boards.values()] == [one.looks for one in old.boards.values()]


def test_what_the_author_writes_stays_and_so_do_the_changes_of_a_game_in_between(tmp_path):
    between = "format: 1\nextends: oca\nsquares: {inn: {do: [skip: 3]}, maze: {do: [jump: 9], help: Oops!}}"
    pack = load_pack(extending(tmp_path, "between.yaml", "rounds: 99", {"between.yaml": between}))
    assert (pack.rounds, "Oops!" in help_of(pack), "Stay the night" in help_of(pack)) == (99, True, False)


@pytest.mark.exhaustive
def test_the_likely_length_follows_the_rules(tmp_path, oca):
    def loaded(base, change):
        return load_pack(extending(tmp_path, base, change))

    assert loaded("oca", "finish: reach").rounds < 0.7 * oca.rounds
    assert loaded("oca", "dice: 1\nspecial_throws: []").rounds > 1.2 * oca.rounds
    assert loaded("venner", "meter: {top: 2}").rounds < 5
    chatty = loaded("oca", "decks: {d: [Sing]}\nsquares: {goose: {do: [draw: d]}}")
    assert chatty.seconds_per_turn > 1.5 * oca.seconds_per_turn


def test_another_deck_for_partners(tmp_path):
    deck = (SHIPPED / "partners" / "deck.yaml").read_text(encoding="utf-8")
    deck = deck.replace(", passes_blockades: true", "")
    pack = load_pack(extending(tmp_path, "partners", "deck: mine.yaml", {"mine.yaml": deck}))
    assert ("Only a 5" in help_of(pack), "stops every other colour" in help_of(pack)) == (False, True)
    assert (pack.options["length"], pack.options["exact-goal"]) == (("full", "short"), ("off", "on"))


def test_p23_a_deck_that_cannot_reach_the_deepest_square_is_not_offered_an_exact_goal(tmp_path):
    deck = "format: 1\ncards: {out: {count: 24, enters: true}, one: {count: 24, steps: [1]}}"
    pack = load_pack(extending(tmp_path, "partners", "deck: mine.yaml", {"mine.yaml": deck}))
    assert pack.options["exact-goal"] == ("off",)


@pytest.mark.exhaustive
def test_squares_that_chain_on_a_board_with_a_podium(tmp_path):
    assert not problems_of(extending(tmp_path, "coppie", "chain: yes"))
