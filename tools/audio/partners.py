"""The Partners music: a slow lounge swing in F major, with a ballad in D minor at its middle.

It plays under a long game, so the phrases leave gaps, stay low, and never build to a climax.
"""

from tools.audio.backing import bassline, drum, pick, strum
from tools.audio.band import brush_sweep, brush_tap, clarinet, electric_piano, vibraphone
from tools.audio.form import Piece, Section, line
from tools.audio.instruments import bass, guitar

A = """
    r:.5 A4:.5 C5:.5 E5:1.5 D5:.5 C5:.5 | A4:3 r | r:.5 Bb4:.5 D5:.5 F5:1.5 E5:.5 D5:.5 | G4:3 r |
    r:.5 C5:.5 E5:.5 G5:1.5 E5 | F#5:1.5 Eb5:.5 C5 A4 | Bb4:1.5 D5:1.5 A4 | G4:2 r:2
"""
A_LAID_BACK = """
    r A4:.5 C5:.5 E5:2 | D5:.5 C5:.5 A4:2 r | r Bb4:.5 D5:.5 F5:2 | E5:.5 D5:.5 G4:2 r |
    r:.5 D5:.5 F5:.5 A5:1.5 G5 | E5:1.5 D5:.5 Bb4 G4 | A4:.5 G4:.5 F4:3 | r:4
"""
GUITAR_ANSWERS = """
    r:4 | r:2.5 F4:.5 E4:.5 D4:.5 | r:4 | r:2.5 E4:.5 D4:.5 C4:.5 |
    r:4 | r:4 | r:4 | r:1.5 F4:.5 G4:.5 A4:.5 C5
"""
B = """
    D5:1.5 F5:.5 D5 A4 | Db5:2.5 Bb4:.5 G4 | C5:1.5 E5:.5 C5 G4 | A4:3 r |
    B4:1.5 D5:.5 E5 D5 | A4:.5 B4:2.5 r | Bb4:1.5 D5:.5 F5 D5 | E5:2 r:2
"""
VIBRAPHONE_ANSWERS = "r:4 | r:4 | r:4 | r:2 F5:.5 E5:.5 D5 | r:4 | r:2 F5:.5 A5:1.5 | r:4 | r:2 D5:.5 Bb4:1.5"
BALLAD = """
    A5:3 F5 | G5:2 D5:2 | F5:1.5 E5:.5 D5 A4 | C5:3 r |
    D5 F5 A5:2 | Bb5:1.5 A5:.5 F5 D5 | G5:2 E5 D5 | C#5:3 r
"""
B_ORNAMENTED = """
    r:.5 D5:.5 F5:.5 A5:.5 F5 D5 | Db5:.5 F5:1.5 r Bb4 | r:.5 C5:.5 E5:.5 G5:.5 E5 C5 | D5:.5 A4:1.5 r:2 |
    r:.5 B4:.5 D5:.5 F5:.5 E5 D5 | B4:.5 G4:1.5 r:2 | r:.5 Bb4:.5 D5:.5 F5:.5 A5 F5 | G5:.5 E5:1.5 r:2
"""
A_LAST = """
    r:.5 A4:.5 C5:.5 E5:1.5 F5:.5 G5:.5 | Eb5:3 r | r:.5 D5:.5 F5:.5 A5:1.5 G5:.5 F5:.5 | Db5:3 r |
    r:.5 Bb4:.5 D5:.5 F5:1.5 D5 | E5:1.5 D5:.5 Bb4 G4 | F4:.5 A4:.5 F5:3 | r:4
"""
COUNTERMELODY = """
    A4:4 | r:2 C5:.5 A4:1.5 | F4:4 | r:2 Bb4:.5 G4:1.5 | F4:4 | E4:4 | D4:4 | r:1.5 C4:.5 Eb4:.5 F4:1.5
"""

# Each bar starts on the root and ends close to the next one.
A_WALK = """
    F2 C3 F3 E3 | D3 A2 F2 F#2 | G2 Bb2 D3 B2 | C3 G2 E2 F#2 |
    G2 A2 Bb2 D3 | C3 Bb2 G2 E2 | F2 A2 C3 D3 | F3 Eb3 C3:.5 F2:.5 A2
"""
B_WALK = """
    Bb2 D3 F3 A2 | Bb2 Db3 F2 G2 | A2 C3 E3 C3 | D3 C3 A2 Ab2 |
    G2 B2 D3 F3 | G3 D3 B2 A2 | G2 A2 Bb2 B2 | C3 Bb2 A2 G2
"""
BREATHER_WALK = """
    F2 A2 C3 A2 | Bb2 D3 F3 Bb2 | A2 C3 E3 Eb3 | D3 C3 A2 F#2 |
    G2 Bb2 D3 Db3 | C3 Bb2 G2 F2 | E2 G2 Bb2 G2 | A2 E2 A2 C#3
"""
LAST_WALK = """
    F2 A2 C3 E2 | F2 G2 A2 C3 | Bb2 F2 D3 C3 | Bb2 Db3 Bb2 F2 |
    G2 Bb2 D3 Db3 | C3 E3 C3 G2 | F2 A2 D3 C3 | F3 C3 F2 A2
"""
BASS_BREAK = """
    D3:1.5 F3:.5 A3 F3 | G3:.5 D3:.5 B2:.5 G2:1.5 r | D3:1.5 A2:.5 C3:.5 D3:.5 F3 | G3:1.5 F3:.5 D3 B2 |
    G2:1.5 Bb2:.5 D3 F3 | E3:.5 G3:.5 E3:.5 C3:1.5 G2 | F2:1.5 A2:.5 C3 E3 | F3 Eb3 C3 A2
"""

B_HARMONY = "Bbmaj7 Bbm6 Am7 Dm7  G9 G9 Gm7 C9"

COMPING = strum(electric_piano, "X-.x---. | X---.x-. | X------. | .x-.X--.", 0.115, -0.4)
HELD_CHORDS = strum(electric_piano, "X-------", 0.125, -0.4, spread=0.012)
FOUR_TO_THE_BAR = strum(guitar, "x.X.x.X. | x.X.x.Xo", 0.13, -0.35, spread=0.008)
TWO_FEEL = bassline("1---5--- | 1---5--1", 0.52)
SWEEPS = drum(lambda take: brush_sweep(0.66, take), "X...X...", 0.035, 0.3)
TAPS = drum(brush_tap, "..X...X.", 0.12, 0.3)
SWUNG_TAPS = drum(brush_tap, "..Xo..Xo | ..X...Xo | ..Xo..Xo | ..X..ox.", 0.12, 0.3)

PARTNERS = Piece(
    key="F",
    beats_per_bar=4,
    tempo=100,
    swing=0.15,
    room=1.5,
    wet=0.5,
    sections=(
        Section(
            "Fmaj7 Dm7 Gm7 C9  Am7 D7b9 Gm7 C9",
            line(vibraphone, A, 0.38, 0.2),
            (COMPING, TWO_FEEL, SWEEPS, TAPS),
        ),
        Section(
            "Fmaj7 Dm7 Gm7 C9  Gm7 C9 F6 F9",
            line(clarinet, A_LAID_BACK, 0.27, 0.15),
            (line(guitar, GUITAR_ANSWERS, 0.3, -0.15), line(bass, A_WALK, 0.52), COMPING, SWEEPS, SWUNG_TAPS),
        ),
        Section(
            B_HARMONY,
            line(guitar, B, 0.54, -0.1),
            (
                line(vibraphone, VIBRAPHONE_ANSWERS, 0.22, 0.35),
                line(bass, B_WALK, 0.52),
                HELD_CHORDS,
                SWEEPS,
                SWUNG_TAPS,
            ),
        ),
        Section(
            "Fmaj7 Bbmaj7 Am7 D7b9  Gm7 C9 Em7b5 A7",
            None,
            (
                line(bass, BREATHER_WALK, 0.56),
                strum(vibraphone, "X--x---- | ...x----", 0.09, 0.3),
                FOUR_TO_THE_BAR,
                SWEEPS,
                TAPS,
            ),
        ),
        Section(
            "Dm7 Gm7 Dm7 Am7  Bbmaj7 Gm7 Em7b5 A7",
            line(electric_piano, BALLAD, 0.33, 0.2),
            (pick(guitar, "0-2-3-2- | 0-1-3---", 0.3, -0.35), bassline("1-------", 0.52), SWEEPS),
        ),
        Section(
            "Dm7 G9 Dm7 G9  Gm7 C9 Fmaj7 F9",
            None,
            (
                line(bass, BASS_BREAK, 0.66),
                strum(electric_piano, "...X---. | .....x--", 0.13, -0.4),
                SWEEPS,
                TAPS,
            ),
        ),
        Section(
            B_HARMONY, line(vibraphone, B_ORNAMENTED, 0.35, 0.2), (FOUR_TO_THE_BAR, TWO_FEEL, SWUNG_TAPS)
        ),
        Section(
            "Fmaj7 F9 Bbmaj7 Bbm6  Gm7 C9 F6 F9",
            line(guitar, A_LAST, 0.52, -0.1),
            (
                line(clarinet, COUNTERMELODY, 0.12, 0.3),
                line(bass, LAST_WALK, 0.52),
                COMPING,
                SWEEPS,
                SWUNG_TAPS,
            ),
        ),
        Section(
            "Bbmaj7 Bbm6 Fmaj7 D7b9  Gm7 Am7 Gm7 C9",
            None,
            (HELD_CHORDS, pick(guitar, "....123- | ........", 0.36, 0.25, octave=1), TWO_FEEL, SWEEPS),
        ),
    ),
)
