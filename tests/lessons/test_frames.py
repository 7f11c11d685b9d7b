"""Thinned frames and grid changes must show exactly the states of the run."""

import numpy as np
import pytest

import engine
from lessons import grids
from lessons.scene import Grid
from lessons.timeline import timeline
from tests.reading import grid_at


@pytest.mark.parametrize("order", ["random", "synchronous", [3, 3, 1], []])
def test_a_grid_shows_the_state_at_every_frame(order):
    probe = engine.random_patterns("quaternion", 1, 30)[0]
    trace = engine.HypercomplexNetwork(engine.random_hermitian(30, 4)).recall(probe, order, max_sweeps=40)
    frames = timeline(trace.times, unthinned=50)
    grid = Grid("", (4, 30), grids.run_changes(trace, frames, lambda values, _: grids.heat(values, 1)))
    for frame, step in enumerate(frames.steps):
        np.testing.assert_array_equal(grid_at(grid, frame), grids.heat(trace.state_at(step), 1).T)


def test_a_long_run_keeps_its_start_its_sweeps_and_its_end():
    frames = timeline(np.arange(50_001) / 1000, unthinned=2000, seconds=10)
    assert frames.steps[:2000].tolist() == list(range(2000))
    assert frames.steps[frames.stops].tolist() == list(range(0, 50_001, 1000))
    assert len(frames.steps) < 2500
    assert frames.clock[-1] == pytest.approx(10)
    assert frames.clock[2000] > 3  # two sweeps of fifty get a third of the time


def test_only_zero_gets_the_neutral_shade():
    assert (grids.heat(np.array([-9, -1e-9, 0, 1e-9, 9]), 1) - np.int64(grids.SHADES)).tolist() == [
        -24,
        -1,
        0,
        1,
        24,
    ]
