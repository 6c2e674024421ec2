"""Rebuild assets/sounds and assets/music: `python -m tools.build_sounds`.

Each file is decoded again and measured, since encoding moves peaks and edges. Any fault fails the build.
"""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from tools.audio import measure, ogg, proofread
from tools.audio.contest import CONTEST
from tools.audio.coppie import COPPIE
from tools.audio.effects import Effect, effects
from tools.audio.form import Piece
from tools.audio.giostra import GIOSTRA
from tools.audio.oca import OCA
from tools.audio.partners import PARTNERS
from tools.audio.perform import perform
from tools.audio.synth import RATE, Signal
from tools.audio.title import TITLE
from tools.audio.venner import VENNER

ASSETS = Path(__file__).resolve().parent.parent / "assets"
MUSIC = {
    "title": TITLE,
    "coppie": COPPIE,
    "venner": VENNER,
    "partners": PARTNERS,
    "oca": OCA,
    "giostra": GIOSTRA,
    "contest": CONTEST,
}

EFFECT_QUALITY = 0.7
MUSIC_QUALITY = 0.2

MAX_PEAK = -3.0
MAX_BYTES = 1_500_000
# The loops are levelled over the full range, but a TV plays little below this, and they must match there too.
TV_LOWEST_HERTZ = 200
MAX_LOUDNESS_SPREAD = 1.5
# Any wider, and a volume that suits the loud sections loses the quiet ones under the talk.
MAX_LOUDNESS_RANGE = 6.0
MAX_HARSHNESS = 0.05
MAX_LIKENESS = 0.75
MIN_RESTING_SHARE = 0.15


class Figures(NamedTuple):
    """What is measured of a loop. `measure` and `proofread` say what each means."""

    lufs: float
    tv_lufs: float
    range: float
    harsh: float
    alike: float
    resting: float
    seam: float


def file_faults(signal: Signal, size: int) -> Iterator[str]:
    if measure.peak(signal) > MAX_PEAK:
        yield f"peaks above {MAX_PEAK} dBFS"
    if abs(signal.mean()) > 0.002:
        yield "has a DC offset"
    if size > MAX_BYTES:
        yield f"is over {MAX_BYTES // 1000} KB"


def effect_faults(signal: Signal) -> Iterator[str]:
    if measure.leading_silence(signal) > 0.005:
        yield "starts late"
    if max(abs(signal[0]), abs(signal[-1])) > 0.01:
        yield "clicks at one end"


def music_faults(piece: Piece, figures: Figures) -> Iterator[str]:
    if figures.seam > 1:
        yield "jumps at the seam"
    if figures.range > MAX_LOUDNESS_RANGE:
        yield f"varies in loudness by over {MAX_LOUDNESS_RANGE} dB"
    if figures.harsh > MAX_HARSHNESS:
        yield f"has a stretch with over {MAX_HARSHNESS:.0%} of its energy at 2-5 kHz"
    if figures.alike > MAX_LIKENESS:
        yield "repeats eight bars too closely"
    if figures.resting < MIN_RESTING_SHARE:
        yield f"rests its tune for under {MIN_RESTING_SHARE:.0%} of its bars"
    for place in proofread.wrong_notes(piece):
        yield f"has a wrong note at {place}"


def measure_music(piece: Piece, played: Signal, signal: Signal) -> Figures:
    return Figures(
        lufs=measure.lufs(signal),
        tv_lufs=measure.lufs(signal, above=TV_LOWEST_HERTZ),
        range=measure.loudness_range(signal),
        harsh=measure.harshness(signal),
        alike=measure.likeness(signal, piece.bars, piece.beats_per_bar),
        resting=proofread.resting_share(piece),
        # The file may be cut a little before the first bar, which would hide a jump in the playing.
        seam=max(measure.seam(played), measure.seam(signal)),
    )


def print_headings(title: str, *headings: str) -> None:
    print(f"{title:<12}" + "".join(f"{heading:>9}" for heading in ("seconds", "KB", "peak", *headings)))


def print_row(name: str, signal: Signal, size: int, *figures: float) -> None:
    start = f"{name:<12}{len(signal) / RATE:9.2f}{size / 1000:9.0f}{measure.peak(signal):9.1f}"
    print(start + "".join(f"{figure:9.3f}" for figure in figures))


def build_effects(wanted: dict[str, Effect]) -> Iterator[str]:
    """Write the files, print their table, and yield what is wrong with them."""
    print_headings("effect", "RMS", "loud")
    for name, effect in wanted.items():
        path = ASSETS / "sounds" / f"{name}.ogg"
        ogg.write(path, effect.render(), EFFECT_QUALITY)
        signal, size = ogg.read(path), path.stat().st_size
        print_row(name, signal, size, measure.rms(signal), measure.loudness(signal))
        yield from (
            f"sounds/{name} {fault}" for fault in (*file_faults(signal, size), *effect_faults(signal))
        )


def build_music(wanted: dict[str, Piece]) -> Iterator[str]:
    """Write the files, print their table, and yield what is wrong with them."""
    print_headings("music", *Figures._fields)
    levels = []
    for name, piece in wanted.items():
        path, played = ASSETS / "music" / f"{name}.ogg", perform(piece)
        ogg.write_loop(path, played, MUSIC_QUALITY)
        signal, size = ogg.read(path), path.stat().st_size
        figures = measure_music(piece, played, signal)
        print_row(name, signal, size, *figures)
        levels.append(figures.tv_lufs)
        yield from (
            f"music/{name} {fault}" for fault in (*file_faults(signal, size), *music_faults(piece, figures))
        )
    if max(levels) - min(levels) > MAX_LOUDNESS_SPREAD:
        yield f"the loops differ in loudness on a TV by over {MAX_LOUDNESS_SPREAD} dB"


def main() -> int:
    problems = [*build_effects(effects()), *build_music(MUSIC)]
    for problem in problems:
        print(f"error: {problem}", file=sys.stderr)
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
