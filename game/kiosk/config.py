"""The kiosk's YAML file. config/kiosk.yaml explains each key."""

import os
import re
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from game import data
from game.engine.protocol import Refused
from game.kiosk import pin
from game.language.catalog import Catalog
from game.packs.errors import PackError
from game.packs.loader import load_pack, shipped_games
from game.packs.pack import Pack
from game.packs.schema import Spec
from game.packs.source import Source
from game.rules.people import LEVELS, Level
from game.storage.files import settings_folder, write_atomically
from game.storage.settings import FULL_VOLUME, Speed
from game.table import options
from game.table.names import tidy
from game.text_files import decode

DEFAULT_FILE = data.CONFIG / "kiosk.yaml"
_ANY_CASE = BeforeValidator(lambda value: value.strip().lower() if isinstance(value, str) else value)
Language = Annotated[Literal["en", "it", "da"], _ANY_CASE]


def _listed(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


def _valid_pin(value: str) -> str:
    if value and not (pin.PLAIN.fullmatch(value) or pin.HASHED.fullmatch(value)):
        raise ValueError("this is no PIN. Leave it empty, and run: tabellone kiosk --set-pin")
    return value


class _Section(Spec):
    @classmethod
    def spelled_out(cls, data: Any) -> Any:
        """A key with nothing after it counts as left out."""
        if isinstance(data, dict):
            return {key: value for key, value in data.items() if value not in ("", "null", "~")}
        return {} if data in ("", "null", "~") else data


class EventSpec(_Section):
    name: Annotated[str, AfterValidator(tidy), Field(max_length=60)] = ""
    logo: str = ""


class GameSpec(_Section):
    options: dict[str, Annotated[list[str], BeforeValidator(_listed), Field(min_length=1)]] = Field(
        default_factory=dict
    )


class VolumeSpec(_Section):
    music: int = Field(default=5, ge=0, le=FULL_VOLUME)
    effects: int = Field(default=7, ge=0, le=FULL_VOLUME)


class Timings(_Section):
    attract: int = Field(default=20, ge=1)
    offer_new_game: int = Field(default=30, ge=1)
    clear: int = Field(default=180, ge=1)
    clear_on_card: int = Field(default=300, ge=1)
    countdown: int = Field(default=15, ge=1)


def _games(value: Any) -> Any:
    names = _listed(value)
    return dict.fromkeys(map(str, names), "") if isinstance(names, list) else value


class KioskFile(_Section):
    format: int = Field(default=1, ge=1)
    event: EventSpec = EventSpec()
    games: Annotated[dict[str, GameSpec], BeforeValidator(_games), Field(min_length=1)] | None = None
    languages: Annotated[tuple[Language, ...], BeforeValidator(_listed), Field(min_length=1)] = (
        "en",
        "it",
        "da",
    )
    highest_level: Annotated[Level, _ANY_CASE] = "friendly"
    volume: VolumeSpec = VolumeSpec()
    speed: Annotated[Speed, _ANY_CASE] = "normal"
    timings: Timings = Timings()
    pin: Annotated[str, AfterValidator(_valid_pin)] = ""


@dataclass(frozen=True)
class Config:
    spec: KioskFile
    logo: Path | None
    packs: tuple[Pack, ...]
    """Each with only the options that are offered."""

    @property
    def settings(self) -> dict[str, Any]:
        spec = self.spec
        return {"language": spec.languages[0], "speed": spec.speed, **spec.volume.model_dump()}


def own_file() -> Path:
    return settings_folder() / "kiosk.yaml"


def file_in_use(given: Path | None) -> Path:
    return given or (own_file() if own_file().is_file() else DEFAULT_FILE)


def read_config(file: Path) -> Config:
    """Raises `PackError`, with the line of the mistake."""
    source = Source(file)
    spec = source.validate(KioskFile)
    logo = file.parent / spec.event.logo.replace("\\", "/") if spec.event.logo else None
    if logo and not logo.is_file():
        raise source.error(("event", "logo"), f"there is no file “{spec.event.logo}”")
    games = spec.games or Source(DEFAULT_FILE).validate(KioskFile).games or {}
    return Config(spec, logo, tuple(_offered(source, name, game, spec) for name, game in games.items()))


def _offered(source: Source, name: str, game: GameSpec, spec: KioskFile) -> Pack:
    """An option that the file does not mention stays at the game's default."""
    beside = source.path.parent / name.replace("\\", "/")
    try:
        pack = load_pack(
            name.lower() if name.lower() in shipped_games() else beside if beside.exists() else name
        )
    except PackError as error:
        raise source.error(("games", name), str(error)) from None
    offered = {option: choices[:1] for option, choices in pack.options.items()}
    allowed = LEVELS[: LEVELS.index(spec.highest_level) + 1]
    offered |= {"level": allowed} if "level" in offered else {}
    for option, values in game.options.items():
        try:
            chosen = [options.checked(pack, option, value) for value in values]
        except Refused as refusal:
            raise source.error(
                ("games", name, "options", option), Catalog("en").say(refusal.reason)
            ) from None
        offered[chosen[0][0]] = tuple(dict.fromkeys(choice for _, choice in chosen))
    if too_bold := set(offered.get("level", ())) - set(allowed):
        message = f"“{too_bold.pop()}” is above highest_level, which is {spec.highest_level}"
        raise source.error(("games", name, "options"), message)
    return replace(pack, options=offered)


def write_pin(file: Path, digits: str) -> Path:
    """Returns the file that it went into. The shipped one is copied to the user's folder first."""
    content, line = decode(file.read_bytes()), f'pin: "{pin.hashed(digits)}"'
    content, found = re.subn(r"""(?m)^["']?pin["']?[ \t]*:[^\r\n]*""", line, content)
    target = own_file() if file.resolve() == DEFAULT_FILE else file
    before = target.stat() if target.exists() else None
    write_atomically(target.resolve(), (content if found else f"{content.rstrip()}\n{line}\n").encode())
    if before:
        # Set with sudo, it must still be readable by the kiosk's own user.
        target.chmod(before.st_mode)
        with suppress(OSError, AttributeError):
            os.chown(target, before.st_uid, before.st_gid)
    return target
