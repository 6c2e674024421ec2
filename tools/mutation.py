"""Spoils valid packs at random, and checks and plays what is left: python -m tools.mutation"""

import argparse
import random
import re
import shutil
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from game import data
from game.authoring.checking import check
from game.authoring.new_pack import write_pack
from game.authoring.pictures import board_picture
from game.language.catalog import Catalog
from game.making.game_file import SCHEMA_FILE
from game.packs.errors import PackError
from game.packs.loader import load_pack
from game.scenes.families import screens_for
from game.table.opening import open_table
from game.table.seating import sign_up
from tools.workbooks import xls

_WRITTEN = (".yaml", ".csv", ".txt", ".json", ".xls", ".tmx", ".tmj", ".tsx", ".tx")
_WORD = re.compile(rb"[\w.+#/-]+")
_ODD = (
    *(b"0", b"-1", b"1", b"2", b"20", b"999999999999999999999", b"1e999", b"nan", b"0.5", b"yes", b"null"),
    *(b"", b"[]", b"{}", b"[[1]]", b"{a: b}", b"*a", b"&a", b"{0}", b"{player.x}", b"%s", b'"', b"<", b"&"),
    *(b"\0", b"\xff", b"\t", b"\n", b"../x", b".", b"/", "²".encode(), "🎲".encode(), b"x" * 300),
)
_MOST_ANSWERS = 150


def mutated(content: bytes, chance: random.Random) -> bytes:
    lines, words = content.splitlines(keepends=True), list(_WORD.finditer(content))
    if not words:
        return chance.choice(_ODD)
    line, word, at = chance.randrange(len(lines)), chance.choice(words), chance.randrange(len(content))
    numbers = [one for one in words if one[0].lstrip(b"+-").isdigit()] or words
    number = chance.choice(numbers)
    return chance.choice(
        (
            content[: word.start()] + chance.choice(_ODD) + content[word.end() :],
            content[: word.start()] + chance.choice(words)[0] + content[word.end() :],
            content[: number.start()] + chance.choice(_ODD[:9]) + content[number.end() :],
            content[:at] + chance.randbytes(1) + content[at + 1 :],
            content[:at],
            b"".join(lines[:line] + lines[line + 1 :]),
            b"".join([*lines[:line], chance.choice(lines), *lines[line:]]),
        )
    )


def _with_exported_decks(folder: Path) -> None:
    decks = {
        "aiken.txt": b"Which is a tree?\nA. Cup\nB. Oak\nANSWER: B\n",
        "anki.txt": b"#separator:tab\n#html:true\n#tags column:3\n<b>der Hund</b>\tthe&nbsp;dog\tpets\n",
        "trivia.json": b'{"results": [{"question": "A tree?", "options": ["Cup", "Oak"], "answer": [0, 1]}]}',
        "kahoot.csv": b";Question;A;B;Time limit (sec);Correct answer(s)\n1;A tree?;Elm;Oak;20;1,2\n2",
        "book.xls": xls([["Question", "Answer", "Wrong answers"], ["A tree?", "Oak", "['Cup', 'Dog']"]]),
    }
    write_pack(folder, Catalog("en"), None)
    (folder / "game.yaml").rename(folder / "starter.yaml")
    game = "format: 1\nextends: starter.yaml\ndecks:\n"
    game += "".join(f"  d{n}: {name}\n" for n, name in enumerate(decks)) + "at:\n"
    game += "".join(f"  {n + 1}: {{do: [quiz: d{n}]}}\n" for n in range(len(decks)))
    for name, content in {"game.yaml": game.encode(), **decks}.items():
        (folder / name).write_bytes(content)


def originals(folder: Path) -> list[Path]:
    write_pack(folder / "starter", Catalog("en"), None)
    for game in ("oca", "venner", "partners", "coppie", "giostra"):
        write_pack(folder / game, Catalog("en"), load_pack(game))
    _with_exported_decks(folder / "exported")
    shutil.copytree(data.ROOT / "docs" / "examples", folder, dirs_exist_ok=True)
    return sorted(folder.iterdir())


def try_out(folder: Path, draw: bool) -> str:
    """Any exception is a defect."""
    pack, problems = check(folder / "game.yaml")
    for language in ("en", "it", "da"):
        PackError(*problems).told(Catalog(language))
    if pack is None:
        return "refused"
    table = open_table(pack, sign_up(pack, (), pack.entrants[0]), {}, seed=1)
    for _ in range(_MOST_ANSWERS):
        if prompts := table.match.state.prompts:
            pack.catalog("en").say(prompts[0].text)
            table.act(table.bot_answer(prompts[0]))
    if draw:
        board_picture(screens_for(pack).board(), (320, 180))
    return "played"


def outcomes(pack: Path, seeds: range, draw: bool = False) -> Iterator[str]:
    files = sorted(file for file in pack.rglob("*") if file.suffix in _WRITTEN and file.name != SCHEMA_FILE)
    for seed in seeds:
        chance = random.Random(seed)
        file = chance.choice([*files, *[pack / "game.yaml"] * 3])
        content = whole = file.read_bytes()
        for _ in range(chance.choice((1, 1, 2, 4))):
            content = mutated(content, chance)
        file.write_bytes(content)
        try:
            yield try_out(pack, draw)
        except Exception as error:
            error.add_note(f"{pack.name}/{file.name}, with seed {seed}")
            raise
        finally:
            file.write_bytes(whole)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--each", type=int, default=500, help="mutations of each pack")
    parser.add_argument("--seed", type=int, default=0, help="the first")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        for pack in originals(Path(folder)):
            seeds = range(arguments.seed, arguments.seed + arguments.each)
            print(pack.name, dict(Counter(outcomes(pack, seeds, draw=True))), flush=True)


if __name__ == "__main__":
    main()
