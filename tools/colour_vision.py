"""How colours look to people who lack one kind of cone."""

import math

import pygame

# The matrices of Machado, Oliveira and Fernandes (2009) at full severity. They act on linear RGB.
VISIONS = {
    "protanopia": (
        (0.152286, 1.052583, -0.204868),
        (0.114503, 0.786281, 0.099216),
        (-0.003882, -0.048116, 1.051998),
    ),
    "deuteranopia": (
        (0.367322, 0.860646, -0.227968),
        (0.280085, 0.672501, 0.047413),
        (-0.011820, 0.042940, 0.968881),
    ),
    "tritanopia": (
        (1.255528, -0.076749, -0.178779),
        (-0.078411, 0.930809, 0.147602),
        (0.004733, 0.691367, 0.303900),
    ),
}
_TO_XYZ = ((0.4339, 0.3762, 0.1899), (0.2126, 0.7152, 0.0722), (0.0177, 0.1095, 0.8728))
"""Scaled so that white is 1, 1, 1."""
_LINEAR = [v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in (n / 255 for n in range(256))]

Colour = str | pygame.Color
Matrix = tuple[tuple[float, float, float], ...]


def _times(matrix: Matrix, vector: list[float]) -> list[float]:
    return [min(1, max(0, sum(a * b for a, b in zip(row, vector, strict=True)))) for row in matrix]


def _linear(colour: Colour, vision: str | None = None) -> list[float]:
    light = [_LINEAR[channel] for channel in tuple(pygame.Color(colour))[:3]]
    return _times(VISIONS[vision], light) if vision else light


def lab(colour: Colour, vision: str | None = None) -> tuple[float, float, float]:
    """In CIELAB, where distance is roughly how different two colours look."""
    xyz = _times(_TO_XYZ, _linear(colour, vision))
    x, y, z = (math.cbrt(v) if v > 0.008856 else 7.787 * v + 16 / 116 for v in xyz)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def contrast(one: Colour, other: Colour) -> float:
    """The WCAG ratio, from 1 to 21."""
    darker, lighter = sorted(_times(_TO_XYZ, _linear(colour))[1] for colour in (one, other))
    return (lighter + 0.05) / (darker + 0.05)


def simulated(picture: pygame.Surface, vision: str) -> pygame.Surface:
    import numpy as np  # Only here, so that the tests can do without it.

    light = np.clip(np.array(_LINEAR)[pygame.surfarray.array3d(picture)] @ np.array(VISIONS[vision]).T, 0, 1)
    return pygame.surfarray.make_surface(np.searchsorted(_LINEAR, light).clip(0, 255))
