"""The Widrow-Hoff rule of the notes, for two-state neurons.

A neuron i that would fire wrongly gets the correction Δ = (t − s)/n, and Δ·x_j is added to w_ij and w_ji for
each j ≠ i. So the weights follow from one table, the total Δ for each pattern and neuron, and training
works on that table without touching an n×n matrix.
"""

import numpy as np

from .checks import LARGEST, Floats, Integers, NotLearned, Progress, require_room
from .conflicts import find_conflicts
from .weights import ROUNDING, snap

TARGET = 0.1  # the sum t that a correction aims at: +0.1 for a neuron that should be on, −0.1 for off
MARGIN = 0.09  # the margin variant also corrects sums that are nearer to zero than this
MAX_PATTERNS = 5_000


def default_epochs(p: int, n: int) -> int:
    """As many epochs as a few seconds of work allow, up to 1,000."""
    return max(10, min(1000, 60_000_000 // (p * (n + 100 + p * n // 1000))))


class Learner:
    def __init__(self, patterns: Floats, start: Floats | None, margin: bool, literal: bool) -> None:
        p, n = patterns.shape
        require_room(n * n, "the weight matrix")
        if p > MAX_PATTERNS:
            raise ValueError(f"Widrow-Hoff training takes at most {MAX_PATTERNS:,} patterns, not {p:,}.")
        self.patterns, self.start = patterns, start
        self.shares = np.ones((p, n)) if literal else patterns  # how much of Δ goes to each weight
        self.targets = np.where(patterns > 0, TARGET, -TARGET)
        active_inputs = np.count_nonzero(patterns, axis=1, keepdims=True) - (patterns != 0)
        with_margin = margin & (active_inputs > 0)
        self.divisors = np.where(with_margin, active_inputs, n)

        # A neuron is corrected if it should be on and s < low, or should be off and s > high.
        self.zero = ROUNDING * (1 if start is None or not start.any() else np.abs(start).sum(axis=1).max())
        self.low = np.where(patterns > 0, np.where(with_margin, MARGIN, 0) - self.zero, -np.inf)
        self.high = np.where(patterns > 0, np.inf, np.where(with_margin, self.zero - MARGIN, -self.zero))

        self.totals = np.zeros((p, n))
        self.diagonal = np.zeros(n)  # what the totals would add to w_ii, were it not left out
        self.start_sums = np.zeros((p, n)) if start is None else patterns @ start
        self.agreements = patterns @ self.shares.T
        self.diverged = False

    def present(self, index: int) -> tuple[Integers, Floats]:
        """Correct each neuron in turn for one pattern. Returns the corrected neurons and their sums."""
        x, share = self.patterns[index], self.shares[index]
        low, high, target, divisor = (a[index] for a in (self.low, self.high, self.targets, self.divisors))
        sums = self.start_sums[index] + self.agreements[index] @ self.totals
        sums += (self.totals @ x) @ self.shares - self.diagonal * x
        self.diverged = self.diverged or not np.abs(sums).max() < LARGEST**0.5
        if self.diverged or not ((sums < low) | (sums > high)).any():
            return np.arange(0), np.empty(0)

        corrected, found = [], []
        carry = 0.0  # Σ Δ x_i so far, which reaches later neurons through the mirrored weights
        columns = (column.tolist() for column in (sums, share, low, high))
        for i, (s, share_i, low_i, high_i) in enumerate(zip(*columns, strict=True)):
            s += share_i * carry
            if not low_i <= s <= high_i:
                corrected.append(i)
                found.append(s)
                carry += (target.item(i) - s) / divisor.item(i) * x.item(i)
        neurons, potentials = np.array(corrected), snap(np.array(found), self.zero)
        deltas = (target[neurons] - potentials) / divisor[neurons]
        self.totals[index, neurons] += deltas
        self.diagonal[neurons] += 2 * deltas * share[neurons]
        return neurons, potentials

    def run(
        self, max_epochs: int, progress: Progress, log: list[tuple[Integers, Floats]] | None
    ) -> list[int]:
        """Train until an epoch corrects nothing. Returns the number of corrections in each epoch."""
        p = len(self.patterns)
        errors: list[int] = []
        for epoch in range(max_epochs):
            errors.append(0)
            for index in range(p):
                progress((epoch + index / p) / max_epochs)
                neurons, potentials = self.present(index)
                errors[-1] += len(neurons)
                if log is not None:
                    log.append((neurons, potentials))
            if self.diverged or not errors[-1]:
                break
        return errors


def weights_from(totals: Floats, shares: Floats, start: Floats | None) -> Floats:
    """The weights once these total corrections have been made."""
    added = totals.T @ shares
    added = added + added.T
    np.fill_diagonal(added, 0)
    return snap(added if start is None else start + added, ROUNDING * np.abs(added).max() / 10)


def learn_or_raise(patterns: Floats, bipolar: bool, progress: Progress) -> Floats:
    """The weights that training with the margin reaches from zero."""
    learner = Learner(patterns, None, margin=True, literal=False)
    if conflicts := find_conflicts(patterns, bipolar, progress):
        raise NotLearned(f"These patterns cannot be stored. {conflicts[0]}")
    errors = learner.run(default_epochs(*patterns.shape), progress, log=None)
    weights = weights_from(learner.totals, learner.shares, None)
    if errors[-1]:
        raise NotLearned(not_learned(len(errors), wrong_neurons(weights, patterns)))
    return weights


def wrong_neurons(weights: Floats, patterns: Floats) -> tuple[tuple[int, int], ...]:
    """The (pattern, neuron) pairs that would fire wrongly."""
    sums = snap(patterns @ weights, ROUNDING * np.abs(weights).sum(axis=1))
    return tuple((index, neuron) for index, neuron in np.argwhere((sums >= 0) != (patterns > 0)).tolist())


def not_learned(epochs: int, wrong: tuple[tuple[int, int], ...]) -> str:
    opening = f"Not learned in {epochs:,} epoch{'' if epochs == 1 else 's'}"
    if not wrong:
        return f"{opening}: every pattern is stable now, but no epoch has yet passed without a correction."
    named = ", ".join(f"neuron {neuron + 1} in pattern {index + 1}" for index, neuron in wrong[:3])
    return f"{opening}. Still wrong: {named}{f' and {len(wrong) - 3:,} more' if len(wrong) > 3 else ''}."
