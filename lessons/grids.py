"""Colours for grids, and runs turned into the changes that the player applies."""

import base64
import io
from collections.abc import Callable

import numpy as np
from PIL import Image

import engine
from lessons.scene import Array, Changes, Swatch, Timeline
from lessons.text import number
from lessons.timeline import at_frames

OFF, ON, WRONGLY_OFF, WRONGLY_ON = range(4)
PIXELS = (
    Swatch("var(--hl-off)"),
    Swatch("var(--hl-on)"),
    Swatch("var(--hl-wrong-off)", "cross"),
    Swatch("var(--hl-wrong-on)", "cross"),
)

SHADES = 24  # on each side of zero
_NEGATIVE, _ZERO, _POSITIVE = (8, 58, 122), (244, 244, 244), (232, 140, 0)


def _shade(level: int) -> Swatch:
    end = _NEGATIVE if level < 0 else _POSITIVE
    red, green, blue = (round(z + (e - z) * abs(level) / SHADES) for z, e in zip(_ZERO, end, strict=True))
    return Swatch(f"#{red:02x}{green:02x}{blue:02x}", "dash" if level < 0 else "")


HEAT = tuple(_shade(level) for level in range(-SHADES, SHADES + 1))


def heat(values: Array, largest: float) -> Array:
    """Colour numbers in HEAT. Only zero gets the neutral shade."""
    levels = np.sign(values) * np.minimum(np.ceil(np.abs(values) * (SHADES / (largest or 1))), SHADES)
    return np.asarray(levels + SHADES, dtype=np.uint8)


def heat_key(largest: float) -> str:
    ramp = f"linear-gradient(90deg,{HEAT[0].colour},{HEAT[SHADES].colour},{HEAT[-1].colour})"
    return f'{number(-largest, 3)} <i class="swatch ramp" style="background:{ramp}"></i> {number(largest, 3)}'


def true_colours(rgb: Array) -> Array:
    """uint8 colours (..., 3) as the numbers that a grid without a palette shows."""
    red, green, blue = np.moveaxis(rgb.astype(np.uint32), -1, 0)
    return np.asarray(red | green << 8 | blue << 16 | 0xFF000000, dtype=np.uint32)


def data_uri(rgb: Array) -> str:
    file = io.BytesIO()
    Image.fromarray(rgb).save(file, "PNG")
    return "data:image/png;base64," + base64.b64encode(file.getvalue()).decode()


def unchanging(colours: Array) -> Changes:
    return frame_changes(colours[None])


def frame_changes(colours: Array) -> Changes:
    """From the colours of every cell at every frame."""
    colours = colours.reshape(len(colours), -1)
    before, cells = np.nonzero(colours[1:] != colours[:-1])
    ends = np.searchsorted(before, np.arange(len(colours)))
    return Changes(colours[0], ends, cells, colours[before + 1, cells])


def run_changes(trace: engine.Trace, frames: Timeline, paint: Callable[[Array, Array], Array]) -> Changes:
    """From a run, without building its states.

    `paint(values, neurons)` gives each neuron one colour, or k colours for a grid of k rows by n columns.
    """
    size = len(trace.probe)
    everyone = np.arange(size)
    frame, neurons, values = (
        np.searchsorted(frames.steps, np.arange(1, trace.steps + 1)),
        trace.neurons,
        trace.values,
    )
    if trace.synchronous:
        frame, neurons = np.repeat(frame, size), np.tile(everyone, trace.steps)
        values = values.reshape(-1, *trace.probe.shape[1:])
    start = paint(trace.probe, everyone).reshape(size, -1)
    colours = paint(values, neurons).reshape(len(neurons), start.shape[1])

    # Most firings leave the colour as it was, so compare each with the neuron's firing before it.
    order = np.argsort(neurons, kind="stable")
    again = neurons[order[1:]] == neurons[order[:-1]]
    before = start[neurons]
    before[order[1:][again]] = colours[order[:-1][again]]
    firing, row = np.nonzero(colours != before)
    ends = np.searchsorted(frame[firing], np.arange(len(frames.steps)), side="right")
    return Changes(start.T.ravel(), ends, row * size + neurons[firing], colours[firing, row])


def firing_cursor(trace: engine.Trace, frames: Timeline, columns: int, height: int = 1) -> Array | None:
    """Outline the neuron that fired, in a grid of `columns` neurons a row."""
    if trace.synchronous:
        return None
    row, column = np.divmod(at_frames(trace.neurons.astype(int), frames, start=-1), columns)
    return np.stack([row, column, np.full_like(row, height), np.ones_like(row)], axis=1)
