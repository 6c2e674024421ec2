"""The scripts of a race: throwing, moving and taking turns."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.arcade.tween import Script, Wait
from game.engine.protocol import Event
from game.engine.text import Text, text
from game.rules.race import events
from game.rules.race.standing import after
from game.rules.race.state import DRAW
from game.rules.race.steps import couple_name
from game.scenes.kit import particles
from game.scenes.kit.console import Screen
from game.scenes.play.director import Director, plays
from game.scenes.play.layout import STAGE
from game.scenes.race.card_panel import CardPanel
from game.scenes.race.show import TUMBLE_SECONDS, RaceShow
from game.table.race import RaceTable

HOP_SECONDS = 0.25
_LONGEST_WALK_SECONDS = 2


class RaceDirector(Director):
    """The scripts that every race needs. Its subclasses add the rest, topic by topic."""

    _show: RaceShow

    def __init__(self, screen: Screen, show: RaceShow, table: RaceTable) -> None:
        super().__init__(screen, show, table)
        self._pack = table.pack

    def _couple(self, token_id: int) -> str | Text:
        return couple_name(self._show.standing, self._show.standing.token(token_id))

    def _tell(self, key: str, token_id: int, **args: str | int | Text) -> None:
        self._show.news = text(f"news.{key}", couple=self._couple(token_id), **args)

    def _until_read(self, *token_ids: int) -> Wait:
        return self.until_read(*(seat for id in token_ids for seat in self._show.standing.token(id).seats))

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
        hop = min(HOP_SECONDS, _LONGEST_WALK_SECONDS / len(path))
        show.panel = None
        show.light(event.token)
        show.pieces.walk(event.token, path, show.pieces.stands(arrived)[event.token], len(path) * hop, place)
        if backwards:
            # Where the finish is what the team runs from, going back is good news.
            show.pieces.feel(
                event.token,
                "sulk" if show.board.race.endings.get("finish", True) else "cheer",
                len(path) * hop + 0.8,
            )
        for index, square in enumerate(path):
            show.steps_left = len(path) - index
            self._sound(f"hop{6 - index % 6 if backwards else 1 + index % 6}")
            yield hop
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
            show.news = text("log.put", name=self._couple(event.token), square=event.square)
            yield from self._carry(event.token, event)
            yield 0.5

    def _carry(self, token_id: int, event: Event, sound: str = "whoosh") -> Script:
        """In one leap, to where the event leaves it."""
        show = self._show
        show.light(token_id)
        show.pieces.send(token_id, [show.pieces.stands(after(show.standing, event))[token_id]], 0.8, 200)
        self._sound(sound)
        yield 0.8
        show.apply(event)
        show.kick_up_dust(token_id)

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
    def _last_round_changed(self, event: events.LastRoundChanged) -> Script:
        self._show.apply(event)
        news, shout = (
            ("news.last_round", "play.last_round") if event.called else ("news.race_on", "news.passed")
        )
        yield from self.announce(text(news), "🏁", text(shout))

    @plays
    def _ended(self, event: events.Ended) -> Script:
        show = self._show
        show.panel = None
        show.lights.follow(None)
        show.apply(event)
        lost = event.ending == DRAW or not show.board.race.endings.get(event.ending or "", True)
        for token in show.standing.tokens if event.ending else ():
            show.pieces.feel(token.id, "sulk" if lost else "cheer", 2)
        show.shout(text("play.draw" if event.ending == DRAW else "play.over"), "🏁", 1.4)
        self._sound("whistle", duck_music=True)
        yield 1.3
