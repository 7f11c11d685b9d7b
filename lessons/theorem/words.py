"""What the lesson says about a run: its opening, its verdict, and what the proof does and does not show."""

import numpy as np

import engine
from lessons.cv_ohnn import words as cv_ohnn
from lessons.text import OURS, bad, counted, good, number, weight_table
from lessons.theorem.proof import applies
from lessons.theorem.settings import Theorem

NUDGE = 0.001


def opening(settings: Theorem) -> str:
    if settings.rule != "random":
        return cv_ohnn.opening(settings)
    kind = "The weights are random" if settings.non_hermitian else "The weights are random and Hermitian"
    return f"{kind}. {cv_ohnn.opening(settings)}"


def verdict(settings: Theorem, trace: engine.Trace, resolution: float) -> str:
    if not trace.steps:
        return "No neuron fires. Choose a firing order under More."
    rises = int(np.count_nonzero(np.diff(trace.energies) >= resolution))
    steps = counted(trace.steps, "step" if trace.synchronous else "firing")
    energy = bad(f"▲ The energy rose in {rises:,} of {steps}.") if rises else good(f"✓ No rise in {steps}.")
    return f"{energy} {cv_ohnn.ending(settings, trace)}"


def notes(settings: Theorem, network: engine.Network, trace: engine.Trace) -> list[str]:
    found = [
        *_what_is_broken(settings, network, trace),
        "<b>What the proof shows.</b> Every firing that moves a neuron lowers the energy, and the energy is "
        "bounded below. So the energy has a limit, its changes die away, and the run cannot go round a "
        "cycle.",
        f"<b>What it does not show</b> {OURS} The paper speaks of reaching a minimum, but a saddle is "
        "stationary too: no single neuron moves, although several together could go downhill. Nor does the "
        "proof say how fast the run slows down, that the state closes in on one point, or that this point "
        "is a stored pattern.",
        "<b>The logarithmic plot</b> shows the largest move |x′ − x| and the largest |ΔE| within the last "
        "sweep. A falling straight line means that they shrink by the same factor in each sweep. A level "
        "one means that the run is not settling.",
    ]
    if applies(network, trace) and trace.outcome == "limit" and settings.order != "clicks":
        found.insert(0, "<b>Still moving</b> does not contradict the theorem, which sets no time limit.")
    if settings.by_hand:
        found = [
            *_saddle(network, trace),
            *found,
            f"<b>The weights in force</b>{weight_table(network.weights)}",
        ]
    return [*found, *cv_ohnn.large_tables(settings, trace)]


def _what_is_broken(settings: Theorem, network: engine.Network, trace: engine.Trace) -> list[str]:
    conditions, found = network.conditions(), []
    if trace.synchronous:
        found.append(
            "<b>A is broken.</b> Each neuron turns towards a potential that the others change in the same "
            "step. The products of two neurons' moves enter ΔE, and they can have either sign."
        )
    if not conditions.hermitian:
        switch = (
            f" The switch multiplies the weights above the diagonal by {number(1 + settings.skew)}, and "
            f"those below it by {number(1 - settings.skew)}."
        )
        found.append(
            f"<b>B is broken.</b>{switch * settings.non_hermitian} A neuron listens to its row of weights, "
            "but the energy counts its column just as much. So the identity no longer gives ΔE."
        )
    if not conditions.self_weights_nonnegative:
        found.append(
            "<b>C is broken.</b> A negative self-weight pushes a neuron away from its own state. That alone "
            "leaves the identity true, but its factor |v| + w<sub>kk</sub> can now be negative."
            if conditions.self_weights_real
            else "<b>C is broken.</b> A self-weight that is not real turns a neuron aside from its own state."
        )
    if found and trace.outcome == "stable":
        found.append("<b>This run settles all the same.</b> The conditions are sufficient, not necessary.")
    return found


def _saddle(network: engine.Network, trace: engine.Trace) -> list[str]:
    if trace.outcome != "stable" or not applies(network, trace):
        return []
    away = engine.normalize(np.random.RandomState(0).standard_normal(trace.final.shape))
    nudged = network.recall(engine.normalize(trace.final + NUDGE * away), "cyclic", min_sweeps=1)
    end, lower = trace.energies[-1], nudged.energies[-1]
    if lower >= end - NUDGE * max(abs(end), abs(lower)):
        return []
    return [
        f"<b>This end is no well.</b> It is stationary at E = {number(end, 4)}, but after a nudge of "
        f"{NUDGE} to each neuron the run goes on down to E = {number(lower, 4)}."
    ]
