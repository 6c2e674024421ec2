"""Reading and writing Ogg Vorbis, with the same bytes for the same sound."""

import io
import zlib
from pathlib import Path

import numpy as np
import soundfile

from tools.audio.synth import RATE, Signal

# libsndfile can overflow the stack when given a long sound in one call.
BLOCK = 8192
# A step of -54 dBFS is lost under the downbeat that follows it.
SMOOTH_JOIN = 0.002
CUTS = 12
MIRRORED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def _checksum(page: bytearray) -> int:
    """Ogg's CRC is zlib's with the bits in the opposite order, and no inversion at either end."""
    crc = zlib.crc32(page.translate(MIRRORED), 0xFFFFFFFF) ^ 0xFFFFFFFF
    return int(f"{crc:032b}"[::-1], 2)


def _with_serial(stream: bytes, serial: int) -> bytes:
    """Replace the encoder's random serial number, which would make every build a change in git."""
    out = bytearray()
    while (start := len(out)) < len(stream):
        body = start + 27 + stream[start + 26]
        page = bytearray(stream[start : body + sum(stream[start + 27 : body])])
        page[14:18] = serial.to_bytes(4, "little")
        page[22:26] = bytes(4)
        page[22:26] = _checksum(page).to_bytes(4, "little")
        out += page
    return bytes(out)


def write(path: Path, signal: Signal, quality: float) -> None:
    """Quality runs from 0 to 1."""
    buffer = io.BytesIO()
    channels = 1 if signal.ndim == 1 else signal.shape[1]
    with soundfile.SoundFile(
        buffer, "w", RATE, channels, format="OGG", subtype="VORBIS", compression_level=1 - quality
    ) as file:
        for start in range(0, len(signal), BLOCK):
            file.write(signal[start : start + BLOCK])
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(_with_serial(buffer.getvalue(), zlib.crc32(path.name.encode()) >> 1))


def write_loop(path: Path, loop: Signal, quality: float) -> None:
    """Vorbis errs differently at the two ends of a file, and the difference is a tick at the join.

    So cut the circle a millisecond earlier each time until the errors agree, or else keep the best cut.
    """
    tries = []
    for cut in range(CUTS):
        turned = np.roll(loop, cut * RATE // 1000, axis=0)
        write(path, turned, quality)
        error = read(path) - turned
        step = float(np.abs(error[0] - error[-1]).max())
        if step < SMOOTH_JOIN:
            return
        tries.append((step, path.read_bytes()))
    path.write_bytes(min(tries)[1])


def read(path: Path) -> Signal:
    return np.asarray(soundfile.read(path)[0], dtype=np.float64)
