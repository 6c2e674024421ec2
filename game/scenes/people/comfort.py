"""Setting one's own limits at the TV, blind. The screen is the same whatever has been set, or is pressed."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from game.arcade.graphics.canvas import Canvas, Placed
from game.arcade.graphics.label import Label
from game.arcade.input.buttons import DIRECTIONS, KEYBOARD, Button, Device, Input, Point, Press
from game.arcade.input.guard import MashGuard
from game.rules.people import LEVELS, Comfort
from game.scenes.kit import hints, theme, widgets
from game.scenes.kit.characters import draw_alive
from game.scenes.kit.compass import arm_at, arms_for, compass
from game.scenes.kit.console import Console, marked
from game.scenes.kit.devices import device_name, phone_is_here
from game.scenes.kit.hints import Hint
from game.scenes.kit.menu import Item
from game.scenes.kit.screens import MenuScreen
from game.table.party import is_phone
from game.table.seating import seat
from game.table.sign_up_sheet import SignUpSheet
from game.table.skins import naming

_QUESTIONS: dict[str, dict[str, Any]] = {
    "stay_together": {"comfort.stay": True, "comfort.swap": False},
    "skip_kisses": {"comfort.no_kisses": True, "comfort.kisses": False},
    "level": {f"comfort.levels.{level}": level for level in LEVELS},
}
"""For each limit, the words of its answers and what they set it to."""
SIGN_LENGTH = 4
_SIGN_ARMS = ("◀️", "🔼", "▶️", "🔽")
_COMPASS = (1200, 560)
_THANKS_SECONDS = 1.8


@dataclass(frozen=True)
class Owner:
    id: str
    piece: str
    label: str
    device: int | None
    set_comfort: Callable[[Comfort], None]


def owners_on(sheet: SignUpSheet, language: str) -> list[Owner]:
    entrants = seat(sheet.entries, naming(sheet.pack, language))
    return [
        Owner(
            f"{entry.piece}-{position}",
            entry.piece,
            named.label,
            person.device,
            partial(sheet.set_comfort, person),
        )
        for entry, entrant in zip(sheet.entries, entrants, strict=True)
        for position, (person, named) in enumerate(zip(entry.people, entrant.people, strict=True))
        if not entry.bot
    ]


class WhoseComfort(MenuScreen):
    overlay = True

    def __init__(self, console: Console, owners: Callable[[], Sequence[Owner]]) -> None:
        super().__init__(console)
        self._owners = owners

    def build(self) -> tuple[Sequence[Placed], Sequence[Item]]:
        owners = self._owners()
        size = (420, 104) if len(owners) > 4 else (340, 410)
        areas = widgets.grid(len(owners), 4, theme.MIDDLE, 590, size, 12)
        return [
            self.heading("🌼 " + self.say("comfort.pick")),
            Placed(Label(self.say("comfort.help"), theme.BODY, 1700), theme.MIDDLE, 180),
        ], [
            widgets.person_tile(
                one.id, area, one.piece, marked(one.label), self._note(one), partial(self._open, one)
            )
            for one, area in zip(owners, areas, strict=True)
        ]

    def _holder(self, owner: Owner) -> int | None:
        """Somebody whose phone is away may use any device."""
        away = owner.device and is_phone(owner.device) and not phone_is_here(self.console, owner.device)
        return None if away else owner.device

    def _note(self, owner: Owner) -> str:
        holder = self._holder(owner)
        if is_phone(holder):
            return "📱 " + self.say("phones.on_the_phone")
        return "" if holder is None else device_name(self, holder)

    def _open(self, owner: Owner) -> None:
        device = self.console.controls.last_device
        if self._holder(owner) in (None, device.id):
            self.console.stage.push(BlindComfort(self.console, owner, device))
        else:
            self.console.audio.play("deny")


class BlindComfort(MenuScreen):
    """Three questions, and then a secret sign. Only the same sign replaces these answers later."""

    overlay = True
    hints = (Hint(Button.UP, "blind.hint"), hints.BACK)

    def __init__(self, console: Console, owner: Owner, device: Device) -> None:
        super().__init__(console)
        self._owner, self._device = owner, device
        # Somebody who catches sight of either the screen or the thumb has learnt nothing.
        self.questions = [(name, random.sample(list(ways), len(ways))) for name, ways in _QUESTIONS.items()]
        self._answers: dict[str, Any] = {}
        self._sign: list[str] = []
        self._done_at: float | None = None
        self._guard = MashGuard()
        self._guard.reset(to_read=True)

    def _question(self) -> tuple[str, tuple[str, ...]]:
        if len(self._answers) == len(self.questions):
            return "sign", _SIGN_ARMS
        name, ways = self.questions[len(self._answers)]
        return name, tuple(map(self.say, ways))

    def build(self) -> tuple[Sequence[Placed], Sequence[Item]]:
        say, (name, answers) = self.say, self._question()
        name = name if self._done_at is None else "thanks"
        fixed = [
            Placed(theme.sheet(1560, 890), theme.MIDDLE, 510),
            Placed(
                Label(say("peek.look_away", name=self._owner.label), theme.HEADING, 1460), theme.MIDDLE, 124
            ),
            Placed(Label(say(f"comfort.ask.{name}"), theme.TITLE, 1460), theme.MIDDLE, 216),
            Placed(Label(say(f"comfort.note.{name}"), theme.BODY, 1460, 100), theme.MIDDLE, 866),
        ]
        if self._done_at is None:
            fixed.append(Placed(compass(answers, 72 if name == "sign" else 36), *_COMPASS))
        presses, count = len(self._answers) + len(self._sign), len(self.questions) + SIGN_LENGTH
        for index in range(count):
            dot = theme.chip(30, 30, theme.GOLD if index < presses else theme.VIOLET)
            x = theme.MIDDLE + (index - (count - 1) / 2) * 48 + (16 if index >= len(self.questions) else -16)
            fixed.append(Placed(dot, x, 300))
        return fixed, []

    def handle(self, event: Input) -> None:
        arms, pressed = arms_for(len(self._question()[1])), None
        if isinstance(event, Point) and event.clicked and self._device == KEYBOARD:
            if pressed := arm_at(len(arms), _COMPASS, event):
                self.console.controls.park_pointer()
        elif isinstance(event, Press) and event.button in DIRECTIONS and event.device == self._device:
            pressed = event.button
        if pressed is None:
            super().handle(event)
        elif pressed in arms and self._done_at is None and (self._sign or self._guard.admit()):
            self._take(arms.index(pressed))
            self.console.controls.spend_holds()
            self.console.audio.play("lock")
            self.refresh()

    def _take(self, arm: int) -> None:
        if len(self._answers) < len(self.questions):
            name, ways = self.questions[len(self._answers)]
            self._answers[name] = _QUESTIONS[name][ways[arm]]
            return
        self._sign.append(str(arm))
        if len(self._sign) == SIGN_LENGTH:
            self._owner.set_comfort(Comfort(**self._answers, key="sign " + "".join(self._sign)))
            self._done_at = self.timeline.time

    def step(self, seconds: float) -> None:
        super().step(seconds)
        self._guard.step(seconds)
        if self._done_at is not None and self.timeline.time > self._done_at + _THANKS_SECONDS:
            self.back()

    def draw_between(self, canvas: Canvas) -> None:
        done = self._done_at is not None
        x = theme.MIDDLE if done else 520
        draw_alive(canvas, self.timeline, self._owner.piece, 320, x, 750, "cheer" if done else "idle")
