import io

import numpy as np
import pytest

import engine
from lessons.cv_ohnn import LESSON, build, run
from lessons.cv_ohnn.teaching import HEBB, OVERLOAD, QUATERNIONS, RECALL, TRAINING, TWO_NEURONS
from lessons.text import plain
from tests.reading import caption_at, run_script, text_at


def curves(scene, panel):
    plot = scene.panels[panel]
    return np.array([curve["y"] for curve in plot.figure["data"][: plot.live]])


def misses(scene):
    targets = [line["y0"] for line in scene.panels["components"].figure["layout"]["shapes"]]
    return np.abs(curves(scene, "components") - np.array(targets)[:, None]).max(axis=0)


@pytest.mark.parametrize("seed", range(4))
def test_the_default_recalls_exactly_and_the_plotted_neuron_starts_damaged(seed):
    scene = build(RECALL.but(seed=seed))
    assert "Memory 1 is recalled exactly" in scene.verdict
    assert misses(scene)[0] > 0.1 and misses(scene)[-1] < 0.001
    assert np.all(np.diff(curves(scene, "energy")[0]) <= 0)


def test_the_two_neuron_example():
    scene = build(TWO_NEURONS)
    assert curves(scene, "energy")[0].tolist() == [-0.25, -1.583333, -1.664214]
    assert "(0.5, 0, 0, 0, 0, 1, 0, 1), of length |v| = 1.5." in caption_at(scene, 1)
    assert "−(1.5 + 0.5) × 0.66667 = −1.3333" in caption_at(scene, 1)
    assert [plain(text_at(scene.panels["neurons"].slots[slot], 1)) for slot in ("p0", "p1")] == [
        "0.5",
        "i5 + i7",
    ]
    assert "Stable" in scene.verdict


@pytest.mark.parametrize(
    "settings",
    [
        RECALL,
        RECALL.but(order="synchronous"),
        run.with_typed_weight(TWO_NEURONS, 0, 1, "2 - i6", mirror=False),
    ],
)
def test_the_captions_energy_change_is_the_true_one(settings):
    scene, (network, trace) = build(settings), run.run(settings)
    for frame in range(1, min(30, trace.steps)):
        true = network.energy(trace.state_at(frame)) - network.energy(trace.state_at(frame - 1))
        assert scene.caption.columns["change"][frame] == pytest.approx(true, rel=0.006, abs=1e-11)


def test_the_presets_do_what_their_names_say():
    assert "✗" in build(HEBB).verdict and misses(build(HEBB))[-1] > 0.05
    assert "Stable patterns here: 0 of 4" in build(HEBB).notes[0]
    assert "✗" in build(OVERLOAD).verdict and "no longer attracts" in build(OVERLOAD).notes[1]
    assert "up to the common factor" in build(QUATERNIONS).verdict
    assert misses(build(QUATERNIONS))[-1] > 0.03
    assert misses(build(QUATERNIONS.but(aligned=True)))[-1] < 0.001


def test_training_brings_the_potentials_to_the_stored_values():
    scene = build(TRAINING)
    worst = curves(scene, "energy")[0]
    assert worst[0] == 1 and worst[-1] < 0.001 and np.all(np.diff(worst) < 0)
    assert misses(scene)[-1] < 0.001
    errors = run_script(LESSON.script(TRAINING))["training"].errors
    np.testing.assert_allclose(errors.max(axis=1), worst, rtol=0.006)


@pytest.mark.parametrize("settings", [RECALL, HEBB, TWO_NEURONS, QUATERNIONS, RECALL.but(rule="random", n=5)])
def test_the_script_reproduces_the_run_on_screen(settings):
    scene, trace = build(settings), run_script(LESSON.script(settings))["trace"]
    np.testing.assert_allclose(trace.energies[scene.timeline.steps], curves(scene, "energy")[0], atol=1e-6)


def test_saved_weights_can_be_brought_back():
    saved = engine.read_matrix(io.StringIO(LESSON.tables(TWO_NEURONS)["Weights"]()))
    assert run.with_weight_table(RECALL, saved).weights == TWO_NEURONS.weights


def test_editing_by_hand():
    edited = run.with_typed_state(
        run.with_typed_weight(TWO_NEURONS, 1, 0, "1 + i4", mirror=True), 0, "3 + 4i1"
    )
    assert edited.weights[0][1] == (1, 0, 0, 0, -1, 0, 0, 0)
    assert edited.start[0][:2] == pytest.approx((0.6, 0.8))
    assert edited.resized(3).resized(2) == edited
    with pytest.raises(ValueError, match="components that a complex number does not have"):
        edited.of_kind("complex")
    with pytest.raises(ValueError, match="9 for 4 patterns"):
        RECALL.resized(8)
