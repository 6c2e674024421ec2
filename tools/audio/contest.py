"""The music of Giostra's contests: a circus galop in G major, with a trio in C.

It is in 2/4, but a beat here is an eighth, and a character of a rhythm is a sixteenth.
One contest is counting seconds in one's head, so nothing may tick at 60 or 120 a minute:
there are 152 quarters a minute, and 76 bars.
"""

from tools.audio.backing import bassline, block, drum, kick, pick, strum
from tools.audio.band import clarinet
from tools.audio.fairground import organ, piccolo_pipe, stopped_pipe, tuba
from tools.audio.form import Piece, Section, line
from tools.audio.instruments import brass, marimba, snare

A = """
    D5:.5 D5:.5 D5 B4 G4 | E5 D5 B4 r | D5:.5 E5:.5 F#5:.5 G5:.5 D5 B4 | C5:2 A4 r |
    C5:.5 C5:.5 C5 A4 F#4 | E5 D5 A4 r | F#5:.5 E5:.5 D5:.5 C5:.5 A4 A#4 | B4:2 G4 r |
    D5:.5 D5:.5 D5 B4 G4 | F5 D5 B4 r | E5:.5 F#5:.5 G5 E5 C5 | Eb5:2 C5 r |
    B4:.5 C5:.5 D5 G5 E5 | C#5 E5 D5 F#5 | G5 D5 G4 r | r:4
"""
A_ANSWERS = """
    r:4 | r:4 | r:4 | r:2 F#3 A3 | r:4 | r:4 | r:4 | r:2 D4 B3 |
    r:4 | r:4 | r:4 | r:2 G3 C4 | r:4 | r:4 | r:4 | G3 A3 B3 E4
"""
TUMBLERS = """
    F#5:.5 E5:.5 D#5:.5 E5:.5 F#5 B4 | A5 F#5 D#5 r | G5:.5 F#5:.5 E5:.5 F#5:.5 G5 B4 | B5 G5 E5 r |
    E5:.5 D5:.5 C#5:.5 D5:.5 E5 A4 | G5 E5 C#5 r | D5 F#5 A5 F#5 | C6:2 A5 r |
    G5:.5 A5:.5 G5 E5 C5 | A5:.5 B5:.5 A5 E5 C5 | B4:.5 C5:.5 D5:.5 E5:.5 G5 D5 | G#5:2 E5 r |
    A5:.5 G5:.5 E5 C5 A4 | C#5:.5 D5:.5 E5 G5 E5 | F#5 A5 D5 r | r:4
"""
STRONGMAN = """
    G3:3 C4 | E4:2 G4:2 | A4:3 G4 | E4:3 r | F4:3 D4 | B3:2 D4:2 | G4 r F4 r | E4:3 r |
    C4:3 E4 | G4:2 Bb4:2 | A4:3 F4 | Ab4:3 r | G4:2 E4 C4 | D4:2 G4 B3 | C4:3 r | r:4
"""
SPANGLES = """
    r:4 | r:4 | r:4 | r G5:.5 A5:.5 C6 G5 | r:4 | r:4 | r B5 r G5 | r E5:.5 F5:.5 G5 C6 |
    r:4 | r:4 | r:4 | r F5:.5 G5:.5 Ab5 C6 | r:4 | r:4 | r C6 G5 E5 | D5:.5 E5:.5 F#5 A5 F#5
"""
A_LAST = """
    G4:.5 B4:.5 D5 G5 D5 | F#5 D#5 B4 r | E5:.5 E5:.5 E5 G5 E5 | F5:2 D5 r |
    C5:.5 D5:.5 E5 G5 E5 | D5 G5 B4 r | A4:.5 B4:.5 C#5:.5 D5:.5 E5 G5 | F#5:2 D5 r |
    G5:.5 G5:.5 G5 D5 B4 | G#4 B4 E5 r | A5:.5 A5:.5 A5 E5 C5 | G5 Eb5 C5 r |
    B4:.5 C5:.5 D5:.5 E5:.5 G5 D5 | A5 F#5 E5 F#5 | G5 r G5 r | r:4
"""
COUNTERMELODY = """
    B3:4 | D#4:4 | E4:4 | D4:2 B3:2 | C4:4 | B3:4 | C#4:4 | C4:2 A3:2 |
    B3:4 | D4:4 | C4:4 | Eb4:4 | D4:4 | C4:2 A3:2 | B3 r B3 r | D4 B3 A3 G3
"""

OOM = bassline("1-..5-..", 0.46, tuba)
PAH = strum(stopped_pipe, "..X...x.", 0.17, -0.35, spread=0)
SNARE = drum(snare, "..xo..x. | ..x...x. | ..xo..x. | ..x.oox.", 0.075, 0.3)
ROLL = drum(snare, "..x...x. | ..x...x. | ..xo..x. | ooooxxXX", 0.075, 0.3)
HOOVES = (block("G5", "X...x...", 0.12, 0.4), block("D5", "..xx..xx | ..xx..x.", 0.1, 0.5))
DRUM = kick("X....... | x...x...", 0.16)

CONTEST = Piece(
    key="G",
    beats_per_bar=4,
    tempo=304,
    swing=0,
    room=0.8,
    wet=0.35,
    sections=(
        Section(
            "G G G D7  D7 D7 D7 G  G G7 C Cm  G A7,D7 G Em",
            line(organ, A, 0.36, 0.1),
            (line(brass, A_ANSWERS, 0.28, -0.2), OOM, PAH, SNARE, DRUM),
        ),
        Section(
            "B7 B7 Em Em  A7 A7 D D7  C Am G E7  Am A7 D D7",
            line(marimba, TUMBLERS, 0.33, 0.2),
            (line(clarinet, TUMBLERS, 0.14, -0.1, octave=-1), OOM, PAH, SNARE),
        ),
        Section(
            "Em C Am B7  Em Am Dm G7",
            None,
            (pick(marimba, "0.1.2.1. | 3.2.1...", 0.36, 0.1, octave=1), OOM, PAH, *HOOVES),
        ),
        Section(
            "C C F C  G7 G7 G7 C  C C7 F Fm  C G7 C D7",
            line(brass, STRONGMAN, 0.42, 0.05),
            (line(piccolo_pipe, SPANGLES, 0.14, 0.45), OOM, PAH, DRUM, *HOOVES),
            key="C",
        ),
        Section(
            "G B7 Em G7  C G A7 D7  G E7 Am Cm  G D7 G G",
            line(organ, A_LAST, 0.34, 0.1),
            (line(brass, COUNTERMELODY, 0.17, -0.2), OOM, PAH, SNARE, DRUM),
        ),
        Section(
            "C Cm G E7  Am A7 D D7",
            None,
            (pick(marimba, "0.012.3. | 2.1.0...", 0.34, 0.1, octave=1), OOM, PAH, ROLL, DRUM),
        ),
    ),
)
