"""A small notation for tunes and chords.

A tune reads "C5 E5:.5 G5:.5 r:2 | C6:4": a pitch or a rest, then its beats (1 if left out).
A rhythm reads "X-.x | x---": a character an eighth, where "-" holds and "." rests.
A harmony reads "C Am Dm,G7": a word a bar, with a comma where two chords share it.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


class Note(NamedTuple):
    beat: float
    beats: float
    hertz: float


class Step(NamedTuple):
    beat: float
    beats: float
    symbol: str


class Chord(NamedTuple):
    name: str
    bass: float
    other_bass: float
    voices: tuple[float, ...]


def hz(name: str) -> float:
    """The pitch of a name such as "F#4" or "Bb2", in equal temperament with A4 at 440 Hz."""
    semitone = SEMITONES[name[0]] + name.count("#") - name.count("b")
    return float(440 * 2 ** (int(name[-1]) - 4 + (semitone - 9) / 12))


def pitches(names: str) -> list[float]:
    return [hz(name) for name in names.split()]


def tune(text: str, beats_per_bar: int) -> Iterator[Note]:
    """Read a tune, refusing a bar that does not add up."""
    beat = 0.0
    for number, bar in enumerate(text.split("|"), start=1):
        for word in bar.split():
            name, _, length = word.partition(":")
            beats = float(length or 1)
            if name != "r":
                yield Note(beat, beats, hz(name))
            beat += beats
        if beat != number * beats_per_bar:
            raise ValueError(f"bar {number} does not have {beats_per_bar} beats: {bar.strip()}")


def rhythm(text: str, beats_per_bar: int, bars: int) -> Iterator[Step]:
    """Read a rhythm, repeating it to fill `bars`."""
    cycle = [bar.strip() for bar in text.split("|")]
    if any(len(bar) != 2 * beats_per_bar for bar in cycle):
        raise ValueError(f"a bar does not have {beats_per_bar} beats: {text}")
    for stroke in re.finditer(r"[^.-]-*", "".join(cycle[bar % len(cycle)] for bar in range(bars))):
        yield Step(stroke.start() / 2, len(stroke[0]) / 2, stroke[0][0])


# Two bass notes to alternate, then three close voices, chosen to move little between chords.
VOICINGS = {
    "C": "C3 G2 G3 C4 E4",
    "C7": "C3 G2 G3 Bb3 E4",
    "Cm": "C3 G2 G3 C4 Eb4",
    "D": "D3 A2 A3 D4 F#4",
    "Dm": "D3 A2 A3 D4 F4",
    "D7": "D3 A2 A3 C4 F#4",
    "E7": "E2 B2 G#3 B3 D4",
    "Em": "E2 B2 G3 B3 E4",
    "F": "F2 C3 A3 C4 F4",
    "F7": "F2 A2 A3 C4 Eb4",
    "F/C": "C3 A2 A3 C4 F4",
    "Fm": "F2 C3 Ab3 C4 F4",
    "G": "G2 D3 G3 B3 D4",
    "G7": "G2 D3 G3 B3 F4",
    "Gm": "G2 D3 G3 Bb3 D4",
    "Am": "A2 E2 A3 C4 E4",
    "A7": "A2 E2 G3 C#4 E4",
    "Bb": "Bb2 F2 Bb3 D4 F4",
    "Bbm": "Bb2 F2 Bb3 Db4 F4",
    "Bm": "B2 F#2 B3 D4 F#4",
    "B7": "B2 F#2 A3 D#4 F#4",
    # Swing chords have four voices, and may leave the root to the bass.
    "C9": "C3 G2 E3 G3 Bb3 D4",
    "Dm7": "D3 A2 F3 A3 C4 D4",
    "D7b9": "D3 A2 F#3 A3 C4 Eb4",
    "Em7b5": "E2 Bb2 G3 Bb3 D4 E4",
    "F6": "F2 C3 F3 A3 C4 D4",
    "F9": "F2 C3 Eb3 G3 A3 C4",
    "Fmaj7": "F2 C3 F3 A3 C4 E4",
    "G9": "G2 D3 F3 A3 B3 D4",
    "Gm7": "G2 D3 F3 G3 Bb3 D4",
    "Am7": "A2 E2 G3 A3 C4 E4",
    "Bbmaj7": "Bb2 F2 F3 A3 D4 F4",
    "Bbm6": "Bb2 F2 F3 G3 Bb3 Db4",
}


def chord(name: str) -> Chord:
    bass, other_bass, *voices = pitches(VOICINGS[name])
    return Chord(name, bass, other_bass, tuple(voices))


def half_bar_chords(harmony: str) -> list[Chord]:
    bars = [bar.split(",") for bar in harmony.split()]
    return [chord(name) for names in bars for name in (names[0], names[-1])]
