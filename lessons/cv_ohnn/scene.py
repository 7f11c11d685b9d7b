"""Hypercomplex recall: one neuron's components, the energy, the overlaps, and all neurons at once."""

import numpy as np

import engine
from lessons import grids
from lessons.cv_ohnn import by_hand, words
from lessons.cv_ohnn.heat import heat_map
from lessons.cv_ohnn.run import patterns_of, run
from lessons.cv_ohnn.settings import CvOhnn
from lessons.cv_ohnn.training import training_scene
from lessons.hyper_caption import firing_caption
from lessons.lesson import Progress, unwatched
from lessons.plots import component_plot, energy_plot, overlap_plot
from lessons.scene import Array, Panel, Scene
from lessons.text import rounded, without_dust
from lessons.timeline import timeline


def build(settings: CvOhnn, progress: Progress = unwatched) -> Scene:
    if settings.training:
        return training_scene(settings, progress)
    network, trace = run(settings, progress)
    patterns = patterns_of(settings) if settings.stores_patterns else None
    frames = timeline(
        trace.times, unthinned=max(600, 3 * settings.n), unit="step" if trace.synchronous else "firing"
    )
    times, energies = trace.times[frames.steps], trace.energies[frames.steps]
    neuron = _shown_neuron(settings, trace, patterns)

    targets, title = None, f"Neuron {neuron + 1}"
    if patterns is not None:
        targets = patterns[0]
        if settings.aligned and settings.d < 8:
            targets = engine.multiply(targets, words.common_factor(trace.final, targets))
            title += " <small>(targets × q)</small>"
    trajectory = without_dust(trace.trajectory(neuron)[frames.steps], 10)
    components = component_plot(title, times, trajectory, None if targets is None else targets[neuron])
    energy = energy_plot(times, energies, rises=np.diff(rounded(energies, 9), prepend=np.inf) > 0)

    panels: dict[str, Panel]
    if settings.by_hand:
        neurons = by_hand.products_panel(network, trace, frames, neuron)
        panels = {"neurons": neurons, "components": components, "energy": energy}
        layout, widths, heights = ["neurons components", "neurons energy"], [1.9, 1.0], [1.7, 1]
        if np.count_nonzero(network.weights) <= 32:  # more would crowd out the products
            panels["weights"], layout[1] = by_hand.weights_panel(network.weights), "weights energy"
    else:
        changes = grids.run_changes(trace, frames, lambda values, neurons: _paint(values, neurons, targets))
        rows = settings.d + (targets is not None)
        cursor = grids.firing_cursor(trace, frames, settings.n, rows)
        heat = heat_map("All neurons", settings, changes, neuron, cursor, with_errors=targets is not None)
        panels = {"components": components, "energy": energy, "heat": heat}
        layout, widths, heights = ["components energy", "heat heat"], [1.35, 1], [1.65, 1]
        if patterns is not None:
            overlaps = network.overlap_history(trace, patterns, frames.steps)
            panels["overlaps"] = overlap_plot(times, overlaps, [f"no. {k + 1}" for k in range(settings.p)], 0)
            layout, widths = ["components energy overlaps", "heat heat heat"], [1.35, 1, 1]

    own = network.weights.diagonal()[0] if settings.rule == "given" else None
    hermitian = network.conditions().hermitian
    return Scene(
        panels,
        layout,
        widths,
        heights,
        frames,
        firing_caption(
            trace, frames, words.opening(settings), shown=neuron, self_weights=own, hermitian=hermitian
        ),
        caption_lines=3,
        verdict=words.verdict(settings, network, trace, patterns),
        notes=words.notes(settings, network, trace, patterns),
    )


def _shown_neuron(settings: CvOhnn, trace: engine.Trace, patterns: Array | None) -> int:
    if settings.neuron is not None and settings.neuron < settings.n:
        return settings.neuron
    if patterns is None:
        return 0
    damaged = engine.norm(trace.probe - patterns[0]) > 1e-9
    in_order = np.concatenate([trace.neurons[settings.n // 3 : settings.n], np.arange(settings.n)])
    return int(in_order[damaged[in_order].argmax()])


def _paint(values: Array, neurons: Array, targets: Array | None) -> Array:
    if targets is not None:
        values = np.column_stack([values, np.linalg.norm(values - targets[neurons], axis=1).round(3)])
    return grids.heat(values, 1)
