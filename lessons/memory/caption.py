"""The caption of a two-state recall: the sum, the new state, the energy and the overlap."""

import numpy as np

from lessons.memory.outcome import Recall
from lessons.memory.settings import Memory
from lessons.patterns.figures import MOST_BY_HAND, irregularity, products
from lessons.scene import Array, Text, Timeline
from lessons.text import bad, escape, factor, listed, number, rounded, without_dust
from lessons.timeline import at_frames

WHO = "<b>Neuron {k}</b> (row {row}, column {column}) <b>fires</b>"


def opening(settings: Memory) -> str:
    names = listed([f"“{escape(settings.names[k])}”" for k in settings.ingredients])
    flipped = round(settings.noise / 100 * settings.n)  # few grids allow the exact percentage
    damage = {
        f"{flipped} of its {settings.n} pixels flipped": flipped,
        f"its {settings.erase} half erased": settings.erase != "none",
        "your painting": settings.painted,
    }
    done = listed([how for how, amount in damage.items() if amount]) or "no damage"
    return f"The probe is {'the majority of ' * settings.mixture}{names}, with {done}."


def who_fired(settings: Memory, neurons: Array) -> dict[str, Array]:
    """The columns of WHO."""
    row, column = np.divmod(neurons, settings.columns)
    return {"k": neurons + 1, "row": row + 1, "column": column + 1}


def recall_caption(recall: Recall, frames: Timeline, warning: str) -> Text:
    settings, trace, n = recall.settings, recall.trace, recall.settings.n
    energies, wrong = trace.energies[frames.steps], recall.wrong_at(frames.steps)
    change = energies - trace.energies[np.maximum(frames.steps - 1, 0)]
    change = without_dust(change, float(np.abs(trace.energies).max()))
    columns = {"energy": rounded(energies), "change": rounded(change), "wrong": wrong}
    columns["overlap"] = rounded(1 - 2 * wrong / n, 3)
    overlap = f"Wrong pixels: <b>{{wrong}}</b>, so the overlap is ({n} − 2×{{wrong}})/{n} = {{overlap}}."
    moved = "ΔE = <b>{change}</b>, so E = {energy}."
    first = f"{opening(settings)} {warning}<br>The energy is E = {{energy}}. {overlap}"

    terms: dict[str, list[str]] = {}
    if trace.synchronous:
        columns["flips"] = at_frames((trace.values != trace.previous).sum(axis=1), frames)
        steps = [
            f"<b>All fire at once</b>, from the same old state. Neurons that change: {{flips}}.<br>{moved}"
        ]
        choice = np.zeros(len(wrong), int)
    else:
        s, old, new = (
            at_frames(record, frames) for record in (trace.potentials, trace.previous, trace.values)
        )
        neurons = at_frames(trace.neurons, frames)
        columns |= who_fired(settings, neurons) | {"s": rounded(s)}
        terms["terms"] = _terms(recall, frames, neurons)
        regular = recall.rule != "given" or not irregularity(recall.network.weights)
        off = -settings.bipolar
        steps = [_firing(x, after, regular, moved) for x in (off, 1) for after in (off, 1)]
        choice = 2 * (old > 0) + (new > 0)
    endings = (overlap, f"{bad('▲ It rose.')} {overlap}")
    choice = 1 + choice + len(steps) * (change > 0)
    choice[0] = 0
    return Text(
        [first, *(f"{step} {ending}" for ending in endings for step in steps)], {**columns, **terms}, choice
    )


def _firing(old: int, new: int, regular: bool, moved: str) -> str:
    test = "≥ 0" if new > 0 else "&lt; 0"
    result = f"stays {number(new)}" if new == old else f"<b>flips from {number(old)} to {number(new)}</b>"
    energy = "The energy stays at E = {energy}." if new == old else moved
    if regular and new != old:
        s = "{s}" if new > 0 else "({s})"
        energy = energy.replace("ΔE =", f"ΔE = −(x′ − x) s = −({number(new)} − {factor(old)}) × {s} =")
    return f"{WHO}: s = {{terms}} = <b>{{s}}</b> {test}, so it {result}.<br>{energy}"


def _terms(recall: Recall, frames: Timeline, neurons: Array) -> list[str]:
    if recall.settings.n > MOST_BY_HAND:
        return ["Σ w<sub>ij</sub> x<sub>j</sub>"] * len(neurons)
    before = recall.trace.states_at(np.maximum(frames.steps - 1, 0))
    return list(map(products, recall.network.weights[neurons], before))
