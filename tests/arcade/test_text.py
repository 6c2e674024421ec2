import pygame
import pytest

from game.arcade.graphics.canvas import Canvas
from game.arcade.graphics.label import Label, Style
from game.scenes.kit.console import marked

STYLE = Style("body", 48, 30, "white", accent="red", outline=3)


@pytest.fixture
def canvas(console):
    console()
    return Canvas(pygame.Surface((1920, 1080)))


def lines(canvas, *arguments):
    return ["".join(run.text for run in line) for line in Label(*arguments).setting(canvas).lines]


def test_text_wraps_and_then_shrinks_to_fit(canvas):
    words = "the quick brown fox jumps over the lazy dog"
    roomy, tight = (Label(words, STYLE, 500, height) for height in (400, 100))
    assert " ".join(lines(canvas, words, STYLE, 500, 100)) == words
    assert roomy.setting(canvas).size == 48 > tight.setting(canvas).size >= 30
    width, height = canvas.measure(tight)
    assert width <= 500
    assert height <= 100


def test_names_are_shortened_before_a_sentence_is(canvas):
    (line,) = lines(canvas, f"Your turn, {marked('WWWWWWWWWWWW 2')}, go!", STYLE, 420)
    assert line.startswith("Your turn, WW")
    assert line.endswith("…2, go!")


def test_what_cannot_fit_is_cut_and_says_so(canvas):
    label = Label("x" * 500, STYLE, 300, 80)
    assert label.setting(canvas).cut
    assert canvas.measure(label)[0] <= 300


def test_letters_that_a_face_lacks_come_from_a_fallback(canvas):
    (line,) = Label("AæЖΩ👩‍🚀", Style("heading", 40, 40, "white")).setting(canvas).lines
    assert [(run.text, run.file.name[:8]) for run in line] == [
        ("Aæ", "TitanOne"),
        ("ЖΩ", "NotoSans"),
        ("👩‍🚀", "1f469-20"),
    ]


@pytest.mark.parametrize(
    "text", ["", " ", "\u200d", "\u0301", "a\x00b", "\U0010ffff", "李雷", "\x02unclosed"]
)
def test_odd_text_is_drawn_within_its_box(canvas, text):
    assert canvas.measure(Label(text, STYLE, 300))[0] <= 300


def test_equal_labels_share_one_picture_until_the_size_changes(canvas):
    first = canvas.picture(Label("Ciao", STYLE))
    assert canvas.picture(Label("Ciao", STYLE)) is first
    canvas.retarget(pygame.Surface((3840, 2160)))
    assert canvas.picture(Label("Ciao", STYLE)).width == pytest.approx(2 * first.width, abs=4)
