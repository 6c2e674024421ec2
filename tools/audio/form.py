"""A piece as it is written: sections, each with its chords, its lead and its backing."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tools.audio.instruments import Instrument
from tools.audio.score import Chord, half_bar_chords, tune


class Event(NamedTuple):
    """One note or drum stroke. `lag` is in seconds, and `pan` runs from -1 to 1."""

    instrument: Instrument
    hertz: float
    beat: float
    beats: float
    level: float
    pan: float
    lag: float = 0
    pitched: bool = True


class Changes:
    """The chords of a section, by beat."""

    def __init__(self, harmony: str, beats_per_bar: int) -> None:
        self._halves = half_bar_chords(harmony)
        self.beats_per_bar = beats_per_bar
        self.bars = len(self._halves) // 2

    def at(self, beat: float) -> Chord:
        return self._halves[int(2 * beat / self.beats_per_bar)]

    def held(self, beat: float, beats: float) -> float:
        """`beats`, cut short where the chord changes."""
        for eighth in range(1, round(2 * beats)):
            if self.at(beat + eighth / 2) != self.at(beat):
                return eighth / 2
        return beats


Part = Callable[[Changes], Iterator[Event]]


def line(instrument: Instrument, text: str, level: float, pan: float = 0, octave: int = 0) -> Part:
    """A written line. It leans on the first beat of a bar, and swells towards the middle of every four."""

    def play(changes: Changes) -> Iterator[Event]:
        metre = changes.beats_per_bar
        if text.count("|") + 1 != changes.bars:
            raise ValueError(f"a line does not have {changes.bars} bars: {text.strip()}")
        for note in tune(text, metre):
            accent = 1 if note.beat % metre == 0 else 0.88
            swell = 1.06 - 0.3 * abs(note.beat / (4 * metre) % 1 - 0.45)
            yield Event(
                instrument, note.hertz * 2**octave, note.beat, note.beats, level * accent * swell, pan
            )

    return play


class Section(NamedTuple):
    """With no `lead`, the tune rests. `key` names a major scale, if the section leaves the piece's."""

    harmony: str
    lead: Part | None
    backing: Sequence[Part]
    key: str = ""


@dataclass(frozen=True)
class Piece:
    """`swing` delays off-beats, in beats. `room` is the length of the echo in seconds."""

    sections: Sequence[Section]
    key: str
    beats_per_bar: int
    tempo: float
    swing: float
    room: float
    wet: float

    @property
    def changes(self) -> Changes:
        return Changes(" ".join(section.harmony for section in self.sections), self.beats_per_bar)

    @property
    def bars(self) -> int:
        return self.changes.bars

    def parts(self) -> Iterator[tuple[Section, list[Event]]]:
        """What each player plays in each section, in beats from the start of the piece."""
        start = 0
        for section in self.sections:
            changes = Changes(section.harmony, self.beats_per_bar)
            for part in filter(None, (section.lead, *section.backing)):
                yield section, [event._replace(beat=start + event.beat) for event in part(changes)]
            start += changes.bars * self.beats_per_bar
