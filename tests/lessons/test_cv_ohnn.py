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
        RECALL.but(n=8)


@pytest.mark.parametrize("kind", ["octonion", "quaternion", "complex"])
def test_one_change_leads_from_the_default_to_a_small_network_and_back(kind):
    settings = RECALL.but(kind=kind)
    typed = run.with_rule(settings, "given")
    for small in (*map(settings.resized, (2, 3, 4)), typed, run.with_rule(typed, "widrow-hoff")):
        assert "neurons" in build(small).panels
    assert settings.resized(9).p == 4


def test_a_negative_self_weight_is_subtracted():
    negative = run.with_typed_weight(TWO_NEURONS, 0, 0, "-0.5", mirror=True)
    assert "−(1.5 − 0.5) × 1.33333 = −1.3333" in caption_at(build(negative), 1)


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"kind": "quaternion", "noise": 0}, "common factor q = 1.<"),
        ({"n": 24, "p": 10, "noise": 100, "seed": 16}, "the nearest is the inverse of memory 9"),
        ({"rule": "hebbian", "n": 14, "p": 1, "noise": 100, "seed": 86}, "inverse of memory 1 came back"),
        ({"kind": "complex", "rule": "hebbian", "n": 4, "p": 2, "seed": 832}, "Near memory 2, but not exact"),
        (
            {
                "kind": "complex",
                "rule": "hebbian",
                "n": 2,
                "p": 2,
                "noise": 10,
                "order": "synchronous",
                "seed": 237,
            },
            "does not stay",
        ),
    ],
)
def test_the_verdict_tells_inverses_and_near_misses_from_memories(changes, said):
    assert said in build(RECALL.but(**changes)).verdict


def test_a_run_whose_table_cannot_be_read_back_says_so():
    long = HEBB.but(n=128)
    assert len(LESSON.tables(long)["Run"]()) > 5e6
    assert "5 MB" in build(long).notes[-1] and "5 MB" not in build(HEBB).notes[-1]
