"""`new`, `check`, `render`, `schema` and `simulate --heatmap`."""

import json
import shlex
from functools import cache

import pygame
import pytest
import yaml

from game import data
from game.cli import main
from game.packs.loader import SHIPPED, load_pack, shipped_games
from tests.support import needs
from tests.support.packs import board, cards_of, write_game
from tests.tiled.making import image_layer, png, tmx, write
from tests.tiled.test_maps import run_tiled


@pytest.mark.parametrize("language", ["en", "it", "da"])
def test_a_new_pack_is_sound_and_plays_to_its_end(language, tmp_path, capsys):
    folder = str(tmp_path / "Åse & Bo's {day}")
    assert main(["new", folder, "--lang", language]) == main(["check", folder]) == 0
    capsys.readouterr()
    assert main(["simulate", folder, "--games", "5", "--json"]) == 0
    assert sum(json.loads(capsys.readouterr().out)["wins"]) == 5


@pytest.mark.parametrize("language", ["en", "it", "da"])
def test_a_new_pack_has_its_cards_in_every_language(language, tmp_path):
    assert main(["new", str(tmp_path / "mine"), "--lang", language]) == 0
    pack = load_pack(tmp_path / "mine")
    cards = [card for deck in pack.deck_cards.values() for card in deck.cards]
    keys = [pack.tagline.key, *(key for card in cards for key in (card.text_key, *card.answer_keys))]
    assert {frozenset(pack.strings[key]) for key in keys} == {frozenset(("en", "it", "da"))}
    planet = pack.deck_cards["quiz"].cards[1]
    assert pack.strings[planet.answer_keys[0]] == {"en": "Mercury", "it": "Mercurio", "da": "Merkur"}


@pytest.mark.parametrize(
    ("name", "typed"), [("class-4b", "class-4b"), ("Bo's day & night", '"Bo\'s day & night"'), ("Å", "Å")]
)
def test_the_command_that_new_prints_suits_any_shell(name, typed, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    main(["new", name, "--lang", "en"])
    assert f"tabellone play {typed} --watch" in capsys.readouterr().out
    assert shlex.split(typed) == [name]


def test_check_names_the_columns_that_it_passes_over(tmp_path, capsys):
    files = {"d.csv": "Topic,Question,Answer,Unused\nTrees,Which has acorns?,Oak,"}
    folder = write_game(tmp_path, "decks: {d: d.csv}\nat: {3: {do: [quiz: d]}}", files)
    assert main(["check", str(folder), "--lang", "en"]) == 0
    told = capsys.readouterr().out
    assert "d.csv, line 1: The column “Topic” is passed over." in told
    assert told.count("passed over") == 1


@pytest.mark.exhaustive
@pytest.mark.parametrize("game", list(shipped_games()))
def test_a_shipped_game_is_sound_and_can_be_copied(game, tmp_path):
    assert (
        main(["new", str(tmp_path / "copy"), "--from", game]) == main(["check", str(tmp_path / "copy")]) == 0
    )
    assert all(file.is_relative_to(tmp_path) for file in load_pack(tmp_path / "copy").every_file)


def test_new_never_writes_over_anything(tmp_path, capsys):
    (tmp_path / "game.yaml").write_text("mine")
    assert main(["new", str(tmp_path)]) == 2
    assert str(tmp_path) in capsys.readouterr().err
    assert (tmp_path / "game.yaml").read_text() == "mine"


@needs("tiled")
def test_a_new_pack_opens_in_tiled_and_plays_as_tiled_saves_it(tmp_path):
    main(["new", str(tmp_path / "mine")])
    (before,) = load_pack(tmp_path / "mine").boards.values()
    run_tiled("tiled", "--export-map", "tmx", *[tmp_path / "mine" / "board.tmx"] * 2)
    (after,) = load_pack(tmp_path / "mine").boards.values()
    assert (after.squares, after.race.track) == (before.squares, before.race.track)


def test_render_draws_a_board_with_its_squares(tmp_path):
    folder = write_game(
        tmp_path / "pack", "squares: {lime: {color: '#00ff00'}}", {"board.tmx": board(kinds={4: "lime"})}
    )
    assert main(["render", str(folder), "--out", str(tmp_path / "board.png")]) == 0
    picture = pygame.image.load(tmp_path / "board.png")
    assert picture.size == (1920, 1080)
    assert pygame.mask.from_threshold(picture, (0, 255, 0), (40, 40, 40, 255)).count() > 1000


def test_a_bare_map_may_refer_to_any_picture_and_is_never_written_over(tmp_path):
    (tmp_path / "far.png").write_bytes(png(20, 10))
    path = write(tmp_path / "maps", {"a.tmx": tmx(image_layer("../far.png"))}).with_name("a.tmx")
    assert main(["render", str(path), "--out", str(tmp_path / "out.png")]) == 0
    assert pygame.image.load(tmp_path / "out.png").get_at((5, 5)) == (255, 0, 0, 255)
    assert main(["render", str(path), "--out", str(tmp_path / "far.png")]) == 2
    assert (tmp_path / "far.png").read_bytes() == png(20, 10)


def test_a_heat_map_shows_where_pieces_land(tmp_path, capsys):
    def heat(game):
        folder, out = write_game(tmp_path / f"pack {len(game)}", game), tmp_path / "heat.png"
        assert main(["simulate", str(folder), "--games", "30", "--seed", "1", "--heatmap", str(out)]) == 0
        return pygame.image.tobytes(pygame.image.load(out), "RGB")

    assert heat("") == heat("") != heat("dice: 2")
    assert "minute" in capsys.readouterr().out


@pytest.fixture
def errors_by(capsys):
    jsonschema = pytest.importorskip("jsonschema", reason="needs requirements-dev.txt")

    @cache
    def validator(kind):
        capsys.readouterr()
        assert main(["schema", kind]) == 0
        schema = json.loads(capsys.readouterr().out)
        jsonschema.Draft202012Validator.check_schema(schema)
        return jsonschema.Draft202012Validator(schema)

    def errors(kind, document):
        as_an_editor_has_it = json.loads(json.dumps(document))
        return [error.message for error in validator(kind).iter_errors(as_an_editor_has_it)]

    return errors


@pytest.mark.exhaustive
def test_the_schema_accepts_every_shipped_file(errors_by, tmp_path):
    main(["new", str(tmp_path / "mine")])
    files = [
        *SHIPPED.rglob("*.yaml"),
        *(data.ROOT / "docs").rglob("game.yaml"),
        tmp_path / "mine" / "game.yaml",
    ]
    for file in files:
        kind = "partners" if "partners" in file.parts else "race" if file.name == "game.yaml" else "deck"
        if file.name != "deck.yaml":
            assert errors_by(kind, yaml.safe_load(file.read_text(encoding="utf-8"))) == [], file


@pytest.mark.exhaustive
def test_the_schema_takes_one_right_answer_or_several(errors_by):
    cards = [
        {"text": "A tree?", "answer": answer, "explanation": "It has leaves."}
        for answer in ("Oak", ["Oak", 7])
    ]
    assert (
        errors_by("deck", {"cards": cards}) == errors_by("race", {"format": 1, "decks": {"d": cards}}) == []
    )


@pytest.mark.exhaustive
def test_the_schema_takes_a_file_or_cards_to_add(errors_by):
    def errors(added):
        return errors_by("race", {"format": 1, "extends": "coppie", "decks": {"baci": {"add": added}}})

    assert errors("ours.txt") == errors(["Wink", {"text": "Bow", "level": "romantic"}]) == []
    assert errors([{"file": "ours.txt"}])


@pytest.mark.exhaustive
def test_a_card_or_a_question_can_be_just_its_languages(errors_by, tmp_path):
    game = "decks: {cards: [{en: Sing, it: Canta}]}\nat: {3: {do: [draw: cards, vote: {en: Who, it: Chi}]}}"
    assert errors_by("race", yaml.safe_load(f"format: 1\n{game}")) == []
    assert cards_of(write_game(tmp_path, game), language="it") == ["Canta"]


@pytest.mark.exhaustive
@pytest.mark.parametrize("mistake", ["dise: 2", "dice: 9", "finish: exact", "at: {3: {do: [mvoe: 2]}}"])
def test_the_schema_finds_a_mistake(errors_by, mistake):
    assert errors_by("race", yaml.safe_load(f"format: 1\n{mistake}"))


def test_the_schema_explains_its_keys(capsys):
    assert main(["schema", "race"]) == 0
    keys = json.loads(capsys.readouterr().out)["properties"]
    assert "bounce" in keys["finish"]["description"]
    assert "version" in keys["format"]["description"]
