"""The tutorial is followed, and every example in the reference is checked and played."""

import re
import shlex

import pytest

from game import data
from game.cli import main
from game.packs.race.schema import RaceFile, SquareSpec
from game.packs.schema.decks import CardSpec
from game.packs.schema.effects import EffectSpec
from tests.support.packs import HEAD, cards_of, problems_of, write_game

DOCS = data.ROOT / "docs"


def page(name):
    return (DOCS / name).read_text(encoding="utf-8")


def blocks(name, language):
    return re.findall(f"```{language}\n(.*?)```", page(name), re.DOTALL)


@pytest.mark.exhaustive
def test_the_tutorial(tmp_path, monkeypatch, console):
    monkeypatch.chdir(tmp_path)
    new, play, *later = (shlex.split(line)[1:] for line in "".join(blocks("tutorial.md", "sh")).splitlines())
    assert main(new) == 0
    for name, content in re.findall(r"<!-- (\S+) -->\n```\w+\n(.*?)```", page("tutorial.md"), re.DOTALL):
        file = tmp_path / (name if "/" in name else f"class-4b/{name}")
        file.parent.mkdir(exist_ok=True)
        file.write_text(content, encoding="utf-8")
    assert [main(command) for command in later] == [0, 0, 0]
    assert {file.name for file in tmp_path.glob("*.png")} == {"heat.png", "board.png"}
    assert cards_of(tmp_path / "class-4b", "quiz")[2] == [
        "When does lunch start, on Fridays?",
        "12:30",
        "12:00",
        "13:15",
    ]
    assert not problems_of(tmp_path / "wedding")
    assert console(*play).flow.games.session.table.board.race.track.kinds[17] == "homework"


@pytest.mark.parametrize("example", [*blocks("effects.md", "yaml"), *blocks("packs.md", "yaml")], ids=len)
def test_an_example_is_sound_and_plays(example, tmp_path):
    folder = write_game(tmp_path, example, head="" if example.startswith("format") else HEAD)
    assert not problems_of(folder)
    assert main(["simulate", str(folder), "--games", "5"]) == 0


def test_snakes_and_ladders_is_sound():
    assert not problems_of(DOCS / "examples" / "snakes")


def test_every_effect_has_an_example_and_every_key_its_line():
    examples = "".join(blocks("effects.md", "yaml"))
    assert [name for name in EffectSpec.model_fields if not re.search(rf"[\[ ]{name}[:,\]]", examples)] == []
    keys = (*RaceFile.model_fields, *SquareSpec.model_fields, *CardSpec.model_fields)
    assert [name for name in keys if f"`{name}`" not in page("packs.md")] == []


def test_every_link_in_the_manual_leads_somewhere():
    for file in (*data.ROOT.glob("*.md"), *DOCS.glob("*.md")):
        for target, section in re.findall(
            r"\]\((?!http)([^)#]*)#?([^)]*)\)", file.read_text(encoding="utf-8")
        ):
            linked = file.parent / target if target else file
            assert linked.exists(), (file.name, target)
            if section:
                headings = re.findall(r"^#+ (.*)", linked.read_text(encoding="utf-8"), re.MULTILINE)
                assert section in [
                    re.sub(r"[^\w-]", "", one.lower().replace(" ", "-")) for one in headings
                ], file.name


def test_every_file_that_the_architecture_names_exists():
    page = (data.ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
    named = set(re.findall(r"`(\w+/[\w/]+\.py)`", page))
    assert len(named) > 15
    assert [
        name for name in named if not any((data.ROOT / top / name).exists() for top in ("game", ""))
    ] == []
