"""The built-in patterns, and the viewer's own."""

import hashlib
import io

import numpy as np
import pytest

from engine.tables import parse_table, read_table
from lessons.memory import LESSON, Memory
from lessons.patterns.drawing import drawn, from_picture, squarest
from lessons.patterns.figures import gallery
from lessons.patterns.library import BUILT_IN
from lessons.screen import Screen, from_file, from_query, to_file, to_query
from lessons.widrow_hoff import WidrowHoff

CORNER = drawn("corner", [1, 0, 0, 0], 2)


def test_built_in_patterns_never_change_because_links_name_them():
    text = "".join(drawing.model_dump_json() for drawing in BUILT_IN.values())
    assert hashlib.sha256(text.encode()).hexdigest()[:12] == "b240d9b9fda2"
    assert BUILT_IN["plus"].cells == "00100" * 2 + "11111" + "00100" * 2
    assert [drawing.shape for drawing in map(BUILT_IN.get, ["110", "box", "nine", "Z"])] == [
        (1, 3),
        (5, 5),
        (7, 5),
        (10, 10),
    ]


def test_a_pattern_is_stretched_to_the_grid():
    assert CORNER.on_grid((2, 4)).tolist() == [1, 1, 0, 0, 0, 0, 0, 0]
    assert [squarest(n) for n in (50, 100, 200, 37)] == [(5, 10), (10, 10), (10, 20), (1, 37)]


def test_a_picture_is_cropped_to_the_grid_and_can_be_inverted():
    rgb = np.full((8, 8, 3), 255, np.uint8)
    rgb[2:4, :4] = 0
    assert from_picture("a", rgb, (2, 4), invert=False).cells == "11000000"
    assert from_picture("a", rgb, (2, 4), invert=True).cells == "00111111"


@pytest.mark.parametrize(
    "text",
    ["1,0,1,1\n0,1,1,0", "1 −1 1 1\n−1 1 1 −1", "Mine\n;a;b;c;d\nrow 1;1;0;1;1\nrow 2;0;1;1;0", "1011\n0110"],
)
def test_a_table_has_a_pattern_in_each_row(text):
    settings = Memory().with_table(parse_table(text))
    assert (settings.shape, settings.names) == ((2, 2), ["row 1", "row 2"])
    assert settings.cells.tolist() == [[1, 0, 1, 1], [0, 1, 1, 0]]


def test_a_table_can_be_one_picture():
    settings = Memory().with_table(parse_table("1 0 1\n0 1 1"), one_picture=True)
    assert (settings.shape, settings.cells.tolist()) == ((2, 3), [[1, 0, 1, 0, 1, 1]])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1 0 1\n0 0.5 1", "value 2 in row 2 of the numbers is 0.5"),
        ("1 0 0 1\n0 1 -1 1", "value 3 in row 2 of the numbers is −1"),
        ("1 0 1\n" * 13, "1 to 12 patterns"),
        ("1 0 " * 80, "2 to 144 neurons"),
    ],
)
def test_a_bad_table_names_the_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        WidrowHoff().with_table(parse_table(text))


@pytest.mark.parametrize("kind", ["binary", "bipolar"])
def test_exported_patterns_read_back_with_their_names(kind):
    settings = Memory(kind=kind).adding([drawn("=1+1", np.eye(10), 10)])
    text = LESSON.tables(settings)["Patterns"]()
    assert '"\'=1+1"' in text
    again = Memory(kind=kind).with_table(read_table(io.BytesIO(text.encode())))
    assert (again.stored, again.own) == (settings.stored, settings.own)


def test_a_name_that_is_taken_gets_a_number_and_nothing_is_overwritten():
    settings = Memory().adding([drawn("A", [1, 0], 2), drawn("A", [0, 1], 2)])
    assert settings.stored[-2:] == ("A (2)", "A (3)")
    assert settings.shelf["A"] == BUILT_IN["A"]


def test_presets_keep_the_viewers_patterns_and_weights():
    mine = Memory().adding([CORNER], alone=True).with_weights(np.eye(4))
    kept = LESSON.presets["Half a letter"].keeping(mine)
    assert (kept.own, kept.weights, kept.rule) == (mine.own, mine.weights, "widrow-hoff")
    assert kept.without_unused().own == ()


def test_what_does_not_fit_in_a_link_is_named_and_is_in_the_file():
    noise = np.random.default_rng(0).integers(0, 2, (60, 1024))
    screen = Screen(
        "memory", Memory().adding([drawn(f"n{k}", row, 32) for k, row in enumerate(noise)], alone=True)
    )
    missing = from_query("memory", to_query(screen)).missing
    assert (missing[0], missing[-1]) == ("n0", "50 other patterns")
    assert from_file(to_file(screen).encode()) == screen


def test_a_name_is_never_markup():
    assert "<b>" not in gallery(np.eye(4)[:1], (2, 2), ['"><b>x</b>'])
