"""The scripts of cards."""

from game.rules.race.consent import Passed
from game.rules.race.effects.draw import CardDrawn, CardPerformed
from game.scenes.kit import particles
from game.scenes.play.cues import Cues, plays
from game.scenes.race.features.cards.panel import FLIP_SECONDS, FLY_SECONDS, CardPanel
from game.scenes.race.stage.deck import WAIT_SECONDS
from game.scenes.race.stage.show import RaceShow


@plays
def _card_drawn(show: RaceShow, event: CardDrawn) -> Cues:
    card = event.card
    yield CardPanel(show.screen, show.standing, show.pack, card, show.tempo)
    show.tell()
    show.sound("card_draw")
    yield WAIT_SECONDS + FLY_SECONDS
    show.sound("card_flip")
    yield FLIP_SECONDS
    if card.kiss:
        show.sound("kiss")
    if not card.task:
        show.sound("surprise")
        yield show.read_by(event.token)


@plays
def _card_performed(show: RaceShow, event: CardPerformed) -> Cues:
    show.pieces.feel(event.token, "cheer")
    show.burst_at(event.token, particles.HEARTS, 12, 170)
    show.tell()
    show.sound("done")
    yield 0.7


@plays
def _passed(show: RaceShow, event: Passed) -> Cues:
    show.tell()
    show.burst_at(event.token, particles.SPARKLES, 5, 90)
    show.sound("pass")
    yield 0.3
