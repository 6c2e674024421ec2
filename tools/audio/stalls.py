"""Effects for the fairground's stalls and contests."""

import numpy as np

from tools.audio.farmyard import voiced
from tools.audio.foley import air, snap
from tools.audio.instruments import bell, brass, cymbal, finish, marimba, slide, snare, thump, timpani, wood
from tools.audio.mixer import Clip
from tools.audio.score import hz, pitches
from tools.audio.synth import Signal, clock, ease, phase, ring, samples


def tickets() -> Clip:
    """Bells tumble upwards in threes, with a flick of paper for each."""
    clip = Clip(0.8)
    for i, hertz in enumerate(pitches("E6 C6 G5 G6 E6 C6 A6 C7")):
        clip.add(bell(hertz, 0), 0.05 * i, 0.6 + 0.03 * i).add(snap(0.02, 1500, 4500), 0.05 * i, 0.25)
    return clip.play(marimba, "C5 E5 G5", step=0.15, hold=0, level=0.4)


def pay() -> Clip:
    """A till: the key, the bell, and the drawer running out with its coins."""
    clip = Clip(0.85).add(wood(hz("A4"), 0.06), 0, 0.7).add(snap(0.04, 900, 4000), 0, 0.6)
    clip.add(wood(hz("D5"), 0.04), 0.05, 0.5).add(air(0.2, 600, 1300, 900), 0.1, 0.25)
    note = hz("A6")
    dome = [(note, 1, 0.25), (note + 7, 0.4, 0.25), (note * 2.4, 0.3, 0.1)]
    clip.add(finish(ring(dome, 0.7), 0.001, 0.3), 0.11, 0.6).add(thump(hz("G3"), 0.1), 0.3, 0.45)
    for i, hertz in enumerate((3300, 4100, 3650, 4400)):
        coin = ring([(hertz, 1, 0.02), (hertz * 1.7, 0.5, 0.012)], 0.08)
        clip.add(finish(coin, 0.001, 0.03), 0.31 + 0.04 * i, 0.22 - 0.04 * i)
    return clip


def prize() -> Clip:
    """A showman's "ta-da", by way of the sixth, with bells thrown over it."""
    clip = Clip(1.7)
    for take, (at, hold, lead, harmony) in enumerate(
        (
            (0.00, 0.05, "E5", "G4 C5"),
            (0.09, 0.05, "E5", "G4 C5"),
            (0.18, 0.12, "G5", "C5 E5"),
            (0.36, 0.12, "A5", "C5 E5"),
            (0.56, 0.7, "C6", "C4 G4 E5 G5"),
        )
    ):
        clip.play(brass, lead, at, hold=hold, level=0.65).add(snare(take), at, 0.2)
        clip.play(brass, harmony, at, step=0.004, hold=hold, level=0.33)
    clip.play(timpani, "C3", 0.56, hold=0.6, level=0.5).add(cymbal(1), 0.56, 0.18)
    return clip.play(bell, "G6 E6 A6 G6 C7", 0.62, step=0.08, hold=0.2, level=0.25)


def beep(name: str, seconds: float) -> Clip:
    """A starter's signal. It is flat and sudden, so that a player can time a press by it."""
    angle = 2 * np.pi * hz(name) * clock(seconds)
    tone = np.sin(angle) + 0.15 * np.sin(2 * angle) + 0.12 * np.sin(3 * angle)
    return Clip(1.25 * seconds).add(finish(tone, 0.004, seconds / 3))


def bang() -> Clip:
    """A cork gun: the spring lets go, and the cork leaves a hollow barrel."""
    clip = Clip(0.3).add(snap(0.03, 900, 4000), 0, 0.6).add(wood(hz("A5"), 0.03), 0, 0.4)
    clip.add(thump(hz("E4"), 0.12), 0.012).add(slide(hz("G4"), hz("G5"), 0.06), 0.012, 0.6)
    return clip.add(air(0.16, 1800, 700), 0.02, 0.25)


def burst() -> Clip:
    """A balloon: a crack with no pitch, the air let out, and a flap of rubber."""
    clip = Clip(0.4).add(np.tanh(3 * snap(0.14, 350, 4500))).add(thump(hz("D3"), 0.12), 0, 0.4)
    clip.add(snap(0.3, 250, 1500), 0.01, 0.35)
    return clip.add(snap(0.03, 500, 1800), 0.13, 0.2).add(snap(0.03, 400, 1500), 0.18, 0.12)


def _rub(start: float, end: float, seconds: float) -> Signal:
    """Rubber under a finger, which grips and slips."""
    t = clock(seconds)
    grip = np.sin(phase(45 + 30 * t / seconds))
    hertz = start * (end / start) ** ease(t / seconds) * (1 + 0.025 * grip)
    return finish(voiced(hertz, (1200, 2000), top=2600) * (1 + 0.3 * grip), 0.006, seconds / 3)


def squeak() -> Clip:
    """A balloon's neck is stretched, then pulled through, and the knot snaps tight."""
    clip = Clip(0.5).add(_rub(hz("D5"), hz("A5"), 0.14), 0, 0.8).add(_rub(hz("G5"), hz("E6"), 0.17), 0.17)
    return clip.add(thump(hz("A4"), 0.06), 0.36, 0.6).add(snap(0.02, 900, 3000), 0.36, 0.4)


def swish() -> Clip:
    """A skipping rope comes round, and brushes the ground."""
    clip = Clip(0.24).add(air(0.22, 600, 2300, 800)).add(air(0.18, 300, 700, 400), 0.01, 0.4)
    return clip.add(snap(0.03, 600, 2500), 0.11, 0.35)


def creak() -> Clip:
    """A latch, then a dry hinge. It slips faster as the door swings, and each slip rings the wood."""
    panel = ring([(430, 1, 0.006), (790, 0.9, 0.006), (1270, 0.6, 0.004), (1900, 0.25, 0.003)], 0.04)
    rng = np.random.default_rng(9)
    hinge = np.zeros(samples(0.75))
    at = 0.0
    while at < 0.7:
        hinge[samples(at)] = rng.uniform(0.7, 1)
        at += rng.uniform(0.96, 1.04) / float(np.interp(at, (0, 0.2, 0.5, 0.7), (28, 75, 190, 120)))
    clip = Clip(0.9).add(wood(hz("D5"), 0.05), 0, 0.6)
    return clip.add(finish(np.convolve(hinge, panel), 0.02, 0.2), 0.07)
