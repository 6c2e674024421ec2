"""What the options and the number of entrants make of a race."""

from collections.abc import Mapping

from game.packs.pack import AUTO
from game.packs.race.pack import Board, RacePack, switched
from game.rules.people import LEVELS
from game.rules.race.standing import SWAP_RULES
from game.rules.race.state import OPEN_QUESTIONS, Settings


def settings_for(pack: RacePack, options: Mapping[str, str], players: int) -> Settings:
    meter = pack.meter
    return Settings(
        level=next((level for level in LEVELS if level == options.get("level")), LEVELS[0]),
        swaps=next((rule for rule in SWAP_RULES if rule == options.get("swaps")), "off"),
        last_declaration=options.get("last-declaration") == "on",
        meter_top=max(1, meter.tops[players] + meter.difficulty.get(options.get("difficulty", ""), 0))
        if meter
        else 0,
        open_questions=next((way for way in OPEN_QUESTIONS if way == options.get("open-questions")), "aloud"),
        either_friend=options.get("either-friend") == "on",
        own_letters=options.get("own-letters") == "on",
        read_aloud=options.get("read-aloud") == "on",
    )


def board_for(pack: RacePack, options: Mapping[str, str], entrants: int) -> Board:
    boards = list(pack.boards.values())
    suited = [board for board in boards if board.default_from <= entrants]
    board = max(suited or boards[:1], key=lambda board: board.default_from)
    if options.get("board", AUTO) != AUTO:
        board = pack.boards[options["board"]]
    for name, switch in pack.switches.items():
        if options.get(name, pack.options[name][0]) == "on":
            board = switched(board, switch)
    return board
