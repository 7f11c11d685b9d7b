"""A potential can shrink towards zero over a run. Its last few digits must not make the record untrue."""

import numpy as np
import pytest

import engine


@pytest.mark.parametrize("size", [1, 2, 5, 30, 1e4, 1e9])
def test_the_record_is_true_when_a_potential_is_barely_above_rounding(size):
    # Once neuron 3 has fired it cancels neuron 2 in neuron 1's potential, but for a trace.
    weights = np.zeros((3, 3, 2))
    weights[0, 1], weights[0, 2] = [1 + 3e-13 * size, 1.5e-13], [-1, 0]
    weights += engine.conjugate(weights.swapaxes(0, 1))
    network = engine.HypercomplexNetwork(weights)
    trace = network.recall([[-1, 0], [1, 0], [0, 1]], [2, 0, 1])
    for step, neuron in enumerate(trace.neurons):
        true = network.potentials(trace.state_at(step))[neuron]
        np.testing.assert_allclose(trace.potentials[step], true, atol=1e-9)
        assert trace.energies[step + 1] == pytest.approx(network.energy(trace.state_at(step + 1)), abs=1e-9)
