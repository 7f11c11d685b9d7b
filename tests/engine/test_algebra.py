from itertools import permutations

import numpy as np
import pytest
from hypercomplex import Complex, Octonion, Quaternion
from numpy.testing import assert_allclose, assert_array_equal

from engine import FANO_LINES, conjugate, multiply, norm, normalize, unit

# Table 1 of the paper: k stands for i_k, −k for −i_k, and 0 for −1.
TABLE_1 = [
    [0, 4, 7, -2, 6, -5, -3],
    [-4, 0, 5, 1, -3, 7, -6],
    [-7, -5, 0, 6, 2, -4, 1],
    [2, -1, -6, 0, 7, 3, -5],
    [-6, 3, -2, -7, 0, 1, 4],
    [5, -7, 4, -3, -1, 0, 2],
    [3, 6, -1, 5, -4, -2, 0],
]


def test_units_multiply_as_in_table_1():
    for a, row in enumerate(TABLE_1, 1):
        for b, entry in enumerate(row, 1):
            assert_array_equal(multiply(unit(a), unit(b)), unit(abs(entry)) * (1 if entry > 0 else -1))


def test_each_fano_line_is_a_product():
    assert len({frozenset(line) for line in FANO_LINES}) == 7
    assert all(TABLE_1[a - 1][b - 1] == c for a, b, c in FANO_LINES)


def test_worked_product():
    assert multiply(range(1, 9), range(8, 0, -1)).tolist() == [-104, -40, 30, 100, 44, 114, 58, 2]


@pytest.mark.parametrize(
    ("number", "basis"),
    [
        (Complex, np.eye(2)),
        (Quaternion, np.eye(4)),
        (Octonion, np.eye(8)[[0, 1, 2, 4, 3, 6, 7, 5]] * np.c_[[1, 1, 1, 1, 1, 1, -1, 1]]),
    ],
)
def test_products_agree_with_the_hypercomplex_package(number, basis):
    x, y = np.random.default_rng(0).normal(size=(2, 40, len(basis)))
    theirs = [(number(*a) * number(*b)).coefficients() for a, b in zip(x @ basis, y @ basis, strict=True)]
    assert_allclose(multiply(x, y) @ basis, theirs, atol=1e-12)


def test_only_units_on_one_line_associate():
    lines = {frozenset(line) for line in FANO_LINES}
    signs = []
    for triple in permutations(range(1, 8), 3):
        x, y, z = map(unit, triple)
        signs.append(multiply(multiply(x, y), z) @ multiply(x, multiply(y, z)))
        assert signs[-1] == (1 if frozenset(triple) in lines else -1)
    assert (signs.count(-1), signs.count(1)) == (168, 42)


@pytest.mark.parametrize("d", [2, 4, 8])
def test_identities_hold_across_several_blocks(d):
    x, y, z = np.random.default_rng(d).normal(size=(3, 4001, d))
    assert_allclose(multiply(multiply(x, y), z)[:, 0], multiply(x, multiply(y, z))[:, 0], atol=1e-12)
    assert_allclose(norm(multiply(x, y)), norm(x) * norm(y))
    assert_allclose(multiply(conjugate(x), x), norm(x)[:, None] ** 2 * unit(0, d), atol=1e-12)


def test_products_broadcast():
    x, y = np.random.default_rng(0).normal(size=(2, 3, 8))
    assert_allclose(multiply(x[:, None], y), [[multiply(a, b) for b in y] for a in x], atol=1e-14)
    assert multiply(np.empty((0, 8)), unit(1)).shape == (0, 8)


def test_small_integers_do_not_overflow():
    x = np.array([100, 100], dtype=np.uint8)
    assert multiply(x, x).tolist() == [0, 20000]


@pytest.mark.parametrize("scale", [1e-300, 1, 1e149])
def test_lengths_hold_at_any_scale(scale):
    assert_allclose(norm([3 * scale, 4 * scale]), 5 * scale)
    assert_allclose(normalize([3 * scale, 4 * scale]), [0.6, 0.8])


def test_zero_components_never_print_with_a_minus():
    assert not np.signbit(conjugate(unit(0))).any()
    assert not np.signbit(multiply(unit(1), unit(2))).any()
