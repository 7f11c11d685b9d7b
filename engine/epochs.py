"""Hypercomplex Widrow-Hoff the slow way, one pattern at a time, to watch the error fall."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from .checks import Floats, Progress, as_progress, as_whole, read_only, require_room
from .hypercomplex import HypercomplexNetwork
from .storage import weights_from

MAX_NEURONS = 256
MAX_PATTERNS = 128
MAX_PRESENTATIONS = 100_000  # epochs times patterns


@dataclass(frozen=True, eq=False)
class Epochs:
    """A pattern's error is the root mean square of |ξ_i − v_i| over its neurons: 1 for zero weights."""

    network: HypercomplexNetwork
    errors: Floats  # (epochs + 1, p): at the start and after each epoch
    presented_errors: Floats  # (epochs, p): the error that each presentation met and corrected
    first_potentials: Floats  # (epochs + 1, n, d): Wξ for the first pattern, which closes in on ξ


def widrow_hoff_epochs(patterns: ArrayLike, epochs: int, *, progress: Progress | None = None) -> Epochs:
    """From zero weights, present every pattern in turn, `epochs` times."""
    columns = np.ascontiguousarray(HypercomplexNetwork._as_patterns(patterns).swapaxes(0, 1))
    n, p, _ = columns.shape
    if n > MAX_NEURONS or p > MAX_PATTERNS:
        raise ValueError(
            f"Training by epochs takes at most {MAX_NEURONS} neurons and {MAX_PATTERNS} patterns."
        )
    epochs, progress = as_whole(epochs, "epochs", 0, MAX_PRESENTATIONS // p), as_progress(progress)
    require_room(epochs * columns[:, 0].size, "the record of these epochs")

    totals, first = np.zeros(columns.shape), np.zeros((epochs + 1, *columns[:, 0].shape))
    weights = weights_from(totals, columns)
    errors, presented = np.ones((epochs + 1, p)), np.empty((epochs, p))
    for epoch in range(epochs):
        for index in range(p):
            progress((epoch + index / p) / epochs)
            error = columns[:, index] - weights.times(columns[:, index])
            presented[epoch, index] = np.linalg.norm(error) / np.sqrt(n)
            totals[:, index] += error / n
            weights = weights_from(totals, columns)
        potentials = weights.times_each(columns)
        errors[epoch + 1] = np.linalg.norm(columns - potentials, axis=(0, 2)) / np.sqrt(n)
        first[epoch + 1] = potentials[:, 0]
    return Epochs(HypercomplexNetwork(weights), read_only(errors), read_only(presented), read_only(first))
