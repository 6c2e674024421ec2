import json
import re
import subprocess
import sys

import pytest

import game
from game import data
from game.packs.loader import shipped_games


def test_the_example_in_the_docs_runs_and_prints_what_they_say(tmp_path):
    page = (data.ROOT / "docs" / "api.md").read_text(encoding="utf-8")
    example, printed = re.search(r"```python\n(.*?)```.*?```text\n(.*?)```", page, re.DOTALL).groups()
    run = subprocess.run(
        [sys.executable, "-c", example], cwd=data.ROOT, capture_output=True, text=True, check=True
    )
    assert run.stdout == printed


@pytest.mark.exhaustive
def test_the_docs_cover_every_public_name_and_kind_of_event():
    page = (data.ROOT / "docs" / "api.md").read_text(encoding="utf-8")
    games = [game.load_game(id) for id in shipped_games()]
    kinds = {
        event.kind for one in games for seed in range(3) for event in one.start(bots=4, seed=seed).events
    }
    assert all(f"`{name}" in page for name in (*game.__all__, *kinds))


@pytest.mark.parametrize(
    ("language", "one", "several"),
    [("en", "the die.", "the dice."), ("it", "il dado.", "i dadi."), ("da", "terningen.", "terningerne.")],
)
def test_a_throw_is_asked_for_with_as_many_dice_as_there_are(language, one, several):
    for id, players, words in (("coppie", ["A+B", "C+D"], one), ("oca", ["A", "B"], several)):
        assert game.load_game(id).start(players, language=language).prompts[0].text.endswith(words)


def test_a_refused_answer_is_a_clear_error_and_changes_nothing():
    match = game.load_game("coppie").start([("Anna", "Bo"), "Carla+Dan"], seed=1)
    prompt = match.prompts[0]
    with pytest.raises(game.GameError, match="not that seat"):
        match.answer(prompt, "throw", seat=2)
    assert match.prompts == [prompt]
    match.answer(prompt, prompt.options[0])
    with pytest.raises(game.GameError, match="no longer open"):
        match.answer(prompt, "throw")


@pytest.mark.parametrize(
    "arguments",
    [{"players": ["Anna+Bo"]}, {"bots": 2, "options": {"level": "wild"}}, {"bots": 2, "language": "fr"}],
)
def test_an_impossible_start_is_a_game_error(arguments):
    with pytest.raises(game.GameError):
        game.load_game("coppie").start(**arguments)


def test_bots_play_by_themselves_and_everything_is_plain_data():
    match = game.load_game("coppie").start(bots=3, seed=2, options={"last_declaration": True}, language="it")
    assert match.prompts == []
    everything = [match.result, match.view(), [event.data for event in match.events]]
    assert json.loads(json.dumps(everything)) == everything
    assert [row["place"] for row in match.result["ranking"]] == [1, 2, 3]


@pytest.mark.parametrize("id", ["venner", "partners"])
def test_the_other_games_are_played_the_same_way(id):
    match = game.load_game(id).start(
        ["Anna", "Bo"], bots=2, seed=1, options={"bots": "random"} if id == "partners" else {}
    )
    assert ("hand" in match.view(0), "hand" in match.view()) == (id == "partners", False)
    while match.prompts:
        match.answer(match.prompts[-1], match.prompts[-1].options[-1])
    assert json.loads(json.dumps(match.result)) == match.result


def test_the_rules_alone_do_not_bring_in_pygame():
    code = "import sys, game.rules.race.rules, game.bots.race.choosing; sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=data.ROOT, check=False).returncode == 0


def at_an_open_question():
    match = game.load_game("venner").start(["Anna", "Bo"], seed=1)
    while match.prompts[0].kind != "judge":
        match.answer(match.prompts[0], match.prompts[0].options[-1])
    return match


def test_typed_answers_are_optional_and_secret_until_both_are_in():
    match = at_an_open_question()
    judge, first, second = match.prompts
    assert [(one.optional, one.input) for one in match.prompts] == [(False, "choice"), *[(True, "text")] * 2]
    told = match.answer(first, text="  Pizza\n")
    assert "Pizza" not in repr((told, match.prompts, match.view(), match.view(second.seats[0])))
    shown = match.answer(second, second.options[0])[-1]
    assert (shown.kind, shown.data["asking"]["written"]) == ("answers_shown", [[first.seats[0], "Pizza"]])
    assert [prompt.kind for prompt in match.prompts] == [judge.kind]


def test_an_optional_prompt_closes_by_itself():
    match = at_an_open_question()
    judge, write, _ = match.prompts
    match.answer(judge, "agree")
    with pytest.raises(game.GameError, match="no longer open"):
        match.answer(write, text="Too late")
