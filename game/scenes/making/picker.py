"""Picks a file from the usual folders and USB sticks."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import pygame

from game.arcade.graphics.canvas import LEFT, Canvas, Placed, Sprite
from game.arcade.graphics.label import Label
from game.arcade.graphics.photos import fitted
from game.arcade.graphics.sprites import Emoji, Panel, Pill
from game.arcade.input.buttons import DIRECTIONS, Input, Press
from game.making.finding import Folder, Found, Sort, Thumbnail
from game.packs import limits
from game.scenes.board.layout import STAGE
from game.scenes.kit import theme, widgets
from game.scenes.kit.console import Console, marked
from game.scenes.kit.menu import Item
from game.scenes.making.disks import Disks
from game.scenes.making.screen import FOOT_Y, GO, MakerScreen, choice, draw_dots, side_area
from game.table.names import letters

SORTS: dict[str, tuple[Sort, ...]] = {
    "start": ("deck", "picture", "game"),
    "deck": ("deck",),
    "board": ("picture",),
    "cover": ("picture",),
    "pieces": ("picture",),
    "music": ("music",),
}
"""What can be picked, by what it is for."""
_ICONS = {
    "deck": "📝", "picture": "🖼️", "music": "🎵", "game": "📦", None: "📁", "newest": "✨",
    "stick": "💾", "home": "🏠", "desktop": "🖥️", "downloads": "📥", "documents": "📄", "pictures": "📷",
}  # fmt: skip
_EXAMPLES = {
    "deck": (("list", "📝"), ("quiz", "📊")), "picture": (("picture", "🖼️"),), "music": (("music", "🎵"),),
}  # fmt: skip
_SHEET = pygame.FRect(STAGE.left, 160, STAGE.width, 722)
_COLUMNS, _ROWS, _TILE, _GAP = 2, 5, (614, 128), 10
_LONGEST_NAME = 26
_BAR_X, _MOST_FOLDERS, _DOUBLE_CLICK_SECONDS = _SHEET.right - 54, 8, 0.4


@dataclass(frozen=True)
class _Small(Sprite):
    picture: Thumbnail

    def render(self, canvas: Canvas) -> pygame.Surface:
        pixels = pygame.image.frombytes(self.picture.rgba, self.picture.size, "RGBA")
        return fitted(pixels, (canvas.pixels(128), canvas.pixels(100))).convert_alpha()


class Picker(MakerScreen):
    purpose: str

    def __init__(
        self,
        console: Console,
        purpose: str,
        picked: Callable[[Sequence[Path]], None],
        leave: Callable[[], None],
        can_do_without: bool = False,
    ) -> None:
        """To do without is to pick no file."""
        super().__init__(console, leave)
        self.purpose, self._picked, self._can_do_without = purpose, picked, can_do_without
        self._disks = Disks(SORTS[purpose])
        self._trail: list[Path] = []
        """From one of the folders at the side down to the one on show. With none, the newest files are."""
        self._files: list[Found] | None = None
        self._first_row, self._entered_at = 0, -_DOUBLE_CLICK_SECONDS
        self._ticked: list[Path] = []
        self._is_steered = False

    @property
    def _folder(self) -> Path | None:
        return self._trail[-1] if self._trail else None

    @property
    def _in_view(self) -> list[Found]:
        first = self._first_row * _COLUMNS
        return (self._files or [])[first : first + _ROWS * _COLUMNS]

    @property
    def _last_row(self) -> int:
        """The furthest that the first row can be."""
        return max(0, -(-len(self._files or ()) // _COLUMNS) - _ROWS)

    @property
    def is_busy(self) -> bool:
        return self._disks.is_busy(self._folder, self._in_view)

    def step(self, seconds: float) -> None:
        super().step(seconds)
        if self._disks.step(seconds, self._folder, self._in_view):
            self._take_stock()
            self.refresh(None if self._is_steered or not self._files else _id_of(self._files[0]))

    def _take_stock(self) -> None:
        self._files = self._disks.files_in(self._folder)
        self.scroll(0)

    def build(self) -> tuple[Sequence[Placed], Sequence[Item]]:
        say, (width, height) = self.say, _TILE
        fixed = [
            self.heading(say(f"making.pick.{self.purpose}")),
            Placed(theme.sheet(*_SHEET.size), *_SHEET.center),
        ]
        if self._files == []:
            fixed += self._advice()
        files = []
        for index, found in enumerate(self._in_view):
            row, column = divmod(index, _COLUMNS)
            corner = _SHEET.left + 22 + column * (width + _GAP), _SHEET.top + 21 + row * (height + _GAP)
            files.append(self._file(found, pygame.FRect(corner, _TILE)))
        buttons = self._buttons()
        if not buttons:
            words = say("making.pick.becomes") + " " if self.purpose == "start" else ""
            label = Label(words + say("making.pick.or_drop"), theme.SMALL, _SHEET.width - 60, 76)
            fixed.append(Placed(Pill(label, theme.chip(80), 30), STAGE.centerx, FOOT_Y))
        return [*fixed, *self._scroll_bar()], [*files, *self._folders(), *self._pagers(), *buttons]

    def _advice(self) -> list[Placed]:
        """With nothing to pick, it says what would do."""
        examples = [one for sort in SORTS[self.purpose] for one in _EXAMPLES.get(sort, ())]
        fixed = [Placed(Label(self.say("making.pick.nothing"), theme.BODY, 1100, 140), _SHEET.centerx, 280)]
        areas = widgets.grid(len(examples), 3, _SHEET.centerx, 610, (410, 440), 24)
        for (key, icon), area in zip(examples, areas, strict=True):
            words = Label(self.say(f"making.pick.examples.{key}"), theme.inked(theme.SMALL), 360, 230)
            fixed += [
                Placed(Panel(*area.size, theme.CREAM, theme.INK, 28), *area.center),
                Placed(Emoji(icon, 120), area.centerx, area.top + 100),
                Placed(words, area.centerx, area.top + 300),
            ]
        return fixed

    def _folders(self) -> list[Item]:
        items = []
        for n, folder in enumerate([None, *self._disks.folders[-_MOST_FOLDERS:]]):
            kind, trail = (folder.kind, [folder.path]) if folder else ("newest", [])
            id = f"stick-{trail[0].name}" if kind == "stick" else kind
            area, enter = side_area(_SHEET.top + 38 + n * 86, 76), partial(self._enter, trail)
            items.append(
                choice(id, self._name_of(folder), area, enter, _ICONS[kind], self._trail[:1] == trail)
            )
        return items

    def _name_of(self, folder: Folder | None) -> str:
        if folder and folder.kind == "stick":
            return marked(folder.path.name or folder.path.drive)
        return self.say(f"making.folders.{folder.kind if folder else 'newest'}")

    def _file(self, found: Found, area: pygame.FRect) -> Item:
        small, middle = self._disks.thumbnails.get(found), area.height / 2 - 4
        picture = _Small(small) if small else Emoji(_ICONS[found.sort], 76)
        is_ticked = found.path in self._ticked
        name, ending = (
            (found.path.stem, found.path.suffix[1:].upper()) if found.sort else (found.path.name, "")
        )
        note = " · ".join(filter(None, (ending, "" if self._folder else found.path.parent.name)))

        def content(ink: widgets.Ink) -> list[Placed]:
            room = area.width - 180
            parts = [
                Placed(picture, 80, middle),
                Placed(
                    Label(marked(_shortened(name)), ink(replace(theme.NAME, size=34)), room),
                    160,
                    middle - 20 * bool(note),
                    LEFT,
                ),
                Placed(Label(marked(note), ink(replace(theme.NAME, size=26)), room), 160, middle + 24, LEFT),
            ]
            return [*parts[: 2 + bool(note)], *[Placed(Emoji("✅", 52), 36, 32)] * is_ticked]

        return widgets.tile(
            _id_of(found), area, content, partial(self._open, found), GO if is_ticked else theme.PLUM
        )

    def _scroll_bar(self) -> list[Placed]:
        if not self._last_row:
            return []
        y = _SHEET.top + 156 + (_SHEET.height - 312) * self._first_row / self._last_row
        return [
            Placed(Panel(16, _SHEET.height - 230, theme.INK, theme.INK, 8, shadow=0), _BAR_X, _SHEET.centery),
            Placed(Panel(32, 84, theme.LILAC, theme.INK, 16, shadow=0), _BAR_X, y),
        ]

    def _pagers(self) -> list[Item]:
        ends = (("earlier", "🔼", _SHEET.top + 62, -_ROWS), ("later", "🔽", _SHEET.bottom - 62, _ROWS))
        return [
            widgets.tile(
                id,
                widgets.box(_BAR_X, y, 72, 80),
                partial(lambda icon, _: [Placed(Emoji(icon, 48), 36, 36)], icon),
                partial(self.scroll, rows),
            )
            for id, icon, y, rows in ends
            if self._last_row
        ]

    def _buttons(self) -> list[Item]:
        say, areas = self.say, widgets.grid(3, 3, STAGE.centerx, FOOT_Y, (444, 80), 16)
        items = []
        if self._trail[1:]:
            items.append(widgets.button("up", say("making.pick.up"), areas[0], self.back, "⬆️"))
        if self._can_do_without:
            without = partial(self._picked, ())
            items.append(widgets.button("without", say("making.pick.without"), areas[1], without, "🚫"))
        if self._ticked:
            words, use = say("making.pick.use", count=len(self._ticked)), partial(self._picked, self._ticked)
            items.append(widgets.button("use", words, areas[2], use, "👉", color=GO))
        return items

    def draw_between(self, canvas: Canvas) -> None:
        if self._files is None:
            draw_dots(canvas, self.timeline, *_SHEET.center)

    def handle(self, event: Input) -> None:
        self._is_steered |= isinstance(event, Press)
        if not (isinstance(event, Press) and event.button in DIRECTIONS and self._step_past_the_edge(event)):
            super().handle(event)

    def _step_past_the_edge(self, press: Press) -> bool:
        """Up from the first row in view, or down from the last, scrolls."""
        files, ids, down = self._files or [], list(map(_id_of, self._in_view)), DIRECTIONS[press.button][1]
        if not (self.menu.focus and self.menu.focus.id in ids):
            return False
        place = ids.index(self.menu.focus.id) + down * _COLUMNS
        if 0 <= place < _ROWS * _COLUMNS or not 0 <= self._first_row + down <= self._last_row:
            return False
        wanted = files[min(self._first_row * _COLUMNS + place, len(files) - 1)]
        self.console.audio.play("move")
        self.scroll(down)
        self.refresh(_id_of(wanted))
        return True

    def scroll(self, down: int) -> None:
        self._first_row = max(0, min(self._last_row, self._first_row + down))
        self._is_steered |= bool(down)

    def back(self) -> None:
        if self._trail[1:]:
            self._enter(self._trail[:-1])
        else:
            super().back()

    def _enter(self, trail: list[Path]) -> None:
        self._trail, self._first_row, self._entered_at = trail, 0, self.timeline.time
        self._take_stock()

    def _open(self, found: Found) -> None:
        # People open a folder with a double click, whose second half lands on what is in it.
        if self._trail[1:] and self.timeline.time - self._entered_at < _DOUBLE_CLICK_SECONDS:
            return
        if found.sort is None:
            self._enter([*self._trail, found.path])
        elif self.purpose != "pieces":
            self._picked([found.path])
        elif found.path in self._ticked:
            self._ticked.remove(found.path)
        elif len(self._ticked) < limits.PIECES:
            self._ticked.append(found.path)


def _shortened(name: str) -> str:
    """Both ends stay, since the end is often all that tells two downloads apart."""
    parts = letters(name)
    return name if len(parts) <= _LONGEST_NAME else "".join([*parts[: _LONGEST_NAME - 9], "…", *parts[-8:]])


def _id_of(found: Found) -> str:
    return f"{found.path.parent.name}/{found.path.name}"
