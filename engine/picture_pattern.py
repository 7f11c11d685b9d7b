"""A picture as a black-and-white pattern."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .checks import Floats, Integers, as_flag
from .picture_code import as_colours

_LUMA = np.array([0.299, 0.587, 0.114])
_LEAST_CONTRAST = 12  # of 255; below it a picture is one flat tone with noise


def to_pattern(rgb: ArrayLike, invert: bool = False) -> Integers:
    """A picture as one 0/1 pattern, row by row. Dark is 1, or light if `invert` is set."""
    colours = as_colours(rgb)
    if colours.ndim != 3 or not colours.size:
        raise ValueError(f"The picture must have shape (height, width, 3), not {colours.shape}.")
    brightness = np.rint(colours @ _LUMA)
    dark, clarity = _split(brightness)
    evenly_dark, even_clarity = _split(_evenly_lit(brightness))
    is_page = np.median(brightness) > 80 and evenly_dark.mean() < 0.35  # mostly paper, perhaps in shadow
    if is_page and even_clarity > clarity + 0.05:
        dark = evenly_dark
    return np.asarray(~dark if as_flag(invert, "invert") else dark, dtype=np.int64).ravel()


def _split(brightness: Floats) -> tuple[NDArray[np.bool_], float]:
    """Otsu's rule: the dark pixels under the cut that explains most of the variance, and that share."""
    levels = np.sort(brightness, axis=None)
    if levels[-1] - levels[0] < _LEAST_CONTRAST:
        return np.full(brightness.shape, levels.mean() < 128), 0.0
    dark_count = np.arange(1, len(levels))
    explained = np.cumsum(levels - levels.mean())[:-1] ** 2 / (dark_count * (len(levels) - dark_count))
    return brightness <= levels[explained.argmax()], float(explained.max() / levels.var())


def _evenly_lit(brightness: Floats) -> Floats:
    """Divide by the brightness of the paper: a smooth surface, fitted again and again without the ink."""
    y, x = np.indices(brightness.shape).reshape(2, -1) / max(brightness.shape)
    surface = np.stack([np.ones_like(x), x, y, x * x, x * y, y * y], axis=1)
    levels = paper = brightness.ravel()
    for _ in range(20):
        lighting = surface @ np.linalg.lstsq(surface, paper)[0]
        paper = np.maximum(levels, lighting)
    # The offset keeps noise in the darkest parts from passing for ink.
    even = np.minimum((levels + _LEAST_CONTRAST) / (lighting.clip(0) + _LEAST_CONTRAST), 1)
    return np.reshape(np.rint(255 * even), brightness.shape)
