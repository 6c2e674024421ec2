"""What the console remembers between parties."""

import json
from pathlib import Path
from typing import Any, Literal, get_args

import yaml
from pydantic import BaseModel, ConfigDict, Field

from game.data import CONFIG
from game.engine.text import Text, text
from game.storage.files import set_aside, write_atomically

FORMAT = 1
Speed = Literal["relaxed", "normal", "fast", "instant"]
SPEEDS: tuple[Speed, ...] = get_args(Speed)
FULL_VOLUME = 10


class SavedEntry(BaseModel):
    piece: str
    names: list[str]
    bot: bool = False


class LastParty(BaseModel):
    entries: list[SavedEntry]
    options: dict[str, str]


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True)

    format: Literal[1]
    language: Literal["en", "it", "da"] | None
    speed: Speed
    music: int = Field(ge=0, le=FULL_VOLUME)
    effects: int = Field(ge=0, le=FULL_VOLUME)
    parties: dict[str, LastParty]


class SettingsStore:
    """Settings that always load. What went wrong, if anything, is in `warning`."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / "settings.json"
        self._writable = True
        self.warning: Text | None = None
        defaults = yaml.safe_load((CONFIG / "settings.yaml").read_text(encoding="utf-8"))
        self.current = self._load(defaults) or Settings.model_validate(defaults)

    def change(self, **changes: Any) -> None:
        self.current = Settings.model_validate({**dict(self.current), **changes})
        if self._writable:
            try:
                write_atomically(self._path, self.current.model_dump_json(indent=2) + "\n")
            except OSError:
                self.warning = text("warning.settings_unsaved")

    def _load(self, defaults: dict[str, Any]) -> Settings | None:
        try:
            saved = json.loads(self._path.read_bytes())
            if isinstance(saved["format"], int) and saved["format"] > FORMAT:
                self._leave_alone("warning.settings_newer")
                return None
            return Settings.model_validate({**defaults, **saved})
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError:
            self._leave_alone("warning.settings_unsaved")
        except (ValueError, KeyError, TypeError, RecursionError):
            try:
                self.warning = text("warning.settings_damaged", file=set_aside(self._path).name)
            except OSError:
                self._leave_alone("warning.settings_unsaved")
        return None

    def _leave_alone(self, why: str) -> None:
        self._writable = False
        self.warning = text(why)
