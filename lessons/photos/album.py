"""The pictures themselves: built in or uploaded, shrunk, and told apart."""

import base64
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from itertools import count
from pathlib import Path, PurePosixPath
from typing import IO

import numpy as np
from PIL import Image

import engine
from engine.typed import quoted
from lessons.photos.settings import BUILT_IN, FULL_SIZE, LONGEST_NAME, MOST_PICTURES, Photos, Upload
from lessons.scene import Array

FOLDER = Path(__file__).parents[2] / "assets" / "photos"
FEWEST_DIFFERENCES = 10  # pixels; two pictures that differ in one to three spoil the whole set
FAINT = 8  # of 255: as much as saving a picture again can change it
SAME = f"fewer than {FEWEST_DIFFERENCES} pixels differ by more than {FAINT}/255"


@dataclass(frozen=True)
class Album:
    """The pictures of some settings, at their size."""

    stored: dict[str, Array]
    twins: dict[str, str]
    """For each picture that is left out as a near duplicate, the one that is stored in its place."""
    chosen: str
    """The stored picture that the probe is made from."""

    @property
    def names(self) -> list[str]:
        return list(self.stored)

    @property
    def index(self) -> int:
        return self.names.index(self.chosen)

    @property
    def memory(self) -> Array:
        return self.stored[self.chosen]


def album_of(settings: Photos) -> Album:
    stored: dict[str, Array] = {}
    twins: dict[str, str] = {}
    for name, picture in pictures_of(settings, settings.size).items():
        if twin := _twin_among(stored, picture):
            twins[name] = twin
        else:
            stored[name] = picture
    return Album(stored, twins, twins.get(settings.picture, settings.picture))


def pictures_of(settings: Photos, size: int) -> dict[str, Array]:
    full: dict[str, Array] = {name: _built_in(name) for name in settings.built_in}
    for upload in settings.uploads:
        full[upload.name] = np.frombuffer(base64.b64decode(upload.rgb), np.uint8).reshape(FULL_SIZE, -1, 3)
    return {
        name: np.array(Image.fromarray(picture).resize((size, size), Image.Resampling.LANCZOS))
        for name, picture in full.items()
    }


def differences(first: Array, second: Array) -> Array:
    """For each pixel, the largest difference of a channel."""
    return np.asarray(np.abs(first.astype(int) - second).max(axis=-1))


def with_upload(settings: Photos, file: IO[bytes]) -> Photos:
    """Store one more picture, and choose it. Only its 64×64 pixels are kept."""
    if len(settings.names) == MOST_PICTURES:
        raise ValueError(
            f"{quoted(file.name)} was not added: {MOST_PICTURES} pictures is the limit. Remove one first."
        )
    picture = engine.read_picture(file, FULL_SIZE)
    if twin := _twin_among(pictures_of(settings, FULL_SIZE), picture):
        raise ValueError(
            f"{quoted(file.name)} was not added, because it is the same picture as {quoted(twin)}: {SAME}. "
            "Storing two pictures so alike can spoil the recall of all."
        )
    name = _unused(file.name, [*BUILT_IN, *settings.names])
    upload = Upload(name=name, rgb=base64.b64encode(picture.tobytes()).decode())
    return settings.but(uploads=(*settings.uploads, upload), picture=name)


def without_upload(name: str, settings: Photos) -> Photos:
    return settings.storing(settings.built_in, tuple(u for u in settings.uploads if u.name != name))


def with_built_in(name: str, settings: Photos, stored: bool) -> Photos:
    built_in = (other for other in BUILT_IN if (stored if other == name else other in settings.built_in))
    return settings.storing(tuple(built_in), settings.uploads)


@cache
def _built_in(name: str) -> Array:
    return engine.read_picture(FOLDER / f"{name}.png", FULL_SIZE)


def _twin_among(pictures: Mapping[str, Array], picture: Array) -> str | None:
    for name, other in pictures.items():
        if np.count_nonzero(differences(picture, other) > FAINT) < FEWEST_DIFFERENCES:
            return name
    return None


def _unused(file_name: str, taken: list[str]) -> str:
    """Phones call many pictures image.jpg, so the second becomes image (2).jpg."""
    path = PurePosixPath(file_name[-(LONGEST_NAME - len(" (16)")) :])
    names = (path.name if k == 1 else f"{path.stem} ({k}){path.suffix}" for k in count(1))
    return next(name for name in names if name and name not in taken)
