"""What a large pack costs to load, and a hostile one to refuse."""

import copy
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from xml.etree import ElementTree

import psutil
import yaml

from game.authoring.new_pack import write_pack
from game.language.catalog import Catalog
from game.packs import limits
from game.packs.loader import load_pack
from tools import workbooks
from tools.hostile_packs import HOSTILE, write_hostile
from tools.hostile_zips import HOSTILE_ZIPS, write_hostile_zip


def tenfold_coppie(folder: Path) -> Path:
    """Ten times the cards, the squares and the scenery. The squares divide the steps of the same road."""
    write_pack(folder, Catalog("en"), load_pack("coppie"))
    for file in folder.glob("decks/*.yaml"):
        deck = yaml.safe_load(file.read_bytes())
        deck["cards"] = [copy.deepcopy(card) for _ in range(10) for card in deck["cards"]]
        file.write_text(yaml.safe_dump(deck, allow_unicode=True, width=999), encoding="utf-8")
    for file in folder.glob("maps/*.tmx"):
        tree = ElementTree.parse(file)
        for layer in list(tree.getroot()):
            if layer.get("name") == "path":
                _divide(layer)
            elif layer.tag in ("layer", "objectgroup") and layer.get("name") != "places":
                at = list(tree.getroot()).index(layer)
                tree.getroot()[at:at] = [copy.deepcopy(layer) for _ in range(9)]
        tree.write(file)
    return folder


def _divide(path: ElementTree.Element) -> None:
    squares = sorted(path.findall("object"), key=lambda square: int(square.attrib["name"]))
    path[:] = squares[:1]
    for before, square in pairwise(squares):
        for tenth in range(1, 11):
            between = copy.deepcopy(square)
            for axis in "xy":
                start, end = float(before.attrib[axis]), float(square.attrib[axis])
                between.set(axis, str(start + (end - start) * tenth / 10))
            between.attrib |= {"name": str(len(path)), "id": str(10_000 + len(path))}
            path.append(between)


def load_seconds(game: str | Path) -> float:
    def once() -> float:
        started = time.process_time()
        load_pack(game)
        return time.process_time() - started

    return min(once() for _ in range(7))


def full_workbooks(folder: Path) -> Iterator[tuple[str, float]]:
    """Each kind, with the seconds on the clock that it takes to load with as many cards as it may have."""
    rows: list[list[str | int]] = [["Question", "Option 1", "Option 2", "Option 3", "Option 4", "Answer"]]
    for n in range(limits.CARDS):
        rows.append([f"Which town has the number {n}?", *(f"Town {n}{end}" for end in "abcd"), n % 4 + 1])
    write_pack(folder, Catalog("en"), None)
    game = (folder / "game.yaml").read_text(encoding="utf-8")
    for write in (workbooks.xlsx, workbooks.ods, workbooks.xls):
        name, taken = f"quiz.{write.__name__}", []
        (folder / name).write_bytes(write(rows))
        (folder / "game.yaml").write_text(game.replace("quiz.csv", name), encoding="utf-8")
        for _ in range(5):
            started = time.perf_counter()
            load_pack(folder)
            taken.append(time.perf_counter() - started)
        yield name, statistics.median(taken)


def refusals(folder: Path) -> Iterator[tuple[str, float, float]]:
    """Each with the seconds and the peak MiB of a whole `check`, after one to warm up."""
    subprocess.run([sys.executable, "-m", "game", "check", "oca"], stdout=subprocess.DEVNULL, check=True)
    for number, name in enumerate(HOSTILE):
        yield name, *_refusal("check", write_hostile(name, folder / str(number)))


def refused_zips(folder: Path) -> Iterator[tuple[str, float, float]]:
    """The same, of a whole `install`."""
    for name in HOSTILE_ZIPS:
        yield name, *_refusal("install", write_hostile_zip(name, folder), {"TABELLONE_HOME": str(folder)})


def _refusal(command: str, game: Path, variables: Mapping[str, str] = {}) -> tuple[float, float]:
    started, peak = time.perf_counter(), 0
    words = [sys.executable, "-m", "game", command, str(game)]
    process = psutil.Popen(words, stderr=subprocess.DEVNULL, env={**os.environ, **variables})
    while process.poll() is None:
        # A workbook is read by a second process, which counts too.
        with suppress(psutil.NoSuchProcess):
            peak = max(peak, sum(one.memory_info().rss for one in (process, *process.children())))
        time.sleep(0.003)
    if process.returncode != 2:
        raise RuntimeError(f"{game} was not refused")
    return time.perf_counter() - started, peak / 2**20
