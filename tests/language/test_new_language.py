"""Drops files into config/languages in a copy of the project, and runs that copy."""

import json
import shutil
import subprocess
import sys

import pytest

from game import data
from game.storage.settings import SettingsStore

FILES = {
    "de.yaml": "settings: {title: Einstellungen}",
    "page/de.yaml": "join: Mitspielen",
    "uk.yaml": "effect: {forward: {one: '{count} крок', few: '{count} кроки', other: '{count} кроків'}}",
    "qaa.yaml": "",  # A code for private use, of which CLDR knows nothing.
    "de copy.yaml": "",
}


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    project = tmp_path_factory.mktemp("project")
    for name in ("game", "tools", "config", "maps", "assets"):
        shutil.copytree(data.ROOT / name, project / name)
    for name, content in FILES.items():
        (project / "config" / "languages" / name).write_text(content, encoding="utf-8")

    def run(*arguments):
        command = [sys.executable, "-X", "utf8", *map(str, arguments)]
        done = subprocess.run(command, cwd=project, capture_output=True, encoding="utf-8", check=False)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout.splitlines()

    return run


def test_it_has_its_own_grammar_and_what_it_lacks_is_english(python):
    script = """
from game.engine.text import joined
from game.language.catalog import Catalog
say = Catalog("uk").say
for count in (21, 22, 25):
    print(say("effect.forward", count=count))
print(say("effect.back", count=21))
print(say("check.language.what", code="xx"))
for code in ("de", "qaa"):
    print(Catalog(code).say(joined("A", "B", "C")))
"""
    assert python("-c", script) == [
        "21 крок",
        "22 кроки",
        "25 кроків",
        "Back 21 squares",
        "Unknown language “xx”.",
        "A, B und C",
        "A, B and C",
    ]


@pytest.mark.exhaustive
def test_settings_offer_it_and_remember_it(python):
    script = """
from game.arcade.input.buttons import Button
from tools.driver import drive
with drive("--mute") as driver:
    driver.choose("settings")
    screen = driver.loop.stage.top
    driver.go_to("language")
    for _ in range(9):
        driver.press(Button.RIGHT)
        print(screen.say("language.name"))
with drive("--mute") as driver:
    print(driver.loop.stage.top.say("settings.title"))
"""
    once_round = ["Italiano", "Dansk", "Deutsch", "Qaa", "Українська", "English"]
    assert python("-c", script)[-10:] == [*once_round, *once_round[:3], "Einstellungen"]


def test_a_game_is_played_in_it(python):
    arguments = "play oca --bots 2 --seed 1 --speed instant --exit-at-end --mute --lang de"
    assert '"place": 1' in python("-m", "game", *arguments.split())[-1]


@pytest.mark.exhaustive
def test_the_phones_get_it(python):
    script = """
from game.phones.messages import decode
from game.phones.site import site
print(decode('{"type": "speak", "language": "de"}').language)
print(site({}, "en", True)["/setup.js"].content.decode().removeprefix("export default "))
"""
    *_, spoken, setup = python("-c", script)
    words = json.loads(setup)["words"]
    assert spoken == "de"
    assert words["de"] == words["en"] | {"join": "Mitspielen", "language": "Deutsch"}


@pytest.mark.exhaustive
def test_a_pack_may_use_it(python, tmp_path):
    pack = tmp_path / "mine"
    python("-m", "game", "new", pack, "--lang", "de")
    assert '"de"' in (pack / "game.schema.json").read_text(encoding="utf-8")
    (pack / "quiz.csv").write_text("Text (en),Text (de),Answer\nWhy?,Warum?,42\n", encoding="utf-8")
    with (pack / "game.yaml").open("a", encoding="utf-8") as file:
        file.write("\nhow_to_play: [{title: {de: Regeln}, text: {de: Werft einen Würfel.}}]\n")
    (pack / "more.yaml").write_text(
        "format: 1\nextends: game.yaml\ndice: 2\ntitle: {de: Gans}\n", encoding="utf-8"
    )
    script = """
import sys
from game.packs.loader import load_pack
pack = load_pack(sys.argv[1])
print(*(versions["de"] for versions in pack.strings.values() if "de" in versions), sep="\\n")
"""
    assert {"Gans", "Regeln", "Warum?"} <= set(python("-c", script, pack / "more.yaml"))


@pytest.mark.exhaustive
def test_the_kiosk_offers_it_and_its_file_may_name_it(python, tmp_path):
    (tmp_path / "kiosk.yaml").write_text("languages: [DE, en]\ngames: oca", encoding="utf-8")
    script = """
import sys
from pathlib import Path
from game.kiosk.config import DEFAULT_FILE, read_config
for file in (DEFAULT_FILE, Path(sys.argv[1])):
    print(*read_config(file).spec.languages)
"""
    assert python("-c", script, tmp_path / "kiosk.yaml")[-2:] == ["en it da de qaa uk", "de en"]


def test_a_language_whose_file_has_gone_costs_no_other_setting(tmp_path):
    file = tmp_path / "settings.json"
    file.write_text(json.dumps({"format": 1, "language": "qaa", "music": 2}))
    store = SettingsStore(tmp_path)
    assert (store.current.language, store.current.music, store.warning) == (None, 2, None)
    store.change(effects=3)
    assert json.loads(file.read_text()).items() >= {"language": "qaa", "music": 2, "effects": 3}.items()
