"""How exactly pictures come back in the photo lesson: `python -m benchmarks.picture_accuracy`."""

import base64
import itertools

import numpy as np

from lessons.photos.album import pictures_of
from lessons.photos.run import recall
from lessons.photos.settings import FULL_SIZE, Photos, Upload
from lessons.scene import Array

COLOURS = np.array([(206, 17, 38), (255, 255, 255), (0, 56, 168), (0, 135, 81)], np.uint8)
DAMAGES: dict[str, dict[str, object]] = {
    "40% replaced": {"amount": 40},
    "Half hidden": {"damage": "hide", "amount": 50},
}


def picture_sets() -> dict[str, Array]:
    photographs = np.rot90(np.array(list(pictures_of(Photos(), FULL_SIZE).values())), axes=(1, 2))
    grey = photographs.mean(axis=3, keepdims=True).repeat(3, axis=3)
    stripes = COLOURS[list(itertools.permutations(range(4), 3))[::3]][
        :, np.arange(FULL_SIZE) * 3 // FULL_SIZE
    ]
    flags = stripes[:, None].repeat(FULL_SIZE, axis=1)
    return {
        "Colour": photographs,
        "Grey": grey,
        "Black and white": 255 * (grey > np.median(grey, axis=(1, 2), keepdims=True)),
        "Dark (divided by 4)": photographs // 4,
        "Nearly black (divided by 16)": photographs // 16,
        "Flags with upright stripes": flags,
        "Flags with level stripes": flags.swapaxes(1, 2),
    }


def result(pictures: Array, damage: dict[str, object]) -> str:
    encoded = (base64.b64encode(picture.astype(np.uint8).tobytes()).decode() for picture in pictures)
    settings = Photos().storing((), tuple(Upload(name=str(k), rgb=rgb) for k, rgb in enumerate(encoded)))
    runs = (recall(settings.but(picture=name, **damage)) for name in settings.names)
    errors, right = zip(
        *((r.error(r.trace.final), r.overlaps.argmax() == r.album.index) for r in runs), strict=True
    )
    return f"{max(errors)}" + (
        "" if all(right) else f" ({len(right) - sum(right)} of 8 nearer another picture)"
    )


if __name__ == "__main__":
    print(f"| Eight pictures | {' | '.join(DAMAGES)} |\n|---|---|---|")
    for kind, pictures in picture_sets().items():
        print(
            f"| {kind} | {' | '.join(result(pictures, damage) for damage in DAMAGES.values())} |", flush=True
        )
