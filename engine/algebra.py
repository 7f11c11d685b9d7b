"""Complex numbers, quaternions and octonions, as arrays whose last axis holds 2, 4 or 8 components."""

import math

import numpy as np
from numpy.typing import ArrayLike

from .checks import LARGEST, Floats, as_array, as_floats, as_whole, read_only, require_room

# Table 1 of the paper in seven lines: (a, b, c) says that i_a i_b = i_c, and likewise for its rotations.
FANO_LINES = ((1, 2, 4), (2, 3, 5), (3, 4, 6), (4, 5, 7), (5, 6, 1), (6, 7, 2), (7, 1, 3))

BLOCK = 1500  # products taken together: few enough to stay in the processor's cache


def _table(d: int, lines: tuple[tuple[int, int, int], ...]) -> Floats:
    """table[a, b] is the product of the units a and b."""
    table = np.zeros((d, d, d))
    table[0] = table[:, 0] = np.eye(d)
    for a in range(1, d):
        table[a, a, 0] = -1
    for line in lines:
        for turn in range(3):
            a, b, c = line[turn:] + line[:turn]
            table[a, b, c], table[b, a, c] = 1, -1
    return read_only(table)


TABLES = {2: _table(2, ()), 4: _table(4, ((1, 2, 3),)), 8: _table(8, FANO_LINES)}

# Component k of xy is Σ_a x_a·(±y_b), for one b each. PARTNERS[d][a, k] is that b, or b + d for −y_b.
PARTNERS = {d: np.concatenate([table, -table], axis=1).argmax(axis=1) for d, table in TABLES.items()}


def unit(k: int, d: int = 8) -> Floats:
    """The number 1 for k = 0, otherwise the imaginary unit i_k."""
    d = as_dimension(d)
    return np.eye(1, d, as_whole(k, "k", 0, d - 1)).ravel()


def multiply(x: ArrayLike, y: ArrayLike) -> Floats:
    """The product xy. Leading axes broadcast."""
    x, y = as_array(x, "first factor"), as_array(y, "second factor")
    d = dimension_of(x)
    if dimension_of(y) != d:
        raise ValueError(f"The factors must have equally many components, not {d} and {y.shape[-1]}.")
    try:
        shape = np.broadcast_shapes(x.shape, y.shape)
    except ValueError as error:
        raise ValueError(f"Factors of shapes {x.shape} and {y.shape} cannot be paired up.") from error
    require_room(math.prod(shape), "the product")
    x, y = (np.broadcast_to(factor, shape).reshape(-1, d) for factor in (x, y))

    product = np.empty(x.shape)
    with np.errstate(all="ignore"):
        for start in range(0, len(product), BLOCK):
            block = slice(start, start + BLOCK)
            left, right = (np.ascontiguousarray(factor[block].T, dtype=float) for factor in (x, y))
            partners = np.concatenate([right, -right]).take(PARTNERS[d], axis=0)
            product[block] = np.einsum("an,akn->kn", left, partners).T
    if not np.isfinite(product).all():
        raise ValueError("The factors must be finite, and small enough for their product not to overflow.")
    return product.reshape(shape)


def conjugate(x: ArrayLike) -> Floats:
    """Equation (2): the real part minus the vector part."""
    result = _as_numbers(x)
    result[..., 1:] = 0 - result[..., 1:]  # unlike -x, this never gives -0.0
    return result


def norm(x: ArrayLike) -> Floats:
    """Equation (2): the length |x|."""
    return lengths(_as_numbers(x))


def normalize(x: ArrayLike) -> Floats:
    """x / |x|."""
    numbers = _as_numbers(x)
    length = lengths(numbers)
    if not length.all():
        raise ValueError("Zero has no direction, so it cannot be scaled to length 1.")
    return numbers / length[..., None]


def lengths(x: Floats) -> Floats:
    """`norm` for arrays that are already checked."""
    with np.errstate(over="ignore"):
        result: Floats = np.sqrt(np.vecdot(x, x))
    if result.size and not 1 / LARGEST < result.min() <= result.max() < LARGEST:
        result = np.hypot.reduce(x, axis=-1)  # slower, but squares cannot underflow or overflow here
    return result


def as_dimension(d: object) -> int:
    if not isinstance(d, int | np.integer) or d not in TABLES:
        raise ValueError("A number must have 2 (complex), 4 (quaternion) or 8 (octonion) components.")
    return int(d)


def dimension_of(x: Floats) -> int:
    return as_dimension(x.shape[-1] if x.ndim else 0)


def _as_numbers(x: ArrayLike) -> Floats:
    numbers = as_floats(x, "components")
    dimension_of(numbers)
    return numbers
