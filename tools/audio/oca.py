"""The Oca music: a farmyard saltarello in G major, with a pond in E minor at its middle.

It is in 6/8, so a beat here is an eighth, and a character of a rhythm is a sixteenth.
The oboe is the goose, and the bassoon waddles after it.
"""

from collections.abc import Iterator

from tools.audio.backing import bassline, block, drum, pick, strum
from tools.audio.farmyard import banjo, bassoon, cluck, cowbell, oboe, ocarina, tambourine
from tools.audio.form import Changes, Event, Part, Piece, Section, line
from tools.audio.instruments import accordion, harp, pizzicato
from tools.audio.score import hz

A = """
    D5:2 B4 G4 r B4 | D5 E5 D5 B4:2 r | E5:2 C5 G4 r C5 | B4 C5 D5 G4:2 r |
    A4:2 B4 C5:2 E5 | G5:2 E5 B4:2 r | C#5 D5 E5 A4 r C#5 | D5:3 r:3 |
    D5:2 B4 G4 r B4 | D5 E5 F5 D5:2 r | E5:2 G5 E5 r C5 | A4 B4 C5 E5:2 r |
    D5:2 G5 D5 C5 B4 | A4:2 D5 C5 B4 A4 | G4:2 D4 G4:2 r | r:6
"""
A_ANSWERS = """
    r:6 | r:6 | r:6 | r:6 | r:6 | r:6 | r:6 | r:2 A3 F#3 E3 D3 |
    r:6 | r:6 | r:6 | r:6 | r:6 | r:6 | r:6 | G3 r D3 G3 A3 B3
"""
B = """
    G5:3 E5 G5 A5 | G5:2 E5 C5:2 r | B5:3 G5 A5 B5 | G5:2 D5 B4:2 r |
    A5 r A5 F#5 r D5 | A5 B5 C6 A5:2 F#5 | G5:2 B5 D5:3 | r:6 |
    E5 G5 C6 G5:3 | A5:2 G5 E5:2 r | D5 G5 B5 G5:3 | G5:2 F#5 E5:2 r |
    E5 r E5 A5 r G5 | E5 D5 C#5 E5:2 G5 | F#5:2 A5 D5:3 | r:6
"""
B_ANSWERS = """
    r:6 | r:6 | r:6 | r:6 | r:6 | r:6 | r:6 | B4 r B4 F4 G4 B4 |
    r:6 | r:3 G4 r G4 | r:6 | r:3 B4 r B4 | r:6 | r:6 | r:6 | C5 r C5 A4 F#4 A4
"""
A_WADDLING = """
    D4 r D4 B3 r G3 | D4 E4 D4 G3 r:2 | E4 r E4 C4 r G3 | B3 A3 G3 D3 r:2 |
    A3 r A3 C4 D4 E4 | D4 r B3 G3 r B3 | A3 B3 C4 F#3 r A3 | D4:2 D3 r:3 |
    G3 B3 D4 G4 r D4 | F#4 r D#4 B3 r:2 | E3 G3 B3 E4 r G4 | E4 r C4 G3 r:2 |
    B3 C4 D4 G4 r D4 | F#4 E4 D4 A3 r F#3 | G3:2 B3 G3 r:2 | r:6
"""
GOSLINGS = """
    r:6 | r:4 B5 G5 | r:6 | r:4 B5 G5 | r:6 | r:6 | r:6 | r:3 F#5 A5 D6 |
    r:6 | r:4 B5 F#5 | r:6 | r:4 G5 E5 | r:6 | r:6 | r:6 | D5 G5 B5 G5 r:2
"""
POND = """
    B4:3 E5:3 | G5:5 F#5 | E5:3 C5:2 A4 | B4:4 r:2 |
    C5:3 E5:2 G5 | D5:5 B4 | A4:2 C5 E5:3 | D#5:4 r:2 |
    E5:3 G5:2 B5 | A5:2 G5 E5:3 | F#5:3 A5:2 F#5 | D5:4 r:2 |
    E5:3 G5:2 E5 | C5:3 B4:2 A4 | D5:5 r | r:6
"""
BARN = """
    G4 B4 D5 G5 D5 B4 | A4 B4 A4 G4:2 D4 | F4 A4 C5 F5 C5 A4 | G4 A4 B4 G4:3 |
    D5 r D5 E5 D5 B4 | C5 r C5 E5 D5 C5 | A4 C5 F5 E5 D5 C5 | B4:2 G4 G4:2 r |
    E5 G5 E5 C5:2 G4 | D5 G5 D5 B4:2 G4 | C5 E5 C5 A4:2 E4 | F4 A4 C5 F5:2 r |
    E5 D5 C5 G5:2 E5 | D5 C5 B4 D5:2 G4 | A4 D5 F#5 A5:2 F#5 | D5:3 r:3
"""
B_DUET = """
    r:2 G4 C5 D5 E5 | G5:3 E5:2 r | r:2 G4 B4 C5 D5 | F#5:3 D5:2 r |
    E5 r C5 A4 B4 C5 | D5 r A4 F#4 G4 A4 | B4:2 D5 G5:2 D5 | F5:3 r:3 |
    r:2 E5 G5 E5 C5 | Eb5:3 C5:2 r | r:2 D5 G5 D5 B4 | G#4:2 B4 E5:2 r |
    C5 B4 A4 E5:2 C5 | C#5 B4 A4 E5:2 G5 | F#5:3 D5:2 r | r:6
"""
DUET_BELOW = """
    E3:3 G3:3 | C4 r G3 E3 G3 C4 | B3:3 G3:3 | B3 r F#3 B3 D4 B3 |
    C4:3 A3:3 | F#3:3 A3:3 | G3:3 B3:3 | D4 r B3 G3 A3 B3 |
    C4:5 r | G3 r G3 Eb3 G3 C4 | B3:5 r | D4 r B3 G#3 r B3 |
    A3:5 r | G3:3 A3:3 | A3:5 r | C4 r A3 F#3 E3 D3
"""
A_LAST = """
    D5 E5 D5 B4 G4 B4 | D#5:2 F#5 B4:2 r | E5 F#5 G5 E5 B4 E5 | D5:2 B4 G4:2 r |
    C5 D5 E5 G5:2 E5 | D5 G5 D5 B4:2 G4 | A4 C#5 E5 G5 r E5 | F#5:2 D5 A4:2 r |
    B4 C5 D5 G5 r D5 | F5 E5 D5 B4:2 r | C5 E5 G5 A5:2 G5 | G5:2 Eb5 C5:2 r |
    B4:2 D5 G5:2 E5 | C5 B4 A4 D5 r F#5 | G5:2 D5 G4:2 r | r:6
"""
COUNTERMELODY = """
    B3:6 | A3:5 r | G3:6 | B3:5 r | E4:6 | D4:5 r | C#4:6 | C4:5 r |
    B3:6 | D4:5 r | E4:6 | Eb4:5 r | D4:3 B3:3 | C4:3 A3:3 | B3:5 r | D4 r B3 G3 r:2
"""
FAR_FIELD = "r:6 | r:2 G5 r G5:2 | r:6 | r D5:2 r:3 | r:6 | r:3 E5 E5:2 | r:6 | r:6"
TIPTOE = """
    r:6 | r:6 | r:6 | r:3 B3 A3 G3 | r:6 | r:6 | r:6 | r:3 F#3 A3 D4 |
    r:6 | r:6 | r:6 | r:3 E4 D4 B3 | r:6 | r:6 | r:6 | D4 r C4 A3 r F#3
"""


def _hens(*calls: tuple[float, str, int]) -> Part:
    """Each call is a beat, a pitch and a number of clucks before the squawk. The sides take turns."""

    def play(_changes: Changes) -> Iterator[Event]:
        for i, (beat, name, clucks) in enumerate(calls):
            for n in range(clucks + 1):
                beats = 1.2 if n == clucks else 0.3
                yield Event(cluck, hz(name), beat + n, beats, 0.09, 0.6 * (-1) ** i, pitched=False)

    return play


WADDLE = bassline("1---..5---.. | 1---..5---.. | 1---..5---.. | 1---..5-..1-", 0.5)
LONG_BASS = bassline("1---------.. | 5---------..", 0.5)
# The chord comes late, on the last eighth of each three, which gives the limp.
LIMP = strum(banjo, "....X.....x. | ....X...o.x. | ....X.....x. | ....X-......", 0.24, -0.4, spread=0.008)
SKIP = strum(pizzicato, "..x.X...x.X. | ..x.X.....x.", 0.17, -0.4)
DRONE = strum(accordion, "X----------- | x-----------", 0.08, -0.35)
TAMBOURINE = drum(tambourine, "X...o.x..... | X...o.x...o. | X...o.x..... | X.o.o.x.....", 0.13, 0.45)
CLIP = block("G5", "X.....x.....", 0.1, 0.35)
CLOP = block("D5", "....x.....x. | ....x.......", 0.1, 0.45)

OCA = Piece(
    key="G",
    beats_per_bar=6,
    tempo=303,
    swing=0,
    room=0.9,
    wet=0.4,
    sections=(
        Section(
            "G G C G  Am Em A7 D7  G G7 C Am  G D7 G G",
            line(oboe, A, 0.4, 0.1),
            (line(bassoon, A_ANSWERS, 0.34, -0.15), WADDLE, LIMP, TAMBOURINE),
        ),
        Section(
            "C C G G  D7 D7 G G7  C C G Em  A7 A7 D D7",
            line(ocarina, B, 0.22, 0.2),
            (line(oboe, B_ANSWERS, 0.24, -0.15), WADDLE, SKIP, CLIP, CLOP),
        ),
        Section(
            "G G C G  Am G D7 D7  G B7 Em C  G D7 G G",
            line(bassoon, A_WADDLING, 0.56, 0.05),
            (
                line(ocarina, GOSLINGS, 0.12, 0.5),
                pick(pizzicato, "....1.....2. | ....2.....0.", 0.3, -0.4, octave=1),
                WADDLE,
                TAMBOURINE,
            ),
        ),
        Section(
            "C G Am Em  C Am B7 B7",
            None,
            (
                pick(banjo, "0-1-2-3---2- | 1---2-0-----", 0.5, -0.3),
                DRONE,
                LONG_BASS,
                _hens((8, "G4", 3), (31, "A4", 2)),
            ),
        ),
        Section(
            "Em Em Am Em  C G Am B7  Em C D Bm  C Am D D7",
            line(ocarina, POND, 0.21, 0.15),
            (pick(harp, "0-1-2-3----- | 2---1-0-----", 0.27, -0.35), LONG_BASS),
        ),
        Section(
            "G Em C G  Am D7 Bm D  C D Bm Em  Am A7 D D7",
            None,
            (
                line(bassoon, TIPTOE, 0.34, 0.15),
                pick(pizzicato, "0...1.2...1. | 2.1.0.1.....", 0.42, -0.25, octave=1),
                LIMP,
                WADDLE,
                CLIP,
                CLOP,
                _hens((32, "A4", 3), (56, "G4", 4)),
            ),
        ),
        # The barn dance flattens the seventh, as pipers do.
        Section(
            "G G F G  G C F G  C G Am F  C G D D7",
            line(banjo, BARN, 0.72, 0.15),
            (DRONE, WADDLE, TAMBOURINE),
            key="C",
        ),
        Section(
            "C C G Bm  Am D7 G G7  C Cm G E7  Am A7 D D7",
            line(oboe, B_DUET, 0.36, 0.25),
            (
                line(bassoon, DUET_BELOW, 0.27, -0.25),
                bassline("1---........ | 1---..5---..", 0.5),
                CLIP,
                CLOP,
            ),
        ),
        Section(
            "G B7 Em G7  C G A7 D7  G G7 C Cm  G,Em Am,D7 G G",
            line(ocarina, A_LAST, 0.22, 0.2),
            (line(bassoon, COUNTERMELODY, 0.2, -0.15), WADDLE, LIMP, TAMBOURINE),
        ),
        Section(
            "C Cm G Em  Am C D D7",
            None,
            (
                line(cowbell, FAR_FIELD, 0.14, 0.55),
                pick(harp, "0---1-2---3- | 4---2-1-----", 0.36, -0.2),
                DRONE,
                LONG_BASS,
                _hens((37, "G4", 3)),
            ),
        ),
    ),
)
