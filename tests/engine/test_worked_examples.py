"""The numbers that a student can check by hand against the notes and the paper."""

from itertools import product
from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_allclose

from engine import BinaryNetwork, HypercomplexNetwork, train_widrow_hoff, unit

WEIGHTS = [[0, -0.4, 0.2], [-0.4, 0, 0.5], [0.2, 0.5, 0]]
NOTES = BinaryNetwork(WEIGHTS)
STATES = list(product((0, 1), repeat=3))
STATE_TABLE = """
    100 010 001
    101 011 001
    010 010 011
    011 011 011
    100 100 101
    101 111 101
    010 100 111
    011 111 111
"""


def text(state):
    return "".join(map(str, state))


def path(trace):
    return [text(trace.state_at(k)) for k in range(trace.steps + 1)]


def test_state_table():
    assert [text(NOTES.fire(state, i)) for state in STATES for i in range(3)] == STATE_TABLE.split()


def test_energies_potentials_and_the_one_stable_state():
    assert [NOTES.energy(state) for state in STATES] == pytest.approx([0, 0, 0, -0.5, 0, -0.2, 0.4, -0.3])
    assert_allclose(NOTES.potentials([1, 1, 0]), [-0.4, -0.4, 0.7])
    assert NOTES.unstable_neurons([0, 1, 0]).tolist() == [2]
    assert [text(state) for state in STATES if NOTES.is_stable(state)] == ["011"]


def test_level_moves_all_turn_a_neuron_on():
    moves = [(state, i) for state in STATES for i in NOTES.unstable_neurons(state)]
    level = [(state, i) for state, i in moves if NOTES.energy(NOTES.fire(state, i)) == NOTES.energy(state)]
    assert len(moves) == 12
    assert [(text(state), i) for state, i in level] == [("000", 0), ("000", 1), ("000", 2)]


def test_synchronous_step_differs_from_firing_in_turn():
    assert text(NOTES.fire_all([1, 1, 0])) == "001"
    assert path(NOTES.recall([1, 1, 0], "synchronous")) == ["110", "001", "111", "011"]
    assert path(NOTES.recall([1, 1, 0], "cyclic")) == ["110", "010", "010", "011"]


def test_synchronous_firing_can_oscillate():
    trace = BinaryNetwork([[0, -1], [-1, 0]]).recall([0, 0], "synchronous")
    assert (trace.outcome, trace.period, path(trace)) == ("cycle", 2, ["00", "11", "00"])


def test_learning_110_from_the_notes_weights():
    training = train_widrow_hoff([[1, 1, 0]], WEIGHTS)
    c = training.corrections
    weights = [training.weights_at(k)[[0, 0, 1], [1, 2, 2]] for k in range(1, 7)]
    assert_allclose(
        np.column_stack([c.epoch + 1, c.neuron + 1, c.potential, c.delta, weights]),
        [
            [1, 1, -0.400000, 0.166667, -0.233333, 0.200000, 0.500000],
            [1, 2, -0.233333, 0.111111, -0.122222, 0.200000, 0.500000],
            [1, 3, 0.700000, -0.266667, -0.122222, -0.066667, 0.233333],
            [2, 1, -0.122222, 0.074074, -0.048148, -0.066667, 0.233333],
            [2, 2, -0.048148, 0.049383, 0.001235, -0.066667, 0.233333],
            [2, 3, 0.166667, -0.088889, 0.001235, -0.155556, 0.144444],
        ],
        atol=5e-7,
    )
    assert (training.converged, training.reason, training.epochs) == (True, None, 3)
    assert training.errors_per_epoch.tolist() == [3, 3, 0]


def test_learning_011_and_101_from_zero():
    training = train_widrow_hoff([[0, 1, 1], [1, 0, 1]])
    assert len(training.corrections) == 2
    assert_allclose(training.network.weights[[0, 0, 1], [1, 2, 2]], [-1 / 30, 1 / 90, 0])


def test_two_octonion_neurons():
    one, i1, i2, i3, _, i5, _, i7 = map(unit, range(8))
    network = HypercomplexNetwork([[one / 2, i1 + i2], [-i1 - i2, 0 * one]])
    trace = network.recall([one, i3], "cyclic")
    assert_allclose(trace.potentials, [one / 2 + i5 + i7, (-i1 - i2 + 4 * i3) / 3])
    assert_allclose(trace.energies, [-1 / 4, -19 / 12, -1.664214], atol=5e-7)
    assert trace.outcome == "stable"
    assert network.conditions().met


def test_the_example_in_the_engine_reference_recalls_its_memory():
    reference = (Path(__file__).parents[2] / "docs" / "engine.md").read_text(encoding="utf-8")
    names = {}
    exec(reference.split("```python")[1].split("```")[0], names)
    assert_allclose(names["trace"].final, names["patterns"][0], atol=1e-4)
