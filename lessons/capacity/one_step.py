"""The share of a stored pattern's bits that one step flips, in a bipolar Hebb network: theory and trials."""

import math
from typing import Any

import numpy as np

from engine.capacity import HEBB_CAPACITY, Z, one_step_error
from lessons.capacity import figures, stored, words
from lessons.capacity.curves import choice, chosen_one_step
from lessons.capacity.settings import Capacity
from lessons.capacity.stored import OneStep
from lessons.plots import axis, figure
from lessons.scene import Diagram, Plot, Scene
from lessons.text import invite, number, table

TICKS = [0.0001, 0.001, 0.01, 0.1]
NOTES = [
    "<b>This is not the rate of recall.</b> The network starts exactly on a stored pattern, all neurons fire "
    "once, and the bits that flip are counted. Later steps can flip more, since each wrong bit disturbs the "
    f"others: past a load of {HEBB_CAPACITY}, a large network ends in an avalanche.",
    "<b>Why the points lie below the curve.</b> The formula is for large n and p. A neuron really hears n − "
    "1 others, and the crosstalk comes from the other p − 1 patterns, which matters most when p is small.",
    f"<b>The bars</b> are 95% intervals for the mean: {Z} standard errors either way, over independent "
    "trials. The bits of one trial are not independent, so they are not counted as separate trials.",
]


def share(row: OneStep) -> float:
    return row.wrong / (row.trials * row.n)


def interval(row: OneStep) -> tuple[float, float]:
    reach = Z * row.spread / math.sqrt(row.trials) / row.n
    return share(row) - reach, share(row) + reach


def one_step_scene(settings: Capacity) -> Scene:
    curves, chosen = [stored.one_step(n) for n in settings.shown_sizes], choice(settings)
    data = [_theory(), *(_trace(index, rows) for index, rows in enumerate(curves))]
    point, caption = Diagram("", ""), words.NO_POINT
    if row := chosen_one_step(settings):
        data.append(figures.ring(row.p / row.n, share(row)))
        point, caption = _point(row), _caption(row)
    x = axis(figures.LOAD, range=[0, 0.65])
    y = axis("share of bits that flip (log scale)", type="log", range=[-4.2, -0.6], tickvals=TICKS)
    y["ticktext"] = [f"{number(100 * tick)}%" for tick in TICKS]
    title = (
        f"Error after one step <small>Bipolar Hebb. Bars: 95% intervals.</small> {invite('Click a point.')}"
    )
    layout = figures.hebb_limit() | {"hovermode": "closest", "margin": {"l": 68, "r": 10, "t": 6, "b": 38}}
    plot = Plot(
        title, figure(data, x, y, **layout), note="The line is the theory for large n: ½ erfc(√(n/2p))."
    )
    rows = [[f"Bipolar, Hebb, n = {rows[0].n}", f"{rows[0].trials:,}"] for rows in curves]
    legend = figures.legend(["Measured", "Trials"], rows, chosen and chosen[0], joined=False)
    return figures.scene(plot, Diagram("", legend), point, caption, NOTES)


def _theory() -> dict[str, Any]:
    loads = np.geomspace(0.06, 0.65, 60).tolist()
    line = {"color": "var(--hl-energy)", "width": 2}
    errors = [one_step_error(load) for load in loads]
    return {"type": "scatter", "mode": "lines", "x": loads, "y": errors, "line": line, "hoverinfo": "skip"}


def _trace(index: int, rows: list[OneStep]) -> dict[str, Any]:
    return figures.measured(
        index,
        [row.p for row in rows],
        [row.p / row.n for row in rows],
        [share(row) for row in rows],
        [interval(row) for row in rows],
        [f"n = {row.n}, p = {row.p}: {words.percent(share(row))}" for row in rows],
        joined=False,
    )


def _point(row: OneStep) -> Diagram:
    low, high = map(words.percent, interval(row))
    shares = [
        ["measured", f"{words.percent(share(row))} ({low} to {high})"],
        ["theory for large n", words.percent(one_step_error(row.p / row.n))],
        ["with n − 1 and p − 1", words.percent(one_step_error((row.p - 1) / (row.n - 1)))],
    ]
    stepper = figures.stepper(f"n = {row.n}, p = {row.p} (load {number(row.p / row.n)})")
    watch = figures.key(0, "Watch a trial in which a bit flips", "Watch a trial in which a bit flips")
    return Diagram("", stepper + table(["Source", "Bits that flip"], shares) + watch)


def _caption(row: OneStep) -> str:
    z = math.sqrt(row.n / (2 * row.p))
    return (
        f"Measured: {row.wrong:,} bits flipped in {row.trials:,} trials of {row.n} bits each, and "
        f"{row.wrong:,} / {row.trials * row.n:,} = <b>{words.percent(share(row))}</b>.<br>"
        f"Theory: ½ erfc(√({row.n} / (2×{row.p}))) = ½ erfc({number(z, 4)}) = "
        f"<b>{words.percent(one_step_error(row.p / row.n))}</b>."
    )
