"""Works out what each file that is brought is for, and reads it into the recipe. All of this blocks."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from game.making.decks import Deck, read_deck
from game.making.finding import sort_of
from game.making.photos import COVER_SIDE, PIECE_SIDE, take_photo
from game.making.recipe import Recipe, is_too_few_alone, likeliest_kind, title_from
from game.packs import limits
from game.packs.errors import Origin, PackError
from game.songs import read_song

_ORDER = ("deck", "music", "picture")


def with_files(recipe: Recipe, files: Sequence[Path], purpose: str | None, scratch: Path) -> Recipe:
    """`purpose` is what any pictures are for, if that has been said. Raises `Problems`."""
    usable = [file for sort in _ORDER for file in files if sort_of(file) == sort]
    if not usable:
        raise PackError(Origin(files[0]).problem("making.no_use"))
    for file in usable:
        if sort_of(file) == "deck":
            recipe = with_deck(recipe, read_deck(file))
        elif sort_of(file) == "music":
            recipe = replace(recipe, music=read_song(file))
        else:
            several = sum(sort_of(one) == "picture" for one in files) > 1
            recipe = _with_picture(recipe, file, purpose or _use_of_a_picture(recipe, several), scratch)
    return recipe


def with_deck(recipe: Recipe, deck: Deck) -> Recipe:
    title = recipe.title or title_from(deck.file.stem)
    return replace(recipe, title=title, deck=deck, kind=likeliest_kind(deck), mixed=is_too_few_alone(deck))


def _use_of_a_picture(recipe: Recipe, is_one_of_several: bool) -> str:
    if not (recipe.deck or recipe.board):
        return "board"
    return "pieces" if is_one_of_several or recipe.cover else "cover"


def _with_picture(recipe: Recipe, file: Path, purpose: str, scratch: Path) -> Recipe:
    if purpose == "board":
        title = recipe.title or title_from(file.stem)
        return replace(recipe, title=title, board=take_photo(file, scratch), squares=())
    if purpose == "cover":
        return replace(recipe, cover=take_photo(file, scratch, COVER_SIDE))
    if len(recipe.pieces) == limits.PIECES:
        return recipe
    return replace(recipe, pieces=(*recipe.pieces, take_photo(file, scratch, PIECE_SIDE)))
