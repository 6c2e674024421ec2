"""The scripts of a team's race: who starts, the questions, and the meter."""

from game.arcade.tween import Script, Tween, ease_out
from game.engine.text import Text, text
from game.rules.race import events
from game.scenes.kit import particles
from game.scenes.play.director import plays
from game.scenes.play.layout import ROSTER, STAGE
from game.scenes.race import barometer
from game.scenes.race.director import RaceDirector
from game.scenes.race.meter_panel import HEART, MeterPanel
from game.scenes.race.panel import SHADE_SECONDS
from game.scenes.race.question_panels import AskingPanel, DrawnPanel
from game.scenes.race.seating_panel import SeatingPanel, seat_notes
from game.scenes.race.show import TUMBLE_SECONDS


class TeamDirector(RaceDirector):
    def _label(self, seat: int) -> str:
        return self._show.standing.people[seat].label

    @plays
    def _thrown_to_start(self, event: events.ThrownToStart) -> Script:
        show = self._show
        show.panel = panel = SeatingPanel(self._screen, show.standing, (text("news.highest"), None), {})
        throws = {show.standing.token(id).holder: pips for id, pips in event.throws}
        panel.throws = (throws, Tween(show.tempo, TUMBLE_SECONDS))
        self._sound("die_roll")
        yield TUMBLE_SECONDS
        self._sound("die_land")
        yield 1.6

    @plays
    def _starter_chosen(self, event: events.StarterChosen) -> Script:
        show, seat = self._show, self._show.standing.token(event.token).holder
        show.news = text("news.starter", name=self._label(seat))
        show.panel = SeatingPanel(self._screen, show.standing, (show.news, None), {}, lit=seat)
        self._sound("done")
        yield 1.2

    @plays
    def _questions_drawn(self, event: events.QuestionsDrawn) -> Script:
        show = self._show
        show.news = text("news.reads", reader=self._label(event.reader), player=self._couple(event.token))
        show.panel = DrawnPanel(self._screen, self._pack.decks[event.deck], show.news, show.tempo)
        self._sound("card_draw")
        yield 1.4

    @plays
    def _friend_chosen(self, event: events.FriendChosen) -> Script:
        show = self._show
        show.news = text("news.friend", friend=self._label(event.friend), player=self._couple(event.token))
        self._sound("notice")
        if event.barred:
            notes = seat_notes(show.standing, dict(event.barred))
            words = (show.news, event.barred[0][1])
            show.panel = SeatingPanel(self._screen, show.standing, words, notes, lit=event.friend)
            yield 2

    @plays
    def _asked(self, event: events.Asked) -> Script:
        show = self._show
        show.panel = AskingPanel(
            self._screen, show.standing, self._pack.decks[event.asking.deck], event.asking
        )
        self._sound("card_flip")
        yield 0.3

    @plays
    def _answered(self, event: events.Answered) -> Script:
        assert isinstance(self._show.panel, AskingPanel)
        self._show.panel.locked.add(event.seat)
        self._sound("lock")
        # It takes no time, since the other may be pressing at this very moment.
        yield from ()

    @plays
    def _compared(self, event: events.Compared) -> Script:
        show, panel, asking = self._show, self._show.panel, event.asking
        assert isinstance(panel, AskingPanel)
        # One answer, a drum roll, and then the other.
        for index, answer in enumerate(event.answers):
            if index:
                self._sound("drumroll", duck_music=True)
            yield 1.4 if index else 0.6
            panel.answers.append((answer, Tween(show.tempo, 0.2, ease_out)))
            self._sound("card_flip")
        panel.agreed = event.agreed
        show.apply(event)
        names = {"friend": self._label(asking.friend), "player": self._label(asking.player)}
        show.news = text("news.agreed" if event.agreed else "news.differed", **names)
        if event.agreed:
            show.particles.burst(particles.HEARTS, STAGE.centerx, 540, 22, 420, life=1.3)
        self._sound("reveal_yes" if event.agreed else "reveal_no", duck_music=True)
        yield 0.5 if event.answers else 1.2
        if event.answers:
            yield self.until_read(asking.player, asking.friend)
        show.panel = None

    @plays
    def _meter_moved(self, event: events.MeterMoved) -> Script:
        show, meter = self._show, self._pack.meter
        assert meter is not None
        news = text("meter.now", meter=meter.title, value=event.value, top=show.standing.meter_top)
        if event.value == show.standing.meter_top:
            yield from self._last_step(event, news)
            return
        show.panel = None
        show.apply(event)
        show.news = news
        show.shout(news, "💖", barometer.SWING_SECONDS + 0.2)
        show.particles.burst(particles.HEARTS, ROSTER.centerx, 560, 12, 220, life=1.2)
        self._sound("meter_up")
        yield barometer.SWING_SECONDS + 0.1

    def _last_step(self, event: events.MeterMoved, news: Text) -> Script:
        show = self._show
        journey = Tween(show.tempo, 0.6, delay=SHADE_SECONDS)
        show.panel = panel = MeterPanel(self._screen, show.standing, show.barometer, journey)
        self._sound("curtain")
        yield 0.7
        self._sound("heartbeat", duck_music=True)
        yield 1.2
        self._sound("meter_full", duck_music=True)
        yield 1.0  # Until that sound's bell.
        show.apply(event)
        show.news, panel.question, panel.full = news, text("meter.full"), True
        show.particles.burst(particles.HEARTS, *HEART, 16, 520, life=2.2, fall=200)
        show.particles.burst(particles.CONFETTI, *HEART, 44, 680, life=2.4, fall=220)
        self._sound("applause")
        yield 2.4
