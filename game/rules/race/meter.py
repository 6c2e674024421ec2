"""The meter: one that a team fills together, or one for each token."""

from game.engine.text import Text, text
from game.rules.race import events
from game.rules.race.finish import award_place
from game.rules.race.steps import Draft, Effect


class Meter(Effect):
    change: int

    def describe(self) -> Text:
        key = "effect.meter_up" if self.change > 0 else "effect.meter_down"
        return text(key, meter=text("meter.name"), count=abs(self.change))

    def run(self, draft: Draft) -> None:
        standing, token = draft.standing, draft.token
        team = bool(draft.race.endings)
        value = min(standing.meter_top, max(0, (standing.meter if team else token.meter) + self.change))
        if team:
            draft.emit(events.MeterMoved(value))
            if value == standing.meter_top:
                draft.end("meter")
        elif token.racing:
            draft.emit(events.Scored(token.id, value))
            if value == standing.meter_top:
                award_place(draft, token)
