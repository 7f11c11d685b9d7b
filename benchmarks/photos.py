"""The photo lesson against its targets: `python -m benchmarks.photos`, with `--cpu` on a busy machine.

A time runs from the settings to a packed scene, on one thread, with 40% of the pixels replaced. Memory is the
peak that tracemalloc sees during a build, in a pass of its own.
"""

import io
import statistics
import sys
import time
import tracemalloc
from collections.abc import Iterator

import numpy as np
from PIL import Image
from threadpoolctl import threadpool_limits

from lessons.lesson import unwatched
from lessons.photos.album import pictures_of, with_upload
from lessons.photos.scene import build
from lessons.photos.settings import BUILT_IN, FULL_SIZE, Photos
from ui.payload import build_and_pack

EIGHT = Photos().but(amount=40)
clock = time.process_time if "--cpu" in sys.argv else time.perf_counter


def sixteen(dimming: int, turns: int) -> Photos:
    """The built-in pictures, and each again, turned and dimmed. Dark pictures settle slowly."""
    settings = EIGHT.but(size=FULL_SIZE)
    for name, picture in pictures_of(settings, FULL_SIZE).items():
        file = io.BytesIO()
        file.name = f"{name} again.png"
        Image.fromarray(np.rot90(picture, turns) // dimming).save(file, "PNG")
        settings = with_upload(settings, file)
    return settings


def seconds(settings: Photos) -> float:
    start = clock()
    build_and_pack(build, settings, unwatched)
    return clock() - start


def megabytes(settings: Photos) -> tuple[float, float]:
    """Peak extra memory, and payload."""
    tracemalloc.start()
    payload = build_and_pack(build, settings, unwatched).payload
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6, len(payload) / 1e6


def measurements() -> Iterator[tuple[str, float, float, str]]:
    for size, target in ((32, 0.5), (64, 2)):
        seconds(EIGHT.but(size=size, seed=1))  # stores the pictures
        median = statistics.median(seconds(EIGHT.but(size=size, picture=name)) for name in BUILT_IN)
        yield f"A changed probe at {size}×{size}, median over eight pictures", median, target, "s"
    for kind, dimming in (("photographs", 1), ("pictures, half of them very dark", 12)):
        work = f"16 {kind}, at 64×64"
        yield f"Store and recall {work}", seconds(sixteen(dimming, turns=1)), 10, "s"
        memory, payload = megabytes(sixteen(dimming, turns=3))  # another set, so that it is stored anew
        yield "– peak extra memory", memory, 300, "MB"
        yield "– payload", payload, 6, "MB"


def main() -> None:
    print("| Work | Measured | Target |\n|---|---|---|")
    with threadpool_limits(1):
        for work, measured, target, unit in measurements():
            verdict = "met" if measured <= target else "MISSED"
            print(f"| {work} | {measured:.3g} {unit} | {target:g} {unit}, {verdict} |", flush=True)


if __name__ == "__main__":
    main()
