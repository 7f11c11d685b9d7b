import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from engine import NETWORKS, add_noise, align, conjugate, multiply, random_hermitian, random_patterns


def differing(a, b):
    return np.flatnonzero((a != b).reshape(len(a), -1).any(axis=1))


@pytest.mark.parametrize("kind", NETWORKS)
def test_patterns_are_repeatable_and_unrelated(kind):
    patterns = random_patterns(kind, 3, 2000, seed=1)
    assert_array_equal(patterns[:2], random_patterns(kind, 2, 2000, seed=1))
    network = NETWORKS[kind].from_patterns(patterns, "hebbian")
    assert_allclose(network.overlaps(patterns[0], patterns), [1, 0, 0], atol=0.08)
    assert abs(network.overlaps(random_patterns(kind, 1, 2000, seed=2)[0], patterns)).max() < 0.08


def test_a_seed_gives_the_same_draws_for_ever():
    assert random_patterns("binary", 1, 12, 7).tolist() == [[0, 0, 0, 1, 0, 0, 1, 0, 0, 0, 1, 0]]
    assert add_noise([0] * 12, 0.25, 7, "binary").tolist() == [0, 0, 1, 0, 0, 1, 0, 0, 0, 1, 0, 0]
    assert_allclose(random_patterns("complex", 1, 1, 7), [[[0.4081124858, 0.9129316507]]])


def test_a_generator_moves_on_between_calls():
    random = np.random.default_rng(0)
    first, second = (random_patterns("bipolar", 1, 64, random) for _ in range(2))
    assert (first != second).any()
    assert_array_equal(first, random_patterns("bipolar", 1, 64, np.random.default_rng(0)))


@pytest.mark.parametrize("kind", NETWORKS)
def test_noise_changes_exactly_its_share(kind):
    pattern = random_patterns(kind, 1, 50)[0]
    damaged = [differing(pattern, add_noise(pattern, share, 0, kind)) for share in (0, 0.1, 0.333, 1)]
    assert list(map(len, damaged)) == [0, 5, 17, 50]
    assert set(damaged[1]) < set(damaged[2])


def test_one_seed_does_not_tie_patterns_noise_and_order_together():
    patterns = random_patterns("octonion", 4, 200, seed=5)
    noise = add_noise(patterns[0], 1, 5, "octonion")
    assert (noise @ patterns.reshape(-1, 8).T).max() < 0.999
    probe = add_noise(patterns[0], 0.5, 5, "octonion")
    trace = NETWORKS["octonion"].from_patterns(patterns).recall(probe, seed=5, max_sweeps=1)
    assert 35 < np.isin(trace.neurons[:100], differing(probe, patterns[0])).sum() < 65


@pytest.mark.parametrize("d", [2, 4, 8])
def test_random_weights_are_hermitian(d):
    weights = random_hermitian(40, d, seed=3)
    assert_array_equal(weights, conjugate(weights.swapaxes(0, 1)))
    assert not weights.diagonal().any()
    assert (weights**2).sum() == pytest.approx(39, rel=0.1)


def test_binary_overlap_counts_agreeing_zeros_too():
    network = NETWORKS["binary"](np.zeros((4, 4)))
    assert network.overlaps([1, 0, 0, 0], [[1, 0, 0, 0], [0, 0, 0, 0], [0, 1, 1, 1]]).tolist() == [1, 0.5, -1]


@pytest.mark.parametrize("kind", ["complex", "quaternion"])
def test_a_right_factor_is_the_same_memory_and_align_removes_it(kind):
    patterns, factor = random_patterns(kind, 2, 20), random_patterns(kind, 1, 1, seed=1)[0, 0]
    network, turned = NETWORKS[kind].from_patterns(patterns), multiply(patterns[0], factor)
    assert network.is_stable(turned)
    other = np.linalg.norm(multiply(conjugate(patterns[1]), turned).mean(axis=0))
    assert_allclose(network.overlaps(turned, patterns), [1, other])
    assert_allclose(align(turned, patterns[0]), patterns[0], atol=1e-12)


@pytest.mark.parametrize("kind", ["bipolar", "octonion"])
def test_an_inverse_memory_has_overlap_minus_one_and_stays_inverse(kind):
    patterns = random_patterns(kind, 1, 20)
    assert_allclose(NETWORKS[kind].from_patterns(patterns).overlaps(-patterns[0], patterns), [-1])
    assert_array_equal(align(-patterns[0], patterns[0]), -patterns[0])
