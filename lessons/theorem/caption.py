"""The caption: the measured change of energy, above the value that the identity gives."""

from itertools import product

import numpy as np

from lessons.hyper_caption import factor_columns, vector, vector_columns
from lessons.scene import Array, Text
from lessons.text import bad, good, number, rounded
from lessons.theorem.firings import Firings

FORMULA = "−(|v| + w<sub>kk</sub>)(1 − Re(x̄x′))"


def caption(firings: Firings, opening: str, synchronous: bool) -> Text:
    d, large = firings.v.shape[1], firings.measurable(firings.measured)
    seen = large | ((firings.measured == 0) & (firings.identity == 0))
    who = "<b>All fire.</b> Neuron 1" if synchronous else "<b>Neuron {k}</b>"
    first = f"{who}: x = {vector('x', d)}, v = {vector('v', d)}."

    subtraction = "<b>Measured:</b> ΔE = E after − E before = {after} − {before} = <b>{measured}</b>."
    measurements = [
        subtraction,
        f"{subtraction} {bad('▲ The energy rose.')}",
        f"<b>Measured:</b> any change is below {number(firings.resolution)}, "
        "too small to find by subtracting two energies.",
    ]
    identity = f"<b>Identity:</b> {FORMULA} = −({{length}} {{own}}) × {{turned}} = <b>{{identity}}</b>."
    reason = "The identity needs Hermitian weights."
    if synchronous:
        identity = f"<b>Identity:</b> Σ {FORMULA} over all neurons = <b>{{identity}}</b>."
        reason = "The identity is for single firings."
    comparisons = [good("✓ They agree."), f"{bad('✗ They differ.')} {reason}", ""]

    templates = [
        f"{first}<br>{measurement}<br>{identity} {comparison}"
        for measurement, comparison in product(measurements, comparisons)
    ]
    differ = firings.measurable(firings.measured - firings.identity)
    choice = 1 + 3 * np.where(seen, firings.rose, 2) + np.select([differ, seen], [1, 0], 2)
    choice[0] = 0
    decimals = np.maximum(4, 2 - np.floor(np.log10(np.where(large, np.abs(firings.measured), 1)))).astype(int)
    columns = {
        "k": firings.neuron + 1,
        **factor_columns(firings.length, firings.own, firings.turned),
        "measured": rounded(firings.measured, 4),
        "identity": rounded(firings.identity, 4),
    }
    texts = {
        "after": _energies(firings.after, decimals),
        "before": [f"({text})" if text[0] == "−" else text for text in _energies(firings.before, decimals)],
    }
    start = f"{opening}<br>The energy is E = {number(firings.after[0], 4)}."
    vectors = vector_columns("x", firings.old) | vector_columns("v", firings.v)
    return Text([start, *templates], {**columns, **texts, **vectors}, choice)


def _energies(energies: Array, decimals: Array) -> list[str]:
    """With as many decimals as their difference needs, which can be more than the player would print."""
    texts = (
        f"{energy:.{places}f}" if abs(energy) >= 10.0**-places else number(energy)
        for energy, places in zip(energies.tolist(), decimals.tolist(), strict=True)
    )
    return [text.replace("-", "−") for text in texts]
