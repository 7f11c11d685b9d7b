"""How many patterns a network holds, and how much noise it bears, measured on random patterns."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from . import checks
from .checks import Floats, Integers, NotLearned, Progress
from .patterns import NETWORKS, add_noise, random_patterns
from .seeds import Seed, as_seed
from .twostate import BipolarNetwork

MAX_SWEEPS = 200
Z = 1.96  # 95% of a normal distribution lies within this many standard deviations
HEBB_CAPACITY = 0.138  # the load p/n at which a large bipolar Hebb network stops recalling


@dataclass(frozen=True, eq=False)
class RecallTrials:
    overlaps: Floats
    """Final overlaps, by number of patterns, share of noise and trial. NaN: the set was not learned."""

    def successes(self, threshold: float = 0.95) -> Integers:
        """The trials that ended with at least this overlap, by number of patterns and share of noise."""
        counts: Integers = (self.overlaps >= checks.as_fraction(threshold, "The threshold")).sum(axis=-1)
        return counts


def recall_trials(
    kind: str,
    rule: str,
    n: int,
    p: int | Sequence[int],
    noise: float | Sequence[float],
    trials: int = 20,
    seed: Seed = 0,
    *,
    progress: Progress | None = None,
) -> RecallTrials:
    """Store p random patterns, damage the first, and recall it, for each p and each share of noise.

    Trial k draws its patterns, its noise and its firing order from the seed `seed + k`.
    """
    rules = NETWORKS[checks.as_choice(kind, "The kind", NETWORKS)].rules
    checks.as_choice(rule, f"The rule for {kind} neurons", rules)
    counts = [checks.as_whole(count, "The number of patterns", 1) for count in _listed(p, "values of p")]
    shares = [checks.as_fraction(share, "The share of noise") for share in _listed(noise, "shares of noise")]
    seeds, report = _seeds(seed, trials), checks.as_progress(progress)
    checks.require_room(len(counts) * len(shares) * len(seeds), "the results")

    overlaps = np.empty((len(counts), len(shares), len(seeds)))
    done = 0
    for row, count in enumerate(counts):
        for column, trial_seed in enumerate(seeds):
            share = done / (len(counts) * len(seeds))
            overlaps[row, :, column] = _trial(kind, rule, n, count, shares, trial_seed, _at(share, report))
            done += 1
    return RecallTrials(checks.read_only(overlaps))


def wilson_interval(successes: int, trials: int) -> tuple[float, float]:
    """Wilson's 95% interval for the chance of success. It has a width even if every trial agrees."""
    trials = checks.as_whole(trials, "The number of trials", 1)
    successes = checks.as_whole(successes, "The number of successes", 0, trials)
    centre = successes + Z**2 / 2
    reach = Z * math.sqrt(successes * (trials - successes) / trials + Z**2 / 4)
    low, high = (centre - reach) / (trials + Z**2), (centre + reach) / (trials + Z**2)
    return low if successes else 0.0, high if successes < trials else 1.0


def one_step_error(load: float) -> float:
    """½ erfc(√(n/2p)): the share of a stored pattern's bits that one step flips, for large bipolar Hebb."""
    value = checks.as_floats(load, "load")
    if value.ndim or value <= 0:
        raise ValueError("The load p/n must be one number above 0.")
    return math.erfc(math.sqrt(0.5 / float(value))) / 2


def one_step_trials(n: int, p: int, trials: int = 20, seed: Seed = 0) -> Integers:
    """For each trial, how many bits of the first pattern one synchronous step flips (bipolar Hebb)."""
    sets = (random_patterns("bipolar", p, n, trial_seed) for trial_seed in _seeds(seed, trials))
    return np.array([BipolarNetwork.from_patterns(s, "hebbian").unstable_neurons(s[0]).size for s in sets])


def _trial(kind: str, rule: str, n: int, p: int, shares: list[float], seed: int, alive: Progress) -> Floats:
    """The final overlap for each share of noise. One stored network serves them all."""
    patterns = random_patterns(kind, p, n, seed)
    alive(0)
    try:
        network = NETWORKS[kind].from_patterns(patterns, rule, progress=alive)
    except NotLearned:
        return np.full(len(shares), np.nan)
    probes = (add_noise(patterns[0], share, seed, kind) for share in shares)
    ends = (network.recall(probe, "random", seed, MAX_SWEEPS, progress=alive).final for probe in probes)
    return np.array([network.overlaps(end, patterns[:1])[0] for end in ends])


def _at(share: float, report: Progress) -> Progress:
    """Keep reporting during a trial, so that the caller can cancel a slow one."""
    return lambda _: report(share)


def _seeds(first: Seed, trials: int) -> range:
    first = as_seed(first)
    return range(first, first + checks.as_whole(trials, "The number of trials", 1))


def _listed(values: ArrayLike, name: str) -> list[object]:
    array = checks.as_array(values, name)
    if array.ndim > 1 or not array.size:
        raise ValueError(f"The {name} must be one number or a flat list of them.")
    return list(array.ravel().tolist())
