"""Instruments for the park and the lounge. They keep to the rules in `instruments`."""

from functools import cache

import numpy as np

from tools.audio.instruments import finish, plucked
from tools.audio.synth import Signal, clock, ease, noise, phase, ring


@cache
def ukulele(hertz: float, seconds: float) -> Signal:
    """Short nylon strings, strummed near their middle, on a small box."""
    length = seconds + 0.07
    string = plucked(hertz, length, place=0.29, tone=2800, sustain=0.38)
    body = ring([(250, 0.07, 0.02), (470, 0.05, 0.012)], length)
    return finish(string + body, 0.002, 0.07)


@cache
def whistle(hertz: float, seconds: float) -> Signal:
    """Someone whistling: almost a sine, which scoops up to the note and wavers once it is held."""
    length = seconds + 0.04
    t = clock(length)
    vibrato = 0.007 * np.sin(2 * np.pi * 5.6 * t) * ease((t - 0.18) / 0.3)
    angle = phase(hertz * (1 - 0.05 * np.exp(-t / 0.022) + vibrato))
    breath = noise(length, hertz / 1.2, hertz * 1.6, round(hertz))
    tone = np.sin(angle) + 0.04 * np.sin(2 * angle) + 0.07 * breath
    return finish(tone * (0.65 + 0.35 * np.exp(-t / 0.4)), 0.03, 0.09)


def _blown(hertz: float, seconds: float, harmonics: tuple[float, ...], waver: float) -> Signal:
    """A pipe played softly. Harmonics fade above 1.8 kHz, so that high notes do not turn shrill."""
    length = seconds + 0.06
    t = clock(length)
    angle = phase(hertz * (1 + waver * np.sin(2 * np.pi * 5 * t) * ease((t - 0.2) / 0.4)))
    tone = 0.03 * noise(length, hertz, hertz * 2.5, round(hertz))
    for n, amplitude in enumerate(harmonics, start=1):
        tone += amplitude * np.sin(n * angle) / (1 + (n * hertz / 1800) ** 4)
    return finish(tone * (0.7 + 0.3 * np.sin(np.pi * (t / length) ** 0.6)), 0.04, 0.11)


@cache
def flute(hertz: float, seconds: float) -> Signal:
    return _blown(hertz, seconds, (1, 0.35, 0.12, 0.04), waver=0.004)


@cache
def clarinet(hertz: float, seconds: float) -> Signal:
    """A pipe closed at one end has almost no even harmonics."""
    return _blown(hertz, seconds, (1, 0.05, 0.5, 0.06, 0.22, 0.03, 0.08), waver=0.0015)


@cache
def vibraphone(hertz: float, seconds: float) -> Signal:
    """Metal bars under soft mallets. Fans turning in the resonators make the note pulse."""
    length = seconds + 0.25
    bar = ring([(hertz, 1, 1.3), (hertz * 4, 0.16, 0.22), (hertz * 10, 0.02, 0.04)], length)
    fans = 1 - 0.3 * np.sin(np.pi * 4.2 * clock(length)) ** 2
    return finish(bar * fans, 0.003, 0.3)


@cache
def electric_piano(hertz: float, seconds: float) -> Signal:
    """A tine played gently: a little bark at first, then a round tone."""
    t = clock(seconds + 0.15)
    angle = 2 * np.pi * hertz * t
    bark = 0.35 + 0.8 * np.exp(-t / 0.25)
    # The modulator is in step with the carrier, so that the sideband at 0 Hz cancels.
    return finish(np.sin(angle + bark * np.sin(angle)) * np.exp(-t / 1.1), 0.005, 0.15)


@cache
def brush_tap(variant: int) -> Signal:
    wires = noise(0.16, 1500, 5500, variant) * np.exp(-clock(0.16) / 0.035)
    return finish(wires + ring([(190, 0.15, 0.02)], 0.16), 0.004, 0.06)


@cache
def brush_sweep(seconds: float, variant: int) -> Signal:
    """A brush stirred once round the head of a snare drum."""
    return finish(noise(seconds, 1200, 4000, variant), 0.4 * seconds, 0.6 * seconds)
