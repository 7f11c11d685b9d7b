"""Patterns that no symmetric weights without self-feedback can store together."""

from collections.abc import Iterator
from itertools import islice

import numpy as np

from .checks import Floats, Progress

MOST_NAMED = 10


def find_conflicts(patterns: Floats, bipolar: bool, progress: Progress) -> tuple[str, ...]:
    """The first few certain conflicts, as sentences that count from 1."""
    return tuple(islice(_conflicts(patterns, bipolar, progress), MOST_NAMED))


def one_neuron_apart(first: int, second: int, neuron: int) -> str:
    return (
        f"Patterns {first + 1} and {second + 1} differ only in neuron {neuron + 1}, "
        "which gets the same input in both and cannot give two answers."
    )


def _conflicts(patterns: Floats, bipolar: bool, progress: Progress) -> Iterator[str]:
    n = patterns.shape[1]
    on = patterns > 0
    if not bipolar:
        active = on.sum(axis=1)
        for empty in np.flatnonzero(active == 0):
            yield f"Pattern {empty + 1} is all zeros, so every sum is s = 0 and every neuron turns on."
        for single in np.flatnonzero(active == 1):
            neuron = on[single].argmax()
            for other in np.flatnonzero(on[:, neuron] & (active > 1))[:1]:
                yield (
                    f"Pattern {single + 1} has only neuron {neuron + 1} on, so all its weights must be "
                    f"negative, and then it cannot stay on in pattern {other + 1}."
                )
    signs = np.where(on, 1.0, -1.0)
    for first in range(len(patterns)):
        progress(0.0)
        agreement = signs[first + 1 :] @ signs[first]
        for second in first + 1 + np.flatnonzero(agreement == n - 2):
            yield one_neuron_apart(first, int(second), int((on[first] != on[second]).argmax()))
        for second in first + 1 + np.flatnonzero(bipolar & (agreement == 2 - n)):
            for neuron in np.flatnonzero(~on[first] & ~on[second]):
                yield (
                    f"Patterns {first + 1} and {second + 1} are opposite except in neuron {neuron + 1}, "
                    "whose sum cannot be negative in both."
                )
