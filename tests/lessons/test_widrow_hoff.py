"""The training lesson's numbers, against values worked by hand and a plain loop."""

import re

import numpy as np
import pytest

from engine.typed import parse_number
from lessons import grids
from lessons.memory.storing import store_of
from lessons.screen import Screen, from_query, to_query
from lessons.text import plain
from lessons.widrow_hoff import LESSON, WidrowHoff, teaching
from lessons.widrow_hoff.hand_over import as_memory, as_three_neurons
from lessons.widrow_hoff.run import train
from lessons.widrow_hoff.scene import build
from tests.reading import caption_at, grid_at, last_frame, run_script, text_at
from ui.payload import pack


def by_the_book(settings, corrections):
    """The weights after so many corrections, one weight at a time."""
    n = settings.n
    w = np.zeros((n, n))
    while True:
        for x in settings.cells:
            for i in range(n):
                s = round(w[i] @ x, 12)
                if not corrections:
                    return w
                if (s >= 0) != x[i]:
                    corrections -= 1
                    for j in range(n):
                        if j != i and x[j]:
                            w[i, j] = w[j, i] = w[i, j] + ((0.1 if x[i] else -0.1) - s) / n


def test_the_notes_network_learns_110_as_worked_by_hand():
    scene = build(teaching.NOTES)
    rows = text_at(scene.panels["log"].slots["rows"], 6).split("</tr>")[:-1]
    assert [" ".join(re.findall("<td>(.*?)</td>", row)) for row in rows] == [
        "1 1 −0.4 0.166667 −0.233333 0.2 0.5",
        "1 2 −0.233333 0.111111 −0.122222 0.2 0.5",
        "1 3 0.7 −0.266667 −0.122222 −0.066667 0.233333",
        "2 1 −0.122222 0.074074 −0.048148 −0.066667 0.233333",
        "2 2 −0.048148 0.049383 0.001235 −0.066667 0.233333",
        "2 3 0.166667 −0.088889 0.001235 −0.155556 0.144444",
    ]
    assert caption_at(scene, 1).splitlines() == [
        "Epoch 1, pattern “110”, neuron 1: s = 0×1 + (−0.4)×1 + 0.2×0 = −0.4.",
        "It should be on, but s < 0: increase. Δ = (t − s)/n = (0.1 − (−0.4))/3 = 0.166667.",
        "Now w12 = w21 = −0.4 + 0.166667 = −0.233333.",
    ]
    assert set(text_at(scene.panels["weights"].marks["changed"], 3).split()) == {"w20", "w02", "w21", "w12"}
    assert scene.panels["errors"].figure["data"][1]["y"].tolist() == [3, 3, 0]
    assert "Learned in 3 epochs, with 6 corrections" in scene.verdict


def test_two_states_from_zero():
    weights = train(teaching.TWO_STATES).network.weights
    assert weights[np.triu_indices(3, 1)] == pytest.approx([-1 / 30, 1 / 90, 0])


@pytest.mark.parametrize("settings", [teaching.SHAPES, teaching.MARGIN, teaching.LITERAL, teaching.XOR])
def test_every_caption_comes_out_by_hand(settings):
    scene = build(settings)
    for frame in range(1, last_frame(scene)):
        caption = caption_at(scene, frame)
        t, s, divisor, delta = map(
            parse_number, re.search(r"= \((\S+) − \(?([^)]+)\)?\)/(\d+) = (\S+)\.\n", caption).groups()
        )
        assert (t - s) / divisor == pytest.approx(delta, abs=1.1e-6)
        assert ("increase" in caption) == (t > 0) == (delta > 0)
        assert ("margin" in caption) == ((s >= 0) == (t > 0))


def test_the_heat_map_and_the_crosses_follow_a_plain_loop():
    scene, weights = build(teaching.SHAPES), by_the_book(teaching.SHAPES, 20)
    assert np.array_equal(
        np.sign(grid_at(scene.panels["weights"], 20).astype(int) - grids.SHADES), np.sign(weights.round(12))
    )
    box = teaching.SHAPES.cells[2]
    assert "“box”" in caption_at(scene, 20)
    crossed = grid_at(scene.panels["pattern"], 20).ravel() >= grids.WRONGLY_OFF
    assert np.array_equal(crossed, (weights @ box >= 0) != box)


def test_what_the_presets_and_the_guide_claim():
    notes, margin = train(teaching.SHAPES), train(teaching.MARGIN)
    assert notes.converged and margin.converged and all(np.diff(notes.errors_per_epoch) < 0)
    assert len(margin.corrections) > len(notes.corrections)
    assert np.abs(margin.network.weights).max() > np.abs(notes.network.weights).max()
    assert "Not learned in 100 epochs" in build(teaching.LITERAL).verdict
    assert train(teaching.NOTES.but(literal=True)).converged
    assert "Not learned in 1,000 epochs" in build(teaching.XOR).verdict
    assert "Patterns 2 and 3 differ only in neuron 13" in caption_at(build(teaching.ONE_APART), 0)


def test_a_set_that_is_stable_already_needs_no_correction():
    scene = build(teaching.NOTES.but(stored=["011"]))
    assert "Epoch 1 corrects nothing" in caption_at(scene, last_frame(scene))


def test_asymmetric_start_weights_are_averaged_and_flagged():
    settings = teaching.NOTES.with_weights(np.array([[1, 0.2, 0], [0.4, 0, 0], [0, 0, 0]]))
    assert train(settings).start_weights[0] == pytest.approx([0, 0.3, 0])
    assert "are not symmetric and have self-weights" in caption_at(build(settings), 0)


@pytest.mark.parametrize("name", LESSON.presets)
def test_the_script_and_the_memory_lesson_get_exactly_these_weights(name):
    settings = LESSON.presets[name]
    weights = train(settings).network.weights
    assert np.array_equal(run_script(LESSON.script(settings))["training"].network.weights, weights)
    reloaded = from_query("memory", to_query(Screen("memory", as_memory(settings)))).settings
    assert np.array_equal(store_of(reloaded, reloaded.rule).network.weights, weights)


def test_a_small_network_goes_to_the_first_lesson():
    settings = as_three_neurons(teaching.NOTES)
    assert (settings.start, settings.weights[0][1]) == ("110", pytest.approx(0.001235, abs=1e-6))


def test_the_largest_set_shows_every_correction_within_the_payload():
    settings = WidrowHoff(rows=12, columns=12, stored=(), random=12, margin=True)
    scene = build(settings)
    assert last_frame(scene) == len(train(settings).corrections) + 1
    assert len(pack(scene).payload) < 6_000_000


@pytest.mark.parametrize("seed", range(1, 9))
def test_exercises_against_the_formula(seed):
    exercise = LESSON.exercise("The weights after one correction", seed)
    w, x = np.array(exercise.settings.weights)[0], exercise.settings.cells[0]
    delta = ((0.1 if x[0] else -0.1) - w @ x) / 4
    assert exercise.answer.right == pytest.approx((w + delta * x)[1:])

    exercise = LESSON.exercise("Which case applies?", seed)
    w, x = np.array(exercise.settings.weights)[0], exercise.settings.cells[0]
    expected = "Nothing" if (round(w @ x, 9) >= 0) == x[0] else "increased" if x[0] else "decreased"
    assert expected in exercise.answer.model


def test_a_no_to_storing_always_rests_on_a_certain_conflict():
    exercises = [LESSON.exercise("Can both be stored?", seed) for seed in range(30)]
    assert {(e.answer.model, "cannot be stored" in e.solution) for e in exercises} == {
        ("Yes", False),
        ("No", True),
    }


def test_the_design_challenge_refuses_a_neighbour():
    exercise = LESSON.exercise("Design: a second pattern", 1)
    first = re.search(r"store (\d{4})", plain(exercise.question))[1]
    marking = exercise.answer.mark(first.replace("0", "1", 1))
    assert not marking.right and "differ only in neuron" in marking.remark


def test_only_a_narrow_sum_is_called_fragile():
    firm = teaching.NOTES.with_weights(np.array([[0, 2, -1], [2, 0, -1], [-1, -1, 0]]))
    assert "|s| = 2. That is outside the margin" in build(firm).notes[-1]
    assert "a little noise can flip" in build(teaching.NOTES).notes[-1]
