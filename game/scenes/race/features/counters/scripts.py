"""The scripts of counters and of the prize."""

from game.rules.race.counters import CountersChanged
from game.rules.race.effects.counting import TooDear
from game.rules.race.effects.prize import PrizeMoved
from game.rules.race.movement import Passing
from game.scenes.kit import particles
from game.scenes.play.cues import Cues, plays
from game.scenes.race.stage.show import RaceShow

_FLIGHT_SECONDS = 1.1


@plays
def _counters_changed(show: RaceShow, event: CountersChanged) -> Cues:
    race, tokens = show.board.race, {one.token for one in event.changes}
    precious = [
        one.token
        for one in event.changes
        if one.by > 0 and (one.counter in race.most_wins[:-1] or race.counters[one.counter].most == 1)
    ]
    seconds = 1.9 if precious or len(tokens) > 2 else 1.2 if len(tokens) > 1 else 0.8
    if len(tokens) > 1:
        show.lights.follow(None)
    show.apply(event)
    show.tell()
    show.takings.put_up(event.changes, seconds + 0.5)
    for one in event.changes:
        if one.by:
            show.pieces.feel(one.token, "cheer" if one.by > 0 else "sulk", seconds)
    for token in precious[:2]:
        show.burst_at(token, particles.CONFETTI, 36, 320)
    gained = any(one.by > 0 for one in event.changes)
    show.sound("prize" if precious else "tickets" if gained else "pay", duck_music=bool(precious))
    yield seconds


@plays
def _passing(show: RaceShow, event: Passing) -> Cues:
    show.burst_at(event.token, particles.SPARKLES, 10, 130)
    show.sound(show.board.looks[event.square].sound or "notice")
    yield 0.2


@plays
def _too_dear(show: RaceShow, event: TooDear) -> Cues:
    show.pieces.feel(event.token, "sulk", 2)
    show.burst_at(event.token, particles.TEARS, 6, 90)
    show.tell()
    show.shout(show.news, event.icon, 1.7)
    show.sound("deny")
    yield 1.6


@plays
def _prize_moved(show: RaceShow, event: PrizeMoved) -> Cues:
    show.drop_banner()
    show.tell()
    show.lights.follow(show.prize.where)
    show.prize.fly_to(event.square, _FLIGHT_SECONDS)
    show.sound("whoosh")
    yield _FLIGHT_SECONDS
    show.apply(event)
    show.particles.burst(particles.SPARKLES, *show.prize.where(), 16, 200)
    show.sound("thud")
    yield 0.6
    show.lights.follow(None)
