"""Levels and faults, measured from samples."""

import numpy as np

from tools.audio.synth import RATE, Signal, samples


def decibels(amplitude: float) -> float:
    return float(20 * np.log10(max(amplitude, 1e-9)))


def peak(signal: Signal) -> float:
    return decibels(float(np.abs(signal).max()))


def rms(signal: Signal) -> float:
    return decibels(float(np.sqrt(np.mean(signal**2))))


def loudness(signal: Signal) -> float:
    """The level of the loudest 200 ms, with less bass and more treble, roughly as the ear weighs them.

    The ear sums energy over about that long, so a short tick counts as quieter than its RMS.
    """
    window = samples(0.2)
    padded = np.pad(signal.reshape(len(signal), -1), ((window, window), (0, 0)))
    hertz = np.fft.rfftfreq(len(padded), 1 / RATE)[:, np.newaxis]
    weight = hertz / np.hypot(hertz, 120) * (1 + 0.58 * hertz**2 / (hertz**2 + 1700**2))
    weighted = np.fft.irfft(np.fft.rfft(padded, axis=0) * weight, len(padded), axis=0)
    energy = np.cumsum(np.mean(weighted**2, axis=1))
    return decibels(float(np.sqrt(np.max(energy[window:] - energy[:-window]) / window)))


def leading_silence(signal: Signal) -> float:
    """Seconds until a mono signal comes within 30 dB of its peak."""
    size = np.abs(signal)
    return int(np.argmax(size > size.max() / 32)) / RATE


def seam(loop: Signal) -> float:
    """The step from a loop's last frame to its first, over the largest step in the 2 ms either side.

    Up to about 1, the join is no steeper than the music around it. A wider view would let the attack
    of the first note hide a jump.
    """
    reach = samples(0.002)
    steps = np.abs(np.diff(np.concatenate([loop[-reach:], loop[:reach]]), axis=0))
    others = np.delete(steps, reach - 1, axis=0)
    return float(np.max(steps[reach - 1] / np.maximum(others.max(axis=0), 1e-9)))
