"""What both plots are made of: measured points with their intervals, a legend, and keys."""

from collections.abc import Sequence
from typing import Any

from engine.capacity import HEBB_CAPACITY
from lessons.capacity.curves import NEXT, PER_CURVE, PREVIOUS
from lessons.plots import series
from lessons.scene import Diagram, Plot, Scene, Text
from lessons.text import table_of

MARKERS = {
    "circle": "●",
    "square": "■",
    "triangle-up": "▲",
    "diamond": "◆",
    "triangle-down": "▼",
    "star": "★",
}
MARKERS |= {"circle-open": "○", "square-open": "□", "triangle-up-open": "△", "diamond-open": "◇"}
LOAD = "load p/n (patterns per neuron)"


def measured(
    index: int,
    steps: Sequence[int],
    x: Sequence[float],
    y: Sequence[float],
    intervals: Sequence[tuple[float, float]],
    hover: Sequence[str],
    *,
    joined: bool = True,
) -> dict[str, Any]:
    """The index-th curve. Each has its own colour and marker, and neighbours differ in dash."""
    look = series(index)
    return {
        "type": "scatter",
        "mode": "lines+markers" if joined else "markers",
        "x": list(x),
        "y": list(y),
        "customdata": [index * PER_CURVE + step for step in steps],
        "hovertext": list(hover),
        "hoverinfo": "text",
        "line": {"color": look["colour"], "dash": look["dash"], "width": 2},
        "marker": {"color": look["colour"], "symbol": list(MARKERS)[index], "size": 10},
        "error_y": {
            "array": [high - value for value, (_, high) in zip(y, intervals, strict=True)],
            "arrayminus": [value - low for value, (low, _) in zip(y, intervals, strict=True)],
            "color": look["colour"],
            "thickness": 0.8,
            "width": 3,
        },
    }


def ring(x: float, y: float) -> dict[str, Any]:
    marker = {"symbol": "circle-open", "size": 24, "color": "var(--hl-firing)", "line": {"width": 3}}
    return {"type": "scatter", "mode": "markers", "x": [x], "y": [y], "marker": marker, "hoverinfo": "skip"}


def hebb_limit() -> dict[str, Any]:
    """The layout entries that mark 0.138."""
    line = {"color": "var(--hl-muted)", "width": 1.5, "dash": "dot"}
    ends = {"x0": HEBB_CAPACITY, "x1": HEBB_CAPACITY, "yref": "paper", "y0": 0, "y1": 1}
    place = {"x": HEBB_CAPACITY, "yref": "paper", "y": 1, "xanchor": "left", "yanchor": "top"}
    label = {"text": f"{HEBB_CAPACITY}: bipolar Hebb, large n", "showarrow": False}
    return {"shapes": [{"type": "line", "line": line} | ends], "annotations": [label | place]}


def legend(
    header: Sequence[str], rows: Sequence[Sequence[str]], chosen: int | None, *, joined: bool = True
) -> str:
    """A table with a row for each curve, whose name chooses it."""
    body = "".join(
        f'<tr class="{"current" * (index == chosen)}"><th><span data-click="{index}">'
        f"{_sample(index, joined)} {name}</span></th>{''.join(f'<td>{cell}</td>' for cell in cells)}</tr>"
        for index, (name, *cells) in enumerate(rows)
    )
    return table_of(header, body, "tally")


def key(index: int, label: str, name: str) -> str:
    return f'<span class="key" data-click="{index}" aria-label="{name}">{label}</span>'


def stepper(label: str) -> str:
    keys = key(PREVIOUS, "←", "Previous point"), key(NEXT, "→", "Next point")
    return f'<div class="stepper">{keys[0]}<b>{label}</b>{keys[1]}</div>'


def scene(plot: Plot, curves: Diagram, point: Diagram, caption: str, notes: Sequence[str]) -> Scene:
    return Scene(
        {"plot": plot, "curves": curves, "point": point},
        ["plot curves", "plot point"],
        widths=[1.45, 1],
        heights=[1, 0],
        caption=Text([caption]),
        caption_lines=3,
        notes=notes,
        style="capacity",
    )


def _sample(index: int, joined: bool) -> str:
    look = series(index)
    dashes = "" if look["dash"] == "solid" else look["dash"]
    line = f'<path d="M0 7H40" style="stroke:{look["colour"]};stroke-width:2;stroke-dasharray:{dashes}"/>'
    marker = f'<text x="20" y="7" style="fill:{look["colour"]}">{list(MARKERS.values())[index]}</text>'
    return f'<svg class="sample" viewBox="0 0 40 14" aria-hidden="true">{line * joined}{marker}</svg>'
