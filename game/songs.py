"""A piece of music that somebody has brought: what it really is, and how loud."""

import math
from pathlib import Path
from typing import NamedTuple

from game.problems import Problem, Problems, words

MOST_BYTES = 80_000_000
"""Seven minutes of WAV, or half an hour of the best MP3."""
_KINDS = {"MP3": "mp3", "OGG": "ogg", "FLAC": "flac", "WAV": "wav", "WAVEX": "wav"}
_SHIPPED_LEVEL = 0.08
"""The RMS of the shipped music, against which the effects were mixed. A record is some four times as loud."""
_SAMPLES, _SAMPLE_FRAMES, _MOST_CHANNELS = 12, 16_384, 8


class Song(NamedTuple):
    file: Path
    kind: str
    """By its content, whatever it is called."""
    gain: float
    """What makes it no louder than the shipped music."""


class NotASong(Problems):
    pass


def read_song(file: Path) -> Song:
    """Raises `NotASong` with the cause and the remedy."""
    try:
        with file.open("rb") as stream:
            head = stream.read(16)
        if file.stat().st_size > MOST_BYTES:
            raise NotASong(Problem(file, words("songs.too_heavy", most=MOST_BYTES // 10**6)))
        if song := _starts_like_one(head) and _listen(file):
            return song
    except OSError as error:
        raise NotASong(Problem(file, words("map.unreadable"))) from error
    raise NotASong(Problem(file, words(f"songs.{_what_else(file, head)}")))


def _starts_like_one(head: bytes) -> bool:
    """So that the decoder is spared the twenty other formats that it would try. An MP3 may be padded."""
    return head.startswith((b"ID3", b"\xff", b"OggS", b"fLaC", b"RIFF", bytes(8)))


def _what_else(file: Path, head: bytes) -> str:
    if head[4:11] == b"ftypM4P" or file.suffix.lower() in (".m4p", ".aa", ".aax"):
        return "locked"
    return "m4a" if head[4:8] == b"ftyp" else "no_music"


def _listen(file: Path) -> Song | None:
    """To moments from all through it, which is as good as all of it, and takes no longer for a long one."""
    import soundfile  # It may bring NumPy, which only a game with music of its own should wait for.

    levels = []
    try:
        with soundfile.SoundFile(file) as sound:
            if sound.format not in _KINDS or sound.channels > _MOST_CHANNELS:
                return None
            for number in range(_SAMPLES):
                sound.seek(sound.frames * number // _SAMPLES)
                # As plain bytes, so that a download can do without NumPy.
                if moment := memoryview(sound.buffer_read(_SAMPLE_FRAMES, "float32")).cast("f"):
                    levels.append(min(1, math.hypot(*moment) ** 2 / len(moment)))
    except (soundfile.SoundFileError, OverflowError):
        pass  # One that is cut short plays as far as it goes.
    if not levels:
        return None
    level = math.sqrt(sum(levels) / len(levels))
    return Song(file, _KINDS[sound.format], _SHIPPED_LEVEL / level if level > _SHIPPED_LEVEL else 1)
