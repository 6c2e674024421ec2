"""The public part of a race: the tokens, and whose turn it is."""

from collections.abc import Iterable
from typing import Any, ClassVar, Literal, Self, get_args

from game.engine.people import SeatedPerson
from game.engine.protocol import Event, Standing
from game.engine.records import Record, replace
from game.engine.text import Text, joined, text
from game.rules.people import team_name

SwapRule = Literal["on", "once", "off"]
SWAP_RULES: tuple[SwapRule, ...] = get_args(SwapRule)

UNTIL_FREED = -1
DRAW = "draw"
"""The ending of a race that nobody can finish."""


class Token(Record):
    id: int
    piece: str
    holder: int
    partners: tuple[int, ...]
    """Longest there first: that one is who a swap moves."""
    square: int = 0
    skips: int = 0
    place: int | None = None
    held: int = 0
    """For how many more turns at most, or `UNTIL_FREED`."""
    meter: int = 0
    counters: tuple[tuple[str, int], ...] = ()
    """Each of the game's, by name."""

    def has(self, counter: str) -> int:
        return dict(self.counters)[counter]

    def can_pay(self, amounts: Iterable[tuple[str, int]]) -> bool:
        return all(self.has(counter) >= count for counter, count in amounts)

    @property
    def seats(self) -> tuple[int, ...]:
        return (self.holder, *self.partners)

    @property
    def racing(self) -> bool:
        return self.place is None


class Guess(Record):
    """How well `friend` knew `player` on one question."""

    player: int
    friend: int
    agreed: bool


class RaceStanding(Standing):
    tokens: tuple[Token, ...]
    """In playing order, which is the order of their ids. Until somebody leaves, an id is also an index."""
    swaps: SwapRule
    meter_top: int = 0
    meter: int = 0
    guesses: tuple[Guess, ...] = ()
    turn: int = 0
    round: int = 0
    """0 until the first turn begins."""
    last_round: bool = False
    over: bool = False
    ending: str | None = None
    """Which of the game's shared endings it came to, if it has any, or `DRAW`."""
    takes_teams: bool = False
    """A token with several seats is a team, and not a couple."""
    round_limit: int = 0
    """0 is none."""
    prize: int | None = None
    """The square that it stands on."""

    @property
    def is_last_round(self) -> bool:
        """By the game's limit, or because the host has called it."""
        return self.last_round or 0 < self.round_limit <= self.round

    def token(self, token_id: int) -> Token:
        for token in self.tokens:
            if token.id == token_id:
                return token
        raise KeyError(token_id)

    @property
    def racing(self) -> tuple[Token, ...]:
        for token in self.tokens:
            if token.place is not None:
                return tuple([token for token in self.tokens if token.place is None])
        return self.tokens

    def piece_of(self, seat: int) -> str:
        """A holder looks like their token, and a partner like the piece that they arrived with."""
        return next((token.piece for token in self.tokens if token.holder == seat), self.people[seat].piece)

    def with_piece(self, seat: int, piece: str) -> Self:
        tokens = tuple(replace(one, piece=piece) if one.holder == seat else one for one in self.tokens)
        return replace(self.with_person(seat, piece=piece), tokens=tokens)

    @property
    def present(self) -> tuple[SeatedPerson, ...]:
        """The people, without those who have left."""
        seated = {seat for token in self.tokens for seat in token.seats}
        return tuple(person for person in self.people if person.seat in seated)

    def is_team(self, token: Token) -> bool:
        return self.takes_teams and bool(token.partners)

    @property
    def has_teams(self) -> bool:
        return any(map(self.is_team, self.tokens))

    @property
    def is_practice(self) -> bool:
        """One player has the board to themselves."""
        return self.takes_teams and len(self.tokens) == 1

    def name_of(self, token: Token | int) -> str | Text:
        """The name of the player, the couple or the team whose token it is."""
        token = token if isinstance(token, Token) else self.token(token)
        if not token.partners:
            return self.people[token.holder].label
        if self.takes_teams:
            return team_name(token.piece)
        return joined(*self.labels(token.seats), by="list.couple")

    def with_token(self, token_id: int, **changes: Any) -> Self:
        tokens = [replace(token, **changes) if token.id == token_id else token for token in self.tokens]
        return replace(self, tokens=tuple(tokens))

    def with_token_on(self, token_id: int, square: int) -> Self:
        """Whatever takes a token off a square also ends its being held there."""
        tokens = list(self.tokens)
        if token_id < len(tokens) and (token := tokens[token_id]).id == token_id:
            tokens[token_id] = replace(token, square=square, held=0)
            return replace(self, tokens=tuple(tokens))
        return self.with_token(token_id, square=square, held=0)


class TokenEvent(Event):
    """Something that happens to one token."""

    news: ClassVar[str] = ""
    """The key of its line, in which {couple} is whoever has the token."""

    token: int

    def line(self, standing: RaceStanding) -> Text | None:
        return self.say(self.news, standing) if self.news else None

    def say(self, key: str, standing: RaceStanding, **args: str | int | Text) -> Text:
        return text(key, couple=standing.name_of(self.token), **args)
