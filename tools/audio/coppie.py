"""The Coppie music: a waltz in F major, 80 seconds.

The mandolin sings A, the accordion answers in D minor, both play A', and the guitar has
eight quiet bars to itself before the tune comes round again.
"""

from tools.audio.instruments import accordion, bass, bell, guitar, mandolin
from tools.audio.mixer import Loop
from tools.audio.score import chords
from tools.audio.synth import Signal

A = """
    A5:2 G5:.5 F5:.5 | E5:2 C5 | D5:1.5 E5:.5 F5 | C5:3 |
    Bb4 D5 G5 | Bb5:1.5 A5:.5 G5 | A5:1.5 G5:.5 F5 | G5:2 r |
    A5:2 G5:.5 F5:.5 | Eb5:2 C5 | D5 F5 A5 | Bb5:1.5 G5:.5 F5 |
    A5:1.5 F5:.5 C5 | D5 E5 G5 | F5:3 | r:3
"""
A_PRIME = """
    A5:1.5 Bb5:.5 G5:.5 F5:.5 | E5:2 C5 | D5:1.5 E5:.5 F5:.5 D5:.5 | C5:3 |
    Bb4:.5 C5:.5 D5 G5 | Bb5:1.5 A5:.5 G5 | A5:1.5 Bb5:.5 C6 | G5:2 r |
    A5:2 G5:.5 A5:.5 | C6:2 A5 | Bb5:2 F5 | G5:1.5 F5:.5 Db5 |
    C5 F5 A5 | G5:2 E5 | F5:3 | r:3
"""
COUNTERMELODY = """
    C5:3 | A4:3 | Bb4:3 | A4 G4 F4 | G4:2 Bb4 | C5:3 | C5:2 A4 | Bb4 A4 G4 |
    F4:3 | A4:2 C5 | D5:3 | Bb4:3 | A4:3 | Bb4:3 | A4:3 | r F4 A4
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
INTERLUDE = """
    D5:2 C5:.5 Bb4:.5 | A4:2 F4 | G4 Bb4 D5 | A4:3 |
    D5:2 E5:.5 F5:.5 | C5:2 A4 | B4 D5 F5 | E5:2 r
"""
STARS = "r:3 | r C6 A6 | r:3 | r D6 F6 | r:3 | r C6 F6 | r:3 | r C6:.5 E6:.5 G6"

# One chord a bar.
HARMONY = """
    F Am Bb F    Gm C7 F C7  F F7 Bb Bbm  F/C C7 F A7
    Dm Dm Gm Gm  C7 C7 F A7  Dm Dm Gm Bb  F/C G7 C C7
    F Am Bb F    Gm C7 F C7  F F7 Bb Bbm  F/C C7 F F7
    Bb F Gm Dm   Bb F G7 C7
"""


def _accompany(loop: Loop) -> None:
    harmony = chords(HARMONY)
    for bar, chord in enumerate(harmony):
        root = chord.other_bass if chord == harmony[bar - 1] else chord.bass
        loop.add(bass(root, 1.1), bar, 0, 0.55)
        loop.add(guitar(root, 1.1), bar, 0, 0.2, -0.3)
        if bar >= 48 or bar % 16 == 15:
            # Broken chords in place of the oom-pah-pah, to let the waltz breathe.
            for eighth, voice in enumerate((0, 1, 2, 1, 0), start=1):
                loop.add(guitar(chord.voices[voice], 0.4), bar, eighth / 2, 0.3, -0.45)
        else:
            # A waltz leans on an early second beat.
            for beat, level in ((0.97, 0.27), (2, 0.2)):
                for string, hertz in enumerate(chord.voices):
                    loop.add(guitar(hertz, 0.3), bar, beat + 0.025 * string, level, -0.45)
        if 8 <= bar < 16 or bar >= 52:
            for hertz in chord.voices[1:]:
                loop.add(accordion(hertz, 3 * loop.beat), bar, 0, 0.1, 0.4)


def coppie() -> Signal:
    loop = Loop(bars=56, beats_per_bar=3, tempo=126)
    loop.play(mandolin, A, 0, 0.7, 0.15)
    loop.play(accordion, B, 16, 0.4, -0.05)
    loop.play(mandolin, B_ANSWERS, 16, 0.28, 0.5)
    loop.play(mandolin, A_PRIME, 32, 0.68, 0.2)
    loop.play(accordion, COUNTERMELODY, 32, 0.22, -0.15)
    loop.play(guitar, INTERLUDE, 48, 0.55, 0.2)
    loop.play(bell, STARS, 48, 0.1, 0.55)
    _accompany(loop)
    return loop.render(room=1.9, wet=0.6, rms=-22)
