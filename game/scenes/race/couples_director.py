"""The scripts of a race of couples: swaps, declarations, and people coming and going."""

from game.arcade.tween import Script, Tween, ease_in_out
from game.engine.text import joined, text
from game.rules.race import events
from game.scenes.kit import particles
from game.scenes.play.director import plays
from game.scenes.play.layout import STAGE
from game.scenes.race import theatre
from game.scenes.race.couples_panel import CouplesPanel
from game.scenes.race.director import RaceDirector
from game.scenes.race.letters_panel import EnvelopesPanel, RevealPanel
from game.scenes.race.roster import new_couples


class CouplesDirector(RaceDirector):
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
        yield self._until_read(event.suit.challenger, event.suit.rival)
        show.panel = None

    @plays
    def _swap_rule_changed(self, event: events.SwapRuleChanged) -> Script:
        self._show.apply(event)
        rule = f"options.swaps.{event.rule}"
        yield from self.announce(text(f"{rule}_help"), "🔁", text("shout.swaps", rule=text(rule)))

    @plays
    def _no_room(self, event: events.NoRoom) -> Script:
        self._show.panel = None
        yield from self.announce(text("news.no_room", name=event.name), "🛋️")
        yield 2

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
