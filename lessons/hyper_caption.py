"""The caption of a hypercomplex run: v, |v|, the new state and the change of energy, for every frame."""

import numpy as np

import engine
from lessons.scene import Array, Text, Timeline
from lessons.text import bad, printed, rounded, without_dust
from lessons.timeline import at_frames

UNMOVED = 1e-11  # below the accuracy to which patterns are stored


def turn(old: Array, new: Array) -> Array:
    """1 − Re(x̄x′). For unit numbers that is ½|x′ − x|², which keeps its digits when the move is tiny."""
    distance = np.linalg.norm(new - old, axis=-1)
    return np.where(distance > UNMOVED, distance**2 / 2, 0.0)


def vector(name: str, d: int) -> str:
    """A template for the columns that `vector_columns` makes."""
    return "(" + ", ".join(f"{{{name}{k}}}" for k in range(d)) + ")"


def vector_columns(name: str, values: Array) -> dict[str, Array]:
    return {f"{name}{k}": column for k, column in enumerate(rounded(values, 3).T)}


def factor_columns(length: Array, own: Array, turned: Array) -> dict[str, Array | list[str]]:
    """|v|, ± w_kk and 1 − Re(x̄x′). They keep more digits than their product, so that it comes out by hand."""
    length, own, turned = (rounded(values, 5, digits=5) for values in (length, own, turned))
    signed = {weight: f"{'−' if weight < 0 else '+'} {printed(abs(weight))}" for weight in set(own.tolist())}
    return {"length": length, "own": [signed[weight] for weight in own.tolist()], "turned": turned}


def firing_caption(
    trace: engine.Trace,
    frames: Timeline,
    opening: str,
    *,
    shown: int = 0,
    self_weights: Array | None = None,
    hermitian: bool = True,
    noun: str = "Neuron",
) -> Text:
    """Three lines a frame. `opening` is said at frame 0, and a synchronous step shows the neuron `shown`."""
    d = trace.probe.shape[1]
    records = (trace.potentials, trace.previous, trace.values)
    v, old, new = (at_frames(record[:, shown] if trace.synchronous else record, frames) for record in records)
    neurons = np.full(len(v), shown) if trace.synchronous else at_frames(trace.neurons, frames)
    length, turned = np.linalg.norm(v, axis=1), turn(old, new)
    own = np.zeros(len(v)) if self_weights is None else self_weights[neurons]
    scale = float(np.abs(trace.energies).max())
    change = without_dust(
        trace.energies[frames.steps] - trace.energies[np.maximum(frames.steps - 1, 0)], scale
    )

    energy = "The energy changes by ΔE = <b>{change}</b>, to E = {energy}."
    if hermitian and not trace.synchronous:
        change = -(length + own) * turned
        numbers = "−{length} × {turned}" if self_weights is None else "−({length} {own}) × {turned}"
        strength = "|v|" if self_weights is None else "(|v| + w<sub>kk</sub>)"
        energy = f"ΔE = −{strength} × (1 − Re(x̄x′)) = {numbers} = <b>{{change}}</b>, so E = {{energy}}."
    who = f"<b>All fire at once.</b> {noun} {{k}}" if trace.synchronous else f"<b>{noun} {{k}} fires:</b> it"
    potential = f"v = Σ w<sub>kj</sub> x<sub>j</sub> = {vector('v', d)}"
    heard = f"{who} receives {potential}, of length |v| = <b>{{length}}</b>."
    moves = f"{heard}<br>Its new state is x′ = v/|v| = {vector('x', d)}.<br>{energy}"
    stays = f"{heard}<br>With v = 0 it keeps its state.<br>{energy}"
    templates = [f"{opening}<br>The energy is E = {{energy}}.", moves, stays]
    choice = np.where(length > 0, 1, 2) + 2 * (change > 0)
    choice[0] = 0
    columns = {
        "k": neurons + 1,
        **factor_columns(length, own, turned),
        "change": rounded(change, 4),
        "energy": rounded(trace.energies[frames.steps]),
    }
    rising = [f"{template} {bad('▲ It rose.')}" for template in (moves, stays)]
    return Text([*templates, *rising], columns | vector_columns("v", v) | vector_columns("x", new), choice)
