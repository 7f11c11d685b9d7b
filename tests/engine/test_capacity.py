"""Capacity experiments, against a plain loop, exact sums and published values."""

import math

import numpy as np
import pytest

import engine


@pytest.mark.parametrize(
    ("kind", "rule"), [(kind, rule) for kind, network in engine.NETWORKS.items() for rule in network.rules]
)
def test_each_trial_is_the_run_of_its_own_seed(kind, rule):
    counts, shares = [2, 6], [0.1, 0.4]
    results = engine.recall_trials(kind, rule, 20, counts, shares, trials=2, seed=5)
    assert results.overlaps.shape == (2, 2, 2)
    for (row, column, trial), overlap in np.ndenumerate(results.overlaps):
        seed = 5 + trial
        patterns = engine.random_patterns(kind, counts[row], 20, seed)
        network = engine.NETWORKS[kind].from_patterns(patterns, rule)
        trace = network.recall(engine.add_noise(patterns[0], shares[column], seed, kind), "random", seed, 200)
        assert overlap == pytest.approx(network.overlaps(trace.final, patterns)[0], abs=1e-12)


def test_a_set_that_cannot_be_stored_is_a_failed_trial():
    results = engine.recall_trials("octonion", "widrow-hoff", 12, [1, 6], 0, trials=3)
    assert np.isnan(results.overlaps[1]).all()
    assert results.successes(0).tolist() == [[3], [0]]


def test_an_overlap_at_the_threshold_is_a_success():
    results = engine.RecallTrials(np.array([[[190 / 200, 188 / 200, 1, -1]]]))
    assert (results.successes(), results.successes(0.999)) == ([[2]], [[1]])


@pytest.mark.parametrize(("k", "count"), [(0, 20), (1, 29), (15, 148), (20, 20), (1, 1)])
def test_wilsons_ends_are_the_rates_from_which_the_count_is_z_deviations_away(k, count):
    low, high = engine.wilson_interval(k, count)
    assert 0 <= low <= k / count <= high <= 1 and low < high
    for rate in (low, high):
        assert (k - count * rate) ** 2 == pytest.approx(1.96**2 * count * rate * (1 - rate), abs=1e-9)


def test_the_one_step_error_has_its_textbook_values():
    errors = [engine.one_step_error(load) for load in (0.105, 0.138, 0.185, 0.37, 0.61)]
    assert errors == pytest.approx([0.001, 0.0036, 0.01, 0.05, 0.1], rel=0.02)


def test_measured_flips_agree_with_the_exact_binomial_chance():
    n, p = 40, 13
    terms = (n - 1) * (
        p - 1
    )  # of ±1 each; a bit flips if they sum to less than −(n − 1), which is odd: no ties
    exact = sum(math.comb(terms, k) for k in range(terms) if 2 * k - terms < 1 - n) / 2**terms
    wrong = engine.one_step_trials(n, p, trials=1000)
    assert abs(wrong.mean() - n * exact) < 3 * wrong.std() / math.sqrt(1000)


def test_progress_rises_and_can_cancel():
    shares = []
    engine.recall_trials("bipolar", "hebbian", 20, [1, 2], 0.1, trials=2, progress=shares.append)
    assert shares == sorted(shares) and set(shares) == {0, 0.25, 0.5, 0.75}
    with pytest.raises(ZeroDivisionError):
        engine.recall_trials("bipolar", "hebbian", 20, 1, 0.1, progress=lambda share: 1 / share)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"kind": "real"}, "kind"),
        ({"rule": "storkey"}, "rule for binary"),
        ({"n": 0}, "neurons"),
        ({"n": 2**28}, "Too large"),
        ({"p": []}, "flat list"),
        ({"p": [[1]]}, "flat list"),
        ({"p": 1.5}, "whole number"),
        ({"noise": 10}, "from 0 to 1"),
        ({"noise": float("nan")}, "from 0 to 1"),
        ({"noise": "x"}, "real numbers"),
        ({"trials": 0}, "trials"),
        ({"trials": 2**28, "p": [1, 2]}, "Too large"),
        ({"seed": -1}, "seed"),
    ],
)
def test_a_bad_experiment_is_refused_with_its_cause(change, cause):
    with pytest.raises(ValueError, match=cause):
        engine.recall_trials(**{"kind": "binary", "rule": "hebbian", "n": 9, "p": 2, "noise": 0.1} | change)


def test_the_formulas_refuse_what_they_do_not_cover():
    for load in (0, -1, [0.1], "x", float("inf")):
        with pytest.raises(ValueError, match="load"):
            engine.one_step_error(load)
    with pytest.raises(ValueError, match="successes"):
        engine.wilson_interval(3, 2)
