"""Snakes and ladders on a hundred squares, as users make it: on tiles, and on a photo of any shape."""

from pathlib import Path

from PIL import Image, ImageDraw

from game import data

JUMPS = {
    3: 21,
    8: 30,
    27: 83,
    35: 43,
    50: 66,
    70: 90,
    79: 98,
    16: 6,
    53: 33,
    61: 18,
    63: 59,
    86: 23,
    94: 74,
    97: 78,
}
_GAME = """format: 1
title: {title}
map: board.tmx
road: none
finish: stay
rounds: 25
squares:
  ladder: {{title: A ladder!, color: green}}
  snake: {{title: A snake!, color: red}}
at:
  12: {{title: Again!, icon: 🎲, do: [throw_again]}}
  46: {{title: Onward!, do: [move: 2]}}
"""


def snapshot(size: tuple[int, int]) -> Image.Image:
    """It has a photo's colours and grain, so that it weighs about as much."""
    with Image.open(data.ASSETS / "covers" / "oca.png") as cover:
        picture = cover.convert("RGB").resize(size, Image.Resampling.BILINEAR)
    grain = Image.effect_noise((size[0] // 2, size[1] // 2), 40).resize(size, Image.Resampling.BILINEAR)
    return Image.blend(picture, grain.convert("RGB"), 0.08)


def on_tiles(folder: Path, title: str = "A hundred on tiles") -> Path:
    folder.mkdir(parents=True)
    sheet = Image.new("RGB", (128, 64), "#7ec8e3")
    ImageDraw.Draw(sheet).rectangle((64, 0, 128, 64), "#f6d873")
    sheet.save(folder / "tiles.png")
    cells = ",".join(str(1 + (row + column) % 2) for row in range(10) for column in range(10))
    art = (
        '<tileset firstgid="1" name="tiles" tilewidth="64" tileheight="64" tilecount="2" columns="2">'
        '<image source="tiles.png" width="128" height="64"/></tileset>'
        f'<layer id="1" name="ground" width="10" height="10"><data encoding="csv">{cells}</data></layer>'
    )
    return _write(folder, title, art, (640, 640), 'width="64" height="64"', 0)


def on_a_photo(folder: Path, photo: str, size: tuple[int, int], title: str = "A hundred on a photo") -> Path:
    """The caller puts the photo there."""
    folder.mkdir(parents=True, exist_ok=True)
    art = f'<imagelayer id="1" name="photo"><image source="{photo}"/></imagelayer>'
    return _write(folder, title, art, size, "", 0.5)


def _write(folder: Path, title: str, art: str, size: tuple[int, int], shape: str, inset: float) -> Path:
    columns = 20 if size[0] > 2 * size[1] else 10
    across, down = size[0] / columns, size[1] * columns / 100
    squares = []
    for number in range(100):
        row, column = divmod(number, columns)
        x = ((columns - 1 - column if row % 2 else column) + inset) * across
        y = size[1] - (row + 1 - inset) * down
        point = "" if shape else "<point/>"
        squares.append(f'<object id="{number + 1}" name="{number}" x="{x}" y="{y}" {shape}>{point}</object>')
    (folder / "board.tmx").write_text(
        '<map version="1.8" orientation="orthogonal" width="10" height="10" tilewidth="64" tileheight="64">'
        f'{art}<objectgroup id="2" name="path">{"".join(squares)}</objectgroup></map>'
    )
    jumps = (
        f"  {start}: {{like: {'ladder' if end > start else 'snake'}, do: [jump: {end}]}}\n"
        for start, end in JUMPS.items()
    )
    (folder / "game.yaml").write_text(_GAME.format(title=title) + "".join(jumps), encoding="utf-8")
    return folder
