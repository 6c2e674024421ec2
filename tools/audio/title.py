"""The title music: a swung marimba tune in C major, in six sections of eight bars."""

from tools.audio.backing import bassline, block, drum, kick, pick, strum
from tools.audio.band import brush_tap
from tools.audio.form import Piece, Section, line
from tools.audio.instruments import bass, bell, brass, harp, marimba, pizzicato, shaker

A = """
    E5:.5 G5:.5 r:.5 C5:.5 E5:.5 G5 A5:.5 | E5 C5:.5 A4 r:.5 C5:.5 D5:.5 |
    F5:.5 A5:.5 r:.5 C5:.5 F5:.5 A5 C6:.5 | B5:.5 A5:.5 G5:.5 D5:1.5 r |
    E5:.5 G5:.5 r:.5 C5:.5 E5:.5 G5 C6:.5 | A5 G5:.5 E5 r:.5 C#5:.5 E5:.5 |
    F5:.5 A5:.5 F5:.5 D5:.5 B4:.5 D5 B4:.5 | C5 G4:.5 C5:1.5 r
"""
# The horn sings in long notes, as a rest from the hook, and the marimba answers in the gaps.
B = """
    A4:1.5 C5:1.5 A4 | B4:1.5 G4:1.5 r | G4:1.5 B4:1.5 D5 | C5:2 r:2 |
    A4:1.5 D5:1.5 F5 | E5:1.5 C5:1.5 G4 | F#4 A4 C5 E5 | D5:2 r:2
"""
B_ANSWERS = """
    r:4 | r:2.5 D5:.5 G5:.5 B5:.5 | r:4 | r:2 A5:.5 G5:.5 E5:.5 C5:.5 |
    r:4 | r:2.5 E5:.5 G5:.5 C6:.5 | r:4 | r:1.5 B5:.5 A5:.5 G5:.5 F5:.5 D5:.5
"""
A_ON_TIPTOE = """
    E5:.5 G5:.5 r C5:.5 E5:.5 G5 | A5:.5 E5:.5 C5 r:2 | F5:.5 A5:.5 r D5:.5 F5:.5 A5 | G5:.5 F5:.5 D5 r:2 |
    E5:.5 G5:.5 r B4:.5 E5:.5 G5 | A5:.5 G5:.5 E5:.5 C#5:.5 r:2 | D5:.5 F5:.5 A5 G5:.5 F5:.5 D5 | C5 r:3
"""
TIPTOE_ANSWERS = """
    r:4 | r:2 E4:.5 G4:.5 A4 | r:4 | r:2 B3:.5 D4:.5 G4 | r:4 | r:2 A4:.5 G4:.5 E4 | r:4 | r:2 G#4 B4
"""
MIDDLE = """
    C5:3 E5 | B4:3 r | A4:1.5 C5:1.5 F5 | E5:3 r |
    F5:1.5 E5:.5 D5 A4 | C5:3 r | D5:1.5 F5:1.5 D5 | B4:2 r:2
"""
A_LAST = """
    G5:.5 E5:.5 r:.5 C5:.5 E5:.5 G5 C6:.5 | A5 E5:.5 C5 r:.5 D5:.5 E5:.5 |
    F5:.5 A5:.5 r:.5 F5:.5 A5:.5 C6 A5:.5 | G5:.5 A5:.5 B5:.5 G5:1.5 r |
    G5:.5 C6:.5 r:.5 G5:.5 Bb5:.5 C6 Bb5:.5 | A5 F5:.5 C6:.5 Ab5 F5 |
    E5:.5 G5:.5 E5:.5 C5:.5 D5:.5 F5 D5:.5 | C5:2 r:2
"""
COUNTERMELODY = "G4:3 E4 | A4:3 G4 | F4:2 A4:2 | G4:3 r | E4:2 G4:2 | A4:2 Ab4:2 | G4:2 F4:2 | E4:2 r:2"
WALK = """
    F2 A2 C3 A2 | F2 Ab2 C3 D3 | C3 E3 C3 G2 | A2 E2 A2 C#3 |
    D3 A2 D3 F2 | E2 G2 B2 G2 | F2 C3 A2 F2 | G2 F2 G2 B2
"""
PICKUP = "r:4 | r:4 | r:4 | r:4 | r:4 | r:4 | r:4 | r:2.5 G4:.5 B4:.5 D5:.5"

BOUNCE = bassline("1-..5-.. | 1-..5-.1", 0.6)
OFFBEATS = strum(pizzicato, "..X...Xo | ..X...X. | ..X...Xo | ..X..xX.", 0.27, -0.5)
SHAKER = drum(shaker, "XoxoXoxo | XoxoXoxo | XoxoXoxo | XoxoX...", 0.11, 0.55)
KICK = kick("X...x...", 0.33)
BACKBEAT = drum(brush_tap, "..X...X. | ..X...X. | ..X...X. | ..X..oXo", 0.22, 0.2)
BLOCKS = block("G5", "..X...X. | ..X...X. | ..X...X. | ..X..xxo", 0.2, 0.3)

TITLE = Piece(
    key="C",
    beats_per_bar=4,
    tempo=128,
    swing=0.1,
    room=1.1,
    wet=0.45,
    sections=(
        Section(
            "C Am F G C A7 Dm,G7 C,C7",
            line(marimba, A, 0.7, 0.1),
            (line(marimba, A, 0.2, -0.2, octave=-1), BOUNCE, OFFBEATS, SHAKER, KICK, BACKBEAT),
        ),
        Section(
            "F G Em Am Dm C D7 G,G7",
            line(brass, B, 0.55, -0.1),
            (
                line(marimba, B_ANSWERS, 0.45, 0.4),
                pick(pizzicato, ".012.012 | .012.2..", 0.22, -0.55, octave=1),
                BOUNCE,
                KICK,
                BLOCKS,
            ),
        ),
        Section(
            "C Am Dm G7 Em A7 Dm,G7 C,E7",
            line(pizzicato, A_ON_TIPTOE, 0.8, 0.15),
            (
                line(brass, TIPTOE_ANSWERS, 0.4, -0.25),
                strum(marimba, "..X..x.. | ..x.....", 0.2, -0.45),
                bassline("1-.15-..", 0.6),
                SHAKER,
                KICK,
            ),
        ),
        Section(
            "Am Em F C Dm Am Bb G7",
            line(bell, MIDDLE, 0.42, 0.25),
            (pick(harp, "0-1-2-1- | 0-1-2123", 0.3, -0.4), bassline("1-----5-", 0.5)),
        ),
        Section(
            "C Am F G C,C7 F,Fm C,G7 C,C7",
            line(marimba, A_LAST, 0.62, 0.1),
            (
                line(bell, A_LAST, 0.1, 0.5),
                line(brass, COUNTERMELODY, 0.27, -0.35),
                BOUNCE,
                OFFBEATS,
                SHAKER,
                KICK,
                BACKBEAT,
            ),
        ),
        Section(
            "F Fm C A7 Dm Em F G7",
            None,
            (
                line(bass, WALK, 0.6),
                line(marimba, PICKUP, 0.55, 0.1),
                strum(harp, "X--x--.. | ..X--x--", 0.25, -0.3, spread=0.012),
                SHAKER,
                BLOCKS,
            ),
        ),
    ),
)
