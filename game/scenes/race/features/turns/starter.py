"""Who goes first."""

from game.arcade.tween import Tween
from game.engine.text import text
from game.rules.race.starter import StarterChosen, ThrownToStart
from game.scenes.play.cues import Cues, plays
from game.scenes.race.stage.seating import ChoosingASeat, SeatingPanel
from game.scenes.race.stage.show import TUMBLE_SECONDS, RaceShow


class ChoosingTheStarter(ChoosingASeat):
    kinds = ("starter",)


@plays
def _thrown_to_start(show: RaceShow, event: ThrownToStart) -> Cues:
    yield (panel := SeatingPanel(show.screen, show.standing, (text("news.highest"), None), {}))
    throws = {show.standing.token(id).holder: pips for id, pips in event.throws}
    panel.throws = (throws, Tween(show.tempo, TUMBLE_SECONDS))
    show.sound("die_roll")
    yield TUMBLE_SECONDS
    show.sound("die_land")
    yield 1.6


@plays
def _starter_chosen(show: RaceShow, event: StarterChosen) -> Cues:
    seat = show.standing.token(event.token).holder
    show.tell()
    yield SeatingPanel(show.screen, show.standing, (show.news, None), {}, lit=seat)
    show.sound("done")
    yield 1.2
