"""Numbers and small pieces of HTML, written the same way in every lesson."""

import html
import math
import re
from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import ArrayLike

from engine import FANO_LINES
from lessons.scene import Array

UNITS = {2: ("1", "i"), 4: ("1", "i", "j", "k"), 8: ("1", *(f"i<sub>{k}</sub>" for k in range(1, 8)))}
_TRIPLES = ", ".join("".join(map(str, line)) for line in FANO_LINES)
PRODUCT_RULE = (
    f'<span class="muted">Units multiply round the triples {_TRIPLES}: '
    "i<sub>1</sub>i<sub>2</sub> = i<sub>4</sub>, i<sub>2</sub>i<sub>4</sub> = i<sub>1</sub>, and so on. "
    "The other order gives a minus sign, and each unit squares to −1.</span>"
)
OURS = '<span class="ours">our addition</span>'


def escape(text: str) -> str:
    """A viewer's text, safe as HTML and as a caption template."""
    return html.escape(text).replace("{", "&#123;").replace("}", "&#125;")


def shortened(name: str, most: int) -> str:
    return name if len(name) <= most else f"{name[: most - 1]}…"


def rounded(values: ArrayLike, decimals: int = 6, digits: int = 3) -> Array:
    """Round for the screen. Small values keep `digits` significant digits, so that only zero shows as 0."""
    values = np.asarray(values, dtype=float)
    size = np.floor(np.log10(np.abs(values), out=np.zeros_like(values), where=values != 0))
    scale = 10.0 ** np.clip(digits - 1 - size, decimals, 300)
    return np.asarray(np.trunc(values * scale + np.copysign(0.5 + 1e-9, values)) / scale + 0.0)


def without_dust(values: ArrayLike, scale: float) -> Array:
    """Make exactly 0 what is zero on paper, but not in floats after adding numbers of size `scale`."""
    values = np.asarray(values, dtype=float)
    return np.where(np.abs(values) <= 1e-13 * scale, 0.0, values)


def number(value: float, decimals: int = 6) -> str:
    """One value, printed as the player prints the columns of a caption."""
    return printed(float(rounded(value, decimals)))


def printed(value: float) -> str:
    if math.isnan(value):
        return "–"
    if value == 0 or 1e-6 <= abs(value) < 1e21:
        text = np.format_float_positional(value, precision=12, fractional=False, trim="-")
    else:
        text = np.format_float_scientific(float(f"{value:.12g}"), exp_digits=1, trim="-")
    return text.replace("-", "−")


def factor(value: float, decimals: int = 6) -> str:
    """A number inside a product or a sum, in brackets if it is negative."""
    return f"({number(value, decimals)})" if value < 0 else number(value, decimals)


def hypercomplex(components: ArrayLike, decimals: int = 3) -> str:
    """Such as 0.5 + i₅ − 2i₇."""
    values = rounded(components, decimals).tolist()
    text = ""
    for value, unit in zip(values, ("", *UNITS[len(values)][1:]), strict=True):
        if value:
            size = "" if unit and abs(value) == 1 else printed(abs(value))
            text += f" {'−' if value < 0 else '+'} {size}{' ' if 'e' in size else ''}{unit}"
    return text.removeprefix(" + ") if text.startswith(" +") else text.replace(" − ", "−", 1) or "0"


def plain(markup: str) -> str:
    """Our own HTML as one would type it, such as 0.5 + i5."""
    return html.unescape(re.sub("<[^>]*>", "", markup))


def bits(state: Iterable[float]) -> str:
    return "".join("1" if value > 0 else "0" for value in state)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listed(items: Sequence[str], most: int = 8) -> str:
    """Such as “a, b and c”."""
    if len(items) > most:
        items = [*items[: most - 1], f"{len(items) - most + 1} more"]
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def good(text: str) -> str:
    return f'<span class="good">{text}</span>'


def bad(text: str) -> str:
    return f'<span class="bad">{text}</span>'


def invite(text: str) -> str:
    """A hint to click, which an offline copy leaves out."""
    return f'<small class="invite">{text}</small>'


def covered(content: str, entry: str) -> str:
    """Content that a click reveals. An entry of the same name stays revealed."""
    return f'<button class="covered" data-entry="{entry}" aria-label="Reveal"><span>{content}</span></button>'


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """A table whose first column names its rows."""
    body = "".join(
        f"<tr><th>{name}</th>{''.join(f'<td>{cell}</td>' for cell in cells)}</tr>" for name, *cells in rows
    )
    return table_of(header, body)


def table_of(header: Sequence[str], body: str, style: str = "") -> str:
    """A table around rows that are HTML already."""
    head = "".join(f"<th>{name}</th>" for name in header)
    return f'<table class="{style}"><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>'


def weight_table(weights: Array) -> str:
    show = number if weights.ndim == 2 else hypercomplex
    header = ["row = receiving neuron", *(f"from {j + 1}" for j in range(len(weights)))]
    return table(header, [[f"into {i + 1}", *map(show, row)] for i, row in enumerate(weights)])
