"""What the host can settle in any game. Like every action, these are logged, saved and undoable."""

from typing import Any, TypeVar

from game.engine.protocol import Action, Event, Refused
from game.engine.records import Record, fields_of, replace
from game.engine.text import Text, text
from game.rules.people import Person

T = TypeVar("T")


class SkipTurn(Action):
    """Ends the turn under way, whatever it is waiting for."""


class Rename(Action):
    seat: int
    name: str
    label: str


class TurnForfeited(Event):
    seat: int


class Renamed(Event):
    seat: int
    name: str
    label: str
    was: str
    """The label before."""


def renaming(people: tuple[Person, ...], action: Rename) -> Renamed:
    """Raises `Refused` unless the new label tells this person from all the others."""
    taken = {person.label.casefold() for person in people if person.seat != action.seat}
    if action.seat not in range(len(people)) or not action.label or action.label.casefold() in taken:
        raise Refused(text("refused.command"))
    return Renamed(action.seat, action.name, action.label, people[action.seat].label)


def changed_person(people: tuple[Person, ...], seat: int, **changes: Any) -> tuple[Person, ...]:
    return tuple(replace(person, **changes) if person.seat == seat else person for person in people)


def relabelled(value: T, event: Renamed) -> T:
    """With the new label wherever a text has the old one, such as on a card that has been drawn."""

    def visit(part: Any) -> Any:
        if isinstance(part, Text):
            args = ((name, event.label if one == event.was else visit(one)) for name, one in part.args)
            return Text(part.key, tuple(args))
        if isinstance(part, Record):
            return type(part)(*map(visit, fields_of(part).values()))
        return tuple(map(visit, part)) if isinstance(part, tuple) else part

    result: T = visit(value)
    return result
