"""Accompaniments that follow whatever chords a section has. Each takes a rhythm, as `score` reads it."""

from collections.abc import Callable, Iterator

from tools.audio.form import Changes, Event, Part
from tools.audio.instruments import Instrument, bass, thump, wood
from tools.audio.score import Chord, Step, hz, rhythm
from tools.audio.synth import Signal

FORCE = {"X": 1, "x": 0.78, "o": 0.5}
# Noise drums have this many takes. It is prime, so that the takes do not line up with the bars.
TAKES = 7


def _steps(text: str, changes: Changes) -> Iterator[tuple[Step, Chord]]:
    for step in rhythm(text, changes.beats_per_bar, changes.bars):
        yield step._replace(beats=changes.held(step.beat, step.beats)), changes.at(step.beat)


def bassline(text: str, level: float, instrument: Instrument = bass) -> Part:
    """In the rhythm, 1 is the root and 5 the other bass note. A new chord always gets its root."""

    def play(changes: Changes) -> Iterator[Event]:
        previous = None
        for step, chord in _steps(text, changes):
            hertz = chord.other_bass if step.symbol == "5" and chord == previous else chord.bass
            accent = 1 if step.beat % changes.beats_per_bar == 0 else 0.85
            yield Event(instrument, hertz, step.beat, step.beats, level * accent, 0)
            previous = chord

    return play


def strum(
    instrument: Instrument,
    text: str,
    level: float,
    pan: float,
    spread: float = 0.004,
    voicing: Callable[[Chord], tuple[float, ...]] = lambda chord: chord.voices,
) -> Part:
    """Chords, with `spread` seconds between strings. The hand goes down on a beat and up between two."""

    def play(changes: Changes) -> Iterator[Event]:
        for step, chord in _steps(text, changes):
            strings = voicing(chord)[:: -1 if step.beat % 1 else 1]
            for i, hertz in enumerate(strings):
                force = level * FORCE[step.symbol]
                yield Event(instrument, hertz, step.beat, step.beats, force, pan, lag=spread * (i - 1))

    return play


def pick(instrument: Instrument, text: str, level: float, pan: float, octave: int = 0) -> Part:
    """Broken chords. In the rhythm, 0 is the lowest voice, and digits past the top go up an octave."""

    def play(changes: Changes) -> Iterator[Event]:
        for step, chord in _steps(text, changes):
            above, voice = divmod(int(step.symbol), len(chord.voices))
            hertz = chord.voices[voice] * 2 ** (octave + above)
            yield Event(instrument, hertz, step.beat, step.beats, level * (0.85 if step.beat % 1 else 1), pan)

    return play


def drum(sound: Callable[[int], Signal], text: str, level: float, pan: float = 0) -> Part:
    """`sound` is given the number of a take."""

    def strike(take: float, _seconds: float) -> Signal:
        return sound(int(take))

    def play(changes: Changes) -> Iterator[Event]:
        for i, step in enumerate(rhythm(text, changes.beats_per_bar, changes.bars)):
            yield Event(
                strike, i % TAKES, step.beat, step.beats, level * FORCE[step.symbol], pan, pitched=False
            )

    return play


def kick(text: str, level: float) -> Part:
    return drum(lambda _: thump(hz("C2"), 0.14), text, level)


def block(name: str, text: str, level: float, pan: float) -> Part:
    """A wood block, never struck in quite the same place."""
    return drum(lambda take: wood(hz(name) * (0.991 + 0.003 * take), 0.06), text, level, pan)
