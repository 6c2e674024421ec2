"""Effects that imitate things: dice, cards, air, lips and drums."""

import numpy as np

from tools.audio.instruments import bell, boing, slide, snare, thump, timpani, wood
from tools.audio.mixer import Clip
from tools.audio.score import hz
from tools.audio.synth import Signal, clock, ease, fade, noise, swept_noise


def air(seconds: float, *hertz: float) -> Signal:
    """A rush of air that passes through the given pitches."""
    x = clock(seconds) / seconds
    centre = np.exp(np.interp(x, np.linspace(0, 1, len(hertz)), np.log(hertz)))
    return fade(swept_noise(centre) * (0.2 + 0.8 * ease(x / 0.35)), 0.004, 0.6 * seconds)


def snap(seconds: float, low: float, high: float) -> Signal:
    return fade(noise(seconds, low, high) * np.exp(-6 * clock(seconds) / seconds), 0.001, seconds / 3)


def die_roll() -> Clip:
    """Each bounce is a corner (high), the table under it (low), and an edge that follows."""
    rng = np.random.default_rng(6)
    clip = Clip(0.7)
    for at in (0, 0.105, 0.19, 0.285, 0.355, 0.43, 0.485, 0.54, 0.585, 0.625):
        force = (1 - 0.85 * at) * rng.uniform(0.75, 1)
        clip.add(wood(rng.uniform(950, 1600), 0.045), at, force)
        clip.add(wood(rng.uniform(280, 360), 0.09), at, 0.6 * force)
        clip.add(wood(rng.uniform(1400, 2000), 0.03), at + rng.uniform(0.018, 0.035), 0.35 * force)
    return clip


def die_land() -> Clip:
    clip = Clip(0.28).add(wood(hz("C6"), 0.06)).add(wood(hz("E4"), 0.2)).add(thump(hz("C3"), 0.18), 0, 0.5)
    return clip.add(wood(1320, 0.04), 0.06, 0.45).add(wood(1400, 0.03), 0.095, 0.2)


def card_draw() -> Clip:
    return Clip(0.28).add(snap(0.03, 900, 3500), 0, 0.4).add(air(0.26, 1100, 2000, 3600))


def card_flip() -> Clip:
    clip = Clip(0.2).add(air(0.1, 2800, 1200), 0, 0.6)
    return clip.add(snap(0.06, 900, 4500), 0.08).add(wood(hz("G4"), 0.08), 0.08, 0.5)


def kiss() -> Clip:
    """A squeak of pursed lips, the smack as they part, and a twinkle."""
    clip = Clip(0.9).add(slide(900, 2100, 0.11), 0, 0.25).add(air(0.12, 1800, 3400), 0, 0.3)
    clip.add(snap(0.035, 1200, 5000), 0.11, 0.9).add(slide(1500, 620, 0.06), 0.108, 0.9)
    return clip.play(bell, "E6 A6", 0.22, step=0.09, hold=0.2, level=0.3)


def drumroll() -> Clip:
    """A crescendo with no final hit: the reveal that follows supplies it."""
    rng = np.random.default_rng(2)
    clip = Clip(1.5)
    for i in range(35):
        force = (0.25 + 0.75 * (i / 34) ** 1.5) * (0.8 if i % 2 else 1)
        clip.add(snare(i), i * 0.04 + (rng.uniform(0, 0.005) if i else 0), force)
        if i % 2 == 0:
            clip.add(timpani(hz("G2"), 0.05), i * 0.04, 0.25 * force)
    return clip


def pop() -> Clip:
    """A cork, a puff, and paper fluttering down."""
    rng = np.random.default_rng(3)
    clip = Clip(0.7).add(thump(hz("G3"), 0.25), 0.008).add(wood(hz("G5"), 0.05), 0, 0.7)
    clip.add(snap(0.45, 500, 4000), 0.012, 0.6).add(slide(500, 1500, 0.14), 0.03, 0.3)
    for at in rng.uniform(0.07, 0.6, 30):
        low = rng.uniform(2000, 5000)
        clip.add(snap(0.03, low, 1.5 * low), at, 0.5 * (0.7 - at))
    return clip


def shuffle() -> Clip:
    """A riffle that gathers speed, the halves pushed together, and the deck tapped square."""
    rng = np.random.default_rng(52)
    clip = Clip(0.7).add(air(0.2, 2600, 1500, 900), 0.36, 0.45)
    for x in np.linspace(0, 1, 22):
        low = rng.uniform(900, 1700)
        force = (0.55 + 0.4 * np.sin(np.pi * x)) * rng.uniform(0.75, 1)
        clip.add(snap(rng.uniform(0.02, 0.03), low, 3 * low), 0.38 * x**0.8, force)
    return clip.add(wood(hz("G4"), 0.07), 0.56, 0.45).add(snap(0.04, 700, 3000), 0.56, 0.5)


def deal() -> Clip:
    clip = Clip(0.08).add(snap(0.03, 1300, 4500), 0, 0.7).add(air(0.06, 3000, 1500), 0, 0.5)
    return clip.add(wood(hz("A4"), 0.04), 0.03, 0.25)


def peek() -> Clip:
    """The corner of a card, lifted."""
    return Clip(0.08).add(air(0.08, 900, 1900))


def discard() -> Clip:
    """A hand sweeps the table, and the cards catch on one another as they go."""
    clip = Clip(0.4).add(air(0.38, 3000, 1700, 600))
    for at, low, force in ((0, 1500, 0.5), (0.07, 1300, 0.55), (0.125, 1100, 0.5), (0.2, 900, 0.4)):
        clip.add(snap(0.035, low, 3 * low), at, force)
    return clip


def lock() -> Clip:
    """A latch. Both clicks have the same pitch, so that it hints at neither yes nor no."""
    clip = Clip(0.15).add(wood(hz("D5"), 0.04), 0, 0.55).add(snap(0.015, 1500, 4500), 0, 0.3)
    return clip.add(wood(hz("D5"), 0.09), 0.05).add(thump(hz("D3"), 0.09), 0.05, 0.5)


def hit() -> Clip:
    """A hollow bonk, and the long fall home."""
    clip = Clip(0.8).add(wood(hz("A4"), 0.16)).add(thump(hz("A3"), 0.2), 0, 0.8)
    return clip.add(boing(hz("E4"), 0.16, 0.05), 0, 0.4).add(slide(hz("E6"), hz("G4"), 0.65), 0.13, 0.42)
