"""Four ways to ruin a picture."""

from dataclasses import dataclass

import numpy as np

import engine
from lessons.photos.settings import SCRIBBLE_SIZE, Photos
from lessons.scene import Array

INK = (40, 220, 90)
SAMPLE_SCRIBBLE = "".join(
    "1" if 2 <= row < 30 and abs(abs((column + row // 3) % 12 - 6) * 4 + 4 - row) < 7 else "0"
    for row in range(SCRIBBLE_SIZE)
    for column in range(SCRIBBLE_SIZE)
)


@dataclass(frozen=True)
class Probe:
    state: Array
    damaged: Array
    """Whether each pixel was touched."""


def probe_of(settings: Photos, picture: Array) -> Probe:
    code, random = engine.PictureCode(settings.size, settings.size), np.random.RandomState(settings.seed)
    if settings.damage == "noise":
        noisy = (picture + random.normal(0, deviation(settings), picture.shape)).round().clip(0, 255)
        return Probe(code.encode(noisy), (noisy != picture).any(axis=-1).ravel())
    if settings.damage == "replace":
        damaged = random.permutation(settings.n) < replaced_pixels(settings)
        other = code.encode(random.randint(256, size=picture.shape))
    elif settings.damage == "hide":
        # Any flat colour would be evidence for other pictures. Random octonions favour none.
        damaged = hidden_pixels(settings)
        other = engine.random_patterns("octonion", 1, settings.n, settings.seed)[0]
    else:
        damaged = scribbled_pixels(settings)
        other = code.encode(np.full(picture.shape, INK))
    return Probe(np.where(damaged[:, None], other, code.encode(picture)), damaged)


def deviation(settings: Photos) -> float:
    return settings.amount * 255 / 100


def replaced_pixels(settings: Photos) -> int:
    return round(settings.amount * settings.n / 100)


def hidden_lines(settings: Photos) -> range:
    """The rows or columns that are hidden."""
    lines = round(settings.amount * settings.size / 100)
    return range(lines) if settings.part in ("top", "left") else range(settings.size - lines, settings.size)


def hidden_pixels(settings: Photos) -> Array:
    rows, columns = np.divmod(np.arange(settings.n), settings.size)
    hides = settings.damage == "hide"
    return np.isin(rows if settings.part in ("top", "bottom") else columns, hidden_lines(settings)) & hides


def scribbled_pixels(settings: Photos) -> Array:
    cells = np.array(list(settings.scribble or SAMPLE_SCRIBBLE)).reshape(SCRIBBLE_SIZE, -1) == "1"
    scale = settings.size // SCRIBBLE_SIZE
    return np.asarray(cells.repeat(scale, axis=0).repeat(scale, axis=1).ravel())
