"""Makes the manual's picture of phones again, from the page's own tests: python -m tools.phone_pictures"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image

from game import data
from game.scenes.kit import theme

_SHOTS = (
    "tv-coppie-seated",
    "partners-en-390-7-0-steps",
    "venner-en-390-question",
    "coppie-en-390-comfort",
)
_HEIGHT, _GAP = 460, 12


def side_by_side(folder: Path) -> Image.Image:
    shots = [Image.open(folder / f"{name}.png") for name in _SHOTS]
    widths = [shot.width * _HEIGHT // shot.height for shot in shots]
    row = Image.new("RGB", (sum(widths) + _GAP * (len(shots) - 1), _HEIGHT), theme.CREAM)
    for index, (shot, width) in enumerate(zip(shots, widths, strict=True)):
        left = sum(widths[:index]) + _GAP * index
        row.paste(shot.resize((width, _HEIGHT), Image.Resampling.LANCZOS), (left, 0))
    return row


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        tests = [sys.executable, "-m", "pytest", "tests/phones/page/test_whole_games.py"]
        subprocess.run(tests, cwd=data.ROOT, env=os.environ | {"PHONE_PICTURES": folder}, check=True)
        side_by_side(Path(folder)).save(data.ROOT / "docs" / "pictures" / "phones.jpg", quality=76)


if __name__ == "__main__":
    main()
