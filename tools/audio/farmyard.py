"""Instruments and animals for the farmyard. They keep to the rules in `instruments`."""

from functools import cache

import numpy as np

from tools.audio.instruments import finish, plucked
from tools.audio.synth import Signal, clock, ease, noise, phase, ring


def voiced(hertz: Signal, formants: tuple[float, ...], top: float) -> Signal:
    """A buzz through a throat or a bore: harmonics near `formants` stand out, and fade above `top`."""
    angle = phase(hertz)
    out = np.zeros_like(hertz)
    for n in range(1, int(2.5 * top / hertz.max()) + 1):
        resonance = sum(np.exp(-((np.log2(n * hertz / centre) / 0.45) ** 2)) for centre in formants)
        out += (0.3 + resonance) / n**0.7 / (1 + (n * hertz / top) ** 6) * np.sin(n * angle + 0.4 * n * n)
    return out


def _reed(hertz: float, seconds: float, formants: tuple[float, ...], top: float) -> Signal:
    """A double reed, tongued: each note starts flat and firm, then eases off."""
    t = clock(seconds + 0.03)
    vibrato = 0.003 * np.sin(2 * np.pi * 5.2 * t) * ease((t - 0.25) / 0.3)
    tone = voiced(hertz * (1 - 0.02 * np.exp(-t / 0.015) + vibrato), formants, top)
    return finish(tone * (0.62 + 0.38 * np.exp(-t / 0.12)), 0.018, 0.07)


@cache
def oboe(hertz: float, seconds: float) -> Signal:
    """Nasal enough to be the goose, with the top taken off so that it does not tire."""
    return _reed(hertz, seconds, (1100,), top=1750)


@cache
def bassoon(hertz: float, seconds: float) -> Signal:
    return _reed(hertz, seconds, (480, 1150), top=1200)


@cache
def ocarina(hertz: float, seconds: float) -> Signal:
    """A clay vessel has one resonance: a steady, pure note after a puff of breath."""
    length = seconds + 0.04
    t = clock(length)
    angle = phase(hertz * (1 + 0.012 * np.exp(-t / 0.02)))
    puff = noise(length, hertz / 1.3, hertz * 1.8, round(hertz)) * (0.03 + 0.25 * np.exp(-t / 0.03))
    tone = np.sin(angle) + 0.03 * np.sin(3 * angle) + puff
    return finish(tone * (0.7 + 0.3 * np.exp(-t / 0.2)), 0.015, 0.08)


@cache
def banjo(hertz: float, seconds: float) -> Signal:
    """Picked near the bridge, over a drum head that spends the note quickly."""
    length = seconds + 0.12
    string = plucked(hertz, length, place=0.12, tone=1800, sustain=0.3)
    head = ring([(310, 0.1, 0.018), (560, 0.07, 0.012)], length)
    return finish(string + head, 0.0015, 0.12)


@cache
def cowbell(hertz: float, seconds: float) -> Signal:
    """Heard from across a field, where only its lowest modes arrive."""
    modes = [(hertz, 1, 0.22), (hertz * 1.505, 0.4, 0.12), (hertz * 2.63, 0.2, 0.05)]
    return finish(ring(modes, seconds + 0.4), 0.002, 0.3)


@cache
def cluck(hertz: float, seconds: float) -> Signal:
    """A hen. A short call drops in pitch, and a long one breaks upwards first."""
    t = clock(seconds)
    bend = 1 + 0.4 * ease((t - 0.05) / 0.04) - 0.25 * t / seconds
    return finish(voiced(hertz * bend, (750, 1300), top=1600) * np.exp(-2 * t / seconds), 0.005, seconds / 2)


@cache
def tambourine(variant: int) -> Signal:
    """Mostly the skin. The jingles lie above the band that carries speech."""
    t = clock(0.13)
    jingles = noise(0.13, 6000, 8500, variant) * np.exp(-t / 0.028)
    return finish(0.7 * jingles + ring([(196, 0.7, 0.03), (312, 0.35, 0.02)], 0.13), 0.002, 0.04)
