"""All that stays on screen around the board. It is laid out again only when something in it changes."""

from collections.abc import Iterator

from game.arcade.graphics.canvas import LEFT, Canvas, Placed, Sprite
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Pill
from game.arcade.input.buttons import Button, Point
from game.arcade.input.guard import MashGuard
from game.engine.records import replace
from game.engine.text import Text
from game.packs.race.pack import RacePack
from game.rules.race.standing import RaceStanding
from game.rules.race.turns import DIE_SIDES
from game.scenes.board import status_bar
from game.scenes.board.hud_layer import HudLayer
from game.scenes.board.layout import STAGE, TOP_ROW_Y
from game.scenes.kit import theme
from game.scenes.kit.console import Screen
from game.scenes.kit.hints import Hint, HintBar
from game.scenes.race.features.meters.panel import MeterPanel
from game.scenes.race.roster import roster
from game.scenes.race.stage import barometer
from game.scenes.race.stage.presenter import Mode
from game.scenes.race.stage.show import RaceShow

_HINTS = (Hint(Button.PAUSE, "hint.menu"), Hint(Button.HELP, "hint.help"))


class Hud:
    def __init__(self, screen: Screen, show: RaceShow, pack: RacePack) -> None:
        self._screen, self._show, self._pack = screen, show, pack
        self._laid_out_for: object = None
        self._fixed: list[Placed] = []
        self._roster: list[Placed] = []
        self._layer, self._roster_layer = HudLayer(), HudLayer()
        self._hints: HintBar | None = None

    def sprites(self) -> Iterator[Sprite]:
        """The roster as it looks on each token's turn."""
        standing = self._show.standing
        for token in standing.tokens:
            rows = roster(
                replace(standing, turn=token.id, round=1), self._pack, self._show.board, self._screen
            )
            yield from (row.sprite for row in rows)

    def button_at(self, point: Point) -> Button | None:
        return self._hints.button_at(point) if self._hints else None

    def draw(
        self, canvas: Canvas, mode: Mode, headline: Text, guard: MashGuard, asked: int | None, covered: bool
    ) -> None:
        """`asked` is the seat that must press, if that is one person. The roster may be `covered`."""
        screen, show = self._screen, self._show
        situation = (show.standing, show.news, mode, headline, asked, screen.console.wording)
        if situation != self._laid_out_for:
            self._laid_out_for = situation
            self._lay_out(canvas, mode, headline, asked)
        watching = mode in ("watching", "phoning")
        if not covered:
            self._roster_layer.draw(canvas, self._roster, watching)
        self._layer.draw(canvas, self._fixed, watching)
        for token, row in zip(show.standing.tokens, self._roster, strict=True) if not covered else ():
            show.takings.draw_beside(canvas, token.id, row)
        if self._hints:
            self._hints.draw(canvas)
        x, y = status_bar.ACTION.center
        calling = mode in ("throwing", "reading")
        bob = 2 * screen.timeline.wave(0.9) if calling and guard.ready else 0
        canvas.draw(self._action, x, y + bob, alpha=0.6 if calling and not guard.ready else 1)
        if show.board.race.endings and not (covered or isinstance(show.panel, MeterPanel)):
            show.barometer.draw(canvas, screen, *barometer.HOME)

    def _lay_out(self, canvas: Canvas, mode: Mode, headline: Text, asked: int | None) -> None:
        screen, standing = self._screen, self._show.standing
        piece = next((token.piece for token in standing.tokens if token.id == standing.turn), None)
        piece = piece if asked is None else standing.piece_of(asked)
        self._roster = roster(standing, self._pack, self._show.board, screen)
        self._fixed = [status_bar.status_bar(piece, screen.say(headline), screen.say(self._show.news))]
        x = STAGE.left
        for tag in self._tags(standing, mode):
            self._fixed.append(Placed(tag, x, TOP_ROW_Y, LEFT))
            x += canvas.measure(tag)[0] + 10
        self._hints = HintBar(screen, _HINTS, x, TOP_ROW_Y, align=0)
        self._action = self._action_for(mode)

    def _tags(self, standing: RaceStanding, mode: Mode) -> list[Sprite]:
        say, race = self._screen.say, self._show.board.race
        if race.endings.get("finish") is False:
            to_go = min(race.track.to_go[token.square] for token in standing.tokens)
            close = to_go <= race.dice * DIE_SIDES
            words = f"{self._show.board.looks[-1].icon} {say('meter.to_go', count=to_go)}"
            return [
                Pill(Label(words, theme.SMALL), theme.chip(52, 0, theme.BERRY if close else theme.VIOLET))
            ]
        if standing.is_last_round:
            tags = [(say("play.last_round"), theme.BERRY)]
        elif standing.round_limit:
            tags = [(say("counters.round", number=standing.round, count=standing.round_limit), theme.VIOLET)]
        else:
            tags = [(say("play.round", number=standing.round), theme.VIOLET)]
        if (
            mode in ("throwing", "phoning")
            and not self._show.panel
            and not race.is_won_on_counters
            and (left := race.track.to_go[standing.token(standing.turn).square]) <= race.dice * DIE_SIDES
        ):
            tags.append(
                (
                    "🏆 " + say("play.to_go" if race.finish == "reach" else "play.needs", count=left),
                    theme.BERRY,
                )
            )
        return [Pill(Label(words, theme.SMALL), theme.chip(52, 0, color)) for words, color in tags]

    def _action_for(self, mode: Mode) -> Sprite:
        screen = self._screen
        if mode == "choosing":
            return status_bar.reminder(screen, (Button.UP, "hint.choose"), (Button.CONFIRM, "hint.select"))
        if mode == "phoning":
            return status_bar.on_the_phone(screen)
        if mode == "counting":
            return status_bar.reminder(screen)
        if mode == "answering":
            return status_bar.reminder(screen, (Button.UP, "blind.hint"))
        if mode == "watching":
            return status_bar.reminder(screen, (Button.HURRY, "hint.hurry"))
        return status_bar.call_to_action(screen, "option.throw" if mode == "throwing" else "play.continue")
