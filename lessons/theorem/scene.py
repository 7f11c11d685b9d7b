"""The theorem under test: its conditions, its proof, one firing in a plane, and the run's convergence."""

from dataclasses import replace

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

import engine
from lessons.hyper_caption import turn
from lessons.lesson import Progress, part_of, unwatched
from lessons.plots import Curve, energy_plot, live_plot
from lessons.scene import Array, Panel, Plot, Scene, Timeline
from lessons.theorem import words
from lessons.theorem.caption import caption
from lessons.theorem.firings import firings_of
from lessons.theorem.plane import plane_panel
from lessons.theorem.proof import applies, checklist, proof_panel
from lessons.theorem.run import run
from lessons.theorem.settings import Theorem
from lessons.timeline import timeline


def build(settings: Theorem, progress: Progress = unwatched) -> Scene:
    network, trace = run(settings, part_of(progress, 0, 0.7))
    broken = not applies(network, trace)
    frames = timeline(
        trace.times,
        stops=1 + np.flatnonzero(np.diff(trace.energies) > 0) if broken else None,
        unit="step" if trace.synchronous else "firing",
    )
    firings = firings_of(network, trace, frames)
    if broken:
        frames = replace(frames, stops=np.flatnonzero(firings.rose), stop_name="rise")
    panels: dict[str, Panel] = {
        "checklist": checklist(network, trace),
        "proof": proof_panel(network, trace, firings),
        "plane": plane_panel(firings, trace.synchronous),
        "energy": energy_plot(trace.times[frames.steps], firings.after, decimals=4, rises=firings.rose),
        "convergence": _convergence(trace, frames, firings.resolution),
    }
    return Scene(
        panels,
        ["checklist plane energy", "proof plane energy", "proof plane convergence"],
        [1.65, 0.9, 1.3],
        [1.12, 0.7, 2],
        frames,
        caption(firings, words.opening(settings), trace.synchronous),
        caption_lines=3,
        verdict=words.verdict(settings, trace, firings.resolution),
        notes=words.notes(settings, network, trace),
    )


def _convergence(trace: engine.Trace, frames: Timeline, resolution: float) -> Plot:
    sweep = 1 if trace.synchronous else len(trace.probe)

    def largest(per_step: Array, smallest: float) -> Array:
        windows = sliding_window_view(np.pad(per_step, (sweep, 0)), sweep)[frames.steps]
        return np.where(windows.max(axis=1) > smallest, windows.max(axis=1), np.nan)

    moves = np.sqrt(2 * turn(trace.previous, trace.values))
    curves = [
        Curve("move", largest(moves.max(axis=1) if trace.synchronous else moves, 0), decimals=2),
        Curve(
            "|ΔE|",
            largest(np.abs(np.diff(trace.energies)), resolution),
            "var(--hl-energy)",
            "7px,3px",
            decimals=2,
        ),
    ]
    title = "Convergence <small>largest in the last sweep</small>"
    shown = np.log10([resolution, 1e-6, 2, *np.concatenate([curve.values for curve in curves])])
    decades = np.nanmin(shown) - 0.5, np.nanmax(shown) + 0.7
    return live_plot(title, trace.times[frames.steps], curves, "size (log)", y_range=decades, log=True)
