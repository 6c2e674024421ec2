"""What the host can settle in any game. Like every action, these are logged, saved and undoable."""

from typing import Any, TypeVar

from game.engine.people import SeatedPerson
from game.engine.protocol import Action, Event, Refused, Standing
from game.engine.records import Record, fields_of
from game.engine.text import Text, text
from game.rules.people import UnseatedPerson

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
    """Gives a seat to a bot, or back to a person. A game of couples refuses it."""

    seat: int
    bot: bool


class TakeSeat(Action, tag="take_seat"):
    """Somebody takes over from a bot, with their own name and piece. A game of couples refuses it."""

    seat: int
    newcomer: UnseatedPerson
    piece: str


class TakeDown(Action, tag="take_down"):
    """Removes what guests have typed in this turn, for good. Letters give way to cards."""

    # The last turn's words are still on screen when the rules have finished.
    undoable, outlasts_the_game = False, True

    words: tuple[str, ...] = ()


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
        return standing.with_person(self.seat, person=self.person, name=self.name, label=self.label)

    def line(self, standing: Standing) -> Text:
        return text("log.renamed", was=self.was, name=self.label)


class HandedOver(Event, tag="handed_over"):
    seat: int
    bot: bool

    def after(self, standing: Standing) -> Standing:
        before = standing.people[self.seat]
        stand_in = self.bot and (before.stand_in or not before.bot)
        return standing.with_person(self.seat, bot=self.bot, stand_in=stand_in)

    def line(self, standing: Standing) -> Text:
        return text("log.to_bot" if self.bot else "log.to_person", name=standing.label(self.seat))


class SeatTaken(Renamed, tag="seat_taken"):
    piece: str

    def after(self, standing: Standing) -> Standing:
        named = super().after(standing).with_person(self.seat, bot=False, stand_in=False)
        return named.with_piece(self.seat, self.piece)

    def line(self, standing: Standing) -> Text:
        is_back = standing.people[self.seat].person == self.person
        return text("news.back" if is_back else "news.took_over", name=self.label, was=self.was)


def renaming(
    people: tuple[SeatedPerson, ...], action: Rename | TakeSeat, comes_back: int | None = None
) -> Renamed:
    """Raises `Refused` unless the new label tells this person from all the others."""
    if isinstance(action, TakeSeat):
        new = action.newcomer
        was = renaming(people, Rename(action.seat, new.person, new.name, new.label), new.person).was
        if not people[action.seat].bot:
            raise Refused(text("refused.command"))
        return SeatTaken(action.seat, new.person, new.name, new.label, was, action.piece)
    # Somebody who has left a team, and comes back to another seat, is not their own namesake.
    others = (one for one in people if one.seat != action.seat and one.person != comes_back)
    taken = {person.label.casefold() for person in others}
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
            return type(part)(**{name: visit(field) for name, field in fields_of(part).items()})
        return tuple(map(visit, part)) if isinstance(part, tuple) else part

    result: T = visit(value)
    return result
