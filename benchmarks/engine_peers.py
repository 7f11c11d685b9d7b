"""The same work done by other packages, or by plain NumPy where a package is not installed."""

from collections.abc import Callable, Sequence
from importlib.metadata import PackageNotFoundError, version
from typing import Any

import numpy as np
from numpy.typing import NDArray

import engine

Array = NDArray[Any]
Recaller = Callable[[Array, Sequence[Array]], list[Array]]  # stores the patterns and recalls each probe

TABLE = engine.multiply(np.eye(8)[:, None], np.eye(8))


def installed(package: str) -> str | None:
    """The package's name and version."""
    try:
        return f"{package} {version(package)}"
    except PackageNotFoundError:
        return None


def with_hopfieldkit(patterns: Array, probes: Sequence[Array]) -> list[Array]:
    from hopfieldkit import HopfieldNetwork

    network = HopfieldNetwork(patterns.shape[1]).fit(patterns)
    return [network.recall(probe, seed=seed) for seed, probe in enumerate(probes)]


def with_hopfieldnetwork(patterns: Array, probes: Sequence[Array]) -> list[Array]:
    from hopfieldnetwork import HopfieldNetwork

    network, finals = HopfieldNetwork(patterns.shape[1]), []
    network.train_pattern(patterns.T)
    for probe in probes:
        network.set_initial_neurons_state(probe.copy())
        network.update_neurons(0, "async", run_max=True)
        finals.append(network.S)
    return finals


def with_dhnn(patterns: Array, probes: Sequence[Array]) -> list[Array]:
    """dhnn has no stop rule and picks neurons with replacement: 10n firings all but surely reach each."""
    from dhnn import DHNN

    np.random.seed(0)  # noqa: NPY002 - dhnn draws from the global generator
    network = DHNN(nflag=-1)
    network.train(patterns)
    return list(network.predict(np.array(probes), epochs=10 * patterns.shape[1]))


def with_numpy(patterns: Array, probes: Sequence[Array]) -> list[Array]:
    weights = hebb_matrix(patterns)
    return [fire_one_by_one(weights, probe, seed, record=False)[0] for seed, probe in enumerate(probes)]


def hebb_matrix(patterns: Array) -> Array:
    weights: Array = patterns.T @ patterns - len(patterns) * np.eye(patterns.shape[1])
    return np.divide(weights, len(weights))


def fire_one_by_one(weights: Array, probe: Array, seed: int, record: bool) -> tuple[Array, list[float]]:
    """The usual loop: one row times the state per firing, and the energy from its formula."""
    random, state, before, energies = np.random.default_rng(seed), probe.copy(), None, []
    while before is None or (before != state).any():
        before = state.copy()
        for neuron in random.permutation(len(state)):
            state[neuron] = 1 if weights[neuron] @ state > -1e-12 else -1
            if record:
                energies.append(float(-0.5 * state @ weights @ state))
    return state, energies


def recaller(first_choice: str) -> tuple[str, Recaller]:
    peers = {"hopfieldkit": with_hopfieldkit, "hopfieldnetwork": with_hopfieldnetwork, "dhnn": with_dhnn}
    if name := installed(first_choice):
        return name, peers[first_choice]
    return f"plain NumPy loop ({first_choice} is not installed)", with_numpy


def energy_recorder(patterns: Array, probe: Array) -> tuple[str, Callable[[], tuple[Array, list[float]]]]:
    if name := installed("hopfieldkit"):
        from hopfieldkit import HopfieldNetwork

        network = HopfieldNetwork(len(probe)).fit(patterns)
        return name, lambda: network.recall(probe, record_energy=True, seed=0)
    weights = hebb_matrix(patterns)
    return "plain NumPy loop (hopfieldkit is not installed)", lambda: fire_one_by_one(weights, probe, 0, True)


def multiplier(x: Array, y: Array) -> tuple[str, Callable[[], Array]]:
    if name := installed("octonion"):
        import torch
        from octonion import octonion_mul

        torch.set_num_threads(1)
        return name, lambda: octonion_mul(torch.from_numpy(x), torch.from_numpy(y)).numpy()
    return (
        "NumPy einsum over the table (octonion is not installed)",
        lambda: np.einsum("na,abk,nb->nk", x, TABLE, y, optimize=True),
    )


def fire_dense_rows(weights: Array, probe: Array, neurons: Array) -> Array:
    """CV-OHNN firings with written-out weights: a row times the state each, and nothing recorded."""
    state, table = probe.copy(), TABLE.reshape(64, 8)
    for neuron in neurons:
        v = (weights[neuron].T @ state).ravel() @ table
        state[neuron] = v / np.sqrt(v @ v)
    return state
