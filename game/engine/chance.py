"""Randomness without a generator: a draw is a hash of the seed and of what it is for."""

from functools import cache, lru_cache
from hashlib import blake2b
from itertools import product


def derive(seed: int, *purpose: str | int) -> int:
    """A 64-bit number that depends on nothing but its arguments."""
    return int.from_bytes(_hash_of(seed, *purpose).digest())


def _hash_of(*parts: str | int) -> blake2b:
    return blake2b("/".join(map(str, parts)).encode(), digest_size=8)


def below(limit: int, seed: int, *purpose: str | int) -> int:
    """A fair number from 0 to `limit` - 1."""
    return derive(seed, *purpose) % limit


def share(seed: int, *purpose: str | int) -> float:
    """From 0 up to 1."""
    return derive(seed, *purpose) / 2**64


def mark_of(*parts: str | int) -> int:
    """Stands for a puzzle's topic, or the like. It is small enough for a phone's page to hold exactly."""
    return derive(0, *parts) >> 16


def dice(count: int, sides: int, seed: int, throw: int) -> tuple[int, ...]:
    """The pips of one throw. They are the digits of a single draw, which has bits to spare."""
    begun, throws = _dice_of(count, sides, seed)
    drawn = begun.copy()
    drawn.update(b"%d" % throw)
    return throws[int.from_bytes(drawn.digest()) % len(throws)]


@lru_cache(maxsize=1)
def _dice_of(count: int, sides: int, seed: int) -> tuple[blake2b, list[tuple[int, ...]]]:
    """What all the throws of a game share: the beginning of their hash, and the pips that can come."""
    return _hash_of(seed, "die", 0, ""), _every_throw(count, sides)


@cache
def _every_throw(count: int, sides: int) -> list[tuple[int, ...]]:
    """In the order of counting, with the first die as the last digit."""
    return [pips[::-1] for pips in product(range(1, sides + 1), repeat=count)]
