"""Plays the rules' events in order, each as a short script on the show."""

from collections.abc import Sequence
from functools import singledispatchmethod

from game.arcade.tween import Runner, Script, Tween, Wait, ease_in_out
from game.engine.protocol import Event
from game.engine.text import Text, joined, text
from game.packs.pack import Pack
from game.rules.race import events
from game.rules.race.standing import after
from game.rules.race.steps import couple_name
from game.scenes.kit import particles
from game.scenes.kit.console import Screen
from game.scenes.race import card_panel
from game.scenes.race.card_panel import CardPanel
from game.scenes.race.couples_panel import FLOOR_Y, CouplesPanel
from game.scenes.race.layout import STAGE
from game.scenes.race.letters_panel import LETTER_AREAS, EnvelopesPanel, RevealPanel
from game.scenes.race.roster import new_couples
from game.scenes.race.show import TUMBLE_SECONDS, Show

HOP_SECONDS = 0.25
BOT_READING_SECONDS = 3.5


class Director:
    def __init__(self, screen: Screen, pack: Pack, show: Show, feed: Sequence[Event]) -> None:
        """`feed` grows as the game goes on. A script applies its event when it becomes visible."""
        self._screen, self._pack, self._show, self._feed = screen, pack, show, feed
        self._sound = screen.console.audio.play
        self._played = 0
        self._runner: Runner | None = None
        self.reading = False
        """The show waits for the room to finish reading. Dismissing it is no action of the game."""

    @property
    def drained(self) -> bool:
        return self._runner is None and self._played == len(self._feed)

    def step(self, skip_waits: bool) -> None:
        while not self.drained:
            if self._runner is None:
                self._runner = Runner(self._show.tempo, self._play(self._feed[self._played]))
                self._played += 1
            if self._runner.step(skip_waits):
                return
            self._runner = None

    def _couple(self, token_id: int) -> str | Text:
        return couple_name(self._show.standing, self._show.standing.token(token_id))

    def _tell(self, key: str, token_id: int, **args: str | int | Text) -> None:
        self._show.news = text(f"news.{key}", couple=self._couple(token_id), **args)

    def _until_read(self, token_id: int) -> Wait:
        standing = self._show.standing
        if standing.people[standing.token(token_id).holder].bot:
            return BOT_READING_SECONDS
        self.reading = True
        return lambda: not self.reading

    def _burst_at(self, token_id: int, kinds: particles.Kinds, count: int, reach: float) -> None:
        x, y, _ = self._show.pieces.destinations()[token_id]
        self._show.particles.burst(kinds, x, y - 40, count, reach)

    @singledispatchmethod
    def _play(self, event: Event) -> Script:
        raise NotImplementedError(f"no script for {type(event).__name__}")

    @_play.register
    def _turn_began(self, event: events.TurnBegan) -> Script:
        self._show.clear()
        self._show.apply(event)
        self._sound("turn")
        yield 0.15

    @_play.register
    def _turn_skipped(self, event: events.TurnSkipped) -> Script:
        self._tell("skipped", event.token)
        self._show.shout(text("shout.skipped", couple=self._couple(event.token)), "💤", 1.5)
        self._sound("skip")
        yield 1.5
        self._show.apply(event)

    @_play.register
    def _thrown(self, event: events.Thrown) -> Script:
        self._show.panel = None
        self._show.roll(event.pips)
        self._sound("die_roll")
        yield TUMBLE_SECONDS
        self._sound("die_land")
        self._show.particles.burst(particles.SPARKLES, *STAGE.center, 14, 260, life=0.6)
        self._tell("thrown", event.token, pips=sum(event.pips))
        yield 0.6
        self._show.roll(None)

    @_play.register
    def _moved(self, event: events.Moved) -> Script:
        show, path = self._show, event.path
        goal, backwards = show.board.race.goal, path[0] < show.standing.token(event.token).square
        place = len(show.standing.tokens) - len(show.standing.racing) + 1
        arrived = after(show.standing, event)
        if path[-1] == goal:
            arrived = after(arrived, events.Placed(event.token, place))
        show.panel = None
        show.pieces.walk(
            event.token, path, show.pieces.stands(arrived)[event.token], len(path) * HOP_SECONDS, place
        )
        if backwards:
            show.pieces.feel(event.token, "sulk", len(path) * HOP_SECONDS + 0.8)
        for index, square in enumerate(path):
            show.steps_left = len(path) - index
            self._sound(f"hop{6 - index % 6 if backwards else 1 + index % 6}")
            yield HOP_SECONDS
            if square == goal and event.bounced:
                self._sound("bounce")
                show.shout(text("shout.bounced"), "↩️", at_podium=True)
                show.pieces.feel(event.token, "sulk", 2)
        show.steps_left = 0
        if path[-1] == goal:
            # The piece is on its step already; Placed comes next, and arranges the rest.
            show.standing = after(show.standing, event)
            return
        show.apply(event)
        self._sound("land")
        key = "bounced" if event.bounced else "went_back" if backwards else "moved"
        self._tell(key, event.token, count=len(path), square=path[-1])
        yield 0.25

    @_play.register
    def _landed(self, event: events.Landed) -> Script:
        look = self._pack.squares[event.kind]
        if look.title:
            self._burst_at(event.token, particles.SPARKLES, 10, 130)
            self._show.shout(look.title, look.icon, 0.9)
            self._sound("notice")
            yield 0.8

    @_play.register
    def _card_drawn(self, event: events.CardDrawn) -> Script:
        show, card = self._show, event.card
        deck = self._pack.decks[card.deck]
        origin = show.pieces.destinations()[event.token][:2]
        show.panel = CardPanel(self._screen, show.standing, deck, card, show.tempo, origin)
        self._tell("drew", event.token)
        self._sound("card_draw")
        yield card_panel.FLY_SECONDS
        self._sound("card_flip")
        yield card_panel.FLIP_SECONDS
        if card.kiss:
            self._sound("kiss")
        if not card.task:
            self._sound("surprise")
            yield self._until_read(event.token)
            show.panel = None

    @_play.register
    def _card_performed(self, event: events.CardPerformed) -> Script:
        self._show.panel = None
        self._show.pieces.feel(event.token, "cheer")
        self._burst_at(event.token, particles.HEARTS, 12, 170)
        self._tell("performed", event.token)
        self._sound("done")
        yield 0.7

    @_play.register
    def _passed(self, event: events.Passed) -> Script:
        self._show.panel = None
        self._show.news = text("news.passed")
        self._sound("pass")
        yield 0.3

    @_play.register
    def _skip_earned(self, event: events.SkipEarned) -> Script:
        self._show.apply(event)
        self._show.pieces.feel(event.token, "sulk")
        self._tell("will_skip", event.token)
        self._sound("skip")
        yield 0.8

    @_play.register
    def _throw_earned(self, event: events.ThrowEarned) -> Script:
        self._show.pieces.feel(event.token, "cheer")
        self._show.shout(text("effect.throw_again"), "🎲")
        self._tell("again", event.token)
        self._sound("again")
        yield 0.7

    @_play.register
    def _traded(self, event: events.Traded) -> Script:
        show = self._show
        show.panel = None
        stands = show.pieces.stands(after(show.standing, event))
        for token, leap in ((event.token, 200), (event.other, 90)):
            show.pieces.send(token, [stands[token]], 0.9, leap)
        self._tell("traded", event.token, other=self._couple(event.other))
        self._sound("trade")
        yield 0.9
        show.apply(event)
        self._sound("land")
        yield 0.4

    @_play.register
    def _nobody_to_trade(self, event: events.NobodyToTrade) -> Script:
        self._tell("no_trade", event.token)
        self._show.shout(text("shout.no_trade"), "🤷", 1.6)
        self._sound("pass")
        yield 1.5

    @_play.register
    def _met(self, event: events.Met) -> Script:
        self._show.panel = None
        self._burst_at(event.token, particles.HEARTS, 14, 190)
        self._show.shout(text("shout.met"), "💞", 1.2)
        self._tell("met", event.token, other=self._couple(event.other))
        self._sound("meet")
        yield 1.1

    @_play.register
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
        for side in (-1, 1):
            show.particles.burst(
                particles.HEARTS, STAGE.centerx + side * 365, FLOOR_Y - 160, 14, 300, life=1.4
            )
        yield 1.6
        show.panel = None

    @_play.register
    def _no_declaration(self, event: events.NoDeclaration) -> Script:
        self._show.panel = None
        self._show.shout(text("shout.no_post"), "🌙", 1.8)
        self._sound("pass")
        yield 1.7

    @_play.register
    def _declared(self, event: events.Declared) -> Script:
        show = self._show
        panel = EnvelopesPanel(
            self._screen, show.standing, event.suit, Tween(show.tempo, 1.5, ease_in_out, 0.3)
        )
        show.panel, show.news = panel, panel.question or show.news
        self._sound("declare", duck_music=True)
        yield 2.1

    @_play.register
    def _revealed(self, event: events.Revealed) -> Script:
        show = self._show
        show.panel = panel = RevealPanel(self._screen, show.standing, event)
        self._sound("drumroll", duck_music=True)
        yield 1.45
        won = event.picked == event.challengers
        chosen, author = show.standing.people[event.suit.chosen].label, panel.authors[event.picked].label
        show.news = text("news.won_over" if won else "news.faithful", chosen=chosen, author=author)
        panel.question, panel.signed = show.news, True
        show.particles.burst(particles.HEARTS, *LETTER_AREAS[event.picked].midbottom, 22, 380, life=1.3)
        self._sound("reveal_yes" if won else "reveal_no", duck_music=True)
        yield 0.6
        yield self._until_read(event.suit.challenger)
        show.panel = None

    @_play.register
    def _placed(self, event: events.Placed) -> Script:
        show = self._show
        show.panel = None
        stand = show.pieces.stands(after(show.standing, event))[event.token]
        if show.pieces.destinations()[event.token] != stand:
            show.pieces.send(event.token, [stand], 0.8, leap=160)
            self._sound("whoosh")
            yield 0.8
        show.apply(event)
        place = text(f"place.{event.place}")
        self._tell("placed", event.token, place=place)
        show.shout(show.news, "🏆", 2)
        show.particles.burst(particles.CONFETTI, stand.x, stand.y - 60, 90, 420, life=2.2, fall=170)
        self._sound("podium", duck_music=True)
        yield 2

    @_play.register
    def _ended(self, event: events.Ended) -> Script:
        self._show.apply(event)
        yield 0.4

    @_play.register
    def _swap_rule_changed(self, event: events.SwapRuleChanged) -> Script:
        self._show.apply(event)
        self._show.news = text(f"options.swaps.{event.rule}_help")
        yield 0

    @_play.register
    def _last_round_changed(self, event: events.LastRoundChanged) -> Script:
        self._show.apply(event)
        self._show.news = text("news.last_round" if event.called else "news.race_on")
        yield 0

    @_play.register
    def _regrouped(self, event: events.Regrouped) -> Script:
        show = self._show
        # Out of the way for a moment. If its prompt still stands, a card comes back with its clock.
        panel, show.panel = show.panel, None
        before = show.standing
        show.apply(event)
        names = joined(*show.standing.labels(event.joined or event.left))
        show.news = text("news.joined" if event.joined else "news.left", names=names)
        self._sound("join" if event.joined else "leave")
        if couples := new_couples(before, show.standing):
            show.shout(couples, "💞", 3)
        yield 3 if couples else 1
        show.panel = panel if isinstance(panel, CardPanel) else None
