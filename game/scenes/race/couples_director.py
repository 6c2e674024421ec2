"""The scripts of a race of couples: cards, swaps, declarations and the podium."""

from game.arcade.tween import Script, Tween, ease_in_out
from game.engine.text import joined, text
from game.rules.race import events
from game.rules.race.standing import after
from game.scenes.kit import particles
from game.scenes.play.director import plays
from game.scenes.play.layout import STAGE
from game.scenes.race import card_panel, theatre
from game.scenes.race.card_panel import CardPanel
from game.scenes.race.couples_panel import CouplesPanel
from game.scenes.race.director import RaceDirector
from game.scenes.race.letters_panel import EnvelopesPanel, RevealPanel
from game.scenes.race.roster import new_couples


class CouplesDirector(RaceDirector):
    @plays
    def _card_drawn(self, event: events.CardDrawn) -> Script:
        show, card = self._show, event.card
        deck = self._pack.decks[card.deck]
        show.panel = CardPanel(self._screen, show.standing, deck, card, show.tempo)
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

    @plays
    def _met(self, event: events.Met) -> Script:
        self._show.panel = None
        self._show.light(event.token)
        for token in (event.token, event.other):
            self._show.pieces.feel(token, "cheer")
        self._burst_at(event.token, particles.HEARTS, 14, 190)
        self._show.shout(text("shout.met"), "💞", 1.2)
        self._tell("met", event.token, other=self._couple(event.other))
        self._sound("meet")
        yield 1.1
        self._sound("curtain")

    @plays
    def _swapped(self, event: events.Swapped) -> Script:
        show = self._show
        first, second = show.standing.labels((event.outgoing, event.incoming))
        news = text("news.swapped", first=first, second=second)
        panel = CouplesPanel(self._screen, show.standing, events.Pairing(event.token, event.other), news)
        show.panel, panel.crossing = panel, Tween(show.tempo, 0.75, ease_in_out)
        self._sound("swap", duck_music=True)
        yield 0.75
        show.apply(event)
        show.news = news
        self._sound("applause")
        for side in (-1, 1):
            x = STAGE.centerx + side * 350
            show.particles.burst(particles.ROSES, x, theatre.FLOOR_Y - 200, 12, 300, life=1.5, fall=130)
        yield 1.6
        show.panel = None

    @plays
    def _no_declaration(self, event: events.NoDeclaration) -> Script:
        self._show.panel = None
        self._show.shout(text("shout.no_post"), "🌙", 1.8)
        self._sound("pass")
        yield 1.7

    @plays
    def _declared(self, event: events.Declared) -> Script:
        show = self._show
        panel = EnvelopesPanel(
            self._screen, show.standing, event.suit, Tween(show.tempo, 1.5, ease_in_out, 0.3)
        )
        show.panel, show.news = panel, panel.question or show.news
        self._sound("declare", duck_music=True)
        yield 2.1

    @plays
    def _revealed(self, event: events.Revealed) -> Script:
        show = self._show
        show.panel = panel = RevealPanel(
            self._screen, show.standing, event, Tween(show.tempo, 1.45, delay=0.3)
        )
        self._sound("spot")
        yield 0.3
        self._sound("drumroll", duck_music=True)
        yield 1.45
        won = event.picked == event.challengers
        chosen, author = show.standing.people[event.suit.chosen].label, panel.author.label
        show.news = text("news.won_over" if won else "news.faithful", chosen=chosen, author=author)
        panel.question, panel.signed = show.news, True
        show.particles.burst(particles.ROSES, *panel.author_at, 20, 380, life=1.6, fall=130)
        self._sound("applause")
        self._sound("reveal_yes" if won else "reveal_no", duck_music=True)
        yield 0.6
        yield self._until_read(event.suit.challenger)
        show.panel = None

    @plays
    def _placed(self, event: events.Placed) -> Script:
        show = self._show
        show.panel = None
        show.light(event.token)
        stand = show.pieces.stands(after(show.standing, event))[event.token]
        if show.pieces.destinations()[event.token] != stand:
            show.pieces.send(event.token, [stand], 0.8, leap=160)
            self._sound("whoosh")
            yield 0.8
        show.apply(event)
        place = text(f"place.{event.place}")
        self._tell("placed", event.token, place=place)
        show.shout(show.news, "🏆", 2)
        show.particles.burst(particles.CONFETTI, stand.x, stand.y - 60, 60, 420, life=2.2, fall=170)
        self._sound("podium", duck_music=True)
        yield 2

    @plays
    def _swap_rule_changed(self, event: events.SwapRuleChanged) -> Script:
        self._show.apply(event)
        rule = f"options.swaps.{event.rule}"
        yield from self.announce(text(f"{rule}_help"), "🔁", text("shout.swaps", rule=text(rule)))

    @plays
    def _last_round_changed(self, event: events.LastRoundChanged) -> Script:
        self._show.apply(event)
        news, shout = (
            ("news.last_round", "play.last_round") if event.called else ("news.race_on", "news.passed")
        )
        yield from self.announce(text(news), "🏁", text(shout))

    @plays
    def _regrouped(self, event: events.Regrouped) -> Script:
        show = self._show
        before = show.standing
        with self._panel_aside():
            show.apply(event)
            names = joined(*show.standing.labels(event.joined or event.left))
            show.news = text("news.joined" if event.joined else "news.left", names=names)
            self._sound("join" if event.joined else "leave")
            if couples := new_couples(before, show.standing):
                show.shout(couples, "💞", 3)
            yield 3 if couples else 1
