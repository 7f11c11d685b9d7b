"""A point of a curve is some trials of one network, and each trial's ending is kept as one letter."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal, get_args

import numpy as np

import engine
from engine.capacity import recall_trials, wilson_interval
from lessons.lesson import Progress, unwatched

Kind = Literal["octonion", "quaternion", "complex", "bipolar", "binary"]
Rule = Literal["widrow-hoff", "hebbian", "projection", "storkey"]
KINDS = {kind: kind.capitalize() for kind in get_args(Kind)}
RULES = {"widrow-hoff": "Widrow-Hoff", "hebbian": "Hebb", "projection": "Projection", "storkey": "Storkey"}
TWO_STATE = ("binary", "bipolar")
NETWORKS = {
    (kind, rule): f"{KINDS[kind]}, {RULES[rule]}" for kind in KINDS for rule in engine.NETWORKS[kind].rules
}

LOOSE, STRICT = 0.95, 0.999
SHARP, NEAR, LOST, UNSTORED = "S", "N", "L", "U"
"""The final overlap was at least STRICT, at least LOOSE, or lower; or the patterns were not learned."""
SUCCESSES = {LOOSE: SHARP + NEAR, STRICT: SHARP}


@dataclass(frozen=True)
class Point:
    kind: str
    rule: str
    n: int
    p: int
    noise: int
    """In percent."""
    endings: str
    seed: int = 0
    """Of the first trial. The others follow in order."""

    @property
    def trials(self) -> int:
        return len(self.endings)

    def successes(self, threshold: float) -> int:
        return sum(map(self.endings.count, SUCCESSES[threshold]))

    def rate(self, threshold: float) -> float:
        return self.successes(threshold) / self.trials

    def interval(self, threshold: float) -> tuple[float, float]:
        return wilson_interval(self.successes(threshold), self.trials)

    def first_seed(self, ending: str) -> int:
        return self.seed + self.endings.index(ending)


def endings_of(overlaps: Sequence[float]) -> str:
    return "".join(
        UNSTORED if np.isnan(overlap) else SHARP if overlap >= STRICT else NEAR if overlap >= LOOSE else LOST
        for overlap in overlaps
    )


def measure(
    kind: str,
    rule: str,
    n: int,
    p: int,
    noises: Sequence[int],
    trials: int,
    seed: int = 0,
    progress: Progress = unwatched,
) -> list[Point]:
    """A point for each level of noise."""
    shares = [noise / 100 for noise in noises]
    overlaps = recall_trials(kind, rule, n, p, shares, trials, seed, progress=progress).overlaps[0]
    return [
        Point(kind, rule, n, p, noise, endings_of(row), seed)
        for noise, row in zip(noises, overlaps, strict=True)
    ]


def usual_noise(kind: str) -> int:
    """Flipping 10% of bits and replacing 20% of units both leave an overlap of about 0.8."""
    return 10 if kind in TWO_STATE else 20


def noise_levels(kind: str) -> range:
    """Up to the level at which nothing is left of the pattern."""
    return range(0, 51, 5) if kind in TWO_STATE else range(0, 101, 10)


def half_point(xs: Sequence[int], rates: Sequence[float]) -> int | None:
    """The last whole x before the joined points first fall below ½. None if they never cross it."""
    if rates and rates[0] >= 0.5:
        for (left, high), (right, low) in pairwise(zip(xs, rates, strict=True)):
            if low < 0.5:
                return int(left + (right - left) * (high - 0.5) / (high - low) + 1e-9)
    return None
