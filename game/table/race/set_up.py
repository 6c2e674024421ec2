"""What the options and the number of entrants make of a race."""

from collections.abc import Mapping
from statistics import fmean

from game.packs import limits
from game.packs.pack import AUTO
from game.packs.race.pack import Board, RacePack, switched
from game.rules.contests.programme import usual_seconds
from game.rules.people import LEVELS
from game.rules.race.effects.contest import HoldContest
from game.rules.race.effects.quiz import Quiz
from game.rules.race.standing import SWAP_RULES
from game.rules.race.state import OPEN_QUESTIONS, Settings
from game.rules.race.step import Effect

_FEWEST_ROUNDS, _SECONDS_AN_EFFECT = 2, 3
_SECONDS_TO_REVEAL, _SECONDS_TO_EXPLAIN = 7, 6
_CLOCK_USED_FIRST, _CLOCK_USED_LATER = 0.7, 0.25
"""Of a question's time. Whoever waits for a shared device has thought about it meanwhile."""


def settings_for(
    pack: RacePack, options: Mapping[str, str], players: int, heats: int = 1, turns: int = 1
) -> Settings:
    """`heats` is how many it takes for these people to play a contest, and `turns` to answer a question."""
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
        round_limit=round_limit(pack, options, players, heats, turns),
    )


def round_limit(pack: RacePack, options: Mapping[str, str], players: int, heats: int, turns: int = 1) -> int:
    """0 is none. Bots count as people, so that a simulation plays the game that people would."""
    if not pack.minutes:
        return pack.round_limit or 0
    seconds = 60 * pack.minutes[options.get("length", "normal")]
    board = board_for(pack, options, players)
    round_seconds = players * pack.seconds_per_turn + between_rounds(board, heats, turns)
    return min(limits.ROUNDS, max(_FEWEST_ROUNDS, round(seconds / round_seconds)))


def between_rounds(board: Board, heats: int, turns: int = 1) -> float:
    """In seconds."""

    def seconds_of(effect: Effect) -> float:
        if isinstance(effect, Quiz):
            clocks = _CLOCK_USED_FIRST + _CLOCK_USED_LATER * (turns - 1)
            return (_SECONDS_TO_REVEAL + _SECONDS_AN_EFFECT) + fmean(
                clocks * effect.seconds_for(card) + _SECONDS_TO_EXPLAIN * bool(card.explanation_key)
                for card in board.race.decks[effect.deck].cards
            )
        return usual_seconds(heats) if isinstance(effect, HoldContest) else _SECONDS_AN_EFFECT

    return sum(map(seconds_of, board.race.rounds.after_each))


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
