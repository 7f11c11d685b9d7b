"""Memory, probe and current state side by side, with the energy and the overlaps."""

import numpy as np

from lessons import grids
from lessons.lesson import Progress, part_of, unwatched
from lessons.memory import panels as draw
from lessons.memory.caption import recall_caption
from lessons.memory.comparison import comparison_scene
from lessons.memory.outcome import Recall
from lessons.memory.run import recall
from lessons.memory.settings import Memory
from lessons.memory.storing import Store, patterns_of, store_of
from lessons.patterns.figures import irregularity
from lessons.plots import energy_plot, overlap_plot
from lessons.scene import Array, Panel, Scene, Text
from lessons.text import bad, escape, number, rounded

SHORT_NAME = 8  # letters that fit in a plot's key


def build(settings: Memory, progress: Progress = unwatched) -> Scene:
    patterns, rules = patterns_of(settings), settings.rules_shown
    stores = {
        rule: store_of(settings, rule, part_of(progress, k / len(rules), (k + 1) / len(rules)))
        for k, rule in enumerate(rules)
    }
    recalls = [
        Recall(
            settings,
            rule,
            patterns,
            store,
            store.network,
            recall(settings, store.network, part_of(progress, 1, 1)),
        )
        for rule, store in stores.items()
        if store.network
    ]
    if settings.show == "compare":
        return comparison_scene(settings, stores, recalls)
    return _recall_scene(recalls[0]) if recalls else _not_learned(settings, patterns, stores[settings.rule])


def _recall_scene(recall: Recall) -> Scene:
    settings, trace = recall.settings, recall.trace
    frames = draw.frames_of(trace, draw.flips_of(trace))
    times, energies = trace.times[frames.steps], trace.energies[frames.steps]
    cursor = grids.firing_cursor(trace, frames, settings.columns)
    state = draw.state_panel("State <small>× marks a wrong pixel</small>", recall, frames, cursor)
    energy = energy_plot(times, energies, rises=np.diff(rounded(energies, 9), prepend=np.inf) > 0)
    gallery = draw.gallery_panel(settings, recall.store.unstable)

    panels: dict[str, Panel]
    if settings.show == "weights":
        weights = draw.weights_panel(recall, frames)
        panels = {"weights": weights, "state": state, "energy": energy, "gallery": gallery}
        layout, widths, heights = (
            ["weights state energy", "weights gallery gallery"],
            [1.6, 1, 1.4],
            [2.2, 1.0],
        )
    else:
        overlaps = recall.network.overlap_history(trace, recall.patterns, frames.steps)
        names = [
            escape(name) if name in settings.stored and len(name) <= SHORT_NAME else f"no. {k + 1}"
            for k, name in enumerate(settings.names)
        ]
        panels = {
            "memory": draw.memory_panel(settings, recall.memory),
            "probe": draw.probe_panel(settings, recall.memory),
            "state": state,
            "gallery": gallery,
            "energy": energy,
            "overlaps": overlap_plot(times, overlaps, names, settings.target),
        }
        layout = [
            "memory probe state energy",
            "memory probe state overlaps",
            "gallery gallery gallery overlaps",
        ]
        widths, heights = [1, 1, 1, 1.7], [1.45, 0.8, 1.0]
    caption = recall_caption(recall, frames, _warning(recall))
    return Scene(
        panels, layout, widths, heights, frames, caption, verdict=recall.verdict, notes=recall.notes()
    )


def _warning(recall: Recall) -> str:
    if recall.store.problem:
        return bad("This set was not learned: the weights are where training stopped.")
    fault = recall.rule == "given" and irregularity(recall.network.weights)
    return bad(f"Your weights {fault}.") if fault else ""


def _not_learned(settings: Memory, patterns: Array, store: Store) -> Scene:
    memory = patterns[settings.target]
    panels: dict[str, Panel] = {
        "memory": draw.memory_panel(settings, memory),
        "probe": draw.probe_panel(settings, memory),
        "gallery": draw.gallery_panel(settings, store.unstable),
    }
    advice = (
        f"So there is no network to recall with. The load is p/n = {number(settings.p / settings.n, 3)}. "
        "Forget a pattern, enlarge the grid, or try another rule."
    )
    caption = Text([f"{bad('✗ ' + store.problem)}<br>{advice}"])
    why = (
        "<b>Why can storing fail?</b> Each neuron must tell the patterns in which it is on from those in "
        "which it is off, by one weighted sum of the others. Too many patterns, or nearly equal ones, "
        "leave no such weights or make them slow to find."
    )
    return Scene(
        panels, ["memory probe gallery"], [1, 1, 2], [1], caption=caption, caption_lines=3, notes=[why]
    )
