"""A firing, drawn in the plane of the old state x and the potential v. There x points straight up."""

import numpy as np

from lessons import svg
from lessons.scene import Array, Diagram, Text
from lessons.text import rounded
from lessons.theorem.firings import Firings

CENTRE, UNIT = 112 + 200j, 100
LONGEST = 1.7  # a longer v is cut short, and drawn dashed
ARC = 34


def plane_panel(firings: Firings, synchronous: bool) -> Diagram:
    angle, length = np.radians(firings.degrees), firings.length
    ray, reach = -1j * np.exp(1j * angle), np.minimum(length, LONGEST)
    beside = 1j * ray
    points = {
        "new": UNIT * ray,
        "tip": UNIT * reach * ray,
        "arc": ARC * ray,
        "foot": 1j * UNIT * ray.imag,
        "new_name": (UNIT + 13) * ray + 19 * beside,
        "v_name": UNIT * reach * ray + np.where(length > 1.2, 14 * ray - 7 * beside, 16 * beside - 16 * ray),
        "angle_name": (ARC + 13) * -1j * np.exp(0.5j * angle) - 12 * (angle < 0.6),
    }
    columns = {"degrees": rounded(firings.degrees, 2), "turn": firings.degrees.round(2)}
    columns |= {"length": rounded(length, 4), "turned": rounded(firings.turned, 4)}
    for name, point in points.items():
        columns |= _coordinates(name, point)

    x, y = CENTRE.real, CENTRE.imag
    top = y - UNIT

    def moved(style: str) -> str:
        return (
            f'<path class="link drop" d="M{x} {top}V{{foot_y}}"/>'
            f'<path class="link guide" d="M{x} {{foot_y}}H{{new_x}}"/>'
            f'<path class="link" d="M{x} {y - ARC}A{ARC} {ARC} 0 0 1 {{arc_x}} {{arc_y}}"/>'
            f'<path class="link potential {style}" d="M{x} {y}L{{tip_x}} {{tip_y}}"/>'
            '<path class="potential-head" d="M0 -2l-7 14h14z" '
            'transform="translate({tip_x} {tip_y}) rotate({turn})"/>'
            '<circle class="new" r="6" cx="{new_x}" cy="{new_y}"/>'
            + _name("new_name", "x′")
            + _name("v_name", "v")
            + _name("angle_name", "θ")
        )

    choice = np.select([np.arange(len(length)) == 0, length == 0, length <= LONGEST], [0, 1, 2], 3)
    numbers = "θ = <b>{degrees}°</b><br>|v| = <b>{length}</b>"
    bar = '<br><i class="swatch drop"></i> 1 − cos θ = <b>{turned}</b>'
    picture = svg.drawing(
        310,
        400,
        "The old state, the potential and the new state, on the unit circle",
        svg.circle(CENTRE, UNIT, "link"),
        svg.link(CENTRE + 1j * UNIT, CENTRE, style="guide"),
        svg.link(CENTRE, CENTRE - 1j * UNIT),
        '<g data-slot="firing"></g>',
        svg.circle(CENTRE - 1j * UNIT, 6, "old"),
        svg.label(CENTRE - 1j * UNIT - 17 - 13j, "x", "name halo"),
        svg.label(CENTRE - 52 + 20j, "unit circle", "muted"),
    )
    return Diagram(
        f"{'Neuron 1' if synchronous else 'The firing'} <small>in the plane of x and v</small>",
        f'<div class="firing-plane">{picture}<div data-slot="numbers"></div></div>',
        {
            "firing": Text(["", "", moved(""), moved("cut")], columns, choice),
            "numbers": Text(
                ["", "v = 0: it keeps its state.", numbers + bar, f"{numbers} (drawn shorter){bar}"],
                columns,
                choice,
            ),
        },
    )


def _coordinates(name: str, offsets: Array) -> dict[str, Array]:
    """All are positive, since the player prints a minus sign that SVG cannot read."""
    points = CENTRE + offsets
    return {f"{name}_x": points.real.round(1), f"{name}_y": points.imag.round(1)}


def _name(point: str, text: str) -> str:
    return f'<text class="name halo" x="{{{point}_x}}" y="{{{point}_y}}">{text}</text>'
