"""The title music: a swung marimba tune in C major. A, B, A', eight bars each, 45 seconds."""

from tools.audio.instruments import bass, bell, brass, marimba, pizzicato, shaker, snare, thump, wood
from tools.audio.mixer import Loop
from tools.audio.score import chords, hz
from tools.audio.synth import Signal

HOOK = """
    E5:.5 G5:.5 r:.5 C5:.5 E5:.5 G5 A5:.5 | E5 C5:.5 A4 r:.5 C5:.5 D5:.5 |
    F5:.5 A5:.5 r:.5 C5:.5 F5:.5 A5 C6:.5 | B5:.5 A5:.5 G5:.5 D5:1.5 r |
"""
A = f"""{HOOK}
    E5:.5 G5:.5 r:.5 C5:.5 E5:.5 G5 C6:.5 | A5 G5:.5 E5 r:.5 C#5:.5 E5:.5 |
    F5:.5 A5:.5 F5:.5 D5:.5 B4:.5 D5 B4:.5 | C5 G4:.5 C5:1.5 r
"""
A_PRIME = f"""{HOOK}
    G5:.5 C6:.5 r:.5 G5:.5 Bb5:.5 C6 Bb5:.5 | A5 F5:.5 C6:.5 Ab5 F5 |
    E5:.5 G5:.5 E5:.5 C5:.5 D5:.5 F5 D5:.5 | C5 r r:.5 G4:.5 B4:.5 D5:.5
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
COUNTERMELODY = "G4:3 E4 | A4:3 G4 | F4:2 A4:2 | G4:3 r | E4:2 G4:2 | A4:2 Ab4:2 | G4:2 F4:2 | E4:2 r:2"

# Two chords a bar.
HARMONY = """
    C C  Am Am  F F    G G    C C    A7 A7  Dm G7  C C7
    F F  G G    Em Em  Am Am  Dm Dm  C C    D7 D7  G G7
    C C  Am Am  F F    G G    C C7   F Fm   C G7   C G7
"""


def _accompany(loop: Loop) -> None:
    harmony = chords(HARMONY)
    for half, chord in enumerate(harmony):
        bar, beat = half // 2, half % 2 * 2
        repeated = beat > 0 and chord == harmony[half - 1]
        loop.add(bass(chord.other_bass if repeated else chord.bass, 0.42), bar, beat, 0.6)
        if repeated and bar % 2:
            loop.add(bass(chord.bass, 0.14), bar, 3.5, 0.45)
        for i, hertz in enumerate(chord.voices):
            if 8 <= bar < 16:
                loop.add(pizzicato(hertz * 2, 0.2), bar, beat + 0.5 * (i + 1), 0.24, -0.55)
            else:
                loop.add(pizzicato(hertz, 0.16), bar, beat + 1, 0.28, -0.5)
                if beat:
                    loop.add(pizzicato(hertz, 0.08), bar, 3.5, 0.14, -0.5)


def _drums(loop: Loop) -> None:
    for bar in range(24):
        for eighth in range(8):
            loop.add(shaker(eighth), bar, eighth / 2, 0.11 if eighth % 2 else 0.17, 0.55)
        for beat in (0, 2):
            loop.add(thump(hz("C2"), 0.14), bar, beat, 0.35)
            backbeat = wood(hz("G5"), 0.06) if 8 <= bar < 16 else snare(beat)
            loop.add(backbeat, bar, beat + 1, 0.25, 0.2)
        if bar % 8 == 7:
            for at, name in ((2.5, "C6"), (3, "G5"), (3.5, "E5")):
                loop.add(wood(hz(name), 0.09), bar, at, 0.22, 0.4)


def title() -> Signal:
    loop = Loop(bars=24, beats_per_bar=4, tempo=128, swing=0.1)
    loop.play(marimba, A, 0, 0.7, 0.1)
    loop.play(marimba, A, 0, 0.2, -0.2, octave=-1)
    loop.play(bell, A, 0, 0.06, 0.5, octave=1)
    loop.play(brass, B, 8, 0.55, -0.1)
    loop.play(marimba, B_ANSWERS, 8, 0.5, 0.4)
    loop.play(marimba, A_PRIME, 16, 0.65, 0.1)
    loop.play(bell, A_PRIME, 16, 0.15, 0.5, octave=1)
    loop.play(brass, COUNTERMELODY, 16, 0.27, -0.35)
    _accompany(loop)
    _drums(loop)
    return loop.render(room=1.1, wet=0.45, rms=-22)
