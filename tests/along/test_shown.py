"""The events that only a party with phones has are seen and heard, as all others are."""

import pytest

from game.arcade.audio import Audio
from game.rules.race.letters import LettersSealed
from game.scenes.play.scene import TableScene
from tests.along.test_on_phones import at_the_letters, guess, guessers
from tests.support.along import at_a_party, give, open_options, reach
from tests.support.screen import words_on

pytestmark = pytest.mark.usefixtures("tireless")


@pytest.fixture
def sounds(monkeypatch):
    played = []
    monkeypatch.setattr(Audio, "play", lambda _, name, **__: played.append(name))
    return played


def test_letters_are_sealed_with_a_sound_and_a_line(party, sounds):
    one = at_a_party(party, 4)
    open_options(one, "letters", "own-letters")
    reach(one, "letter")
    scene, before = one.driver.top(TableScene), words_on(one.driver)
    sounds.clear()
    give(one, "no_letter")
    one.driver.wait(1)
    assert isinstance(one.table.events[scene.director.events_shown], LettersSealed)
    line = "Two letters from the deck"
    assert "declare" in sounds and line in words_on(one.driver) and line not in before


@pytest.mark.exhaustive
def test_guesses_are_shown_at_the_sound_of_the_answer(party, sounds):
    one = at_the_letters(party)
    guess(one, guessers(one)[0], "first")
    scene = one.driver.top(TableScene)
    give(one, "first")
    one.driver.wait(1)
    assert "Who guessed it?" not in words_on(one.driver)
    sounds.clear()
    one.driver.until(lambda: scene.crowd.revealed)
    assert "Who guessed it?" in words_on(one.driver) and {"reveal_yes", "reveal_no"} & set(sounds)
