"""The end of an evening: the awards one by one, the winner, and a picture of everybody."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import wait
from dataclasses import replace
from pathlib import Path
from typing import Literal

from game.arcade.graphics.canvas import LEFT, Canvas, Placed
from game.arcade.graphics.label import Label
from game.arcade.graphics.lighting import flash
from game.arcade.graphics.sprites import Group, Panel
from game.arcade.input.buttons import Button, Input
from game.arcade.stage import load_some
from game.arcade.tween import Runner, Script, Tween, arc, ease_in_out, ease_out, lerp, overshoot
from game.scenes.board.lights import Lights
from game.scenes.kit import particles, theme, widgets
from game.scenes.kit.characters import Pose, draw_alive
from game.scenes.kit.console import Console
from game.scenes.kit.hints import Hint
from game.scenes.kit.menu import Item
from game.scenes.party import prizes, stands
from game.scenes.party.celebration import Celebration, goes_on
from game.scenes.party.group_picture import FOOT_Y, GroupPicture
from game.scenes.party.prizes import Prize
from game.scenes.party.stands import Spot
from game.storage.error_log import log_error
from game.storage.played import PlayedGame
from game.table.evening.awards import awards
from game.table.evening.stars import stars
from game.table.faces import Face

Beat = Literal["suspense", "reveal", "posing", "picture"]
_AUDIENCE_Y, _MOST_IN_A_ROW = 966, 16
_LEAP_SECONDS, _SHORTEST_BEAT, _UNATTENDED_SECONDS = 0.5, 0.35, 5
_LONGEST_WAIT_FOR_THE_DISK = 10
_FLASH_SECONDS, _LONGEST_PATH = 0.2, 76
_NOTE = replace(theme.SMALL, size=theme.SMALLEST_TEXT)
_GLORY = stands.rays(760)
_WHO = Label("?", replace(theme.SHOUT, size=280, color=theme.GOLD, outline=12))


def _audience(faces: Sequence[Face]) -> dict[Face, Spot]:
    """A large one stands in two rows, each person in a gap of the other. The back row comes first."""
    rows = 1 + (len(faces) > _MOST_IN_A_ROW)
    pitch = min(200, 1680 / max(1, len(faces)))
    size = min(150 if rows == 1 else 108, round(pitch * rows))
    spots = (
        Spot(theme.MIDDLE + (n - (len(faces) - 1) / 2) * pitch, _AUDIENCE_Y - 50 * (n % rows), size, size)
        for n in range(len(faces))
    )
    return dict(sorted(zip(faces, spots, strict=True), key=lambda pair: pair[1].y))


class FinaleScreen(Celebration):
    long_running = True

    def __init__(
        self,
        console: Console,
        faces: Sequence[Face],
        games: Sequence[PlayedGame],
        picture_taken: Callable[[Path], None],
        done: Callable[[], None],
        by_itself: bool,
    ) -> None:
        """`picture_taken` is called before `done`, unless the picture could not be written."""
        super().__init__(console, faces, done)
        self._picture_taken, self._by_itself = picture_taken, by_itself
        self._stars, self._awards = stars(games), awards(games, [face.id for face in faces])
        self._picture = GroupPicture(self, faces, self._stars, self._awards)
        self._audience = _audience(faces)
        self._written = False
        """The writing is over, for better or worse."""
        self._path: Path | None = None
        self._prizes: list[Prize] = []
        self._laid_out_for: object = None
        self._number = 0
        self.beat: Beat = "suspense" if self._awards or self._picture.winners else "posing"
        self._since = Tween(self.timeline, _LEAP_SECONDS)
        self._began, self._hurried = 0.0, False
        self._lights = Lights(0.8, 520)
        self._runner = Runner(self.timeline, self._script())

    # What happens, and when.

    def _script(self) -> Script:
        play = self.console.audio.play
        for number, prize in enumerate(self._prizes):
            self._number, crown = number, prize.is_the_crown
            self._begin("suspense")
            self._lights.follow(self._spotlight)
            play("spot")
            yield self._until(1.4)
            if not self._hurried:
                play("drumroll", duck_music=True)
            yield self._until(3)
            self._begin("reveal")
            self._lights.follow(None)
            play("fanfare" if crown else "reveal_yes", duck_music=True)
            play("applause")
            for volley in range(5 if crown else 1):
                yield self._until(_LEAP_SECONDS + volley)
                if crown and not self._hurried:
                    play("pop")
                    x = theme.MIDDLE + (-1) ** volley * 380
                    self.confetti.burst(particles.CONFETTI, x, 280, 22, 480, life=2.2, fall=210)
                elif not self._hurried:
                    self.confetti.burst(particles.SPARKLES, theme.MIDDLE, 460, 16, 560, life=1.4, fall=90)
            yield self._until(7 if crown else 4)
        self._begin("posing")
        play("whoosh")
        yield self._until(2.2)
        self._begin("picture")
        self.guard.reset(to_read=True)
        play("switch")
        if self._by_itself:
            yield self._until(_UNATTENDED_SECONDS)
            self._finish()

    def _begin(self, beat: Beat) -> None:
        self.beat, self._began, self._hurried = beat, self.timeline.time, self.console.speed == "instant"
        self._since = Tween(self.timeline, _LEAP_SECONDS)
        self.refresh()

    def _until(self, seconds: float) -> Callable[[], bool]:
        """Counted from the start of the beat."""
        return lambda: self._hurried or self.timeline.time >= self._began + seconds

    def step(self, seconds: float) -> None:
        super().step(seconds)
        self._lights.step(seconds)
        load_some(self.console.display.canvas, self._picture.taking, all_of_it=False)
        self._look_at_the_file()
        self._runner.step()

    def handle(self, event: Input) -> None:
        if self.beat == "picture" or not goes_on(event):
            super().handle(event)
        elif self.timeline.time > self._began + _SHORTEST_BEAT * self.console.tempo:
            self._hurried = True

    def _look_at_the_file(self) -> None:
        file = self._picture.file
        if self._written or not (file and file.done()):
            return
        self._written = True
        try:
            self._path = file.result()
        except OSError as error:
            log_error("the group picture could not be written", error)
        else:
            self._picture_taken(self._path)
        self.refresh()

    def _finish(self) -> None:
        load_some(self.console.display.canvas, self._picture.taking, all_of_it=True)
        assert self._picture.file
        wait([self._picture.file], _LONGEST_WAIT_FOR_THE_DISK)
        self._look_at_the_file()
        self.leave()

    # How it looks.

    def build(self) -> tuple[Sequence[Placed], Sequence[Item]]:
        if self._laid_out_for != self.console.language:
            self._laid_out_for = self.console.language
            self._lay_out()
        self._note = self._whereabouts()
        if self.beat != "picture":
            self.hints = (Hint(Button.CONFIRM, "stars.onward"),)
            return [], []
        self.hints = ()
        return [], [self._button]

    def _lay_out(self) -> None:
        self._prizes = [prizes.for_an_award(self, award, self._faces) for award in self._awards]
        if winners := self._picture.winners:
            self._prizes.append(
                prizes.for_the_evening(self, winners, self._faces, self._stars[winners[0].id])
            )
        self._captions, self._cheese = self._picture.captions(), self.heading(self.say("finale.cheese"))
        area = widgets.box(theme.SAFE_RIGHT - 190, FOOT_Y, 380, 80)
        self._button = widgets.button("done", self.say("finale.done"), area, self._finish, "🌙")

    def _whereabouts(self) -> Placed:
        key = "finale.saved" if self._path else "finale.not_saved" if self._written else "finale.saving"
        words = self.say(key, file=self._path.name if self._path else "")
        folder, half = str(self._picture.folder), _LONGEST_PATH // 2
        if len(folder) > _LONGEST_PATH:
            folder = f"{folder[: half - 1]}…{folder[-half:]}"
        color = theme.BERRY if self._written and not self._path else theme.NIGHT
        parts = (
            Placed(Panel(1320, 80, color, theme.INK, 22, 3, shadow=6), 660, 40),
            Placed(Label(words, _NOTE, 1270, 32), 24, 23, LEFT),
            Placed(Label(folder, replace(_NOTE, color=theme.LILAC), 1270, 32), 24, 56, LEFT),
        )
        return Placed(Group(1320, 80, parts), theme.SAFE_LEFT, FOOT_Y, LEFT)

    def prepare(self, canvas: Canvas) -> Iterator[None]:
        # Not with `yield from`, which would close the picture's steps if this loading were given up.
        for _ in self._picture.taking:
            yield
        yield from super().prepare(canvas)
        for face, spot in self._audience.items():
            sizes = [prize.on_stage[face].size for prize in self._prizes if face in prize.on_stage]
            yield from canvas.prepare(stands.poses([face], spot.size, self._picture.spots[face].size, *sizes))
        yield from canvas.prepare(sprite for prize in self._prizes for sprite in prize.sprites)
        yield from canvas.prepare(one.sprite for one in (*self._picture.steps, *self._captions, self._cheese))
        yield from canvas.prepare((_GLORY, _WHO, self._lights.pool, self._button.focused))

    def _spotlight(self) -> tuple[float, float]:
        """It searches the audience, or under reduced motion waits on the stage."""
        if self.calm:
            return theme.MIDDLE, prizes.STAGE_Y - 140
        reach = max(abs(spot.x - theme.MIDDLE) for spot in self._audience.values())
        return theme.MIDDLE + reach * self.timeline.wave(2.2), _AUDIENCE_Y - 80

    def draw_between(self, canvas: Canvas) -> None:
        if self.beat in ("suspense", "reveal"):
            self._draw_prize(canvas, self._prizes[self._number], revealed=self.beat == "reveal")
        else:
            self._draw_picture(canvas)

    def _draw_prize(self, canvas: Canvas, prize: Prize, revealed: bool) -> None:
        leap = 1 if self.calm else self._since.value
        # These follow the leap, so that no frame has everything to repaint.
        landed = 1 if self.calm else min(1, (self._since.elapsed - _LEAP_SECONDS) / 0.35)
        if revealed and landed > 0:
            canvas.draw(_GLORY, theme.MIDDLE, prizes.STAGE_Y - 170)
        for part in prize.platform:
            canvas.draw(*part)
        for face, spot in self._audience.items():
            if not revealed or face not in prize.winners:
                pose: Pose = "cheer" if revealed and prize.is_the_crown else "idle"
                self.draw_person(canvas, face, spot, pose)
            elif not prize.on_stage:
                self.draw_crowned(canvas, face, spot, ease_out(leap))
        self._lights.draw(canvas)
        if prize.on_stage and not revealed:
            canvas.draw(_WHO, theme.MIDDLE, prizes.STAGE_Y - 190 + 14 * self.timeline.wave(1.1))
        if emblem := prize.emblem:
            slide = 0 if revealed else 1 - overshoot(leap)
            canvas.draw(emblem.sprite, emblem.x - 500 * slide, emblem.y, emblem.anchor)
        if revealed and landed > 0 and (figure := prize.figure):
            canvas.draw(figure.sprite, figure.x + 500 * (1 - overshoot(landed)), figure.y)
        for face, spot in prize.on_stage.items() if revealed else ():
            spot = _leaping(self._audience[face], spot, leap)
            if prize.is_the_crown:
                self.draw_crowned(canvas, face, spot, leap)
            else:
                draw_alive(canvas, self.timeline, face.piece, spot.size, spot.x, spot.y, "cheer")
        self.confetti.draw(canvas)
        for part in prize.revealed if revealed else prize.announced:
            canvas.draw(*part)

    def _draw_picture(self, canvas: Canvas) -> None:
        posing = self.beat == "posing"
        for part in self._picture.steps:
            canvas.draw(*part)
        for index, (face, spot) in enumerate(self._picture.spots.items()):
            if posing and not self.calm:
                way = (self._since.elapsed - index / len(self._faces)) / _LEAP_SECONDS
                spot = _leaping(self._audience[face], spot, min(1, max(0, way)))
            if face in self._picture.winners:
                self.draw_crowned(canvas, face, spot)
            else:
                self.draw_person(canvas, face, spot)
        if posing:
            canvas.draw(*self._cheese)
            return
        for part in self._captions:
            canvas.draw(*part)
        canvas.attempt(lambda: canvas.draw(*self._note))
        if not (self.calm or self._hurried) and self._since.elapsed < _FLASH_SECONDS:
            flash(canvas, 0.8 * (1 - max(0, self._since.elapsed) / _FLASH_SECONDS))


def _leaping(start: Spot, end: Spot, way: float) -> Spot:
    eased = ease_in_out(way)
    return end._replace(x=lerp(start.x, end.x, eased), y=lerp(start.y, end.y, eased) - 140 * arc(way))
