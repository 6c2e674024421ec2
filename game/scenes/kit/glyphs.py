"""The picture of a key or a pad's button."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

import pygame

from game.arcade.graphics.canvas import Placed, Sprite
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Drawing, Group, Panel, Pill
from game.arcade.input.bindings import Bindings
from game.arcade.input.buttons import Button, Device, Family
from game.scenes.kit import theme

Say = Callable[[str], str]

_SIZE = 40
_WAYS = (Button.UP, Button.LEFT, Button.DOWN, Button.RIGHT)
_CAP = replace(theme.inked(theme.SMALL), size=theme.SMALLEST_TEXT)
_STROKE = (
    f'fill="none" stroke="{theme.INK}" stroke-width="3.5" stroke-linecap="round" stroke-linejoin="round"'
)
_SYMBOLS = {
    "cross": f'<path d="M13 13 27 27M27 13 13 27" {_STROKE}/>',
    "circle": f'<circle cx="20" cy="20" r="8.5" {_STROKE}/>',
    "square": f'<path d="M12 12H28V28H12Z" {_STROKE}/>',
    "triangle": f'<path d="M20 10 29 27H11Z" {_STROKE}/>',
    "start": f'<path d="M12 13H28M12 20H28M12 27H28" {_STROKE}/>',
    "select": f'<path d="M11 12H23V23H11ZM28 18V29H17" {_STROKE}/>',
    "home": f'<path d="M10 20 20 10 30 20M13 19V29H27V19" {_STROKE}/>',
    "arrows": f'<path d="M20 5l6 8H14ZM20 35l6-8H14ZM5 20l8-6V26ZM35 20l-8-6V26Z" fill="{theme.INK}"/>',
    **{
        name: f'<path transform="rotate({turn * 90} 20 20)" d="M20 30V11M12 18 20 10 28 18" {_STROKE}/>'
        for turn, name in enumerate(("up", "right", "down", "left"))
    },
}
# A name in _SYMBOLS is drawn, one that starts with "key." is translated, and any other is printed as it is.
_KEYS = {
    pygame.K_RETURN: "key.enter", pygame.K_SPACE: "key.space",
    pygame.K_BACKSPACE: "key.backspace", pygame.K_ESCAPE: "key.escape", pygame.K_TAB: "key.tab",
    pygame.K_LSHIFT: "key.shift", pygame.K_RSHIFT: "key.shift",
    pygame.K_LCTRL: "key.control", pygame.K_RCTRL: "key.control",
    pygame.K_LALT: "key.alt", pygame.K_RALT: "key.alt",
    pygame.K_UP: "up", pygame.K_DOWN: "down", pygame.K_LEFT: "left", pygame.K_RIGHT: "right",
}  # fmt: skip
# In the order of SDL's button numbers.
_PADS = {
    "xbox": "A B X Y select home start LS RS LB RB up down left right",
    "nintendo": "B A Y X − home + LS RS L R up down left right",
    "playstation": "cross circle square triangle select home start L3 R3 L1 R1 up down left right",
}


class Legend(NamedTuple):
    """What is printed on the controls in somebody's hands, and what each of them does."""

    family: Family
    bindings: Bindings

    def glyph(self, button: Button, say: Say) -> Sprite | None:
        """For a hint: any direction stands for all four, and a stick is taken to have only two buttons."""
        if button is Button.UP:
            names = [self._name(way) for way in _WAYS] if self.family == "keyboard" else []
            letters = names and all(len(name) == 1 for name in names)
            return _cap("".join(names) if letters else "arrows", self.family, say)
        if self.family != "stick" or button in (Button.CONFIRM, Button.BACK):
            return self.control(button, say)
        if button is Button.PAUSE:
            return _cap(say("key.hold").replace("{button}", self._name(Button.BACK)), self.family, say)
        return self.control(Button.CONFIRM, say) if button is Button.HURRY else None

    def control(self, button: Button, say: Say) -> Sprite:
        """The very key or button that is bound to it."""
        return _cap(self._name(button), self.family, say)

    def cap(self, code: int, say: Say) -> Sprite:
        return _cap(self._printed_on(code), self.family, say)

    def _name(self, button: Button) -> str:
        if self.family == "stick" and button in _WAYS:  # Those are its lever, and not buttons.
            return button.name.lower()
        return self._printed_on(self.bindings.layouts[Device(0, self.family).kind][button][0])

    def _printed_on(self, code: int) -> str:
        if self.family == "keyboard":
            # Any other key goes by SDL's name for it, which is what keyboards have printed on them.
            return _KEYS.get(code) or pygame.key.name(code, use_compat=False) or str(code)
        names = _PADS.get(self.family, "").split()
        return names[code] if code < len(names) else str(code + 1)


def _cap(name: str, family: Family, say: Say) -> Sprite:
    cap = Panel(_SIZE, _SIZE, theme.CREAM, theme.INK, 10 if family == "keyboard" else _SIZE / 2, 2, shadow=0)
    if name in _SYMBOLS:
        parts = (cap, Drawing(_SYMBOLS[name], _SIZE, _SIZE))
        return Group(_SIZE, _SIZE, tuple(Placed(part, _SIZE / 2, _SIZE / 2) for part in parts))
    return Pill(Label(say(name) if name.startswith("key.") else name, _CAP, 190, _SIZE - 4), cap, padding=9)
