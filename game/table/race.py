"""A table for a race."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from game.bots import race as race_bot
from game.engine.match import Match
from game.engine.protocol import Action
from game.packs.pack import AUTO, Board, RacePack, switched
from game.rules.people import LEVELS, Comforts, Party, Person
from game.rules.race.rules import RaceRules, RaceView
from game.rules.race.standing import after
from game.rules.race.state import OPEN_QUESTIONS, SWAP_RULES, RaceState, Settings, Standing, Token
from game.table.table import Table


class Knowing(NamedTuple):
    """How often `friend` gave the same answer as `player` about `player`."""

    friend: int
    player: int
    agreed: int
    asked: int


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


class RaceTable(Table[RaceState, RaceView]):
    pack: RacePack
    after = staticmethod(after)

    def __init__(
        self, pack: RacePack, parties: Sequence[Party], options: Mapping[str, str], seed: int
    ) -> None:
        self.pack = pack
        self.board = board_for(pack, options, len(parties))
        self.settings = settings_for(pack, options, len(parties))
        self.rules = RaceRules(self.board.race)
        state, opening = self.rules.set_up(parties, self.settings, seed)
        self.opening_standing = state.standing
        super().__init__(options, Match(self.rules, state), opening)

    @property
    def present(self) -> Sequence[Person]:
        seated = {seat for token in self.view().standing.tokens for seat in token.seats}
        return [person for person in self.people if person.seat in seated]

    def companions(self, seat: int) -> tuple[int, ...]:
        tokens = self.view().standing.tokens
        return tuple(
            other for token in tokens if seat in token.seats for other in token.seats if other != seat
        )

    def _bot_job(self, seat: int, seed: int) -> Callable[[], str]:
        view = self.view(seat)
        return lambda: race_bot.choose(view, seat, seed).option

    def preview(self, action: Action) -> Standing:
        """How things would stand after a command of the host. It raises `Refused` as the command would."""
        return Match(self.rules, self.match.state, [action]).view().standing

    def comforts(self, seat: int) -> Comforts:
        return self.view(seat).comforts

    @property
    def options_now(self) -> Mapping[str, str]:
        swaps = self.view().standing.swaps
        return {name: swaps if name == "swaps" else choice for name, choice in self.options.items()}

    def ranking(self) -> tuple[Token, ...]:
        """The podium in order and then the rest; empty while the game goes on."""
        outcome = self.rules.outcome(self.match.state)
        return outcome.ranking if outcome else ()

    def who_knew_whom(self) -> list[Knowing]:
        """Best first: by answers shared, and then by fewest tries."""
        guesses = self.view().standing.guesses
        asked = Counter((guess.friend, guess.player) for guess in guesses)
        agreed = Counter((guess.friend, guess.player) for guess in guesses if guess.agreed)
        return sorted(
            (Knowing(*pair, agreed[pair], n) for pair, n in asked.items()), key=lambda k: (-k.agreed, k.asked)
        )

    def result(self) -> dict[str, Any] | None:
        outcome, people, standing = self.rules.outcome(self.match.state), self.people, self.view().standing
        if outcome is None:
            return None
        if self.board.race.endings:
            knew = [
                {
                    "friend": people[one.friend].name,
                    "player": people[one.player].name,
                    "agreed": one.agreed,
                    "asked": one.asked,
                }
                for one in self.who_knew_whom()
            ]
            return {
                "won": bool(outcome.won),
                "draw": outcome.drawn,
                "meter": standing.meter,
                "top": standing.meter_top,
                "knew": knew,
            }
        return {
            "draw": outcome.drawn,
            "ranking": [
                {
                    "token": token.id,
                    "place": token.place,
                    "square": token.square,
                    "holder": people[token.holder].name,
                    "partners": [people[seat].name for seat in token.partners],
                    "came_with": [people[seat].name for seat in people[token.holder].came_with],
                }
                for token in outcome.ranking
            ],
        }
