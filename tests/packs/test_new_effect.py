"""The manual's example of an effect is one file: the YAML, the schema, the API and the TV take it up."""

import json
import subprocess
import sys

from game import data
from tests.support.packs import write_game

PAGE = (data.ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
EFFECT = PAGE.split("```python")[1].split("```")[0]
TRIAL = """
import json, sys
from game.rules.race import effects

effects.__path__.append(sys.argv[1])
import game
from game.packs.race.schema import RaceFile
from game.packs.schema.for_editors import json_schema
from game.scenes.play.scene import TableScene
from tools.driver import drive

match = game.load_game(sys.argv[2]).start(["Anna", "Bo"], seed=1)
told = [event.data for event in match.answer(match.prompts[0], "throw") if event.kind == "napped"]
with drive("play", sys.argv[2], "--players", "Anna,Bo", "--seed", "1", "--mute") as driver:
    show = driver.await_turn().show
    driver.play_a_press()
    driver.until(lambda: show.standing.token(0).skips)
    shown = [driver.top(TableScene).say(show.news).count("will miss a turn"), show.banner_is_up]
try:
    game.load_game(sys.argv[3])
except game.GameError as error:
    refusal = str(error)
print(json.dumps([told, shown, json_schema(RaceFile)["$defs"]["EffectSpec"], refusal]))
"""


def test_one_file_is_a_whole_effect(tmp_path):
    (tmp_path / "nap.py").write_text(EFFECT, encoding="utf-8")
    everywhere = "at: {" + ", ".join(f"{n}: {{do: [nap: 2]}}" for n in range(1, 7)) + "}"
    packs = write_game(tmp_path / "good", everywhere), write_game(tmp_path / "bad", "at: {1: {do: [nap: 4]}}")
    command = [sys.executable, "-c", TRIAL, tmp_path, *packs]
    run = subprocess.run(command, cwd=data.ROOT, capture_output=True, text=True, check=False)
    assert run.stderr == ""
    told, shown, schema, refusal = json.loads(run.stdout)
    assert (told, shown) == ([{"token": 0, "turns": 2}], [1, True])
    assert (
        schema["anyOf"][0]["properties"]["nap"]["description"] == "Dozes off."
        and "nap" in schema["anyOf"][1]["enum"]
    )
    assert "line 3" in refusal and "nap" in refusal and "3" in refusal
