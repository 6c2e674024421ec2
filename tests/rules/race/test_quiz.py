"""Questions with several right answers, an explanation, or a time limit."""

import pytest

import game
from game.engine.protocol import TimeUp
from game.packs.loader import load_pack
from game.rules.race.effects.quiz import QuizMarked
from tests.support.packs import Playing, write_game


def quiz(folder, card):
    rules = "at: {1: {do: [quiz: {deck: quiz, right: [move: 5], wrong: [move: -1]}]}}"
    return write_game(folder, f"{rules}\ndecks: {{quiz: {{cards: [{card}]}}}}")


def asked(folder, card):
    pack = load_pack(quiz(folder, card))
    return Playing(pack).throw(1), pack.catalog("en").say


@pytest.mark.parametrize(("pick", "square"), [("Rome", 6), ("Milan", 6), ("Oslo", 0)])
def test_any_right_answer_counts_and_nothing_tells_which_before(tmp_path, pick, square):
    race, say = asked(tmp_path, "{text: In Italy, answer: [Rome, Milan], wrong: [Oslo], explanation: Look}")
    face = race.prompt.subject
    assert (face.shown, face.right_choices, face.explanation) == (None, (), None)
    race.answer(next(option.id for option in race.prompt.options if say(option.text) == pick))
    solved = race.happened(QuizMarked)[0].quiz
    assert (race.squares[0], say(solved.shown), say(solved.explanation)) == (square, "Rome / Milan", "Look")


def test_a_question_is_timed_by_its_seconds_and_never_by_its_text(tmp_path):
    card = "{text: How far does sound go in 3 seconds, answer: 1 km, wrong: [3 km]%s}"
    assert asked(tmp_path / "plain", card % "")[0].prompt.seconds == 0
    race, _ = asked(tmp_path / "timed", card % ", seconds: 20")
    assert race.prompt.seconds == 20
    race.match.act(TimeUp(race.prompt.id))
    assert race.squares[0] == 0


def test_when_time_is_up_for_a_spoken_answer_the_others_still_judge_it(tmp_path):
    race, _ = asked(tmp_path, "{text: In Italy, answer: Rome, seconds: 10}")
    race.match.act(TimeUp(race.prompt.id))
    assert (race.prompt.kind, race.prompt.seats, race.prompt.seconds) == ("verdict", (1,), 0)


def test_somebody_alone_among_bots_judges_their_own_answer(tmp_path):
    loaded = game.load_game(quiz(tmp_path, "{text: In Italy, answer: Rome}"))
    matches = (loaded.start(["Anna"], bots=1, seed=seed) for seed in range(50))
    match = next(one for one in matches if one.answer(one.prompts[0], "throw")[-1].kind == "quiz_asked")
    match.answer(match.prompts[0], "show")
    assert (match.prompts[0].kind, match.prompts[0].seats) == ("verdict", (0,))
