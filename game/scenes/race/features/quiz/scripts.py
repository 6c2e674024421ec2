"""The scripts of questions with a right answer."""

from game.rules.race.effects.quiz import QuizAsked, QuizMarked, SolutionShown
from game.scenes.board.layout import STAGE
from game.scenes.kit import particles
from game.scenes.play.cues import SECRET_IS_OUT, Cues, plays
from game.scenes.race.features.quiz.panel import QuizPanel
from game.scenes.race.stage.show import RaceShow


@plays
def _quiz_asked(show: RaceShow, event: QuizAsked) -> Cues:
    yield QuizPanel(show.screen, show.pack, event.quiz)
    show.tell()
    show.sound("card_flip")
    yield 0.4


@plays
def _solution_shown(show: RaceShow, event: SolutionShown) -> Cues:
    yield QuizPanel(show.screen, show.pack, event.quiz)
    show.sound("card_flip")
    yield 0.3


@plays
def _quiz_marked(show: RaceShow, event: QuizMarked) -> Cues:
    yield (panel := QuizPanel(show.screen, show.pack, event.quiz))
    panel.picked = event.picked
    if event.picked is not None:
        show.sound("drumroll", duck_music=True)
        yield 1.2
    panel.right = event.right
    yield SECRET_IS_OUT
    show.tell()
    show.sound("reveal_yes" if event.right else "reveal_no", duck_music=True)
    if event.right:
        show.particles.burst(particles.CONFETTI, *STAGE.center, 40, 520, life=1.6, fall=180)
    yield 1.0 if not event.quiz.choices else 1.6 if event.right else 2.6
    if event.quiz.explanation:
        panel.explaining = True
        show.sound("card_flip")
        yield show.read_by(event.token)
    show.pieces.feel(event.token, "cheer" if event.right else "sulk")
