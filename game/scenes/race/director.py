"""The scripts of a race: throwing, moving and taking turns."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.arcade.tween import Script, Wait
from game.engine.text import Text, text
from game.rules.race import events
from game.rules.race.standing import after
from game.rules.race.steps import couple_name
from game.scenes.kit import particles
from game.scenes.kit.console import Screen
from game.scenes.play.director import Director, plays
from game.scenes.play.layout import STAGE
from game.scenes.race.card_panel import CardPanel
from game.scenes.race.show import TUMBLE_SECONDS, RaceShow
from game.table.race import RaceTable

HOP_SECONDS = 0.25


class RaceDirector(Director):
    """The scripts that every race needs. A subclass adds those of couples, or of a team."""

    _show: RaceShow

    def __init__(self, screen: Screen, show: RaceShow, table: RaceTable) -> None:
        super().__init__(screen, show, table)
        self._pack = table.pack

    def _couple(self, token_id: int) -> str | Text:
        return couple_name(self._show.standing, self._show.standing.token(token_id))

    def _tell(self, key: str, token_id: int, **args: str | int | Text) -> None:
        self._show.news = text(f"news.{key}", couple=self._couple(token_id), **args)

    def _until_read(self, token_id: int) -> Wait:
        standing = self._show.standing
        return self.until_read(by_bots=standing.people[standing.token(token_id).holder].bot)

    def _burst_at(self, token_id: int, kinds: particles.Kinds, count: int, reach: float) -> None:
        x, y, _ = self._show.pieces.destinations()[token_id]
        self._show.particles.burst(kinds, x, y - 40, count, reach)

    @plays
    def _turn_began(self, event: events.TurnBegan) -> Script:
        self._show.clear()
        self._show.lights.follow(None)
        self._show.apply(event)
        self._burst_at(event.token, particles.SPARKLES, 5, 110)
        self._sound("turn")
        yield 0.15

    @plays
    def _turn_skipped(self, event: events.TurnSkipped) -> Script:
        self._show.light(event.token)
        self._tell("skipped", event.token)
        self._show.shout(text("shout.skipped", couple=self._couple(event.token)), "💤", 1.5)
        self._sound("skip")
        yield 1.5
        self._show.apply(event)

    @plays
    def _thrown(self, event: events.Thrown) -> Script:
        self._show.panel = None
        self._show.drop_banner()
        self._show.light(event.token)
        self._show.roll(event.pips)
        self._sound("die_roll")
        yield TUMBLE_SECONDS
        self._sound("die_land")
        self._show.particles.burst(particles.SPARKLES, *STAGE.center, 14, 260, life=0.6)
        self._tell("thrown", event.token, pips=sum(event.pips))
        yield 0.6
        self._show.roll(None)

    @plays
    def _moved(self, event: events.Moved) -> Script:
        show, path = self._show, event.path
        goal, backwards = show.board.race.goal, path[0] < show.standing.token(event.token).square
        place = len(show.standing.tokens) - len(show.standing.racing) + 1
        arrived = after(show.standing, event)
        onto_podium = path[-1] == goal and bool(show.board.places)
        if onto_podium:
            arrived = after(arrived, events.Placed(event.token, place))
        show.panel = None
        show.light(event.token)
        show.pieces.walk(
            event.token, path, show.pieces.stands(arrived)[event.token], len(path) * HOP_SECONDS, place
        )
        if backwards:
            # Where the finish is what the team runs from, going back is good news.
            show.pieces.feel(
                event.token,
                "sulk" if show.board.race.endings.get("finish", True) else "cheer",
                len(path) * HOP_SECONDS + 0.8,
            )
        for index, square in enumerate(path):
            show.steps_left = len(path) - index
            self._sound(f"hop{6 - index % 6 if backwards else 1 + index % 6}")
            yield HOP_SECONDS
            if square == goal and event.bounced:
                self._sound("bounce")
                show.shout(text("shout.bounced"), "↩️", at_podium=bool(show.board.places))
                show.pieces.feel(event.token, "sulk", 2)
        show.steps_left = 0
        if onto_podium:
            # The piece is on its step already; Placed comes next, and arranges the rest.
            show.standing = after(show.standing, event)
            return
        show.apply(event)
        show.kick_up_dust(event.token)
        self._sound("land")
        key = "bounced" if event.bounced else "went_back" if backwards else "moved"
        self._tell(key, event.token, count=len(path), square=path[-1])
        yield 0.25

    @contextmanager
    def _panel_aside(self) -> Iterator[None]:
        """Out of the way for a moment. If its prompt still stands, a card comes back with its clock."""
        show = self._show
        panel, show.panel = show.panel, None
        yield
        show.panel = panel if isinstance(panel, CardPanel) else None

    @plays
    def _token_put(self, event: events.TokenPut) -> Script:
        show = self._show
        with self._panel_aside():
            show.light(event.token)
            show.pieces.send(
                event.token, [show.pieces.stands(after(show.standing, event))[event.token]], 0.8, 200
            )
            show.news = text("log.put", name=self._couple(event.token), square=event.square)
            self._sound("whoosh")
            yield 0.8
            show.apply(event)
            show.kick_up_dust(event.token)
            yield 0.5

    @plays
    def _landed(self, event: events.Landed) -> Script:
        look = self._pack.squares[event.kind]
        if look.title:
            self._burst_at(event.token, particles.SPARKLES, 10, 130)
            self._show.shout(look.title, look.icon, 0.9)
            self._sound("notice")
            yield 0.8

    @plays
    def _skip_earned(self, event: events.SkipEarned) -> Script:
        self._show.apply(event)
        self._show.pieces.feel(event.token, "sulk")
        self._tell("will_skip", event.token)
        self._sound("skip")
        yield 0.8

    @plays
    def _throw_earned(self, event: events.ThrowEarned) -> Script:
        self._show.pieces.feel(event.token, "cheer")
        self._show.shout(text("effect.throw_again"), "🎲")
        self._tell("again", event.token)
        self._sound("again")
        yield 0.7

    @plays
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
        for token in (event.token, event.other):
            show.kick_up_dust(token)
        self._sound("land")
        yield 0.4

    @plays
    def _nobody_to_trade(self, event: events.NobodyToTrade) -> Script:
        self._tell("no_trade", event.token)
        self._show.shout(text("shout.no_trade"), "🤷", 1.6)
        self._sound("pass")
        yield 1.5

    @plays
    def _ended(self, event: events.Ended) -> Script:
        show = self._show
        show.panel = None
        show.lights.follow(None)
        show.apply(event)
        lost = not show.board.race.endings.get(event.ending or "", True)
        for token in show.standing.tokens if event.ending else ():
            show.pieces.feel(token.id, "sulk" if lost else "cheer", 2)
        show.shout(text("play.over"), "🏁", 1.4)
        self._sound("whistle", duck_music=True)
        yield 1.3
