"""A fairground organ's ranks of pipes, and a tuba. They keep to the rules in `instruments`."""

from functools import cache

import numpy as np

from tools.audio.farmyard import voiced
from tools.audio.instruments import finish
from tools.audio.synth import Signal, clock, noise, phase


def _pipe(hertz: float, seconds: float, harmonics: tuple[float, ...], tremulant: float) -> Signal:
    """It speaks with a chiff, then holds. Harmonics fade above 1.7 kHz, as if heard across the fair."""
    length = seconds + 0.06
    t = clock(length)
    wind = np.sin(2 * np.pi * 6.2 * t)
    angle = phase(hertz * (1 - 0.008 * np.exp(-t / 0.02) + 0.004 * tremulant * wind))
    tone = 0.14 * noise(length, hertz, hertz * 2.2, round(hertz)) * np.exp(-t / 0.025)
    for n, amplitude in enumerate(harmonics, start=1):
        tone += amplitude * np.sin(n * angle + 0.5 * n * n) / (1 + (n * hertz / 1700) ** 4)
    return finish(tone * (1 + 0.1 * tremulant * wind) * (0.75 + 0.25 * np.exp(-t / 0.3)), 0.02, 0.08)


@cache
def organ(hertz: float, seconds: float) -> Signal:
    """Two ranks, one tuned a little sharp, which gives the carousel its waver."""
    flutes = _pipe(hertz, seconds, (1, 0.5, 0.25, 0.14), tremulant=1)
    celeste = _pipe(hertz * 1.004, seconds, (1, 0.3, 0.3, 0.1, 0.1), tremulant=0.5)
    return finish(flutes + 0.3 * celeste, 0.002, 0.01)


@cache
def stopped_pipe(hertz: float, seconds: float) -> Signal:
    """Hollow and steady, for chords."""
    return _pipe(hertz, seconds, (1, 0.12, 0.35, 0.04, 0.1), tremulant=0)


@cache
def piccolo_pipe(hertz: float, seconds: float) -> Signal:
    return _pipe(hertz, seconds, (1, 0.15), tremulant=1.2)


@cache
def cello_pipe(hertz: float, seconds: float) -> Signal:
    """Narrow pipes are rich in harmonics, like a bowed string."""
    return _pipe(hertz, seconds, (1, 0.8, 0.55, 0.4, 0.28, 0.2, 0.12, 0.08), tremulant=0.7)


@cache
def tuba(hertz: float, seconds: float) -> Signal:
    """The "oom". Its harmonics carry it on TV speakers too small for the note."""
    t = clock(seconds + 0.05)
    tone = voiced(hertz * (1 - 0.025 * np.exp(-t / 0.02)), (230,), top=520)
    return finish(tone * (0.5 + 0.5 * np.exp(-t / 0.15)), 0.018, 0.09)
