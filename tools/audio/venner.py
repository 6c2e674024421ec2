"""The Venner music: a stroll through a summer park in C major, 60 seconds.

A is whistled over a ukulele, the glockenspiel answers in A minor, both play A', and the
birds have four picked bars before the tune comes round again.
"""

from tools.audio.band import ukulele, whistle
from tools.audio.instruments import bass, bell, shaker, slide, thump, wood
from tools.audio.mixer import Loop
from tools.audio.score import chords, hz, pitches
from tools.audio.synth import Signal

HOOK = """
    G5:1.5 E5:.5 G5 A5 | B5:1.5 G5:1.5 r | A5:1.5 F5:.5 A5 C6 | G5:3 r |
    r:.5 A5:.5 C6:.5 A5:.5 D6 C6 |
"""
A = f"{HOOK} G5:1.5 E5:1.5 G5 | F#5:.5 A5 F#5:.5 E5 D5 | D5:.5 E5:.5 G5:2 r"
A_PRIME = f"{HOOK} E6:1.5 C6:.5 C#6 A5 | D6:.5 A5 F5:.5 G5 B5 | C6:3 r"
A_ANSWERS = "r:4 | r:3 E6:.5 B5:.5 | r:4 | r:2 E6:.5 D6:.5 C6 | r:4 | r:4 | r:4 | r:2.5 F6:.5 D6:.5 B5:.5"
B = """
    E6:.5 C6:.5 A5:.5 C6:.5 E6 E6 | D6:.5 B5 G5:1.5 r | C6:.5 A5:.5 F5:.5 A5:.5 C6 D6 | E6:.5 C6 G5:1.5 r |
    F6:.5 D6:.5 A5:.5 D6:.5 F6 F6 | E6:.5 C6 A5:1.5 C6 | D6:1.5 C6:.5 A5 F#5 | G5 B5:.5 D6:1.5 r
"""
B_ANSWERS = "r:4 | r:2 E5 G5 | A5:2 r:2 | r:2 E5 G5 | A5:3 r | r:4 | r:4 | r:3 D5:.5 F5:.5"
COUNTERMELODY = """
    C6:2 E6:2 | E6:2 r:.5 B5:.5 E6:.5 G6:.5 | F6:2 C6:2 | E6:2 r:.5 G6:.5 E6:.5 C6:.5 |
    F6:4 | G6:2 E6:2 | F6:2 D6:2 | E6:2 r:.5 G6:.5 E6:.5 C6:.5
"""
INTERLUDE = "A5:1.5 C6:2.5 | G5:1.5 E5:2.5 | F5:1.5 A5:2.5 | G5:2 r:.5 D6:.5 B5:.5 D6:.5"

# Two chords a bar.
HARMONY = """
    C C    Em Em  F F    C C    F F    C C    D7 D7  G G7
    Am Am  Em Em  F F    C C    Dm Dm  Am Am  D7 D7  G G7
    C C    Em Em  F F    C C7   F F    C A7   Dm G7  C C
    F F    C C    Dm Dm  G G7
"""
# First-position shapes, in the order of the strings. The first string is tuned high.
SHAPES = {
    "C": "G4 C4 E4 C5",
    "C7": "G4 C4 E4 Bb4",
    "Dm": "A4 D4 F4 A4",
    "D7": "A4 D4 F#4 C5",
    "Em": "G4 E4 G4 B4",
    "F": "A4 C4 F4 A4",
    "G": "G4 D4 G4 B4",
    "G7": "G4 D4 F4 B4",
    "Am": "A4 C4 E4 A4",
    "A7": "G4 C#4 E4 A4",
}
# Strokes as (beat, beats held, force). The hand goes down on a beat and up between two.
ISLAND_STRUM = ((0, 1, 1), (1, 0.5, 0.85), (1.5, 1, 0.7), (2.5, 0.5, 0.7), (3, 0.5, 0.85), (3.5, 0.5, 0.6))
LAZY_STRUM = ((0, 1.5, 1), (1.5, 1.5, 0.7), (3, 1, 0.8))


def _strum(loop: Loop) -> None:
    shapes = [pitches(SHAPES[name]) for name in HARMONY.split()]
    for bar in range(24):
        for beat, held, force in LAZY_STRUM if 8 <= bar < 16 else ISLAND_STRUM:
            strings = shapes[2 * bar + (beat >= 2)]
            up = beat % 1 == 0.5
            # The loop swings exact half beats only, and a spread chord misses them.
            start = beat + (loop.swing if up else 0)
            for i, hertz in enumerate(strings[:0:-1] if up else strings):
                loop.add(ukulele(hertz, held * loop.beat), bar, start + 0.02 * i, 0.24 * force, -0.35)
    for half in range(48, 56):
        for eighth, string in enumerate((1, 2, 0, 3)):
            beat = half % 2 * 2 + eighth / 2
            held = (4 - eighth) / 2 * loop.beat  # Until the hand moves to the next shape.
            loop.add(ukulele(shapes[half][string], held), half // 2, beat, 0.36, -0.35)


def _rhythm(loop: Loop) -> None:
    harmony = chords(HARMONY)
    for bar in range(28):
        first, second = harmony[2 * bar : 2 * bar + 2]
        loop.add(bass(first.bass, 0.7), bar, 0, 0.55)
        loop.add(bass(second.other_bass if second.bass == first.bass else second.bass, 0.7), bar, 2, 0.48)
        if bar >= 24:
            continue
        for eighth in range(8):
            loop.add(shaker(eighth), bar, eighth / 2, 0.06 if eighth % 2 else 0.09, 0.55)
        if bar >= 8:
            for beat in (0, 2):
                loop.add(thump(hz("C2"), 0.14), bar, beat, 0.22)
                loop.add(wood(hz("E5"), 0.06), bar, beat + 1, 0.15, 0.25)


def _birds(loop: Loop) -> None:
    rising, falling = slide(hz("E7"), hz("A7"), 0.06), slide(hz("G7"), hz("D7"), 0.09)
    for bar, call, chirps, pan in ((24, rising, 3, 0.7), (25, falling, 2, -0.7), (27, rising, 4, 0.6)):
        for chirp in range(chirps):
            loop.add(call, bar, 2.6 + 0.22 * chirp, 0.045, pan)


def venner() -> Signal:
    loop = Loop(bars=28, beats_per_bar=4, tempo=112, swing=0.06)
    loop.play(whistle, A, 0, 0.31, 0.1)
    loop.play(bell, A_ANSWERS, 0, 0.16, 0.5)
    loop.play(bell, B, 8, 0.38, 0.25)
    loop.play(whistle, B_ANSWERS, 8, 0.17, -0.1)
    loop.play(whistle, A_PRIME, 16, 0.29, 0.1)
    loop.play(bell, COUNTERMELODY, 16, 0.15, 0.5)
    loop.play(bell, INTERLUDE, 24, 0.3, 0.25)
    _strum(loop)
    _rhythm(loop)
    _birds(loop)
    return loop.render(room=1.0, wet=0.4, rms=-22)
