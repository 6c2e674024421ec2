"""Randomness without a generator: a draw is a hash of the seed and of what it is for."""

from hashlib import blake2b


def derive(seed: int, *purpose: str | int) -> int:
    """A 64-bit number that depends on nothing but its arguments."""
    return _hashed("/".join(map(str, (seed, *purpose))))


def _hashed(message: str) -> int:
    return int.from_bytes(blake2b(message.encode(), digest_size=8).digest())


def below(limit: int, seed: int, *purpose: str | int) -> int:
    """A fair number from 0 to `limit` - 1."""
    return derive(seed, *purpose) % limit


def share(seed: int, *purpose: str | int) -> float:
    """From 0 up to 1."""
    return derive(seed, *purpose) / 2**64


def dice(count: int, sides: int, seed: int, throw: int) -> tuple[int, ...]:
    """The pips of one throw. They are the digits of a single draw, which has bits to spare."""
    drawn, pips = _hashed(f"{seed}/die/0/{throw}"), []
    for _ in range(count):
        pips.append(1 + drawn % sides)
        drawn //= sides
    return tuple(pips)
