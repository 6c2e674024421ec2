"""The Venner music: a stroll through a summer park in C major, with a shady middle in F.

Whistling is the first thing to tire, so the whistler leads only two sections of the ten.
"""

from collections.abc import Iterator

from tools.audio.backing import bassline, block, drum, kick, pick, strum
from tools.audio.band import flute, ukulele, whistle
from tools.audio.form import Changes, Event, Part, Piece, Section, line
from tools.audio.instruments import bell, guitar, harp, marimba, shaker, slide
from tools.audio.score import Chord, hz, pitches
from tools.audio.synth import Signal

A = """
    G5:1.5 E5:.5 G5 A5 | B5:1.5 G5:1.5 r | A5:1.5 F5:.5 A5 C6 | G5:3 r |
    r:.5 A5:.5 C6:.5 A5:.5 D6 C6 | G5:1.5 E5:1.5 G5 | F#5:.5 A5 F#5:.5 E5 D5 | D5:.5 E5:.5 G5:2 r
"""
A_ANSWERS = "r:4 | r:3 E6:.5 B5:.5 | r:4 | r:2 E6:.5 D6:.5 C6 | r:4 | r:4 | r:4 | r:2.5 F6:.5 D6:.5 B5:.5"
B = """
    E6:.5 C6:.5 A5:.5 C6:.5 E6 E6 | D6:.5 B5 G5:1.5 r | C6:.5 A5:.5 F5:.5 A5:.5 C6 D6 | E6:.5 C6 G5:1.5 r |
    F6:.5 D6:.5 A5:.5 D6:.5 F6 F6 | E6:.5 C6 A5:1.5 C6 | D6:1.5 C6:.5 A5 F#5 | G5 B5:.5 D6:1.5 r
"""
A_LOW = """
    G4 r:.5 E4:.5 G4:.5 A4:.5 C5 | B4:1.5 G4:.5 E4 r | A4 r:.5 F4:.5 A4:.5 C5:.5 D5 | E5:1.5 C5:1.5 r |
    r:.5 A4:.5 D5:.5 E5:.5 F5 D5 | E5:1.5 C5:1.5 A4 | F#4:.5 A4 C5:.5 B4 D5 | C5:3 r
"""
SHADE = """
    A4:3 C5 | D5:2 r F5 | C5:1.5 A4:.5 F4 A4 | G4:3 r |
    F4 A4 D5:2 | r D5:.5 C5:.5 Bb4 F4 | G4:1.5 Bb4:.5 D5:2 | C5:2 r:2
"""
SHADE_REPLY = """
    F5:3 D5 | E5:2 r G5 | E5:1.5 C5:.5 A4 C5 | D5:3 r |
    Bb4 D5 G5:2 | r G5:.5 F5:.5 E5 C5 | A4:1.5 C5:.5 F5:2 | D5:2 r:2
"""
B_WHISTLED = """
    E5:1.5 A5:.5 C6:2 | B5:1.5 G5:1.5 r | C6:1.5 A5:.5 F5 A5 | G5:2 r:2 |
    F5:1.5 A5:.5 D6:2 | C6:1.5 A5:1.5 r | r:.5 A5:.5 F#5:.5 D5:.5 F#5 A5 | G5:2 r:2
"""
A_SKIPPING = """
    G5:.5 G5 E5:.5 G5:.5 A5 G5:.5 | B5:.5 B5 G5:.5 E5 r |
    A5:.5 A5 F5:.5 A5:.5 C6 A5:.5 | G5:.5 E5:.5 C5:.5 G5:1.5 r |
    r:.5 F5:.5 A5:.5 C6:.5 D6 C6 | G5:1.5 E5:.5 C#5:.5 E5:.5 A5 | F5:.5 A5 F5:.5 D5 B4 | C5:3 r
"""
COUNTERMELODY = "E4:2 G4:2 | G4:2 B4:2 | C5:2 A4:2 | G4:2 Bb4:2 | A4:4 | G4:3 r | F4:3 D4 | E4:3 r"
DISTANT_CHIMES = "r:4 | r:4 | r:4 | r:4 | A5:1.5 C6:2.5 | G5:1.5 E5:2.5 | F5:1.5 A5:2.5 | G5:2 r:2"

# First-position shapes, in the order of the strings. The first string is tuned high.
SHAPES = {
    "C": "G4 C4 E4 C5",
    "C7": "G4 C4 E4 Bb4",
    "Dm": "A4 D4 F4 A4",
    "D7": "A4 D4 F#4 C5",
    "E7": "G#4 D4 E4 B4",
    "Em": "G4 E4 G4 B4",
    "F": "A4 C4 F4 A4",
    "G": "G4 D4 G4 B4",
    "G7": "G4 D4 F4 B4",
    "Am": "A4 C4 E4 A4",
    "A7": "G4 C#4 E4 A4",
}


def _shape(chord: Chord) -> tuple[float, ...]:
    return tuple(pitches(SHAPES[chord.name]))


def _ukulele(text: str, level: float) -> Part:
    return strum(ukulele, text, level, -0.35, spread=0.011, voicing=_shape)


def _chirp(hertz: float, _seconds: float) -> Signal:
    return slide(hertz, hertz * 4 / 3, 0.07)


def _birds(*calls: tuple[float, str, int]) -> Part:
    """Each call is a beat, a pitch and a number of chirps. They come from either side in turn."""

    def play(_changes: Changes) -> Iterator[Event]:
        for i, (beat, name, chirps) in enumerate(calls):
            for chirp in range(chirps):
                yield Event(_chirp, hz(name), beat, 1, 0.03, 0.7 * (-1) ** i, lag=0.12 * chirp, pitched=False)

    return play


ISLAND_STRUM = _ukulele("X-xx-xxo | X-xx-xxo | X-xx-xxo | X-xx--x-", 0.21)
LAZY_STRUM = _ukulele("X--xo-x- | X--xx---", 0.24)
STROLL = bassline("1--.5--. | 1--.5--. | 1--.5--. | 1--15-..", 0.55)
LONG_BASS = bassline("1-----5- | 1-------", 0.52)
SHAKER = drum(shaker, "XoxoXoxo | XoxoXoxo | XoxoXoxo | XoxoX...", 0.09, 0.55)
KICK = kick("X...x...", 0.22)
BLOCK = block("E5", "..X...X. | ..X..ox.", 0.14, 0.25)
B_HARMONY = "Am Em F C Dm Am D7 G,G7"

VENNER = Piece(
    key="C",
    beats_per_bar=4,
    tempo=112,
    swing=0.06,
    room=1.0,
    wet=0.4,
    sections=(
        Section(
            "C Em F C F C D7 G,G7",
            line(whistle, A, 0.26, 0.1),
            (line(bell, A_ANSWERS, 0.13, 0.5), ISLAND_STRUM, STROLL, SHAKER),
        ),
        Section(B_HARMONY, line(bell, B, 0.3, 0.25), (LAZY_STRUM, STROLL, SHAKER, KICK, BLOCK)),
        Section(
            "C Em F C Dm Am D7,G7 C",
            line(flute, A_LOW, 0.32, 0.1),
            (strum(guitar, "..X...Xo | ..X..x-.", 0.24, -0.35, spread=0.01), STROLL, KICK, SHAKER),
        ),
        Section(
            "Am Em F C Am Em Dm C7",
            None,
            (
                pick(ukulele, "0-123-2- | 0123-21-", 0.5, -0.3),
                LONG_BASS,
                _birds((6.5, "E7", 3), (13, "D7", 2), (27, "E7", 4)),
            ),
        ),
        Section(
            "F Bb F C7 Dm Bb Gm C7",
            line(guitar, SHADE, 0.6, 0.15),
            (strum(harp, "X------- | X---x---", 0.17, -0.4, spread=0.03), LONG_BASS),
            key="F",
        ),
        Section(
            "Bb C Am Dm Gm C7 F G7",
            line(flute, SHADE_REPLY, 0.27, 0.2),
            (
                pick(guitar, "012-21-- | 0-12-1-2", 0.33, -0.35),
                LONG_BASS,
                drum(shaker, "..X...X.", 0.06, 0.55),
            ),
            key="F",
        ),
        Section(
            "C F C G Am F Dm E7",
            None,
            (
                ISLAND_STRUM,
                pick(marimba, "........ | .....21- | ........ | ....012-", 0.3, 0.4, octave=1),
                STROLL,
                SHAKER,
                KICK,
                BLOCK,
            ),
        ),
        Section(
            B_HARMONY,
            line(whistle, B_WHISTLED, 0.24, -0.05),
            (pick(ukulele, "0-21-23- | 0-21-2--", 0.38, -0.35), bassline("1--15---", 0.52), BLOCK),
        ),
        Section(
            "C Em F C,C7 F C,A7 Dm,G7 C",
            line(marimba, A_SKIPPING, 0.47, 0.2),
            (line(flute, COUNTERMELODY, 0.14, -0.1), LAZY_STRUM, STROLL, SHAKER, KICK, BLOCK),
        ),
        Section(
            "F Fm C Am F C Dm G,G7",
            None,
            (
                line(bell, DISTANT_CHIMES, 0.14, 0.4),
                pick(guitar, "0-1-2-1- | 0123-2--", 0.45, -0.3),
                LONG_BASS,
                _birds((3, "D7", 2), (14, "E7", 3)),
            ),
        ),
    ),
)
