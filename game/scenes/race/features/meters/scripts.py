"""The scripts of meters."""

from game.arcade.tween import Tween
from game.engine.text import text
from game.rules.race.effects.meter import MeterMoved, MeterRescaled, Scored
from game.scenes.board.layout import ROSTER
from game.scenes.kit import particles
from game.scenes.play.cues import Cues, plays
from game.scenes.play.panel import SHADE_SECONDS
from game.scenes.race.features.meters.panel import HEART, MeterPanel
from game.scenes.race.stage import barometer
from game.scenes.race.stage.show import RaceShow


@plays
def _scored(show: RaceShow, event: Scored) -> Cues:
    meter = show.pack.meter
    assert meter is not None
    gained = event.value > show.standing.token(event.token).meter
    show.apply(event)
    show.pieces.feel(event.token, "cheer" if gained else "sulk")
    show.shout(text("meter.reading", value=event.value, top=show.standing.meter_top), meter.icon)
    show.tell()
    show.sound("meter_up" if gained else "skip")
    yield 1.0


@plays
def _meter_moved(show: RaceShow, event: MeterMoved) -> Cues:
    if event.value == show.standing.meter_top:
        yield from _last_step(show, event)
        return
    show.apply(event)
    show.tell()
    show.shout(show.news, "💖", barometer.SWING_SECONDS + 0.2)
    show.particles.burst(particles.HEARTS, ROSTER.centerx, 560, 12, 220, life=1.2)
    show.sound("meter_up")
    yield barometer.SWING_SECONDS + 0.1


@plays
def _meter_rescaled(show: RaceShow, event: MeterRescaled) -> Cues:
    show.apply(event)
    yield from show.announce("🌡️")
    yield 2


def _last_step(show: RaceShow, event: MeterMoved) -> Cues:
    journey = Tween(show.tempo, 0.6, delay=SHADE_SECONDS)
    yield (panel := MeterPanel(show.screen, show.standing, show.barometer, journey))
    show.sound("curtain")
    yield 0.7
    show.sound("heartbeat", duck_music=True)
    yield 1.2
    show.sound("meter_full", duck_music=True)
    yield 1.0  # Until that sound's bell.
    show.apply(event)
    show.tell()
    panel.question, panel.full = text("meter.full"), True
    show.particles.burst(particles.HEARTS, *HEART, 16, 520, life=2.2, fall=200)
    show.particles.burst(particles.CONFETTI, *HEART, 44, 680, life=2.4, fall=220)
    show.sound("applause")
    yield 2.4
