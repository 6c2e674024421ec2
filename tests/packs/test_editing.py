"""A game changes through its files alone."""

import re
from xml.etree import ElementTree

import pytest

import game
from game.packs.errors import PackError
from game.packs.loader import load_pack
from tests.support import edit, screen

PLAIN = '  transito:\n    color: "#fff1d6"\n'


def first_turn(folder):
    """With this seed the first throw is a 5."""
    match = game.load_game(folder).start(["A+B", "C+D"], seed=1, options={"board": "long"})
    events = match.answer(match.prompts[0], "throw")
    assert events[0].data["pips"] == [5]
    return match


def change_square(folder, number, **attributes):
    path = folder / "maps" / "coppie-long.tmx"
    tree = ElementTree.parse(path)
    tree.find(f"objectgroup[@name='path']/object[@name='{number}']").attrib.update(attributes)
    tree.write(path)


@pytest.mark.exhaustive
def test_changing_plus_two_to_plus_three_changes_the_game(own_game):
    change_square(own_game, 5, type="+2")
    edit(own_game / "game.yaml", PLAIN, PLAIN + '  +2: {color: "#00ff00", do: [{move: +2}]}\n')
    assert first_turn(own_game).view()["tokens"][0]["square"] == 7
    edit(own_game / "game.yaml", "{move: +2}", "{move: +3}")
    assert first_turn(own_game).view()["tokens"][0]["square"] == 8


def test_a_squares_kind_comes_from_the_map_in_any_letter_case(own_game):
    change_square(own_game, 5, type="Dichiarazione")
    assert first_turn(own_game).prompts[0].kind == "declare"


@pytest.mark.exhaustive
def test_moving_a_square_in_the_map_moves_it_and_its_piece_on_screen(own_game, console):
    edit(own_game / "game.yaml", PLAIN, PLAIN + '  green: {color: "#00ff00", caption: "."}\n')
    change_square(own_game, 5, type="green", x="3300", y="1000", width="200", height="200")
    driver = console("play", str(own_game), "--players", "A+B,C+D", "--seed", "1")
    red, green, blue, _ = driver.picture().get_at((1675, 550))
    assert green > 240
    assert max(red, blue) < 110
    race = screen.play_until(driver, lambda race: race.show.standing.turn == 1)
    assert race.show.pieces.destinations()[0][:2] == pytest.approx((1700, 560), abs=12)


@pytest.mark.exhaustive
def test_a_square_under_the_roster_shrinks_the_map_into_view(own_game, console):
    change_square(own_game, 0, x="100", y="100")
    race = console("play", str(own_game), "--players", "A+B,C+D").await_turn()
    assert race.show.pieces.destinations()[0].x > 460


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_saved_on_windows_load(own_game, encoding):
    path = own_game / "game.yaml"
    text = path.read_text(encoding="utf-8").replace("decks/", "decks\\").replace("\n", "\r\n")
    path.write_bytes(text.encode(encoding))
    assert load_pack(own_game).strings == load_pack("coppie").strings


def test_a_card_stays_as_it_was_typed(own_game):
    cards = "format: 1\ncards:\n  - text: No\n  - text: 12:30\n  - text: 100% {} sure for 25 seconds\n"
    (own_game / "decks" / "penitenze.yaml").write_text(cards)
    pack = load_pack(own_game)
    deck = pack.boards["long"].race.decks["penitenze"].cards
    assert [pack.strings[card.text_key]["en"] for card in deck] == [
        "No",
        "12:30",
        "100% {} sure for 25 seconds",
    ]
    assert [card.seconds for card in deck] == [0, 0, 25]


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("game.yaml", "dice: 1", "dise: 1", "Unknown key “dise”. Did you mean “dice”?"),
        ("game.yaml", "dice: 1", "dice: 1\ndice: 2", "“dice” appears twice"),
        ("game.yaml", "dice: 1", "dice: many", "“dice” cannot be “many”. It needs a whole number"),
        ("game.yaml", "dice: 1", "dice: [1", "not valid YAML"),
        ("game.yaml", "  long:", "\tlong:", "indented with a tab"),
        ("game.yaml", "format: 1", "format: 2", "line 2: Format 2 needs a newer Tabellone"),
        ("game.yaml", "{draw: imprevisti}", "{draw: imprevist}", "Did you mean “imprevisti”?"),
        ("game.yaml", "{draw: imprevisti}", "{move: 1, skip: 1}", "exactly one effect"),
        ("game.yaml", "{draw: imprevisti}", "perform", "Only a card can be performed"),
        ("game.yaml", "{draw: imprevisti}", "{declare: baci}", "cannot serve both"),
        ("game.yaml", "da: Lang}", "da: Lang, meget}", 'needs "quotation marks"'),
        ("game.yaml", "decks/baci.yaml", "decks/bacci.yaml", "There is no file “decks/bacci.yaml”"),
        (
            "decks/baci.yaml",
            '"{giver}',
            '"{gver}',
            "{gver} names nobody on this card. Did you mean “{giver}”?",
        ),
        ("maps/coppie-long.tmx", 'name="7"', 'name="8"', "are both named 8"),
        ("maps/coppie-long.tmx", 'name="7"', 'name="70"', "none is named 7"),
        ("maps/coppie-long.tmx", 'name="7"', 'name="seven"', "needs a number"),
        ("maps/coppie-long.tmx", 'type="pronti"', 'type="pronto"', "Did you mean “pronti”?"),
        ("maps/coppie-long.tmx", 'name="path"', 'name="road"', "has no object layer “path”"),
        ("maps/coppie-long.tmx", "piazza.tsx", "plaza.tsx", "plaza.tsx"),
        ("maps/coppie-long.tmx", "</map>", "", "cannot be read"),
    ],
)
def test_a_mistake_is_named_with_its_file(own_game, file, old, new, message):
    edit(own_game / file, old, new)
    with pytest.raises(PackError, match=re.escape(message)) as caught:
        load_pack(own_game)
    assert str(own_game) in str(caught.value)


def test_a_mistake_is_given_its_line(own_game):
    edit(own_game / "game.yaml", "dice: 1", "dise: 1")
    line = (own_game / "game.yaml").read_text(encoding="utf-8").splitlines().index("dise: 1") + 1
    with pytest.raises(PackError, match=f"line {line}:"):
        load_pack(own_game)
