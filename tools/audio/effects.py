"""Every effect by name, with its place in the mix.

Tunes keep to C D E G A where they can. Those notes belong to C major (the title, Venner),
F major (Coppie, Partners) and G major (Oca), so effects agree with the music and with each other.
"""

from typing import NamedTuple

import numpy as np

from tools.audio import foley, jingles, mishaps, stage, stalls
from tools.audio.instruments import bell, boing, harp, marimba, pizzicato, thump, wood
from tools.audio.measure import loudness
from tools.audio.mixer import Clip
from tools.audio.score import hz, pitches
from tools.audio.synth import Signal, gain

# The more often a sound is heard, the quieter it is. In dB, as `loudness` measures it.
FAINT, QUIET, NORMAL, LOUD, GRAND = -27, -21, -18, -15.5, -13.5
# Vorbis can overshoot, and the decoded file must stay under -3 dBFS.
CEILING = -3.6


class Effect(NamedTuple):
    clip: Clip
    level: float
    wet: float = 0.2

    def render(self) -> Signal:
        signal = self.clip.render(self.wet)
        wanted = gain(self.level - loudness(signal))
        return signal * min(wanted, gain(CEILING) / float(np.abs(signal).max()))


def _interface() -> dict[str, Effect]:
    join = Clip(0.7).play(marimba, "C5 E5 G5", step=0.07).play(bell, "C6", 0.21, level=0.6)
    time_up = Clip(1.3).play(bell, "G5 G5 G5", step=0.11, hold=0, level=0.6)
    time_up.play(bell, "C5 C6", 0.38, hold=0.5, level=0.7).play(marimba, "C4", 0.38, hold=0.5, level=0.6)
    switch = Clip(0.6).play(bell, "D5 A5", step=0.11, hold=0.08)
    switch.play(marimba, "D5 A5", step=0.11, hold=0, level=0.4)
    return {
        "move": Effect(Clip(0.05).play(wood, "G5", hold=0.05), FAINT, wet=0),
        "type": Effect(Clip(0.06).play(wood, "D5", hold=0.06).add(foley.snap(0.02, 1500, 4000)), FAINT, 0),
        "tick": Effect(Clip(0.1).play(wood, "C6").play(wood, "C5", level=0.4), QUIET - 3, wet=0),
        "confirm": Effect(Clip(0.32).play(marimba, "G5 C6", step=0.06, hold=0), QUIET + 1),
        "back": Effect(Clip(0.3).play(marimba, "E5 C5", step=0.06, hold=0), QUIET),
        "deny": Effect(Clip(0.3).play(pizzicato, "A3 A3", step=0.12, hold=0.04), QUIET),
        "whoosh": Effect(Clip(0.5).add(foley.air(0.48, 350, 1700, 600)), QUIET - 2),
        "wipe": Effect(Clip(0.24).add(foley.air(0.23, 700, 1300, 2200)), FAINT - 4),
        "switch": Effect(switch, QUIET + 1),
        "notice": Effect(Clip(0.6).play(bell, "A5 D6", step=0.04, hold=0.15), QUIET + 1),
        "join": Effect(join, NORMAL),
        "leave": Effect(Clip(0.6).play(marimba, "G5 E5 C5 G4", step=0.08, hold=0.05), NORMAL - 2),
        "time_up": Effect(time_up, LOUD),
        "lock": Effect(foley.lock(), QUIET - 1, wet=0),
    }


def _board() -> dict[str, Effect]:
    turn = Clip(0.65).play(marimba, "G4 C5", step=0.14, hold=0.2)
    turn.play(bell, "G5 C6", step=0.14, level=0.4)
    bounce = Clip(0.45).play(wood, "G4").add(boing(hz("G4"), 0.16, 0.06), 0, 0.7)
    bounce.add(boing(hz("C4"), 0.33, 0.09), 0.1)
    land = Clip(0.3).play(thump, "C3", hold=0.16).play(marimba, "C4 G4", hold=0, level=0.45)
    meet = Clip(0.65).play(thump, "G3").play(boing, "C4 E4", step=0.1, hold=0.16, level=0.8)
    meet.play(marimba, "E5 A5", 0.24, step=0.012, level=0.45)
    again = Clip(0.75).play(marimba, "C5 E5 G5 D5 G5 A5", step=0.065, hold=0)
    again.play(bell, "D6", 0.39, hold=0, level=0.7)
    hops = {
        f"hop{number}": Effect(Clip(0.12).add(boing(hertz, 0.12)), QUIET - 1, wet=0)
        for number, hertz in enumerate(pitches("G4 A4 C5 D5 E5 G5"), start=1)
    }
    return {
        "turn": Effect(turn, NORMAL),
        "die_roll": Effect(foley.die_roll(), QUIET),
        "die_land": Effect(foley.die_land(), NORMAL - 1),
        **hops,
        "bounce": Effect(bounce, NORMAL),
        "land": Effect(land, QUIET + 1),
        "meet": Effect(meet, NORMAL),
        "again": Effect(again, NORMAL),
        "skip": Effect(jingles.skip(), NORMAL - 1, wet=0.4),
        "swap": Effect(jingles.swap(), LOUD, wet=0.4),
        "trade": Effect(jingles.trade(), NORMAL),
        "enter": Effect(jingles.enter(), NORMAL),
        "hit": Effect(foley.hit(), NORMAL + 1),
        "sent_home": Effect(jingles.sent_home(), NORMAL - 1),
        "thud": Effect(stage.thud(), QUIET),
        "safe": Effect(jingles.safe(), NORMAL, wet=0.4),
    }


def _mishaps() -> dict[str, Effect]:
    return {
        "honk": Effect(mishaps.honk(), NORMAL - 1),
        "splash": Effect(mishaps.splash(), NORMAL, wet=0.6),
        "clang": Effect(mishaps.clang(), NORMAL, wet=0.4),
        "free": Effect(mishaps.free(), NORMAL + 1, wet=0.4),
        "climb": Effect(mishaps.climb(), NORMAL),
        "slide": Effect(mishaps.slide_down(), NORMAL - 1),
        "bump": Effect(mishaps.bump(), NORMAL),
        "snore": Effect(mishaps.snore(), NORMAL - 2),
        "spook": Effect(mishaps.spook(), NORMAL - 1),
    }


def _cards() -> dict[str, Effect]:
    # Passing on a card is always allowed, so it gets a light, open phrase that judges nobody.
    passing = Clip(0.7).play(harp, "G4 D5 C5", step=0.085, hold=0.2)
    declare = Clip(1.6).play(harp, "C4 E4 G4 A4 C5 D5 E5 G5 A5 C6 E6", step=0.06, hold=0.7)
    return {
        "card_draw": Effect(foley.card_draw(), QUIET - 1),
        "card_flip": Effect(foley.card_flip(), QUIET - 1),
        "shuffle": Effect(foley.shuffle(), QUIET - 1),
        "deal": Effect(foley.deal(), FAINT, wet=0),
        "peek": Effect(foley.peek(), FAINT - 5, wet=0),
        "discard": Effect(foley.discard(), QUIET - 1),
        "kiss": Effect(foley.kiss(), NORMAL),
        "surprise": Effect(jingles.surprise(), NORMAL + 1),
        "done": Effect(jingles.done(), LOUD),
        "pass": Effect(passing, NORMAL - 1),
        "declare": Effect(declare, LOUD, wet=0.5),
    }


def _ceremony() -> dict[str, Effect]:
    return {
        "drumroll": Effect(foley.drumroll(), NORMAL),
        "reveal_yes": Effect(jingles.reveal_yes(), GRAND - 1, wet=0.4),
        "reveal_no": Effect(jingles.reveal_no(), NORMAL + 1, wet=0.4),
        "podium": Effect(jingles.podium(), GRAND, wet=0.5),
        "fanfare": Effect(jingles.fanfare(), GRAND, wet=0.5),
        "pop": Effect(foley.pop(), NORMAL),
        "meter_up": Effect(jingles.meter_up(), NORMAL + 1),
        "meter_full": Effect(jingles.meter_full(), GRAND - 1, wet=0.4),
        "spot": Effect(stage.spot(), QUIET, wet=0.4),
        "curtain": Effect(stage.curtain(), QUIET - 1),
        "applause": Effect(stage.applause(), QUIET, wet=1.2),
        "heartbeat": Effect(stage.heartbeat(), NORMAL),
        "whistle": Effect(stage.final_whistle(), NORMAL - 1, wet=0.4),
        "lose": Effect(jingles.lose(), NORMAL + 1, wet=0.4),
    }


def _fairground() -> dict[str, Effect]:
    return {
        "tickets": Effect(stalls.tickets(), NORMAL),
        "pay": Effect(stalls.pay(), NORMAL - 1),
        "prize": Effect(stalls.prize(), GRAND - 1, wet=0.4),
        "count_in": Effect(stalls.beep("G5", 0.16), NORMAL - 1, wet=0),
        "go": Effect(stalls.beep("G6", 0.4), NORMAL + 1, wet=0),
        "bang": Effect(stalls.bang(), NORMAL - 1),
        "burst": Effect(stalls.burst(), NORMAL, wet=0.4),
        "squeak": Effect(stalls.squeak(), QUIET),
        "swish": Effect(stalls.swish(), QUIET - 2, wet=0),
        "creak": Effect(stalls.creak(), QUIET + 1),
    }


def effects() -> dict[str, Effect]:
    return _interface() | _board() | _mishaps() | _cards() | _ceremony() | _fairground()
