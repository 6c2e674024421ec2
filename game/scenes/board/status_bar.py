"""The bar under the board: whose turn it is, what just happened, and what to press."""

from dataclasses import replace

import pygame

from game.arcade.graphics.canvas import LEFT, TOP_LEFT, Placed, Sprite
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Group, Panel, Pill, Row
from game.arcade.input.buttons import Button
from game.scenes.board.layout import STATUS
from game.scenes.kit import theme
from game.scenes.kit.characters import Character
from game.scenes.kit.console import Screen

ACTION = pygame.FRect(STATUS.right - 354, STATUS.top + 12, 340, STATUS.height - 24)


def status_bar(piece: str | None, headline: str, news: str) -> Placed:
    room = ACTION.left - STATUS.left - 140
    parts = [
        Placed(theme.sheet(*STATUS.size, radius=32), 0, 0, TOP_LEFT),
        Placed(Label(headline, replace(theme.HEADING, size=42), room, 54), 126, 33, LEFT),
        Placed(Label(news, replace(theme.SMALL, accent=None), room, 45), 126, 79, LEFT),
    ]
    if piece:
        parts.append(Placed(Character(piece, 104), 64, 48))
    return Placed(Group(*STATUS.size, tuple(parts)), *STATUS.topleft, TOP_LEFT)


def call_to_action(screen: Screen, key: str) -> Sprite:
    """The one big button: Confirm's glyph, and what it does now."""
    symbol = screen.console.legend.glyph(Button.CONFIRM, screen.say)
    assert symbol is not None
    label = Label(screen.say(key), theme.inked(replace(theme.BUTTON, size=42)), 200)
    return Pill(
        Row((symbol, 14, label)), Panel(*ACTION.size, theme.GOLD, theme.CREAM, 24, lip=9, shadow=6), 8
    )


def on_the_phone(screen: Screen) -> Sprite:
    return Label("📱 " + screen.say("phones.on_the_phone"), theme.SMALL, ACTION.width, ACTION.height)


def reminder(screen: Screen, *hints: tuple[Button, str]) -> Sprite:
    """Up to two quiet hints in the big button's place."""
    measure = screen.console.display.canvas.measure
    rows = [
        Row((symbol, 10, Label(screen.say(key), theme.SMALL, ACTION.width - 10 - measure(symbol)[0], 44)))
        for button, key in hints
        if (symbol := screen.console.legend.glyph(button, screen.say))
    ]
    middle = ACTION.height / 2
    parts = (
        Placed(row, ACTION.width / 2, middle + (n - (len(rows) - 1) / 2) * 45) for n, row in enumerate(rows)
    )
    return Group(*ACTION.size, tuple(parts))
