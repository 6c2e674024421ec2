"""Writes a recipe's pack. All of this blocks, and raises `PackError` or `OSError`."""

import os
import tempfile
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from threading import Event

import regex

from game.making.boards import garden_for, on_a_picture
from game.making.cards import deck_files
from game.making.game_file import CARD_SQUARES, FileNames, game_file, schema_file
from game.making.photos import Photo
from game.making.recipe import Recipe
from game.packs.families import USUAL_FAMILY
from game.packs.files import GAME_FILE
from game.packs.loader import load_pack
from game.packs.pack import Pack
from game.storage.guests_pack import free_name

_LONGEST_NAME = 24
_DEVICE_ON_WINDOWS = regex.compile(r"con|prn|aux|nul|(?:com|lpt)\d", regex.IGNORECASE)


def keep(recipe: Recipe, packs: Path, called_off: Event | None = None) -> Path | None:
    """Puts it among `packs` under a name that is free, whole or not at all. Gives its folder."""
    files = _files_of(recipe) | schema_file(USUAL_FAMILY)
    packs.mkdir(parents=True, exist_ok=True)
    # The shelf passes over a hidden folder, so not even a kill leaves half a pack on it.
    with tempfile.TemporaryDirectory(dir=packs, prefix=".making-", ignore_cleanup_errors=True) as hidden:
        draft = Path(hidden, "pack")  # The temporary folder itself is for its owner's eyes only.
        _load(files, draft, for_good=True)
        if called_off and called_off.is_set():
            return None
        # If another console takes that name first, this fails: no folder is renamed over a full one.
        return draft.rename(packs / free_name(recipe.title or "my game", packs))


def checked_files(recipe: Recipe) -> dict[Path, bytes]:
    """For a folder of the caller's choice. They have been seen to load."""
    files = _files_of(recipe) | schema_file(USUAL_FAMILY)
    with tempfile.TemporaryDirectory() as folder:
        _load(files, Path(folder))
    return files


def try_out(recipe: Recipe, folder: Path) -> Pack:
    """The game as it would be played, less what only decorates it."""
    return _load(_files_of(replace(recipe, cover=None, music=None, pieces=())), folder)


def _load(files: Mapping[Path, bytes], folder: Path, for_good: bool = False) -> Pack:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        with (folder / name).open("wb") as file:
            file.write(content)
            if for_good:
                file.flush()
                os.fsync(file.fileno())
    return load_pack(folder)


def _files_of(recipe: Recipe) -> dict[Path, bytes]:
    lid, song, card = recipe.lid, recipe.music, CARD_SQUARES.get(recipe.kind)
    deck = deck_files(recipe.deck, recipe.kind, recipe.too_long) if recipe.deck else {}
    cover = {Path(f"cover{lid.file.suffix}"): lid.file.read_bytes()} if lid else {}
    music = {Path(f"music.{song.kind}"): song.file.read_bytes()} if song else {}
    pieces: dict[Path, bytes] = {}
    for photo in recipe.pieces:
        pieces[_name_for(photo, list(pieces))] = photo.file.read_bytes()
    board = {}
    if recipe.has_own_board:
        board = on_a_picture(recipe.board, recipe.squares, card) if recipe.board else garden_for(card)
    names = FileNames(next(iter(deck), None), next(iter(cover), None), next(iter(music), None), list(pieces))
    return {Path(GAME_FILE): game_file(recipe, names), **deck, **cover, **music, **pieces, **board}


def _name_for(piece: Photo, others: list[Path]) -> Path:
    """A piece is called what its file is, so that keeps its name, as far as every system allows."""
    name = " ".join(regex.findall(r"[\p{L}\p{M}\p{N}'’-]+", piece.name))[:_LONGEST_NAME].strip()
    taken = [other.stem.casefold() for other in others]
    while not name or name.casefold() in taken or _DEVICE_ON_WINDOWS.fullmatch(name):
        name += str(len(others) + 1)
    return Path("pieces", name + piece.file.suffix)
