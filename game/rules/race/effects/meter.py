"""The meter: one that a team fills together, or one for each token."""

from typing import Annotated

from msgspec import Meta

from game.engine.protocol import Event
from game.engine.records import replace
from game.engine.text import Text, text
from game.rules.race.draft import Draft
from game.rules.race.finish import award_place
from game.rules.race.standing import RaceStanding, TokenEvent
from game.rules.race.step import NOT_ZERO, Effect


class Scored(TokenEvent, tag="scored"):
    """A token's own meter has moved."""

    value: int

    def after(self, standing: RaceStanding) -> RaceStanding:
        return standing.with_token(self.token, meter=self.value)

    def line(self, standing: RaceStanding) -> Text:
        return self.say("news.scored", standing, meter=text("meter.name"), value=self.value)


class MeterMoved(Event, tag="meter_moved"):
    value: int

    def after(self, standing: RaceStanding) -> RaceStanding:
        return replace(standing, meter=self.value)

    def line(self, standing: RaceStanding) -> Text:
        return text("meter.now", meter=text("meter.name"), value=self.value, top=standing.meter_top)


class MeterRescaled(Event, tag="meter_rescaled"):
    """The team has become smaller, and so has its meter."""

    value: int
    top: int

    def after(self, standing: RaceStanding) -> RaceStanding:
        return replace(standing, meter=self.value, meter_top=self.top)

    def line(self, standing: RaceStanding) -> Text:
        return text("meter.rescaled", value=self.value, top=self.top)


class Meter(Effect, tag="meter"):
    """Moves the meter."""

    needs = "meter"

    change: Annotated[int, Meta(ge=-100, le=100), NOT_ZERO]

    def describe(self) -> Text:
        key = "effect.meter_up" if self.change > 0 else "effect.meter_down"
        return text(key, meter=text("meter.name"), count=abs(self.change))

    def run(self, draft: Draft) -> None:
        standing, token = draft.standing, draft.token
        team = bool(draft.race.endings)
        value = min(standing.meter_top, max(0, (standing.meter if team else token.meter) + self.change))
        if team:
            draft.emit(MeterMoved(value))
            if value == standing.meter_top:
                draft.end("meter")
        elif token.racing:
            draft.emit(Scored(token.id, value))
            if value == standing.meter_top:
                award_place(draft, token)
