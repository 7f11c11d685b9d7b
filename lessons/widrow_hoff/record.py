"""A training run, laid out in frames: the start, each correction, and a last frame for the result."""

from dataclasses import dataclass

import numpy as np

import engine
from lessons.scene import Array, Timeline
from lessons.timeline import SLOWEST_STEP, timeline

SINGLY_IF_LEARNED, SINGLY_IF_NOT = 6000, 300  # corrections that each get a frame
LATE_EPOCHS = 60  # every weight can change in such a frame, so they must be few


@dataclass(frozen=True)
class Record:
    """The arrays have an entry for each frame."""

    training: engine.Training
    frames: Timeline
    times: Array
    """In epochs."""
    so_far: Array
    """The corrections made in this epoch."""

    @property
    def done(self) -> Array:
        """The corrections made in all."""
        return np.asarray(np.minimum(self.frames.steps, len(self.training.corrections)))

    def of(self, column: Array, otherwise: float = 0) -> Array:
        """Each frame's entry in a column of the corrections. The first and the last frame have none."""
        return np.asarray(np.concatenate([[otherwise], column[self.frames.steps[1:-1] - 1], [otherwise]]))


def record(training: engine.Training) -> Record:
    errors, epoch = training.errors_per_epoch, training.corrections.epoch
    ends = np.cumsum(errors)
    so_far = np.arange(1, len(epoch) + 1) - (ends - errors)[epoch]
    times = np.concatenate([[0], epoch + so_far / errors[epoch], [training.epochs]])
    so_far = np.concatenate([[0], so_far, errors[-1:]])

    frames = _frames(training, np.append(times[:-1], times[-2] + 0.2))  # the result follows at once
    return Record(training, frames, times[frames.steps], so_far[frames.steps])


def _frames(training: engine.Training, times: Array) -> Timeline:
    """The first corrections one by one, and after those only the ends of some epochs."""
    singly = SINGLY_IF_LEARNED if training.converged else SINGLY_IF_NOT
    ends = np.cumsum(training.errors_per_epoch)
    late = ends[ends > singly]
    stops = np.unique([*ends[ends <= singly], *late[:: -(1 + len(late) // LATE_EPOCHS)], len(times) - 1])
    every = timeline(times, unthinned=len(times), seconds=30, stops=stops)
    steps = np.union1d(every.steps[: singly + 1], stops)
    clock = np.cumsum([0, *np.minimum(np.diff(every.clock[steps]), SLOWEST_STEP)])
    return Timeline(steps, clock, np.flatnonzero(np.isin(steps, stops[stops > 0])), "step", "epoch")
