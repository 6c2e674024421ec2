"""The kiosk as visitors and its operator meet it."""

import pygame
import pytest
from PIL import ExifTags, Image

from game.arcade.input.buttons import Button
from game.kiosk import pin
from game.kiosk.circus.how_many import HowManyAtTheCircus
from game.kiosk.operator import OperatorScreen, PinPad
from game.kiosk.shelf import KioskShelf
from game.scenes.play.scene import TableScene
from tests.support.screen import labels_on, play_to_the_end, play_until, words_on
from tools.driver import keyboard
from tools.virtual_pad import VirtualPad

WITH_PIN = f'pin: "{pin.hashed("4711")}"\n'


def in_a_game(driver, players=1):
    driver.flow.games.seed = 1
    shelf = driver.top(KioskShelf)
    driver.press(*[Button.RIGHT] * shelf.stock.index(shelf.packs[0]))
    driver.choose("play", f"players-{players}")
    return driver.await_turn()


def hold(driver, seconds, *buttons):
    for down in (True, False):
        for button in buttons:
            driver.device(button, down)
        driver.wait(seconds if down else 0.1)


def enter_pin(driver, digits):
    driver.choose(*(f"key-{digit}" for digit in digits), "enter")


def on_disk(driver, home):
    driver.flow.games.saves.writer.flush()
    return b"".join(
        file.read_bytes() for file in home.rglob("*") if file.is_file() and "content" not in file.parts
    )


@pytest.mark.exhaustive
def test_the_default_shelf_leads_with_the_shortest_and_has_no_coppie(kiosk):
    driver = kiosk()
    lines = words_on(driver).splitlines()
    tags = sorted((area.x, label.text) for label, area, _ in labels_on(driver) if label.text.endswith(" min"))
    minutes = [int(words.split()[1].split("–")[0]) for _, words in tags]
    assert (lines.count("Circo"), len(minutes), minutes == sorted(minutes)) == (1, 4, True)
    demonstrated = set()
    for _ in range(5):
        driver.wait(76)
        demonstrated.add(driver.top(TableScene).table.pack.id)
    assert demonstrated == {"oca", "venner", "giostra", "partners"}


@pytest.mark.exhaustive
@pytest.mark.parametrize("browse", [0, 1, 2, 3], ids=["oca", "venner", "giostra", "partners"])
def test_a_two_button_stick_starts_a_game_in_two_presses_and_plays_it_out(kiosk, browse):
    driver = kiosk(None, "--speed", "instant")
    with VirtualPad(mapped=False) as driver.device:
        driver.wait(0.1)
        driver.press(*[Button.RIGHT] * (1 + browse), Button.CONFIRM, Button.CONFIRM)
        assert [person.bot for person in driver.await_turn().table.people] == [
            False,
            *[True] * (3 if browse == 3 else 1),
        ]
        play_to_the_end(driver)
        driver.until(lambda: driver.menu.items)
        driver.choose("shelf")
        driver.top(KioskShelf)


def test_two_visitors_at_partners_are_partners(kiosk):
    driver = kiosk("games: [partners]")
    assert [person.bot for person in in_a_game(driver, 2).table.people] == [False, True, False, True]


def test_the_file_decides_games_options_languages_level_volume_and_name(kiosk, tmp_path):
    pygame.image.save(pygame.Surface((40, 20)), tmp_path / "logo.png")
    driver = kiosk(
        "event: {name: 'Festa {0} <b>', logo: logo.png}\nlanguages: [IT, da]\nhighest_level: Romantic\n"
        "volume: {music: 2}\ngames:\n  Coppie:\n    options: {board: short, swaps: [off, once]}\n"
    )
    assert {"Festa {0} <b>", "Gioca"} <= set(words_on(driver).splitlines())
    spoken = [driver.press(Button.BACK) or driver.flow.console.language for _ in range(2)]
    assert (spoken, driver.flow.console.settings.music) == (["da", "it"], 2)
    driver.choose("play", "options")
    assert [item.id for item in driver.menu.items] == ["level", "swaps", "done"]
    driver.choose("level", "level", "level", "swaps", "done", "players-2")
    options = driver.await_turn().table.options
    assert (options["board"], options["level"], options["swaps"]) == ("short", "romantic", "once")


@pytest.mark.parametrize("key", [pygame.K_RETURN, pygame.K_RIGHT, pygame.K_q, pygame.K_F11, pygame.K_ESCAPE])
def test_attract_mode_comes_after_20_seconds_and_the_press_that_wakes_it_does_nothing_else(kiosk, key):
    driver = kiosk()
    driver.wait(19.5)
    driver.top(KioskShelf)
    driver.wait(15)
    assert len(driver.top(TableScene).table.match.log) > 1
    assert "Press any button to play!" in words_on(driver)
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=key, mod=0))
    driver.wait(1.5)
    assert (driver.top(KioskShelf).index, driver.loop.display.windowed) == (0, False)


def click(button, down):
    """On the shelf's Play button."""
    kind = pygame.MOUSEBUTTONDOWN if down else pygame.MOUSEBUTTONUP
    pygame.event.post(pygame.Event(kind, button=pygame.BUTTON_LEFT, pos=(1596, 836)))


@pytest.mark.parametrize("hand", ["keys", "pad", "stick", "mouse"])
def test_a_burst_of_presses_only_wakes_it(kiosk, hand):
    driver = kiosk("timings: {attract: 5}")
    with VirtualPad(mapped=hand == "pad") as pad:
        driver.device = {"keys": keyboard, "mouse": click}.get(hand, pad)
        driver.until(lambda: driver.flow.attracting)
        for gap in (0, 0.1, 0.3, 0.5, 0.5, 0.2):
            driver.wait(gap)
            driver.press(Button.CONFIRM)
            driver.top(KioskShelf)
        driver.wait(1)
        driver.press(Button.CONFIRM)
        driver.top(HowManyAtTheCircus)


def test_somebody_who_never_stops_pressing_is_heard_in_the_end(kiosk):
    driver = kiosk("timings: {attract: 5}")
    driver.until(lambda: driver.flow.attracting)
    for _ in range(11):
        driver.press(Button.RIGHT)
        driver.wait(0.5)
    assert driver.top(KioskShelf).index == 1


@pytest.mark.exhaustive
def test_a_burst_of_presses_only_stops_the_countdown(kiosk):
    driver = kiosk()
    table = in_a_game(driver).table
    driver.wait(182)
    driver.press(*[Button.CONFIRM] * 3)
    assert (len(table.match.log), "Still playing?" in words_on(driver)) == (0, False)
    driver.wait(1)
    driver.press(Button.CONFIRM)
    assert len(table.match.log) == 1


def test_a_logo_that_was_photographed_upright_stands_upright(kiosk, tmp_path):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    Image.new("RGB", (80, 40), "#00ff00").save(tmp_path / "logo.jpg", exif=exif)
    green = pygame.mask.from_threshold(kiosk("event: {logo: logo.jpg}").picture(), "#00ff00", (9, 9, 9))
    assert [area.size for area in green.get_bounding_rects()] == [(42, 84)]


def test_a_game_left_for_30_seconds_also_offers_a_new_one(kiosk):
    driver = kiosk()
    table = in_a_game(driver).table
    driver.wait(28)
    assert "Start your own game" not in words_on(driver)
    driver.wait(3)
    assert "Start your own game" in words_on(driver)
    driver.press(Button.CONFIRM)
    assert (len(table.match.log), "Start your own game" in words_on(driver)) == (1, False)
    driver.wait(31)
    driver.press(Button.BACK)
    driver.choose("yes")
    driver.top(KioskShelf)


@pytest.mark.exhaustive
def test_a_game_left_for_180_seconds_is_cleared_with_its_save_its_names_and_its_settings(kiosk, home):
    driver = kiosk("free_text: yes")
    table = in_a_game(driver).table
    driver.press(Button.PAUSE)
    driver.choose("host", "rename", "seat-0")
    driver.type("Gwendolyn")
    driver.choose("done")
    driver.press(Button.BACK, Button.BACK)
    driver.choose("settings", "larger_text", "language")
    assert b"Gwendolyn" in on_disk(driver, home)
    driver.wait(185)
    assert "State ancora giocando?" in words_on(driver)
    driver.press(Button.CONFIRM)
    assert driver.flow.console.language == "it"
    driver.wait(194)
    assert driver.flow.games.session.table is table
    driver.wait(2)
    driver.top(KioskShelf)
    settings = driver.flow.console.settings
    assert (settings.language, settings.larger_text, b"Gwendolyn" in on_disk(driver, home)) == (
        "en",
        False,
        False,
    )
    assert list(home.glob("kiosk/saves/*")) == []


@pytest.mark.exhaustive
def test_a_card_being_performed_gets_300_seconds(kiosk):
    driver = kiosk("games: [coppie]")
    in_a_game(driver, 2)
    play_until(driver, lambda race: race.prompt and race.prompt.kind == "card")
    driver.wait(290)
    assert "Still playing?" not in words_on(driver)
    driver.wait(12)
    assert "Still playing?" in words_on(driver)


@pytest.mark.exhaustive
def test_a_stuck_stick_does_not_keep_a_game_alive(kiosk):
    driver = kiosk()
    in_a_game(driver)
    with VirtualPad(mapped=True) as pad:
        driver.wait(0.1)
        pad(Button.DOWN, True)
        driver.wait(197)
        driver.top(KioskShelf)


def test_it_takes_up_the_game_that_was_broken_off(kiosk):
    driver = kiosk()
    table = in_a_game(driver).table
    driver.play_a_press()
    assert kiosk().top(TableScene).table.match.state == table.match.state
    kiosk("games: [partners]").top(KioskShelf)


def test_visitors_cannot_close_it_leave_full_screen_or_reach_the_operators_settings(kiosk, home):
    driver = kiosk(WITH_PIN)
    for _ in range(2):
        pygame.event.post(pygame.Event(pygame.QUIT))
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN, mod=pygame.KMOD_LALT))
        pygame.event.post(pygame.Event(pygame.KEYUP, key=pygame.K_RETURN, mod=0))
        driver.press(Button.FULL_SCREEN, *[Button.BACK] * 3)
        if driver.showing(KioskShelf):
            in_a_game(driver)
    driver.press(Button.PAUSE)
    driver.choose("settings", "speed")
    assert [item.id for item in driver.menu.items] == [
        "language",
        "speed",
        "larger_text",
        "reduced_motion",
        "done",
    ]
    assert (driver.loop.display.windowed, (home / "settings.json").exists()) == (False, False)


@pytest.mark.parametrize(
    ("mapped", "buttons"),
    [(None, [Button.PAUSE]), (True, [Button.PAUSE]), (False, [Button.CONFIRM, Button.BACK])],
    ids=["Esc", "Start", "both buttons of a stick"],
)
@pytest.mark.parametrize("idle", [1, 25], ids=["on the shelf", "in attract mode"])
def test_the_operator_holds_for_three_seconds_and_enters_the_pin(kiosk, mapped, buttons, idle):
    driver = kiosk(WITH_PIN)
    with VirtualPad(bool(mapped)) as pad:
        driver.device = keyboard if mapped is None else pad
        driver.wait(0.1)
        hold(driver, 2.8, *buttons)
        assert not driver.showing(PinPad)
        driver.flow.games.clear()
        driver.wait(idle)
        hold(driver, 3.2, *buttons)
        enter_pin(driver, "4711")
        driver.choose("quit", "yes")
        assert not driver.loop.running


def test_wrong_guesses_are_slowed_even_across_a_restart(kiosk):
    driver = kiosk(WITH_PIN)
    hold(driver, 3.1, Button.PAUSE)
    for wait in (2, 4, 8, 16):
        driver.type("1234")
        driver.press(Button.CONFIRM)
        assert f"Wait {wait} seconds" in words_on(driver)
        driver.wait(wait * (wait < 16))
    driver = kiosk(WITH_PIN)
    hold(driver, 3.1, Button.PAUSE)
    driver.type("4711")
    driver.press(Button.CONFIRM)
    driver.top(PinPad)
    driver.wait(13)
    driver.press(Button.CONFIRM)
    driver.top(OperatorScreen)


def test_with_no_pin_the_menu_stays_locked(kiosk):
    driver = kiosk()
    hold(driver, 3.1, Button.PAUSE)
    assert "only in a terminal" in words_on(driver)
    driver.press(Button.CONFIRM)
    driver.top(KioskShelf)


@pytest.mark.exhaustive
def test_the_operator_sees_the_games_counted_and_changes_what_visitors_then_find(kiosk):
    driver = kiosk(WITH_PIN + "speed: instant")
    in_a_game(driver)
    play_to_the_end(driver)
    driver.choose("again")
    driver = kiosk(WITH_PIN)
    hold(driver, 3.1, Button.PAUSE)
    enter_pin(driver, "4711")
    lines = words_on(driver).splitlines()
    assert lines[lines.index("Oca") :][:3] == ["Oca", "2", "1"]
    driver.choose("settings", "larger_text")
    driver.wait(91)
    assert driver.flow.console.visiting
    driver.wait(300)
    assert driver.flow.console.settings.larger_text


def test_the_operators_volume_outlasts_a_restart_but_not_a_change_to_the_file(kiosk):
    driver = kiosk(WITH_PIN)
    hold(driver, 3.1, Button.PAUSE)
    enter_pin(driver, "4711")
    driver.choose("settings", "music", "done")
    volumes = [kiosk(WITH_PIN + more).flow.console.settings.music for more in ("", "volume: {music: 1}")]
    assert volumes == [6, 1]


def test_clearing_leaves_a_newer_versions_save_untouched(kiosk, home):
    for name, content in (("newer", '{"format": 99}'), ("damaged", "{")):
        (home / "kiosk" / "saves" / name).mkdir(parents=True)
        (home / "kiosk" / "saves" / name / "000001.json").write_text(content)
    on_disk(kiosk(), home)
    assert [file.read_text() for file in home.glob("kiosk/saves/*/*.json")] == ['{"format": 99}']
