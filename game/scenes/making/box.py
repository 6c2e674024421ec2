"""The last step: the game's box, whatever is still to be chosen for it, and “Play it now”."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.arcade.graphics.canvas import LEFT, Canvas, Placed, Sprite
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Emoji, Row
from game.making.photos import Photo
from game.making.recipe import LONGEST_TITLE
from game.scenes.families import screens_for
from game.scenes.kit import theme, widgets
from game.scenes.kit.console import Console, marked
from game.scenes.kit.covers import game_box
from game.scenes.kit.menu import Item
from game.scenes.kit.pictures import OwnPicture
from game.scenes.making.draft import Draft
from game.scenes.making.screen import GO, MakerScreen
from game.scenes.people.text_entry import TextEntry

_BOX_AT, _LIST_X, _LIST_WIDTH, _PIECES_SHOWN = (420, 560), 1280, 1040, 5


class BoxWays(NamedTuple):
    pick: Callable[[str], None]
    """A file, for this purpose."""
    cards: Callable[[], None]
    board: Callable[[], None]
    play: Callable[[], None]
    shelve: Callable[[], None]


class BoxScreen(MakerScreen):
    def __init__(self, console: Console, draft: Draft, ways: BoxWays, leave: Callable[[], None]) -> None:
        super().__init__(console, leave)
        self._draft, self._ways = draft, ways
        self._wanted = self._box()
        self._drawn: Sprite | None = None

    @property
    def _title(self) -> str:
        return self._draft.recipe.title or self.say("starter.title")

    def on_top(self) -> None:
        self.console.audio.play_music(self._draft.recipe.music or "title")
        self.refresh("play")

    def build(self) -> tuple[Sequence[Placed], Sequence[Item]]:
        say, ways, lines = self.say, self._ways, self._lines()
        self._wanted = self._box()
        areas = widgets.grid(len(lines), 1, _LIST_X, 510, (_LIST_WIDTH, 92), 10)
        fixed = [
            self.heading(say("making.box.heading")),
            Placed(Label(say("making.box.help"), theme.BODY, 1600), theme.MIDDLE, 166),
        ]
        big = replace(theme.BUTTON, size=52)
        return fixed, [
            widgets.button(
                "play", say("making.box.play"), widgets.box(1560, 890, 480, 120), ways.play, "🎲", big, GO
            ),
            widgets.button(
                "shelve", say("making.box.shelve"), widgets.box(1030, 890, 540, 92), ways.shelve, "📚"
            ),
            *(
                self._line(id, icon, value, area, choose)
                for (id, icon, value, choose), area in zip(lines, areas, strict=True)
            ),
        ]

    def prepare(self, canvas: Canvas) -> Iterator[None]:
        yield from super().prepare(canvas)
        yield from canvas.prepare([self._wanted])

    def draw_between(self, canvas: Canvas) -> None:
        """The old box stays until a new photo has been decoded."""
        if canvas.attempt(partial(canvas.draw, self._wanted, *_BOX_AT)):
            self._drawn = self._wanted
        elif self._drawn:
            canvas.draw(self._drawn, *_BOX_AT)

    def _box(self) -> Sprite:
        recipe, trial = self._draft.recipe, self._draft.trial
        picture = recipe.lid or recipe.board
        board = screens_for(trial).board() if trial and not picture else None
        return game_box(
            picture.preview if picture else None, board, 540, theme.GOLD, "" if recipe.lid else self._title
        )

    def _lines(self) -> list[tuple[str, str, str | Sprite, Callable[[], None]]]:
        say, recipe, ways = self.say, self._draft.recipe, self._ways
        add = say("making.box.add")
        lines: list[tuple[str, str, str | Sprite, Callable[[], None]]] = [
            ("title", "✏️", marked(self._title), self._ask_for_title),
            ("cover", "🖼️", _pictures([recipe.lid]) if recipe.lid else add, partial(ways.pick, "cover")),
            (
                "music",
                "🎵",
                marked(recipe.music.file.stem) if recipe.music else add,
                partial(ways.pick, "music"),
            ),
            (
                "pieces",
                "🦊",
                _pictures(recipe.pieces) if recipe.pieces else add,
                partial(ways.pick, "pieces"),
            ),
        ]
        if recipe.deck:
            lines.append(
                (
                    "cards",
                    "🃏",
                    f"{say(f'making.kinds.{recipe.kind}')} · {len(recipe.deck.cards)}",
                    ways.cards,
                )
            )
        else:
            lines.append(("cards", "🃏", add, partial(ways.pick, "deck")))
        if recipe.has_own_board and recipe.board:
            lines.append(("board", "🗺️", say("making.path.squares", count=len(recipe.squares)), ways.board))
        elif recipe.has_own_board:
            lines.append(("board", "🗺️", add, partial(ways.pick, "board")))
        return lines

    def _line(self, id: str, icon: str, value: str | Sprite, area: FRect, choose: Callable[[], None]) -> Item:
        name, middle = self.say(f"making.box.{id}"), area.height / 2 - 4

        def content(ink: widgets.Ink) -> list[Placed]:
            shown = Label(value, ink(replace(theme.NAME, size=36)), 620) if isinstance(value, str) else value
            return [
                Placed(Emoji(icon, 46), 52, middle),
                Placed(Label(name, ink(theme.BUTTON), 270), 96, middle, LEFT),
                Placed(shown, 390, middle, LEFT),
            ]

        return widgets.tile(id, area, content, choose)

    def _ask_for_title(self) -> None:
        def named(title: str) -> None:
            if title:
                self._draft.is_named = True
                self._draft.change(title=title)
                self.refresh()

        typed, question = self._title * self._draft.is_named, self.say("making.box.ask_title")
        self.console.stage.push(
            TextEntry(self.console, "fox", typed, self._title, named, question, LONGEST_TITLE)
        )


def _pictures(photos: Sequence[Photo]) -> Row:
    shown = [part for one in photos[:_PIECES_SHOWN] for part in (OwnPicture(one.small, 90, 68), 10.0)]
    more = len(photos) - _PIECES_SHOWN
    return Row((*shown, *[Label(f"+{more}", replace(theme.TITLE, size=40, outline=3))] * (more > 0)))
