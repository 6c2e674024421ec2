"""The Partners music: a slow lounge swing in F major. A, A', B, A'', eight bars each, 75 seconds.

The vibraphone has the tune and the guitar takes the bridge. It plays under a long game, so
the phrases leave gaps, stay low, and never build to a climax.
"""

from tools.audio.band import brush_sweep, brush_tap, electric_piano, vibraphone
from tools.audio.instruments import bass, guitar
from tools.audio.mixer import Loop
from tools.audio.score import chords
from tools.audio.synth import Signal

HOOK = "r:.5 A4:.5 C5:.5 E5:1.5 D5:.5 C5:.5 | A4:3 r | r:.5 Bb4:.5 D5:.5 F5:1.5 E5:.5 D5:.5 | G4:3 r |"
A = f"{HOOK} r:.5 C5:.5 E5:.5 G5:1.5 E5 | F#5:1.5 Eb5:.5 C5 A4 | Bb4:1.5 D5:1.5 A4 | G4:2 r:2"
A_PRIME = f"{HOOK} r:.5 D5:.5 F5:.5 A5:1.5 G5 | E5:1.5 D5:.5 Bb4 G4 | A4:.5 G4:.5 F4:3 | r:4"
B = """
    D5:1.5 F5:.5 D5 A4 | Db5:2.5 Bb4:.5 G4 | C5:1.5 E5:.5 C5 G4 | A4:3 r |
    B4:1.5 D5:.5 E5 D5 | A4:.5 B4:2.5 r | Bb4:1.5 D5:.5 F5 D5 | E5:2 r:2
"""
A_LAST = """
    r:.5 A4:.5 C5:.5 E5:1.5 F5:.5 G5:.5 | Eb5:3 r | r:.5 D5:.5 F5:.5 A5:1.5 G5:.5 F5:.5 | Db5:3 r |
    r:.5 Bb4:.5 D5:.5 F5:1.5 D5 | E5:1.5 D5:.5 Bb4 G4 | F4:.5 A4:.5 F5:3 | r:4
"""
GUITAR_ANSWERS = """
    r:4 | r:2.5 F4:.5 E4:.5 D4:.5 | r:4 | r:2.5 E4:.5 D4:.5 C4:.5 |
    r:4 | r:4 | r:4 | r:1.5 F4:.5 G4:.5 A4:.5 C5
"""
VIBRAPHONE_ANSWERS = "r:4 | r:4 | r:4 | r:2 F5:.5 E5:.5 D5 | r:4 | r:2 F5:.5 A5:1.5 | r:4 | r:2 D5:.5 Bb4:1.5"
COUNTERMELODY = """
    A4:4 | r:2 C5:.5 A4:1.5 | F4:4 | r:2 Bb4:.5 G4:1.5 | F4:4 | E4:4 | D4:4 | r:1.5 D4:.5 E4:.5 G4:1.5
"""

# Each bar starts on the root and ends close to the next one.
WALK = """
    F2 A2 C3 C#3 | D3 C3 A2 F2 | G2 A2 Bb2 B2 | C3 E3 C3 Bb2 |
    A2 C3 E3 Eb3 | D3 C3 A2 F#2 | G2 Bb2 D3 Db3 | C3 Bb2 G2 E2 |
    F2 C3 F3 E3 | D3 A2 F2 F#2 | G2 Bb2 D3 B2 | C3 G2 E2 F#2 |
    G2 A2 Bb2 D3 | C3 Bb2 G2 E2 | F2 A2 C3 D3 | F3 Eb3 C3:.5 F2:.5 A2 |
    Bb2 D3 F3 A2 | Bb2 Db3 F2 G2 | A2 C3 E3 C3 | D3 C3 A2 Ab2 |
    G2 B2 D3 F3 | G3 D3 B2 A2 | G2 A2 Bb2 B2 | C3 Bb2 A2 G2 |
    F2 A2 C3 E2 | F2 G2 A2 C3 | Bb2 F2 D3 C3 | Bb2 Db3 Bb2 F2 |
    G2 Bb2 D3 Db3 | C3 E3 C3 G2 | F2 A2 D3 B2 | C3 Bb2 G2:.5 C3:.5 E2
"""
# One chord a bar.
HARMONY = """
    Fmaj7 Dm7 Gm7 C9      Am7 D7b9 Gm7 C9
    Fmaj7 Dm7 Gm7 C9      Gm7 C9 F6 F9
    Bbmaj7 Bbm6 Am7 Dm7   G9 G9 Gm7 C9
    Fmaj7 F9 Bbmaj7 Bbm6  Gm7 C9 F6 C9
"""
# The piano's rhythms, as (beat, beats held). They take turns, a bar each.
COMPING = (((0, 1.2), (1.5, 1.6)), ((0, 2), (2.5, 0.8)), ((0, 3.4),), ((0.5, 1.2), (2, 1.4)))


def _piano(loop: Loop) -> None:
    for bar, chord in enumerate(chords(HARMONY)):
        for beat, held in ((0, 3.6),) if 16 <= bar < 24 else COMPING[bar % 4]:
            for hertz in chord.voices:
                loop.add(electric_piano(hertz, held * loop.beat), bar, beat, 0.105, -0.4)


def _brushes(loop: Loop) -> None:
    for bar in range(32):
        for beat in (0, 2):
            variant = (2 * bar + beat // 2) % 7
            loop.add(brush_sweep(1.1 * loop.beat, variant), bar, beat, 0.035, 0.3)
            loop.add(brush_tap(variant), bar, beat + 1, 0.12, 0.3)
            if bar >= 8:
                loop.add(brush_tap(variant + 1), bar, beat + 1.5, 0.055, 0.4)


def partners() -> Signal:
    loop = Loop(bars=32, beats_per_bar=4, tempo=102, swing=0.15)
    loop.play(vibraphone, A, 0, 0.42, 0.2)
    loop.play(vibraphone, A_PRIME, 8, 0.42, 0.2)
    loop.play(guitar, GUITAR_ANSWERS, 8, 0.3, -0.15)
    loop.play(guitar, B, 16, 0.6, -0.1)
    loop.play(vibraphone, VIBRAPHONE_ANSWERS, 16, 0.22, 0.35)
    loop.play(vibraphone, A_LAST, 24, 0.42, 0.2)
    loop.play(guitar, COUNTERMELODY, 24, 0.24, -0.15)
    loop.play(bass, WALK, 0, 0.52)
    _piano(loop)
    _brushes(loop)
    return loop.render(room=1.5, wet=0.5, rms=-22)
