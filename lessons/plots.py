"""Plotly figures in the app's look. They are plain dictionaries, which cost far less to build than
`graph_objects`; the tests check them against Plotly's schema."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from lessons.scene import Array, Plot
from lessons.text import UNITS, rounded
from lessons.timeline import eased

DASHES = ("solid", "7px,3px", "2px,2px", "9px,3px,2px,3px")
SWEEPS = "time in sweeps"
LONGEST_EVEN_AXIS = 6
EASED_TICKS = np.array([0, 1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 5000])


@dataclass(frozen=True)
class Curve:
    name: str
    values: Array
    """One for each frame."""
    colour: str = "var(--hl-accent)"
    dash: str = "solid"
    width: float = 2
    target: float | None = None
    decimals: int = 3


def series(index: int) -> dict[str, Any]:
    """The colour and dash of the index-th of several curves. Neighbours differ in both."""
    return {"colour": f"var(--hl-series-{index % 8})", "dash": DASHES[(index + index // 8) % len(DASHES)]}


def axis(title: str, **options: Any) -> dict[str, Any]:
    return {
        "title": {"text": title, "standoff": 6},
        "fixedrange": True,
        "showgrid": False,
        "zeroline": False,
        "showline": True,
        "linecolor": "var(--hl-muted)",
        "tickcolor": "var(--hl-muted)",
        "ticks": "outside",
        "ticklen": 3,
        "exponentformat": "power",
    } | options


def figure(
    data: Sequence[Mapping[str, Any]], x: Mapping[str, Any], y: Mapping[str, Any], **layout: Any
) -> dict[str, Any]:
    plain = {"paper_bgcolor": "rgba(0,0,0,0)", "plot_bgcolor": "rgba(0,0,0,0)", "showlegend": False}
    margin = {"l": 58, "r": 10, "t": 6, "b": 38}
    return {"data": list(data), "layout": plain | {"xaxis": x, "yaxis": y, "margin": margin} | layout}


def live_plot(
    title: str,
    times: Array,
    curves: Sequence[Curve],
    y_title: str,
    *,
    x_title: str = SWEEPS,
    y_range: tuple[float, float] | None = None,
    log: bool = False,
    flagged: Array | None = None,
    note: str = "",
) -> Plot:
    """Curves over the frames' `times`, uncovered as the run plays. `flagged` frames get a triangle."""
    x, x_axis = _time_axis(times, x_title, even=log)  # steady decay is a straight line only over even time
    mode = "lines+markers" if len(times) <= 40 and len(curves) == 1 else "lines"
    data: list[dict[str, Any]] = [
        {
            "type": "scatter",
            "mode": mode,
            "name": curve.name,
            "x": x,
            "y": rounded(curve.values, curve.decimals),
            "line": {"color": curve.colour, "dash": curve.dash, "width": curve.width},
        }
        for curve in curves
    ]
    targets = [curve.target for curve in curves if curve.target is not None]
    shown = np.concatenate([*(trace["y"] for trace in data), targets])
    if log:
        shown = np.log10(shown[shown > 0])
    y_axis = axis(y_title, type="log" if log else "linear", range=y_range or _padded(shown))
    if log:
        y_axis["dtick"] = int(np.ptp(y_axis["range"]) // 5) + 1  # whole powers of ten only
    if flagged is not None and flagged.any():
        triangle = {"symbol": "triangle-up", "size": 12, "color": "var(--hl-wrong)"}
        data.append(
            {
                "type": "scatter",
                "mode": "markers",
                "x": x[flagged],
                "y": data[0]["y"][flagged],
                "marker": triangle,
            }
        )
    shapes = [_target_line(curve) for curve in curves if curve.target is not None]
    return Plot(title, figure(data, x_axis, y_axis, shapes=shapes), live=len(curves), note=note)


def energy_plot(times: Array, energies: Array, *, decimals: int = 6, rises: Array | None = None) -> Plot:
    curve = Curve("E", energies, "var(--hl-energy)", width=2.5, decimals=decimals)
    marked = " <small>▲ marks a rise</small>" if rises is not None and rises.any() else ""
    return live_plot(f"Energy{marked}", times, [curve], "energy E", flagged=rises)


def overlap_plot(times: Array, overlaps: Array, names: Sequence[str], target: int, most: int = 6) -> Plot:
    """The overlap with the target pattern and its nearest rivals. `overlaps` has a column per pattern."""
    nearest = np.argsort(-np.abs(overlaps).max(axis=0), kind="stable")
    rivals = sorted(nearest[nearest != target][: most - 1])
    curves = [
        Curve(names[pattern], overlaps[:, pattern], width=1.5 if order else 3, **series(order))
        for order, pattern in enumerate([target, *rivals])
    ]
    some = f" <small>the nearest {most} of {len(names)}</small>" if len(names) > most else ""
    low = min(float(overlaps[:, [target, *rivals]].min()), 0) - 0.06
    return live_plot(f"Overlap with each memory{some}", times, curves, "overlap", y_range=(low, 1.06))


def component_plot(
    title: str, times: Array, trajectory: Array, stored: Array | None, x_title: str = SWEEPS
) -> Plot:
    """One neuron's components at each frame, with their stored values as targets."""
    curves = [
        Curve(
            unit if k else "real", trajectory[:, k], target=None if stored is None else stored[k], **series(k)
        )
        for k, unit in enumerate(UNITS[trajectory.shape[1]])
    ]
    hint = "" if stored is None else " <small>thin lines: the stored values</small>"
    return live_plot(title + hint, times, curves, "component", x_title=x_title)


def _time_axis(times: Array, title: str, even: bool) -> tuple[Array, dict[str, Any]]:
    end = max(float(times[-1]), 1)
    if even or end <= LONGEST_EVEN_AXIS:
        whole = {"dtick": 1} if end <= LONGEST_EVEN_AXIS else {}
        return np.asarray(times, float), axis(title, range=[-0.02 * end, 1.02 * end], **whole)
    ticks, length = EASED_TICKS[end >= EASED_TICKS], float(eased(np.array(end)))
    return eased(times), axis(
        f"{title} (later ones compressed)",
        range=[-0.02 * length, 1.02 * length],
        tickvals=eased(ticks).tolist(),
        ticktext=[str(tick) for tick in ticks],
    )


def _padded(values: Array) -> tuple[float, float]:
    values = values[np.isfinite(values)]
    low, high = (float(values.min()), float(values.max())) if values.size else (0.0, 0.0)
    room = 0.08 * ((high - low) or abs(high) or 1)
    return low - room, high + room


def _target_line(curve: Curve) -> dict[str, Any]:
    line = {"color": curve.colour, "width": 1, "dash": curve.dash}
    ends = {"xref": "paper", "x0": 0, "x1": 1, "y0": curve.target, "y1": curve.target}
    return {"type": "line", "layer": "above", "opacity": 0.6, "line": line} | ends
