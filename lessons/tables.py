"""The CSV tables that lessons offer: weights, patterns and the run."""

from collections.abc import Sequence

import numpy as np

import engine
from engine.tables import write_table
from lessons.scene import Array

MOST_WEIGHTS = 200_000
"""Numbers in a table of weights. More would pass the size of table that can be read back."""


def weights_csv(weights: Array) -> str:
    """Row = receiving neuron."""
    into = [f"into {i + 1}" for i in range(len(weights))]
    return write_table(weights.reshape(len(weights), -1), into, _neuron_columns("from", weights))


def patterns_csv(patterns: Array, names: Sequence[str]) -> str:
    return write_table(patterns.reshape(len(patterns), -1), list(names), _neuron_columns("neuron", patterns))


def run_csv(trace: engine.Trace) -> str:
    """A row for each neuron's start value (step 0), then one for each firing."""
    size = len(trace.probe)
    steps, neurons = np.arange(1, trace.steps + 1), trace.neurons
    if trace.synchronous:
        steps, neurons = np.repeat(steps, size), np.tile(np.arange(size), trace.steps)
    steps, neurons = np.r_[np.zeros(size, int), steps], np.r_[np.arange(size), neurons]
    probe = trace.probe.reshape(size, -1)
    values = np.concatenate([probe, trace.values.reshape(-1, probe.shape[1])])
    names = ["state"] if probe.shape[1] == 1 else [f"component {k}" for k in range(probe.shape[1])]
    rows = np.column_stack([steps, trace.times[steps], neurons + 1, trace.energies[steps], values])
    return write_table(rows, None, ["step", "time in sweeps", "neuron", "energy", *names])


def _neuron_columns(word: str, array: Array) -> list[str]:
    parts = [""] if array.ndim == 2 else [f" component {k}" for k in range(array.shape[2])]
    return [f"{word} {j + 1}{part}" for j in range(array.shape[1]) for part in parts]
