"""The cards of Partners, drawn from what they do."""

from dataclasses import replace
from functools import lru_cache

from game.arcade.graphics.canvas import Placed, Sprite
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Drawing, Group, Panel, Pill
from game.rules.partners.definition import CardKind
from game.scenes.kit import theme

WIDTH, HEIGHT = 128, 184
_CHIP = (80, 38)


def _numbers(kind: CardKind) -> list[str]:
    return [str(steps).replace("-", "−") for steps in (*kind.steps, kind.split) if steps]


@lru_cache(maxsize=128)
def face(kind: CardKind, dimmed: bool = False) -> Group:
    backwards = any(steps < 0 for steps in kind.steps)
    marks = {"swap": kind.swaps, "split": kind.split, "leap": kind.passes_blockades, "back": backwards}
    icons = [icon for icon, applies in marks.items() if applies]
    count = len(_numbers(kind)) + kind.enters + len(icons[:1])
    size = 92 if count == 1 else 64
    style = replace(theme.HEADING, size=size, color=theme.BERRY if backwards and not dimmed else theme.INK)
    symbols: list[Sprite] = [Label(number, style, WIDTH - 20) for number in _numbers(kind)]
    symbols += [theme.ui_art("heart", size)] * kind.enters + [
        theme.ui_art(f"mark-{icon}", size) for icon in icons[:1]
    ]
    edge = theme.PINK if kind.enters else theme.TEAL if icons else theme.VIOLET
    paper = Panel(
        WIDTH, HEIGHT, "#b0a8c4" if dimmed else theme.CREAM, theme.INK if dimmed else edge, 18, 6, shadow=8
    )
    parts = [
        Placed(part, WIDTH / 2, HEIGHT / 2) for part in (paper, theme.ui_art("hand-face", WIDTH, HEIGHT))
    ]
    parts += [
        Placed(one, WIDTH / 2, HEIGHT / 2 + (n - (count - 1) / 2) * (152 / count))
        for n, one in enumerate(symbols)
    ]
    if len(kind.steps) + kind.enters > 1:
        rule = f'<rect width="84" height="3" rx="1.5" fill="{theme.INK}" opacity=".3"/>'
        parts.append(Placed(Drawing(rule, 84, 3), WIDTH / 2, HEIGHT / 2))
    return Group(WIDTH, HEIGHT, tuple(parts))


BACK = theme.ui_art("hand-back", WIDTH, HEIGHT)


SMALL_BACK = theme.ui_art("hand-back", 28, 40)


@lru_cache(maxsize=32)
def chip(kind: CardKind) -> Sprite:
    """A card as small as it can be, for a name plate."""
    words = "/".join(_numbers(kind)) + "❤️" * kind.enters + "🔄" * kind.swaps
    style = replace(theme.inked(theme.SMALL), size=theme.SMALLEST_TEXT)
    return Pill(Label(words, style, 80, _CHIP[1]), Panel(*_CHIP, theme.CREAM, theme.INK, 9, 2, shadow=0), 4)
