"""Oscillators, envelopes, noise and filters: the parts that every instrument is made from."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

Signal = NDArray[np.float64]

RATE = 44_100
# Every tone is a sum of sines that stops here, so nothing aliases and nothing sizzles.
HIGHEST_PARTIAL = 11_000.0


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Signal:
    """The time of each sample."""
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def ease(x: Signal) -> Signal:
    """An S-curve from 0 to 1, held flat outside that range."""
    return 0.5 - 0.5 * np.cos(np.pi * np.clip(x, 0, 1))


def fade(signal: Signal, attack: float, release: float) -> Signal:
    """Start and end at zero, since a step in a waveform is a click."""
    t = np.arange(len(signal), dtype=np.float64) / RATE
    return signal * ease(t / attack) * ease(t[::-1] / release)


def phase(hertz: Signal) -> Signal:
    """The phase of an oscillator whose pitch moves."""
    return 2 * np.pi * np.cumsum(hertz) / RATE


def ring(modes: Iterable[tuple[float, float, float]], seconds: float) -> Signal:
    """A struck or plucked object: one dying sine for each (hertz, amplitude, decay time)."""
    t = clock(seconds)
    out = np.zeros_like(t)
    for hertz, amplitude, decay in modes:
        if hertz < HIGHEST_PARTIAL:
            alive = t[: samples(decay * 10)]
            out[: len(alive)] += amplitude * np.sin(2 * np.pi * hertz * alive) * np.exp(-alive / decay)
    return out


def filtered(signal: Signal, low: float, high: float) -> Signal:
    """Band-pass at 24 dB an octave. It treats the signal as a circle, which keeps a loop seamless."""
    hertz = np.maximum(np.fft.rfftfreq(len(signal), 1 / RATE), 1e-3)
    response = 1 / ((1 + (low / hertz) ** 4) * (1 + (hertz / high) ** 4))
    return np.fft.irfft(np.fft.rfft(signal) * response, len(signal))


def noise(seconds: float, low: float, high: float, seed: int = 0) -> Signal:
    """A band of noise that peaks near 1. It is seeded, so that builds repeat."""
    band = filtered(np.random.default_rng(seed).standard_normal(samples(seconds)), low, high)
    return band / (3 * float(band.std()))


def swept_noise(centre: Signal, seed: int = 0) -> Signal:
    """Noise whose band follows `centre` (hertz), by cross-fading fixed bands half an octave apart."""
    out = np.zeros_like(centre)
    for step in range(12):
        hertz = 150 * 2 ** (step / 2)
        weight = np.exp(-((np.log2(centre / hertz) / 0.45) ** 2))
        out += weight * noise(len(centre) / RATE, hertz / 1.25, hertz * 1.25, seed * 12 + step)
    return out
