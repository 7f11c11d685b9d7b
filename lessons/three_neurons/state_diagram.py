"""The state diagram: states on shelves by energy, and an arrow for each move."""

from functools import lru_cache

import numpy as np

from lessons import svg
from lessons.scene import Array
from lessons.text import number, rounded
from lessons.three_neurons.state_space import state_space

MOST_NEURONS = 4
AXIS, HEIGHT, LANE = 84, 400, 62


@lru_cache(maxsize=64)
def state_diagram(weights: tuple[tuple[float, ...], ...], synchronous: bool, covered: bool) -> str:
    """State k is the part `s{k}` and reports clicks as k. The move from k to m is the part `m{k}-{m}`."""
    space = state_space(weights)
    targets = space.after_all[:, None] if synchronous else space.after
    moves = [(k, int(m), i) for (k, i), m in np.ndenumerate(targets) if m != k]
    energies, shelves = np.unique(-rounded(space.energies), return_inverse=True)
    heights = np.linspace(48, HEIGHT - 34, len(energies)) if len(energies) > 1 else np.array([HEIGHT / 2])
    lanes = max(6, int(np.bincount(shelves).max()))
    places = _arranged(heights[shelves], lanes, np.array([move[:2] for move in moves], int).reshape(-1, 2))
    width = AXIS + LANE * lanes

    shapes = [svg.label(38 + 12j, "energy E", "small muted")]
    for energy, height in zip(energies, heights, strict=True):
        shapes.append(svg.link(complex(AXIS - 8, height), complex(width, height), style="faint"))
        shapes.append(svg.label(complex(38, height), "?" if covered else number(-energy), "small muted"))
    for k, m, neuron in [] if covered else moves:
        start, end = complex(places[k]), complex(places[m])
        passes_a_state = start.imag == end.imag and abs(end - start) > 1.5 * LANE
        bend = 26 if passes_a_state else 10 if k in targets[m] else 0
        gap = 15 + 11 * abs((end - start).real) / abs(end - start)
        shapes.append(
            svg.link(start, end, bend=bend, gap=gap, arrow=True, attributes=f'data-part="m{k}-{m}"')
        )
        if not synchronous and len(weights) <= 3:
            shapes.append(svg.label(svg.along(start, end, 0.47, bend), str(neuron + 1), "small halo"))
    for k, name in enumerate(space.names):
        stable = space.stable[k] and not covered
        spoken = f"{name}, stable" if stable else name
        shapes.append(
            svg.node(
                svg.box(places[k], 14 + 9 * len(name), 22),
                svg.label(places[k], name),
                svg.label(places[k] + 22j, "✓ stable", "small halo") if stable else "",
                style="stable" if stable else "",
                attributes=f'data-part="s{k}" data-click="{k}" aria-label="Start from {spoken}"',
            )
        )
    return svg.drawing(width, HEIGHT, "The state diagram", *shapes)


def _arranged(heights: Array, lanes: int, moves: Array) -> Array:
    """Give each state a lane: keep the cleanest of many random pictures, then rearrange it shelf by shelf."""
    rng = np.random.default_rng(0)
    shelves = [heights == height for height in np.unique(heights)]

    def cleanest(places: Array, reshuffled: list[Array], tries: int) -> Array:
        trials = np.tile(places, (tries, 1))
        for shelf in reshuffled:
            chosen = rng.random((tries, lanes)).argsort()[:, : shelf.sum()]
            trials[:, shelf] = AXIS + LANE * (chosen + 0.5) + 1j * heights[shelf]
        trials = np.vstack([trials, places]) if places.any() else trials
        return np.asarray(trials[_clutter(trials, moves).argmin()])

    places = cleanest(np.zeros(len(heights), complex), shelves, 3000 // len(heights))
    for shelf in 2 * shelves:
        places = cleanest(places, [shelf], min(12 * int(shelf.sum()) ** 2, 200))
    middle = (places.real.min() + places.real.max()) / 2
    return np.asarray(places + AXIS + LANE * lanes / 2 - middle)


def _clutter(pictures: Array, moves: Array) -> Array:
    """For each picture, high where arrows pass through states, cross, or are very short or long."""
    start = pictures[:, moves[:, :1]]
    span = pictures[:, moves[:, 1:]] - start
    relative = (pictures[:, None] - start) / span  # each arrow now runs from 0 to 1
    lengths = np.abs(span)
    aside = relative.imag * lengths
    hits = (relative.real > 0.01) & (relative.real < 0.99) & (np.abs(aside) < 24)
    separates = aside[..., moves[:, 0]] * aside[..., moves[:, 1]] < -1
    crossings = separates & separates.swapaxes(1, 2)
    faults = [10 * hits, crossings / 2, 2 * (lengths < 70), lengths / 400]
    return np.asarray(sum(fault.sum(axis=(1, 2)) for fault in faults))
