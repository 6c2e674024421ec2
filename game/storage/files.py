"""The user's folders, and writing to them safely."""

import os
import tempfile
from pathlib import Path

import platformdirs


def settings_folder() -> Path:
    home = os.environ.get("TABELLONE_HOME")
    return Path(home).expanduser() if home else platformdirs.user_config_path("tabellone", appauthor=False)


def write_atomically(path: Path, content: str) -> None:
    """A crash leaves the old file or the new one, never half of either."""
    path.parent.mkdir(parents=True, exist_ok=True)
    handle, name = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
    try:
        with os.fdopen(handle, "w", encoding="utf-8") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        Path(name).replace(path)
    finally:
        Path(name).unlink(missing_ok=True)


def set_aside(path: Path) -> Path:
    """Renames a damaged file, without overwriting one that was set aside earlier."""
    number = 1
    while (target := path.with_name(f"{path.name}.damaged-{number}")).exists():
        number += 1
    return path.rename(target)
