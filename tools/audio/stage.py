"""Effects that dress the show: lights, cloth, a crowd and a referee."""

import numpy as np

from tools.audio.foley import air, snap
from tools.audio.instruments import finish, thump, wood
from tools.audio.mixer import Clip
from tools.audio.score import hz
from tools.audio.synth import Signal, clock, ease, fade, noise, phase, ring


def spot() -> Clip:
    """A big switch thrown, and the lamp's housing humming after it."""
    housing = ring([(hz("G3"), 1, 0.07), (hz("G4"), 0.5, 0.06), (hz("D5") * 1.02, 0.25, 0.04)], 0.22)
    clip = Clip(0.25).add(wood(hz("A4"), 0.04), 0, 0.4).add(snap(0.02, 700, 2500), 0, 0.25)
    clip.add(thump(hz("C3"), 0.16), 0.025, 0.8).add(wood(hz("C4"), 0.1), 0.025, 0.7)
    return clip.add(fade(housing, 0.004, 0.08), 0.025, 0.3)


def curtain() -> Clip:
    """Lower than a whoosh, and rippling as the folds pass."""
    folds = 1 + 0.25 * np.sin(phase(np.linspace(17, 9, len(clock(0.49)))))
    return Clip(0.5).add(air(0.49, 260, 720, 300) * folds).add(air(0.4, 1100, 1900, 900), 0.03, 0.2)


def _clap(hertz: float, seed: int) -> Signal:
    """The hollow between two palms rings at `hertz`."""
    body = noise(0.06, hertz / 1.4, hertz * 1.4, seed) + 0.25 * noise(0.06, 1500, 4000, seed + 1)
    return finish(body * np.exp(-clock(0.06) / 0.008), 0.0005, 0.02)


def applause() -> Clip:
    """Twelve people, each with their own hands and pace, who join in and drop out one by one."""
    rng = np.random.default_rng(12)
    clip = Clip(2)
    for person in range(12):
        hertz, gap, nearness = rng.uniform(600, 1400), rng.uniform(0.17, 0.27), rng.uniform(0.55, 1)
        at, stop = 0.025 * person, 1.85 - 0.06 * person
        while at < stop:
            force = nearness * rng.uniform(0.7, 1) * min(1, 0.7 + at, 2.05 - at)
            clip.add(_clap(hertz * rng.uniform(0.93, 1.07), int(rng.integers(10_000))), at, force)
            at += gap * rng.uniform(0.9, 1.1)
    return clip


def heartbeat() -> Clip:
    """The knock an octave up carries it on TV speakers too small for the thump."""
    clip = Clip(1.4)
    for at, name, force in ((0, "G2", 0.7), (0.21, "A2", 0.55), (0.72, "C3", 1), (0.91, "D3", 0.8)):
        clip.add(thump(hz(name), 0.3), at, force).add(thump(2 * hz(name), 0.14), at, 0.35 * force)
    return clip


def thud() -> Clip:
    clip = Clip(0.25).add(thump(hz("A2"), 0.22)).add(thump(hz("A3"), 0.1), 0, 0.4)
    return clip.add(snap(0.07, 180, 800), 0, 0.5)


def _blast(seconds: float) -> Signal:
    """A pea whistle, pitched an octave below a real one so that it does not pierce."""
    t = clock(seconds)
    pea = np.sin(phase(30 + 8 * ease(t / 0.1)))
    angle = phase(hz("G6") * (1 - 0.06 * np.exp(-t / 0.015) + 0.018 * pea))
    tone = np.sin(angle) + 0.05 * np.sin(2 * angle) + 0.2 * noise(seconds, 1100, 2400)
    return finish(tone * (1 + 0.35 * pea), 0.01, seconds / 3)


def final_whistle() -> Clip:
    return Clip(0.7).add(_blast(0.09), 0, 0.8).add(_blast(0.09), 0.13, 0.8).add(_blast(0.4), 0.26)
