"""Walks through a kiosk's own screens with real input, pausing at each so that it can be looked at."""

from collections.abc import Iterator

from game.arcade.input.buttons import Button
from game.scenes.front.shelf import ShelfScreen
from game.scenes.play.scene import TableScene
from tools.circus_tour import circus_tour
from tools.driver import Driver, keyboard
from tools.virtual_pad import VirtualPad

KIOSK_PIN = "4711"
KIOSK = f"""
event: {{name: The Grand Midsummer Games of Castelfranco Veneto}}
highest_level: daring
free_text: yes
games: [circo, coppie, giostra, oca, venner, partners]
pin: "{KIOSK_PIN}"
"""


def kiosk_tour(driver: Driver) -> Iterator[str]:
    """The screens that only a kiosk has, and those for trouble. The driver must be at a kiosk's shelf."""
    yield from circus_tour(driver)
    yield "shelf"
    driver.wait(26)
    yield "attract"
    driver.press(Button.CONFIRM)
    driver.wait(1)
    for _ in driver.top(ShelfScreen).packs:
        driver.press(Button.RIGHT)
        driver.choose("play")
        yield f"how-many-{len(driver.menu.items)}"
        driver.press(Button.BACK)
    with VirtualPad(mapped=False) as stick, VirtualPad(mapped=True) as pad:
        driver.wait(0.1)
        driver.device = stick
        driver.press(Button.RIGHT, Button.RIGHT)
        driver.choose("play", "players-1")
        driver.wait(32)
        yield "offer"
        driver.press(Button.BACK)
        yield "new-game"
        driver.press(Button.BACK)
        driver.wait(182)
        yield "countdown"
        driver.press(Button.CONFIRM)
        driver.device = keyboard
        keyboard(Button.PAUSE, True)
        driver.wait(3.1)
        keyboard(Button.PAUSE, False)
        for digits in ("0", KIOSK_PIN):
            driver.type(digits)
            yield "pin"
            driver.wait(2)
            driver.press(Button.CONFIRM)
        yield "operator"
        driver.choose("scores")
        yield "clear-scores"
        driver.press(Button.BACK)
        driver.choose("settings", "pad_test")
        pad(Button.PEEK, True)
        pad.axis(0, 0.8)
        driver.wait(0.1)
        yield "pad-test"
        driver.press(*[Button.BACK] * 3)
        driver.top(TableScene).session.table.claim([0], pad.id)
    driver.wait(0.1)
    yield "pad-gone"
