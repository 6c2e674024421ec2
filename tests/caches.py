"""Work that hundreds of tests would repeat, done once a process.

Each result is either frozen or handed out as a copy, so nothing that one test does to it reaches another.
"""

import shutil
from copy import copy, deepcopy
from dataclasses import replace
from functools import cache, lru_cache
from io import BytesIO
from pathlib import Path

import pygame

from game import data
from game.arcade.graphics import map_art
from game.arcade.graphics.picture import Picture
from game.arcade.graphics.picture_cache import PictureCache
from game.packs import files, loader
from game.packs.race.inheriting import length
from game.packs.race.inheriting.facts import as_set_up
from game.scenes.kit import covers
from game.storage import content, slot
from game.storage.pack_copy import is_whole
from tools import along_tour

_MOST_PIXELS = 80_000_000


def install(patch):
    for name in ("load", "load_sized_svg"):
        patch.setattr(pygame.image, name, _decoding_once(getattr(pygame.image, name)))
    patch.setattr(pygame, "Sound", _decoding_sounds_once(pygame.Sound))
    patch.setattr(map_art, "load", _fitting_shipped_art_once(map_art.load))
    patch.setattr(covers, "_from_a_file", _fitting_shipped_covers_once(covers._from_a_file))
    patch.setattr(loader, "_build", _building_shipped_games_once(loader._build))
    patch.setattr(loader, "_build", _building_the_games_for_playing_along_once(loader._build))
    patch.setattr(length, "_measured", _playing_trial_games_once(length._measured))
    patch.setattr(files, "read_map", _reading_shipped_maps_once(files.read_map))
    patch.setattr(slot, "copy_of", _copying_shipped_games_once(slot.copy_of))
    patch.setattr(content, "load_copy", _building_a_saves_game_once(content.load_copy))


def _decoding_once(decode):
    """Any but a shipped picture is known by its bytes, since a test may edit or spoil it."""
    pictures = PictureCache(_MOST_PIXELS)

    def decode_once(source, *arguments):
        if isinstance(source, BytesIO):
            key = source.getvalue(), arguments
        elif isinstance(source, Path) and source.is_relative_to(data.ASSETS):
            key = source, arguments
        elif isinstance(source, Path) and source.is_file():
            key = source.read_bytes(), source.suffix, arguments
        else:
            return decode(source, *arguments)
        if (picture := pictures.get(key)) is None:
            pictures.put(key, picture := Picture.of(decode(source, *arguments)))
        return picture.flattened().copy()

    return decode_once


def _decoding_sounds_once(sound):
    samples = cache(lambda file, _mixer_format: sound(file).get_raw())
    return lambda file: sound(buffer=samples(file, pygame.mixer.get_init()))


def _fitting_shipped_art_once(load):
    @lru_cache(32)
    def load_once(wanted):
        surfaces = {}
        return list(load(wanted, surfaces)), surfaces

    def load_unless_shipped(wanted, into):
        wanted = tuple(wanted)
        if not all(file.is_relative_to(data.ASSETS) for file in {image.picture.file for image in wanted}):
            yield from load(wanted, into)
            return
        steps, surfaces = load_once(wanted)
        yield from steps  # As many as ever, since they decide for how many frames a scene loads.
        into.update({image: surface.copy() for image, surface in surfaces.items()})

    return load_unless_shipped


def _fitting_shipped_covers_once(fit):
    """They are known by their bytes, since a save has a copy of its game's."""
    shipped = {file.read_bytes(): file for file in (data.ASSETS / "covers").glob("*.png")}
    fit_once = lru_cache(32)(lambda file, side, lid: fit(file, side, pygame.Rect(lid)))

    def fit_unless_shipped(file, side, lid):
        original = file.is_file() and shipped.get(file.read_bytes())
        return fit_once(original, side, tuple(lid)).copy() if original else fit(file, side, lid)

    return fit_unless_shipped


def _building_shipped_games_once(build):
    build_once = cache(build)

    def build_unless_shipped(id, file, parts):
        return (build_once if parts is None and loader.SHIPPED in file.parents else build)(id, file, parts)

    return build_unless_shipped


def _building_the_games_for_playing_along_once(build):
    """Each is one file, which names only what is shipped, so it is the same game in any test's home."""
    built = {}

    def build_unless_known(id, file, parts):
        if parts is not None or id not in along_tour.GAMES or list(file.parent.iterdir()) != [file]:
            return build(id, file, parts)
        if (key := (id, file.read_bytes())) not in built:
            built[key] = build(id, file, parts)
        return replace(built[key], file=file)

    return build_unless_known


def _playing_trial_games_once(measured):
    """They take most of the time that a pack needs to load, if it has changed the course of a game."""
    lengths = {}

    def measured_once(pack):
        key = repr((as_set_up(pack)[0].race, pack.entrants, pack.couples, pack.meter))
        if key not in lengths:
            lengths[key] = measured(pack)
        return lengths[key]

    return measured_once


def _reading_shipped_maps_once(read_map):
    """For the packs that extend a shipped game, or borrow its board."""
    read_once = cache(read_map)

    def read_unless_shipped(file, within):
        shipped = file.parent == data.ROOT / "maps"
        return read_once(file, files.SHIPPED_FOLDERS) if shipped else read_map(file, within)

    return read_unless_shipped


def _copying_shipped_games_once(copy_of):
    copy_once = cache(copy_of)
    return lambda pack: deepcopy(copy_once(pack)) if slot.is_shipped(pack) else copy_of(pack)


def _building_a_saves_game_once(load_copy):
    """Its files lie in the test's own home, and are still checked against their hashes at every opening."""
    load_once = lru_cache(4)(lambda id, file, parts: load_copy(id, file, dict(parts)))
    return lambda id, file, parts: copy(load_once(id, file, tuple(parts.items())))


def building_saves_games_in(folder):
    """A `load_copy` for many tests to share, which builds each game once, from a twin of its files here.

    It is not for tests of what becomes of a running game when its files are lost.
    """
    load_once = lru_cache(12)(
        lambda id, name, parts: loader.load_copy(id, folder / name, {key: folder / one for key, one in parts})
    )

    def load_copy(id, file, parts):
        # A part is named by its hash, so the same names mean the same game.
        for part in file.parent.iterdir():
            if not (folder / part.name).exists() and is_whole(part, part.name):
                shutil.copy(part, folder)
        names = tuple((key, part.name) for key, part in parts.items())
        return replace(load_once(id, file.name, names), file=file)

    return load_copy
