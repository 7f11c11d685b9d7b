"""Checks on what callers pass in. Each returns a clean value or raises a ValueError that names the cause."""

from collections.abc import Callable, Collection
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Integers = NDArray[np.int64]
States = NDArray[Any]  # integers for two-state neurons, floats for hypercomplex ones
Progress = Callable[[float], object]

MAX_NUMBERS = 2**28  # in one array: 2 GiB of floats
LARGEST = 1e150  # sums and products of numbers up to this size cannot overflow


def require_room(numbers: int, what: str) -> None:
    if numbers > MAX_NUMBERS:
        raise ValueError(f"Too large: {what} would take more than the limit of {MAX_NUMBERS:,} numbers.")


def as_array(value: object, name: str, kinds: str = "iuf") -> NDArray[Any]:
    """The value as an array whose type is one of NumPy's `kinds`. It may share memory with the value."""
    if isinstance(value, range):
        require_room(len(value[: MAX_NUMBERS + 1]), name)
    try:
        array = np.asarray(value)
    except (ValueError, TypeError) as error:
        raise ValueError(f"The {name} must be an array of numbers with rows of equal length.") from error
    if array.dtype.kind not in kinds:
        raise ValueError(f"The {name} must consist of real numbers, not text, True/False or other objects.")
    require_room(array.size, f"the {name}")
    return array


def as_floats(value: object, name: str) -> Floats:
    """A new array of finite floats."""
    array = as_array(value, name)
    if not np.isfinite(array).all():
        raise ValueError(f"The {name} must be finite, without NaN or infinity.")
    if array.size and max(float(array.max()), -float(array.min())) > LARGEST:
        raise ValueError(f"The {name} must not exceed {LARGEST:g} in size, or sums would overflow.")
    return np.array(array, dtype=float, order="C")


def as_indices(value: object, name: str, count: int) -> Integers:
    """A new flat array of whole numbers below `count`."""
    array = as_array(value, name)
    if array.ndim != 1 or (array.size and array.dtype.kind == "f"):
        raise ValueError(f"The {name} must be a flat list of whole numbers.")
    if array.size and not 0 <= array.min() <= array.max() < count:
        raise ValueError(f"The {name} must lie between 0 and {count - 1}.")
    return array.astype(np.int64)


def as_whole(value: object, name: str, low: int = 0, high: int = MAX_NUMBERS) -> int:
    if isinstance(value, bool) or not isinstance(value, int | np.integer) or not low <= value <= high:
        raise ValueError(f"{name} must be a whole number from {low:,} to {high:,}.")
    return int(value)


def as_fraction(value: object, name: str) -> float:
    if (
        isinstance(value, float | int | np.floating | np.integer)
        and type(value) is not bool
        and 0 <= value <= 1
    ):
        return float(value)
    raise ValueError(f"{name} must be a number from 0 to 1.")


def as_flag(value: object, name: str) -> bool:
    if not isinstance(value, bool | np.bool_):
        raise ValueError(f"{name} must be True or False.")
    return bool(value)


def as_choice(value: object, name: str, choices: Collection[str]) -> str:
    if not isinstance(value, str) or value not in choices:
        raise ValueError(f"{name} must be one of: {', '.join(choices)}.")
    return value


def as_progress(progress: Progress | None) -> Progress:
    if progress is None:
        return lambda done: None
    if not callable(progress):
        raise ValueError("progress must be a function that takes a number from 0 to 1.")
    return progress


def read_only(array: NDArray[Any]) -> NDArray[Any]:
    array.setflags(write=False)
    return array


class NotLearned(ValueError):
    """Widrow-Hoff training did not store every pattern."""
