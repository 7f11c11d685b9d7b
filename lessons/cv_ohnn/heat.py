"""The heat map of all neurons: a column for each neuron, and a row for each component."""

from lessons import grids
from lessons.cv_ohnn.settings import HyperRun
from lessons.scene import Array, Changes, Grid
from lessons.text import UNITS, invite


def heat_map(
    title: str, settings: HyperRun, changes: Changes, chosen: int, cursor: Array | None, with_errors: bool
) -> Grid:
    labels = ["real", *UNITS[settings.d][1:], *["<b>error</b>"] * with_errors]
    errors = "; the error is the distance from memory 1" * with_errors
    return Grid(
        f"{title} <small>one column each; {grids.heat_key(1)}{errors}.</small> "
        f"{invite('Click a column to plot it.')}",
        (len(labels), settings.n),
        changes,
        grids.HEAT,
        cursor,
        chosen=(0, chosen, len(labels), 1),
        clickable=True,
        square=False,
        row_labels=labels,
    )
