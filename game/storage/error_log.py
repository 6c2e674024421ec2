"""What went wrong unexpectedly, written down for a bug report."""

import errno
import time
import traceback
from pathlib import Path

from game.storage.files import log_folder

_MOST_BYTES = 256_000


def log_error(what: str, error: BaseException) -> Path | None:
    """Returns the log's file, or None if that cannot be written."""
    return log_entry(f"{what} with {describe(error)}")


def log_entry(entry: str) -> Path | None:
    try:
        file = log_folder() / "errors.log"
        file.parent.mkdir(parents=True, exist_ok=True)
        if file.is_file() and file.stat().st_size > _MOST_BYTES:
            file.replace(file.with_suffix(".log.1"))
        with file.open("a", encoding="utf-8", errors="replace") as log:
            log.write(f"{time.strftime('%Y-%m-%d %H:%M:%S')} {entry}\n")
    except Exception:  # Whoever calls this is already dealing with one failure.
        return None
    return file


def describe(error: BaseException) -> str:
    """Its kind and where it happened. The message is left out, since it may quote a name, a hand or a PIN."""
    code = errno.errorcode.get(error.errno or 0, "") if isinstance(error, OSError) else ""
    places = (
        f"  {'/'.join(Path(frame.filename).parts[-3:])}:{frame.lineno} in {frame.name}"
        for frame in traceback.extract_tb(error.__traceback__)
    )
    return "\n".join((f"{type(error).__name__} {code}".strip(), *places))
