import json
import re
import subprocess
import sys

import pytest

import game
from game import data


def test_the_example_in_the_docs_runs_and_prints_what_they_say(tmp_path):
    page = (data.ROOT / "docs" / "api.md").read_text(encoding="utf-8")
    example, printed = re.search(r"```python\n(.*?)```.*?```text\n(.*?)```", page, re.DOTALL).groups()
    run = subprocess.run(
        [sys.executable, "-c", example], cwd=data.ROOT, capture_output=True, text=True, check=True
    )
    assert run.stdout == printed


def test_the_docs_cover_every_public_name_and_kind_of_event():
    page = (data.ROOT / "docs" / "api.md").read_text(encoding="utf-8")
    kinds = {e.kind for seed in range(8) for e in game.load_game("coppie").start(bots=6, seed=seed).events}
    assert all(f"`{name}" in page for name in (*game.__all__, *kinds))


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


def test_the_rules_alone_do_not_bring_in_pygame():
    code = "import sys, game.rules.race.rules, game.bots.race; sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=data.ROOT, check=False).returncode == 0
