"""Screens, sound and pads, as SDL finds them. No window is opened."""

import os
from collections.abc import Iterator
from pathlib import Path

import pygame

from game import data
from game.arcade.audio import Audio
from game.arcade.display import UNSEEN_DRIVERS, apply_hints
from game.arcade.input.pads import Pads
from game.cli.doctor.findings import Finding, listed, note, ok, problem
from game.cli.doctor.stored import settings_untouched
from game.storage.pad_mappings import mappings_file, read_mappings

INPUT_DEVICES = Path("/dev/input")


def display() -> Iterator[Finding]:
    apply_hints()
    try:
        pygame.display.init()
        driver = pygame.display.get_driver()
        screens = [size for size in pygame.display.get_desktop_sizes() if min(size)]
    except pygame.error as error:
        yield problem("doctor.no_display", cause=str(error))
        return
    finally:
        pygame.display.quit()
    unseen = driver in UNSEEN_DRIVERS
    if not screens or (unseen and not os.environ.get("SDL_VIDEODRIVER")):
        yield problem("doctor.no_display", cause=driver)
        return
    yield note("doctor.unseen", driver=driver) if unseen else ok("doctor.display", driver=driver)
    for number, (width, height) in enumerate(screens, 1):
        yield ok("doctor.screen", number=number, width=width, height=height)
    remembered = settings_untouched().current.display
    if remembered <= len(screens):
        yield ok("doctor.remembered_screen", number=remembered)
    else:
        yield note("doctor.screen_gone", number=remembered)


def sound() -> Iterator[Finding]:
    if not Audio(data.ASSETS, mute=False).available:
        yield note("doctor.no_sound")
        return
    driver = pygame.mixer.get_driver()
    pygame.mixer.quit()
    yield (note("doctor.unheard") if driver == "dummy" else ok("doctor.sound", driver=driver))


def pads() -> Iterator[Finding]:
    found = Pads(read_mappings(mappings_file()).lines)
    if found.failure is not None:
        yield problem("doctor.pads_failed", cause=found.failure)
    elif not found.all:
        yield note("doctor.no_pads")
    for pad in found.all:
        name, guid = pad.joystick.get_name() or "?", pad.joystick.get_guid()
        if pad.mapped:
            yield ok("doctor.pad", name=name, guid=guid)
        else:
            yield note("doctor.unmapped_pad", name=name, guid=guid, file=str(mappings_file()))


def input_permissions() -> Iterator[Finding]:
    """A desktop keeps its keyboards from being read on purpose, so only a pad is a problem for certain."""
    closed = {device.name for device in INPUT_DEVICES.glob("event*") if not os.access(device, os.R_OK)}
    joysticks = {link.readlink().name for link in INPUT_DEVICES.glob("by-*/*-event-joystick")}
    if closed_pads := sorted(closed & joysticks):
        yield problem("doctor.closed_pads", folder=str(INPUT_DEVICES), devices=listed(closed_pads))
    if others := sorted(closed - joysticks):
        yield note("doctor.closed_devices", folder=str(INPUT_DEVICES), devices=listed(others))


def mappings() -> Iterator[Finding]:
    file = mappings_file()
    found = read_mappings(file)
    if not os.path.exists(file):  # noqa: PTH110  Path.exists raises in a folder that cannot be entered.
        yield ok("doctor.no_mappings", file=str(file))
    elif not (file.is_file() and os.access(file, os.R_OK)):
        yield problem("doctor.unreadable", file=str(file))
    else:
        yield ok("doctor.mappings", file=str(file), count=len(found.lines))
        if found.faulty:
            yield note("doctor.faulty_mappings", file=str(file), lines=listed(found.faulty))
