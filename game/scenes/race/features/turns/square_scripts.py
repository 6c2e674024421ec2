"""The scripts of what squares do to a piece: jumps, delays, meetings and trades."""

from game.engine.text import text
from game.rules.race.draft import CutShort
from game.rules.race.effects.counting import Gain
from game.rules.race.effects.throw_again import ThrowEarned
from game.rules.race.effects.trade import NobodyToTrade, Traded
from game.rules.race.effects.waiting import Freed, Held, SkipEarned
from game.rules.race.meetings import Displaced
from game.rules.race.movement import Jumped, Landed, Overshot
from game.rules.race.step import DeckEffect
from game.rules.race.turns import ThrowMatched, TurnHeld
from game.scenes.kit import particles
from game.scenes.play.cues import Cues, plays
from game.scenes.race.stage.show import RaceShow

_SLIDE_SECONDS = 1.2


@plays
def _landed(show: RaceShow, event: Landed) -> Cues:
    look, effects = show.board.looks[event.square], show.board.race.kinds[event.kind]
    # A few counters speak for themselves, as they fly up from the piece.
    only_pays = (
        event.kind in show.board.race.passing
        if not effects
        else all(isinstance(one, Gain) for one in effects)
    )
    if not look.title or only_pays:
        return
    show.burst_at(event.token, particles.SPARKLES, 10, 130)
    show.sound(look.sound or "notice")
    if look.picture or (look.help and not any(isinstance(effect, DeckEffect) for effect in effects)):
        # A second goose in one turn needs no second reading.
        this_sign = (look, show.standing.round, event.token)
        seconds, show.last_sign = 0.9 if this_sign == show.last_sign else 1.9, this_sign
        show.put_up_sign(look, seconds + 0.1)
        yield seconds
    else:
        show.shout(look.title, look.icon, 0.9)
        yield 0.8


@plays
def _throw_matched(show: RaceShow, event: ThrowMatched) -> Cues:
    show.pieces.feel(event.token, "cheer")
    show.shout(event.title, "🎲", 1.5)
    show.sound("again")
    yield 1.4


@plays
def _jumped(show: RaceShow, event: Jumped) -> Cues:
    start = show.standing.token(event.token).square
    look, to_go = show.board.looks[start], show.board.race.track.to_go
    onward = to_go[event.square] <= to_go[start]
    if look.link and look.leads_to == event.square < len(show.board.squares):
        end = show.pieces.stands(event.after(show.standing))[event.token]
        show.light(event.token)
        show.pieces.slide(event.token, look.link_from(start), start, event.square, end, _SLIDE_SECONDS)
        show.sound("climb" if onward else "slide")
        yield _SLIDE_SECONDS
        show.apply(event)
    else:
        yield from show.carry(event.token, event)
    good = onward == show.board.race.endings.get("finish", True)
    show.pieces.feel(event.token, "cheer" if good else "sulk")
    show.tell()
    show.sound("land")
    yield 0.5


@plays
def _displaced(show: RaceShow, event: Displaced) -> Cues:
    show.shout(text("shout.taken" if event.token == show.standing.turn else "shout.bumped"), "💥", 1.6)
    show.burst_at(event.token, particles.SPARKLES, 12, 150)
    show.tell()
    show.sound("bump")
    yield 0.8
    show.pieces.feel(event.token, "sulk", 2)
    yield from show.carry(event.token, event)
    yield 0.4


@plays
def _overshot(show: RaceShow, event: Overshot) -> Cues:
    show.pieces.feel(event.token, "sulk")
    show.shout(text("shout.overshot"), "✋", 1.5)
    show.tell()
    show.sound("bounce")
    yield 1.4


@plays
def _held(show: RaceShow, event: Held) -> Cues:
    show.apply(event)
    show.burst_at(event.token, particles.TEARS, 6, 90)
    show.tell()
    show.sound("skip")
    yield 0.6


@plays
def _turn_held(show: RaceShow, event: TurnHeld) -> Cues:
    show.shout(text("shout.still_held", couple=show.standing.name_of(event.token)), "🔒", 1.1)
    show.burst_at(event.token, particles.TEARS, 4, 70)
    show.sound("skip")
    yield 1.1
    show.apply(event)


@plays
def _freed(show: RaceShow, event: Freed) -> Cues:
    show.apply(event)
    show.pieces.feel(event.token, "cheer", 2)
    show.shout(text("shout.freed", couple=show.standing.name_of(event.token)), "🔓", 1.6)
    show.burst_at(event.token, particles.CONFETTI, 20, 200)
    show.tell()
    show.sound("free")
    yield 1.5


@plays
def _cut_short(show: RaceShow, event: CutShort) -> Cues:
    show.shout(text("shout.cut_short"), "💫", 1.8)
    show.sound("bounce")
    yield 1.7


@plays
def _skip_earned(show: RaceShow, event: SkipEarned) -> Cues:
    show.apply(event)
    show.pieces.feel(event.token, "sulk")
    show.tell()
    show.sound("skip")
    yield 0.8


@plays
def _throw_earned(show: RaceShow, event: ThrowEarned) -> Cues:
    show.pieces.feel(event.token, "cheer")
    show.shout(text("effect.throw_again"), "🎲")
    show.tell()
    show.sound("again")
    yield 0.7


@plays
def _traded(show: RaceShow, event: Traded) -> Cues:
    stands = show.pieces.stands(event.after(show.standing))
    for token, leap in ((event.token, 200), (event.other, 90)):
        show.pieces.send(token, [stands[token]], 0.9, leap)
    show.tell()
    show.sound("trade")
    yield 0.9
    show.apply(event)
    for token in (event.token, event.other):
        show.kick_up_dust(token)
    show.sound("land")
    yield 0.4


@plays
def _nobody_to_trade(show: RaceShow, event: NobodyToTrade) -> Cues:
    show.tell()
    show.shout(text("shout.no_trade"), "🤷", 1.6)
    show.sound("pass")
    yield 1.5
