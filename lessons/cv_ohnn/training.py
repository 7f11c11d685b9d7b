"""Hypercomplex Widrow-Hoff, epoch by epoch: the potentials close in on the pattern, and the error falls."""

import numpy as np

import engine
from lessons import grids
from lessons.cv_ohnn.heat import heat_map
from lessons.cv_ohnn.run import EPOCHS, patterns_of
from lessons.cv_ohnn.settings import CvOhnn
from lessons.hyper_caption import vector, vector_columns
from lessons.lesson import Progress
from lessons.plots import Curve, component_plot, live_plot, series
from lessons.scene import Scene, Text
from lessons.text import OURS, counted, rounded, without_dust
from lessons.timeline import timeline


def training_scene(settings: CvOhnn, progress: Progress) -> Scene:
    patterns = patterns_of(settings)
    training = engine.widrow_hoff_epochs(patterns, EPOCHS, progress=progress)
    epochs, errors = np.arange(EPOCHS + 1.0), without_dust(training.errors, 1)
    worst, neuron = errors.max(axis=1), min(settings.neuron or 0, settings.n - 1)
    potentials = training.first_potentials
    misses = np.linalg.norm(patterns[0] - potentials, axis=2, keepdims=True).round(3)
    colours = grids.heat(np.concatenate([potentials, misses], axis=2).swapaxes(1, 2), 1)

    curves = [Curve("worst", worst, **series(0)), Curve("no. 1", errors[:, 0], **series(1))]
    title = f"What neuron {neuron + 1} receives from memory 1"
    panels = {
        "components": component_plot(
            title, epochs, potentials[:, neuron], patterns[0, neuron], x_title="epochs"
        ),
        "energy": live_plot("Error of the memories", epochs, curves, "error", x_title="epochs", log=True),
    }
    heat = heat_map(
        "Potentials v = Wξ for memory 1", settings, grids.frame_changes(colours), neuron, None, True
    )
    receives = (
        f"With the network in memory 1, neuron {neuron + 1} receives v = {vector('v', settings.d)}.<br>Its "
        f"stored value is ξ = {vector('x', settings.d)}. The error over all neurons is {{first}}, and "
        f"<b>{{worst}}</b> for the worst memory."
    )
    shown = (
        f"<b>Epoch {{epoch}}:</b> each memory corrected the weights by its error e = ξ − Wξ.<br>{receives}"
    )
    columns = {"epoch": epochs, "first": rounded(errors[:, 0], 3), "worst": rounded(worst, 3)}
    columns |= vector_columns("v", potentials[:, neuron]) | vector_columns(
        "x", np.tile(patterns[0, neuron], (len(epochs), 1))
    )
    return Scene(
        {**panels, "heat": heat},
        ["components energy", "heat heat"],
        [1.35, 1],
        [1.65, 1],
        timeline(epochs, stops=np.arange(0, EPOCHS + 1, 10), unit="epoch", stop_name="ten"),
        Text(
            [f"<b>Before training</b> all weights are 0.<br>{receives}", shown],
            columns,
            np.minimum(epochs, 1).astype(int),
        ),
        caption_lines=3,
        verdict=f"The plot stops after {EPOCHS} epochs. Recall needs the limit, where every error is 0.",
        notes=[
            f"<b>The link between the two sources</b> {OURS} The notes correct a weight by (target − "
            f"sum)/n. Here the same rule learns {counted(settings.p, f'{settings.kind} pattern')}: the "
            "target of neuron i is its stored value ξ<sub>i</sub>, and w<sub>ij</sub> grows by "
            "e<sub>i</sub> ξ̄<sub>j</sub>/n. Averaging w<sub>ij</sub> with the conjugate of w<sub>ji</sub> "
            "and keeping w<sub>ii</sub> = 0 preserves the conditions of Theorem 3.1.",
            "A memory's error is the root mean square of |ξ<sub>i</sub> − v<sub>i</sub>| over its neurons.",
        ],
    )
