"""A pack may be in any language, and may bring a font."""

import pytest

from game import cli
from game.engine.text import text
from game.language.catalog import Catalog
from game.packs import limits
from game.packs.loader import load_pack
from game.packs.sheets.columns import column_called
from game.phones.views.common import card_view
from game.table.forms import FormCard
from tests.support.fonts import A_HEBREW_FONT, IN_NO_FONT, system_font_with
from tests.support.packs import cards_of, keys_of, problems_of, write_game

DRAW = "squares: {task: {do: [draw: cards]}}\nat: {1: task}\n"


def title_in(folder, code):
    pack = load_pack(folder)
    return pack.catalog(code).say(pack.title)


def checked(folder, capsys):
    assert not cli.main(["check", str(folder), "--lang", "en"])
    return capsys.readouterr().out


@pytest.mark.parametrize(
    ("game", "in_italian", "in_danish"),
    [
        ("title: {es: Oca, de: Gans}", "Oca", "Oca"),
        ("title: {de: Gans, en-GB: Goose, it-CH: Oca}", "Oca", "Goose"),
        ("title: {en: Goose, PT_br: Ganso, it: Oca}\nlanguage: pt", "Ganso", "Ganso"),
        ("title: {zh-Hans: A, zh-hant: B}\nlanguage: zh-Hant", "B", "B"),
        ("title: {en: Goose, it: Oca}\nlanguage: es", "Oca", "Goose"),
        ("title: {no: Gås, id: Angsa, is: Gæs}", "Gås", "Gås"),
        ("title:\n  es:\n  de: Gans\n  fr:", "Gans", "Gans"),
    ],
)
def test_which_language_is_shown(tmp_path, game, in_italian, in_danish):
    write_game(tmp_path, game)
    assert (title_in(tmp_path, "it"), title_in(tmp_path, "da")) == (in_italian, in_danish)


@pytest.mark.parametrize(
    ("game", "key"),
    [
        ("title: {eng: Goose}", "language"),
        ("title: {spanish: Oca}", "language"),
        ("title: {pt-XY: Ganso}", "language"),
        ("language: dk", "language"),
        ("title: {en: Hello, you}", "broken_off"),
        ("title: {es: Sí, no}", "broken_off"),
        ("title: {en: Hello, man}", "broken_off"),
    ],
)
def test_a_slip_is_no_language(tmp_path, game, key):
    assert keys_of(problems_of(write_game(tmp_path, game))) == [key]


def test_a_card_may_be_only_its_languages_but_an_id_is_none(tmp_path):
    write_game(tmp_path, DRAW + "decks: {cards: [{es: Canta, de: Sing}]}")
    assert cards_of(tmp_path, language="es") == ["Canta"]
    write_game(tmp_path, DRAW + "decks: {cards: [{id: 7, text: Sing}]}")
    assert keys_of(problems_of(tmp_path)) == ["unknown_key"]


@pytest.mark.parametrize(
    ("heading", "field", "language"),
    [
        ("Text (es)", "text", "es"),
        ("Question (pt-BR)", "text", "pt-BR"),
        ("wrong_2_zh_Hant", "wrong", "zh-Hant"),
        ("answerDe", "answer", "de"),
        ("Answer in French", None, None),
        ("Answer (French)", "answer", "fr"),
        ("Español", "text", "es"),
        ("Question (id)", "text", "id"),
        ("Question (ID)", "", ""),
        ("Question no", "", ""),
        ("Answer no", "answer", ""),
        ("Card id", None, None),
        ("Time (min)", "minutes", ""),
        ("Sr", None, None),
    ],
)
def test_headings(heading, field, language):
    column = column_called(heading)
    assert ((column.field, column.language) if column else (None, None)) == (field, language)


def test_a_spreadsheet_falls_back_on_its_leftmost_language(tmp_path):
    write_game(tmp_path, DRAW + "decks: {cards: a.csv}", {"a.csv": "Spanish,Text (de)\nCanta,Sing\n"})
    pack = load_pack(tmp_path)
    assert pack.catalog("en").say(text(pack.deck_cards["cards"].cards[0].text_key)) == "Canta"
    assert cards_of(tmp_path, language="de") == ["Sing"]


@pytest.mark.exhaustive
def test_extending_replaces_a_text_whole_and_still_merges_what_only_looks_like_one(tmp_path):
    base = (
        "format: 1\nmap: board.tmx\ntitle: {es: Oca, de: Gans}\nplayers: {min: 3}\n"
        "decks: {de: [Sing]}\nsquares: {task: {do: [draw: de]}}\nat: {1: task}\n"
        "how_to_play: [{title: {es: Reglas}, text: {pt-BR: Jogue o dado.}, picture: race}]"
    )
    own = "format: 1\nextends: base.yaml\ntitle: {fr: Oie}\nplayers: {max: 4}\ndice: 2\ndecks: {fr: [Chante]}"
    pack = load_pack(write_game(tmp_path, own, {"base.yaml": base}, head=""))
    assert pack.strings[pack.title.key] == {"fr": "Oie"}
    assert (pack.entrants, set(pack.decks)) == (range(3, 5), {"de", "fr"})


def test_check_says_how_to_reach_a_language_that_is_never_shown(tmp_path, capsys):
    assert "“language: es”" in checked(write_game(tmp_path, "title: {en: Goose, es: Oca}"), capsys)
    assert "language" not in checked(write_game(tmp_path, "title: {es: Oca}"), capsys).split("/")[-1]


def test_a_phone_is_told_the_language_of_a_card(tmp_path):
    pack = load_pack(write_game(tmp_path, "title: {ja: 競争, it: Gara}\ntagline: Plain"))
    views = [
        card_view(FormCard(pack.look_of(""), "", words, (), None), pack.catalog(code), None)
        for words, code in ((pack.title, "da"), (pack.title, "it"), (pack.tagline, "it"))
    ]
    assert [view.get("lang") for view in views] == ["ja", None, None]


def test_a_name_is_isolated_only_where_directions_mix():
    say = Catalog("en", {"card": {"he": "{player}, קפוץ!"}, "plain": {"en": "Jump, {player}!"}}).say
    assert say("card", player="Bo") == "\u2068Bo\u2069, קפוץ!"
    assert say("plain", player="דנה") == "Jump, \u2068דנה\u2069!"
    assert say("plain", player="Bo") == "Jump, Bo!"


def test_a_font_is_among_the_packs_files(tmp_path):
    (tmp_path / "Mine.ttf").write_bytes(A_HEBREW_FONT.read_bytes())
    pack = load_pack(write_game(tmp_path, "font: mine.TTF"))
    assert [file.name.lower() for file in pack.fonts] == ["mine.ttf"]
    assert set(pack.fonts) <= set(pack.files.values())


@pytest.mark.parametrize(
    ("name", "content", "key"),
    [
        ("a.ttf", b"", "scripts.not_a_font"),
        ("a.ttf", b"<html>Not found</html>", "scripts.not_a_font"),
        ("a.ttf", A_HEBREW_FONT.read_bytes()[:300], "scripts.not_a_font"),
        ("a.woff", b"wOFF", "scripts.not_a_font"),
        ("b.ttf", None, "no_file"),
        ("../b.ttf", None, "outside"),
    ],
    ids=range(6),
)
def test_a_file_that_is_no_font(tmp_path, name, content, key):
    if content is not None:
        (tmp_path / name).write_bytes(content)
    (problem,) = problems_of(write_game(tmp_path, f"font: [{name}]"))
    assert (keys_of([problem]), problem.line) == ([key], 3)


def test_fonts_have_a_limit(tmp_path):
    with (tmp_path / "a.ttf").open("wb") as file:
        file.truncate(limits.FONT_BYTES + 1)
    assert keys_of(problems_of(write_game(tmp_path, "font: a.ttf"))) == ["scripts.big_fonts"]


def test_a_letter_in_no_font_is_reported_once_at_its_first_line(tmp_path):
    deck = {"a.txt": f"Sing 🎤\nDraw {IN_NO_FONT}\nSay {IN_NO_FONT}\n"}
    (problem,) = problems_of(write_game(tmp_path, DRAW + "decks: {cards: a.txt}", deck))
    assert (keys_of([problem]), problem.file.name, problem.line) == (["scripts.no_font"], "a.txt", 2)


def test_check_remarks_on_this_computers_font_until_the_pack_brings_it(tmp_path, capsys):
    font = system_font_with("中")
    assert font.name in checked(write_game(tmp_path, "title: 中文"), capsys)
    (tmp_path / font.name).write_bytes(font.read_bytes())
    assert font.name not in checked(write_game(tmp_path, f"title: 中文\nfont: {font.name}"), capsys)


def test_the_packaged_scripts_need_no_remark(tmp_path, capsys):
    write_game(tmp_path, "tagline: مرحبا؟ שָׁלוֹם नमस्ते। สวัสดี வணக்கம் నమస్తే សួស្តី Привет")
    assert len(checked(tmp_path, capsys).splitlines()) == 1
