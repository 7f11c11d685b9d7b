"""Widrow-Hoff training of a two-state network, recorded correction by correction."""

from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike

from .checks import Floats, Integers, Progress, as_flag, as_progress, as_whole, read_only, require_room
from .conflicts import find_conflicts
from .twostate import BinaryNetwork, BipolarNetwork, TwoStateNetwork
from .weights import ROUNDING, snap
from .widrow_hoff import Learner, default_epochs, not_learned, weights_from, wrong_neurons

MAX_PRESENTATIONS = 1_000_000  # epochs times patterns
EPOCHS_DESPITE_CONFLICT = 5  # enough to watch the corrections go round in circles


@dataclass(frozen=True, eq=False)
class Corrections:
    """One entry per correction in each column. Epochs, patterns and neurons count from 0."""

    epoch: Integers
    pattern: Integers
    neuron: Integers
    potential: Floats  # s
    target: Floats  # t
    divisor: Integers  # n; with the margin, the number of active inputs
    delta: Floats  # Δ = (t − s) / divisor

    def __len__(self) -> int:
        return len(self.delta)


@dataclass(frozen=True, eq=False)
class Training:
    network: TwoStateNetwork
    converged: bool
    reason: str | None  # why not
    conflicts: tuple[str, ...]
    wrong_neurons: tuple[tuple[int, int], ...]  # (pattern, neuron)
    start_weights: Floats
    corrections: Corrections
    errors_per_epoch: Integers
    shares: Floats = field(repr=False)  # a correction adds Δ·shares[pattern, j] to w_ij and w_ji, for j ≠ i

    @property
    def epochs(self) -> int:
        """The epochs run, including the last, quiet one."""
        return len(self.errors_per_epoch)

    def weights_at(self, k: int) -> Floats:
        """The weights after k corrections."""
        done = slice(as_whole(k, "The number of corrections", 0, len(self.corrections)))
        totals, c = np.zeros(self.shares.shape), self.corrections
        np.add.at(totals, (c.pattern[done], c.neuron[done]), c.delta[done])
        return weights_from(totals, self.shares, self.start_weights)

    def iter_weights(self) -> Iterator[Floats]:
        """The weights after each correction: one read-only array that changes in place, so copy to keep."""
        weights, c = self.start_weights.copy(), self.corrections
        view = read_only(weights.view())
        for index, i, delta in zip(c.pattern, c.neuron, c.delta, strict=True):
            weights[i] = weights[:, i] = snap(weights[i] + delta * self.shares[index], ROUNDING * abs(delta))
            weights[i, i] = 0
            yield view


def train_widrow_hoff(
    patterns: ArrayLike,
    weights: ArrayLike | None = None,
    margin: bool = False,
    *,
    literal: bool = False,
    bipolar: bool = False,
    max_epochs: int | None = None,
    record: bool = True,
    progress: Progress | None = None,
) -> Training:
    """Train from the given weights, or from zero, until an epoch corrects nothing or the epochs run out.

    Without `record` the corrections are not kept, which saves much memory on a large set.
    """
    kind = BipolarNetwork if as_flag(bipolar, "bipolar") else BinaryNetwork
    memories = kind._as_patterns(patterns)
    p, n = memories.shape
    start = None if weights is None else _as_start(kind(weights), n)
    learner = Learner(memories, start, as_flag(margin, "margin"), as_flag(literal, "literal"))
    progress = as_progress(progress)
    conflicts = find_conflicts(memories, bipolar, progress)
    if max_epochs is None:
        max_epochs = EPOCHS_DESPITE_CONFLICT if conflicts else default_epochs(p, n)
    max_epochs = as_whole(max_epochs, "max_epochs", 1, MAX_PRESENTATIONS // p)
    if as_flag(record, "record"):
        require_room(max_epochs * p * n, "the record of max_epochs epochs")

    log: list[tuple[Integers, Floats]] = []
    errors = learner.run(max_epochs, progress, log if record else None)
    network = kind(weights_from(learner.totals, learner.shares, start))
    wrong = wrong_neurons(network.weights, memories)
    converged = not (errors[-1] or wrong or learner.diverged)
    reason = None
    if conflicts:
        reason = f"These patterns cannot be stored. {conflicts[0]}"
    elif learner.diverged:
        reason = (
            f"Not learned: the weights are too large to go on, so training stopped in epoch {len(errors):,}."
        )
    elif not converged:
        reason = not_learned(len(errors), wrong)
    return Training(
        network=network,
        converged=converged,
        reason=reason,
        conflicts=conflicts,
        wrong_neurons=wrong,
        start_weights=read_only(np.zeros((n, n)) if start is None else start),
        corrections=_tabulate(log, learner),
        errors_per_epoch=read_only(np.array(errors)),
        shares=read_only(learner.shares),
    )


def _as_start(network: TwoStateNetwork, n: int) -> Floats:
    if network.size != n:
        raise ValueError(f"The weights are for {network.size} neurons, but the patterns have {n}.")
    if not network.conditions().hermitian or network.weights.diagonal().any():
        raise ValueError("Training must start from symmetric weights with a zero diagonal.")
    return network.weights


def _tabulate(log: list[tuple[Integers, Floats]], learner: Learner) -> Corrections:
    presentation = np.repeat(np.arange(len(log)), np.array([len(neurons) for neurons, _ in log], int))
    epoch, pattern = np.divmod(presentation, len(learner.patterns))
    neuron, s = map(np.concatenate, zip((np.arange(0), np.empty(0)), *log, strict=True))
    t, divisor = learner.targets[pattern, neuron], learner.divisors[pattern, neuron]
    return Corrections(*map(read_only, (epoch, pattern, neuron, s, t, divisor, (t - s) / divisor)))
