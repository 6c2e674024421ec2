"""Whether a press shows in the very next frame, on the way from the title into a game and its menu."""

import time
from collections.abc import Iterator

from game.arcade.input.buttons import Button
from game.scenes.front.title import TitleScreen
from game.scenes.play.scene import TableScene
from tools.driver import Driver, keyboard

_WALK = (
    *(Button.DOWN, Button.UP, Button.PEEK),  # The title.
    *(Button.RIGHT, Button.LEFT, Button.CONFIRM),  # The shelf.
    *(Button.RIGHT, Button.LEFT, Button.CONFIRM, Button.CONFIRM),  # The lobby, and the word of rules.
    *(Button.PAUSE, Button.DOWN, Button.BACK, Button.CONFIRM),  # The menu, and a throw.
)


def responses(driver: Driver, pause: float = 0.7) -> Iterator[tuple[bool, float]]:
    """For each press: whether the next frame changed, and how many milliseconds that frame took.

    Time stands still in that frame, so nothing but the press can have changed it.
    """
    loop, driver.draw_every_frame = driver.loop, True
    title = driver.top(TitleScreen)
    driver.until(lambda: title.lit)
    for button in _WALK:
        driver.until(lambda: loop.stage.settled)
        driver.wait(1)
        time.sleep(pause)  # Game time has run ahead of the clock, and of what loads in the background.
        if driver.showing(TableScene):
            driver.await_turn()
        while loop.draw():  # Scenery may still be catching up.
            pass
        keyboard(button, True)
        started = time.perf_counter()
        loop.update(0)
        yield bool(loop.draw()), (time.perf_counter() - started) * 1000
        keyboard(button, False)
