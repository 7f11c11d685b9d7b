"""The weights at each frame of a training run: as numbers if they are few, else as a heat map."""

import itertools

import numpy as np

from lessons import grids
from lessons.lesson import Progress
from lessons.patterns.figures import weight_map
from lessons.scene import Array, Changes, Diagram, Grid, Text
from lessons.text import rounded, table
from lessons.widrow_hoff.record import Record

SCALE_SAMPLES = 30


def heat_map(run: Record, progress: Progress) -> Grid:
    """Frames are compared one at a time, since all of them together could take gigabytes."""
    largest = _largest(run)
    start = before = grids.heat(run.training.start_weights, largest).ravel()
    cells, colours = [], []
    for frame, done in enumerate(run.done):
        progress(frame / len(run.times))
        now = grids.heat(run.training.weights_at(done), largest).ravel()
        cells.append(np.flatnonzero(now != before))
        colours.append(now[cells[-1]])
        before = now
    changes = Changes(start, np.cumsum(list(map(len, cells))), np.concatenate(cells), np.concatenate(colours))
    neurons = run.of(run.training.corrections.neuron, -1)
    note = "Outlined: just changed."
    return weight_map(run.training.network.size, changes, largest, neurons, note)


def number_table(run: Record, progress: Progress) -> Diagram:
    weights = np.array([run.training.weights_at(done) for done in run.done])
    size, c = weights.shape[1], run.training.corrections
    washes = np.array([f"{swatch.colour}55" for swatch in grids.HEAT])[grids.heat(weights, _largest(run))]
    slots = {}
    for i, j in itertools.product(range(size), repeat=2):
        columns: dict[str, Array | list[str]] = {
            "w": rounded(weights[:, i, j]),
            "wash": washes[:, i, j].tolist(),
        }
        slots[f"w{i}{j}"] = Text(['<span style="background:{wash}">{w}</span>'], columns)
    changed = [
        " ".join(f"w{i}{j} w{j}{i}" for j in np.flatnonzero(run.training.shares[pattern]) if 0 <= i != j)
        for pattern, i in zip(run.of(c.pattern), run.of(c.neuron, -1), strict=True)
    ]
    rows = [
        [f"into {i + 1}", *(f'<div data-part="w{i}{j}" data-slot="w{i}{j}"></div>' for j in range(size))]
        for i in range(size)
    ]
    markup = table(["", *(f"from {j + 1}" for j in range(size))], rows).replace("<th></th>", "<td></td>")
    return Diagram(
        "Weights",
        f'<div class="weight-numbers" style="--size:{size}">{markup}</div>',
        slots,
        {"changed": Text(changed)},
        note="Row = receiving neuron. Outlined: just changed.",
    )


def _largest(run: Record) -> float:
    """The end of the colour scale. A few frames are enough to find it."""
    sampled = run.done[:: -(1 + len(run.done) // SCALE_SAMPLES)]
    return max(float(np.abs(run.training.weights_at(done)).max()) for done in [0, *sampled])
