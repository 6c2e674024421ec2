"""The column that takes the roster's place while the room guesses, and then shows who guessed what."""

from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import replace
from typing import NamedTuple

from game.arcade.graphics.canvas import BOTTOM, LEFT, TOP_LEFT, Canvas, Placed, Sprite
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Emoji, Panel
from game.arcade.tween import lerp
from game.engine.sideshows import Puzzle
from game.scenes.board.layout import ROSTER
from game.scenes.kit import theme
from game.scenes.kit.characters import character
from game.scenes.kit.console import Screen
from game.table.faces import Face
from game.table.guesses import GuessesShown

SHEET = theme.sheet(*ROSTER.size, 28)
_LEFT, _WIDTH, _GAP = ROSTER.left + 12, ROSTER.width - 24, 8
_TITLE = replace(theme.BUTTON, size=34, smallest=theme.SMALLEST_TEXT, color=theme.GOLD)
_ANSWER = replace(theme.NAME, size=28)
_GREEN = "#06603f"
_FACES_A_ROW = {6: 3, 16: 4, 22: 5}
"""By the most people that there is then room for."""


def face_size(people: int) -> int:
    across = next((across for most, across in _FACES_A_ROW.items() if people <= most), 6)
    return int((_WIDTH - 12) / across)


def sprites(pieces: Sequence[str]) -> Iterator[Sprite]:
    yield SHEET
    yield from (character(one, face_size(len(pieces)), pose) for one in pieces for pose in ("idle", "cheer"))


class Column(NamedTuple):
    fixed: Sequence[Placed]
    faces: Mapping[int, Placed]
    """By person."""
    awaited: Set[int] = frozenset()
    """Those who have yet to guess, and are drawn faintly."""

    def draw(self, canvas: Canvas, before: "Column | None" = None, moved: float = 1) -> None:
        """The faces come over from where they were `before`."""
        for placed in self.fixed:
            canvas.draw(*placed)
        for person, face in self.faces.items():
            start = before.faces.get(person, face) if before and moved < 1 else face
            canvas.draw(
                face.sprite,
                lerp(start.x, face.x, moved),
                lerp(start.y, face.y, moved),
                BOTTOM,
                alpha=0.45 if person in self.awaited else 1,
            )


def _top(title: str) -> list[Placed]:
    return [
        Placed(SHEET, *ROSTER.topleft, TOP_LEFT),
        Placed(Label(title, _TITLE, _WIDTH - 8), ROSTER.centerx, ROSTER.top + 40),
    ]


def _in_rows(faces: Iterable[Face], size: int, top: float, cheering: bool = False) -> dict[int, Placed]:
    across = int((_WIDTH - 12) / size)
    return {
        face.id: Placed(
            character(face.piece, size, "cheer" if cheering else "idle"),
            _LEFT + 6 + size * (n % across + 0.5),
            top + size * (n // across + 1),
        )
        for n, face in enumerate(faces)
    }


def answer_label(words: str, icon: str, marked: bool) -> Label:
    """An icon is enough, where the stage has the words."""
    style, height = (
        (replace(theme.BUTTON, size=38), 56)
        if icon
        else (_ANSWER, 76 + 28 * (len(words) > 18) + 28 * (len(words) > 30))
    )
    return Label(icon or words, style, _WIDTH - (76 if marked else 22), height, align=0)


def _answer(words: str, icon: str, mark: Sprite | None, top: float) -> tuple[list[Placed], float]:
    """Its parts, and its height."""
    label = answer_label(words, icon, mark is not None)
    middle = top + label.height / 2
    marks = [Placed(mark, _LEFT + 34, middle)] if mark else []
    return [*marks, Placed(label, _LEFT + (68 if mark else 14), middle, LEFT)], label.height


def while_guessing(
    screen: Screen,
    puzzle: Puzzle,
    glyphs: Sequence[Sprite],
    faces: Sequence[Face],
    awaited: Set[int],
    size: int,
) -> Column:
    """It shows who has guessed, and never what. `glyphs` are the pads' buttons, if any pad may guess."""
    is_open = bool(awaited)
    say = screen.say
    fixed, y = _top(say("along.title")), ROSTER.top + 72
    fixed.append(Placed(Label(say(puzzle.text), theme.SMALL, _WIDTH - 8, 112), ROSTER.centerx, y + 56))
    y += 124
    for option, glyph in zip(puzzle.options, glyphs if is_open else (), strict=False):
        parts, height = _answer(say(option.text), option.icon, glyph, y)
        fixed += [
            Placed(Panel(_WIDTH, height, theme.PLUM, theme.INK, 18, 3, shadow=0), _LEFT, y, TOP_LEFT),
            *parts,
        ]
        y += height + _GAP / 2
    if not (glyphs and is_open):
        key = "along.on_your_phone" if is_open else "along.guesses_are_in"
        fixed.append(Placed(Emoji("📱" if is_open else "🔒", 84), ROSTER.centerx, y + 50))
        fixed.append(Placed(Label(say(key), theme.NOTE, _WIDTH - 8, 80), ROSTER.centerx, y + 140))
        y += 190
    return Column(fixed, _in_rows(faces, size, y + _GAP), awaited)


def once_marked(screen: Screen, shown: GuessesShown, faces: Mapping[int, Face], size: int) -> Column:
    """Each answer that somebody gave, and the right one, with those who gave it."""
    say, somebody = screen.say, any(one.right and one.people for one in shown.backings)
    fixed, y = _top(say("along.who_knew" if somebody else "along.nobody_knew")), ROSTER.top + 76
    placed: dict[int, Placed] = {}
    for backing in sorted(shown.backings, key=lambda one: not one.right):
        backers = [faces[person] for person in backing.people if person in faces]
        if not (backers or backing.right):
            continue
        parts, height = _answer(
            say(backing.text), backing.icon, Emoji("✅", 44) if backing.right else None, y
        )
        group = _in_rows(backers, size, y + height - 10 * bool(backing.icon), cheering=backing.right)
        height = max([height, *(one.y - y + 6 for one in group.values())])
        color, edge = (_GREEN, theme.CREAM) if backing.right else (theme.PLUM, theme.INK)
        fixed += [Placed(Panel(_WIDTH, height, color, edge, 18, 3, shadow=0), _LEFT, y, TOP_LEFT), *parts]
        placed |= group
        y += height + _GAP / 2
    return Column(fixed, placed)
