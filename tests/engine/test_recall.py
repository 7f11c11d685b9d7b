import pickle
from fractions import Fraction

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import engine
from engine import NETWORKS, BinaryNetwork, BipolarNetwork, HypercomplexNetwork, conjugate, multiply, unit

ORDERS = ["random", "cyclic", "synchronous", [0, 0, 3, 1, 3, 2, 2, 4, 0]]


def any_weights(kind, n, seed):
    """Asymmetric weights with self-feedback, and a probe."""
    probe = engine.random_patterns(kind, 1, n, seed)[0]
    return np.random.default_rng(seed).normal(size=(n, *probe.shape)), probe


def energy_by_formula(weights, x):
    if x.ndim == 1:
        return -x @ weights @ x / 2
    return -multiply(multiply(conjugate(x)[:, None], weights), x)[..., 0].sum() / 2


def all_states(trace):
    return trace.states_at(range(trace.steps + 1))


@pytest.mark.parametrize("order", ORDERS, ids=str)
@pytest.mark.parametrize("kind", NETWORKS)
def test_recorded_energies_are_true_for_any_weights(kind, order):
    for seed in range(3):
        weights, probe = any_weights(kind, 6, seed)
        network = NETWORKS[kind](weights)
        trace = network.recall(probe, order, seed, max_sweeps=4, min_sweeps=1)
        expected = [energy_by_formula(weights, state) for state in all_states(trace)]
        assert_allclose(trace.energies, expected, atol=1e-11)
        assert network.energy(trace.final) == pytest.approx(expected[-1])


@pytest.mark.parametrize("n", [1, 7, 128, 129, 300])
@pytest.mark.parametrize("weights_from", ["symmetric", "asymmetric", "hebbian"])
@pytest.mark.parametrize("kind", ["binary", "bipolar"])
def test_blocked_sweeps_equal_firing_one_by_one(kind, weights_from, n):
    # Small whole weights make ties common, and exact in the reference.
    whole, scale = np.random.default_rng(n).integers(-1, 2, (n, n)), 0.1
    whole = whole + whole.T if weights_from == "symmetric" else whole
    network = NETWORKS[kind](whole * scale)
    if weights_from == "hebbian":
        patterns = engine.random_patterns(kind, 2 + n // 8 * 2, n, n)
        spins = np.where(patterns > 0, 1, -1)
        whole, scale = spins.T @ spins * (1 - np.eye(n, dtype=int)), 1 / n
        network = NETWORKS[kind].from_patterns(patterns, "hebbian")
    state = engine.random_patterns(kind, 1, n, 99)[0]
    trace = network.recall(state, seed=n, max_sweeps=4, min_sweeps=2)

    sums, values = [], []
    for neuron in trace.neurons:
        sums.append(whole[neuron] @ state)
        state[neuron] = 1 if sums[-1] >= 0 else network.off
        values.append(state[neuron])
    assert_array_equal(trace.values, values)
    assert_array_equal(trace.final, state)
    assert_allclose(trace.potentials, np.multiply(sums, scale), rtol=1e-11)  # so zeros must be exact


@pytest.mark.parametrize("kind", ["complex", "quaternion", "octonion"])
def test_hypercomplex_sweeps_follow_equations_3_and_4(kind):
    weights, state = any_weights(kind, 7, 1)
    trace = HypercomplexNetwork(weights).recall(state, max_sweeps=3)
    assert trace.steps == 21
    for step, neuron in enumerate(trace.neurons):
        v = multiply(weights[neuron], state).sum(axis=0)
        assert_allclose(trace.previous[step], state[neuron], atol=1e-10)
        state[neuron] = v / np.linalg.norm(v)
        assert_allclose([trace.potentials[step], trace.values[step]], [v, state[neuron]], atol=1e-10)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(("kind", "d"), [("complex", 2), ("quaternion", 4), ("octonion", 8)])
def test_theorem_3_1_and_its_energy_identity(kind, d, seed):
    weights, self_weights = engine.random_hermitian(6, d, seed), np.random.default_rng(seed).random(6)
    weights[range(6), range(6), 0] = self_weights
    network = HypercomplexNetwork(weights)
    trace = network.recall(
        engine.random_patterns(kind, 1, 6, seed)[0], seed=seed, max_sweeps=5000, tolerance=1e-5
    )
    turn = 1 - multiply(conjugate(trace.previous), trace.values)[:, 0]
    identity = -(engine.norm(trace.potentials) + self_weights[trace.neurons]) * turn
    assert network.conditions().met
    assert trace.outcome == "stable"
    assert network.is_stable(trace.final, 1e-5)
    assert_allclose(np.diff(trace.energies), identity, atol=1e-12)
    assert (np.diff(trace.energies) <= 0).all()
    assert (np.diff(trace.energies)[turn > 1e-10] < 0).all()
    assert trace.energies[-1] == pytest.approx(energy_by_formula(weights, trace.final))


@pytest.mark.parametrize("scale", [1e-200, 1e-12, 1e12, 1e140])
@pytest.mark.parametrize("order", ORDERS, ids=str)
@pytest.mark.parametrize("kind", ["binary", "bipolar", "octonion"])
def test_scaling_the_weights_changes_no_run(kind, order, scale):
    weights, probe = any_weights(kind, 9, 5)
    weights = np.round(weights * 2) / 10  # tenths, which tie often and round badly
    plain, scaled = (NETWORKS[kind](w).recall(probe, order, max_sweeps=4) for w in (weights, weights * scale))
    assert (plain.outcome, plain.steps) == (scaled.outcome, scaled.steps)
    assert_allclose(scaled.values, plain.values, atol=1e-10)
    assert_allclose(scaled.energies / scale, plain.energies, rtol=1e-8)


@pytest.mark.parametrize("scale", [1e-12, 1, 1e12])
def test_ties_are_decided_as_on_paper(scale):
    weights = np.zeros((4, 4))
    weights[0, 1:] = weights[1:, 0] = np.array([0.3, -0.1, -0.2]) * scale
    network = BinaryNetwork(weights)
    assert network.potentials([0, 1, 1, 1])[0] == 0
    assert network.fire([0, 1, 1, 1], 0)[0] == 1
    trace = network.recall([0, 1, 1, 1], [0])
    assert (trace.values[0], trace.potentials[0], trace.energies.tolist()) == (1, 0, [0, 0])

    state = np.array([unit(5), unit(2), unit(2), unit(2)])
    octonions = HypercomplexNetwork(weights[..., None] * unit(0))
    assert not octonions.potentials(state)[0].any()
    assert_array_equal(octonions.fire(state, 0), state)
    assert_array_equal(octonions.recall(state, [0]).final, state)


def test_a_small_sum_is_not_a_tie():
    weights = [[0, 1, -1.0000000001], [0, 0, 0], [0, 0, 0]]
    assert BinaryNetwork(weights).fire([1, 1, 1], 0)[0] == 0


def test_energies_that_are_zero_on_paper_stay_zero_in_a_long_run():
    tenths = np.array([[0, 1, -3], [-2, 0, 1], [3, -7, 0]])
    trace = BinaryNetwork(tenths / 10).recall([1, 0, 1], min_sweeps=200)
    exact = [float(Fraction(-int(x @ tenths @ x), 20)) for x in all_states(trace)]
    assert 0 < exact.count(0) < len(exact)
    assert_allclose(trace.energies, exact, rtol=1e-9)


def test_a_stable_probe_fires_only_on_request():
    network = BipolarNetwork([[0, 1], [1, 0]])
    assert [network.recall([1, 1], order).steps for order in ORDERS[:3]] == [0, 0, 0]
    assert [network.recall([1, 1], order, min_sweeps=1).steps for order in ORDERS[:3]] == [2, 2, 1]
    assert {network.recall([1, 1], order, min_sweeps=3).outcome for order in ORDERS[:3]} == {"stable"}
    assert network.recall([1, 1], [1, 1, 0]).neurons.tolist() == [1, 1, 0]


def test_a_quiet_firing_does_not_show_stability():
    network = BinaryNetwork([[0, -0.4, 0.2], [-0.4, 0, 0.5], [0.2, 0.5, 0]])
    assert [network.recall([0, 1, 0], order).outcome for order in ([], [0, 1], [2])] == [
        "limit",
        "limit",
        "stable",
    ]
    assert network.recall([0, 1, 0], max_sweeps=0).outcome == "limit"


def test_only_deterministic_orders_report_a_cycle():
    chase = BipolarNetwork([[0, 1], [-1, 0]])
    random, cyclic, synchronous = (chase.recall([1, 1], order, max_sweeps=9) for order in ORDERS[:3])
    assert (random.outcome, random.period, random.steps) == ("limit", None, 18)
    assert (cyclic.outcome, cyclic.period, synchronous.outcome, synchronous.period) == (
        "cycle",
        4,
        "cycle",
        4,
    )
    assert_array_equal(cyclic.state_at(cyclic.steps - cyclic.period), cyclic.final)
    assert not random.energies.any()  # constant energy, yet never stable


@pytest.mark.parametrize(("angle", "outcome", "period"), [(2 * np.pi / 7, "cycle", 7), (1, "limit", None)])
def test_a_turning_neuron_cycles_only_if_it_comes_back(angle, outcome, period):
    trace = HypercomplexNetwork([[[np.cos(angle), np.sin(angle)]]]).recall([[1, 0]], "cyclic")
    assert (trace.outcome, trace.period) == (outcome, period)


@pytest.mark.parametrize("tolerance", [0, 1e-12, 1e-3])
def test_slow_settling_is_not_a_cycle(tolerance):
    patterns = engine.random_patterns("octonion", 2, 20)
    network = HypercomplexNetwork.from_patterns(patterns)
    trace = network.recall(engine.add_noise(patterns[0], 0.1, 0, "octonion"), "cyclic", 0, 2000, tolerance)
    assert trace.outcome == "stable"
    assert not network.is_stable(trace.state_at(trace.steps - 20), tolerance)
    assert (np.diff(trace.energies) <= 0).all()


def test_a_seed_gives_the_same_order_for_ever():
    expected = [2, 5, 3, 4, 0, 1, 2, 1, 3, 0, 5, 4]
    for kind in NETWORKS:
        weights, probe = any_weights(kind, 6, 0)
        assert (
            NETWORKS[kind](weights).recall(probe, seed=7, max_sweeps=2, min_sweeps=2).neurons.tolist()
            == expected
        )


@pytest.mark.parametrize("order", ORDERS, ids=str)
@pytest.mark.parametrize("kind", NETWORKS)
def test_every_view_of_a_trace_tells_the_same_story(kind, order):
    weights, probe = any_weights(kind, 5, 3)
    network, patterns = NETWORKS[kind](weights), engine.random_patterns(kind, 3, 5, 4)
    trace = pickle.loads(pickle.dumps(network)).recall(probe, order, max_sweeps=3, min_sweeps=3)
    states = [probe]
    for step in range(trace.steps):
        states.append(
            network.fire_all(states[-1])
            if trace.synchronous
            else network.fire(states[-1], trace.neurons[step])
        )
    states, at = np.array(states), [3, 0, 3, 1, trace.steps]
    assert_allclose(all_states(trace), states, atol=1e-10)
    assert_allclose(trace.states_at(at), states[at], atol=1e-10)
    assert_allclose(trace.trajectory(3), states[:, 3], atol=1e-10)
    assert_array_equal(trace.state_at(trace.steps), trace.final)
    assert trace.previous.shape == trace.values.shape == trace.potentials.shape
    assert len(trace.neurons) == (0 if trace.synchronous else trace.steps)
    assert trace.times[-1] == (3 if isinstance(order, str) else 9 / 5)
    overlaps = np.array([network.overlaps(state, patterns) for state in states])
    assert_allclose(network.overlap_history(trace, patterns), overlaps, atol=1e-10)
    assert_allclose(network.overlap_history(trace, patterns, at), overlaps[at], atol=1e-10)
    assert network.overlap_history(trace, patterns, []).shape == (0, 3)


def test_recall_leaves_its_input_alone_and_its_record_cannot_be_changed():
    weights, probe = any_weights("octonion", 4, 0)
    network, untouched = HypercomplexNetwork(weights), (weights.copy(), probe.copy())
    trace = network.recall(probe, max_sweeps=2)
    assert_array_equal(probe, untouched[1])
    weights[:], probe[:] = 0, 0
    assert_array_equal(network.weights, untouched[0])
    assert_array_equal(trace.probe, untouched[1])
    for array in (trace.final, trace.energies, network.weights):
        with pytest.raises(ValueError, match="read-only"):
            array[0] = 0


def test_conditions_name_what_is_broken():
    def conditions(i, j, value):
        weights = engine.random_hermitian(3, 8)
        weights[i, j] = value
        found = HypercomplexNetwork(weights).conditions()
        return found.hermitian, found.self_weights_real, found.self_weights_nonnegative, found.met

    assert conditions(0, 0, unit(0)) == (True, True, True, True)
    assert conditions(0, 0, -unit(0)) == (True, True, False, False)
    assert conditions(0, 0, unit(1)) == (False, False, False, False)
    assert conditions(0, 1, unit(1)) == (False, True, True, False)
