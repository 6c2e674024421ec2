"""Laying sounds out in time, and putting them in a room."""

import numpy as np

from tools.audio.instruments import Instrument
from tools.audio.score import pitches, tune
from tools.audio.synth import Signal, clock, ease, fade, filtered, gain, noise, samples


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


class Loop:
    """A stereo piece on a circle of time: a note that runs off the end sounds at the start."""

    def __init__(self, bars: int, beats_per_bar: int, tempo: float, swing: float = 0) -> None:
        self.beats_per_bar = beats_per_bar
        self.beat = 60 / tempo
        self.swing = swing
        self.channels = np.zeros((2, samples(bars * beats_per_bar * self.beat)))
        self.rng = np.random.default_rng(bars)

    def add(self, sound: Signal, bar: int, beat: float, level: float, pan: float = 0) -> None:
        """Place a sound, a little loose in time and force, as a player would. Pan runs from -1 to 1."""
        if beat % 1 == 0.5:
            beat += self.swing
        start = samples((bar * self.beats_per_bar + beat) * self.beat + self.rng.uniform(0.002, 0.01))
        where = (start + np.arange(len(sound))) % self.channels.shape[1]
        force = level * self.rng.uniform(0.9, 1.05)
        angle = (pan + 1) * np.pi / 4
        self.channels[:, where] += np.outer([np.cos(angle), np.sin(angle)], force * sound)

    def play(
        self, instrument: Instrument, text: str, bar: int, level: float, pan: float = 0, octave: int = 0
    ) -> None:
        for note in tune(text, self.beats_per_bar):
            accent = 1 if note.beat % self.beats_per_bar == 0 else 0.88
            sound = instrument(note.hertz * 2**octave, note.beats * self.beat * 0.94)
            self.add(sound, bar, note.beat, level * accent, pan)

    def render(self, room: float, wet: float, rms: float) -> Signal:
        """Frames of (left, right), at `rms` dBFS. Each side has its own room, which gives width."""
        centre = self.channels.mean(axis=0)
        sides = [
            filtered(side + wet * reverb(centre, room, seed), 40, 12_000)
            for seed, side in enumerate(self.channels)
        ]
        out = np.stack(sides, axis=1)
        return out * (gain(rms) / float(np.sqrt(np.mean(out**2))))
