"""Rasterise the tileset art: each SVG under assets/tilesets/source/ becomes a PNG under assets/tilesets/.

A picture is as large as its SVG's ``width`` and ``height`` say. The .tsx files state those sizes too, so
after resizing a picture, open its tileset in Tiled and save it.
"""

from pathlib import Path

import resvg_py

TILESETS = Path(__file__).resolve().parent.parent / "assets" / "tilesets"
SOURCES = TILESETS / "source"


def build(source: Path) -> bool:
    """Rasterise one source, and say whether its PNG changed."""
    target = TILESETS / source.relative_to(SOURCES).with_suffix(".png")
    png = bytes(resvg_py.svg_to_bytes(svg_path=str(source), skip_system_fonts=True))
    if target.exists() and target.read_bytes() == png:
        return False
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(png)
    return True


def main() -> None:
    sources = sorted(SOURCES.rglob("*.svg"))
    changed = sum(build(source) for source in sources)
    print(f"{len(sources)} pictures, {changed} changed")


if __name__ == "__main__":
    main()
