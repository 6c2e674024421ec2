"""Drives the real console with real input events, on a clock of its own."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import pygame

from game.arcade.input.bindings import DEFAULTS, FULL_SCREEN_KEY
from game.arcade.input.buttons import DIRECTIONS, Button
from game.arcade.loop import STEP, Loop
from game.arcade.scene import Scene
from game.cli.arguments import parse
from game.cli.launch import launch
from game.kiosk.lock import KioskLock
from game.scenes.flow import Flow
from game.scenes.kit.menu import Item, Menu
from game.scenes.partners.scene import PartnersScene
from game.scenes.play.scene import TableScene
from game.scenes.race.scene import RaceScene

SceneT = TypeVar("SceneT", bound=Scene)
_KEY_FOR = {button: keys[0] for button, keys in DEFAULTS["keyboard"].items()} | {
    Button.FULL_SCREEN: FULL_SCREEN_KEY
}


def keyboard(button: Button, down: bool) -> None:
    pygame.event.post(pygame.Event(pygame.KEYDOWN if down else pygame.KEYUP, key=_KEY_FOR[button], mod=0))


class Driver:
    def __init__(self, loop: Loop, flow: Flow | KioskLock) -> None:
        self.loop, self.flow = loop, flow
        self.device: Callable[[Button, bool], None] = keyboard
        self.draw_every_frame = False

    def top(self, kind: type[SceneT]) -> SceneT:
        scene = self.loop.stage.top
        assert isinstance(scene, kind), f"expected {kind.__name__}, but {type(scene).__name__} is on top"
        return scene

    def showing(self, kind: type[Scene]) -> bool:
        return self.loop.running and isinstance(self.loop.stage.top, kind)

    @property
    def menu(self) -> Menu:
        menu = getattr(self.loop.stage.top, "menu", None)
        assert isinstance(menu, Menu)
        return menu

    def frame(self) -> None:
        (self.loop.frame if self.draw_every_frame else self.loop.update)(STEP)

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds / STEP)):
            self.frame()

    def until(self, condition: Callable[[], object], seconds: float = 120) -> None:
        for _ in range(round(seconds / STEP)):
            if condition():
                return
            self.frame()
        raise TimeoutError(f"still waiting after {seconds} seconds of game time")

    def press(self, *buttons: Button) -> None:
        for button in buttons:
            for down in (True, False):
                if self.loop.running:
                    self.device(button, down)
                    self.frame()

    def type(self, text: str) -> None:
        pygame.event.post(pygame.Event(pygame.TEXTINPUT, text=text))
        self.frame()

    def mouse(self, kind: int, x: float, y: float) -> None:
        """At a place in the layout."""
        scale = self.loop.display.canvas.scale
        pygame.event.post(
            pygame.Event(kind, pos=(round(x * scale), round(y * scale)), button=pygame.BUTTON_LEFT)
        )
        self.frame()

    def drop(self, *files: Path) -> None:
        for file in files:
            pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(file)))
        self.frame()

    def go_to(self, item_id: str) -> None:
        """Steers the focus there with the directions, as a player would."""
        for button in self._route(item_id):
            self.press(button)
        assert self.menu.focus and self.menu.focus.id == item_id

    def _route(self, item_id: str) -> list[Button]:
        menu = self.menu
        assert menu.focus is not None
        frontier: list[tuple[Item, list[Button]]] = [(menu.focus, [])]
        for item, route in frontier:
            if item.id == item_id:
                return route
            for button, (across, down) in DIRECTIONS.items():
                reached = None if across and item.adjust else menu.neighbour(item, across, down)
                if reached and all(reached is not seen for seen, _ in frontier):
                    frontier.append((reached, [*route, button]))
        raise LookupError(f"{item_id} cannot be reached among {[item.id for item in menu.items]}")

    def choose(self, *item_ids: str) -> None:
        if isinstance(kiosk := self.flow, KioskLock):
            self.until(lambda: not kiosk.burst.going_on)
        for item_id in item_ids:
            self.go_to(item_id)
            self.wait(0.45)
            self.press(Button.CONFIRM)

    def await_turn(self) -> Any:
        """Lets the show play until it wants a press, and returns the scene. None once the game is over."""
        scene = self.top(TableScene)
        self.until(lambda: not self.showing(TableScene) or scene.guard.ready, seconds=36000)
        return scene if self.showing(TableScene) else None

    def play_a_press(self) -> None:
        """Whatever takes the game on most plainly. In Partners that includes holding Peek to see the hand."""
        scene = self.top(TableScene)
        if isinstance(scene, RaceScene) and scene.mode == "answering":
            self.press(Button.LEFT)
        elif isinstance(scene, PartnersScene) and scene.prompt and not scene.picker:
            peeking = scene.peek is None
            if peeking:
                self.device(Button.PEEK, True)
                self.frame()
            while scene.prompt.kind == "play" and scene.peek and not scene.peek.hand.moves:
                self.press(Button.RIGHT)
            self.press(Button.CONFIRM)
            if peeking:
                self.device(Button.PEEK, False)
                self.frame()
        else:
            self.press(Button.CONFIRM)

    def picture(self) -> pygame.Surface:
        """The screen as it is now, with any transition skipped."""
        self.loop.draw(still=True)
        return self.loop.display.canvas.surface


@contextmanager
def drive(*arguments: str) -> Iterator[Driver]:
    """Opens the console with these command-line arguments. By default it is neither seen nor heard."""
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    # Whatever a driven console presses, its phones stay on this machine. A later flag overrules these.
    with launch(parse(("--host", "127.0.0.1", "--port", "0", *arguments))) as (loop, flow):
        yield Driver(loop, flow)
