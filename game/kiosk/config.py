"""The kiosk's YAML file. config/kiosk.yaml explains each key."""

import os
import re
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from game import data, paths
from game.decoding import decoded
from game.engine import records
from game.engine.protocol import Refused
from game.kiosk import pin
from game.language.files import LANGUAGES, Language
from game.packs.errors import PackError, Report
from game.packs.loader import game_file, shipped_games
from game.packs.pack import Pack
from game.packs.schema.base import ANY_CASE, Mistake, Spec
from game.packs.source import Source
from game.problems import words
from game.rules.people import LEVELS, Level
from game.storage.files import settings_folder, write_atomically
from game.storage.library import open_game
from game.storage.settings import FULL_VOLUME, Speed
from game.table import options
from game.table.names import tidy

DEFAULT_FILE = data.CONFIG / "kiosk.yaml"
CIRCUS = "circo"
"""Among the games, the kiosk's own, which is no pack."""


def _listed(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


def _valid_pin(value: str) -> str:
    if value and not (pin.PLAIN.fullmatch(value) or pin.HASHED.fullmatch(value)):
        raise Mistake("check.pin")
    return value


class EventSpec(Spec):
    name: Annotated[str, AfterValidator(tidy), Field(max_length=60)] = ""
    logo: str = ""


class GameSpec(Spec):
    options: dict[str, Annotated[list[str], BeforeValidator(_listed), Field(min_length=1)]] = Field(
        default_factory=dict
    )


class VolumeSpec(Spec):
    music: int = Field(default=5, ge=0, le=FULL_VOLUME)
    effects: int = Field(default=7, ge=0, le=FULL_VOLUME)


class Timings(Spec):
    attract: int = Field(default=20, ge=1)
    offer_new_game: int = Field(default=30, ge=1)
    clear: int = Field(default=180, ge=1)
    clear_on_card: int = Field(default=300, ge=1)
    countdown: int = Field(default=15, ge=1)


def _games(value: Any) -> Any:
    names = _listed(value)
    return dict.fromkeys(map(str, names), "") if isinstance(names, list) else value


class KioskFile(Spec):
    format: int = Field(default=1, ge=1)
    event: EventSpec = EventSpec()
    games: Annotated[dict[str, GameSpec], BeforeValidator(_games), Field(min_length=1)] | None = None
    languages: Annotated[
        tuple[Annotated[Language, ANY_CASE], ...], BeforeValidator(_listed), Field(min_length=1)
    ] = LANGUAGES
    highest_level: Annotated[Level, ANY_CASE] = "friendly"
    free_text: bool = False
    volume: VolumeSpec = VolumeSpec()
    speed: Annotated[Speed, ANY_CASE] = "normal"
    timings: Timings = Timings()
    pin: Annotated[str, AfterValidator(_valid_pin)] = ""


@dataclass(frozen=True)
class Config:
    spec: KioskFile
    logo: Path | None
    packs: tuple[Pack, ...]
    """Each with only the options that are offered."""
    has_the_circus: bool

    @property
    def settings(self) -> dict[str, Any]:
        spec = self.spec
        return {"language": spec.languages[0], "speed": spec.speed, **spec.volume.model_dump()}


def own_file() -> Path:
    return settings_folder() / "kiosk.yaml"


def file_in_use(given: Path | None) -> Path:
    return given or (own_file() if own_file().is_file() else DEFAULT_FILE)


def read_config(file: Path) -> Config:
    """Raises `PackError`, with the line of each mistake."""
    source = Source.of_yaml(file, Report())
    spec = source.validate(KioskFile)
    logo = paths.find(spec.event.logo, file.parent) if spec.event.logo else None
    if logo and not logo.is_file():
        source.complain(("event", "logo"), "check.no_file", name=spec.event.logo)
    games = spec.games or Source.of_yaml(DEFAULT_FILE, Report()).validate(KioskFile).games or {}
    circus = [name for name in games if _is_the_circus(name, file)]
    for name in circus:
        for option in games[name].options:
            source.complain(
                ("games", name, "options", option), "check.kiosk_option", reason=words("circus.no_options")
            )
    packs = [
        pack
        for name, game in games.items()
        if name not in circus and (pack := _offered(source, name, game, spec))
    ]
    if len(source.report):
        raise source.report.failure()
    return Config(spec, logo, tuple(packs), bool(circus))


def _is_the_circus(name: str, file: Path) -> bool:
    """A file from before there was one may mean a pack of that name, and still gets it."""
    if name.lower() != CIRCUS or game_file(paths.find(name, file.parent)):
        return False
    try:
        open_game(name)
    except PackError as error:
        return all(problem.words.key == "check.no_game" for problem in error.problems)
    return False


def _offered(source: Source, name: str, game: GameSpec, spec: KioskFile) -> Pack | None:
    """An option that the file does not mention stays at the game's default for a kiosk."""
    beside = paths.find(name, source.file.parent)
    is_beside = name.lower() not in shipped_games() and (game_file(beside) or beside.is_file())
    try:
        pack = open_game(beside if is_beside else name)
    except PackError as error:
        here = source.origin("games", name)
        for problem in error.problems:
            unknown = problem.words.key == "check.no_game"
            source.report.add(
                records.replace(problem, file=here.file, line=here.line) if unknown else problem
            )
        return None
    offered = {option: choices[:1] for option, choices in pack.options.items()}
    offered |= {option: (choice,) for option, choice in pack.kiosk_defaults.items()}
    allowed = LEVELS[: LEVELS.index(spec.highest_level) + 1]
    offered |= {"level": allowed} if "level" in offered else {}
    for option, values in game.options.items():
        try:
            chosen = [options.checked(pack, option, value) for value in values]
            offered[chosen[0][0]] = tuple(dict.fromkeys(choice for _, choice in chosen))
        except Refused as refusal:
            reason = words(refusal.reason.key, **{name: str(one) for name, one in refusal.reason.args})
            source.complain(("games", name, "options", option), "check.kiosk_option", reason=reason)
    for clash in pack.clashes:
        # Where both are offered, a visitor's choice of one turns the other off, so each needs an off.
        both = all(choice in offered[option] for option, choice in clash.items())
        if both and (
            all(offered[option][0] == choice for option, choice in clash.items())
            or not all(offered[option][1:] for option in clash)
        ):
            first, second = (f"{option}={choice}" for option, choice in clash.items())
            reason = words("refused.clash", first=first, second=second)
            source.complain(("games", name, "options"), "check.kiosk_option", reason=reason)
    if "on" in offered.get("own-letters", ()) and not spec.free_text:
        source.complain(("games", name, "options"), "check.needs_free_text")
    for level in set(offered.get("level", ())) - set(allowed):
        source.complain(("games", name, "options"), "check.too_bold", name=level, level=spec.highest_level)
    return replace(pack, options=offered)


def write_pin(file: Path, digits: str) -> Path:
    """Returns the file that it went into. The shipped one is copied to the user's folder first."""
    content, line = decoded(file.read_bytes()), f'pin: "{pin.hashed(digits)}"'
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
