"""Choosing a way at a fork. The board stays in view, with an arrow on each way and where it leads."""

import math
from dataclasses import replace
from functools import lru_cache, partial

import pygame

from game.arcade.graphics.canvas import Canvas, Placed
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Drawing, Emoji, Group
from game.arcade.input.buttons import DIRECTIONS, Device, Input, Press
from game.engine import records
from game.engine.prompts import Option, Prompt
from game.engine.text import Text
from game.rules.race.movement import Fork, Way
from game.scenes.board.layout import STAGE, Spot
from game.scenes.kit import theme
from game.scenes.kit.menu import Item
from game.scenes.kit.widgets import box
from game.scenes.race.board.layout import lay_out
from game.scenes.race.stage.presenter import Presenter

_ARROW, _REACH = 116, 180
"""The size of a button, and how far from the fork it stands."""
_COMPASS = ("➡️", "↘️", "⬇️", "↙️", "⬅️", "↖️", "⬆️", "↗️")
_LEAST_ANGLE = 50


@lru_cache(maxsize=32)
def arrow_button(degrees: int, note: str, focused: bool) -> Group:
    """`note` says how far the prize or the finish is that way."""
    size = _ARROW if focused else _ARROW - 16
    fill, ink, middle = *((theme.GOLD, theme.INK) if focused else (theme.VIOLET, theme.CREAM)), size / 2
    # With a note, the arrow is the point of a pin that holds it.
    turned = f'transform="translate({size} {size}) rotate({degrees}) scale({size})"'
    rim = f'fill="{theme.CREAM}" stroke="{theme.INK}" stroke-width=".05" stroke-linejoin="round"'
    picture = (
        f'<path d="M.28-.36 .82 0 .28 .36Z" {turned} {rim}/>' * bool(note)
        + f'<circle cx="{size}" cy="{size}" r="{middle - 2}" fill="{theme.INK}"/>'
        + f'<circle cx="{size}" cy="{size}" r="{middle - 8}" fill="{fill}" '
        + f'stroke="{theme.CREAM}" stroke-width="5"/>'
        + f'<path d="M-.26-.09H.02V-.23L.3 0 .02 .23V.09H-.26Z" fill="{ink}" {turned}/>' * (not note)
    )
    parts = [Placed(Drawing(picture, size * 2, size * 2), middle, middle)]
    if note:
        icon, _, steps = note.partition(" ")
        style = replace(theme.inked(theme.HEADING) if focused else theme.HEADING, size=44)
        parts += [
            Placed(Emoji(icon, 32), middle, middle - 24),
            Placed(Label(steps, style, size - 30), middle, middle + 12),
        ]
    return Group(size, size, tuple(parts))


@lru_cache(maxsize=16)
def _ring(width: int, height: int, bold: bool) -> Drawing:
    """Round a square on the way. The bold one is where the walk would end."""
    shape = f'cx="{width / 2}" cy="{height / 2}" rx="{width / 2 - 10}" ry="{height / 2 - 10}" fill="none"'
    strokes = ((theme.INK, 18), ("#fff", 12)) if bold else ((theme.INK, 11), (theme.GOLD, 6))
    rings = (
        f'<ellipse {shape} stroke="{color}" stroke-width="{thickness}"/>' for color, thickness in strokes
    )
    return Drawing("".join(rings), width, height)


class ChoosingAWay(Presenter):
    kinds, bot_seconds = ("way",), 0.5

    @property
    def _fork(self) -> Fork:
        assert isinstance(self.prompt.subject, Fork)
        return self.prompt.subject

    def _spot(self, square: int) -> Spot:
        layout = lay_out(self.show.board)
        return (*layout.squares, *layout.places)[square]

    def _headings(self) -> dict[str, pygame.Vector2]:
        """By option. Ways that leave almost together are spread, so that their arrows keep apart."""
        fork, headings = pygame.Vector2(self._spot(self._fork.square)[:2]), dict[str, pygame.Vector2]()
        for option in self.prompt.options:
            heading = (self._spot(_way_of(option).square)[:2] - fork) or pygame.Vector2(1, 0)
            for other in headings.values():
                if abs(angle := (other.angle_to(heading) + 180) % 360 - 180) < _LEAST_ANGLE:
                    heading = other.rotate(_LEAST_ANGLE if angle >= 0 else -_LEAST_ANGLE)
            headings[option.id] = heading.normalize()
        return headings

    def panel(self) -> None:
        self.show.steps_left = self._fork.steps  # After an undo or a restart, no walk has said so.
        self.show.steps_at = self._clear_of_the_arrows()

    def _clear_of_the_arrows(self) -> tuple[float, float] | None:
        """Beside the piece, if an arrow has the place over it."""
        headings, fork = self._headings().values(), self._spot(self._fork.square)
        if min(heading.y for heading in headings) > -0.75:
            return None
        side = min((-1, 1), key=lambda side: max(side * heading.x for heading in headings))
        return fork.x + side * 96, fork.y + 24

    def leave(self) -> None:
        self.show.steps_at = None

    def items(self) -> list[Item]:
        fork, prize, items = self._spot(self._fork.square), self.show.pack.prize, []
        for option, heading in zip(self.prompt.options, self._headings().values(), strict=True):
            steps, (x, y) = _way_of(option).to_go, heading * _REACH + fork[:2]
            note = "" if steps is None else f"{prize.icon if prize else '🏁'} {steps}"
            looks = (arrow_button(round(heading.as_polar()[1]), note, focused) for focused in (False, True))
            area = box(x, y, _ARROW, _ARROW).clamp(STAGE.inflate(60, 10))
            items.append(Item(option.id, area, next(looks), next(looks), partial(self.choose, option.id)))
        return items

    def lay_out(self) -> None:
        """The cursor starts on the shortest way, for whoever only wants to get on."""
        is_new = not self.menu.items
        super().lay_out()
        if is_new and self.menu.focus:
            shortest = min(self.prompt.options, key=lambda one: _way_of(one).to_go or math.inf)
            self.menu.offer(self.menu.items, focus=shortest.id)

    def for_phones(self, prompt: Prompt) -> Prompt:
        icons = {id: _COMPASS[round(one.as_polar()[1] / 45) % 8] for id, one in self._headings().items()}
        return records.replace(
            prompt, options=tuple(records.replace(one, icon=icons[one.id]) for one in prompt.options)
        )

    def headline(self) -> Text:
        return self.prompt.text

    def respond(self, event: Input, device: Device) -> None:
        if not (isinstance(event, Press) and event.button in DIRECTIONS and self.menu.focus):
            super().respond(event, device)
            return
        # The way that lies most in that direction. If that has the focus and is not squarely so, the next.
        headings = self._headings()
        nearness = {id: heading.dot(DIRECTIONS[event.button]) for id, heading in headings.items()}
        best, *others = sorted(nearness, key=nearness.__getitem__, reverse=True)
        wanted = (
            others[0] if best == self.menu.focus.id and nearness[best] - nearness[others[0]] < 0.2 else best
        )
        if wanted != self.menu.focus.id:
            self.menu.offer(self.menu.items, focus=wanted)
            self.show.sound("move")

    def _ahead(self, option: Option) -> list[int]:
        """The squares that this way is sure to lead over."""
        squares, successors = [_way_of(option).square], self.show.board.race.track.successors
        while len(squares) < self._fork.steps and len(successors[squares[-1]]) == 1:
            squares += successors[squares[-1]]
        return squares

    def draw(self, canvas: Canvas) -> None:
        focus = self.menu.focus
        for option in self.prompt.options:
            ahead, is_in_focus = self._ahead(option), focus is not None and focus.id == option.id
            for step, square in enumerate(ahead, 1):
                spot, is_the_end = self._spot(square), step == self._fork.steps
                if is_in_focus or (is_the_end and focus is None):
                    canvas.draw(
                        _ring(round(spot.width + 30), round(spot.height + 30), is_the_end), spot.x, spot.y
                    )
        super().draw(canvas)


def _way_of(option: Option) -> Way:
    assert isinstance(option.subject, Way)
    return option.subject
