"""The two views that put the Fano plane beside a table: products of two units, and of three."""

from itertools import combinations, permutations

from lessons.octonions.fano import fano_plane
from lessons.octonions.settings import Octonions
from lessons.octonions.units import (
    IMAGINARY,
    NAMES,
    PRODUCTS,
    associates,
    line_through,
    side_by_side,
    worked_product,
    worked_triple,
)
from lessons.scene import Diagram, Scene, Text
from lessons.text import OURS, hypercomplex, invite, plain, table_of

ORDINALS = ("1st", "2nd", "3rd")
ASSOCIATING = [triple for triple in combinations(IMAGINARY, 3) if associates(*triple)]


def table_scene(settings: Octonions) -> Scene:
    chosen = settings.chosen
    rows = "".join(
        f'<tr><th class="{"firing" * (chosen[:1] == (a,))}">{NAMES[a]}</th>'
        f"{''.join(_cell(a, b, chosen) for b in IMAGINARY)}</tr>"
        for a in IMAGINARY
    )
    columns = [f'<span class="{"chosen" * (chosen[1:] == (b,))}">{NAMES[b]}</span>' for b in IMAGINARY]
    table = Diagram(
        f"Table 1 of the paper <small>row × column.</small> {invite('Click a product.')}",
        table_of(["×", *columns], rows, "filling times"),
        note="Underlined: the six products on the same line.",
    )
    note = (
        "<b>Seven lines hold the whole table.</b> Any two units lie on exactly one line, and the circle "
        "counts as one. Each line is a loop of three: a unit times the next one gives the third. So "
        "swapping two different units always changes the sign, and the table is antisymmetric off its "
        "diagonal."
    )
    return _beside_the_plane(settings, "table", table, worked_product(*chosen) if chosen[1:] else "", note)


def triples_scene(settings: Octonions) -> Scene:
    chosen = settings.chosen
    chips = "".join(_chip(triple, chosen) for triple in combinations(IMAGINARY, 3))
    ordered = len(list(permutations(IMAGINARY, 3)))
    associating = 6 * len(ASSOCIATING)
    triples = Diagram(
        f"Which triples associate? <small>✓ these do.</small> {invite('Click one.')}",
        f'<div class="triples">{chips}</div>',
        note=f"In any of their 6 orders: {associating} of the {ordered} ordered triples.",
    )
    note = (
        f"<b>A correction to the paper</b> {OURS} Its section 2 says that any three distinct units change "
        f"sign when the brackets move. That holds for {ordered - associating} of the {ordered} ordered "
        f"triples. The other {associating} lie on a line of the Fano plane, and associate. The theorem does "
        "not use that remark."
    )
    return _beside_the_plane(settings, "triples", triples, worked_triple(*chosen) if chosen[2:] else "", note)


def _beside_the_plane(settings: Octonions, name: str, panel: Diagram, worked: str, note: str) -> Scene:
    chosen = settings.chosen
    roles = {k: ", ".join(ORDINALS[at] for at, unit in enumerate(chosen) if unit == k) for k in chosen}
    if settings.factors == len(set(chosen)) == 2:
        product = PRODUCTS[chosen]
        roles[int(abs(product).argmax())] = f"= {plain(hypercomplex(product))}"
    plane = Diagram(
        f"The Fano plane {invite(f'Click {settings.factors} units in turn.')}",
        fano_plane(chosen, roles),
        note="Every line is a loop, like the circle. A lit straight one shows its way back, dashed.",
    )
    so_far = f"So far: <b>{side_by_side(chosen)}</b>. " if chosen else ""
    caption = worked or f"{so_far}Choose the {ORDINALS[len(chosen)]} factor on the plane."
    panels = {name: panel, "plane": plane}
    return Scene(panels, [f"{name} plane"], [1.1, 1], [1], caption=Text([caption]), notes=[note])


def _cell(a: int, b: int, chosen: tuple[int, ...]) -> str:
    same_line = a != b and len(set(chosen)) == 2 and line_through(a, b) == line_through(*chosen)
    style = "firing" * ((a, b) == chosen) + " on-line" * same_line
    return f'<td class="{style}"><div data-click="{a}{b}">{hypercomplex(PRODUCTS[a, b])}</div></td>'


def _chip(triple: tuple[int, ...], chosen: tuple[int, ...]) -> str:
    on_line = triple in ASSOCIATING
    style = "good" * on_line + " chosen" * (set(triple) == set(chosen))
    digits = "".join(map(str, triple))
    return f'<div class="{style}" data-click="{digits}">{"✓ " * on_line}{side_by_side(triple)}</div>'
