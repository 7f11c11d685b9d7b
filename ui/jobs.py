"""Heavy work runs in a few low-priority processes, so that it cannot stall the rest of a class."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, CancelledError, Future, ProcessPoolExecutor, wait
from dataclasses import dataclass
from functools import cache
from typing import Any, TypeVar

from threadpoolctl import threadpool_limits

from lessons.lesson import Progress, unwatched

T = TypeVar("T")
WORKERS = 3  # two long jobs leave room for short ones
MOST_JOBS = 256
_CONTEXT = multiprocessing.get_context("spawn")

# Shared with the workers. Each job has a slot in both.
_done: Any = None
_cancelled: Any = None


@dataclass
class _Job:
    future: Future[Any]
    slot: int
    viewers: int = 0


_jobs: dict[object, _Job] = {}
_free_slots = list(range(MOST_JOBS))
_lock = threading.RLock()


def run(work: Callable[[Progress], T], *, key: str | None = None, watch: Progress = unwatched) -> T:
    """Wait for `work`, a picklable function. Viewers who ask for the same `key` share one job.

    `watch` is called ten times a second. Streamlit raises inside it when the viewer moves on, which cancels
    the job unless someone else waits for it. So a viewer never has more than one job.
    """
    name = key or object()
    with _lock:
        job = _jobs[name] = _jobs.get(name) or _start(work)
        job.viewers += 1
    try:
        while not wait([job.future], timeout=0.1).done:
            watch(_done[job.slot])
        result: T = job.future.result()
        return result
    except BrokenExecutor:
        raise ValueError(
            "The computation was stopped, perhaps for lack of memory. Please try again."
        ) from None
    finally:
        with _lock:
            job.viewers -= 1
            if not job.viewers:
                del _jobs[name]
                _cancelled[job.slot] = True
                job.future.cancel()
                job.future.add_done_callback(lambda _: _free_slots.append(job.slot))


def ignoring_progress(work: Callable[[], T], progress: Progress) -> T:
    return work()


def start_workers(warm_up: Callable[[], object]) -> None:
    for _ in range(WORKERS):
        _pool().submit(warm_up)


def stop_workers() -> None:
    _cancelled[:] = [True] * MOST_JOBS
    _pool().shutdown(cancel_futures=True)
    _pool.cache_clear()


def _start(work: Callable[[Progress], Any]) -> _Job:
    if not _free_slots:
        raise ValueError("The server is busy. Please try again in a moment.")
    pool, slot = _pool(), _free_slots.pop()
    _done[slot], _cancelled[slot] = 0, False
    try:
        return _Job(pool.submit(_work, work, slot), slot)
    except BrokenExecutor:  # a worker was killed
        _pool.cache_clear()
        return _Job(_pool().submit(_work, work, slot), slot)


@cache
def _pool() -> ProcessPoolExecutor:
    global _done, _cancelled
    _done, _cancelled = _CONTEXT.RawArray("d", MOST_JOBS), _CONTEXT.RawArray("b", MOST_JOBS)
    return ProcessPoolExecutor(WORKERS, _CONTEXT, _become_worker, (_done, _cancelled))


def _become_worker(done: Any, cancelled: Any) -> None:
    global _done, _cancelled
    _done, _cancelled = done, cancelled
    threadpool_limits(1)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server, which stops its workers
    if hasattr(os, "nice"):
        os.nice(10)
    threading.Thread(target=_exit_with_server, daemon=True).start()


def _exit_with_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)


def _work(work: Callable[[Progress], T], slot: int) -> T:
    def progress(share: float) -> None:
        if _cancelled[slot]:
            raise CancelledError
        _done[slot] = share

    progress(0)
    return work(progress)
