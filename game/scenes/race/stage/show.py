"""A race as the room sees it at this moment."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache, partial

import pygame

from game.arcade.graphics.canvas import BOTTOM, Canvas, Sprite
from game.arcade.graphics.label import Label
from game.arcade.graphics.photos import read_ahead
from game.arcade.graphics.sprites import Drawing, Pill
from game.arcade.tween import Tween, ease_out, lerp, overshoot
from game.engine.protocol import Event
from game.engine.text import Text, joined, text
from game.packs.pack import Look
from game.packs.race.pack import Board, RacePack
from game.packs.race.pages import sentences_from_rules
from game.rules.race.standing import RaceStanding, Token, TokenEvent
from game.rules.race.turns import DIE_SIDES
from game.scenes.board.layout import STAGE, STATUS
from game.scenes.kit import die, particles, theme
from game.scenes.kit.characters import ground_shadow
from game.scenes.kit.console import Screen, marked
from game.scenes.play.cues import Cues, Reading
from game.scenes.play.show import Show
from game.scenes.race.board.art import RaceBoard
from game.scenes.race.board.layout import lay_out
from game.scenes.race.board.pieces import RacePieces
from game.scenes.race.board.prize import PrizeMarker
from game.scenes.race.board.signs import sign
from game.scenes.race.stage import theatre
from game.scenes.race.stage.barometer import Barometer
from game.scenes.race.stage.takings import Takings

TUMBLE_SECONDS = 0.7
_BLUR = 4
_CARD_PICTURE = 500
_SIGNS_PREPARED = 12
_TOTAL = replace(theme.SHOUT, size=150, color=theme.GOLD, outline=10)
_POINTER = Drawing(f'<path d="M4 4H52L28 34Z" fill="{theme.GOLD}" {theme.svg_outline(5)}/>', 56, 38)
"""In place of a name that would hide other squares, and the pieces on them."""


@lru_cache(maxsize=32)
def _countdown(steps: int) -> Sprite:
    number = Label(str(steps), replace(theme.TITLE, size=48, outline=3), height=64)
    return Pill(number, theme.chip(72, 72, theme.PINK), 8)


@lru_cache(maxsize=32)
def _tag(name: str) -> Sprite:
    return Pill(Label(name, theme.inked(theme.NAME), 320, 46), theme.chip(46, 0, theme.GOLD), 16)


def _welcome(pack: RacePack, board: Board) -> Text:
    if pack.meter and board.race.endings:
        return text("news.welcome_team", meter=pack.meter.title)
    if board.race.is_won_on_counters:
        return joined(*sentences_from_rules(pack, board)["aim"][:1], by="list.then")
    return text("news.welcome" if board.places else "solo.news.welcome")


class RaceShow(Show):
    pieces: RacePieces
    standing: RaceStanding

    def __init__(self, screen: Screen, pack: RacePack, board: Board, standing: RaceStanding) -> None:
        super().__init__(screen, _welcome(pack, board) if standing.round < 2 else text("news.passed"))
        self.pack, self.board, self.scenery = pack, board, RaceBoard(board)
        self.standing = standing
        self.pieces = RacePieces(lay_out(board), self.tempo, screen.timeline)
        self.pieces.arrange(standing)
        self.barometer = Barometer(self.tempo, standing.meter, standing.meter_top)
        self.prize = PrizeMarker(pack.prize, lay_out(board), standing.prize, self.tempo, screen.timeline)
        self.takings = Takings(screen, self.tempo)
        self.steps_left = 0
        self.steps_at: tuple[float, float] | None = None
        """Where they are counted, if not over the piece."""
        self._dice: tuple[tuple[int, ...], Tween] | None = None
        self.last_sign: object = None
        """What was last put on a sign, for whom and in which round."""

    def sprites(self) -> Iterator[Sprite]:
        yield from super().sprites()
        yield from die.every_throw()
        yield ground_shadow(240)
        for pips in range(1, self.board.race.dice * DIE_SIDES + 1):
            yield from (Label(str(pips), _TOTAL), _countdown(pips))
        yield from map(self._tag_of, self.standing.tokens)
        team, couples = bool(self.board.race.endings), self.pack.couples
        yield from theatre.SPRITES if team or couples else ()
        yield from self.barometer.sprites() if team else ()
        pictured = [look for look in dict.fromkeys(self.board.looks) if look.picture and look.title]
        yield from map(self._sign, pictured[:_SIGNS_PREPARED])
        yield from self.prize.sprites()

    def apply(self, event: Event) -> None:
        self.standing = event.after(self.standing)
        self.pieces.arrange(self.standing)
        self.barometer.swing_to(self.standing.meter, self.standing.meter_top)

    def roll(self, pips: tuple[int, ...] | None) -> None:
        self._dice = (pips, Tween(self.tempo, TUMBLE_SECONDS)) if pips else None

    def shout(self, words: Text, icon: str, seconds: float = 1.1, at_podium: bool = False) -> None:
        """A few big words across the board, clear of the active piece, or of the podium."""
        self.banner(words, icon, seconds, self._clear_spot(at_podium))

    def put_up_sign(self, look: Look, seconds: float) -> None:
        self.hoist(partial(self._sign, look), seconds, self._clear_spot())

    def _sign(self, look: Look) -> Sprite:
        return sign(look, *(self.screen.say(words) if words else "" for words in (look.title, look.help)))

    def _clear_spot(self, at_podium: bool = False) -> tuple[float, float]:
        about = (
            lay_out(self.board).places[0] if at_podium else self.pieces.destinations().get(self.standing.turn)
        )
        return STAGE.centerx, 330 if about and about.y > STAGE.centery + 60 else 760

    def burst_at(self, token: int, kinds: particles.Kinds, count: int, reach: float) -> None:
        x, y, _ = self.pieces.destinations()[token]
        self.particles.burst(kinds, x, y - 40, count, reach)

    def foresee(self, event: Event) -> None:
        face = getattr(event, "card", None) or getattr(event, "quiz", None)
        if file := self.pack.pictures.get(getattr(face, "picture", "")):
            read_ahead(file, self.screen.console.display.canvas.pixels(_CARD_PICTURE))

    def point_at(self, event: Event) -> None:
        if isinstance(event, TokenEvent) and event.token in self.pieces.destinations():
            self.light(event.token)
            self.burst_at(event.token, particles.SPARKLES, 14, 170)

    def carry(self, token: int, event: Event) -> Cues:
        """In one leap, to where the event leaves it."""
        self.light(token)
        self.pieces.send(token, [self.pieces.stands(event.after(self.standing))[token]], 0.8, 200)
        self.sound("whoosh")
        yield 0.8
        self.apply(event)
        self.kick_up_dust(token)

    def read_by(self, *tokens: int) -> Reading:
        return Reading(tuple(seat for token in tokens for seat in self.standing.token(token).seats))

    def load_blurred(self, canvas: Canvas) -> Iterator[None]:
        return self.scenery.load_still(canvas, theme.SHADE, _BLUR)

    def draw_blurred(self, canvas: Canvas, area: pygame.Rect) -> None:
        self.scenery.draw_still(canvas, theme.SHADE, _BLUR, area)

    def draw(self, canvas: Canvas, draw_controls: Callable[[], None]) -> None:
        active = self._active()
        if not self.lights.out:
            self.draw_scenery(canvas)
            self.prize.draw(canvas)
            self.pieces.draw(canvas, active.id if active else None)
        self.lights.draw(canvas, when_out=partial(self.draw_blurred, canvas))
        if self.panel:
            self.panels.draw(canvas, draw_controls)
        else:
            draw_controls()
            if active and not self.lights.out and not self.takings.draw_over(canvas, active.id, self.pieces):
                self._draw_tag(canvas, active)
            self._draw_dice(canvas)
            self.draw_banner(canvas)
        self.particles.draw(canvas)

    def _active(self) -> Token | None:
        standing = self.standing
        if standing.over or not standing.round:
            return None
        return next((token for token in standing.racing if token.id == standing.turn), None)

    def _tag_of(self, token: Token) -> Sprite:
        if self.standing.is_team(token):
            return _tag(self.screen.say(self.standing.name_of(token)))
        return _tag(marked(self.standing.label(token.holder)))

    def _draw_tag(self, canvas: Canvas, active: Token) -> None:
        x, y = self.pieces.head(active.id)
        if self.steps_left:
            canvas.draw(_countdown(self.steps_left), *(self.steps_at or (x, y)), BOTTOM)
            return
        if self.banner_is_up:
            return
        tag = self._tag_of(active)
        width, height = canvas.measure(tag)
        x = min(STAGE.right - width / 2, max(STAGE.left + width / 2, x))
        # Along the top of the board it hangs below the piece, clear of the hints.
        fits_above = y - 14 - height >= STAGE.top
        foot = y - 14 if fits_above else y + self.pieces.size + 14 + height
        if lay_out(self.board).is_hidden_by(pygame.FRect(x - width / 2, foot - height, width, height)):
            x, y = self.pieces.head(active.id)
            canvas.draw(_POINTER, x, y + 16 + 4 * self.screen.timeline.wave(0.8), BOTTOM)
        else:
            canvas.draw(tag, x, foot, BOTTOM)

    def _draw_dice(self, canvas: Canvas) -> None:
        if self._dice is None:
            return
        pips, tumble = self._dice
        progress = 1 if self.tempo.calm else tumble.value
        settled = ease_out(progress)
        # Three bounces, each lower than the last.
        bounce = abs((progress * 3) % 1 * 2 - 1)
        lift = (1 - bounce**2) * 260 * (1 - progress) ** 2
        for index, count in enumerate(pips):
            x = lerp(STATUS.right - 180, STAGE.centerx + (index - (len(pips) - 1) / 2) * 250, settled)
            y = lerp(STATUS.top, STAGE.centery, settled)
            canvas.draw(ground_shadow(240), x, y + 96)
            canvas.draw(die.tumbling(count, die.FULL_SIZE, progress), x, y - lift)
        if tumble.finished:
            pop = overshoot(min(1, (tumble.elapsed - TUMBLE_SECONDS) / 0.15))
            y = STAGE.centery - 140 - 70 * (1 if self.tempo.calm else pop)
            canvas.draw(Label(str(sum(pips)), _TOTAL), STAGE.centerx, y)
