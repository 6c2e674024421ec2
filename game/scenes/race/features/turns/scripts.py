"""The scripts of throwing, moving and taking turns."""

from game.engine.text import text
from game.rules.race.draft import Answered, Ended
from game.rules.race.finish import Placed
from game.rules.race.host import LastRoundChanged, TokenPut
from game.rules.race.movement import Moved
from game.rules.race.standing import DRAW
from game.rules.race.turns import LastRoundBegan, Thrown, TurnBegan, TurnSkipped
from game.scenes.board.layout import STAGE
from game.scenes.kit import particles
from game.scenes.play.cues import Cues, plays
from game.scenes.race.stage.show import TUMBLE_SECONDS, RaceShow

HOP_SECONDS = 0.25
_LONGEST_WALK_SECONDS = 2


@plays
def _turn_began(show: RaceShow, event: TurnBegan) -> Cues:
    show.steps_left = 0  # A walk may have been cut short.
    show.drop_banner()
    show.lights.follow(None)
    show.apply(event)
    show.burst_at(event.token, particles.SPARKLES, 5, 110)
    show.sound("turn")
    yield 0.15


@plays
def _turn_skipped(show: RaceShow, event: TurnSkipped) -> Cues:
    show.light(event.token)
    show.tell()
    show.shout(text("shout.skipped", couple=show.standing.name_of(event.token)), "💤", 1.5)
    show.sound("skip")
    yield 1.5
    show.apply(event)


@plays
def _thrown(show: RaceShow, event: Thrown) -> Cues:
    show.drop_banner()
    show.light(event.token)
    show.roll(event.pips)
    show.sound("die_roll")
    yield TUMBLE_SECONDS
    show.sound("die_land")
    show.particles.burst(particles.SPARKLES, *STAGE.center, 14, 260, life=0.6)
    show.tell()
    yield 0.6
    show.roll(None)


@plays
def _moved(show: RaceShow, event: Moved) -> Cues:
    path = event.path
    goal, backwards = show.board.race.track.goal, event.backwards
    place = len(show.standing.tokens) - len(show.standing.racing) + 1
    arrived = event.after(show.standing)
    onto_podium = path[-1] == goal and bool(show.board.places)
    if onto_podium:
        arrived = Placed(event.token, place).after(arrived)
    hop = min(HOP_SECONDS, _LONGEST_WALK_SECONDS / (len(path) + event.left))
    show.light(event.token)
    show.pieces.walk(event.token, path, show.pieces.stands(arrived)[event.token], len(path) * hop, place)
    if backwards:
        # Where the finish is what the team runs from, going back is good news.
        show.pieces.feel(
            event.token,
            "sulk" if show.board.race.endings.get("finish", True) else "cheer",
            len(path) * hop + 0.8,
        )
    for index, square in enumerate(path):
        show.steps_left = len(path) - index + event.left
        show.sound(f"hop{6 - index % 6 if backwards else 1 + index % 6}")
        yield hop
        if square == goal and event.bounced:
            show.sound("bounce")
            show.shout(text("shout.bounced"), "↩️", at_podium=bool(show.board.places))
            show.pieces.feel(event.token, "sulk", 2)
    show.steps_left = event.left
    if onto_podium:
        # The piece is on its step already; Placed comes next, and arranges the rest.
        show.standing = event.after(show.standing)
        return
    show.apply(event)
    if event.left:
        return
    show.kick_up_dust(event.token)
    show.sound("land")
    show.tell()
    yield 0.25


@plays
def _token_put(show: RaceShow, event: TokenPut) -> Cues:
    show.tell()
    yield from show.carry(event.token, event)
    yield 0.5


@plays
def _answered(show: RaceShow, event: Answered) -> Cues:
    """It takes no time, since another may be pressing at this very moment."""
    if show.panel:
        show.panel.note_answer(event.seat)
    show.sound("lock")
    yield from ()


@plays
def _placed(show: RaceShow, event: Placed) -> Cues:
    show.light(event.token)
    stand = show.pieces.stands(event.after(show.standing))[event.token]
    if show.pieces.destinations()[event.token] != stand:
        show.pieces.send(event.token, [stand], 0.8, leap=160)
        show.sound("whoosh")
        yield 0.8
    show.apply(event)
    show.tell()
    show.shout(show.news, "🏆", 2)
    show.particles.burst(particles.CONFETTI, stand.x, stand.y - 60, 60, 420, life=2.2, fall=170)
    show.sound("podium", duck_music=True)
    yield 2


@plays
def _last_round_changed(show: RaceShow, event: LastRoundChanged) -> Cues:
    show.apply(event)
    news, shout = ("news.last_round", "play.last_round") if event.called else ("news.race_on", "news.passed")
    if show.board.race.is_won_on_counters:
        news = "scoring.last_round" if event.called else "solo.news.race_on"
    yield from show.announce("🏁", text(news), text(shout))


@plays
def _last_round_began(show: RaceShow, event: LastRoundBegan) -> Cues:
    show.lights.follow(None)
    show.tell()
    show.shout(show.news, "🏁", 2)
    show.sound("fanfare", duck_music=True)
    yield 2


@plays
def _ended(show: RaceShow, event: Ended) -> Cues:
    show.lights.follow(None)
    show.apply(event)
    lost = event.ending == DRAW or not show.board.race.endings.get(event.ending or "", True)
    for token in show.standing.tokens if event.ending else ():
        show.pieces.feel(token.id, "sulk" if lost else "cheer", 2)
    show.shout(text("play.draw" if event.ending == DRAW else "play.over"), "🏁", 1.4)
    show.sound("whistle", duck_music=True)
    yield 1.3
