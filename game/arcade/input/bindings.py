"""Which key or pad button means which logical button."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import pygame

from game.arcade.input.buttons import Button, Kind

Layout = Mapping[Button, tuple[int, ...]]
"""For each button, the codes of its keys or pad buttons. The first is the one that hints show."""

DEFAULTS: dict[Kind, Layout] = {
    "keyboard": {
        Button.CONFIRM: (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE),
        Button.BACK: (pygame.K_BACKSPACE,),
        # Not Shift first: Windows answers five presses of it with Sticky Keys, and a hold with Filter Keys.
        Button.PEEK: (pygame.K_x, pygame.K_LSHIFT, pygame.K_RSHIFT),
        Button.HURRY: (pygame.K_TAB,),
        Button.PAUSE: (pygame.K_ESCAPE,),
        Button.HELP: (pygame.K_F1,),
        Button.UP: (pygame.K_UP,),
        Button.DOWN: (pygame.K_DOWN,),
        Button.LEFT: (pygame.K_LEFT,),
        Button.RIGHT: (pygame.K_RIGHT,),
    },
    "pad": {
        Button.CONFIRM: (pygame.CONTROLLER_BUTTON_A,),
        Button.BACK: (pygame.CONTROLLER_BUTTON_B,),
        Button.PEEK: (pygame.CONTROLLER_BUTTON_X,),
        Button.HURRY: (pygame.CONTROLLER_BUTTON_RIGHTSHOULDER,),
        Button.PAUSE: (pygame.CONTROLLER_BUTTON_START,),
        Button.HELP: (pygame.CONTROLLER_BUTTON_BACK,),
        Button.UP: (pygame.CONTROLLER_BUTTON_DPAD_UP,),
        Button.DOWN: (pygame.CONTROLLER_BUTTON_DPAD_DOWN,),
        Button.LEFT: (pygame.CONTROLLER_BUTTON_DPAD_LEFT,),
        Button.RIGHT: (pygame.CONTROLLER_BUTTON_DPAD_RIGHT,),
    },
    # Beyond the first two, this is the usual order on cheap USB encoders.
    "stick": {
        Button.CONFIRM: (0,),
        Button.BACK: (1,),
        Button.PEEK: (2,),
        Button.HURRY: (5,),
        Button.PAUSE: (9,),
        Button.HELP: (8,),
    },
}
FULL_SCREEN_KEY = pygame.K_F11
# Settings cannot choose both at once, so a Peek that is saved as this was left as it came.
_BOTH_SHIFTS = (pygame.K_LSHIFT, pygame.K_RSHIFT)
Saved = dict[str, dict[str, list[int]]]


@dataclass(frozen=True, eq=False)
class Bindings:
    layouts: Mapping[Kind, Layout]

    @classmethod
    def restored(cls, saved: Mapping[str, Mapping[str, Sequence[int]]]) -> Self:
        """A layout that would leave a button with no control, or give one two meanings, is not used."""
        layouts = {}
        for kind, default in DEFAULTS.items():
            layout = _completed(saved.get(kind, {}), default)
            used = [code for codes in layout.values() for code in codes]
            layouts[kind] = layout if all(layout.values()) and len(set(used)) == len(used) else default
        return cls(layouts)

    def to_save(self) -> Saved:
        return {
            kind: {button.name.lower(): list(codes) for button, codes in layout.items()}
            for kind, layout in self.layouts.items()
            if layout != DEFAULTS[kind]
        }

    @cached_property
    def _meanings(self) -> dict[tuple[Kind, int], Button]:
        return {
            (kind, code): button
            for kind, layout in self.layouts.items()
            for button, codes in layout.items()
            for code in codes
        }

    def meaning(self, kind: Kind, code: int) -> Button | None:
        return self._meanings.get((kind, code))

    def rebound(self, kind: Kind, button: Button, code: int) -> "Bindings":
        """A button that loses its main control gets this one's old controls, so that none is left without."""
        layout = dict(self.layouts[kind])
        if (loser := self.meaning(kind, code)) and loser is not button:
            main, *_ = layout[loser]
            layout[loser] = layout[button] if code == main else tuple(n for n in layout[loser] if n != code)
        layout[button] = (code,)
        return Bindings({**self.layouts, kind: layout})


def _completed(own: Mapping[str, Sequence[int]], default: Layout) -> Layout:
    """A button for which nothing was chosen has those of its standard controls that are still free."""
    chosen = {button: tuple(own[name]) for button in default if (name := button.name.lower()) in own}
    if chosen.get(Button.PEEK) == _BOTH_SHIFTS:
        del chosen[Button.PEEK]
    taken = {code for codes in chosen.values() for code in codes}
    free = {button: tuple(code for code in codes if code not in taken) for button, codes in default.items()}
    return free | chosen


STANDARD = Bindings(DEFAULTS)
