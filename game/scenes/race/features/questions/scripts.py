"""The scripts of a question that two friends answer."""

from game.arcade.tween import Tween, ease_out
from game.rules.race.comparing import AnswersShown, Compared
from game.rules.race.effects.agree import Asked, FriendChosen, QuestionsDrawn
from game.scenes.board.layout import STAGE
from game.scenes.kit import particles
from game.scenes.play.cues import SECRET_IS_OUT, Cues, Reading, plays
from game.scenes.race.features.questions.panels import COUNT_SECONDS, AskingPanel, DrawnPanel
from game.scenes.race.stage.seating import SeatingPanel, seat_notes
from game.scenes.race.stage.show import RaceShow


@plays
def _questions_drawn(show: RaceShow, event: QuestionsDrawn) -> Cues:
    show.tell()
    yield DrawnPanel(show.screen, show.pack.decks[event.deck], show.news, show.tempo)
    show.sound("card_draw")
    yield 1.4


@plays
def _friend_chosen(show: RaceShow, event: FriendChosen) -> Cues:
    show.tell()
    show.sound("notice")
    if event.barred:
        notes = seat_notes(show.standing, dict(event.barred))
        words = (show.news, event.barred[0][1])
        yield SeatingPanel(show.screen, show.standing, words, notes, lit=event.friend)
        yield 2


@plays
def _asked(show: RaceShow, event: Asked) -> Cues:
    yield AskingPanel(show.screen, show.standing, show.pack.decks[event.asking.deck], event.asking)
    show.sound("card_flip")
    yield 0.3


@plays
def _answers_shown(show: RaceShow, event: AnswersShown) -> Cues:
    yield (panel := AskingPanel.of(show, event.asking))
    panel.written, panel.shown = dict(event.asking.written), True
    panel.count_left = COUNT_SECONDS
    show.sound("drumroll", duck_music=True)
    yield lambda: not panel.counting


@plays
def _compared(show: RaceShow, event: Compared) -> Cues:
    asking = event.asking
    yield (panel := AskingPanel.of(show, asking))
    # One answer, a drum roll, and then the other.
    for index, answer in enumerate(event.answers):
        if index:
            show.sound("drumroll", duck_music=True)
        yield 1.4 if index else 0.6
        panel.answers.append((answer, Tween(show.tempo, 0.2, ease_out)))
        show.sound("card_flip")
    panel.agreed = event.agreed
    yield SECRET_IS_OUT
    show.apply(event)
    show.tell()
    if event.agreed:
        show.particles.burst(particles.HEARTS, STAGE.centerx, 540, 22, 420, life=1.3)
    show.sound("reveal_yes" if event.agreed else "reveal_no", duck_music=True)
    yield 0.5 if event.answers else 1.2
    if event.answers:
        yield Reading((asking.player, asking.friend))
