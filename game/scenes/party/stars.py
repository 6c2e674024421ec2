"""After a game: its stars fly to their owners, who then line up by their totals."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import pygame

from game.arcade.graphics.canvas import Canvas, Placed
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Group, Pill, Row
from game.arcade.input.buttons import Button, Input
from game.arcade.tween import Runner, Script, Tween, arc, ease_in_out, ease_out, lerp
from game.engine.text import text
from game.scenes.kit import particles, theme
from game.scenes.kit.characters import Character
from game.scenes.kit.console import Console
from game.scenes.kit.hints import Hint
from game.scenes.kit.menu import Item
from game.scenes.party import stands
from game.scenes.party.celebration import Celebration, goes_on
from game.scenes.party.pillar import Pillar, tallest
from game.scenes.party.stands import Spot
from game.storage.played import PlayedGame
from game.table.evening.stars import each_once, for_guessing, stars
from game.table.faces import Face

_AREA = pygame.FRect(theme.SAFE_LEFT, 160, theme.SAFE_RIGHT - theme.SAFE_LEFT, 800)
_MOST_ON_PILLARS, _MOST_GUESSERS = 8, 12
_FLYING_STAR = theme.ui_art("star", 72)
# In seconds from the start.
_FIRST_STAR, _LAST_STAR, _FLIGHT = 0.5, 2.0, 0.6
_LINING_UP, _HOP, _STRAGGLING = 2.9, 0.6, 0.4
_CROWNING, _END = 4.0, 6.5


class _Star(NamedTuple):
    owner: Face
    flight: Tween
    landed: Tween
    lands_at: float


@lru_cache(maxsize=32)
def _gain(count: int, size: int) -> Pill:
    style = replace(theme.inked(theme.BUTTON), size=size * 2 // 5 + 2, smallest=theme.SMALLEST_TEXT)
    return Pill(Label(f"+{count}", style, size, style.size), theme.chip(size * 2 // 3, 0, theme.TEAL), 9)


class StarsScreen(Celebration):
    hints = (Hint(Button.CONFIRM, "stars.onward"),)

    def __init__(
        self, console: Console, faces: Sequence[Face], games: Sequence[PlayedGame], onward: Callable[[], None]
    ) -> None:
        """The last of `games` has just ended."""
        super().__init__(console, faces, onward)
        earlier_games = each_once(game for game in games if game.id != games[-1].id)
        count = sum(not game.is_a_contest for game in (*earlier_games, games[-1]))
        # After one game the title speaks of the first stars, which a contest may have paid already.
        is_counted = not games[-1].is_a_contest and (count > 1 or not earlier_games)
        self._title = text("stars.title", count=count) if is_counted else text("quick_contest.stars")
        self._before, self._after = stars(earlier_games), stars(games)
        self._guessers = for_guessing(games[-1])
        self._leaders = stands.leaders(faces, self._after)
        self._on_pillars = len(faces) <= _MOST_ON_PILLARS
        spots = self._in_one_row() if self._on_pillars else stands.in_rows(len(faces), _AREA)
        earlier = stands.ranked(faces, self._before)
        self._ranking = stands.ranked(earlier, self._after)
        self._was, self._will_be = (dict(zip(one, spots, strict=True)) for one in (earlier, self._ranking))
        self._steps = [] if self._on_pillars else stands.steps_under(spots)
        self._hops = {
            face: Tween(self.timeline, _HOP, ease_in_out, _LINING_UP + _STRAGGLING * n / len(faces))
            for n, face in enumerate(self._ranking)
        }
        self._crowning = Tween(self.timeline, 0.35, ease_out, _CROWNING)
        self._stars = self._deal_stars()
        self._runner = Runner(self.timeline, self._script())

    def _in_one_row(self) -> list[Spot]:
        count = len(self._faces)
        room = int(min(380, _AREA.width / max(1, count)))
        size = min(260, round(room * 0.88))
        return [
            Spot(theme.MIDDLE + (n - (count - 1) / 2) * room, _AREA.bottom, size, room) for n in range(count)
        ]

    def _deal_stars(self) -> list[_Star]:
        """The largest shares come last."""
        gains = self._after - self._before
        owners = [face for face in reversed(stands.ranked(self._faces, gains)) for _ in range(gains[face.id])]
        starts = (lerp(_FIRST_STAR, _LAST_STAR, n / len(owners)) for n in range(len(owners)))
        return [
            _Star(
                face,
                Tween(self.timeline, _FLIGHT, delay=start),
                Tween(self.timeline, 0.2, delay=start + _FLIGHT),
                start + _FLIGHT,
            )
            for face, start in zip(owners, starts, strict=True)
        ]

    def _script(self) -> Script:
        play, now = self.console.audio.play, 0.0
        for index, star in enumerate(self._stars):
            yield star.lands_at - now
            now = star.lands_at
            play(f"hop{1 + 6 * index // len(self._stars)}")
            spot = self._standing(star.owner, self._after[star.owner.id])
            if not self.is_crowded or self._after[star.owner.id] - self._before[star.owner.id] > 1:
                self.confetti.burst(
                    particles.SPARKLES, spot.x, spot.y - spot.size / 2, 2, spot.size, life=0.5
                )
        yield _LINING_UP - now
        if self._was != self._will_be:
            play("whoosh")
        yield _CROWNING - _LINING_UP
        if self._leaders:
            play("podium", duck_music=True)
            spot = self._will_be[self._leaders[0]]
            self.confetti.burst(particles.CONFETTI, spot.x, 260, 24, 420, life=2.4, fall=210)
        yield _END - _CROWNING
        self.leave()

    def step(self, seconds: float) -> None:
        super().step(seconds)
        if self.console.speed == "instant":
            self.leave()
        else:
            self._runner.step()

    def handle(self, event: Input) -> None:
        if not goes_on(event):
            super().handle(event)
        elif self.guard.admit():
            self.leave()

    def build(self) -> tuple[Sequence[Placed], Sequence[Item]]:
        before = after = self.heading(self.say(self._title))
        if self._leaders:
            after = self.heading(self.say(stands.verdict("stars", self._leaders, self._faces)))
        self._headings, self._guessers_sign = (before, after), self._sign_for_guessers()
        self._captions = {
            face: [
                self._caption(face, spot, gained)
                for gained in range(self._after[face.id] - self._before[face.id] + 1)
            ]
            for face, spot in self._was.items()
        }
        return self._steps, []

    def _sign_for_guessers(self) -> Pill | None:
        """It says why some get more than their place pays."""
        best = [
            face for face in stands.ranked(self._faces, Counter(self._guessers)) if face.id in self._guessers
        ]
        pictured = (Character(face.piece, 52) for face in best[:_MOST_GUESSERS])
        words = Label(self.say("along.for_guessing"), theme.NAME, 800)
        return Pill(Row((words, 12, *pictured)), theme.chip(60), 24) if best else None

    def prepare(self, canvas: Canvas) -> Iterator[None]:
        yield from super().prepare(canvas)
        yield from canvas.prepare(part.sprite for part in self._headings)
        yield from canvas.prepare(filter(None, (_FLYING_STAR, self._guessers_sign)))
        for face, spot in self._will_be.items():
            yield from canvas.prepare(stands.poses([face], spot.size))
            yield from canvas.prepare(self._captions[face])
            yield from canvas.prepare(
                [tallest(theme.PIECE_COLORS[face.piece], spot.room - 4)] * self._on_pillars
            )
            if face in self._leaders:
                yield from canvas.prepare((stands.crown_for(spot).sprite, stands.glory_behind(spot).sprite))

    def _spots(self, landed: Sequence[_Star]) -> Mapping[Face, Spot]:
        """Where everybody is now. On the steps they move only to line up."""
        if not self._on_pillars and not _LINING_UP < self.timeline.now < _CROWNING:
            return self._was if self.timeline.now <= _LINING_UP else self._will_be
        grown = dict.fromkeys(self._faces, 0.0)
        for star in landed:
            grown[star.owner] += 1 if self.calm else star.landed.value
        return {face: self._standing(face, self._before[face.id] + grown[face]) for face in self._faces}

    def _standing(self, face: Face, count: float) -> Spot:
        """Where they are now. A pillar is as high as this many stars."""
        start, end, hop = self._was[face], self._will_be[face], self._hops[face].value
        hop = round(hop) if self.calm else hop
        y = lerp(start.y, end.y, hop) - (50 * arc(hop) if start != end else 0)
        if self._on_pillars:
            lowest, highest = end.riser + end.size * 0.7 + 24, _AREA.height - end.size * 1.24
            most = max(1, self._after[self._ranking[0].id])
            y = _AREA.bottom - round(lerp(lowest, highest, count / most))
        return end._replace(x=lerp(start.x, end.x, hop), y=y)

    def _caption(self, face: Face, spot: Spot, gained: int) -> Group:
        """Their name and stars, once this many have landed. Their feet are at its middle."""
        width, height = spot.room + 40, spot.size * 3
        spot = spot._replace(x=width / 2, y=height / 2)
        total = self._before[face.id] + gained
        if self._on_pillars:
            size = spot.size * 7 // 10
            count = Placed(stands.star_count(total, size), spot.x + 22, spot.y + spot.riser + size / 2)
            gain = Placed(_gain(gained, size * 3 // 5), spot.x - size * 0.46, count.y + size * 0.26)
        else:
            count = stands.stars_beside(spot, total)
            gain = Placed(_gain(gained, spot.badge), spot.beside(-1), count.y)
        return Group(width, height, (stands.name_plate(face, spot), count, *[gain] * bool(gained)))

    def draw_between(self, canvas: Canvas) -> None:
        now, crowned = self.timeline.now, self._crowning.elapsed >= 0
        landed = [star for star in self._stars if star.lands_at <= now]
        gained = Counter(star.owner.id for star in landed)
        spots = self._spots(landed)
        for face in self._leaders if crowned and len(self._leaders) <= stands.MOST_NAMED else ():
            canvas.draw(*stands.glory_behind(spots[face]))
        for face in reversed(self._ranking):
            self._draw_person(canvas, face, spots[face], gained[face.id], crowned and face in self._leaders)
        for star in () if self.calm else self._stars[len(landed) :]:
            if now > star.lands_at - _FLIGHT:
                spot, way = spots[star.owner], star.flight.value
                x, y = lerp(theme.MIDDLE, spot.x, ease_out(way)), lerp(190, spot.y - spot.size / 2, way * way)
                canvas.draw(_FLYING_STAR, x, y - 20 * arc(way), alpha=way * 8)
        self.confetti.draw(canvas)
        canvas.draw(*self._headings[crowned])
        if self._guessers_sign and now < _LINING_UP:
            canvas.draw(self._guessers_sign, theme.MIDDLE, 176)

    def _draw_person(self, canvas: Canvas, face: Face, spot: Spot, gained: int, leads: bool) -> None:
        if self._on_pillars:
            pillar = Pillar(theme.PIECE_COLORS[face.piece], spot.room - 4, round(_AREA.bottom - spot.y) + 16)
            canvas.draw(pillar, spot.x, spot.y - 16, stands.TOP)
        cheers = leads or (gained > 1 and self._crowning.elapsed < 0)
        if leads:
            self.draw_crowned(canvas, face, spot, self._crowning.value)
        else:
            self.draw_person(canvas, face, spot, "cheer" if cheers else "idle")
        canvas.draw(self._captions[face][gained], spot.x, spot.y)
