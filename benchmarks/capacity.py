"""The capacity page's default experiment, against its target: `python -m benchmarks.capacity`.

It runs as on the page, in chunks through a worker process, with the scene built and packed after each.
"""

import platform
import time
from functools import partial

from lessons.capacity import LESSON
from lessons.capacity.experiment import Experiment, advance
from lessons.catalogue import load_all
from lessons.lesson import unwatched
from ui import jobs
from ui.experiment import CHUNK
from ui.payload import build_and_pack

TARGET = 5.0  # seconds
ROUNDS = 3


def default_experiment() -> float:
    experiment, settings = Experiment(), LESSON.settings().starting(Experiment())
    start = time.perf_counter()
    while not experiment.finished:
        experiment = jobs.run(partial(advance, experiment, CHUNK))
        build_and_pack(LESSON.build, settings.with_results(experiment), unwatched)
    return time.perf_counter() - start


def opening() -> float:
    start = time.perf_counter()
    build_and_pack(LESSON.build, LESSON.settings(), unwatched)
    return time.perf_counter() - start


def main() -> None:
    print(f"{platform.machine()}, Python {platform.python_version()}")
    print(f"Reading the stored results and building the first scene: {1000 * opening():.0f} ms")
    jobs.start_workers(warm_up=load_all)
    best = min(default_experiment() for _ in range(ROUNDS))
    jobs.stop_workers()
    print(
        f"The default experiment, {Experiment().total} trials, best of {ROUNDS}: {best:.1f} s (target "
        f"{TARGET:g} s)"
    )
    if best > TARGET:
        raise SystemExit("The default experiment is too slow.")


if __name__ == "__main__":
    main()
