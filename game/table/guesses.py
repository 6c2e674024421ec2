"""The room's guesses in one game: taken, closed and marked."""

import unicodedata
from collections.abc import Mapping

from game.engine.match import UNDO_DEPTH
from game.engine.protocol import Event
from game.engine.records import Record, replace
from game.engine.sideshows import Puzzle
from game.engine.text import Text, text
from game.language.catalog import Strings
from game.storage.guessed import Guessed, Round


class Backing(Record):
    """The people who guessed alike, by their ids."""

    text: Text
    icon: str
    right: bool
    people: tuple[int, ...]


class GuessesShown(Event, tag="guesses_shown"):
    """It follows the event that has settled a puzzle. The table adds it, and the rules never see it."""

    backings: tuple[Backing, ...]
    scores: tuple[tuple[int, int], ...]
    """The id of everybody who has guessed right in this game, with how often."""


class Guesses:
    def __init__(self) -> None:
        self.record = Guessed()
        """It is replaced at every change, so whoever holds an old one can tell."""

    def is_open(self, puzzle: Puzzle) -> bool:
        return puzzle.topic not in self.record.revealed

    def at(self, puzzle: Puzzle) -> Mapping[int, str]:
        """By person, in the order in which they came."""
        asking = (puzzle.topic, puzzle.occasion)
        return next(
            (dict(one.guesses) for one in self.record.rounds if (one.topic, one.occasion) == asking), {}
        )

    def add(self, puzzle: Puzzle, person: int, guess: str) -> None:
        record = self.record
        others = [one for one in record.rounds if one.topic != puzzle.topic][-UNDO_DEPTH:]
        round = Round(puzzle.topic, puzzle.occasion, (*self.at(puzzle).items(), (person, guess)))
        self.record = replace(
            record, rounds=(*others, round), needed_typing=record.needed_typing or not puzzle.options
        )

    def close(self, puzzle: Puzzle) -> None:
        if self.is_open(puzzle):
            self.record = replace(self.record, revealed=(*self.record.revealed, puzzle.topic))

    def marked(self, puzzle: Puzzle, right: tuple[str | Text, ...], strings: Strings) -> tuple[Backing, ...]:
        """Nothing, if nobody has guessed. What was typed is never shown, only whether it was right."""
        guesses = self.at(puzzle)
        if not guesses:
            return ()
        if puzzle.options:
            return tuple(
                Backing(
                    option.text,
                    option.icon,
                    option.id in right or option.text in right,
                    tuple(person for person, guess in guesses.items() if guess == option.id),
                )
                for option in puzzle.options
            )
        keys = [one.key for one in right if isinstance(one, Text)]
        accepted = {_gist(words) for key in keys for words in strings.get(key, {}).values()}
        knew = tuple(person for person, guess in guesses.items() if _gist(guess) in accepted)
        return (
            Backing(text("along.knew_it"), "", True, knew),
            Backing(text("along.other_answers"), "", False, tuple(one for one in guesses if one not in knew)),
        )


def _gist(words: str) -> str:
    """Without the capitals, accents, spaces and closing marks that thumbs get wrong. `-5` is not `5`."""
    bare = (one for one in unicodedata.normalize("NFKD", words.casefold()) if not unicodedata.combining(one))
    return "".join("".join(bare).replace("’", "'").split()).rstrip(".!?")
