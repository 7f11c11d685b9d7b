"""Random patterns, noise and weights. One seed may serve them all: each draws from its own stream."""

import numpy as np
from numpy.typing import ArrayLike

from .algebra import as_dimension, conjugate, normalize
from .checks import Floats, States, as_choice, as_fraction, as_whole, require_room
from .hypercomplex import HypercomplexNetwork
from .network import Network
from .seeds import Seed, stream
from .twostate import BinaryNetwork, BipolarNetwork

OFF = {"binary": BinaryNetwork.off, "bipolar": BipolarNetwork.off}
DIMENSIONS = {"complex": 2, "quaternion": 4, "octonion": 8}
NETWORKS: dict[str, type[Network]] = {
    "binary": BinaryNetwork,
    "bipolar": BipolarNetwork,
    **dict.fromkeys(DIMENSIONS, HypercomplexNetwork),
}


def random_patterns(kind: str, p: int, n: int, seed: Seed = 0) -> States:
    """p patterns of n independent, uniformly drawn neurons. A larger p keeps the earlier patterns."""
    kind = as_choice(kind, "The kind", NETWORKS)
    p, n = as_whole(p, "The number of patterns", 1), as_whole(n, "The number of neurons", 1)
    require_room(p * n * DIMENSIONS.get(kind, 1), "these patterns")
    random = stream(seed, "patterns")
    if kind in OFF:
        return np.where(random.random_sample((p, n)) < 0.5, 1, OFF[kind])
    return normalize(random.standard_normal((p, n, DIMENSIONS[kind])))


def add_noise(pattern: ArrayLike, share: float, seed: Seed, kind: str) -> States:
    """The pattern with round(share·n) neurons flipped, or replaced by random units.

    With the same seed, a larger share damages the same neurons and more.
    """
    network = NETWORKS[as_choice(kind, "The kind", NETWORKS)]
    noisy = network._as_values(pattern, "pattern", axes=1)
    count = round(as_fraction(share, "The share of noise") * len(noisy))
    random = stream(seed, "noise")
    chosen = random.permutation(len(noisy))[:count]
    if kind in OFF:
        noisy[chosen] = 1 + OFF[kind] - noisy[chosen]
        return noisy.astype(np.int64)
    if noisy.shape[1] != DIMENSIONS[kind]:
        raise ValueError(f"Each {kind} neuron has {DIMENSIONS[kind]} components, not {noisy.shape[1]}.")
    noisy[chosen] = normalize(random.standard_normal((count, DIMENSIONS[kind])))
    return noisy


def random_hermitian(n: int, d: int, seed: Seed = 0) -> Floats:
    """Normally distributed (n, n, d) weights with w_ij = conj(w_ji), w_ii = 0 and a mean |w_ij|² of 1/n."""
    n, d = as_whole(n, "The number of neurons", 1), as_dimension(d)
    require_room(n * n * d, "the weight matrix")
    draws = stream(seed, "weights").standard_normal((n, n, d))
    weights: Floats = (draws + conjugate(draws.swapaxes(0, 1))) / np.sqrt(2 * n * d)
    weights[range(n), range(n)] = 0
    return weights
