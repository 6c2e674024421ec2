"""Effects for what befalls a piece on the goose's track. All are comic, and none should alarm a child."""

import numpy as np

from tools.audio.farmyard import voiced
from tools.audio.foley import air, snap
from tools.audio.instruments import bell, boing, finish, harp, marimba, pizzicato, slide, thump, wood
from tools.audio.mixer import Clip
from tools.audio.score import hz, pitches
from tools.audio.synth import Signal, clock, ease, noise, phase, ring, swept_noise


def _call(hertz: float, seconds: float) -> Signal:
    """A goose's voice cracks up to the note, rasps, and sags at the end."""
    t = clock(seconds)
    bend = 0.72 + 0.28 * ease(t / 0.035) - 0.12 * ease((t / seconds - 0.6) / 0.4)
    rasp = 1 + 0.3 * np.sin(phase(hertz * bend / 4))
    return finish(voiced(hertz * bend, (1000, 1700), top=2400) * rasp, 0.008, seconds / 3)


def honk() -> Clip:
    return Clip(0.6).add(_call(hz("G4"), 0.16), 0, 0.85).add(_call(hz("A4"), 0.25), 0.22)


def splash() -> Clip:
    """A short fall, a plop, the spray, and bubbles coming up."""
    clip = Clip(1.1).add(slide(hz("A5"), hz("C5"), 0.24), 0, 0.3)
    clip.add(thump(hz("G3"), 0.14), 0.22, 0.6).add(slide(hz("C4"), hz("A5"), 0.09), 0.22, 0.7)
    clip.add(snap(0.3, 500, 3000), 0.24, 0.9).add(air(0.5, 2400, 1400, 700), 0.24, 0.45)
    for i, hertz in enumerate(pitches("G5 D6 A5 E6 C6")):
        clip.add(slide(hertz / 1.6, hertz, 0.05), 0.5 + 0.07 * i + 0.008 * i * i, 0.35 - 0.04 * i)
    return clip


def _bars(hertz: float, seconds: float) -> Signal:
    """Iron bars, nearly alike, so that their modes beat."""
    shape = ((1, 1, 0.2), (1.02, 0.5, 0.22), (2.76, 0.9, 0.16), (2.81, 0.5, 0.13), (5.4, 0.5, 0.08))
    modes = [(hertz * ratio, amplitude, decay) for ratio, amplitude, decay in (*shape, (8.93, 0.2, 0.04))]
    return finish(ring(modes, seconds), 0.001, seconds / 2)


def clang() -> Clip:
    """The door strikes its frame and rebounds, and the latch drops."""
    clip = Clip(0.85).add(_bars(hz("D4"), 0.8)).add(thump(hz("D3"), 0.16), 0, 0.4)
    clip.add(snap(0.04, 800, 3500), 0, 0.4).add(_bars(hz("A4"), 0.4), 0.09, 0.35)
    return clip.add(wood(hz("A5"), 0.04), 0.44, 0.3).add(wood(hz("D5"), 0.08), 0.5, 0.45)


def free() -> Clip:
    """The latch lifts, and a harp flies up to the bells."""
    clip = Clip(1).add(wood(hz("D5"), 0.05), 0, 0.5).add(air(0.4, 700, 1500, 3000), 0.04, 0.15)
    clip.play(harp, "G4 C5 E5 G5 A5", 0.06, step=0.05, hold=0.12, level=0.5)
    return clip.play(bell, "C6 E6 G6", 0.32, step=0.08, hold=0.15, level=0.5)


def climb() -> Clip:
    """A note for each rung, each a little firmer than the last."""
    clip = Clip(0.7)
    for i, hertz in enumerate(pitches("C4 E4 G4 A4 C5 D5 E5 G5 A5 C6")):
        clip.add(marimba(hertz, 0), 0.05 * i, 0.55 + 0.04 * i).add(pizzicato(hertz, 0), 0.05 * i, 0.3)
    return clip


def slide_down() -> Clip:
    """One smooth fall: lower than `sent_home`, and without its hiccup and wobble."""
    t = clock(0.68)
    hertz = hz("C6") * (hz("E4") / hz("C6")) ** ((t / t[-1]) ** 1.2)
    tone = np.sin(phase(hertz)) + 0.15 * np.sin(2 * phase(hertz)) + 0.1 * swept_noise(hertz)
    return Clip(0.7).add(finish(tone, 0.008, 0.1))


def bump() -> Clip:
    """Two coconuts knock together, and one wobbles away."""
    clip = Clip(0.45).add(wood(hz("D5"), 0.12)).add(thump(hz("D4"), 0.14), 0, 0.8)
    return clip.add(slide(hz("D5"), hz("G4"), 0.1), 0, 0.5).add(boing(hz("D4"), 0.3, 0.14), 0.11, 0.55)


def snore() -> Clip:
    """A fluttering breath in, and a whistle out."""
    t = clock(0.52)
    flutter = (0.55 + 0.45 * np.sin(phase(24 + 12 * t))) ** 2
    throat = voiced(hz("G2") * 2 ** (0.8 * t), (380, 800), top=1100) + 0.6 * noise(0.52, 300, 1200)
    clip = Clip(1.2).add(finish(throat * flutter * (0.45 + t), 0.004, 0.1))
    return clip.add(slide(hz("E6"), hz("G5"), 0.48), 0.62, 0.2).add(air(0.5, 1600, 800), 0.6, 0.12)


def spook() -> Clip:
    """A skeleton shivers, tiptoes down its own ribs, and ends with a wink."""
    rng = np.random.default_rng(58)
    clip = Clip(0.95)
    for i in range(9):
        clip.add(wood(rng.uniform(800, 1500), 0.04), 0.036 * i, rng.uniform(0.5, 0.8))
    clip.play(wood, "A5 G5 E5 D5", 0.36, step=0.07, hold=0.09, level=0.7)
    clip.play(marimba, "A5 G5 E5 D5", 0.36, step=0.07, hold=0, level=0.25)
    return clip.play(wood, "C6", 0.72, hold=0.12, level=0.8).play(pizzicato, "C4", 0.72, level=0.4)
