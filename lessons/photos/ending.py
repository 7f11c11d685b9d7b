"""Where a run ended, and whether the damaged picture attracts at all."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

import engine
from lessons.lesson import Progress
from lessons.photos.run import Recall

EXACT = 2  # of 255
NEAR = 0.98
NUDGE, TRIAL_SWEEPS = 0.02, 24

Kind = Literal["exact", "tinted", "another", "inverse", "spurious"]
Pull = Literal["firm", "weak", "none"]


@dataclass(frozen=True)
class Ending:
    kind: Kind
    nearest: int
    """The stored picture whose overlap with the final state is largest in size."""
    error: int
    pull: Pull
    """How the damaged picture's memory attracts."""


def ending_of(run: Recall, progress: Progress) -> Ending:
    error = run.error(run.trace.final)
    if error <= EXACT:
        return Ending("exact", run.album.index, error, "firm")
    nearest = int(np.abs(run.overlaps).argmax())
    kind: Kind = "tinted" if nearest == run.album.index else "another"
    if run.overlaps[nearest] < NEAR:
        kind = "inverse" if run.overlaps[nearest] <= -NEAR else "spurious"
    return Ending(kind, nearest, error, _pull(run, progress))


def _pull(run: Recall, progress: Progress) -> Pull:
    """Nudge the intact picture towards where the run ended, and see whether it heads back."""
    if not run.network.is_stable(run.pattern):
        return "none"
    away = run.trace.final - run.pattern
    nudged = engine.normalize(run.pattern + NUDGE * away / engine.norm(away).max())
    trial = run.network.recall(nudged, max_sweeps=TRIAL_SWEEPS, tolerance=1e-9, progress=progress)
    start, halfway, end = (
        np.linalg.norm(state - run.pattern) for state in trial.states_at([0, trial.steps // 2, trial.steps])
    )
    if end > min(start, 1.001 * halfway):
        return "none"
    return "firm" if end < 0.8 * halfway or (trial.outcome == "stable" and end < start / 100) else "weak"
