"""Puts names and cards in other scripts, cut from the real screens, beside Chromium's setting of them.

Chromium gets the same fonts, size and width, and does its own shaping, ordering and line breaking.
"""

import argparse
import html
import os
import shutil
import tempfile
from pathlib import Path

import pygame
from playwright.sync_api import sync_playwright

from game.arcade.graphics.canvas import Canvas
from game.arcade.graphics.fonts import main_file
from game.arcade.graphics.label import Label
from game.arcade.graphics.ordering import END_OF_ISOLATE, ISOLATE
from game.arcade.graphics.runs import NAME_MARKS, Run
from game.arcade.graphics.typeset import LINE_HEIGHT, Setting
from tools.driver import drive
from tools.labels import labels_in
from tools.scripts_tour import SAMPLES, scripts_tour, write_sample

_MARGIN = 14


def _font_face(run: Run, size: int) -> str:
    # A collection cannot be opened at a face by its address.
    font = run.font(size)
    is_collection = run.file.suffix == ".ttc"
    source = f'local("{font.name} {font.style_name}")' if is_collection else f'url("{run.file.as_uri()}")'
    return f'@font-face {{font-family: "{run.file.stem}"; src: {source}; font-weight: 100 900}}'


def _as_html(label: Label, setting: Setting, ground: pygame.Color) -> str:
    runs = {run.file: run for line in setting.lines for run in line if not run.is_emoji}
    in_order = sorted(runs, key=lambda file: (file != main_file(label.style.face), file != main_file("body")))
    families = ",".join(f"'{file.stem}'" for file in in_order)
    style, words = label.style, html.escape(label.text)
    words = words.replace(NAME_MARKS[0], f'<bdi style="color: {style.accent or style.color}">')
    words = words.replace(ISOLATE, "<bdi>").replace(END_OF_ISOLATE, NAME_MARKS[1])
    rules = (
        f"font: 600 {setting.size}px/{LINE_HEIGHT} {families}; color: {style.color}; text-wrap: balance;"
        f"width: {label.width if len(setting.lines) > 1 else setting.width + 40}px; padding: {_MARGIN}px;"
        f"text-align: {'center' if label.align == 0.5 else 'start'}; background: rgb{tuple(ground)[:3]}"
    )
    faces = "".join(_font_face(run, setting.size) for run in runs.values())
    return (
        f'<style>{faces}</style><div dir=auto style="{rules}">{words.replace(NAME_MARKS[1], "</bdi>")}</div>'
    )


def _rows(canvas: Canvas, folder: Path, seen: set[tuple[str, int]]) -> list[str]:
    rows = []
    for label, area, _ in [found for drawn in canvas.trace or () for found in labels_in(canvas, *drawn)]:
        setting = label.setting(canvas)
        if (label.text, label.style.size) in seen or not any(
            run.script for line in setting.lines for run in line
        ):
            continue
        seen.add((label.text, label.style.size))
        cut = canvas.rect(area).inflate(2 * _MARGIN, 2 * _MARGIN).clip(canvas.surface.get_rect())
        ours, file = canvas.surface.subsurface(cut), folder / f"{len(seen)}.png"
        pygame.image.save(ours, file)
        theirs = _as_html(label, setting, ours.get_at((_MARGIN, _MARGIN)))
        rows.append(f'<tr><td align=right><img src="{file.name}"><td>{theirs}')
    return rows


def compare(code: str, out: Path, scratch: Path) -> Path:
    """Saves the screens, and returns the page that has their texts side by side."""
    os.environ["TABELLONE_HOME"] = str(scratch)
    write_sample(scratch / "packs" / code, code)
    rows, seen = ["<tr><th>Tabellone<th>Chromium"], set[tuple[str, int]]()
    with drive("--lang", "en", "--mute", "--resolution", "1080p") as driver:
        driver.flow.games.seed = 1
        canvas = driver.loop.display.canvas
        for name in scripts_tour(driver, code):
            canvas.trace = []
            pygame.image.save(driver.picture(), out / f"{code}-{name}.png")
            rows += _rows(canvas, scratch, seen)
            canvas.trace = None
    page = scratch / "page.html"
    page.write_text(f"<meta charset=utf-8><table lang={code}>{''.join(rows)}</table>", encoding="utf-8")
    return page


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lang", choices=SAMPLES, action="append", help="default: all; en mixes scripts")
    parser.add_argument("--out", type=Path, default=Path("screenshots/scripts"))
    arguments = parser.parse_args()
    arguments.out.mkdir(parents=True, exist_ok=True)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        tab = browser.new_page(viewport={"width": 2600, "height": 600}, offline=True)
        for code in arguments.lang or SAMPLES:
            with tempfile.TemporaryDirectory() as scratch:
                tab.goto(compare(code, arguments.out, Path(scratch)).as_uri())
                tab.evaluate("document.fonts.ready.then(() => {})")
                picture = arguments.out / f"{code}-beside-chromium.png"
                tab.locator("table").screenshot(path=picture)
                print(picture)


if __name__ == "__main__":
    main()
