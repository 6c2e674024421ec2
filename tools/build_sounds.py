"""Rebuild assets/sounds and assets/music: `python -m tools.build_sounds`.

Each file is decoded again and measured, since encoding moves peaks and edges. Any fault fails the build.
"""

import sys
from collections.abc import Iterator
from pathlib import Path

from tools.audio import measure, ogg
from tools.audio.coppie import coppie
from tools.audio.effects import effects
from tools.audio.partners import partners
from tools.audio.synth import RATE, Signal
from tools.audio.title import title
from tools.audio.venner import venner

ASSETS = Path(__file__).resolve().parent.parent / "assets"
MUSIC = {"title": title, "coppie": coppie, "venner": venner, "partners": partners}

EFFECT_QUALITY = 0.7
MUSIC_QUALITY = 0.3
MAX_PEAK = -3.0
MAX_BYTES = 900_000


def faults(signal: Signal, size: int, *, loops: bool) -> Iterator[str]:
    if measure.peak(signal) > MAX_PEAK:
        yield f"peaks above {MAX_PEAK} dBFS"
    if abs(signal.mean()) > 0.002:
        yield "has a DC offset"
    if size > MAX_BYTES:
        yield f"is over {MAX_BYTES // 1000} KB"
    if loops:
        if measure.seam(signal) > 1:
            yield "jumps at the seam"
    else:
        if measure.leading_silence(signal) > 0.005:
            yield "starts late"
        if max(abs(signal[0]), abs(signal[-1])) > 0.01:
            yield "clicks at one end"


def build(name: str, signal: Signal, *, loops: bool) -> list[str]:
    """Write one file, print its row of the table, and return what is wrong with it."""
    path = ASSETS / f"{name}.ogg"
    ogg.write(path, signal, MUSIC_QUALITY if loops else EFFECT_QUALITY)
    decoded, size = ogg.read(path), path.stat().st_size
    print(
        f"{name:<18}{len(decoded) / RATE:8.2f}{measure.peak(decoded):8.1f}{measure.rms(decoded):8.1f}"
        f"{measure.loudness(decoded):8.1f}{size / 1000:8.0f}"
        + (f"{measure.seam(decoded):8.2f}" if loops else "")
    )
    return [f"{name} {fault}" for fault in faults(decoded, size, loops=loops)]


def main() -> int:
    headings = ("seconds", "peak", "RMS", "loud", "KB", "seam")
    print(f"{'levels in dBFS':<18}" + "".join(f"{heading:>8}" for heading in headings))
    problems = []
    for name, effect in effects().items():
        problems += build(f"sounds/{name}", effect.render(), loops=False)
    for name, compose in MUSIC.items():
        problems += build(f"music/{name}", compose(), loops=True)
    for problem in problems:
        print(f"error: {problem}", file=sys.stderr)
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
