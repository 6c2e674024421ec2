"""A menu of people, who pop in, make room for each other and cheer."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache, partial

from pygame import Vector2

from game.arcade.audio import Audio
from game.arcade.graphics.canvas import Canvas, Placed, Sprite
from game.arcade.graphics.sprites import Group
from game.arcade.tween import Timeline, Tween, arc, ease_out, lerp, overshoot
from game.scenes.kit import particles
from game.scenes.kit.characters import Character
from game.scenes.kit.menu import Item, Menu

_POP_SECONDS, _GLIDE_SECONDS, _JUMP_SECONDS = 0.3, 0.22, 0.45
_JUMPS_OF_JOY, _SECONDS_BETWEEN_WAVES, _MOST_BURSTS = 4, 1.35, 3


class TileMenu(Menu):
    def __init__(self, audio: Audio, timeline: Timeline) -> None:
        super().__init__(audio, timeline)
        self._confetti = particles.Particles(timeline)
        self._welcomed: dict[str, Tween] = {}
        self._moved_from: dict[str, Vector2] = {}
        self._glide = Tween(timeline, 0)
        self._shown: dict[str, Sprite] = {}
        """A tile keeps its old look until there has been time to rasterise its new one."""

    def offer(self, items: Sequence[Item], focus: str | None = None) -> None:
        before = {item.id: item.area for item in self.items}
        if any(before.get(item.id, item.area) != item.area for item in items):
            self._moved_from = {item.id: self._place(item) for item in self.items}
            self._glide = Tween(self._timeline, _GLIDE_SECONDS, ease_out)
        self._shown = {item.id: self._shown[item.id] for item in items if item.id in self._shown}
        super().offer(items, focus)

    def welcome(self, ids: Iterable[str]) -> None:
        wanted = set(ids)
        if items := [item for item in self.items if item.id in wanted]:
            self._audio.play("join")
        self._welcomed |= {item.id: Tween(self._timeline, _POP_SECONDS, overshoot) for item in items}
        for item in items[:_MOST_BURSTS]:
            self._confetti.burst(particles.CONFETTI, *item.area.center, 18, 200, life=1.2, fall=120)

    def draw(self, canvas: Canvas, ready: bool = True) -> None:
        if not self.focus:
            return
        turn, into = divmod(self._timeline.ambient, _SECONDS_BETWEEN_WAVES)
        waving = self.items[int(turn) % len(self.items)]
        for item in (item for item in self.items if item is not self.focus):
            welcome = self._welcomed.get(item.id)
            if welcome and welcome.elapsed < _JUMPS_OF_JOY * _JUMP_SECONDS:
                self._draw_tile(canvas, item, welcome.elapsed)
            else:
                self._draw_tile(canvas, item, into * (item is waving and into < 2 * _JUMP_SECONDS))
        x, y = self._place(self.focus)
        canvas.draw(self.focus.focused, x, y - self.bob, zoom=self._zoom(self.focus))
        self._shown[self.focus.id] = self.focus.focused
        canvas.attempt(partial(self._confetti.draw, canvas))

    def _draw_tile(self, canvas: Canvas, item: Item, jumping_for: float) -> None:
        """Rasterising a crowd takes many frames, so each tile comes when it is ready."""
        (x, y), zoom = self._place(item), self._zoom(item)
        has_jumped = (
            jumping_for and zoom == 1 and canvas.attempt(partial(self._jump, canvas, item, jumping_for))
        )
        if has_jumped or canvas.attempt(partial(canvas.draw, item.normal, x, y, zoom=zoom)):
            self._shown[item.id] = item.normal
        elif item.id in self._shown:
            canvas.draw(self._shown[item.id], x, y)

    def _jump(self, canvas: Canvas, item: Item, seconds: float) -> None:
        place, (tile, cast) = self._place(item), _set_free(item.normal)
        left, top = place - Vector2(item.area.size) / 2
        lift = 0 if self._timeline.calm else arc(seconds / _JUMP_SECONDS % 1) * item.area.height * 0.1
        canvas.draw(tile, *place)
        for character, x, y, anchor in cast:
            canvas.draw(character, left + x, top + y - lift, anchor)

    def _place(self, item: Item) -> Vector2:
        place = Vector2(item.area.center)
        origin = place if self._timeline.calm else self._moved_from.get(item.id, place)
        return origin.lerp(place, self._glide.value)

    def _zoom(self, item: Item) -> float:
        pop = self._welcomed.get(item.id)
        return 1 if not pop or pop.finished or self._timeline.calm else lerp(0.3, 1, pop.value)


@lru_cache(maxsize=64)
def _set_free(tile: Sprite) -> tuple[Sprite, list[Placed]]:
    """The tile without its characters, and those, cheering."""
    assert isinstance(tile, Group)
    cast = [
        part._replace(sprite=replace(part.sprite, pose="cheer"))
        for part in tile.parts
        if isinstance(part.sprite, Character)
    ]
    rest = tuple(part for part in tile.parts if not isinstance(part.sprite, Character))
    return replace(tile, parts=rest), cast
