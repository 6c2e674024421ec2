"""The scripts of a question for everybody."""

from game.engine.text import text
from game.rules.race.effects.quiz_for_all import AllAsked, AllMarked
from game.scenes.kit import particles
from game.scenes.play.cues import SECRET_IS_OUT, Cues, plays
from game.scenes.race.features.quiz_for_all.panels import OpenPanel, RevealPanel
from game.scenes.race.stage.show import RaceShow


@plays
def _all_asked(show: RaceShow, event: AllAsked) -> Cues:
    """The clock starts only once everybody has had a moment to look up."""
    show.tell()
    show.shout(text("everybody.title"), "🙋", 1.2)
    show.sound("notice")
    yield 1.2
    yield OpenPanel(show, event.quiz, event.seats)
    show.sound("card_flip")
    yield 1


@plays
def _all_marked(show: RaceShow, event: AllMarked) -> Cues:
    yield (panel := RevealPanel(show, event))
    show.sound("drumroll", duck_music=True)
    yield 2
    panel.is_marked = True
    yield SECRET_IS_OUT
    show.tell()
    somebody_knew = any(one.right for one in event.marks)
    show.sound("reveal_yes" if somebody_knew else "reveal_no", duck_music=True)
    for area in panel.right_areas if somebody_knew else ():
        show.particles.burst(particles.CONFETTI, *area.center, 30, 420, life=1.4, fall=180)
    yield 3.5
    if event.quiz.explanation:
        panel.is_explained = True
        show.sound("card_flip")
        yield show.read_by(*(one.token for one in event.marks))
    for token in (one.token for one in event.marks if one.right):  # A cloud for each of the rest hides them.
        show.pieces.feel(token, "cheer")
