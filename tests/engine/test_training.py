from fractions import Fraction
from itertools import combinations, product

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from engine import BinaryNetwork, BipolarNetwork, NotLearned, add_noise, random_patterns, train_widrow_hoff


def train_on_paper(patterns, margin, literal, epochs):
    """The rule, word for word, in exact fractions. Yields each correction with the weights after it."""
    n = len(patterns[0])
    w = np.full((n, n), Fraction(0))
    for epoch, (index, x), i in product(range(epochs), enumerate(patterns), range(n)):
        s, t = sum(w[i] * x), Fraction(1 if x[i] == 1 else -1, 10)
        active = sum(x[j] != 0 for j in range(n) if j != i)
        with_margin = margin and active > 0
        if (s >= 0) != (x[i] == 1) or (with_margin and abs(s) < Fraction(9, 100)):
            delta = (t - s) / (active if with_margin else n)
            for j in set(range(n)) - {i}:
                w[i, j] = w[j, i] = w[i, j] + delta * (1 if literal else x[j])
            yield (epoch, index, i, s, t, delta), w.astype(float)


@pytest.mark.parametrize("literal", [False, True])
@pytest.mark.parametrize("margin", [False, True])
@pytest.mark.parametrize("kind", ["binary", "bipolar"])
def test_training_equals_the_rule_in_exact_fractions(kind, margin, literal):
    for seed in range(12):
        patterns = random_patterns(kind, 3, 4 + seed % 4, seed)
        training = train_widrow_hoff(
            patterns, None, margin, literal=literal, bipolar=kind == "bipolar", max_epochs=4
        )
        rows, weights = zip(*train_on_paper(patterns.tolist(), margin, literal, 4), strict=True)
        c = training.corrections
        recorded = np.column_stack([c.epoch, c.pattern, c.neuron, c.potential, c.target, c.delta])
        assert_allclose(recorded, np.array(rows, dtype=float))  # relative, so zeros must be exact
        assert_allclose([w.copy() for w in training.iter_weights()], weights)
        assert_allclose([training.weights_at(k + 1) for k in range(len(c))], weights)
        assert_allclose(training.network.weights, weights[-1])
        assert_array_equal(training.weights_at(0), training.start_weights)
        assert_array_equal(np.bincount(c.epoch, minlength=training.epochs), training.errors_per_epoch)


@pytest.mark.parametrize("margin", [False, True])
@pytest.mark.parametrize(("n", "storable"), [(3, 9), (4, 61)])
def test_every_pair_without_a_conflict_is_learned(n, storable, margin):
    learned = 0
    for pair in combinations(product((0, 1), repeat=n), 2):
        training = train_widrow_hoff(pair, margin=margin)
        assert training.converged == all(map(training.network.is_stable, pair)) == (not training.conflicts)
        learned += training.converged
    assert learned == storable


@pytest.mark.parametrize("n", [9, 25, 64])
def test_the_literal_reading_fails_where_ours_learns(n):
    sets = (random_patterns("binary", 3, n, seed) for seed in range(100))
    storable = [patterns for patterns in sets if train_widrow_hoff(patterns).converged]
    assert len(storable) > 80
    assert not any(train_widrow_hoff(s, literal=True, max_epochs=100).converged for s in storable[:5])


def test_the_literal_reading_does_learn_110():
    weights = [[0, -0.4, 0.2], [-0.4, 0, 0.5], [0.2, 0.5, 0]]
    assert train_widrow_hoff([[1, 1, 0]], weights, literal=True).converged


@pytest.mark.parametrize(
    ("network", "patterns", "sentence"),
    [
        (BinaryNetwork, [[1, 1, 0], [0, 0, 0]], "Pattern 2 is all zeros"),
        (BinaryNetwork, [[1, 1, 0, 0], [1, 1, 1, 0]], "Patterns 1 and 2 differ only in neuron 3"),
        (BinaryNetwork, [[1, 1, 1], [0, 1, 0]], "Pattern 2 has only neuron 2 on.* in pattern 1"),
        (BipolarNetwork, [[1, 1, -1], [1, 1, 1]], "Patterns 1 and 2 differ only in neuron 3"),
        (BipolarNetwork, [[1, 1, -1, 1], [-1, -1, -1, -1]], "opposite except in neuron 3"),
    ],
)
def test_conflicts_are_named_and_still_shown(network, patterns, sentence):
    with pytest.raises(NotLearned, match=sentence):
        network.from_patterns(patterns)
    training = train_widrow_hoff(patterns, margin=True, bipolar=network is BipolarNetwork)
    assert not training.converged
    assert training.conflicts[0] in training.reason
    assert training.epochs == 5
    assert training.errors_per_epoch.all()
    assert training.wrong_neurons


def test_too_many_patterns_are_not_learned_rather_than_impossible():
    patterns = random_patterns("binary", 40, 20, seed=1)
    training = train_widrow_hoff(patterns, max_epochs=7)
    assert training.reason.startswith("Not learned in 7 epochs. Still wrong: neuron")
    unstable = [(k, i) for k, x in enumerate(patterns) for i in training.network.unstable_neurons(x)]
    assert list(training.wrong_neurons) == unstable
    with pytest.raises(NotLearned, match="Not learned in 1,000 epochs"):
        BinaryNetwork.from_patterns(patterns)


@pytest.mark.parametrize(("kind", "network"), [("binary", BinaryNetwork), ("bipolar", BipolarNetwork)])
def test_from_patterns_is_training_with_the_margin(kind, network):
    patterns = random_patterns(kind, 12, 40)[[0, *range(12)]]
    training = train_widrow_hoff(patterns, margin=True, bipolar=kind == "bipolar")
    assert_array_equal(network.from_patterns(patterns).weights, training.network.weights)
    assert min((training.network.potentials(x) * np.where(x > 0, 1, -1)).min() for x in patterns) >= 0.09


def test_the_margin_recalls_alike_patterns_better():
    base = random_patterns("binary", 1, 100)[0]
    patterns = [add_noise(base, 0.2, seed, "binary") for seed in range(5)]

    def share_recalled(margin):
        network = train_widrow_hoff(patterns, margin=margin).network
        trials = product(patterns, range(100, 120))
        return np.mean([(network.recall(add_noise(x, 0.1, s, "binary")).final == x).all() for x, s in trials])

    assert share_recalled(False) < 0.8 < 0.95 < share_recalled(True)


def test_runaway_weights_stop_training():
    training = train_widrow_hoff([[1, 1, 0]], np.array([[0, -1, 1], [-1, 0, 1], [1, 1, 0]]) * 1e100)
    assert not training.converged
    assert "too large" in training.reason
