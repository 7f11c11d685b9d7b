"""The CV-OHNN lesson's network with the switches applied, its run, and both written out."""

from collections.abc import Callable
from functools import partial

import numpy as np

import engine
from lessons.cv_ohnn import run as unbroken
from lessons.lesson import Progress, part_of, unwatched
from lessons.scripts import REPORT, script
from lessons.tables import run_csv, weights_csv
from lessons.theorem.settings import Theorem


def network_of(settings: Theorem, progress: Progress = unwatched) -> engine.HypercomplexNetwork:
    network = unbroken.network_of(settings, progress)
    if not settings.changes_weights:
        return network
    weights = network.weights.copy()
    if settings.non_hermitian:
        weights[np.triu_indices(settings.n, 1)] *= 1 + settings.skew
        weights[np.tril_indices(settings.n, -1)] *= 1 - settings.skew
    if settings.negative_self_weight:
        weights[0, 0] = settings.self_weight * engine.unit(0, settings.d)
    return engine.HypercomplexNetwork(weights)


def run(settings: Theorem, progress: Progress = unwatched) -> tuple[engine.HypercomplexNetwork, engine.Trace]:
    network = network_of(settings, part_of(progress, 0, 0.4))
    probe, order = unbroken.probe_of(settings), unbroken.order_of(settings)
    return network, network.recall(
        probe, order, settings.seed, unbroken.MOST_SWEEPS, min_sweeps=1, progress=part_of(progress, 0.4, 1)
    )


def is_heavy(settings: Theorem) -> bool:
    """Even a few neurons can take all their sweeps."""
    return settings.n > 8 or settings.changes_weights or settings.stores_patterns


def tables(settings: Theorem) -> dict[str, Callable[[], str]]:
    offered: dict[str, Callable[[], str]] = {}
    if settings.weights_fit_a_table:
        offered["Weights"] = partial(_weights_csv, settings)
    return offered | {
        "Patterns": partial(unbroken.patterns_table, settings),
        "Run": partial(_run_csv, settings),
    }


def python(settings: Theorem) -> str:
    skewed = [
        f"weights[np.triu_indices({settings.n}, 1)] *= 1 + {settings.skew}",
        f"weights[np.tril_indices({settings.n}, -1)] *= 1 - {settings.skew}",
    ]
    switches = [
        "weights = network.weights.copy()",
        *skewed * settings.non_hermitian,
        *[f"weights[0, 0] = {settings.self_weight} * engine.unit(0, {settings.d})"]
        * settings.negative_self_weight,
        "network = engine.HypercomplexNetwork(weights)",
    ]
    options = (
        f"order={unbroken.order_of(settings)!r}, seed={settings.seed}, max_sweeps={unbroken.MOST_SWEEPS}"
    )
    comparison = [
        "",
        f"for step, k in enumerate(trace.neurons[:{settings.n}]):",
        "    before, after = trace.state_at(step), trace.state_at(step + 1)",
        "    measured = network.energy(after) - network.energy(before)",
        "    v, w_kk = network.potentials(before)[k], network.weights[k, k, 0]",
        "    identity = -(engine.norm(v) + w_kk) * (1 - before[k] @ after[k])",
        '    print(f"neuron {k + 1}: measured {measured:.6f}, identity {identity:.6f}")',
    ]
    return script(
        *unbroken.setup_lines(settings),
        *switches * settings.changes_weights,
        "print(network.conditions())",
        f"trace = network.recall(probe, {options}, min_sweeps=1)",
        REPORT,
        *comparison * (settings.order != "synchronous"),
        numpy=settings.non_hermitian,
    )


def _weights_csv(settings: Theorem) -> str:
    return weights_csv(network_of(settings).weights)


def _run_csv(settings: Theorem) -> str:
    return run_csv(run(settings)[1])
