"""Everybody who watches a game on a device of their own, and what each of them may do meanwhile."""

from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from game.engine.protocol import Refused
from game.engine.sideshows import Puzzle
from game.engine.text import text
from game.table.faces import Face
from game.table.names import tidy
from game.table.party import Person
from game.table.table import AnyTable
from game.table.tallies import Counted

CHEERS = {"clap": "👏", "heart": "💖", "hurray": "🎉"}
"""All are kind, since whoever is watched may be about to pass."""
LONGEST_GUESS = 40


class Offer(NamedTuple):
    """What somebody is asked while others are."""

    puzzle: Puzzle | None
    """With none, they are asked to cheer."""


class Gallery:
    """It keeps nothing, so one can be made whenever it is needed."""

    def __init__(self, table: AnyTable) -> None:
        self._table = table

    @property
    def company(self) -> list[Person]:
        """The people who have a seat, and then the audience."""
        table = self._table
        seated = [table.person(one.seat) for one in table.present if not one.bot]
        return list(dict.fromkeys((*seated, *table.party.audience)))

    def _is_on_for(self, company: Collection[Person]) -> bool:
        """Those who have no device share one, so they count as one between them."""
        choice = self._table.options["play-along"]
        return len({one.device for one in company}) > 1 if choice == "auto" else choice == "on"

    def owner_of(self, device: int) -> Person | None:
        """Whoever plays along on it. A device that several people have is nobody's own."""
        company = self.company
        holders = [one for one in company if one.device == device]
        return holders[0] if len(holders) == 1 and self._is_on_for(company) else None

    @property
    def owners(self) -> list[Person]:
        """Everybody who plays along."""
        if not self._is_on_for(company := self.company):
            return []
        holders = Counter(one.device for one in company)
        if self._table.by_program:
            return company
        return [one for one in company if one.device is not None and holders[one.device] == 1]

    @property
    def is_a_level_field(self) -> bool:
        """Whether everybody could guess as much as anybody else."""
        company = self.company
        can_type = all(one.phone for one in company) or not self._table.guesses.record.needed_typing
        return can_type and self.owners == company

    def face_of(self, person: Person) -> Face:
        table = self._table
        seated = next((one for one in reversed(table.people) if table.stands_for(one.person, person)), None)
        if person.label or seated is None:
            return Face(person.id, person.piece, person.label)
        return Face(person.id, seated.piece, seated.label)

    @property
    def faces(self) -> dict[int, Face]:
        return {one.id: self.face_of(one) for one in self.company}

    @property
    def scores(self) -> tuple[tuple[int, int], ...]:
        """As the rules have got, which may be further than the show."""
        return self._table.tallies.everybodys(Counted.GUESSED_RIGHT)

    def offer_for(self, person: Person) -> Offer | None:
        """For one of the `owners`. Whoever has guessed, or may not, is asked to cheer."""
        table = self._table
        if (sideshow := table.sideshow) is None:
            return None
        seat, prompts = table.seat_of(person), table.match.state.prompts
        if seat in sideshow.performers or any(seat in prompt.seats for prompt in prompts):
            return None
        puzzle = sideshow.puzzle
        if puzzle is None or not table.guesses.is_open(puzzle):
            return Offer(None)
        if any(table.stands_for(id, person) for id in puzzle.insiders):
            return Offer(None)
        if person.id in table.guesses.at(puzzle) or not (puzzle.options or person.phone or table.by_program):
            return Offer(None)
        return Offer(puzzle)

    def guess(self, person: Person, guess: str) -> None:
        """`guess` is an option's id, or else what was typed. It may raise `Refused`."""
        offer = self.offer_for(person)
        if offer is None or offer.puzzle is None:
            raise Refused(text("refused.stale"))
        ids: Collection[str] = [option.id for option in offer.puzzle.options]
        if not (guess in ids if ids else 0 < len(guess := tidy(guess)) <= LONGEST_GUESS):
            raise Refused(text("refused.answer"))
        self._table.guesses.add(offer.puzzle, person.id, guess)
        self._table.keep()


def best_of(scores: Collection[tuple[int, int]]) -> tuple[list[int], int]:
    """Who has guessed right most often, and how often that is."""
    most = max((count for _, count in scores), default=0)
    return [person for person, count in scores if count == most], most
