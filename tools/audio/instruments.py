"""The band. Each pitched instrument takes hertz and seconds, and returns one note that peaks near 1.

Notes are cached, because a tune plays the same few again and again: never change one in place.
"""

from collections.abc import Callable
from functools import cache

import numpy as np

from tools.audio.synth import HIGHEST_PARTIAL, Signal, clock, ease, fade, noise, phase, ring, samples

Instrument = Callable[[float, float], Signal]


def _harmonics(hertz: float, most: int) -> range:
    return range(1, min(most, int(HIGHEST_PARTIAL / hertz)) + 1)


def finish(note: Signal, attack: float, release: float) -> Signal:
    note = fade(note, attack, release)
    return note / float(np.abs(note).max())


@cache
def marimba(hertz: float, seconds: float) -> Signal:
    """Rosewood bars are carved so that their overtones fall near 4 and 10 times the note."""
    decay = 0.26 * (440 / hertz) ** 0.6
    modes = [(hertz, 1, decay), (hertz * 4, 0.3, decay / 4), (hertz * 9.9, 0.07, decay / 12)]
    length = seconds + 0.25
    mallet = noise(length, 300, 2000) * np.exp(-clock(length) / 0.004)
    return finish(ring(modes, length) + 0.15 * mallet, 0.0015, 0.25)


@cache
def bell(hertz: float, seconds: float) -> Signal:
    """Between a celesta and a glockenspiel. A twin just off the note makes it shimmer."""
    modes = [
        (hertz, 1, 0.5),
        (hertz + 2.2, 0.2, 0.6),
        (hertz * 2, 0.22, 0.3),
        (hertz * 2.76, 0.14, 0.09),
        (hertz * 5.4, 0.06, 0.04),
    ]
    return finish(ring(modes, seconds + 0.4), 0.001, 0.4)


def plucked(hertz: float, seconds: float, *, place: float, tone: float, sustain: float) -> Signal:
    """A string plucked at `place` along its length. Harmonics above `tone` are weak, and die first."""
    modes = []
    for n in _harmonics(hertz, 24):
        height = (n * hertz / tone) ** 2
        amplitude = float(np.sin(np.pi * n * place)) / n / (1 + height)
        stiffness = 1 + 3e-5 * (n * n - 1)
        modes.append((n * hertz * stiffness, amplitude, sustain / (1 + 0.25 * (n - 1) + height)))
    return ring(modes, seconds)


@cache
def harp(hertz: float, seconds: float) -> Signal:
    return finish(plucked(hertz, seconds + 0.3, place=0.38, tone=2200, sustain=0.8), 0.003, 0.3)


@cache
def guitar(hertz: float, seconds: float) -> Signal:
    length = seconds + 0.15
    string = plucked(hertz, length, place=0.19, tone=1900, sustain=0.9)
    body = ring([(102, 0.08, 0.03), (205, 0.08, 0.02)], length)
    return finish(string + body, 0.002, 0.15)


@cache
def pizzicato(hertz: float, seconds: float) -> Signal:
    return finish(plucked(hertz, seconds + 0.08, place=0.27, tone=2400, sustain=0.2), 0.002, 0.08)


@cache
def bass(hertz: float, seconds: float) -> Signal:
    """Rich in low harmonics, which carry the line on TV speakers too small for the note itself."""
    return finish(plucked(hertz, seconds + 0.07, place=0.21, tone=600, sustain=0.55), 0.005, 0.07)


@cache
def _mandolin_stroke(hertz: float, seconds: float, variant: int) -> Signal:
    """The pick crosses a pair of strings, one just after the other and never quite in tune with it."""
    place = 0.13 + 0.015 * variant
    first = plucked(hertz * 0.9992, seconds, place=place, tone=1600, sustain=0.55)
    second = plucked(hertz * 1.0012, seconds, place=place + 0.03, tone=1400, sustain=0.5)
    # A delay of whole periods, so that the pair cannot cancel and leave some notes hollow.
    lag = samples(round(0.004 * hertz) / hertz)
    first[lag:] += 0.6 * fade(second[:-lag], 0.002, 0.01)
    pick = noise(seconds, 900, 2500, variant) * np.exp(-clock(seconds) / 0.004)
    return finish(first + 0.1 * pick, 0.002, min(0.2, seconds / 3))


@cache
def mandolin(hertz: float, seconds: float) -> Signal:
    """Short notes are picked once. Long ones are held by tremolo, which swells and falls away."""
    if seconds < 0.6:
        return _mandolin_stroke(hertz, seconds + 0.2, 0)
    rng = np.random.default_rng(round(hertz * seconds))
    out = np.zeros(samples(seconds + 0.4))
    count = round(seconds * 12)
    for i in range(count):
        stroke = _mandolin_stroke(hertz, 0.3 if i == count - 1 else 0.115, int(rng.integers(4)))
        when = seconds * i / count + rng.uniform(0, 0.007)
        start = samples(round(when * hertz) / hertz)  # In phase with the stroke that still rings.
        swell = 0.5 + 0.25 * np.sin(np.pi * i / count)
        force = 0.9 if i == 0 else swell * (0.8 if i % 2 else 1) * rng.uniform(0.9, 1.1)
        out[start : start + len(stroke)] += force * stroke
    return out


@cache
def accordion(hertz: float, seconds: float) -> Signal:
    """Three reeds, tuned around the note for the slow beating of a musette."""
    t = clock(seconds + 0.09)
    out = np.zeros_like(t)
    for detune, level in ((1, 1), (1.003, 0.3), (0.9974, 0.25)):
        for n in _harmonics(hertz, 14):
            amplitude = level * (1 if n % 2 else 0.6) / n / (1 + (n * hertz / 1600) ** 3)
            out += amplitude * np.sin(2 * np.pi * n * hertz * detune * t + n * n * level)
    bellows = 0.8 + 0.2 * np.sin(np.pi * t / t[-1])
    return finish(out * bellows, 0.05, 0.12)


@cache
def brass(hertz: float, seconds: float) -> Signal:
    """A soft horn: it scoops up to the note, and is brighter the harder it is blown."""
    t = clock(seconds + 0.08)
    breath = ease(t / 0.03) * (0.75 + 0.25 * np.exp(-t / 0.12)) * ease(t[::-1] / 0.12)
    vibrato = 0.004 * np.sin(2 * np.pi * 5.4 * t) * ease((t - 0.2) / 0.3)
    angle = phase(hertz * (1 - 0.025 * np.exp(-t / 0.018) + vibrato))
    cutoff = 400 + 1900 * breath**2
    out = np.zeros_like(t)
    for n in _harmonics(hertz, 20):
        out += np.sin(n * angle + 0.3 * n * n) / n**0.8 / (1 + (n * hertz / cutoff) ** 3)
    return finish(out * breath, 0.004, 0.02)


@cache
def timpani(hertz: float, seconds: float) -> Signal:
    modes = [(hertz, 1, 0.4), (hertz * 1.5, 0.6, 0.3), (hertz * 1.99, 0.4, 0.2), (hertz * 2.44, 0.2, 0.1)]
    length = seconds + 0.2
    felt = noise(length, 100, 900) * np.exp(-clock(length) / 0.015)
    return finish(ring(modes, length) + 0.6 * felt, 0.002, 0.2)


def boing(hertz: float, seconds: float, wobble: float = 0.015) -> Signal:
    """A rubber spring. It reaches its pitch early, so that a row of them still makes a scale."""
    t = clock(seconds)
    bend = 1 - 0.35 * np.exp(-t / 0.009) + wobble * np.sin(2 * np.pi * 26 * t)
    angle = phase(hertz * bend)
    overtones = (0.3 * np.sin(2 * angle) + 0.1 * np.sin(3 * angle)) * np.exp(-3 * t / seconds)
    return finish((np.sin(angle) + overtones) * np.exp(-2 * t / seconds), 0.003, seconds / 3)


def slide(start: float, end: float, seconds: float) -> Signal:
    """A slide whistle."""
    t = clock(seconds)
    angle = phase(start * (end / start) ** ease(t / (0.8 * seconds)))
    return finish(np.sin(angle) + 0.15 * np.sin(2 * angle), 0.008, seconds / 3)


@cache
def wood(hertz: float, seconds: float) -> Signal:
    """A wood block, dead within `seconds`."""
    decay = seconds / 5
    modes = [(hertz, 1, decay), (hertz * 2.31, 0.4, decay / 2), (hertz * 3.87, 0.15, decay / 3)]
    contact = noise(seconds, 800, 4500, round(hertz)) * np.exp(-clock(seconds) / 0.002)
    return finish(ring(modes, seconds) + 0.35 * contact, 0.0006, seconds / 3)


@cache
def thump(hertz: float, seconds: float) -> Signal:
    """A soft drum, falling to its pitch."""
    t = clock(seconds)
    angle = phase(hertz * (1 + 1.3 * np.exp(-t / 0.014)))
    return finish((np.sin(angle) + 0.25 * np.sin(2 * angle)) * np.exp(-5 * t / seconds), 0.002, seconds / 3)


@cache
def snare(variant: int) -> Signal:
    wires = noise(0.18, 700, 5000, variant) * np.exp(-clock(0.18) / 0.04)
    return finish(wires + ring([(196, 0.5, 0.03), (330, 0.3, 0.02)], 0.18), 0.001, 0.05)


@cache
def shaker(variant: int) -> Signal:
    return finish(noise(0.09, 4000, 8000, variant) * np.exp(-clock(0.09) / 0.02), 0.012, 0.03)


def cymbal(seconds: float) -> Signal:
    wash = noise(seconds, 3000, 8000) * np.exp(-4 * clock(seconds) / seconds)
    return finish(wash, 0.006, seconds / 2)
