"""Pictures as states of a network: a pixel is a neuron, and its colour a unit octonion."""

import hashlib
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .checks import Floats, as_array, as_floats, as_indices, as_whole, read_only

# Less than a full turn, so that black and white stay apart and a slight error cannot swap them.
ARC = 1.8 * np.pi
MAX_PIXELS = 256 * 256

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
        if as_whole(self.height, "The height", 1) * as_whole(self.width, "The width", 1) > MAX_PIXELS:
            raise ValueError(f"A picture code is limited to {MAX_PIXELS:,} pixels.")

    @property
    def rotations(self) -> Floats:
        """One 8×8 rotation matrix per pixel, row by row."""
        return _rotations(int(self.height) * int(self.width))

    def encode(self, rgb: ArrayLike) -> Floats:
        """The state of a (height, width, 3) picture with channels from 0 to 255."""
        octonions = colour_octonion(_shaped(rgb, "picture", (self.height, self.width, 3)))
        return np.asarray(np.matvec(self.rotations, octonions.reshape(-1, 8)))

    def decode(self, state: ArrayLike) -> NDArray[np.uint8]:
        """The picture that a state shows."""
        count = len(self.rotations)
        colours = self.decode_pixels(_shaped(state, "state", (count, 8)), np.arange(count))
        return colours.reshape(self.height, self.width, 3)

    def decode_pixels(self, values: ArrayLike, pixels: ArrayLike) -> NDArray[np.uint8]:
        """The colours (m, 3) of octonions (m, 8), each held by the pixel with the given number."""
        rotations = self.rotations
        pixels = as_indices(pixels, "pixel numbers", len(rotations))
        values = _shaped(values, "octonions", (len(pixels), 8))
        colours = np.empty((len(pixels), 3), np.uint8)
        for start in range(0, len(pixels), _BLOCK):  # in blocks, since a rotation is 64 numbers a firing
            block = slice(start, start + _BLOCK)
            unrotated = np.vecmat(as_floats(values[block], "octonions"), rotations[pixels[block]])
            angles = np.arctan2(unrotated[:, 1:6:2], unrotated[:, 0:6:2])
            colours[block] = np.rint(255 * (angles / ARC + 0.5).clip(0, 1))
        return colours


def colour_angles(rgb: ArrayLike) -> Floats:
    """The angle 1.8π (c/255 − ½) of each channel c, in radians. The last axis is red, green, blue."""
    return ARC * (as_colours(rgb) / 255 - 0.5)


def colour_octonion(rgb: ArrayLike) -> Floats:
    """A colour's unit octonion before the rotation: (cos r, sin r, cos g, sin g, cos b, sin b, 0, 0)/√3."""
    angles = colour_angles(rgb)
    octonion = np.zeros((*angles.shape[:-1], 8))
    octonion[..., 0:6:2] = np.cos(angles) / np.sqrt(3)
    octonion[..., 1:6:2] = np.sin(angles) / np.sqrt(3)
    return octonion


@lru_cache(maxsize=4)
def _rotations(count: int) -> Floats:
    """Uniformly random rotations, drawn from a standard hash because NumPy's generators may change."""
    stream = hashlib.shake_128(b"Hopfield Lab picture code").digest(count * 8 * 8 * 2 * 4)
    uniform = (np.frombuffer(stream, "<u4").reshape(count, 8, 8, 2) + 0.5) / 2**32
    normal = np.sqrt(-2 * np.log(uniform[..., 0])) * np.cos(2 * np.pi * uniform[..., 1])  # Box-Muller
    q, r = np.linalg.qr(normal)
    rotations: Floats = q * np.sign(r.diagonal(axis1=1, axis2=2))[:, None, :]  # QR is now unique
    rotations[np.linalg.det(rotations) < 0, :, -1] *= -1  # no reflections
    return read_only(rotations)


def as_colours(rgb: ArrayLike) -> Floats:
    colours = as_floats(rgb, "colours")
    if colours.shape[-1:] != (3,) or not ((colours >= 0) & (colours <= 255) & (colours % 1 == 0)).all():
        raise ValueError("A colour must be three whole numbers from 0 to 255: red, green and blue.")
    return colours


def _shaped(values: ArrayLike, name: str, shape: tuple[int, ...]) -> NDArray[Any]:
    array = as_array(values, name)
    if array.shape != shape:
        raise ValueError(f"The {name} must have shape {shape}, not {array.shape}.")
    return array
