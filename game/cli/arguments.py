"""The command line. docs/commands.md is its manual."""

import argparse
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from game.arcade.display import RESOLUTIONS
from game.language.files import LANGUAGES
from game.storage.settings import SPEEDS

_GAME = "a game on the shelf, such as oca; or a pack's folder, or a .tabellone file"
_DEFAULTS = {
    "command": None,
    "seed": None,
    "exit_at_end": False,
    "windowed": False,
    "resolution": None,
    "lang": None,
    "mute": False,
    "speed": None,
    "display": None,
    "phones": False,
    "host": None,
    "port": None,
}


def parse(argv: Sequence[str] | None) -> argparse.Namespace:
    words, window = list(sys.argv[1:] if argv is None else argv), _window_flags()
    # The title does not wait for the parsers of all the commands to be built.
    with suppress(argparse.ArgumentError):
        arguments, others = window.parse_known_args(words, argparse.Namespace(**_DEFAULTS, words=words))
        if not others:
            return arguments
    return _parse_a_command(words, window)


def _window_flags() -> argparse.ArgumentParser:
    """With no defaults of their own, these count the same before and after the command."""
    window = argparse.ArgumentParser(add_help=False, argument_default=argparse.SUPPRESS, exit_on_error=False)
    window.add_argument("--windowed", action="store_true", help="play in a window instead of full screen")
    window.add_argument("--resolution", choices=RESOLUTIONS, help="the size to draw at")
    window.add_argument("--lang", choices=LANGUAGES, help="the language, for this run")
    window.add_argument("--speed", choices=SPEEDS, help="the speed of animations, for this run")
    window.add_argument("--display", type=_screen, metavar="N", help="which screen, from 1; it is remembered")
    window.add_argument("--mute", action="store_true", help="no sound")
    window.add_argument("--phones", action="store_true", help="let phones on the local network take seats")
    window.add_argument("--host", metavar="ADDRESS", help="the address for phones; by default the likeliest")
    window.add_argument("--port", type=_port, metavar="N", help="the port for phones (default: 8765)")
    return window


def _parse_a_command(words: list[str], window: argparse.ArgumentParser) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="tabellone",
        description="An arcade console for party board games. With no command it opens the title screen.",
        parents=[window],
    )
    commands = parser.add_subparsers(dest="command", title="commands")
    game = argparse.ArgumentParser(add_help=False)
    game.add_argument("game", metavar="GAME", help=_GAME)
    game.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same throws and cards")
    option = argparse.ArgumentParser(add_help=False)
    option.add_argument(
        "--option",
        type=_option,
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help="set one of the game's options, such as board=short; may be repeated",
    )

    play = commands.add_parser("play", parents=[game, option, window], help="go straight to a game")
    play.add_argument(
        "--players", metavar="A,B", help="the players, skipping the lobby; couples and teams are A+B,C+D"
    )
    play.add_argument("--bots", type=int, metavar="N", help="add N bots, or bot couples, skipping the lobby")
    play.add_argument("--watch", action="store_true", help="reload the game whenever its files are saved")
    party = commands.add_parser("party", parents=[window], help="start an evening of games, with stars")
    party.add_argument("--players", metavar="A,B+C", help="who is here already; a + joins a couple")
    party.add_argument("--bots", type=int, default=0, metavar="N", help="add N bots, each a single person")
    party.add_argument("--games", metavar="GAME,GAME", help="the evening's list, which the finale follows")
    party.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same throws and cards")
    resume = commands.add_parser("resume", parents=[window], help="continue the latest game or party")
    for command in (play, party, resume):
        command.add_argument(
            "--exit-at-end", action="store_true", help="quit after the ending, printing the result"
        )

    opening = commands.add_parser(
        "open", parents=[window], help="start as if these files had been dropped on the window"
    )
    opening.add_argument("files", type=Path, nargs="+", metavar="FILE", help="a .tabellone, deck or picture")

    kiosk = commands.add_parser("kiosk", parents=[window], help="run unattended, for an event")
    kiosk.add_argument("--set-pin", action="store_true", help="set the operator's PIN, and do nothing else")
    kiosk.add_argument("--supervised", action="store_true", help=argparse.SUPPRESS)
    doctor = commands.add_parser("doctor", help="check the installation, and say how to mend it")
    for command in (kiosk, doctor):
        command.add_argument("--config", type=Path, metavar="FILE", help="the kiosk's YAML file")

    simulate = commands.add_parser(
        "simulate", parents=[game, option], help="let bots play many games, with no window"
    )
    simulate.add_argument("--players", type=int, metavar="N", help="how many players or couples (default: 4)")
    simulate.add_argument("--games", type=_positive, default=200, metavar="N", help="default: 200")
    simulate.add_argument(
        "--agree", type=_share, metavar="P", help="Venner: how often two players agree, 0 to 1"
    )
    simulate.add_argument(
        "--levels", metavar="A,B", help="Partners: the two teams, of random, normal and strong"
    )
    simulate.add_argument(
        "--correct", type=_share, metavar="P", help="how often a quiz is answered right, 0 to 1"
    )
    simulate.add_argument("--heatmap", type=Path, metavar="OUT.png", help="draw where the pieces land")
    simulate.add_argument("--json", action="store_true", help="print one line of JSON")

    moves = commands.add_parser("moves", help="the Partners referee: a case a line in, an answer a line out")
    for command in (simulate, moves, doctor, *_add_authoring(commands, option), *_add_sending(commands)):
        command.add_argument(
            "--lang", choices=LANGUAGES, default=argparse.SUPPRESS, help="the language of messages"
        )
    # A desktop gives a program nothing but the paths of the files that it is to open.
    if words and words[0] not in commands.choices and os.path.isfile(words[0]):  # noqa: PTH113  Never raises.
        words.insert(0, "open")
    return parser.parse_args(words, argparse.Namespace(**_DEFAULTS, words=words))


def _add_authoring(
    commands: "argparse._SubParsersAction[argparse.ArgumentParser]", option: argparse.ArgumentParser
) -> tuple[argparse.ArgumentParser, ...]:
    new = commands.add_parser("new", help="write a small game of your own, to edit")
    new.add_argument("folder", type=Path, metavar="DIR", help="a new or an empty folder")
    new.add_argument("--from", dest="model", metavar="GAME", help="copy this game instead")
    new.add_argument("--deck", type=Path, metavar="FILE", help="a race round this quiz or list of tasks")
    new.add_argument("--picture", type=Path, metavar="FILE", help="a race on this photo or drawing")
    check = commands.add_parser("check", help="list all that is wrong with a game")
    check.add_argument("game", metavar="GAME", help=_GAME)
    render = commands.add_parser("render", parents=[option], help="draw a map, or a game's board")
    render.add_argument("target", metavar="MAP|GAME", help="a Tiled map, or " + _GAME)
    render.add_argument(
        "-o", "--out", "--output", type=Path, metavar="OUT.png", help="default: NAME-board.png"
    )
    render.add_argument("--resolution", choices=RESOLUTIONS, default=argparse.SUPPRESS, help="for a game")
    schema = commands.add_parser("schema", help="print the JSON Schema of a pack's file, for editors")
    schema.add_argument("kind", nargs="?", choices=("race", "partners", "deck"), default="race")
    return new, check, render, schema


def _add_sending(
    commands: "argparse._SubParsersAction[argparse.ArgumentParser]",
) -> tuple[argparse.ArgumentParser, ...]:
    pack = commands.add_parser("pack", help="write a game as one file, to send")
    pack.add_argument("game", metavar="GAME", help=_GAME)
    pack.add_argument(
        "-o", "--out", "--output", default=".", metavar="FILE.tabellone", help="default: NAME.tabellone"
    )
    pack.add_argument("--replace", action="store_true", help="overwrite that file, if there is one")
    install = commands.add_parser("install", help="put a game that came as one file on the shelf")
    install.add_argument("file", metavar="FILE.tabellone", help="or a zip of a game's folder")
    namesake = install.add_mutually_exclusive_group()
    for flag, choice, help in (
        ("--replace", "replace", "put it in the place of a game with the same name"),
        ("--keep-both", "keep_both", "put it beside a game with the same name"),
    ):
        namesake.add_argument(flag, dest="choice", action="store_const", const=choice, help=help)
    return pack, install


def _option(argument: str) -> tuple[str, str]:
    name, equals, value = argument.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"“{argument}” is not NAME=VALUE, as in board=short")
    return name, value


def _positive(argument: str) -> int:
    if not argument.isdecimal() or not int(argument):
        raise argparse.ArgumentTypeError(f"“{argument}” is not a whole number from 1 up")
    return int(argument)


def _port(argument: str) -> int:
    if not (argument.isascii() and argument.isdecimal()) or int(argument) > 65535:
        raise argparse.ArgumentTypeError(f"“{argument}” is not a port from 1 to 65535, or 0 for any")
    return int(argument)


def _screen(argument: str) -> int:
    """Those who count from 0 mean the first by it too."""
    return 1 if argument == "0" else _positive(argument)


def _share(argument: str) -> float:
    with suppress(ValueError):
        if 0 <= float(argument) <= 1:
            return float(argument)
    raise argparse.ArgumentTypeError(f"“{argument}” is not a number from 0 to 1, such as 0.6")
