"""The textbook storage rules for ±1 patterns of shape (p, n). All give symmetric weights and w_ii = 0."""

import numpy as np

from .checks import LARGEST, Floats, Progress, require_room
from .weights import ROUNDING, FactoredHebb, Weights, snap


def hebb(patterns: Floats) -> Floats | Weights:
    """w_ij = Σ ξ_i ξ_j / n, left factored while the patterns take less room than the matrix."""
    weights = FactoredHebb(patterns)
    return weights if len(patterns) <= patterns.shape[1] else weights.matrix


def projection(patterns: Floats) -> Floats:
    """The projection onto the span of the patterns."""
    require_room(patterns.shape[1] ** 2, "the weight matrix")
    basis = orthonormal_basis(patterns)
    return _tidy(basis.T @ basis, size=1)


def storkey(patterns: Floats, progress: Progress) -> Floats:
    """Each pattern adds (ξ_i ξ_j − ξ_i h_ji − h_ij ξ_j) / n, where h_ij = Σ w_ik ξ_k over k ≠ i, j."""
    p, n = patterns.shape
    require_room(n * n, "the weight matrix")
    weights = np.zeros((n, n))
    for index, pattern in enumerate(patterns):
        progress(index / p)
        field = weights @ pattern  # h_ij is field_i − w_ij ξ_j
        if np.abs(field).max() > LARGEST:
            raise ValueError(f"Storkey's weights overflow: {p:,} patterns are too many for {n} neurons.")
        weights *= 1 + 2 / n
        weights += np.stack([pattern - field, -pattern], axis=1) @ np.stack([pattern, field]) / n
        np.fill_diagonal(weights, 0)
    return _tidy(weights, size=max(1 / n, np.abs(weights).max()))


def orthonormal_basis(rows: Floats) -> Floats:
    """Orthonormal rows with the same span."""
    _, sizes, directions = np.linalg.svd(rows, full_matrices=False)
    basis: Floats = directions[sizes > 1e-11 * sizes[0]]
    return basis


def _tidy(weights: Floats, size: float) -> Floats:
    np.fill_diagonal(weights, 0)
    return snap((weights + weights.T) / 2, ROUNDING * size)
