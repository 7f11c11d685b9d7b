"""The Fano plane: seven units on seven lines, with the arrows that `engine.FANO_LINES` gives them."""

import cmath
import re
from collections.abc import Mapping

import engine
from lessons import svg
from lessons.octonions.units import IMAGINARY, line_through

CENTRE, RADIUS, NODE = 250 + 262j, 112, 22
CIRCLE = (1, 2, 4)
HEAD_AT = 64  # from the start of an arrow: clear of the nodes and of the crossings


def _at(distance: float, degrees: float) -> complex:
    return CENTRE + cmath.rect(distance, cmath.pi * degrees / 180)


PLACES = {
    **{k: _at(RADIUS, 90 + 120 * turn) for turn, k in enumerate(CIRCLE)},
    **{k: _at(2 * RADIUS, 270 + 120 * turn) for turn, k in enumerate((3, 6, 5))},
    7: CENTRE,
}


def fano_plane(chosen: tuple[int, ...], roles: Mapping[int, str]) -> str:
    """The line through the first two chosen units is lit, and `roles` are written beside their units."""
    lit = line_through(*chosen[:2]) if len(set(chosen[:2])) == 2 else None
    lines = [_line(line, line == lit) for line in sorted(engine.FANO_LINES, key=lambda line: line == lit)]
    nodes = [_node(k, k in chosen, roles.get(k, "")) for k in IMAGINARY]
    return svg.drawing(500, 450, "The Fano plane", *lines, *nodes)


def _line(line: tuple[int, int, int], lit: bool) -> str:
    shapes = [svg.circle(CENTRE, RADIUS, "link")] * (line == CIRCLE)
    for turn in range(3):
        start, end, third = (PLACES[k] for k in line[turn:] + line[:turn])
        if line == CIRCLE:
            angle = cmath.phase((end - CENTRE) / (start - CENTRE))
            spoke = (start - CENTRE) * cmath.rect(1, HEAD_AT / RADIUS * angle / abs(angle))
            shapes.append(_head(CENTRE + spoke, 1j * spoke * angle))
        elif abs(end - start) < max(abs(third - start), abs(third - end)):
            shapes += [
                svg.link(start, end),
                _head(svg.along(start, end, HEAD_AT / abs(end - start)), end - start),
            ]
        elif lit:  # the way back, from one end of the line to the other
            bend = max((50, -50), key=lambda bend: round(abs(svg.along(start, end, bend=bend) - CENTRE)))
            behind, at, ahead = (svg.along(start, end, share, bend) for share in (0.64, 0.65, 0.66))
            shapes += [svg.link(start, end, bend=bend, style="back"), _head(at, ahead - behind)]
    return f'<g class="fano-line{" lit" * lit}">{"".join(shapes)}</g>'


def _head(at: complex, heading: complex) -> str:
    corners = (at + heading / abs(heading) * corner for corner in (10, -8 + 7j, -8 - 7j))
    return f'<polygon points="{" ".join(f"{p.real:.1f},{p.imag:.1f}" for p in corners)}"/>'


def _node(k: int, chosen: bool, role: str) -> str:
    place = PLACES[k]
    name = svg.label(place - 1j, _subscripted(f"i{k}"), "unit")
    beside = place + (38j if place.imag > CENTRE.imag + 1 else 0)
    if beside == place:
        beside += (NODE + 10 + 4.2 * len(role)) * (
            -1 if place.real < CENTRE.real - 1 or place == CENTRE else 1
        )
    return svg.node(
        svg.circle(place, NODE),
        name,
        svg.label(beside, _subscripted(role), "role halo outside"),
        style="current" if chosen else "on" if role else "",
        attributes=f'data-click="{k}" aria-label="Choose i{k}{f", now {role}" * bool(role)}"',
    )


def _subscripted(text: str) -> str:
    return re.sub(r"i(\d)$", r'i<tspan dy="6">\1</tspan>', text)
