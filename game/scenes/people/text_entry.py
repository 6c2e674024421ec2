"""Entering a name or another short text, on the keyboard or letter by letter with a pad."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial

from game.arcade.graphics.canvas import Canvas, Placed
from game.arcade.graphics.label import Label
from game.arcade.graphics.runs import reads_from_the_right
from game.arcade.graphics.sprites import Panel
from game.arcade.input.buttons import Button, Input, Typed
from game.scenes.kit import hints, theme
from game.scenes.kit.characters import draw_alive
from game.scenes.kit.console import Console, marked
from game.scenes.kit.hints import Hint
from game.scenes.kit.menu import Item
from game.scenes.kit.screens import MenuScreen
from game.scenes.kit.widgets import button, grid
from game.table.names import LONGEST_LABEL, letters, printable, tidy

KEYS = "abcdefghijklmnopqrstuvwxyzæøåàèéìòùäöüçñ-’12"
_COLUMNS = 11
_FIELD_X, _FIELD_Y = 1040, 270


class TextEntry(MenuScreen):
    overlay = True
    takes_text = True
    hints = (hints.CHOOSE, hints.SELECT, Hint(Button.BACK, "name.delete"), Hint(Button.PAUSE, "common.done"))

    def __init__(
        self,
        console: Console,
        piece: str,
        typed: str,
        placeholder: str,
        done: Callable[[str], None],
        title: str = "",
        longest: int = LONGEST_LABEL,
    ) -> None:
        """With no title, it asks for a name."""
        super().__init__(console)
        self._piece, self._typed, self._placeholder, self._done = piece, typed, placeholder, done
        self._title, self._longest = title, longest
        self._shifted = False
        self._keys = cache(self._letter_keys)

    def _letter_keys(self, capital: bool) -> list[Item]:
        style = replace(theme.BODY, size=44)
        areas = grid(len(KEYS), _COLUMNS, theme.MIDDLE, 580, (104, 92), 10)
        return [
            button(f"key-{key}", letter, area, partial(self._type, letter), style=style)
            for key, letter, area in zip(KEYS, KEYS.upper() if capital else KEYS, areas, strict=True)
        ]

    def on_top(self) -> None:
        self.refresh(focus="done" if self.console.family == "keyboard" else None)

    def build(self) -> tuple[Sequence[Placed], Sequence[Item]]:
        say = self.say
        capital = (self._typed[-1:] in ("", " ", "-")) != self._shifted
        items = list(self._keys(capital))
        actions: dict[str, Callable[[], None]] = {
            "case": self._shift,
            "space": partial(self._type, " "),
            "delete": self._delete,
        }
        *places, last = grid(4, 4, theme.MIDDLE, 846, (303, 92), 10)
        items += [
            button(id, say(f"name.{id}"), area, action)
            for (id, action), area in zip(actions.items(), places, strict=True)
        ]
        items.append(button("done", say("common.done"), last, self._finish, "✅"))
        fixed = [
            Placed(theme.sheet(1340, 850), theme.MIDDLE, 510),
            Placed(Label(self._title or say("name.title"), theme.TITLE, 1200), theme.MIDDLE, 148),
            Placed(Panel(1000, 116, theme.CREAM, theme.GOLD, border=5), _FIELD_X, _FIELD_Y),
        ]
        return fixed, items

    def draw_between(self, canvas: Canvas) -> None:
        if canvas.is_dressing:  # The first letter that is typed changes the case of them all.
            canvas.expect(*(key.normal for capital in (True, False) for key in self._keys(capital)))
        draw_alive(canvas, self.timeline, self._piece, 150, 430, _FIELD_Y + 72)
        style = replace(theme.PRINT, size=64, accent=None, color=theme.INK if self._typed else "#6d6284")
        label = Label(marked(self._typed or self._placeholder), style, 940)
        canvas.draw(label, _FIELD_X, _FIELD_Y)
        if self.timeline.wave(1) >= 0 and not canvas.is_waiting:  # Measuring would wait for a new font.
            edge = (canvas.measure(label)[0] / 2 + 8) * (1 if self._typed else -1)
            if reads_from_the_right(self._typed):
                edge = -edge
            canvas.draw(Panel(6, 72, theme.PINK, theme.PINK, 3, 2, shadow=0), _FIELD_X + edge, _FIELD_Y)

    def handle(self, event: Input) -> None:
        if isinstance(event, Typed):
            self._type(event.text)
            self.refresh(focus="done")
        else:
            super().handle(event)

    def press(self, button: Button) -> None:
        # On a keyboard Backspace repeats, and must not run on out of the screen.
        leaving = button is Button.BACK and not self._typed and self.console.family != "keyboard"
        if button is Button.PAUSE or leaving:
            self._finish()
        elif button is Button.BACK:
            self.console.audio.play("back")
            self._delete()

    def _type(self, typed: str) -> None:
        name = printable(self._typed + typed).lstrip()
        self.console.audio.play("type" if len(letters(name)) <= self._longest else "deny")
        self._typed = "".join(letters(name)[: self._longest])
        self._shifted = False

    def _shift(self) -> None:
        self._shifted = not self._shifted

    def _delete(self) -> None:
        self._typed = "".join(letters(self._typed)[:-1])

    def _finish(self) -> None:
        self.back()
        self._done(tidy(self._typed))
