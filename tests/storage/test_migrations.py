"""The shapes of format 1 that have changed since. These saves are as that release wrote them."""

import shutil
from pathlib import Path

import pytest

from game.rules.race.effects.quiz import QuizMarked
from tests.support.screen import words_on


@pytest.mark.parametrize("city", ["Rome", "Milan"])
def test_a_quiz_question_that_was_open_is_still_marked_truly(console, home, city):
    shutil.copytree(Path(__file__).with_name("saves-format-1") / "quiz", home)
    driver = console("resume", "--mute", "--speed", "instant")
    race = driver.await_turn()
    assert "Which city" in words_on(driver)
    driver.choose(next(option.id for option in race.prompt.options if race.say(option.text) == city))
    (marked,) = [event for event in race.table.events if isinstance(event, QuizMarked)]
    assert marked.right == (city == "Rome")
    assert [race.say(marked.quiz.choices[n]) for n in marked.quiz.right_choices] == ["Rome"]


@pytest.mark.parametrize(
    ("deck", "cards"),
    [
        ("entities", {"Sing & dance", "Jump & shout"}),
        ("fenced", {"Sing", "Dance"}),
        ("lettered", {"Which is red?", "A. Rose", "B. Sky", "ANSWER: A"}),
    ],
)
def test_a_game_goes_on_though_its_deck_is_now_read_differently(console, home, deck, cards):
    """Each was saved with Bo's first card up, after Anna had played hers."""
    shutil.copytree(Path(__file__).with_name("saves-format-1") / deck, home)
    driver = console("resume", "--mute", "--speed", "instant")
    while (race := driver.await_turn()).prompt is None or race.prompt.kind != "card":
        driver.play_a_press()
    standing = race.table.view().standing
    assert (standing.round, standing.turn) == (1, 1)
    assert [token.square for token in standing.tokens] == [5, 5]
    assert race.say(race.prompt.text) in cards
    while race.session.undoable:
        race.session.undo()
        assert race.say(race.table.view().prompts[0].text)
    assert [token.square for token in race.table.view().standing.tokens] == [0, 0]
