"""The octonion lesson, against the paper's Table 1 and products worked by hand."""

import re
from itertools import combinations, permutations, product
from xml.etree import ElementTree

import numpy as np
import pytest

import engine
from lessons.octonions import LESSON
from lessons.octonions.fano import fano_plane
from lessons.octonions.scene import build
from lessons.octonions.settings import Octonions
from lessons.scene import Click
from lessons.text import plain
from tests.reading import caption_at, run_script

TABLE_1 = [
    "−1 i4 i7 −i2 i6 −i5 −i3",
    "−i4 −1 i5 i1 −i3 i7 −i6",
    "−i7 −i5 −1 i6 i2 −i4 i1",
    "i2 −i1 −i6 −1 i7 i3 −i5",
    "−i6 i3 −i2 −i7 −1 i1 i4",
    "i5 −i7 i4 −i3 −i1 −1 i2",
    "i3 i6 −i1 i5 −i4 −i2 −1",
]
UNITS = range(1, 8)


def rows(panel):
    body = ElementTree.fromstring(panel.markup.replace("<br>", " ")).find("tbody")
    return [["".join(cell.itertext()) for cell in row[1:]] for row in body]


def column(panel, index):
    return " ".join(row[index] for row in rows(panel))


def test_the_table_and_every_caption_agree_with_the_paper():
    assert [" ".join(row) for row in rows(build(Octonions()).panels["table"])] == TABLE_1
    for a, b in product(UNITS, repeat=2):
        scene, entry = build(Octonions(units=(a, b))), TABLE_1[a - 1].split()[b - 1]
        assert caption_at(scene, 0).startswith(f"i{a}i{b} = {entry}.")
        assert re.findall(r'<td class="firing[^>]*><div data-click="(\d+)', scene.panels["table"].markup) == [
            f"{a}{b}"
        ]
        if a != b:
            assert ("goes against the arrow" in caption_at(scene, 0)) == entry.startswith("−")
            assert f"Choose i{entry[-1]}, now = {entry}" in scene.panels["plane"].markup
            assert scene.panels["table"].markup.count("on-line") == 6


def points(text):
    return [complex(float(x), float(y)) for x, y in re.findall(r"([\d.]+)[ ,]([\d.]+)", text)]


def centre_of(circle):
    return complex(float(circle.get("cx")), float(circle.get("cy")))


def arrows_on(line, places):
    """(from, to) for each arrowhead, read from the drawing alone, as a viewer would."""
    along = np.linspace(0, 1, 400)
    tracks = []
    for start, control, end in (points(path.get("d")) for path in line.iter("path")):
        tracks.append((1 - along) ** 2 * start + 2 * along * (1 - along) * control + along**2 * end)
    for circle in line.iter("circle"):
        tracks.append(centre_of(circle) + float(circle.get("r")) * np.exp(2j * np.pi * np.arange(720) / 720))
    for head in line.iter("polygon"):
        tip, left, right = points(head.get("points"))
        middle = (2 * tip + left + right) / 4
        track = min(tracks, key=lambda track: np.abs(track - middle).min())
        at = np.abs(track - middle).argmin()
        slope = (tip - middle) / (track[(at + 1) % len(track)] - track[at])
        assert abs(track[at] - middle) < 2 and abs(np.sin(np.angle(slope))) < 0.1
        ahead = np.roll(track, -at)[:: 1 if slope.real > 0 else -1]
        met = [k for point in ahead for k, place in places.items() if abs(point - place) < 2]
        yield met[-1], met[0]


@pytest.mark.parametrize("chosen", [line[:2] for line in engine.FANO_LINES])
def test_every_arrow_points_the_way_of_a_positive_product(chosen):
    drawing = ElementTree.fromstring(fano_plane(chosen, {}))
    nodes = [node for node in drawing if node.get("data-click")]
    places = {int("".join(node.itertext())[1:]): centre_of(node[0]) for node in nodes}
    assert [int(node.get("data-click")) for node in nodes] == list(places) == list(UNITS)
    lines = [line for line in drawing if "fano-line" in line.get("class")]
    assert len(lines) == 7
    for line in lines:
        arrows = list(arrows_on(line, places))
        members = {k for arrow in arrows for k in arrow}
        assert len(members) == 3
        for a, b in arrows:
            (third,) = members - {a, b}
            assert np.array_equal(engine.multiply(engine.unit(a), engine.unit(b)), engine.unit(third))
        if "lit" in line.get("class"):
            assert len(set(arrows)) == 3 and set(chosen) <= members


def test_clicks_choose_factors_in_turn_and_then_start_again():
    settings, seen = Octonions(), []
    for panel, index in [("plane", 5), ("plane", 3), ("plane", 7), ("table", 46)]:
        settings, _ = LESSON.on_click(settings, Click(panel, index, 0))
        seen.append(settings.units)
    assert seen == [(5,), (5, 3), (7,), (4, 6)]
    assert LESSON.on_click(settings.but(view="triples"), Click("plane", 1, 0))[0].units == (4, 6, 1)


def test_42_ordered_triples_associate_and_they_are_the_ticked_ones():
    captions = {t: caption_at(build(Octonions(view="triples", units=t)), 0) for t in permutations(UNITS, 3)}
    associating = [triple for triple, caption in captions.items() if "these three associate" in caption]
    assert len(associating) == 42
    assert {frozenset(t) for t in associating} == {frozenset(line) for line in engine.FANO_LINES}
    assert captions[1, 2, 3].startswith("(i1i2)i3 = (i4)i3 = −i6, and i1(i2i3) = i1(i5) = i6.")
    scene = build(LESSON.presets["Three that associate"])
    ticked = re.findall(r"✓ i(\d)i(\d)i(\d)", plain(scene.panels["triples"].markup))
    assert [tuple(map(int, t)) for t in ticked] == [t for t in combinations(UNITS, 3) if t in associating]
    assert "168 of the 210" in scene.notes[0]


def test_the_calculator_gives_a_known_product_and_shows_its_terms():
    scene = build(LESSON.presets["Eight numbers each"].but(component=0))
    assert column(scene.panels["order"], 0) == "−104 −40 30 100 44 114 58 2 204"
    assert "= 1×8 − 2×7 − 3×6 − 4×5 − 5×4 − 6×3 − 7×2 − 8×1 = −104." in caption_at(scene, 0)


def test_conjugates_norms_and_directions():
    panels = build(Octonions(view="calculator", x="1 + 2i1 - 2i3 + 4i7", y="0")).panels
    assert column(panels["conjugates"], 0) == "1 −2 0 2 0 0 0 −4 5"
    assert column(panels["directions"], 0) == "0.2 0.4 0 −0.4 0 0 0 0.8 1"
    assert set(column(panels["directions"], 1).split()) == {"–"}
    assert "Zero has no direction" in panels["directions"].note


@pytest.mark.parametrize(
    ("settings", "order", "brackets"),
    [
        (LESSON.presets["Order and brackets matter"], "≠", "≠"),
        (LESSON.presets["One line: brackets are free"], "≠", "="),
        (
            Octonions(view="calculator", x="0.1 + 0.7i3 + 0.1i5", y="0.3 + 2.1i3 + 0.3i5", z="i1/3 + 0.9i2"),
            "=",
            "=",
        ),
        (Octonions(view="calculator", x="1000 + 0.000001i1", y="1000 + 0.000001i2", z="i3"), "≠", "≠"),
    ],
)
def test_products_are_equal_exactly_when_they_are_on_paper(settings, order, brackets):
    panels = build(settings).panels
    assert f"xy {order} yx" in panels["order"].title
    assert f"(xy)z {brackets} x(yz)" in panels["brackets"].title


def test_each_doubling_loses_one_law_and_two_survive():
    scene = build(Octonions(view="laws"))
    found = rows(scene.panels["laws"])
    assert ["".join(cell[0] for cell in row) for row in found] == ["✓✗✗✗", "✓✓✗✗", "✓✓✓✗", "✓✓✓✓", "✓✓✓✓"]
    assert found[2][3] == "✗ lost (i1i2)i3 = −i6, i1(i2i3) = i6"
    assert "|xy|² = 73.5 and |x|²|y|² = 5.25 × 14 = 73.5" in caption_at(scene, 0)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1 + 2i9", "“1 + 2▶i9”: “i9” is not a unit"),
        ("i1*i2", "“i1▶*i2”"),
        ("print(1)", "“▶print(1)”"),
        ("1 2 3", "Expected 8 numbers but found 3"),
        ("5000", "between 0.000001 and 1000"),
    ],
)
def test_a_mistake_is_pointed_at(text, message):
    with pytest.raises(ValueError, match=re.escape(message)):
        Octonions().but(x=text)


def test_the_script_gives_the_products_on_screen():
    settings = LESSON.presets["Order and brackets matter"]
    found, panels = run_script(LESSON.script(settings)), build(settings).panels
    for name, panel, index in [
        ("xy", "order", 0),
        ("yx", "order", 2),
        ("xy_z", "brackets", 0),
        ("x_yz", "brackets", 2),
    ]:
        shown = column(panels[panel], index).replace("−", "-").split()[:8]
        assert found[name].tolist() == [float(part) for part in shown]
    assert run_script(LESSON.script(Octonions(units=(3, 6))))["xy"].tolist() == [0, 0, 0, 0, -1, 0, 0, 0]


def test_the_design_challenge_takes_any_line_and_nothing_else():
    exercise = LESSON.exercise("Design: three that associate", 1)
    a = exercise.settings.units[0]
    accepted = [{a, b, c} for b, c in product(UNITS, repeat=2) if exercise.answer.mark(f"i{b} i{c}").right]
    assert len(accepted) == 6
    assert all(triple in map(set, engine.FANO_LINES) for triple in accepted)
    with pytest.raises(ValueError, match="i1 to i7"):
        exercise.answer.mark("i8, i1")


@pytest.mark.parametrize("form", ["y = {}, z = {}", "{} and {}"])
def test_a_triple_can_be_typed_in_words(form):
    answer = LESSON.exercise("Design: three that associate", 1).answer
    assert answer.mark(form.format(*answer.model.split(", "))).right
