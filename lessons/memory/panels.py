"""The pictures that the lesson's scenes are put together from."""

import numpy as np

import engine
from lessons import grids
from lessons.memory.outcome import Recall
from lessons.memory.run import probe_of
from lessons.memory.settings import Memory
from lessons.patterns.figures import MOST_BY_HAND, gallery, pixels, weight_map
from lessons.scene import Array, Diagram, Grid, Panel, Text, Timeline
from lessons.text import bad, escape, good, invite, weight_table
from lessons.timeline import at_frames, timeline


def frames_of(trace: engine.Trace, flips: Array) -> Timeline:
    """Next jumps to the steps in `flips`."""
    unit = "step" if trace.synchronous else "firing"
    return timeline(
        trace.times, unthinned=max(1200, 3 * len(trace.probe)), stops=flips, unit=unit, stop_name="change"
    )


def flips_of(trace: engine.Trace) -> Array:
    """The steps that change something."""
    return np.flatnonzero((trace.values != trace.previous).reshape(trace.steps, -1).any(axis=1)) + 1


def memory_panel(settings: Memory, memory: Array) -> Grid:
    title = f"Memory <small>{escape(settings.names[settings.target])}</small>"
    return Grid(title, settings.shape, grids.unchanging((memory > 0).astype(np.uint8)), grids.PIXELS)


def probe_panel(settings: Memory, memory: Array) -> Grid:
    probe = probe_of(settings)
    colours = grids.unchanging(pixels(probe, probe != memory))
    return Grid(f"Probe {invite('click to flip')}", settings.shape, colours, grids.PIXELS, clickable=True)


def state_panel(title: str, recall: Recall, frames: Timeline, cursor: Array | None) -> Grid:
    memory = recall.memory
    changes = grids.run_changes(
        recall.trace, frames, lambda values, neurons: pixels(values, values != memory[neurons])
    )
    return Grid(title, recall.settings.shape, changes, grids.PIXELS, cursor)


def gallery_panel(settings: Memory, unstable: Array) -> Diagram:
    remarks = [bad("✗ unstable") if count else good("✓ stable") for count in unstable]
    stable = f" <small>{(unstable == 0).sum()} of {settings.p} stable.</small>" * bool(remarks)
    return Diagram(
        f"Stored patterns{stable} {invite('Click one to recall it.')}",
        gallery(settings.cells, settings.shape, settings.names, remarks, clickable=True),
        marks={"current": Text([f"p{settings.target}"])},
    )


def weights_panel(recall: Recall, frames: Timeline) -> Panel:
    weights, trace = recall.network.weights, recall.trace
    if len(weights) <= MOST_BY_HAND:
        return Diagram("Weights", weight_table(weights))
    largest = float(np.abs(weights).max())
    neurons = None if trace.synchronous else at_frames(trace.neurons.astype(int), frames, start=-1)
    note = "" if trace.synchronous else "The row of the neuron that fires is outlined."
    return weight_map(len(weights), grids.unchanging(grids.heat(weights, largest)), largest, neurons, note)
