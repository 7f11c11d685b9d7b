"""A scene as bytes for the player: a line of JSON, then the arrays that it points to, compressed together."""

import dataclasses
import hashlib
import json
import zlib
from collections.abc import Callable
from typing import Any

import numpy as np

from lessons.lesson import Progress
from lessons.scene import Array, Scene


@dataclasses.dataclass(frozen=True)
class PackedScene:
    payload: bytes
    digest: str
    frames: int
    notes: tuple[str, ...]


def build_and_pack(build: Callable[[Any, Progress], Scene], settings: Any, progress: Progress) -> PackedScene:
    return pack(build(settings, progress))


def pack(scene: Scene) -> PackedScene:
    arrays = bytearray()
    pointers: dict[int, dict[str, Any]] = {}  # curves share their x values, which are sent once

    def as_json(value: Any) -> Any:
        if isinstance(value, np.ndarray):
            if id(value) not in pointers:
                array = _narrowed(value)
                pointers[id(value)] = {
                    "$array": array.dtype.name,
                    "offset": len(arrays),
                    "length": array.size,
                }
                arrays.extend(array.tobytes() + bytes(-array.nbytes % 8))
            return pointers[id(value)]
        return (
            value.item() if isinstance(value, np.generic) else {"$kind": type(value).__name__} | vars(value)
        )

    header = json.dumps(dataclasses.replace(scene, notes=()), default=as_json, allow_nan=False)
    payload = zlib.compress(header.encode() + b"\n" + arrays, level=1)
    digest = hashlib.sha256(payload).hexdigest()[:16]
    return PackedScene(payload, digest, len(scene.timeline.steps), tuple(scene.notes))


def with_options(scene: PackedScene, **options: Any) -> bytes:
    """Put before the scene what differs from viewer to viewer."""
    return json.dumps({"scene": scene.digest} | options).encode() + b"\n" + scene.payload


def _narrowed(array: Array) -> Array:
    if array.dtype.kind == "f":
        return array.astype(np.float64, copy=False)
    if array.min(initial=0) < 0:
        return array.astype(np.int32)
    return array.astype(np.min_scalar_type(int(array.max(initial=0))))
