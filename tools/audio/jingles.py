"""Effects that are little pieces of music."""

import numpy as np

from tools.audio.foley import air
from tools.audio.instruments import (
    bell,
    brass,
    cymbal,
    finish,
    harp,
    marimba,
    pizzicato,
    slide,
    snare,
    thump,
    timpani,
    wood,
)
from tools.audio.mixer import Clip
from tools.audio.score import hz, pitches
from tools.audio.synth import clock, ease, phase, ring, swept_noise


def done() -> Clip:
    clip = Clip(0.9).play(marimba, "G4 C5 E5 G5", step=0.065, hold=0.02, level=0.8)
    return clip.play(marimba, "E5 C6", 0.28, hold=0.3, level=0.6).play(bell, "C6", 0.28, hold=0.3, level=0.4)


def surprise() -> Clip:
    """A jack-in-the-box, which ends on a question: the news may be good or bad."""
    clip = Clip(0.85).add(slide(hz("G4"), hz("G5"), 0.18), 0, 0.6)
    clip.play(pizzicato, "D4 A4 D5", 0.17, hold=0.25, level=0.5)
    return clip.play(bell, "D6 A6 D6 A6", 0.17, step=0.055, level=0.3)


def swap() -> Clip:
    """Two runs cross, as the partners do."""
    clip = Clip(1.2).add(air(0.8, 500, 1800, 700, 2600, 1000, 3600), 0, 0.6)
    clip.play(harp, "C4 D4 E4 G4 A4 C5 D5 E5 G5 A5", step=0.066, hold=0.02, level=0.4)
    clip.play(marimba, "C6 A5 G5 E5 D5 C5 A4 G4 E4", 0.033, step=0.066, hold=0, level=0.25)
    return clip.play(bell, "C6 E6 G6", 0.72, step=0.015, hold=0.2, level=0.45)


def trade() -> Clip:
    low, high = hz("G4"), hz("E6")
    clip = Clip(0.65).add(slide(low, high, 0.2), 0, 0.6).add(air(0.2, 800, 3200), 0, 0.4)
    clip.add(slide(high, hz("C5"), 0.2), 0.23, 0.6).add(air(0.2, 3200, 800), 0.23, 0.4)
    return clip.play(marimba, "C5", 0.42, hold=0, level=0.7)


def reveal_yes() -> Clip:
    clip = Clip(1.3).play(brass, "E4 G4 C5", hold=0.07, level=0.4).play(timpani, "C3", hold=0.5, level=0.5)
    clip.play(brass, "G4 C5 E5", 0.14, hold=0.55, level=0.45).add(cymbal(1), 0.14, 0.15)
    return clip.play(bell, "C6 E6 G6 C7", 0.14, step=0.08, hold=0.4, level=0.3)


def reveal_no() -> Clip:
    """An "amen" cadence, all in the major: a friendly shrug."""
    clip = Clip(1.2).play(harp, "F3 C4 F4", step=0.02, level=0.4).play(marimba, "A4", hold=0.15)
    clip.play(harp, "C3 C4 E4", 0.3, step=0.025, hold=0.6, level=0.4)
    return clip.play(marimba, "G4", 0.3, hold=0.6, level=0.9)


def skip() -> Clip:
    """A yawn, then a music box running down."""
    clip = Clip(1.3).add(slide(hz("E4"), hz("A4"), 0.26), 0, 0.5)
    clip.add(slide(hz("A4"), hz("C4"), 0.6), 0.18, 0.5).add(air(0.7, 600, 900, 350), 0, 0.15)
    clip.play(bell, "G5 E5", 0.3, step=0.2, hold=0, level=0.3)
    return clip.play(bell, "C5", 0.78, level=0.3)


def podium() -> Clip:
    clip = Clip(1.5).play(brass, "G4 C5 E5", step=0.11, hold=0.07, level=0.8)
    clip.play(brass, "E4 G4 C5", step=0.11, hold=0.07, level=0.4).add(snare(0), 0, 0.3)
    clip.play(brass, "G5", 0.36, hold=0.8, level=0.8).play(brass, "C4 G4 C5 E5", 0.37, hold=0.8, level=0.3)
    clip.play(timpani, "C3", 0.36, hold=0.7, level=0.6).add(cymbal(1.1), 0.36, 0.2)
    return clip.play(bell, "C6 E6 G6 C7", 0.44, step=0.08, hold=0.3, level=0.25)


def fanfare() -> Clip:
    """A call, its answer a step higher, and a climb home through A flat and B flat."""
    clip = Clip(4)
    for at, hold, lead, harmony, drum in (
        (0.00, 0.24, "C5", "E4 G4", "C3"),
        (0.33, 0.06, "G4", "C4 E4", ""),
        (0.44, 0.06, "C5", "E4 G4", ""),
        (0.55, 0.28, "E5", "C3 G4 C5", "C3"),
        (0.88, 0.06, "A4", "C4 F4", ""),
        (0.99, 0.06, "C5", "F4 A4", ""),
        (1.10, 0.28, "F5", "F3 A4 C5", "F2"),
        (1.54, 0.22, "Eb5", "Ab3 Ab4 C5", "Ab2"),
        (1.87, 0.22, "F5", "Bb3 Bb4 D5", "Bb2"),
        (2.20, 1.25, "G5", "C3 G3 E4 C5 E5", "C3"),
    ):
        clip.play(brass, lead, at, hold=hold, level=0.8)
        clip.play(brass, harmony, at, step=0.004, hold=hold, level=0.33)
        clip.play(timpani, drum, at, hold=hold, level=0.55).add(snare(round(at * 100)), at, 0.25)
    for i, hertz in enumerate(pitches("C6 E6 G6 C7 G6 E6 G6 C7")):
        clip.add(bell(hertz, 0.4), 2.25 + 0.1 * i, 0.3 - 0.02 * i)
    return clip.add(cymbal(1.7), 2.2, 0.3)


def meter_up() -> Clip:
    """The needle ticks up the dial and strikes a bell."""
    clip = Clip(0.8).add(slide(hz("C5"), hz("C6"), 0.32), 0, 0.3)
    clip.play(wood, "C5 D5 E5 G5 A5 C6", step=0.05, hold=0.04, level=0.4)
    return clip.play(bell, "E6", 0.32, level=0.7).play(bell, "C6", 0.32, level=0.35)


def meter_full() -> Clip:
    """The puck of a high striker races up, rings the bell at 1 s, and sparks drift down."""
    clip = Clip(2.2).add(slide(hz("C4"), hz("C6"), 1), 0, 0.14)
    run = pitches("C4 D4 E4 G4 A4 C5 D5 E5 G5 A5 C6 D6 E6")
    for i, hertz in enumerate(run):
        x = i / len(run)
        clip.add(marimba(hertz, 0), 1.25 * x - 0.29 * x * x, 0.3 + 0.2 * x)
    note = hz("C6")
    dome = [(note, 1, 0.55), (note + 5, 0.4, 0.5), (note * 2.4, 0.35, 0.2), (note * 4.1, 0.15, 0.08)]
    clip.add(finish(ring(dome, 1.2), 0.001, 0.4), 1).add(wood(hz("G6"), 0.03), 1, 0.3)
    clip.play(marimba, "C4 G4 E5", 1, hold=0.4, level=0.22).add(cymbal(1), 1, 0.08)
    for i, hertz in enumerate(pitches("G6 C7 E7 A6 D7 G6 C7 E6")):
        clip.add(bell(hertz, 0), 1.16 + 0.085 * i, 0.2 - 0.015 * i)
    return clip


def sent_home() -> Clip:
    """A slide whistle hiccups upwards, then falls two octaves, wobbling more as it goes."""
    t = clock(0.88)
    octaves = 0.25 * ease(t / 0.07) - 2 * np.clip((t - 0.1) / 0.75, 0, 1) ** 1.3
    hertz = hz("E6") * 2 ** (octaves + 0.06 * ease(t / 0.8) * np.sin(2 * np.pi * 9 * t))
    tone = np.sin(phase(hertz)) + 0.12 * np.sin(2 * phase(hertz)) + 0.12 * swept_noise(hertz)
    return Clip(0.9).add(finish(tone * (0.6 + 0.5 * t), 0.008, 0.12))


def lose() -> Clip:
    """A small cloud: the horn droops by semitones, rain patters, and the last drop lands in the major."""
    clip = Clip(2.5).play(brass, "G4 F#4 F4", step=0.34, hold=0.23, level=0.6)
    clip.play(brass, "E4 D4 B3", step=0.34, hold=0.23, level=0.28)
    clip.play(pizzicato, "C3 D3 G2 C3", step=0.34, hold=0.15, level=0.3)
    clip.play(brass, "E4", 1.02, hold=0.85, level=0.6).play(brass, "C3 G3", 1.02, hold=0.85, level=0.22)
    clip.play(timpani, "C2 C2 C2", 1.02, step=0.09, hold=0.4, level=0.12)
    clip.add(air(1.6, 3400, 4200, 3000), 0.7, 0.07)
    for at, hertz in zip((1.15, 1.32, 1.43, 1.62, 1.78), pitches("A6 E6 G6 D6 E6"), strict=True):
        clip.add(slide(hertz / 1.5, hertz, 0.04), at, 0.16)
    return clip.add(slide(hz("C5"), hz("C6"), 0.07), 2, 0.35).play(marimba, "C5", 2.05, level=0.35)


def enter() -> Clip:
    """A cork, and a spring out onto the track."""
    clip = Clip(0.5).add(thump(hz("C4"), 0.1)).add(slide(hz("G4"), hz("G5"), 0.11), 0.01, 0.55)
    return clip.play(marimba, "G5 C6", 0.12, step=0.07, hold=0.05, level=0.55)


def safe() -> Clip:
    """A piece set down, and a chord that comes to rest around it."""
    clip = Clip(0.8).play(wood, "G4", hold=0.07, level=0.5).play(thump, "C3", hold=0.14, level=0.4)
    clip.play(harp, "C4 G4 E5", 0.03, step=0.05, hold=0.35, level=0.45)
    return clip.play(bell, "G5 C6", 0.13, step=0.11, hold=0.15, level=0.35)
