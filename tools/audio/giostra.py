"""The Giostra music: a carousel waltz in C major, with the night in A minor and a trio in F.

The organ has the tune, lends it to the bells and the cello pipes, and three times leaves the ride to turn.
"""

from tools.audio.backing import bassline, drum, pick, strum
from tools.audio.band import brush_tap
from tools.audio.fairground import cello_pipe, organ, piccolo_pipe, stopped_pipe, tuba
from tools.audio.form import Piece, Section, line
from tools.audio.instruments import bell, harp

A = """
    G4 C5 E5 | A5:2 G5 | E5 D#5 E5 | B4:2 r | A4 C5 F5 | A5:1.5 G5:.5 F5 | E5:2 G5 | C#5:2 r |
    D5 F5 A5 | F5:1.5 E5:.5 D5 | E5 G5 C6 | A5:2 E5 | F#5 A5 D5 | F5:1.5 E5:.5 D5 | C5:3 | r:3
"""
A_BELLS = """
    r:3 | r:3 | r:3 | r G5 B5 | r:3 | r:3 | r:3 | r E5 A5 |
    r:3 | r:3 | r:3 | r:3 | r:3 | r:3 | r E5 G5 | C6 G5 E5
"""
B = """
    B4:.5 C5:.5 D5 F5 | G5 r G5 | E5:.5 F5:.5 G5 E5 | C5:2 r |
    G#4:.5 A4:.5 B4 D5 | E5 r E5 | C5:.5 D5:.5 E5 A5 | G5:2 r |
    A5:2 F5 | Ab5:2 F5 | G5 E5 C5 | E5:2 A4 | D5:.5 E5:.5 F#5 A5 | F#5:1.5 E5:.5 D5 | G5:3 | r:3
"""
B_BELOW = """
    r:3 | r:3 | r:3 | r G3 C4 | B3:3 | G#3:3 | A3:3 | Bb3:2 r |
    C4:3 | C4:2 Ab3 | G3:3 | A3:2 C4 | D4:3 | C4:2 A3 | B3:2 D4 | F4 D4 B3
"""
MUSIC_BOX = """
    E5:.5 G5:.5 C6 G5 | A5:.5 G5:.5 E5 r | G#5:.5 B5:.5 E6 B5 | C6:2 A5 |
    F5:.5 A5:.5 C6 A5 | Ab5:.5 G5:.5 F5 r | G5 E5 C5 | D5:2 r |
    E5:.5 G5:.5 C6 E6 | Bb5:2 G5 | A5:.5 C6:.5 A5 F5 | D5:2 F5 |
    E5:.5 F5:.5 G5 C6 | B5:.5 A5:.5 G5 D5 | C5 E5 C6 | r:3
"""
LANTERNS = "r:3 | r:2 C6 | G5:3 | r:3 | r:2 A5 | F5:3 | r B5 G#5 | E5:3"
NIGHT = """
    E5:3 | A5:2 B5 | A5:2 F5 | D5:2 r | B4:2 D5 | G#5:2 E5 | C5:3 | r:2 E5 |
    F5:2 A5 | C6:2 A5 | G5:2 E5 | C5:2 r | D5:2 F5 | Bb5:2 F5 | E5:2 G#5 | B5:2 r
"""
STROLL = """
    r:3 | r:3 | r:3 | G3 A3 B3 | C4:2 r | r:3 | r:3 | E4 C#4 A3 |
    D4:2 r | r:3 | r:3 | C4 B3 A3 | Bb3:2 r | r:3 | r:3 | G3 A3 Bb3
"""
TRIO = """
    A3:2 C4 | F4:3 | E4:2 C4 | A3:2 r | Bb3:2 D4 | G4:2 F4 | E4:3 | r C4 D4 |
    C4:2 F4 | A4:2 Eb4 | D4:2 F4 | Db4:2 Bb3 | A3 C4 F4 | G4:1.5 F4:.5 E4 | F4:3 | r:3
"""
TRIO_ABOVE = """
    r:3 | r A5:.5 G5:.5 F5 | r:3 | r F#5:.5 G5:.5 A5 | r:3 | r:3 | r G5:.5 A5:.5 Bb5 | G5 r:2 |
    r:3 | r:3 | r Bb5 D6 | r:3 | r:3 | r:3 | r C6:.5 Bb5:.5 A5 | G5 F5 D5
"""
GALLOPERS = """
    C5:.5 F5:.5 A5 A5 | G5:.5 F5:.5 C5 r | B4:.5 D5:.5 G5 G5 | F5:.5 E5:.5 D5 r |
    B4:.5 E5:.5 G5 B5 | A5:.5 G5:.5 E5 C#5 | D5 F5 A5 | F5:2 r |
    C5:.5 F5:.5 A5 C6 | Ab5:.5 G5:.5 F5 C5 | E5:.5 G5:.5 C6 G5 | A5 E5 C#5 |
    D5:.5 E5:.5 F#5 D5 | A5:.5 G5:.5 F#5 A5 | G5 D5 B4 | G4 r:2
"""
A_LAST = """
    G4:.5 A4:.5 C5 E5 | A5:1.5 G5:.5 E5 | G#5 E5 D5 | C5:2 r |
    A4:.5 C5:.5 F5 A5 | C6:1.5 A5:.5 F#5 | G5:2 E5 | Bb4:2 r |
    A4 C5 F5 | Ab5:2 F5 | E5 G5 C6 | A5:1.5 G5:.5 E5 | F5 A5 D5 | G5:1.5 F5:.5 D5 | C5:3 | r:3
"""
COUNTERMELODY = """
    E4:3 | C4:3 | B3:3 | A3 B3 C4 | C4:3 | D4:3 | E4:3 | G4 E4 C4 |
    F4:3 | C4:3 | G3:3 | C#4:3 | D4:3 | B3:3 | C4 E4 G4 | E4:2 r
"""
LAST_LIGHTS = "r:3 | r C6 Ab5 | G5:3 | r:3 | r:3 | r A5 F5 | D5:3 | r:3"

OOM = bassline("1-.... | 5-....", 0.4, tuba)
LONG_OOM = bassline("1---.. | 5---..", 0.3, tuba)
PAH_PAH = strum(stopped_pipe, "..X.x. | ..X.x. | ..X.x. | ..X-..", 0.13, -0.35, spread=0)
HARP_PAH = strum(harp, "..X.x.", 0.15, -0.35, spread=0.008)
HELD = strum(stopped_pipe, "X----- | x-----", 0.07, 0.3, spread=0)
BRUSH = drum(brush_tap, "..x.o. | ..x.o. | ..x.o. | ..x.oo", 0.05, 0.4)

GIOSTRA = Piece(
    key="C",
    beats_per_bar=3,
    tempo=153,
    swing=0,
    room=1.4,
    wet=0.55,
    sections=(
        Section(
            "C C C Em  F F C A7  Dm Dm C Am  D7 G7 C C",
            line(organ, A, 0.3, 0.1),
            (line(bell, A_BELLS, 0.17, 0.5), OOM, PAH_PAH),
        ),
        Section(
            "G7 G7 C C  E7 E7 Am C7  F Fm C Am  D7 D7 G G7",
            line(organ, B, 0.27, 0.15),
            (line(cello_pipe, B_BELOW, 0.17, -0.2), OOM, PAH_PAH, BRUSH),
        ),
        Section(
            "C C E7 Am  F Fm C G7  C C7 F Dm  C G7 C C",
            line(bell, MUSIC_BOX, 0.27, 0.2),
            (HARP_PAH, LONG_OOM),
        ),
        Section(
            "F Fm C Am  Dm Dm E7 E7",
            None,
            (line(bell, LANTERNS, 0.14, 0.5), pick(harp, "0-1-2- | 3-2-1-", 0.34, -0.25), HELD, LONG_OOM),
        ),
        Section(
            "Am Am Dm Dm  E7 E7 Am Am  F F C C  Bb Bb E7 E7",
            line(piccolo_pipe, NIGHT, 0.2, 0.15),
            (pick(harp, "0123-- | 2-1-0-", 0.24, -0.35), LONG_OOM),
        ),
        Section(
            "Am Em F G  C Em F A7  Dm G7 C Am  Bb Gm C C7",
            None,
            (
                line(cello_pipe, STROLL, 0.26, 0.15),
                pick(bell, "2..... | ..1.0. | 1..... | ......", 0.18, 0.45, octave=1),
                strum(stopped_pipe, "..X.x. | ..X-..", 0.17, -0.3, spread=0),
                OOM,
                BRUSH,
            ),
        ),
        Section(
            "F F Am D7  Gm Gm C7 C7  F F7 Bb Bbm  F C7 F G7",
            line(cello_pipe, TRIO, 0.36, 0.05),
            (line(bell, TRIO_ABOVE, 0.15, 0.5), OOM, HARP_PAH),
            key="F",
        ),
        Section(
            "F F G7 G7  Em A7 Dm Dm  F Fm C A7  D7 D7 G G7",
            line(piccolo_pipe, GALLOPERS, 0.22, 0.2),
            (line(bell, GALLOPERS, 0.05, -0.3, octave=-1), OOM, PAH_PAH, BRUSH),
        ),
        Section(
            "C C E7 Am  F D7 C C7  F Fm C A7  Dm G7 C C",
            line(organ, A_LAST, 0.28, 0.1),
            (
                line(cello_pipe, COUNTERMELODY, 0.14, -0.2),
                pick(bell, "2..... | ......", 0.1, 0.5, octave=1),
                OOM,
                PAH_PAH,
                BRUSH,
            ),
        ),
        Section(
            "F Fm C Em  Am Dm G G7",
            None,
            (line(bell, LAST_LIGHTS, 0.14, 0.5), pick(harp, "0-2-3- | 4-3-1-", 0.34, -0.25), HELD, LONG_OOM),
        ),
    ),
)
