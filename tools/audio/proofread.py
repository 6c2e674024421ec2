"""What can be measured from a piece's notes, before any sound is made."""

import math
from collections.abc import Iterator

from tools.audio.form import Event, Piece
from tools.audio.score import SEMITONES, Chord

MAJOR_SCALE = (0, 2, 4, 5, 7, 9, 11)


def _semitone(hertz: float) -> int:
    """Numbered as in MIDI, so that every C is a multiple of 12."""
    return round(69 + 12 * math.log2(hertz / 440))


def _fits(hertz: float, chord: Chord, key: str) -> bool:
    """A chord tone, or a note of the key that neither rubs above one nor contradicts an accidental."""
    note = _semitone(hertz) % 12
    tones = {_semitone(tone) % 12 for tone in (chord.bass, chord.other_bass, *chord.voices)}
    scale = {(SEMITONES[key] + step) % 12 for step in MAJOR_SCALE}
    return note in tones or (
        note in scale and (note - 1) % 12 not in tones and (note + 1) % 12 not in tones - scale
    )


def _passes(event: Event, notes: list[Event], total_beats: int) -> bool:
    """Whether the note is brief, and its instrument goes straight on by a step."""
    end = (event.beat + event.beats) % total_beats
    return event.beats <= 1 and any(
        other.beat == end
        and other.instrument is event.instrument
        and abs(_semitone(other.hertz) - _semitone(event.hertz)) in (1, 2)
        for other in notes
    )


def wrong_notes(piece: Piece) -> Iterator[str]:
    """Where a note clashes with a chord that it sounds over, other than in passing."""
    changes, metre = piece.changes, piece.beats_per_bar
    keyed = [
        (event, section.key or piece.key)
        for section, part in piece.parts()
        for event in part
        if event.pitched
    ]
    notes = [event for event, _ in keyed]
    for event, key in keyed:
        for eighth in range(round(2 * event.beats)):
            chord = changes.at(event.beat + eighth / 2)
            if not _fits(event.hertz, chord, key) and not _passes(event, notes, changes.bars * metre):
                bar, beat = divmod(event.beat, metre)
                yield f"bar {bar + 1:g}, beat {beat + 1:g}, against {chord.name}"
                break


def resting_share(piece: Piece) -> float:
    """The share of bars in sections that have no lead."""
    return sum(len(section.harmony.split()) for section in piece.sections if not section.lead) / piece.bars
