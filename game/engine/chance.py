"""Randomness without a generator: a draw is a hash of the seed and of what it is for."""

from hashlib import blake2b


def derive(seed: int, *purpose: str | int) -> int:
    """A 64-bit number that depends on nothing but its arguments."""
    message = "/".join(map(str, (seed, *purpose))).encode()
    return int.from_bytes(blake2b(message, digest_size=8).digest())


def below(limit: int, seed: int, *purpose: str | int) -> int:
    """A fair number from 0 to `limit` - 1."""
    return derive(seed, *purpose) % limit
