"""Pictures as states of a network: a pixel is a neuron, and its colour a unit octonion or a bit."""

import hashlib
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike, NDArray

# Less than a full turn, so that black and white stay apart and a slight error cannot swap them.
ARC = 1.8 * np.pi
MAX_PIXELS = 256 * 256

_LUMA = np.array([0.299, 0.587, 0.114])
_LEAST_CONTRAST = 12  # of 255; below it a picture is one flat tone with noise
_BLOCK = 4096


@dataclass(frozen=True)
class PictureCode:
    """Turns pictures of one size into states of shape (height · width, 8), and back.

    Each pixel's octonion is turned by that pixel's own fixed rotation. Without this, similar pictures are
    stored as saddles of the energy, and recall drifts away from them.
    """

    height: int
    width: int

    def __post_init__(self) -> None:
        if not all(isinstance(side, int | np.integer) and side >= 1 for side in (self.height, self.width)):
            raise ValueError("A picture's height and width must be whole numbers of at least 1.")
        if int(self.height) * int(self.width) > MAX_PIXELS:
            raise ValueError(f"A picture code is limited to {MAX_PIXELS:,} pixels.")

    @property
    def rotations(self) -> NDArray[np.float64]:
        """One 8×8 rotation matrix per pixel, row by row."""
        return _rotations(int(self.height) * int(self.width))

    def encode(self, rgb: ArrayLike) -> NDArray[np.float64]:
        """The state of a (height, width, 3) picture with channels from 0 to 255."""
        octonions = colour_octonion(_numbers(rgb, "The picture", (self.height, self.width, 3)))
        return np.asarray(np.matvec(self.rotations, octonions.reshape(-1, 8)))

    def decode(self, state: ArrayLike) -> NDArray[np.uint8]:
        """The picture that a state shows."""
        count = len(self.rotations)
        colours = self.decode_pixels(_numbers(state, "The state", (count, 8)), np.arange(count))
        return colours.reshape(self.height, self.width, 3)

    def decode_pixels(self, values: ArrayLike, pixels: ArrayLike) -> NDArray[np.uint8]:
        """The colours (m, 3) of octonions (m, 8), each held by the pixel with the given number."""
        rotations = self.rotations
        pixels = _numbers(pixels, "The pixel numbers")
        if pixels.ndim != 1 or not ((pixels >= 0) & (pixels < len(rotations)) & (pixels % 1 == 0)).all():
            raise ValueError(
                f"The pixel numbers must be a list of whole numbers from 0 to {len(rotations) - 1}."
            )
        values = _numbers(values, "The octonions", (len(pixels), 8))
        colours = np.empty((len(pixels), 3), np.uint8)
        for start in range(0, len(pixels), _BLOCK):  # in blocks, since a rotation is 64 numbers a firing
            block = slice(start, start + _BLOCK)
            unrotated = np.vecmat(values[block], rotations[pixels[block].astype(int)])
            angles = np.arctan2(unrotated[:, 1:6:2], unrotated[:, 0:6:2])
            colours[block] = np.rint(255 * (angles / ARC + 0.5).clip(0, 1))
        return colours


def colour_angles(rgb: ArrayLike) -> NDArray[np.float64]:
    """The angle 1.8π (c/255 − ½) of each channel c, in radians. The last axis is red, green, blue."""
    return ARC * (_colours(rgb) / 255 - 0.5)


def colour_octonion(rgb: ArrayLike) -> NDArray[np.float64]:
    """A colour's unit octonion before the rotation: (cos r, sin r, cos g, sin g, cos b, sin b, 0, 0)/√3."""
    angles = colour_angles(rgb)
    octonion = np.zeros((*angles.shape[:-1], 8))
    octonion[..., 0:6:2] = np.cos(angles) / np.sqrt(3)
    octonion[..., 1:6:2] = np.sin(angles) / np.sqrt(3)
    return octonion


def to_pattern(rgb: ArrayLike, invert: bool = False) -> NDArray[np.int64]:
    """A picture as one 0/1 pattern, row by row. Dark is 1, or light if `invert` is set."""
    colours = _colours(rgb)
    if colours.ndim != 3 or not colours.size:
        raise ValueError(f"The picture must have shape (height, width, 3), not {colours.shape}.")
    brightness = np.rint(colours @ _LUMA).ravel()
    dark = brightness <= _threshold(brightness)
    return np.asarray(~dark if invert else dark, dtype=np.int64)


def _threshold(brightness: NDArray[np.float64]) -> float:
    """Otsu's rule: cut where the variance between the dark and the light pixels is greatest."""
    levels = np.sort(brightness)
    if levels[-1] - levels[0] < _LEAST_CONTRAST:
        return 255 if levels.mean() < 128 else -1
    dark_count = np.arange(1, len(levels))
    between = np.cumsum(levels - levels.mean())[:-1] ** 2 / (dark_count * (len(levels) - dark_count))
    return float(levels[between.argmax()])


@lru_cache(maxsize=4)
def _rotations(count: int) -> NDArray[np.float64]:
    """Uniformly random rotations, drawn from a standard hash because NumPy's generators may change."""
    stream = hashlib.shake_128(b"Hopfield Lab picture code").digest(count * 8 * 8 * 2 * 4)
    uniform = (np.frombuffer(stream, "<u4").reshape(count, 8, 8, 2) + 0.5) / 2**32
    normal = np.sqrt(-2 * np.log(uniform[..., 0])) * np.cos(2 * np.pi * uniform[..., 1])  # Box-Muller
    q, r = np.linalg.qr(normal)
    rotations: NDArray[np.float64] = q * np.sign(r.diagonal(axis1=1, axis2=2))[:, None, :]  # QR is now unique
    rotations[np.linalg.det(rotations) < 0, :, -1] *= -1  # no reflections
    rotations.flags.writeable = False
    return rotations


def _colours(rgb: ArrayLike) -> NDArray[np.float64]:
    colours = _numbers(rgb, "The colours")
    if colours.shape[-1:] != (3,) or not ((colours >= 0) & (colours <= 255) & (colours % 1 == 0)).all():
        raise ValueError("A colour must be three whole numbers from 0 to 255: red, green and blue.")
    return colours


def _numbers(values: ArrayLike, name: str, shape: tuple[int, ...] | None = None) -> NDArray[np.float64]:
    try:
        array = np.asarray(values).astype(np.float64, casting="same_kind", copy=False)
    except (TypeError, ValueError):
        raise ValueError(f"{name} must be an array of real numbers.") from None
    if shape is not None and array.shape != shape:
        raise ValueError(f"{name} must have shape {shape}, not {array.shape}.")
    if not np.isfinite(array).all():
        raise ValueError(f"{name} must not hold NaN or infinity.")
    return array
