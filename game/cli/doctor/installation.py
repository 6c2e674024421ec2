"""What was installed: libraries, fonts, icons, assets and games."""

import platform
from collections.abc import Iterator
from pathlib import Path

import pygame

from game import data
from game.arcade.graphics.emoji import emoji_file
from game.arcade.graphics.fonts import file_for, font, main_file
from game.cli.doctor.findings import Finding, listed, note, ok, problem
from game.packs.errors import PackError
from game.packs.loader import SHIPPED, load_pack
from game.storage.files import packs_folder
from game.storage.library import own_games
from game.table.pieces import CHARACTERS

# Spelled out, because a folder cannot say what is missing from it. A test keeps these in step with the
# folders. Covers and tilesets are named by the games, and are checked as those load.
GAMES = Path(__file__).with_name("games.txt").read_text(encoding="utf-8").split()
_ASSET_NAMES = {
    "characters/{}.svg": " ".join(CHARACTERS),
    "hats/{}.svg": "cowboy crown pirate topper viking wizard",
    "music/{}.ogg": " ".join(["contest", "title", *GAMES]),
    "sounds/{}.ogg": """
        again applause back bang bounce bump burst card_draw card_flip clang climb confirm count_in creak
        curtain deal declare deny die_land die_roll discard done drumroll enter fanfare free go heartbeat hit
        honk hop1 hop2 hop3 hop4 hop5 hop6 join kiss land leave lock lose meet meter_full meter_up move notice
        pass pay peek podium pop prize reveal_no reveal_yes safe sent_home shuffle skip slide snore splash
        spook spot squeak surprise swap swish switch thud tick tickets time_up trade turn type whistle whoosh
        wipe
    """,
    "ui/logo-{}.svg": " ".join(GAMES),
    "ui/{}.svg": """
        barometer boards card-back card-face crown curtain envelope hand-back hand-face heart icon logo
        make-a-game mark-back mark-leap mark-split mark-swap
        medal-1 medal-2 medal-3 podium pow puff rain-cloud rose rosette sparkle star tear trophy valance
    """,
}
ASSET_FILES = [pattern.format(name) for pattern, names in _ASSET_NAMES.items() for name in names.split()]
_ONLY_IN_THE_FALLBACK_FONT = "Ж"


def versions() -> Iterator[Finding]:
    sdl = ".".join(map(str, pygame.get_sdl_version()))
    if getattr(pygame, "IS_CE", False):
        yield ok("doctor.versions", python=platform.python_version(), pygame=pygame.version.ver, sdl=sdl)
    else:
        yield problem("doctor.other_pygame", pygame=pygame.version.ver)


def fonts() -> Iterator[Finding]:
    try:
        font(main_file("heading"), 12)
        font(main_file("body"), 12)
        file_for(_ONLY_IN_THE_FALLBACK_FONT, "body")
    except (OSError, pygame.error) as error:
        yield problem("doctor.no_fonts", cause=str(error))
    else:
        yield ok("doctor.fonts")


def icons() -> Iterator[Finding]:
    try:
        found = emoji_file("🎲")
    except AssertionError:  # The whole package is missing.
        found = None
    yield ok("doctor.icons") if found else problem("doctor.no_icons")


def assets() -> Iterator[Finding]:
    files = {name: data.ASSETS / name for name in ASSET_FILES}
    if missing := [name for name, file in files.items() if not (file.is_file() and file.stat().st_size)]:
        yield problem("doctor.no_assets", folder=str(data.ASSETS), files=listed(missing))
    else:
        yield ok("doctor.assets", count=len(files), folder=str(data.ASSETS))


def games() -> Iterator[Finding]:
    for game in GAMES:
        try:
            load_pack(SHIPPED / game)
        except PackError as error:
            yield problem("doctor.broken_game", game=game, cause=str(error))
        else:
            yield ok("doctor.game", game=game)
    own = own_games()
    yield ok("doctor.packs", folder=str(packs_folder()), count=len(own))
    for game, file in own.items():
        try:
            load_pack(file.parent)
        except PackError as error:
            yield note("doctor.broken_pack", game=game, count=len(error.problems))
        else:
            yield ok("doctor.game", game=game)
