"""The scripts of cards, and of questions with a right answer."""

from game.arcade.tween import Script
from game.engine.text import text
from game.rules.race import events
from game.scenes.kit import particles
from game.scenes.play.director import plays
from game.scenes.play.layout import STAGE
from game.scenes.race import card_panel
from game.scenes.race.card_panel import CardPanel
from game.scenes.race.director import RaceDirector
from game.scenes.race.quiz_panel import QuizPanel


class CardsDirector(RaceDirector):
    @plays
    def _card_drawn(self, event: events.CardDrawn) -> Script:
        show, card = self._show, event.card
        show.panel = CardPanel(self._screen, show.standing, self._pack, card, show.tempo)
        self._tell("drew", event.token)
        self._sound("card_draw")
        yield card_panel.WAIT_SECONDS + card_panel.FLY_SECONDS
        self._sound("card_flip")
        yield card_panel.FLIP_SECONDS
        if card.kiss:
            self._sound("kiss")
        if not card.task:
            self._sound("surprise")
            yield self._until_read(event.token)
            show.panel = None

    @plays
    def _card_performed(self, event: events.CardPerformed) -> Script:
        self._show.panel = None
        self._show.pieces.feel(event.token, "cheer")
        self._burst_at(event.token, particles.HEARTS, 12, 170)
        self._tell("performed", event.token)
        self._sound("done")
        yield 0.7

    @plays
    def _passed(self, event: events.Passed) -> Script:
        self._show.panel = None
        self._show.news = text("news.passed")
        self._burst_at(event.token, particles.SPARKLES, 5, 90)
        self._sound("pass")
        yield 0.3

    def _put_up_quiz(self, quiz: events.QuizFace) -> QuizPanel:
        self._show.panel = panel = QuizPanel(self._screen, self._pack, quiz)
        return panel

    @plays
    def _quiz_asked(self, event: events.QuizAsked) -> Script:
        self._put_up_quiz(event.quiz)
        self._tell("asked", event.token)
        self._sound("card_flip")
        yield 0.4

    @plays
    def _solution_shown(self, event: events.SolutionShown) -> Script:
        self._put_up_quiz(event.quiz)
        self._sound("card_flip")
        yield 0.3

    @plays
    def _quiz_marked(self, event: events.QuizMarked) -> Script:
        panel = self._put_up_quiz(event.quiz)
        panel.picked = event.picked
        if event.picked is not None:
            self._sound("drumroll", duck_music=True)
            yield 1.2
        panel.right = event.right
        too_late = event.picked is None and bool(event.quiz.choices)
        self._tell("right" if event.right else "too_late" if too_late else "wrong", event.token)
        self._sound("reveal_yes" if event.right else "reveal_no", duck_music=True)
        if event.right:
            self._show.particles.burst(particles.CONFETTI, *STAGE.center, 40, 520, life=1.6, fall=180)
        yield 1.0 if not event.quiz.choices else 1.6 if event.right else 2.6
        if event.quiz.explanation:
            panel.explaining = True
            self._sound("card_flip")
            yield self._until_read(event.token)
        self._show.panel = None
        self._show.pieces.feel(event.token, "cheer" if event.right else "sulk")
