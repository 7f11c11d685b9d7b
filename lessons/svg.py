"""The few SVG shapes that diagrams are made of. A point is a complex number: x + iy, with y downwards."""

import cmath


def drawing(width: float, height: float, description: str, *shapes: str) -> str:
    box = f'viewBox="0 0 {width:g} {height:g}"'
    return f'<svg class="drawing" {box} role="group" aria-label="{description}">{"".join(shapes)}</svg>'


def label(at: complex, text: str, style: str = "", attributes: str = "") -> str:
    return f'<text x="{at.real:.1f}" y="{at.imag:.1f}" class="{style}" {attributes}>{text}</text>'


def circle(at: complex, radius: float, style: str = "") -> str:
    return f'<circle cx="{at.real:.1f}" cy="{at.imag:.1f}" r="{radius:g}" class="{style}"/>'


def box(at: complex, width: float, height: float, style: str = "") -> str:
    corner = f'x="{at.real - width / 2:.1f}" y="{at.imag - height / 2:.1f}"'
    return f'<rect {corner} width="{width:g}" height="{height:g}" rx="6" class="{style}"/>'


def node(*shapes: str, style: str = "", attributes: str = "") -> str:
    return f'<g class="node {style}" {attributes}>{"".join(shapes)}</g>'


def link(
    start: complex,
    end: complex,
    *,
    bend: float = 0,
    gap: float = 0,
    arrow: bool = False,
    style: str = "",
    attributes: str = "",
) -> str:
    """A line that stops `gap` short of both ends, and bulges sideways by `bend`."""
    control = _control_point(start, end, bend)
    first, last = start + gap * _direction(control - start), end + gap * _direction(control - end)
    line = f"M{_xy(first)}Q{_xy(control)} {_xy(last)}"
    return _stroke(line, _head(last, end - control) if arrow else "", style, attributes)


def along(start: complex, end: complex, share: float = 0.5, bend: float = 0) -> complex:
    """The point at which to label a link."""
    control = _control_point(start, end, bend)
    return (1 - share) ** 2 * start + 2 * share * (1 - share) * control + share**2 * end


def loop(at: complex, outwards: complex, radius: float, style: str = "") -> str:
    """An arrow from the node at `at` back to itself."""
    out, turn = radius * _direction(outwards), cmath.rect(1, 0.55)
    first, last = at + out * turn, at + out / turn
    path = f"M{_xy(first)}C{_xy(at + 2.6 * out * turn)} {_xy(at + 2.6 * out / turn)} {_xy(last)}"
    return _stroke(path, _head(last, at - last), style)


def ring(count: int, centre: complex, radius: float) -> list[complex]:
    """Places for `count` nodes, clockwise from the top, or side by side if there are two."""
    first = cmath.pi if count == 2 else -cmath.pi / 2
    return [centre + cmath.rect(radius, first + 2 * cmath.pi * k / count) for k in range(count)]


def _stroke(line: str, head: str, style: str, attributes: str = "") -> str:
    """The head is a path of its own, so that it stays solid on a dashed line."""
    head = head and f'<path class="head" d="{head}"/>'
    return f'<g class="link {style}" {attributes}><path d="{line}"/>{head}</g>'


def _head(tip: complex, heading: complex) -> str:
    back, spread = -8 * _direction(heading), cmath.rect(1, 0.45)
    return f"M{_xy(tip + back * spread)}L{_xy(tip)}L{_xy(tip + back / spread)}"


def _control_point(start: complex, end: complex, bend: float) -> complex:
    return (start + end) / 2 + 2j * bend * _direction(end - start)


def _direction(vector: complex) -> complex:
    return vector / (abs(vector) or 1)


def _xy(point: complex) -> str:
    return f"{point.real:.1f} {point.imag:.1f}"
