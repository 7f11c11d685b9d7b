"""Randomness that a seed replays for ever, whatever the version of NumPy."""

import hashlib

import numpy as np

from .checks import Integers, as_whole

Seed = int | np.random.Generator


def as_seed(seed: Seed) -> int:
    if isinstance(seed, np.random.Generator):
        return int(seed.integers(2**63))
    return as_whole(seed, "The seed", 0, 2**64 - 1)


def stream(seed: Seed, purpose: str) -> np.random.RandomState:
    """Random numbers unrelated to those of the same seed for any other purpose.

    NumPy may change what a Generator draws; it has promised never to change RandomState.
    """
    return np.random.RandomState(np.random.PCG64([*purpose.encode(), as_seed(seed)]))


def shuffled(n: int, seed: int, sweep: int) -> Integers:
    """The firing order of one random sweep: the neurons, sorted by a hashed key each."""
    keys = hashlib.shake_128(b"%d %d" % (seed, sweep)).digest(8 * n)
    return np.frombuffer(keys, "<u8").argsort()
