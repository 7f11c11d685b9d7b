"""Pictures of neurons and the links between them."""

import numpy as np

from lessons import svg
from lessons.scene import Array
from lessons.text import number

RADIUS = 25


def network_drawing(weights: Array) -> str:
    """Neuron i is the part `n{i}`, reports clicks as i, and shows the slot `x{i}`."""
    size = len(weights)
    reach = {2: 105, 3: 115, 4: 100}.get(size, 150)
    margin = RADIUS + (42 if np.diagonal(weights).any() else 6)
    centre = (reach + margin) * (1 + 1j)
    places = svg.ring(size, centre, reach)
    links = [
        _link(weights, places, centre, i, j) for i, j in np.ndindex(size, size) if _is_drawn(weights, i, j)
    ]
    shapes = [
        *(line for line, _ in links),
        *(label for _, label in links),
        *map(_neuron, range(size), places),
    ]
    height = 2 * centre.imag - (reach / 2 if size == 3 else 0)
    return svg.drawing(2 * centre.real, height, "The network", *shapes)


def _is_drawn(weights: Array, i: int, j: int) -> bool:
    """A symmetric pair shares one line. Zero weights are left out of all but the smallest networks."""
    if i != j and weights[i, j] == weights[j, i]:
        return i < j and bool(weights[i, j] or len(weights) <= 3)
    return bool(weights[i, j])


def _link(weights: Array, places: list[complex], centre: complex, i: int, j: int) -> tuple[str, str]:
    """The line and the label of the weight from j into i."""
    size, weight = len(weights), float(weights[i, j])
    style = "positive" if weight > 0 else "negative" if weight < 0 else "faint"
    if i == j:
        outwards = (places[i] - centre) / abs(places[i] - centre)
        line, at = svg.loop(places[i], outwards, RADIUS, style), places[i] + 54 * outwards
    else:
        one_way = bool(weight != weights[j, i])
        bend, width = (
            18 * one_way,
            f'style="--width:{1.2 + 2.6 * abs(weight) / (np.abs(weights).max() or 1):.1f}px"',
        )
        line = svg.link(
            places[j], places[i], bend=bend, gap=RADIUS + 3, arrow=one_way, style=style, attributes=width
        )
        crowded = one_way or 2 * abs(i - j) == size > 2  # diameters cross in the middle
        at = svg.along(places[j], places[i], 0.33 if crowded else 0.5, bend)
    text = number(weight, 6 if size <= 4 else 2)
    length = len(text)
    if size <= 3 and i != j and weight == weights[j, i] and length <= 5:  # room for its name
        text = f'w<tspan dy="4" class="small">{i + 1}{j + 1}</tspan><tspan dy="-4"> = {text}</tspan>'
        length += 4
    return line, svg.box(at, 8 * length + 2, 18, "backing") + svg.label(at, text, "small" * (size > 4))


def _neuron(i: int, place: complex) -> str:
    name = svg.label(place - 12j, f"N{i + 1}", "small")
    value = svg.label(place + 7j, "", attributes=f'data-slot="x{i}" style="font-size:22px;font-weight:700"')
    clickable = f'data-part="n{i}" data-click="{i}" aria-label="Fire neuron {i + 1}"'
    return svg.node(svg.circle(place, RADIUS), name, value, attributes=clickable)


def architectures(*, side_by_side: bool = False) -> str:
    """Feed-forward, local feedback and global feedback, on the same three neurons."""
    kinds = (
        ("Feed-forward", "no loops: one pass gives the output"),
        ("Local feedback", "a neuron's output returns to itself"),
        ("Global feedback", "outputs return to other neurons, as here"),
    )
    shapes = []
    for row, (name, meaning) in enumerate(kinds):
        first, middle, last = (x + 88j + row * (360 if side_by_side else 125j) for x in (80, 180, 280))
        shapes += [
            svg.label(middle - 76j, f'<tspan font-weight="700">{name}</tspan>'),
            svg.label(middle - 58j, meaning, "small muted"),
            *(svg.link(a, a + 100, gap=17, arrow=True) for a in (first, middle)),
            *(svg.node(svg.circle(place, 15)) for place in (first, middle, last)),
        ]
        if row == 1:
            shapes.append(svg.loop(middle, -1j, 17, "firing"))
        if row == 2:
            shapes.append(svg.link(last, first, bend=34, gap=18, arrow=True, style="firing"))
    width, height = (1080, 115) if side_by_side else (360, 365)
    return svg.drawing(width, height, "Three kinds of wiring", *shapes)
