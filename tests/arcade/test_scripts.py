"""Other scripts are joined, shaped, ordered and broken as a browser does it."""

import random
import subprocess
import sys
from itertools import islice
from threading import Event

import pygame
import pytest

from game import data
from game.arcade.background import worker_for
from game.arcade.graphics.canvas import Canvas
from game.arcade.graphics.label import Label, Style
from game.arcade.graphics.sprites import Pill
from game.scenes.kit import theme
from game.scenes.kit.console import marked
from game.table.names import letters
from tests.support.fonts import A_HEBREW_FONT, IN_NO_FONT, system_font_with

STYLE = Style("body", 60, 60, "white", accent="red")


@pytest.fixture
def canvas(console):
    console()
    return Canvas(pygame.Surface((1920, 1080)))


def from_the_left(canvas, text, *box):
    label = Label(text, STYLE, *box)
    return [run.text for run, _, _ in label.runs(label.setting(canvas))]


def lines(canvas, text, *box):
    return ["".join(run.text for run in line) for line in Label(text, STYLE, *box).setting(canvas).lines]


def ink(canvas, text):
    picture = canvas.picture(Label(text, STYLE)).flattened()
    return pygame.mask.from_surface(picture.subsurface(picture.get_bounding_rect()))


def blots(canvas, text):
    """The box of each connected piece of ink, from the left."""
    return sorted(ink(canvas, text).get_bounding_rects(), key=lambda rect: rect.x)


def alike(one, other):
    return (
        one.get_size() == other.get_size() and one.overlap_area(other, (0, 0)) == one.count() == other.count()
    )


def test_arabic_letters_join_unless_told_not_to(canvas):
    assert len(blots(canvas, "محمد")) == 1
    assert len(blots(canvas, "مح\u200cمد")) == 2


@pytest.mark.parametrize("word", ["ام", "לי"])
def test_the_first_letter_is_on_the_right(canvas, word):
    """In both words it rises above the second."""
    second, first = blots(canvas, word)
    assert first.top < second.top - 5


def test_brackets_are_mirrored_from_the_right(canvas):
    bracket = ink(canvas, "(")
    assert alike(ink(canvas, "\u200f)"), bracket)
    assert not alike(ink(canvas, ")"), bracket)


def test_hindi_forms_its_conjuncts_and_puts_the_short_i_first(canvas):
    assert ink(canvas, "क्ष").get_size()[0] < 0.7 * ink(canvas, "कष").get_size()[0]
    # The stem of the vowel reaches the foot of the line at the far left, which the consonant does not.
    for text, has_stem in (("कि", True), ("की", False)):
        mask = ink(canvas, text)
        width, height = mask.get_size()
        assert any(mask.get_at((x, height - 2)) for x in range(width // 4)) == has_stem


def test_thai_stacks_a_tone_above_a_vowel(canvas):
    bare, toned, stacked = (ink(canvas, text).get_size() for text in ("ท", "ท่", "ที่"))
    assert bare[1] < toned[1] < stacked[1] - 8
    assert stacked[0] <= bare[0] + 4


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"{marked('דנה')}, 3 steps", ["דנה", ",", "3", "steps"]),
        (f"Go, {marked('יוסי כהן!')} 2", ["Go,", "!", "כהן", "יוסי", "2"]),
        (f"{marked('דנה')} & {marked('علي')}", ["דנה", "&", "علي"]),
        (f"{marked('Bo')}, קפוץ 12 🎉 פעמים!", ["!", "פעמים", "🎉", "12", "קפוץ", ",", "Bo"]),
        ("قل Let It Be (مرة) ٢٥.", [".", "٢٥", ")", "مرة", "(", "Let", "It", "Be", "قل"]),
        ("a " + marked("\u2069\u202eBo") + " b c", ["a", "Bo", "b", "c"]),
    ],
)
def test_directions_mix(canvas, text, expected):
    assert from_the_left(canvas, text) == expected


def test_lines_are_broken_before_they_are_turned_and_start_at_the_right_of_the_box(canvas):
    label = Label("אחת שתיים שלוש ארבע", STYLE, 400, 200, align=0)
    assert from_the_left(canvas, label.text, 400, 200) == ["שתיים", "אחת", "ארבע", "שלוש"]
    picture = canvas.picture(label)
    assert picture.width == 400
    assert picture.bounds.left > 40
    assert picture.bounds.right == pytest.approx(400, abs=4)


def test_what_is_cut_off_from_the_right_ends_at_the_left(canvas):
    assert from_the_left(canvas, "كلمة " * 30, 400)[0] == "…"


@pytest.mark.parametrize("word", ["क्षि", "ที่", "שָׁ"])
def test_nothing_splits_a_letter_from_its_marks(canvas, word):
    for text in (word * 40, marked(word * 14)):
        (line,) = lines(canvas, text, 300)
        assert line.endswith("…")
        assert set(letters(line[:-1])) == {word}


def test_thai_breaks_between_words(canvas):
    words = ["เมือง", "หลวง", "ของ", "ประเทศ", "ไทย", "คือ", "อะไร"]
    starts = {"".join(words[n:]) for n in range(len(words))}
    for width in range(240, 520, 20):
        broken = lines(canvas, "".join(words), width, 600)
        assert len(broken) > 1
        assert {"".join(broken[n:]) for n in range(len(broken))} <= starts


def test_chinese_breaks_anywhere_but_beside_the_wrong_end_of_a_mark(canvas):
    system_font_with("中")
    text = "请站立，讲一个笑话（不许笑！），然后说：我赢了2025次。"
    for width in range(300, 700, 30):
        broken = lines(canvas, text, width, 1000)
        assert "".join(broken) == text
        assert not any(line[0] in "，。！）：05" or line[-1] == "（" for line in broken)
    assert not alike(ink(canvas, "中"), ink(canvas, "文"))


def test_a_games_font_comes_after_the_themes_and_outlasts_its_file(canvas, tmp_path):
    own = tmp_path / "own.ttf"
    own.write_bytes(A_HEBREW_FONT.read_bytes())
    canvas.add_fonts((own,), first=True)
    (line,) = Label("aא", STYLE).setting(canvas).lines
    assert [run.file.name for run in line] == ["Poppins-SemiBold.ttf", "own.ttf"]
    own.unlink()
    assert canvas.measure(Label("שלום", Style("body", 41, 41, "white", outline=2)))[0] > 50


def test_a_frame_does_not_wait_for_a_font_and_a_later_one_has_the_words(console, tmp_path):
    console()
    canvas, free = Canvas(pygame.Surface((1920, 1080)), live=True), Event()
    (tmp_path / "own.ttf").write_bytes(A_HEBREW_FONT.read_bytes())
    canvas.add_fonts((tmp_path / "own.ttf",), first=True)
    pills = [Pill(Label(f"דנה {n}", STYLE), theme.chip(60), 10) for n in range(20)]

    def drawn():
        canvas.begin_frame()
        canvas.trace = []
        for pill in pills:
            canvas.draw(pill, 0, 0)
        return [area.width for _, area in canvas.trace]

    worker_for("fonts").submit(free.wait)
    try:
        assert drawn() == [] and canvas.is_waiting
        assert not canvas.attempt(lambda: canvas.draw(pills[0], 0, 0))
        assert len(list(islice(canvas.prepare(pills[:1]), 5))) == 5
    finally:
        free.set()
    assert canvas.measure(pills[0])[0] > 100
    assert drawn() == [canvas.measure(pill)[0] for pill in pills] and not canvas.is_waiting


@pytest.mark.exhaustive
def test_any_jumble_is_drawn_within_its_box(canvas):
    pool = [
        *"aB1 (.)ש ָمَـ٣कि्ที่中，あ한🎉\x02\x03\n\u200d\u200b\u202e\u2067\u2069\u2029\u0600\ud800",
        IN_NO_FONT,
    ]
    chance = random.Random(1)
    for _ in range(150):
        text = "".join(chance.choices(pool, k=chance.randint(1, 30)))
        assert canvas.measure(Label(text, STYLE, 500, 160))[0] <= 500, ascii(text)


@pytest.mark.exhaustive
def test_latin_text_loads_none_of_it():
    script = """
import sys, pygame.sysfont
from tools.driver import drive
with drive("play", "coppie", "--players", "Søren+Niccolò,Zoë+Åse", "--lang", "da") as driver:
    driver.picture()
print(pygame.sysfont.is_init, sorted({"bidi", "uniseg", "budoux", "fontpkg_heebo"} & set(sys.modules)))
"""
    done = subprocess.run(
        [sys.executable, "-c", script], cwd=data.ROOT, capture_output=True, text=True, check=True
    )
    assert done.stdout.splitlines()[-1] == "False []"
