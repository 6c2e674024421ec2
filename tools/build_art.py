"""Rasterise the tileset art and the box covers: each SVG in a source/ folder becomes a PNG beside it.

Run it with `python -m tools.build_art`.

A picture is as large as its SVG's ``width`` and ``height`` say. The .tsx files state those sizes too, so
after resizing a picture, open its tileset in Tiled and save it.

A cover refers to other art by relative path, and names a character's pose after it: ``fox.svg#cheer``.
"""

import base64
import re
from collections.abc import Callable
from pathlib import Path
from xml.etree import ElementTree

import resvg_py

ASSETS = Path(__file__).resolve().parent.parent / "assets"
_REFERENCE = re.compile(r'href="(?P<path>[^"#]+\.svg)(?:#(?P<pose>\w+))?"')


def posed(character: Path, pose: str) -> bytes:
    """A character's SVG with only the groups whose `data-pose` lists this pose, and those without one."""
    root = ElementTree.parse(character).getroot()
    if not any(pose in part.get("data-pose", "").split() for part in root):
        raise ValueError(f"{character.name} has no pose {pose!r}")
    root[:] = [part for part in root if pose in part.get("data-pose", pose).split()]
    for part in root:
        part.attrib.pop("display", None)
    svg: bytes = ElementTree.tostring(root)
    return svg


def tile(source: Path) -> bytes:
    return bytes(resvg_py.svg_to_bytes(svg_path=str(source), skip_system_fonts=True))


def cover(source: Path) -> bytes:
    """The art it refers to is embedded first: resvg knows no poses, and passes over a missing file."""

    def embed(reference: re.Match[str]) -> str:
        path = source.parent / reference["path"]
        svg = posed(path, reference["pose"]) if reference["pose"] else path.read_bytes()
        return f'href="data:image/svg+xml;base64,{base64.b64encode(svg).decode()}"'

    whole = _REFERENCE.sub(embed, source.read_text(encoding="utf-8"))
    return bytes(resvg_py.svg_to_bytes(svg_string=whole, skip_system_fonts=True))


def build(folder: Path, rasterise: Callable[[Path], bytes]) -> None:
    """Rasterise a folder's sources, writing only the PNGs that changed."""
    sources = sorted((folder / "source").rglob("*.svg"))
    changed = 0
    for source in sources:
        target = folder / source.relative_to(folder / "source").with_suffix(".png")
        png = rasterise(source)
        if not target.exists() or target.read_bytes() != png:
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(png)
            changed += 1
    print(f"{folder.name}: {len(sources)} pictures, {changed} changed")


def main() -> None:
    build(ASSETS / "tilesets", tile)
    build(ASSETS / "covers", cover)


if __name__ == "__main__":
    main()
