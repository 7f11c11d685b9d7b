"""Which steps of a run become frames, and how fast they play."""

import numpy as np

from lessons.scene import Array, Timeline

SLOWEST_STEP = 0.9  # seconds: long enough to read a caption
TAIL_FRAMES = 400


def eased(times: Array) -> Array:
    """Stretch the first sweeps, where most happens, and compress the later ones."""
    return np.asarray(np.log1p(2 * np.asarray(times, dtype=float)))


def timeline(
    times: Array,
    *,
    unthinned: int = 1200,
    seconds: float = 14,
    stops: Array | None = None,
    unit: str = "firing",
    stop_name: str = "sweep",
) -> Timeline:
    """Frames for a run whose step k happens at `times[k]`, in sweeps or epochs.

    The first `unthinned` steps all get a frame, and a longer tail ever fewer. Next jumps to the steps
    in `stops`, or else to each whole unit of time. The run plays in `seconds` at most.
    """
    last = len(times) - 1
    if stops is None:
        stops = np.flatnonzero(np.abs(times - np.round(times)) < 1e-9)
    steps = np.arange(last + 1)
    if last > unthinned + TAIL_FRAMES:
        tail = np.geomspace(unthinned, last, TAIL_FRAMES).round().astype(int)
        steps = np.unique(np.concatenate([steps[:unthinned], tail, stops[:TAIL_FRAMES]]))
    gaps = np.diff(eased(times[steps])) if last * SLOWEST_STEP > seconds else np.ones(last)
    gaps = np.minimum(gaps * seconds / max(gaps.sum(), 1e-9), SLOWEST_STEP)
    gaps[:1] = np.minimum(gaps[:1], 0.2)  # Play should answer at once
    return Timeline(steps, np.cumsum([0.0, *gaps]), np.flatnonzero(np.isin(steps, stops)), unit, stop_name)


def at_frames(per_step: Array, frames: Timeline, start: float = 0) -> Array:
    """Pick, for each frame, the record of the step that led to it. Frame 0 gets `start`."""
    first = np.full((1, *per_step.shape[1:]), start, dtype=per_step.dtype)
    return np.concatenate([first, per_step[frames.steps[1:] - 1]])
