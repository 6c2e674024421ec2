"""The `game.yaml` of a new game, written as a person would write it."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from game.language.catalog import Catalog
from game.language.files import SHIPPED
from game.making.recipe import OWN_DECK, Recipe
from game.making.track import LOOKS
from game.packs.families import BUILDERS
from game.packs.schema.for_editors import json_schema
from game.storage.guests_yaml import as_a_title, quoted, tidy

SCHEMA_FILE = "game.schema.json"
SCHEMA_LINE = f"# yaml-language-server: $schema={SCHEMA_FILE}\n"
CARD_SQUARES = {"quiz": "quiz", "tasks": "challenge"}
"""The kind of square that takes a card, by the kind of game."""

_HEAD = """\
# A game for Tabellone. Change anything: `tabellone check` on this folder finds mistakes, and
# `tabellone play` with --watch shows each change as you save it. docs/packs.md explains every key.
format: 1"""
_RULES = """
# Open it in Tiled. The squares are the objects of its layer "path", named 0, 1, 2 and so on.
map: board.tmx
road: {road}

players:
  min: 2
  max: 8
dice: 1
finish: reach    # or bounce, or stay: what becomes of pips past the finish
meeting: share   # or bump, retreat or trade: what happens on a square that is taken"""
_DRAWS = {
    "challenge": f"""\
      - draw: {OWN_DECK}""",
    "quiz": f"""\
      - quiz:
          deck: {OWN_DECK}
          right: [move: 2]
          wrong: [move: -1]""",
}
_SQUARES = """\
  +2:
    color: "{forward.color}"
    do: [move: 2]
  -3:
    color: "{back.color}"
    do: [move: -3]
  again:
    color: "{again.color}"
    do: [throw_again]
  nap:
    title: {nap_title}
    icon: {nap.icon}
    color: "{nap.color}"
    sound: snore
    do: [skip: 1]

# To change a square without Tiled, give its number and a kind:
# at:
#   3: nap"""


class FileNames(NamedTuple):
    deck: Path | None
    cover: Path | None
    music: Path | None
    pieces: Sequence[Path]


def game_file(recipe: Recipe, names: FileNames) -> bytes:
    lines = (*_box(recipe, names), *(_race if recipe.has_own_board else _new_cards)(recipe, names))
    return (SCHEMA_LINE + "\n".join(lines) + "\n").encode()


def schema_file(family: str) -> dict[Path, bytes]:
    schema = json_schema(BUILDERS[family].model)
    return {Path(SCHEMA_FILE): json.dumps(schema, indent=1, ensure_ascii=False).encode()}


def _box(recipe: Recipe, names: FileNames) -> Iterator[str]:
    yield _HEAD
    if not recipe.has_own_board:
        yield f"extends: {recipe.kind}  # all that this file leaves out is as in that game"
    title = as_a_title(tidy(recipe.title))
    yield f"title: {quoted(title) if title else _in_each_language('starter.title')}"
    yield f"tagline: {_in_each_language(f'making.taglines.{recipe.kind}')}"
    if names.cover:
        yield f"cover: {names.cover}"
    elif not recipe.has_own_board:
        yield 'cover: ""  # with none, the box shows the board and the title'
    if names.music:
        yield f"music: {names.music}"
    if names.pieces:
        yield "pieces:"
        yield from (f"  - {quoted(piece.as_posix())}" for piece in names.pieces)


def _new_cards(recipe: Recipe, names: FileNames) -> Iterator[str]:
    yield "\n# With `file`, these are its only cards. With `add`, they are shuffled in with the game's."
    yield f"decks:\n  {recipe.deck_id}:\n    {'add' if recipe.mixed else 'file'}: {names.deck}"


def _race(recipe: Recipe, names: FileNames) -> Iterator[str]:
    yield _RULES.format(road='"#e8c9a0"' if recipe.road or not recipe.board else "none")
    if card := CARD_SQUARES.get(recipe.kind):
        yield "\n# A deck is a spreadsheet, or a text file with a card on each line."
        yield f"decks:\n  {OWN_DECK}:\n    file: {names.deck}"
        yield f"    title: {_in_each_language(f'starter.{card}')}"
        yield f'    icon: {LOOKS[card].icon}\n    color: "{LOOKS[card].color}"'
    yield "\n# The kinds of square. In Tiled, a square's class (or type) is one of these names, or empty."
    yield "squares:"
    if card:
        yield f"  {card}:\n    do:\n{_DRAWS[card]}"
    looks = {"forward": LOOKS["+2"], "back": LOOKS["-3"], "again": LOOKS["again"], "nap": LOOKS["nap"]}
    yield _SQUARES.format(**looks, nap_title=_in_each_language("starter.nap"))


def _in_each_language(key: str) -> str:
    return "{" + ", ".join(f"{code}: {quoted(Catalog(code).say(key))}" for code in SHIPPED) + "}"
