"""What must hold, whatever has been pressed."""

from collections.abc import Collection
from pathlib import Path

from game.engine.protocol import Answer
from game.kiosk.operator import OperatorScreen
from game.packs.pack import Pack
from game.scenes.front.lobby import LobbyScreen
from game.scenes.front.shelf import ShelfScreen
from game.scenes.front.title import TitleScreen
from game.scenes.play.scene import TableScene
from game.scenes.settings.overlay import ScreenOverlay, SettingsOverlay
from game.scenes.settings.overscan import OverscanScreen
from game.scenes.settings.pad_test import PadTest
from game.scenes.settings.rebinding import ControlsOverlay, Listening
from tools.fast_driver import FastDriver
from tools.sensible_player import SensiblePlayer

# Less than a kiosk waits before it clears a game, which would pass for a way out.
_SECONDS_TO_GET_ON = 150
_BOT_MOVES_AS_PROOF = 8
_NOT_FOR_VISITORS = (
    *(OperatorScreen, ScreenOverlay, OverscanScreen, ControlsOverlay, Listening, PadTest),
    *(TitleScreen, LobbyScreen),
)
# Spelled out here, so that the check does not follow a mistake in the product's own list.
_VISITORS_SETTINGS = {"language", "speed", "larger_text", "reduced_motion"}


class Broken(Exception):
    pass


def prove_no_dead_end(driver: FastDriver, player: SensiblePlayer) -> None:
    """Sensible presses must reach the shelf, or a game that takes a person's answer or several bots'."""
    stage, deadline = driver.loop.stage, driver.seconds + _SECONDS_TO_GET_ON
    board, known = None, 0
    while driver.loop.running and not driver.showing(ShelfScreen):
        if isinstance(stage.top, TableScene):
            table = stage.top.session.table
            if stage.top is not board:
                board, known = stage.top, len(table.match.log)
            answers = [action for action in table.match.log[known:] if isinstance(action, Answer)]
            if len(answers) >= _BOT_MOVES_AS_PROOF or any(not table.people[one.seat].bot for one in answers):
                return
        if driver.seconds > deadline:
            raise Broken(f"a dead end: {_SECONDS_TO_GET_ON} seconds of sensible presses led nowhere")
        player.go_on()
    if not driver.loop.running:
        raise Broken("sensible presses closed the console")


class KioskWalls:
    def __init__(self, driver: FastDriver, settings_file: Path, listed: Collection[str]) -> None:
        self._driver, self._file, self._listed = driver, settings_file, listed
        self._console = driver.flow.console
        self._setup, self._settings = driver.loop.display.setup, self._console.settings
        self._on_disk = self._read()

    def _read(self) -> bytes | None:
        return self._file.read_bytes() if self._file.exists() else None

    def check(self) -> None:
        loop, settings = self._driver.loop, self._console.settings
        if not loop.running:
            raise Broken("the kiosk has closed")
        if loop.display.windowed or loop.display.setup != self._setup:
            raise Broken(f"the window has changed to {loop.display.setup}")
        if not self._console.visiting or any(isinstance(one, _NOT_FOR_VISITORS) for one in loop.stage.scenes):
            raise Broken("a screen that is not for visitors has been reached")
        top = loop.stage.top
        offered = {item.id for item in top.menu.items} if isinstance(top, SettingsOverlay) else set()
        if lines := offered - _VISITORS_SETTINGS - {"done"}:
            raise Broken(f"the operator's settings are on offer: {sorted(lines)}")
        for name in set(settings.__struct_fields__) - _VISITORS_SETTINGS:
            if getattr(settings, name) != getattr(self._settings, name):
                raise Broken(f"the setting {name} has changed")
        if self._read() != self._on_disk:
            raise Broken(f"{self._file.name} has changed")
        # Every screen that shows a game holds its pack, alone or, as the shelf does, in a list.
        for held in vars(top).values():
            for pack in held if isinstance(held, list | tuple) else (held,):
                if isinstance(pack, Pack) and pack.id not in self._listed:
                    raise Broken(f"{pack.id} is on screen, and is not listed")
