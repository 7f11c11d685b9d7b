"""The pattern being learned, the weights as they change, and the corrections so far."""

import dataclasses
import itertools

import numpy as np

from engine.widrow_hoff import wrong_neurons
from lessons import grids
from lessons.lesson import Progress, part_of, unwatched
from lessons.patterns.figures import MOST_BY_HAND, gallery, pixels
from lessons.plots import Curve, live_plot
from lessons.scene import Array, Diagram, Grid, Panel, Plot, Scene, Text
from lessons.text import printed, rounded, table_of
from lessons.widrow_hoff import words
from lessons.widrow_hoff.record import Record, record
from lessons.widrow_hoff.run import train
from lessons.widrow_hoff.settings import WidrowHoff
from lessons.widrow_hoff.weights import heat_map, number_table

LOG_ROWS = 6


def build(settings: WidrowHoff, progress: Progress = unwatched) -> Scene:
    run = record(train(settings, part_of(progress, 0, 0.3)))
    shown = run.of(run.training.corrections.pattern)
    shown[-1] = next((pattern for pattern, _ in run.training.wrong_neurons), shown[-2])
    weights = number_table if settings.n <= MOST_BY_HAND else heat_map
    panels: dict[str, Panel] = {
        "pattern": _pattern(settings, run, shown, part_of(progress, 0.3, 0.6)),
        "weights": weights(run, part_of(progress, 0.6, 1)),
        "gallery": Diagram(
            "Patterns to learn",
            f'<div class="to-learn">{gallery(settings.cells, settings.shape, settings.names)}</div>',
            marks={"current": Text([f"p{k}" for k in range(settings.p)], choice=shown)},
        ),
        "log": _log(settings, run),
        "errors": _errors(run),
    }
    return Scene(
        panels,
        ["pattern weights log", "pattern weights errors", "gallery weights errors"],
        [1, 1.45, 1.55],
        [1.75, 0.65, 1.35],
        run.frames,
        words.caption(settings, run),
        caption_lines=3,
        verdict=words.verdict(run.training),
        notes=words.notes(settings, run.training),
    )


def _pattern(settings: WidrowHoff, run: Record, shown: Array, progress: Progress) -> Grid:
    patterns = settings.cells[shown]
    wrong = np.zeros(patterns.shape, bool)
    for frame, done in enumerate(run.done):
        progress(frame / len(shown))
        for _, neuron in wrong_neurons(run.training.weights_at(done), patterns[[frame]]):
            wrong[frame, neuron] = True
    row, column = np.divmod(run.of(run.training.corrections.neuron, -1), settings.columns)
    return Grid(
        "Pattern <small>× would fire wrongly</small>",
        settings.shape,
        grids.frame_changes(pixels(patterns, wrong)),
        grids.PIXELS,
        np.column_stack(np.broadcast_arrays(row, column, 1, 1)),
    )


def _log(settings: WidrowHoff, run: Record) -> Diagram:
    """The latest corrections. Three neurons have so few weights that these fit in too."""
    c = run.training.corrections
    pairs = list(itertools.combinations(range(settings.n), 2)) if settings.n <= 3 else []
    counted = ["epoch", *["pattern"] * (settings.p > 1), "neuron"]
    header = [*(f"<small>{name}</small>" for name in counted), "s", "Δ"]
    header += [f"w<sub>{i + 1}{j + 1}</sub>" for i, j in pairs]

    listed = np.unique(run.done[:, None] - np.arange(1, LOG_ROWS + 1))
    listed = listed[listed >= 0]
    counts = [c.epoch, *[c.pattern] * (settings.p > 1), c.neuron]
    values = [*(column[listed] + 1 for column in counts), c.potential[listed], c.delta[listed]]
    if pairs:
        after = np.reshape([run.training.weights_at(k + 1) for k in listed], (-1, settings.n, settings.n))
        values += [after[:, i, j] for i, j in pairs]
    cells = {
        k: "".join(f"<td>{printed(value)}</td>" for value in row)
        for k, row in zip(listed.tolist(), rounded(np.column_stack(values)).tolist(), strict=True)
    }
    rows = [
        "".join(
            f"<tr{' class=latest' * (k == step - 1)}>{cells[k]}</tr>"
            for k in range(max(done - LOG_ROWS, 0), done)
        )
        for step, done in zip(run.frames.steps.tolist(), run.done.tolist(), strict=True)
    ]
    markup = table_of(header, "").replace("<tbody>", '<tbody data-slot="rows">')
    return Diagram("The latest corrections", f'<div class="corrections">{markup}</div>', {"rows": Text(rows)})


def _errors(run: Record) -> Plot:
    curve = Curve("so far", run.so_far, "var(--hl-muted)", width=0)  # only its moving head shows
    most = max(int(run.training.errors_per_epoch.max()), 1)
    y_range = (-0.08 * most, 1.12 * most)
    plot = live_plot("Errors per epoch", run.times, [curve], "corrections", x_title="epoch", y_range=y_range)
    if most < 5:  # there are no half corrections
        plot.figure["layout"]["yaxis"]["dtick"] = 1
    count, ends = plot.figure["data"][0], run.frames.stops
    totals = {
        "type": "scatter",
        "mode": "markers",
        "x": count["x"][ends],
        "y": count["y"][ends],
        "marker": {"size": 9 if len(ends) <= 30 else 4, "color": "var(--hl-accent)"},
        "error_y": {
            "type": "percent",
            "value": 0,
            "valueminus": 100,
            "width": 0,
            "color": "var(--hl-accent)",
        },
    }
    return dataclasses.replace(plot, figure={**plot.figure, "data": [count | {"mode": "lines"}, totals]})
