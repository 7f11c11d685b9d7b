"""Scenes, built once and kept in a cache of bounded size."""

import threading
import time
from collections.abc import Callable
from functools import partial
from typing import TypeVar

import streamlit as st
from cachetools import LRUCache

from lessons.lesson import Lesson, Progress, S, unwatched
from ui import jobs
from ui.payload import PackedScene, build_and_pack

T = TypeVar("T")
CACHE_BYTES = 96_000_000
PATIENCE = 0.4  # seconds before a progress bar appears

_shared: LRUCache[str, PackedScene] = LRUCache(CACHE_BYTES, lambda scene: len(scene.payload) + 4000)
_lock = threading.Lock()
_one_build = threading.Lock()  # so that a class that opens one link builds its scene once


def scene_for(lesson: Lesson[S], settings: S) -> PackedScene:
    key, work = settings.digest(), partial(build_and_pack, lesson.build, settings)
    if settings.private:
        if st.session_state.get("private_scene", [None])[0] != key:
            st.session_state["private_scene"] = key, in_worker(work, key=None)
        scene: PackedScene = st.session_state["private_scene"][1]
        return scene
    if cached := _recall(key):
        return cached
    if lesson.is_heavy(settings):
        return _remember(key, in_worker(work, key))
    with _one_build:
        return _recall(key) or _remember(key, work(unwatched))


def _recall(key: str) -> PackedScene | None:
    with _lock:
        return _shared.get(key)


def _remember(key: str, scene: PackedScene) -> PackedScene:
    with _lock:
        _shared[key] = scene
    return scene


def in_worker(work: Callable[[Progress], T], key: str | None) -> T:
    """Wait for a job, with a progress bar if it takes long."""
    place = st.empty()
    started = time.monotonic()

    def watch(share: float) -> None:
        if time.monotonic() - started > PATIENCE:
            place.progress(min(max(share, 0.0), 1.0), "Computing…")
        else:
            place.empty()  # any call lets Streamlit stop a run that is out of date

    try:
        return jobs.run(work, key=key, watch=watch)
    finally:
        place.empty()
