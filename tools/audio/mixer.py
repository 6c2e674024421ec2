"""Laying an effect out in time, and putting sounds in a room."""

import numpy as np

from tools.audio.instruments import Instrument
from tools.audio.score import pitches
from tools.audio.synth import Signal, clock, ease, fade, filtered, noise, samples


def reverb(signal: Signal, seconds: float, seed: int = 0) -> Signal:
    """The echo alone. What rings past the end comes round to the start, as a loop needs."""
    t = clock(seconds)
    low = noise(seconds, 220, 1800, seed) * np.exp(-6.9 * t / seconds)
    high = noise(seconds, 1800, 5500, seed + 100) * np.exp(-13 * t / seconds)
    room = (low + high) * ease((t - 0.012) / 0.02)
    room /= np.sqrt(np.sum(room**2)) * 3
    return np.fft.irfft(np.fft.rfft(signal) * np.fft.rfft(room, len(signal)), len(signal))


class Clip:
    """A mono effect of fixed length. The methods chain."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self.signal = np.zeros(samples(seconds))

    def add(self, sound: Signal, at: float = 0, level: float = 1) -> "Clip":
        target = self.signal[samples(at) :][: len(sound)]
        target += level * sound[: len(target)]
        return self

    def play(
        self,
        instrument: Instrument,
        names: str,
        at: float = 0,
        *,
        step: float = 0,
        hold: float = 0.1,
        level: float = 1,
    ) -> "Clip":
        """Play notes `step` seconds apart: a run, or with no step a chord."""
        for i, hertz in enumerate(pitches(names)):
            self.add(instrument(hertz, hold), at + i * step, level)
        return self

    def render(self, wet: float) -> Signal:
        # The padding gives the circular reverb and filter somewhere to spill.
        padded = np.pad(self.signal, (0, samples(1)))
        out = filtered(padded + wet * reverb(padded, 0.9), 45, 12_000)[: len(self.signal)]
        return fade(out, 0.0007, self.seconds / 5)
