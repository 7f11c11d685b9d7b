import math
from itertools import permutations, product

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import engine
from engine import (
    NETWORKS,
    BipolarNetwork,
    HypercomplexNetwork,
    NotLearned,
    add_noise,
    conjugate,
    multiply,
    random_patterns,
)

HYPERCOMPLEX = ["complex", "quaternion", "octonion"]


def hollow(weights):
    weights[range(len(weights)), range(len(weights))] = 0
    return weights


def recalled_overlap(p, rule, seed, sweeps):
    patterns = random_patterns("octonion", p, 100, seed)
    network = HypercomplexNetwork.from_patterns(patterns, rule)
    trace = network.recall(add_noise(patterns[0], 0.2, seed, "octonion"), seed=seed, max_sweeps=sweeps)
    return network.overlaps(trace.final, patterns)[0]


@pytest.mark.parametrize("p", [3, 300])
@pytest.mark.parametrize("kind", ["binary", "bipolar"])
def test_hebb_is_exact_and_does_not_overflow(kind, p):
    patterns = random_patterns(kind, p, 10)
    patterns[:, 1] = patterns[:, 0]
    spins = np.where(patterns > 0, 1, -1)
    network = NETWORKS[kind].from_patterns(patterns.astype(np.int8), "hebbian")
    assert_array_equal(network.weights, hollow(spins.T @ spins / 10))


@pytest.mark.parametrize(
    ("load", "share"), [(0.105, 0.001), (0.138, 0.0036), (0.185, 0.01), (0.37, 0.05), (0.61, 0.1)]
)
def test_hebb_errors_after_one_step_follow_the_theory(load, share):
    patterns = random_patterns("bipolar", round(load * 2000), 2000)
    network = BipolarNetwork.from_patterns(patterns, "hebbian")
    assert math.erfc(math.sqrt(1 / (2 * load))) / 2 == pytest.approx(share, rel=0.02)
    assert np.mean([network.fire_all(x) != x for x in patterns[:200]]) == pytest.approx(share, rel=0.15)


def test_projection_is_the_pseudo_inverse_rule():
    patterns = random_patterns("bipolar", 8, 20)[[0, *range(8)]]
    network = BipolarNetwork.from_patterns(patterns, "projection")
    assert_allclose(network.weights, hollow(np.linalg.pinv(patterns) @ patterns), atol=1e-12)
    assert all(map(network.is_stable, patterns))


def test_projection_onto_everything_has_no_weights():
    assert not BipolarNetwork.from_patterns(random_patterns("bipolar", 30, 6), "projection").weights.any()


def test_storkey_follows_its_formula():
    patterns, n = random_patterns("bipolar", 4, 7), 7
    w = np.zeros((n, n))
    for x in patterns:
        h = [[sum(w[i, k] * x[k] for k in range(n) if k not in (i, j)) for j in range(n)] for i in range(n)]
        for i, j in permutations(range(n), 2):
            w[i, j] += (x[i] * x[j] - x[i] * h[j][i] - h[i][j] * x[j]) / n
    assert_allclose(BipolarNetwork.from_patterns(patterns, "storkey").weights, w, atol=1e-14)


@pytest.mark.parametrize("kind", HYPERCOMPLEX)
def test_hypercomplex_hebb_follows_its_formula(kind):
    patterns = random_patterns(kind, 3, 6)
    expected = hollow(multiply(patterns[:, :, None], conjugate(patterns)[:, None]).sum(axis=0) / 6)
    assert_allclose(HypercomplexNetwork.from_patterns(patterns, "hebbian").weights, expected, atol=1e-14)


@pytest.mark.parametrize("order", ["random", "synchronous"])
@pytest.mark.parametrize(
    ("kind", "rule"), [(kind, rule) for kind in NETWORKS for rule in NETWORKS[kind].rules]
)
def test_stored_weights_run_like_their_written_out_matrix(kind, rule, order):
    patterns = random_patterns(kind, 4, 30, seed=2)
    stored = NETWORKS[kind].from_patterns(patterns, rule)
    written_out, probe = NETWORKS[kind](stored.weights), add_noise(patterns[0], 0.3, 2, kind)
    ours, theirs = (network.recall(probe, order, max_sweeps=5) for network in (stored, written_out))
    assert ours.steps == theirs.steps > 0
    for field in ("values", "potentials", "energies"):
        assert_allclose(getattr(ours, field), getattr(theirs, field), atol=1e-9)
    assert stored.conditions() == written_out.conditions()
    assert stored.conditions().met


@pytest.mark.parametrize("kind", HYPERCOMPLEX)
def test_widrow_hoff_finds_the_smallest_weights_that_fix_every_pattern(kind):
    patterns = random_patterns(kind, 2, 7)
    d = patterns.shape[2]
    basis = []
    for i, j, k in product(range(7), range(7), range(d)):
        if i < j:
            basis.append(np.zeros((7, 7, d)))
            basis[-1][i, j], basis[-1][j, i] = engine.unit(k, d), conjugate(engine.unit(k, d))
    effects = [multiply(w, patterns[:, None]).sum(axis=2).ravel() for w in basis]
    smallest = np.tensordot(np.linalg.lstsq(np.transpose(effects), patterns.ravel())[0], basis, 1)
    network = HypercomplexNetwork.from_patterns(patterns[[0, 1, 0]])
    assert_allclose(network.weights, smallest, atol=1e-9)
    assert_allclose([network.potentials(x) for x in patterns], patterns, atol=1e-9)


@pytest.mark.parametrize("kind", HYPERCOMPLEX)
def test_epochs_follow_the_plain_rule_and_reach_the_same_weights(kind):
    patterns = random_patterns(kind, 2, 14)
    w, met = np.zeros((14, *patterns[0].shape)), []
    for x in [*patterns, *patterns]:
        error = x - multiply(w, x).sum(axis=1)
        met.append(np.sqrt((error**2).sum() / 14))
        w += multiply(error[:, None], conjugate(x)) / 14
        w = hollow((w + conjugate(w.swapaxes(0, 1))) / 2)
    two = engine.widrow_hoff_epochs(patterns, 2)
    assert_allclose(two.network.weights, w, atol=1e-13)
    assert_allclose(two.presented_errors.ravel(), met)
    left = [np.sqrt(((x - multiply(w, x).sum(axis=1)) ** 2).sum() / 14) for x in patterns]
    assert_allclose(two.errors[[0, 2]], [[1, 1], left])

    many = engine.widrow_hoff_epochs(patterns, 400)
    assert many.errors[-1].max() < 1e-8
    assert_allclose(many.network.weights, HypercomplexNetwork.from_patterns(patterns).weights, atol=1e-7)


def test_octonions_need_2p_plus_1_neurons():
    for p, n in [(1, 2), (2, 5), (5, 11)]:
        patterns = random_patterns("octonion", p, n)
        assert all(map(HypercomplexNetwork.from_patterns(patterns).is_stable, patterns))
        with pytest.raises(NotLearned, match=f"at least {n} neurons"):
            HypercomplexNetwork.from_patterns(patterns[:, :-1])


def test_sets_that_cannot_be_held_are_refused():
    with pytest.raises(NotLearned, match="too many patterns"):
        HypercomplexNetwork.from_patterns(random_patterns("complex", 10, 10))
    pattern = random_patterns("octonion", 1, 50)[0]
    with pytest.raises(NotLearned, match="differ only in neuron"):
        HypercomplexNetwork.from_patterns([pattern, add_noise(pattern, 1 / 50, 0, "octonion")])


def test_octonion_hebb_fades_with_a_few_patterns_where_widrow_hoff_holds():
    medians = [np.median([recalled_overlap(p, "hebbian", s, 200) for s in range(5)]) for p in (1, 2, 3, 6)]
    assert medians[0] == pytest.approx(1)
    assert 0.99 > medians[1] > medians[2] > 0.85 > 0.6 > medians[3]
    assert min(recalled_overlap(12, "widrow-hoff", seed, 100) for seed in range(3)) > 0.999
    assert recalled_overlap(24, "widrow-hoff", 0, 200) < 0.8


def test_many_alike_patterns_of_4096_neurons_need_no_matrix():
    base = random_patterns("octonion", 1, 4096)[0]
    patterns = np.array([add_noise(base, 0.1, seed, "octonion") for seed in range(16)])
    network = HypercomplexNetwork.from_patterns(patterns)
    assert_allclose([network.potentials(x) for x in patterns], patterns, atol=1e-8)
    trace = network.recall(add_noise(patterns[3], 0.3, 99, "octonion"), max_sweeps=5)
    history, at = network.overlap_history(trace, patterns), [0, 1023, 1024, 1025, 9000, trace.steps]
    assert_allclose(history[at], [network.overlaps(state, patterns) for state in trace.states_at(at)])
    assert history[-1].argmax() == 3
    assert network.conditions().met
