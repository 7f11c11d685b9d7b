import numpy as np
import pytest

from lessons.exercises import Numbers, bare
from lessons.text import escape, hypercomplex, listed, number, plain, rounded


@pytest.mark.parametrize(
    ("value", "decimals", "shown"),
    [
        (-0.4, 6, "−0.4"),
        (1 / 6, 6, "0.166667"),
        (1 / 810, 6, "0.001235"),
        (0.1 + 0.2, 6, "0.3"),
        (-0.0, 6, "0"),
        (0.00004321, 3, "0.0000432"),
        (-1.234e-9, 6, "−1.23e−9"),
        (0.1235, 3, "0.124"),
        (-2.0005, 3, "−2.001"),
        (1e6, 6, "1000000"),
    ],
)
def test_numbers_are_rounded_as_by_hand(value, decimals, shown):
    assert number(value, decimals) == shown


def test_only_zero_shows_as_zero():
    rng = np.random.default_rng(0)
    values = rng.standard_normal(2000) * 10.0 ** rng.integers(-200, 8, 2000)
    np.testing.assert_allclose(rounded(values, 3), values, rtol=0.0051)


@pytest.mark.parametrize(
    ("components", "shown"),
    [
        ([0.5, 0, 0, 0, 0, 1, 0, -2], "0.5 + i5 − 2i7"),
        ([0, -1, 0, 0.25], "−i + 0.25k"),
        ([-1, -1], "−1 − i"),
        ([0, 0], "0"),
    ],
)
def test_hypercomplex_numbers(components, shown):
    assert plain(hypercomplex(components)) == shown


def test_a_viewers_text_is_neither_markup_nor_template():
    text = '<img src="x"> {energy} & more'
    assert not set(escape(text)) & set('<>{}"')
    assert plain(escape(text)) == text


def test_lists():
    assert [listed(list("abcde"[:count]), most=4) for count in (1, 2, 3, 5)] == [
        "a",
        "a and b",
        "a, b and c",
        "a, b, c and 2 more",
    ]


@pytest.mark.parametrize(
    "typed", ["−0.4 0,5", "E = -0.4, s=1/2", "w12=-.4; x′ = ½.", "– 0.4 0.5", "[-0.4, 0.5]"]
)
def test_answers_are_read_as_people_type_them(typed):
    assert Numbers([-0.4, 0.5]).mark(bare(typed)).right
