"""The shapes of format 1 that have changed since. These saves are as that release wrote them."""

import shutil
from pathlib import Path

import pytest

from game.rules.race.events import QuizMarked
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
