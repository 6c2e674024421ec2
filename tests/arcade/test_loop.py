"""The loop, the scene stack and tweens, with a scene that only takes notes."""

import pygame
import pytest

from game.arcade.input.buttons import Button
from game.arcade.loop import MOST_CATCH_UP, STEP
from game.arcade.tween import Runner, Timeline, Tween
from tests.support.probe import Probe


@pytest.mark.parametrize("fps", [24, 30, 60, 144])
def test_logic_steps_sixty_times_a_second_at_any_frame_rate(console, fps):
    loop, probe = console().loop, Probe()
    loop.stage.push(probe)
    for _ in range(2 * fps):
        loop.update(1 / fps)
    assert probe.steps == [STEP] * 120


def test_drawing_interpolates_between_steps(console):
    loop, probe = console("--resolution", "720p").loop, Probe()
    loop.stage.push(probe)
    for _ in range(20):
        loop.frame(1 / 144)
    gaps = [later - earlier for earlier, later in zip(probe.drawn_at[3:], probe.drawn_at[4:], strict=False)]
    assert gaps == pytest.approx([1 / 144] * 16)


def test_catching_up_after_a_stall_is_capped(console):
    loop, probe = console().loop, Probe()
    loop.stage.push(probe)
    loop.update(30)
    assert sum(probe.steps) == pytest.approx(MOST_CATCH_UP)


def test_an_overlay_takes_the_input_and_time_and_shows_what_is_beneath(console):
    driver, below, above = console(), Probe("#00ff00"), Probe(None)
    above.overlay = True
    driver.loop.stage.push(below, above)
    driver.press(Button.CONFIRM)
    assert (below.buttons, below.steps, above.buttons) == ([], [], [Button.CONFIRM])
    red, green, _, _ = driver.picture().get_at((900, 500))
    assert red == 0 < green < 255
    driver.loop.stage.pop()
    driver.press(Button.UP)
    assert below.buttons == [Button.UP]


def test_a_new_screen_arrives_by_a_transition(console):
    driver = console("--resolution", "720p")
    driver.draw_every_frame = True
    screen = driver.loop.display.canvas.surface
    driver.loop.stage.push(Probe("#ff0000"))
    driver.wait(0.5)
    driver.loop.stage.replace(Probe("#0000ff"))
    driver.wait(0.22)
    assert [screen.get_at((x, 360))[:3] for x in (0, 1279)] == [(0, 0, 255), (255, 0, 0)]
    driver.wait(0.3)
    assert screen.get_at((1279, 360))[:3] == (0, 0, 255)


def test_closing_the_window_ends_the_loop(console):
    loop = console().loop
    pygame.event.post(pygame.Event(pygame.QUIT))
    loop.run()
    assert not loop.running


def test_a_script_keeps_time_with_a_tween():
    timeline, marks = Timeline(), []

    def script():
        tween = Tween(timeline, 1.1)
        for _ in range(10):
            yield 0.11
            marks.append(tween.value)

    runner = Runner(timeline, script())
    while runner.step():
        timeline.step(STEP)
        timeline.interpolate(1)
    assert marks == pytest.approx([n / 10 for n in range(1, 11)], abs=STEP)


def test_with_no_sound_device_it_plays_silently(console, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no such driver")
    driver = console("play", "coppie", "--bots", "2")
    driver.wait(5)
    assert not driver.loop.audio.available
    assert driver.await_turn() is None


def test_with_a_sound_device_there_is_music_and_a_press_is_heard(console):
    driver = console()
    assert (pygame.mixer.music.get_busy(), pygame.mixer.get_busy()) == (True, False)
    driver.choose("settings")
    assert pygame.mixer.get_busy()
    assert not console("--mute").loop.audio.available
