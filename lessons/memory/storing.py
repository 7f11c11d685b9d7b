"""The storage phase. It can take seconds, so its results are kept while only the probe changes."""

import hashlib
import threading
from dataclasses import dataclass

import numpy as np
from cachetools import LRUCache

import engine
from lessons.lesson import Progress, unwatched
from lessons.memory.settings import Memory
from lessons.patterns.recipe import as_states
from lessons.scene import Array

CACHE_BYTES = 64_000_000
_DECIDING = {"rows", "columns", "stored", "random", "pattern_seed", "own", "weights", "kind", "training"}


@dataclass(frozen=True)
class Store:
    network: engine.Network | None
    """None if training gave no weights."""
    unstable: Array
    """For each pattern, how many of its neurons would change."""
    problem: str = ""
    """Why the set was not learned."""

    @property
    def bytes(self) -> int:
        """At most the weight matrix, and the patterns that Hebb's rule keeps beside it."""
        n = self.network.size if self.network else 0
        return 10_000 + 8 * n * (n + len(self.unstable))


_stores: LRUCache[str, Store] = LRUCache(CACHE_BYTES, lambda store: store.bytes)
_lock = threading.Lock()


def patterns_of(settings: Memory) -> Array:
    return as_states(settings.cells, settings.bipolar)


def store_of(settings: Memory, rule: str, progress: Progress = unwatched) -> Store:
    key = _key(settings, rule)
    with _lock:
        store = _stores.get(key)
    return store or remember(key, train(settings, rule, progress))


def untrained(settings: Memory) -> dict[str, str]:
    """The rules on screen whose networks this process does not have, by the key to `remember` each under."""
    keys = {_key(settings, rule): rule for rule in settings.rules_shown}
    with _lock:
        return {key: rule for key, rule in keys.items() if _stores.get(key) is None}


def known_to_fail(settings: Memory, rule: str) -> bool:
    """Whether training was tried and gave no network. Asking never starts any."""
    with _lock:
        store = _stores.get(_key(settings, rule))
    return store is not None and store.network is None


def remember(key: str, store: Store) -> Store:
    with _lock:
        _stores[key] = store
    return store


def train(settings: Memory, rule: str, progress: Progress) -> Store:
    patterns, kind, problem = patterns_of(settings), engine.NETWORKS[settings.kind], ""
    if rule == "given":
        network = kind(settings.weights)
    elif rule == "trained":
        training = settings.training.train(settings, progress, bipolar=settings.bipolar, record=False)
        network, problem = training.network, training.reason or ""
    else:
        try:
            network = kind.from_patterns(patterns, rule, progress=progress)
        except ValueError as error:
            return Store(None, np.zeros(0, int), str(error))
    return Store(network, np.array([len(network.unstable_neurons(pattern)) for pattern in patterns]), problem)


def _key(settings: Memory, rule: str) -> str:
    return hashlib.sha256(f"{rule} {settings.model_dump_json(include=_DECIDING)}".encode()).hexdigest()
