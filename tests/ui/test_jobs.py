import os
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from lessons.cv_ohnn import LESSON
from ui import jobs
from ui.payload import build_and_pack, pack

# Workers import what they run by name, so these jobs are made of functions that they can find.
PROCESS_ID = partial(jobs.ignoring_progress, os.getpid)


class MovedOn(Exception):
    pass


def move_on(share):
    raise MovedOn


def test_a_worker_builds_the_same_scene():
    settings = LESSON.settings().but(n=80)
    assert jobs.run(partial(build_and_pack, LESSON.build, settings)) == pack(LESSON.build(settings))
    assert jobs.run(PROCESS_ID) != os.getpid()


def test_a_workers_error_reaches_the_caller():
    with pytest.raises(ValueError, match="invalid literal"):
        jobs.run(partial(jobs.ignoring_progress, partial(int, "x")))


def test_a_job_that_nobody_waits_for_is_cancelled():
    started = []

    def watch(share):
        started.extend(job.future for job in jobs._jobs.values())
        if share > 0:
            raise MovedOn

    endless = LESSON.settings().but(n=256, p=64, rule="hebbian")
    with pytest.raises(MovedOn):
        jobs.run(partial(build_and_pack, LESSON.build, endless), watch=watch)
    assert type(started[0].exception(timeout=60)).__name__ == "CancelledError"


def test_viewers_of_the_same_job_share_it_and_one_may_leave():
    slow = partial(jobs.ignoring_progress, partial(time.sleep, 1))
    with ThreadPoolExecutor(1) as viewers:
        staying = viewers.submit(jobs.run, slow, key="same")
        while "same" not in jobs._jobs:
            time.sleep(0.001)
        with pytest.raises(MovedOn):
            jobs.run(PROCESS_ID, key="same", watch=move_on)
        assert staying.result() is None
    assert not jobs._jobs


def test_work_goes_on_after_a_worker_was_killed():
    with pytest.raises(ValueError, match="was stopped"):
        jobs.run(partial(jobs.ignoring_progress, partial(os._exit, 1)))
    assert jobs.run(PROCESS_ID) != os.getpid()
