"""Pictures of neurons and the links between them."""

import itertools

import numpy as np

from lessons import svg
from lessons.scene import Array
from lessons.text import number, printed

RADIUS = 25


def network_drawing(weights: Array) -> str:
    """Neuron i is the part `n{i}`, reports clicks as i, and shows the slot `x{i}`."""
    size = len(weights)
    centre = 180 + (130j if size == 2 else 175j)
    places = svg.ring(size, centre, 130 if size <= 4 else 135)
    largest = float(np.abs(weights).max()) or 1.0
    links, labels = [], []

    def connect(i: int, j: int, share: float, bend: float) -> None:
        weight = float(weights[i, j])
        style = "positive" if weight > 0 else "negative" if weight < 0 else "faint"
        width = f'style="--width:{1.2 + 2.6 * abs(weight) / largest:.1f}px"'
        gap = RADIUS + 3
        links.append(
            svg.link(places[j], places[i], bend=bend, gap=gap, arrow=bend > 0, style=style, attributes=width)
        )
        name = (
            f'w<tspan dy="4" class="small">{i + 1}{j + 1}</tspan><tspan dy="-4"> = </tspan>'
            if size <= 3
            else ""
        )
        text = number(weight) if size <= 4 else printed(float(f"{weight:.3g}"))
        labels.append(
            svg.label(
                svg.along(places[j], places[i], share, bend), name + text, f"halo {'small' * (size > 4)}"
            )
        )

    for i, j in itertools.combinations(range(size), 2):
        share = (
            0.3 if size % 2 == 0 and size > 2 and j - i == size // 2 else 0.5
        )  # diameters cross in the middle
        if weights[i, j] == weights[j, i] and (weights[i, j] or size <= 3):
            connect(i, j, share, bend=0)
        elif weights[i, j] != weights[j, i]:
            for into, source in ((i, j), (j, i)):
                if weights[into, source]:
                    connect(into, source, 0.36, bend=16)

    nodes = []
    for i, place in enumerate(places):
        outwards = (place - centre) / abs(place - centre)
        if weights[i, i]:
            links.append(
                svg.loop(place, outwards, RADIUS * 0.95, "positive" if weights[i, i] > 0 else "negative")
            )
            labels.append(svg.label(place + 54 * outwards, number(weights[i, i], 3), "halo small"))
        name = svg.label(place - 12j, f"N{i + 1}", "small")
        value = svg.label(
            place + 7j, "", attributes=f'data-slot="x{i}" style="font-size:22px;font-weight:700"'
        )
        clickable = f'data-part="n{i}" data-click="{i}" aria-label="Fire neuron {i + 1}"'
        nodes.append(svg.node(svg.circle(place, RADIUS), name, value, attributes=clickable))
    room = 30 if np.diagonal(weights).any() else 0
    shapes = f'<g transform="translate({room} {room})">{"".join(links + labels + nodes)}</g>'
    return svg.drawing(360 + 2 * room, {2: 260, 3: 275}.get(size, 350) + 2 * room, "The network", shapes)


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
