"""Thumbnails, heat maps of weights, and the sums of small networks."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from lessons import grids
from lessons.patterns.drawing import Shape
from lessons.scene import Array, Changes, Grid
from lessons.text import escape, factor, shortened

MOST_BY_HAND = 6  # neurons whose weights and sums are written out


def gallery(
    cells: Array, shape: Shape, names: Sequence[str], remarks: Sequence[str] = (), *, clickable: bool = False
) -> str:
    """Numbered thumbnails. Pattern k is the part `p{k}`, and reports a click as k."""
    items = (
        f'<div data-part="p{k}"{f" data-click={k}" * clickable} title="{escape(name)}">'
        f"{_thumbnail(pattern.astype(np.uint8).tobytes(), shape)}"
        f'<span><span class="muted">{k + 1}.</span> {escape(shortened(name, 10))}</span>'
        f"{remarks[k] if remarks else ''}</div>"
        for k, (name, pattern) in enumerate(zip(names, cells, strict=True))
    )
    return f'<div class="gallery patterns">{"".join(items)}</div>'


def pixels(on: Array, wrong: Array) -> Array:
    """Colour numbers in `grids.PIXELS`."""
    return np.asarray((on > 0) + grids.WRONGLY_OFF * wrong, dtype=np.uint8)


def weight_map(size: int, changes: Changes, largest: float, neurons: Array | None, note: str) -> Grid:
    """A heat map that outlines, in each frame, the row of one neuron (−1 for none)."""
    cursor = None if neurons is None else np.column_stack(np.broadcast_arrays(neurons, 0, 1, size))
    title = f"Weights <small>{grids.heat_key(largest)}</small>"
    return Grid(title, (size, size), changes, grids.HEAT, cursor, note=f"Row = receiving neuron. {note}")


def products(weights: Array, state: Array) -> str:
    """One neuron's sum, such as “0×1 + (−0.4)×1 + 0.2×0”."""
    return " + ".join(f"{factor(w)}×{factor(x)}" for w, x in zip(weights, state, strict=True))


def irregularity(weights: Array) -> str:
    """What sets these weights apart from a Hopfield network's, or nothing."""
    faults = {
        "are not symmetric": (weights != weights.T).any(),
        "have self-weights": weights.diagonal().any(),
    }
    return " and ".join(fault for fault, found in faults.items() if found)


@lru_cache(maxsize=1000)
def _thumbnail(cells: bytes, shape: Shape) -> str:
    """In a blue that suits both themes. Masks in the theme's own colour would slow every frame."""
    picture = np.frombuffer(cells, np.uint8).reshape(*shape, 1) * np.array([52, 120, 180, 255], np.uint8)
    rows, columns = (f"{side / max(shape):.3f}" for side in shape)
    return f'<i style="--tall:{rows};--wide:{columns};background-image:url({grids.data_uri(picture)})"></i>'
