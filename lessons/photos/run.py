"""Store the pictures, recall the damaged one, and answer a click."""

import hashlib
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from cachetools import LRUCache

import engine
from lessons.lesson import Progress, part_of, unwatched
from lessons.photos.album import Album, album_of, differences
from lessons.photos.damage import Probe, probe_of
from lessons.photos.settings import Photos
from lessons.scene import Array, Click

TOLERANCE = 1e-4  # enough for photographs; a finer one makes dark pictures and flags several times slower
MOST_FIRINGS = 120 * 64 * 64  # their record takes 100 MB
CACHE_BYTES = 40_000_000

# Each worker process keeps its latest networks, so that a new probe does not store the pictures again.
_networks: LRUCache[str, tuple[engine.HypercomplexNetwork, int]] = LRUCache(CACHE_BYTES, lambda kept: kept[1])


@dataclass(frozen=True)
class Recall:
    settings: Photos
    album: Album
    code: engine.PictureCode
    patterns: Array
    network: engine.HypercomplexNetwork
    probe: Probe
    trace: engine.Trace

    @property
    def pattern(self) -> Array:
        return np.asarray(self.patterns[self.album.index])

    @cached_property
    def overlaps(self) -> Array:
        """Of the final state, with each stored picture."""
        return self.network.overlaps(self.trace.final, self.patterns)

    def error(self, state: Array) -> int:
        """The largest error of any channel, of 255."""
        return int(differences(self.code.decode(state), self.album.memory).max())

    @cached_property
    def pixel(self) -> int:
        """The pixel whose components are plotted."""
        if self.settings.pixel is not None:
            return self.settings.pixel
        size = self.settings.size
        from_middle = np.hypot(*(np.indices((size, size)) - size // 2)).ravel()
        return int((from_middle + size * ~self.probe.damaged).argmin())


def recall(settings: Photos, progress: Progress = unwatched) -> Recall:
    album, code = album_of(settings), engine.PictureCode(settings.size, settings.size)
    patterns = np.array([code.encode(picture) for picture in album.stored.values()])
    network = _stored(patterns, settings.rule, part_of(progress, 0, 0.3))
    probe = probe_of(settings, album.memory)
    trace = network.recall(
        probe.state,
        settings.order,
        settings.seed,
        most_sweeps(settings),
        TOLERANCE,
        min_sweeps=1,
        progress=lambda share: progress(0.3 + 0.7 * share**0.5),  # most runs end long before the limit
    )
    return Recall(settings, album, code, patterns, network, probe, trace)


def most_sweeps(settings: Photos) -> int:
    return MOST_FIRINGS // settings.n


def on_click(settings: Photos, click: Click) -> tuple[Photos, int | None]:
    if click.panel == "strip":
        return settings.but(picture=settings.names[click.index % len(settings.names)]), None
    return settings.but(pixel=click.index), None


def _stored(patterns: Array, rule: str, progress: Progress) -> engine.HypercomplexNetwork:
    key = f"{rule} {patterns.shape} {hashlib.sha256(patterns.tobytes()).hexdigest()}"
    if key not in _networks:
        network = engine.HypercomplexNetwork.from_patterns(patterns, rule, progress=progress)
        _networks[key] = network, 4 * patterns.nbytes  # two factors, each twice the size of the patterns
    return _networks[key][0]
