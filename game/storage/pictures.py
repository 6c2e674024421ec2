"""The group pictures that evenings leave behind."""

from datetime import datetime
from io import BytesIO
from itertools import count
from pathlib import Path

from PIL import Image

from game.storage.files import data_folder, write_atomically


def pictures_folder() -> Path:
    return data_folder() / "pictures"


def keep_picture(folder: Path, rgb: bytes, size: tuple[int, int], taken: datetime) -> Path:
    """Writes a JPEG that is named after its time, and never over another. It may raise `OSError`."""
    content = BytesIO()
    # With its colours at full resolution, or small letters would get fringes.
    Image.frombytes("RGB", size, rgb).save(content, "JPEG", quality=90, subsampling=0)
    stem = f"{taken:%Y-%m-%d-%H%M%S}"
    paths = (folder / (f"{stem}-{number}.jpg" if number > 1 else f"{stem}.jpg") for number in count(1))
    path = next(path for path in paths if not path.exists())
    write_atomically(path, content.getvalue())
    return path
