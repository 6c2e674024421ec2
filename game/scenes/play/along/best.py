"""The best guessers, on a small plate."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from game.arcade.graphics.canvas import Sprite
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Emoji, Pill, Row
from game.scenes.kit import theme
from game.scenes.kit.characters import Character
from game.scenes.kit.console import marked
from game.table.faces import Face
from game.table.gallery import best_of

_MOST_PICTURED = 5


def best_guessers(scores: Collection[tuple[int, int]], faces: Mapping[int, Face]) -> Sprite | None:
    """One is named, and several are only pictured."""
    people, count = best_of([one for one in scores if one[0] in faces])
    if not people:
        return None
    pictured = [Character(faces[person].piece, 48) for person in people[:_MOST_PICTURED]]
    words = marked(faces[people[0]].label) if len(people) == 1 else "…" * (len(people) > len(pictured))
    name: tuple[Sprite | float, ...] = (6, Label(words, theme.NAME, 190)) if words else ()
    figure = Label(str(count), replace(theme.BUTTON, color=theme.GOLD), 80, 46)
    return Pill(Row((Emoji("🔮", 36), 6, *pictured, *name, 10, figure)), theme.chip(56, 0, theme.PLUM), 14)
