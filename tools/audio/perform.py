"""Playing a piece onto a circle of time: a note that runs off the end sounds at the start."""

import numpy as np

from tools.audio.form import Event, Piece
from tools.audio.measure import lufs
from tools.audio.mixer import reverb
from tools.audio.synth import Signal, filtered, gain, samples

LUFS = -19.5
# How far a player strays: seconds of slow drift, seconds on each note, and decibels on each note.
DRIFT, JITTER, UNEVENNESS = 0.005, 0.005, 0.9
# The share of its written length that a note is held.
HELD = 0.94


def _seconds(beat: float, piece: Piece) -> float:
    return (beat + (piece.swing if beat % 1 == 0.5 else 0)) * 60 / piece.tempo


def _play(part: list[Event], piece: Piece, channels: Signal, rng: np.random.Generator) -> None:
    drift_beats, drift_phase = rng.uniform(9, 23), rng.uniform(0, 2 * np.pi)
    for event in part:
        start = _seconds(event.beat, piece)
        # Rounding lets equal notes share the instrument's cache.
        length = round(HELD * (_seconds(event.beat + event.beats, piece) - start), 3)
        sound = event.instrument(event.hertz, length)
        drift = DRIFT * np.sin(2 * np.pi * event.beat / drift_beats + drift_phase)
        first = samples(start + event.lag + drift + rng.uniform(-JITTER, JITTER))
        force = event.level * gain(rng.uniform(-UNEVENNESS, UNEVENNESS))
        angle = (event.pan + 1) * np.pi / 4
        where = (first + np.arange(len(sound))) % channels.shape[1]
        channels[:, where] += np.outer([np.cos(angle), np.sin(angle)], force * sound)


def perform(piece: Piece) -> Signal:
    """Frames of (left, right). Each side has its own room, which gives width."""
    channels = np.zeros((2, samples(_seconds(piece.bars * piece.beats_per_bar, piece))))
    for seed, (_, part) in enumerate(piece.parts()):
        _play(part, piece, channels, np.random.default_rng(seed))
    centre = channels.mean(axis=0)
    sides = [
        filtered(side + piece.wet * reverb(centre, piece.room, seed), 40, 12_000)
        for seed, side in enumerate(channels)
    ]
    out = np.stack(sides, axis=1)
    return out * gain(LUFS - lufs(out))
