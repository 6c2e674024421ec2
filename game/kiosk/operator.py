"""The PIN pad, and the operator's screen behind it."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.arcade.graphics.canvas import LEFT, Canvas, Placed
from game.arcade.graphics.label import Label
from game.arcade.input.buttons import Button, Input, Typed
from game.kiosk import pin
from game.kiosk.circus.best import BestScores
from game.kiosk.circus.initials import Initials
from game.kiosk.circus.scores import Scores
from game.kiosk.config import CIRCUS, Config
from game.kiosk.record import Record
from game.scenes.kit import theme, widgets
from game.scenes.kit.console import Console
from game.scenes.kit.menu import Item
from game.scenes.kit.screens import Confirm, MenuScreen
from game.scenes.settings.overlay import SettingsOverlay

_LONGEST_PIN, _LONGEST_WAIT = 12, 60


class Lock:
    """Each wrong guess doubles the wait before the next, and a restart begins that wait again."""

    def __init__(self, stored: str, record: Record) -> None:
        self._stored, self._record = stored, record
        self._start_wait()

    def _start_wait(self) -> None:
        wrong = self._record.wrong_guesses
        self.wait = float(min(_LONGEST_WAIT, 2 ** min(wrong, 10))) if wrong else 0.0

    def step(self, seconds: float) -> None:
        self.wait = max(0, self.wait - seconds)

    def opens_with(self, guess: str) -> bool:
        if self.wait:
            return False
        right = pin.matches(guess, self._stored)
        self._record.wrong_guesses = 0 if right else self._record.wrong_guesses + 1
        self._record.save()
        self._start_wait()
        return right


class PinPad(MenuScreen):
    overlay = takes_text = True

    def __init__(self, console: Console, lock: Lock, opened: Callable[[], None]) -> None:
        super().__init__(console)
        self._lock, self._opened, self._digits = lock, opened, ""

    def build(self) -> tuple[Sequence[Placed], Sequence[Item]]:
        big = replace(theme.BUTTON, size=52)
        keys: list[tuple[str, str, Callable[[], None]]] = [
            (f"key-{digit}", digit, partial(self._type, digit)) for digit in "1234567890"
        ]
        keys.insert(9, ("delete", self.say("name.delete"), self._delete))
        keys.append(("enter", self.say("hint.select"), self._enter))
        areas = widgets.grid(12, 3, theme.MIDDLE, 640, (240, 112), 14)
        return [
            Placed(theme.sheet(900, 860), theme.MIDDLE, 510),
            Placed(Label("🔒 " + self.say("operator.pin"), theme.TITLE, 820), theme.MIDDLE, 150),
            Placed(theme.chip(92, 748, theme.INK), theme.MIDDLE, 256),
        ], [
            widgets.button(id, words, area, choose, style=big if words.isdigit() else theme.BUTTON)
            for (id, words, choose), area in zip(keys, areas, strict=True)
        ]

    def handle(self, event: Input) -> None:
        if isinstance(event, Typed):
            self._type("".join(letter for letter in event.text if letter in "0123456789"))
            self.refresh(focus="enter")
        else:
            super().handle(event)

    def press(self, button: Button) -> None:
        if button is Button.BACK and self._digits:
            self._delete()
        else:
            super().press(button)

    def _type(self, digits: str) -> None:
        self._digits = (self._digits + digits)[:_LONGEST_PIN]

    def _delete(self) -> None:
        self._digits = self._digits[:-1]

    def _enter(self) -> None:
        if self._lock.wait or not self._digits:
            self.console.audio.play("deny")
        elif self._lock.opens_with(self._digits):
            self._opened()
        else:
            self._digits = ""
            self.console.audio.play("deny")

    def draw_between(self, canvas: Canvas) -> None:
        for index in range(len(self._digits)):
            canvas.draw(
                theme.chip(36, 36, theme.GOLD), theme.MIDDLE + (index - (len(self._digits) - 1) / 2) * 54, 256
            )
        if wait := math.ceil(self._lock.wait):
            canvas.draw(Label(self.say("operator.wait", count=wait), theme.BODY, 820), theme.MIDDLE, 346)


class OperatorScreen(MenuScreen):
    overlay = True

    def __init__(
        self, console: Console, config: Config, record: Record, scores: Scores, clear: Callable[[], None]
    ) -> None:
        super().__init__(console)
        self._config, self._record, self._scores, self._clear = config, record, scores, clear

    def build(self) -> tuple[Sequence[Placed], Sequence[Item]]:
        console, say, record = self.console, self.say, self._record
        rows = [(say("operator.all"), record.started.total(), record.finished.total())]
        games = [(CIRCUS, say("circus.title"))] * self._config.has_the_circus
        games += [(pack.id, pack.catalog(console.language).say(pack.title)) for pack in self._config.packs]
        for id, title in sorted(games, key=lambda game: -record.started[game[0]])[:6]:
            rows.append((title, record.started[id], record.finished[id]))
        fixed = [
            Placed(theme.sheet(1700, 820), theme.MIDDLE, 510),
            Placed(Label(say("operator.title"), theme.TITLE, 1600), theme.MIDDLE, 170),
            Placed(Label(say("operator.started"), theme.NOTE, 220), 640, 280),
            Placed(Label(say("operator.finished"), theme.NOTE, 220), 880, 280),
        ]
        for index, (title, *counts) in enumerate(rows):
            y, style = 356 + index * 76, theme.HEADING if index else replace(theme.HEADING, color=theme.GOLD)
            fixed.append(Placed(Label(title, style, 350), 170, y, LEFT))
            fixed += [
                Placed(Label(str(count), style, 200), x, y)
                for count, x in zip(counts, (640, 880), strict=True)
            ]
        lines: list[tuple[str, str, str, Callable[[], None]]] = [
            ("resume", "▶️", "operator.resume", self.back),
            ("settings", "⚙️", "settings.title", lambda: console.stage.push(SettingsOverlay(console))),
            ("clear", "🧹", "operator.clear", partial(self._ask, "clear", self._clear)),
            ("reset", "🔢", "operator.reset", partial(self._ask, "reset", self._reset)),
            ("quit", "🚪", "operator.quit", partial(self._ask, "quit", console.stage.quit)),
        ]
        if self._config.has_the_circus:
            ask = partial(self._ask, "clear_scores", self._clear_scores)
            lines.insert(-1, ("scores", "🏆", "operator.clear_scores", ask))
        areas = widgets.grid(len(lines), 1, 1400, 560, (700, 96), 18)
        return fixed, [
            widgets.list_row(id, icon, say(key), area, choose)
            for (id, icon, key, choose), area in zip(lines, areas, strict=True)
        ]

    def _ask(self, topic: str, go_ahead: Callable[[], None]) -> None:
        self.console.stage.push(Confirm(self.console, topic, go_ahead))

    def _clear_scores(self) -> None:
        self._scores.clear()
        if isinstance(self.console.stage.base, BestScores | Initials):  # They would still show them.
            self._clear()
        else:
            self.console.stage.pop()

    def _reset(self) -> None:
        self._record.started.clear()
        self._record.finished.clear()
        self._record.save()
        self.console.stage.pop()
