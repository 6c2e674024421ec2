"""The scripts of what squares do to a piece: jumps, delays, meetings and trades."""

from game.arcade.tween import Script
from game.engine.text import text
from game.rules.race import events
from game.rules.race.standing import after
from game.scenes.kit import particles
from game.scenes.play.director import plays
from game.scenes.race.director import RaceDirector

_SLIDE_SECONDS = 1.2


class FortunesDirector(RaceDirector):
    _last_sign: object = None

    @plays
    def _landed(self, event: events.Landed) -> Script:
        show = self._show
        look, effects = show.board.looks[event.square], show.board.race.kinds[event.kind]
        if not look.title:
            return
        self._burst_at(event.token, particles.SPARKLES, 10, 130)
        self._sound(look.sound or "notice")
        if look.picture or (look.help and not any(effect.uses_deck for effect in effects)):
            # A second goose in one turn needs no second reading.
            this_sign = (look, show.standing.round, event.token)
            seconds, self._last_sign = 0.9 if this_sign == self._last_sign else 1.9, this_sign
            show.put_up_sign(look, seconds + 0.1)
            yield seconds
        else:
            show.shout(look.title, look.icon, 0.9)
            yield 0.8

    @plays
    def _throw_matched(self, event: events.ThrowMatched) -> Script:
        self._show.pieces.feel(event.token, "cheer")
        self._show.shout(event.title, "🎲", 1.5)
        self._sound("again")
        yield 1.4

    @plays
    def _jumped(self, event: events.Jumped) -> Script:
        show, start = self._show, self._show.standing.token(event.token).square
        look, onward = show.board.looks[start], event.square > start
        show.panel = None
        if look.link and look.leads_to == event.square < len(show.board.squares):
            end = show.pieces.stands(after(show.standing, event))[event.token]
            show.light(event.token)
            show.pieces.slide(event.token, look.link_from(start), start, event.square, end, _SLIDE_SECONDS)
            self._sound("climb" if onward else "slide")
            yield _SLIDE_SECONDS
            show.apply(event)
        else:
            yield from self._carry(event.token, event)
        good = onward == show.board.race.endings.get("finish", True)
        show.pieces.feel(event.token, "cheer" if good else "sulk")
        self._tell("jumped", event.token, square=event.square)
        self._sound("land")
        yield 0.5

    @plays
    def _displaced(self, event: events.Displaced) -> Script:
        show = self._show
        show.panel = None
        show.shout(text("shout.taken" if event.token == show.standing.turn else "shout.bumped"), "💥", 1.6)
        self._burst_at(event.token, particles.SPARKLES, 12, 150)
        self._tell("displaced", event.token, other=self._couple(event.because_of), square=event.square)
        self._sound("bump")
        yield 0.8
        show.pieces.feel(event.token, "sulk", 2)
        yield from self._carry(event.token, event)
        yield 0.4

    @plays
    def _overshot(self, event: events.Overshot) -> Script:
        self._show.panel = None
        self._show.pieces.feel(event.token, "sulk")
        self._show.shout(text("shout.overshot"), "✋", 1.5)
        self._tell("overshot", event.token)
        self._sound("bounce")
        yield 1.4

    @plays
    def _held(self, event: events.Held) -> Script:
        self._show.apply(event)
        self._burst_at(event.token, particles.TEARS, 6, 90)
        self._tell("held", event.token)
        self._sound("skip")
        yield 0.6

    @plays
    def _turn_held(self, event: events.TurnHeld) -> Script:
        self._show.shout(text("shout.still_held", couple=self._couple(event.token)), "🔒", 1.1)
        self._burst_at(event.token, particles.TEARS, 4, 70)
        self._sound("skip")
        yield 1.1
        self._show.apply(event)

    @plays
    def _freed(self, event: events.Freed) -> Script:
        self._show.apply(event)
        self._show.pieces.feel(event.token, "cheer", 2)
        self._show.shout(text("shout.freed", couple=self._couple(event.token)), "🔓", 1.6)
        self._burst_at(event.token, particles.CONFETTI, 20, 200)
        self._tell("freed", event.token, other=self._couple(event.by))
        self._sound("free")
        yield 1.5

    @plays
    def _cut_short(self, event: events.CutShort) -> Script:
        self._show.panel = None
        self._show.shout(text("shout.cut_short"), "💫", 1.8)
        self._sound("bounce")
        yield 1.7

    @plays
    def _scored(self, event: events.Scored) -> Script:
        show, meter = self._show, self._pack.meter
        assert meter is not None
        gained = event.value > show.standing.token(event.token).meter
        show.panel = None
        show.apply(event)
        show.pieces.feel(event.token, "cheer" if gained else "sulk")
        show.shout(text("meter.reading", value=event.value, top=show.standing.meter_top), meter.icon)
        self._tell("scored", event.token, meter=meter.title, value=event.value)
        self._sound("meter_up" if gained else "skip")
        yield 1.0

    @plays
    def _skip_earned(self, event: events.SkipEarned) -> Script:
        self._show.apply(event)
        self._show.pieces.feel(event.token, "sulk")
        self._tell("will_skip", event.token)
        self._sound("skip")
        yield 0.8

    @plays
    def _throw_earned(self, event: events.ThrowEarned) -> Script:
        self._show.pieces.feel(event.token, "cheer")
        self._show.shout(text("effect.throw_again"), "🎲")
        self._tell("again", event.token)
        self._sound("again")
        yield 0.7

    @plays
    def _traded(self, event: events.Traded) -> Script:
        show = self._show
        show.panel = None
        stands = show.pieces.stands(after(show.standing, event))
        for token, leap in ((event.token, 200), (event.other, 90)):
            show.pieces.send(token, [stands[token]], 0.9, leap)
        self._tell("traded", event.token, other=self._couple(event.other))
        self._sound("trade")
        yield 0.9
        show.apply(event)
        for token in (event.token, event.other):
            show.kick_up_dust(token)
        self._sound("land")
        yield 0.4

    @plays
    def _nobody_to_trade(self, event: events.NobodyToTrade) -> Script:
        self._tell("no_trade", event.token)
        self._show.shout(text("shout.no_trade"), "🤷", 1.6)
        self._sound("pass")
        yield 1.5
