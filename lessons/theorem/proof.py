"""The theorem's conditions, checked on the network, and its proof with each firing's numbers."""

from collections.abc import Sequence

import numpy as np

import engine
from lessons.scene import Array, Diagram, Text
from lessons.text import bad, good, number, rounded
from lessons.theorem.firings import Firings, strength

YES, NO = good("✓"), bad("✗")


def applies(network: engine.Network, trace: engine.Trace) -> bool:
    return network.conditions().met and not trace.synchronous


def lower_bound(network: engine.Network) -> float:
    """No term of the energy is larger than |w_ij|/2, because norms multiply."""
    return -float(engine.norm(network.weights).sum()) / 2


def checklist(network: engine.Network, trace: engine.Trace) -> Diagram:
    conditions, weights = network.conditions(), network.weights
    gaps = engine.norm(weights - engine.conjugate(weights.swapaxes(0, 1)))
    i, j = divmod(int(gaps.argmax()), network.size)
    gap = f"|{_weight(i, j)} − {_weight(j, i, 'w̄')}| = {number(gaps[i, j], 3)}"
    own, unreal = weights.diagonal()[0], engine.norm(weights.diagonal().T * (np.arange(weights.shape[2]) > 0))
    k = int(own.argmin() if conditions.self_weights_real else unreal.argmax())
    smallest = f"smallest: {_weight(k, k)} = {number(own[k], 3)}"
    items = [
        (
            not trace.synchronous,
            "One neuron fires at a time",
            "all at once" if trace.synchronous else "asynchronous",
        ),
        (
            conditions.hermitian,
            "Hermitian: w<sub>ij</sub> = w̄<sub>ji</sub>",
            "every pair" if conditions.hermitian else gap,
        ),
        (
            conditions.self_weights_nonnegative,
            "Self-weights w<sub>ii</sub> ≥ 0",
            smallest if conditions.self_weights_real else f"{_weight(k, k)} is not real",
        ),
    ]
    rows = "".join(
        f"<div>{YES if met else NO} <b>{letter}</b> {condition}</div><small>{evidence}</small>"
        for letter, (met, condition, evidence) in zip("ABC", items, strict=True)
    )
    verdict = good("applies") if applies(network, trace) else bad("does not apply")
    return Diagram(f"Theorem 3.1 {verdict}", f'<div class="checklist">{rows}</div>')


def proof_panel(network: engine.Network, trace: engine.Trace, firings: Firings) -> Diagram:
    row, column = (np.where(firings.measurable(2 * part), part, 0) for part in (firings.row, firings.column))
    factor = strength(firings.v, firings.own)
    values = {"row": row, "column": column, "sum": row + column, "twice": 2 * row, "factor": factor}
    columns = {name: rounded(value, 4) for name, value in values.items()}
    columns |= {"turned": rounded(firings.turned, 4), "energy": rounded(firings.after, 4)}
    started = np.arange(len(row)) > 0
    seen = (row != 0) | (column != 0)
    faint = started & ~seen & (firings.turned > 0)
    alone = " had neuron 1 fired alone" * trace.synchronous

    def numbers(holds: Array | bool, line: str, failing: str = "", always: bool = False) -> Text:
        lines = [
            "",
            f"{YES} {line}",
            f"{NO} {failing or line}",
            '<span class="muted">too small to measure</span>',
        ]
        return Text(lines, columns, np.where(faint & (not always), 3, started * np.where(holds, 1, 2)))

    sums = "({row}) + ({column}) = {sum}"
    bounded = f"E = {{energy}} ≥ {number(lower_bound(network), 4)}"
    steps: Sequence[tuple[str, Text]] = [
        (
            "By <b>A</b>, only row k and column k of the sum in E change.",
            numbers(not trace.synchronous, f"ΔE = row + column = {sums}", f"row + column = {{sum}}{alone}"),
        ),
        (
            "By <b>B</b>, and as Re ignores brackets, they change equally.",
            numbers(
                ~firings.measurable(firings.row - firings.column),
                "column = row = {row}",
                "column = {column}, but row = {row}",
            ),
        ),
        (
            "Since v = |v|x′, twice the row is −(|v| + w<sub>kk</sub>)(1 − cos θ).",
            numbers(
                ~firings.measurable(2 * firings.row + factor * firings.turned),
                "2 × row = {twice}",
                "2 × row = {twice} is not that, since w<sub>kk</sub> is not real",
            ),
        ),
        (
            "By <b>C</b>, neither of these two factors is negative.",
            numbers(factor >= 0, "|v| + w<sub>kk</sub> = {factor} and 1 − cos θ = {turned}", always=True),
        ),
        (
            "So ΔE ≤ 0. And as E ≥ −½ Σ |w<sub>ij</sub>|, E has a limit.",
            numbers(~firings.rose, bounded, f"{bounded}, but it rose", always=True),
        ),
    ]
    items = "".join(
        f'<li>{claim}<div data-slot="step{at}"></div></li>' for at, (claim, _) in enumerate(steps)
    )
    return Diagram(
        "The proof <small>with the numbers of "
        f"{'neuron 1' if trace.synchronous else 'the firing neuron k'}</small>",
        f'<ol class="proof">{items}</ol>',
        {f"step{at}": text for at, (_, text) in enumerate(steps)},
    )


def _weight(into: int, source: int, letter: str = "w") -> str:
    return f"{letter}<sub>{into + 1}{',' * (max(into, source) > 8)}{source + 1}</sub>"
