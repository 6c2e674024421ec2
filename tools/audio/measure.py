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


def _k_weighted_power(stereo: Signal, low: float = 0, high: float = RATE) -> Signal:
    """Each frame's power between two frequencies, under a close fit to the curve of ITU-R BS.1770."""
    hertz = np.fft.rfftfreq(len(stereo), 1 / RATE)[:, np.newaxis]
    shelf = np.sqrt((1 + 2.512 * (hertz / 1682) ** 4) / (1 + (hertz / 1682) ** 4))
    weight = hertz**2 / (hertz**2 + 38**2) * shelf * ((low <= hertz) & (hertz < high))
    weighted = np.fft.irfft(np.fft.rfft(stereo, axis=0) * weight, len(stereo), axis=0)
    return np.asarray(np.sum(weighted**2, axis=1))


def _three_second_means(power: Signal) -> Signal:
    """One every tenth of a second, right round the loop."""
    window = samples(3)
    energy = np.cumsum(np.concatenate([power, power[:window]]))
    return np.asarray((energy[window:] - energy[:-window])[:: samples(0.1)] / window, dtype=np.float64)


def lufs(loop: Signal, above: float = 0) -> float:
    """The loudness of a whole loop, from `above` hertz up. It has no gate: the music never falls silent."""
    return decibels(float(np.sqrt(_k_weighted_power(loop, above).mean()))) - 0.691


def loudness_range(loop: Signal) -> float:
    """Decibels between quiet and loud stretches (5th and 95th percentiles)."""
    quiet, loud = np.percentile(_three_second_means(_k_weighted_power(loop)), (5, 95))
    return float(10 * np.log10(loud / quiet))


def harshness(loop: Signal) -> float:
    """The share of weighted energy at 2-5 kHz, in the worst three seconds.

    The ear tires soonest there, and it is the band that carries the consonants of speech.
    """
    band = _three_second_means(_k_weighted_power(loop, 2000, 5000))
    return float(np.max(band / _three_second_means(_k_weighted_power(loop))))


def _semitone_levels(loop: Signal, slices: int) -> Signal:
    """For each slice of time, the amplitude in each semitone from C3 to B6."""
    size = len(loop) // slices
    starts = np.arange(slices) * len(loop) // slices
    frames = loop.mean(axis=1)[starts[:, np.newaxis] + np.arange(size)] * np.hanning(size)
    edges = np.searchsorted(np.fft.rfftfreq(size, 1 / RATE), 440 * 2 ** ((np.arange(49) - 21.5) / 12))
    return np.sqrt(np.add.reduceat(np.abs(np.fft.rfft(frames)) ** 2, edges, axis=1)[:, :-1])


def likeness(loop: Signal, bars: int, beats_per_bar: int) -> float:
    """How alike the two most similar 8-bar stretches are: 1 is a copy, and 0 is unrelated.

    It correlates which pitches sound on which eighth, less what the whole loop has in common.
    """
    levels = _semitone_levels(loop, 2 * beats_per_bar * bars)
    by_bar = (levels - levels.mean(axis=0)).reshape(bars, -1)
    first = np.arange(bars)
    stretches = by_bar[(first[:, np.newaxis] + np.arange(8)) % bars].reshape(bars, -1)
    apart = (first[:, np.newaxis] - first) % bars
    return float(np.corrcoef(stretches)[(apart >= 8) & (apart <= bars - 8)].max())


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
