"""The ways in which a piece can look: its poses, and a picture in its character's place."""

from pathlib import Path
from typing import Literal, NamedTuple

Pose = Literal["idle", "blink", "cheer", "sulk"]
RIM_COLOR, _LINE_COLOR = "#fff6e3", "#1b1035"


class Skin(NamedTuple):
    picture: Path | bytes
    """A pack's file, or a guest's square JPEG."""
    keeps_character: bool = False
    """Small, and beside the picture, so that its owner is known as in the party's other games."""


def frame_colors(ring: str) -> tuple[str, str, str]:
    """Round a photo, from the outside in."""
    return RIM_COLOR, _LINE_COLOR, ring
