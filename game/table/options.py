"""The choices made at set-up, and what follows from them."""

from collections.abc import Mapping, Sequence

from game.engine.protocol import Refused
from game.engine.text import text
from game.packs.pack import Board, Pack
from game.rules.people import LEVELS
from game.rules.race.state import SWAP_RULES, Settings
from game.rules.race.turns import DIE_SIDES

AUTO = "auto"
BOT_SECONDS_PER_TURN = 7
_SPELLINGS = {"true": "on", "yes": "on", "1": "on", "false": "off", "no": "off", "0": "off"}


def offered(pack: Pack) -> dict[str, tuple[str, ...]]:
    """Each option of a game with its choices, the default first."""
    options: dict[str, tuple[str, ...]] = {
        "board": (AUTO, *pack.boards),
        "level": LEVELS,
        "swaps": SWAP_RULES,
    }
    if any(board.race.last_declaration for board in pack.boards.values()):
        options["last-declaration"] = ("off", "on")
    return options


def complete(pack: Pack, chosen: Mapping[str, object]) -> dict[str, str]:
    """Checks what was chosen, and fills in the rest."""
    options = offered(pack)
    values = {name: choices[0] for name, choices in options.items()}
    for spelled, value in chosen.items():
        name = spelled.strip().lower().replace("_", "-")
        if name not in options:
            raise Refused(text("refused.option", name=spelled, allowed=", ".join(options)))
        wanted = str(value).strip().lower()
        spellings = (wanted, _SPELLINGS.get(wanted))
        choice = next((choice for choice in options[name] if choice.lower() in spellings), None)
        if choice is None:
            raise Refused(
                text("refused.choice", name=name, value=str(value), allowed=", ".join(options[name]))
            )
        values[name] = choice
    return values


def settings_for(options: Mapping[str, str]) -> Settings:
    return Settings(
        level=next(level for level in LEVELS if level == options["level"]),
        swaps=next(rule for rule in SWAP_RULES if rule == options["swaps"]),
        last_declaration=options.get("last-declaration") == "on",
    )


def board_for(pack: Pack, options: Mapping[str, str], couples: int) -> Board:
    if options["board"] != AUTO:
        return pack.boards[options["board"]]
    boards = list(pack.boards.values())
    suited = [board for board in boards if board.default_from <= couples]
    return max(suited or boards[:1], key=lambda board: board.default_from)


def likely_rounds(board: Board, couples: int) -> float:
    """The walk to the podium, plus the wait for exact throws, which more couples shorten.

    The two factors are fitted to simulated games of Coppie, and a test holds them to those.
    """
    race = board.race
    walk = race.goal / (race.dice * (DIE_SIDES + 1) / 2)
    needed = min(race.places, couples - 1)
    return walk * 0.93 + 5.0 * needed / couples


def likely_minutes(pack: Pack, board: Board, bots: Sequence[bool]) -> int:
    """To the nearest five minutes. `bots` says of each couple whether it is one."""
    round_seconds = sum(BOT_SECONDS_PER_TURN if bot else pack.seconds_per_turn for bot in bots)
    return max(1, round(likely_rounds(board, len(bots)) * round_seconds / 300)) * 5
