"""What the host can settle in any game. Like every action, these are logged, saved and undoable."""

from typing import Any, TypeVar

from game.engine.people import SeatedPerson
from game.engine.protocol import Action, Event, Refused, Standing
from game.engine.records import Record, fields_of, replace
from game.engine.text import Text, text

T = TypeVar("T")


class SkipTurn(Action, tag="skip_turn"):
    """Ends the turn under way, whatever it is waiting for."""


class Rename(Action, tag="rename"):
    """Puts this person, by this name, in the seat."""

    seat: int
    person: int
    name: str
    label: str


class HandOver(Action, tag="hand_over"):
    """Gives a seat to a bot, or back to a person. A game that has no stand-ins refuses it."""

    seat: int
    bot: bool


class TurnForfeited(Event, tag="turn_forfeited"):
    seat: int

    def line(self, standing: Standing) -> Text:
        return text("log.forfeited", name=standing.label(self.seat))


class Renamed(Event, tag="renamed"):
    seat: int
    person: int
    name: str
    label: str
    was: str
    """The label before."""

    def after(self, standing: Standing) -> Standing:
        return _with_person(standing, self.seat, person=self.person, name=self.name, label=self.label)

    def line(self, standing: Standing) -> Text:
        return text("log.renamed", was=self.was, name=self.label)


class HandedOver(Event, tag="handed_over"):
    seat: int
    bot: bool

    def after(self, standing: Standing) -> Standing:
        return _with_person(standing, self.seat, bot=self.bot)

    def line(self, standing: Standing) -> Text:
        return text("log.to_bot" if self.bot else "log.to_person", name=standing.label(self.seat))


def _with_person(standing: Standing, seat: int, **changes: Any) -> Standing:
    people = (replace(one, **changes) if one.seat == seat else one for one in standing.people)
    return replace(standing, people=tuple(people))


def renaming(people: tuple[SeatedPerson, ...], action: Rename) -> Renamed:
    """Raises `Refused` unless the new label tells this person from all the others."""
    taken = {person.label.casefold() for person in people if person.seat != action.seat}
    if action.seat not in range(len(people)) or not action.label or action.label.casefold() in taken:
        raise Refused(text("refused.command"))
    return Renamed(action.seat, action.person, action.name, action.label, people[action.seat].label)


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
