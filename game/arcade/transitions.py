"""Ways for the last frame of one scene to give way to the next scene, which is already live."""

import pygame

from game.arcade.tween import Timeline, Tween, ease_in_out

_MOST_STEPS_A_FRAME = 3


class Transition:
    seconds: float

    def __init__(self, before: pygame.Surface) -> None:
        self._before = before
        self._timeline = Timeline()
        self._progress = Tween(self._timeline, self.seconds, ease_in_out)
        self._steps_unseen = 0

    def step(self, seconds: float) -> bool:
        """False once it is over."""
        # A new scene's first frame is slow, and catching up afterwards would swallow the transition.
        self._steps_unseen += 1
        if self._steps_unseen <= _MOST_STEPS_A_FRAME:
            self._timeline.step(seconds)
        return self._timeline.time < self.seconds

    def draw(self, surface: pygame.Surface, alpha: float) -> None:
        self._steps_unseen = 0
        self._timeline.interpolate(alpha)
        if surface.get_size() == self._before.get_size():
            self._cover(surface, self._progress.value)

    def _cover(self, surface: pygame.Surface, progress: float) -> None:
        raise NotImplementedError


class Fade(Transition):
    seconds = 0.14

    def _cover(self, surface: pygame.Surface, progress: float) -> None:
        self._before.set_alpha(round(230 * (1 - progress)))
        surface.blit(self._before)


class Wipe(Transition):
    """Slanted stripes sweep the old picture off to the right."""

    seconds = 0.42

    def __init__(self, before: pygame.Surface, colors: tuple[str, ...]) -> None:
        super().__init__(before)
        self._colors = colors

    def _cover(self, surface: pygame.Surface, progress: float) -> None:
        width, height = surface.get_size()
        stripe, slant = width * 0.07, width * 0.12
        band = stripe * len(self._colors)
        left = -band + progress * (width + band + slant)
        seam = max(0, round(left))
        surface.blit(self._before, (seam, 0), (seam, 0, width - seam, height))
        for index, color in enumerate(self._colors):
            x = left + index * stripe
            corners = [(x, 0), (x + stripe, 0), (x + stripe - slant, height), (x - slant, height)]
            pygame.draw.polygon(surface, color, corners)
