"""The Coppie music: a waltz in F major, with a second strain in D minor and a trio in C.

The mandolin, the guitar and the accordion each have the tune once, and in their own way.
"""

from tools.audio.backing import bassline, pick, strum
from tools.audio.band import clarinet
from tools.audio.form import Piece, Section, line
from tools.audio.instruments import accordion, bell, guitar, harp, mandolin

A = """
    A5:2 G5:.5 F5:.5 | E5:2 C5 | D5:1.5 E5:.5 F5 | C5:3 |
    Bb4 D5 G5 | Bb5:1.5 A5:.5 G5 | A5:1.5 G5:.5 F5 | G5:2 r |
    A5:2 G5:.5 F5:.5 | Eb5:2 C5 | D5 F5 A5 | Bb5:1.5 G5:.5 F5 |
    A5:1.5 F5:.5 C5 | D5 E5 G5 | F5:3 | r:3
"""
B = """
    A4:.5 D5:.5 E5:.5 F5:.5 E5:.5 D5:.5 | A4:3 | Bb4:.5 D5:.5 F5:.5 G5:.5 F5:.5 D5:.5 | Bb4:3 |
    G4:.5 C5:.5 D5:.5 E5:.5 D5:.5 C5:.5 | Bb4:2 G4 | A4:1.5 Bb4:.5 C5 | C#5:2 r |
    A4:.5 D5:.5 E5:.5 F5:.5 G5:.5 A5:.5 | F5:2 D5 | G5:1.5 F5:.5 D5 | Bb4:2 D5 |
    C5:1.5 A4:.5 F4 | G4 B4 D5 | E5:3 | C5:2 r
"""
B_ANSWERS = """
    r:3 | r F5 D5 | r:3 | r G5 D5 | r:3 | r E5:2 | F5:3 | E5:2 r |
    r:3 | r A5:2 | Bb5:3 | F5:3 | A5:3 | G5:3 | G5:2 r | r E5 G5
"""
A_FLOWING = """
    A5 r:.5 A5:.5 G5:.5 F5:.5 | E5:1.5 C5:.5 A4 | D5:.5 Bb4:.5 D5:.5 E5:.5 F5 | C5:2 r |
    r:.5 G4:.5 Bb4:.5 D5:.5 G5 | E5:1.5 D5:.5 C5 | F5:1.5 E5:.5 D5 | E5:2 r |
    r:.5 C5:.5 F5:.5 A5:.5 G5:.5 F5:.5 | Eb5:1.5 C5:.5 A4 | Bb4 D5 F5 | Db5:2 Bb4 |
    A4:.5 C5:.5 F5 A5 | G5:.5 E5:.5 C5 E5 | F5:2 r | r:3
"""
STARS = "r:3 | r C6 A5 | r:3 | r D6 A5 | r:3 | r C6 F5 | r:3 | r B5 G5"
TRIO = """
    G4:2 C5 | E5:3 | F5 C5 A4 | G4:2 r | A4:2 D5 | F5:1.5 E5:.5 D5 | E5:2 C5 | D5:2 r |
    G4:2 C5 | B4:2 E5 | E5:1.5 D5:.5 C5 | A4:2 F5 | E5:1.5 C5:.5 G4 | B4:2 D5 | C5:3 | r:3
"""
TRIO_ANSWERS = """
    r:3 | r:3 | r:3 | r E5:.5 G5:.5 C6 | r:3 | r:3 | r:3 | r B5:.5 G5:.5 F5 |
    r:3 | r:3 | r:3 | r:3 | r:3 | r:3 | r E5 G5 | C6:2 r
"""
B_RISING = """
    r D5:.5 E5:.5 F5 | A5:2 F5 | r G5:.5 F5:.5 D5 | Bb4:2 D5 |
    r C5:.5 D5:.5 E5 | G5:2 E5 | F5 C5 A4 | C#5 E5 r |
    F5:.5 E5:.5 D5 A4 | D5 F5 A5 | Bb5:1.5 A5:.5 G5 | F5:2 D5 |
    C5 F5 A5 | G5 F5 D5 | E5:2 r | r:3
"""
A_LAST = """
    A5 Bb5:.5 A5:.5 G5:.5 F5:.5 | E5 A5 E5 | F5:1.5 E5:.5 D5:.5 F5:.5 | C5:2 A4 |
    G4:.5 Bb4:.5 D5 F5 | E5:1.5 F5:.5 G5 | F5:1.5 G5:.5 A5 | G5 E5 r |
    C5 F5 A5 | C6:2 A5 | Bb5:2 F5 | G5:1.5 F5:.5 Db5 |
    C5 F5 A5 | G5:2 E5 | F5:3 | r:3
"""
COUNTERMELODY = """
    C5:3 | A4:3 | Bb4:3 | A4 G4 F4 | D4:2 Bb4 | C5:3 | C5:2 A4 | Bb4 A4 G4 |
    F4:3 | A4:2 C5 | D5:3 | Bb4:3 | A4:3 | Bb4:3 | A4:3 | r F4 A4
"""

B_HARMONY = "Dm Dm Gm Gm  C7 C7 F A7  Dm Dm Gm Bb  F/C G7 C C7"

OOM = bassline("1---.. | 5---..", 0.55)
LONG_OOM = bassline("1----- | 5-----", 0.52)
# Every eighth bar is held, to let the waltz breathe.
PAH_PAH = strum(
    guitar, "..X.x. | ..X.x. | ..X.x. | ..Xox. | ..X.x. | ..X.x. | ..X.x. | ..X---", 0.27, -0.45, spread=0.012
)
BELLOWS = strum(accordion, "X----- | x-----", 0.11, 0.4)

COPPIE = Piece(
    key="F",
    beats_per_bar=3,
    tempo=126,
    swing=0,
    room=1.9,
    wet=0.6,
    sections=(
        Section(
            "F Am Bb F  Gm C7 F C7  F F7 Bb Bbm  F/C C7 F A7", line(mandolin, A, 0.54, 0.15), (OOM, PAH_PAH)
        ),
        Section(
            B_HARMONY, line(accordion, B, 0.38, -0.05), (line(mandolin, B_ANSWERS, 0.22, 0.5), OOM, PAH_PAH)
        ),
        Section(
            "F Am Bb F  Gm C7 Dm C7  F F7 Bb Bbm  F/C C7 F F7",
            line(guitar, A_FLOWING, 0.62, 0.2),
            (OOM, strum(accordion, "..X.x. | ..X--.", 0.14, -0.4)),
        ),
        Section(
            "Bb F Gm Dm  Bb F Dm G7",
            None,
            (line(bell, STARS, 0.14, 0.55), LONG_OOM, pick(guitar, ".01210 | .012--", 0.45, -0.3)),
        ),
        Section(
            "C C F C  Dm G7 C G7  C E7 Am F  C G7 C C",
            line(clarinet, TRIO, 0.3, -0.1),
            (
                line(bell, TRIO_ANSWERS, 0.14, 0.5),
                LONG_OOM,
                pick(harp, "0-1-2- | 0-2-1- | 0-1-2- | 0121--", 0.28, 0.35),
            ),
            key="C",
        ),
        Section(
            "Am Am Dm Dm  Bb Gm A7 A7",
            None,
            (LONG_OOM, BELLOWS, strum(guitar, "X---x- | ..x---", 0.3, -0.4, spread=0.025)),
        ),
        Section(
            B_HARMONY,
            line(mandolin, B_RISING, 0.55, 0.2),
            (OOM, pick(guitar, ".0121- | .02-1-", 0.33, -0.45)),
        ),
        Section(
            "F Am Bb F  Gm C7 F C7  F F7 Bb Bbm  F/C C7 F F7",
            line(accordion, A_LAST, 0.36, 0.15),
            (line(clarinet, COUNTERMELODY, 0.15, -0.2), OOM, PAH_PAH),
        ),
        Section(
            "Bb Bbm F Dm  Gm G7 C C7", None, (LONG_OOM, BELLOWS, pick(harp, "01234- | 3-2-1-", 0.32, -0.3))
        ),
    ),
)
