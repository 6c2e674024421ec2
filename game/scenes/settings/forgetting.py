"""The line with which the host forgets the seen cards. Any list can show it."""

from functools import partial

from game.scenes.kit.console import Screen
from game.scenes.kit.screens import Line, ask_first


def forget_seen_cards_line(screen: Screen) -> Line:
    console, say = screen.console, screen.say
    count = console.seen.count()
    ask = partial(ask_first, console, "forget_seen", console.seen.forget)
    return Line(
        "forget_seen",
        "🃏",
        say("settings.forget_seen"),
        ask if count else partial(console.audio.play, "deny"),
        say("settings.seen_cards", count=count),
        help=say("settings.forget_seen_help"),
    )
