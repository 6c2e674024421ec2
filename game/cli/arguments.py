"""The command line. docs/commands.md is its manual."""

import argparse
from collections.abc import Sequence

from game.arcade.display import RESOLUTIONS
from game.language.catalog import LANGUAGES
from game.storage.settings import SPEEDS

_DEFAULTS = {"windowed": False, "resolution": None, "lang": None, "mute": False, "speed": None}


def parse(argv: Sequence[str] | None) -> argparse.Namespace:
    # With no defaults of their own, these count the same before and after the command.
    window = argparse.ArgumentParser(add_help=False, argument_default=argparse.SUPPRESS)
    window.add_argument("--windowed", action="store_true", help="play in a window instead of full screen")
    window.add_argument("--resolution", choices=RESOLUTIONS, help="the size to draw at")
    window.add_argument("--lang", choices=LANGUAGES, help="the language, for this run")
    window.add_argument("--speed", choices=SPEEDS, help="the speed of animations, for this run")
    window.add_argument("--mute", action="store_true", help="no sound")

    parser = argparse.ArgumentParser(
        prog="tabellone",
        description="An arcade console for party board games. With no command it opens the title screen.",
        parents=[window],
    )
    parser.set_defaults(seed=None, exit_at_end=False)
    commands = parser.add_subparsers(dest="command", title="commands")
    play = commands.add_parser("play", parents=[window], help="go straight to a game")
    play.add_argument("game", metavar="GAME", help="coppie, or the path of a game's folder or YAML file")
    play.add_argument("--players", metavar="A+B,C+D", help="the couples, skipping the lobby; a trio is A+B+C")
    play.add_argument("--bots", type=int, metavar="N", help="add N bot couples, skipping the lobby")
    play.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same throws and cards")
    play.add_argument(
        "--option",
        type=_option,
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help="set one of the game's options, such as board=short; may be repeated",
    )
    play.add_argument(
        "--exit-at-end", action="store_true", help="quit after the ceremony, printing the result"
    )
    return parser.parse_args(argv, argparse.Namespace(**_DEFAULTS))


def _option(argument: str) -> tuple[str, str]:
    name, equals, value = argument.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"“{argument}” is not NAME=VALUE, as in board=short")
    return name, value
