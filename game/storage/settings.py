"""What the console remembers between parties."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Literal, get_args

# Not pydantic, which the packs use: importing that would take a quarter of the way to the title.
import msgspec
import yaml
from msgspec import Meta, Struct

from game.data import CONFIG
from game.engine.text import Text, text
from game.language.files import LANGUAGES, Language
from game.storage.files import set_aside, write_atomically
from game.storage.writer import RETRY_SECONDS

FORMAT = 1
Speed = Literal["relaxed", "normal", "fast", "instant"]
SPEEDS: tuple[Speed, ...] = get_args(Speed)
FULL_VOLUME = 10
MOST_OVERSCAN = 10


Volume = Annotated[int, Meta(ge=0, le=FULL_VOLUME)]


class SavedEntry(Struct):
    piece: str
    names: list[str]
    bot: bool = False


class LastParty(Struct):
    entries: list[SavedEntry]
    options: dict[str, str]


class Settings(Struct, frozen=True):
    format: Literal[1]
    language: Language | None
    speed: Speed
    music: Volume
    effects: Volume
    larger_text: bool
    reduced_motion: bool
    windowed: bool
    display: Annotated[int, Meta(ge=1)]
    resolution: Literal["720p", "1080p", "2160p"] | None
    overscan: Annotated[int, Meta(ge=0, le=MOST_OVERSCAN)]
    bindings: dict[str, dict[str, list[Annotated[int, Meta(ge=0, lt=2**31)]]]]
    parties: dict[str, LastParty]

    def but(self, **changes: Any) -> "Settings":
        return _checked(self.as_plain() | msgspec.to_builtins(changes))

    def as_plain(self) -> dict[str, Any]:
        return dict(msgspec.to_builtins(self))


def _checked(plain: dict[str, Any]) -> Settings:
    return msgspec.convert(plain, Settings, strict=False)


def _merged(theirs: Any, before: Any, ours: Any) -> Any:
    """Theirs, with what we have changed."""
    if not all(isinstance(one, dict) for one in (theirs, before, ours)):
        return theirs if ours == before and theirs is not None else ours
    kept = {name: value for name, value in theirs.items() if name in ours or name not in before}
    return kept | {name: _merged(theirs.get(name), before.get(name), value) for name, value in ours.items()}


class SettingsStore:
    """Settings that always load. What went wrong, if anything, is in `warning`."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / "settings.json"
        self._writable = True
        self._loading_warning: Text | None = None
        defaults = yaml.load(
            (CONFIG / "settings.yaml").read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader)
        )
        self.current = self._saved = self._load(defaults) or _checked(defaults)
        self._untried = 0.0

    @property
    def unsaved(self) -> bool:
        """Something has been changed that is not on disk."""
        return self.current != self._saved

    @property
    def warning(self) -> Text | None:
        failing = self.unsaved and self._writable
        return text("warning.settings_unsaved") if failing else self._loading_warning

    def change(self, **changes: Any) -> None:
        self.current = self.current.but(**changes)
        self.save()

    def tend(self, seconds: float) -> None:
        """Every so often it tries a failed write again."""
        self._untried += seconds
        if self._untried >= RETRY_SECONDS:
            self._untried = 0
            if self.unsaved:
                self.save()

    def save(self) -> None:
        if not self._writable:
            return
        before = self._saved.as_plain()
        with suppress(Exception):  # Whatever it is, they stay `unsaved`, and that shows.
            merged = _merged(self._on_disk() or before, before, self.current.as_plain())
            if merged["format"] == FORMAT:
                write_atomically(self._path, (json.dumps(merged, indent=2) + "\n").encode())
                self._saved = self.current

    def _on_disk(self) -> dict[str, Any] | None:
        """Another copy of the console may have changed something since this one started."""
        try:
            saved = json.loads(self._path.read_bytes())
            return dict(saved) if isinstance(saved["format"], int) else None
        except (OSError, ValueError, KeyError, TypeError, RecursionError):
            return None

    def _load(self, defaults: dict[str, Any]) -> Settings | None:
        try:
            saved = json.loads(self._path.read_bytes())
            if isinstance(saved["format"], int) and saved["format"] > FORMAT:
                self._leave_alone("warning.settings_newer")
                return None
            if isinstance(saved.get("language"), str) and saved["language"] not in LANGUAGES:
                del saved["language"]  # Its file has gone, which is no reason to lose the other settings.
            return _checked({**defaults, **saved})
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError:
            self._leave_alone("warning.settings_unsaved")
        except (msgspec.ValidationError, ValueError, KeyError, TypeError, RecursionError):
            try:
                self._loading_warning = text("warning.settings_damaged", file=set_aside(self._path).name)
            except OSError:
                self._leave_alone("warning.settings_unsaved")
        return None

    def _leave_alone(self, why: str) -> None:
        self._writable = False
        self._loading_warning = text(why)
