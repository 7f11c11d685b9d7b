"""The theorem's lesson, against a run worked by hand and the energy's double sum."""

import re
from xml.etree import ElementTree

import numpy as np
import pytest

import engine
from lessons import cv_ohnn
from lessons.text import plain
from lessons.theorem import LESSON, from_cv_ohnn, teaching
from lessons.theorem.firings import firings_of
from lessons.theorem.run import run
from lessons.theorem.scene import build
from lessons.theorem.settings import Theorem
from lessons.timeline import timeline
from tests.reading import caption_at, last_frame, run_script, text_at


def energy(weights, x):
    return -engine.multiply(engine.multiply(engine.conjugate(x)[:, None], weights), x)[..., 0].sum() / 2


def proof_at(scene, frame):
    return [plain(text_at(text, frame)) for text in scene.panels["proof"].slots.values()]


def ticks(scene):
    return "".join(re.findall("[✓✗]", scene.panels["checklist"].markup))


def test_two_neurons_by_hand():
    # v = ½ + i5 + i7 has length 3/2, so cos θ = 1/3, and E goes from −1/4 to −19/12.
    scene = build(teaching.BY_HAND)
    assert caption_at(scene, 1).splitlines()[1:] == [
        "Measured: ΔE = E after − E before = −1.5833 − (−0.2500) = −1.3333.",
        "Identity: −(|v| + wkk)(1 − Re(x̄x′)) = −(1.5 + 0.5) × 0.66667 = −1.3333. ✓ They agree.",
    ]
    assert proof_at(scene, 1) == [
        "✓ ΔE = row + column = (−0.6667) + (−0.6667) = −1.3333",
        "✓ column = row = −0.6667",
        "✓ 2 × row = −1.3333",
        "✓ |v| + wkk = 2 and 1 − cos θ = 0.6667",
        "✓ E = −1.5833 ≥ −1.6642",
    ]
    assert not any(proof_at(scene, 0))


def test_the_plane_is_drawn_to_scale():
    plane = build(teaching.BY_HAND).panels["plane"]
    circle = ElementTree.fromstring(plane.markup).find("svg/circle")
    centre, radius = complex(float(circle.get("cx")), float(circle.get("cy"))), float(circle.get("r"))
    drawn = text_at(plane.slots["firing"], 1)
    for pattern, length in [(r'cx="(.*?)" cy="(.*?)"', 1), (r"translate\((\S+) (\S+)\)", 1.5)]:
        point = (complex(*map(float, re.search(pattern, drawn).groups())) - centre) / radius
        assert point == pytest.approx(length * (8**0.5 - 1j) / 3, abs=0.002)
    assert "θ = 70.53°" in plain(text_at(plane.slots["numbers"], 1))


@pytest.mark.parametrize("settings", [teaching.NOT_HERMITIAN, teaching.NEGATIVE, teaching.NUDGED])
def test_no_coordinate_gets_a_typographic_minus(settings):
    scene = build(settings)
    firing = scene.panels["plane"].slots["firing"]
    assert not any("−" in text_at(firing, frame) for frame in range(last_frame(scene) + 1))


@pytest.mark.parametrize(
    "settings",
    [
        teaching.HERMITIAN,
        teaching.SYNCHRONOUS,
        teaching.NEGATIVE,
        teaching.NOT_HERMITIAN.but(n=12, kind="quaternion"),
    ],
)
def test_the_measured_change_is_a_difference_of_energies(settings):
    network, trace = run(settings)
    frames = timeline(trace.times, unthinned=50)
    firings = firings_of(network, trace, frames)
    for frame in (1, 9, len(frames.steps) - 2):
        before, after = (
            energy(network.weights, trace.state_at(frames.steps[frame] - back)) for back in (1, 0)
        )
        assert firings.measured[frame] == pytest.approx(after - before, abs=1e-13)
        if not trace.synchronous:
            assert firings.row[frame] + firings.column[frame] == pytest.approx(after - before, abs=1e-13)


@pytest.mark.parametrize("seed", range(9))
def test_under_the_conditions_nothing_rises_or_disagrees_at_any_scale(seed):
    kind, rule = (
        ("octonion", "quaternion", "complex")[seed % 3],
        ("random", "hebbian", "widrow-hoff")[seed // 3],
    )
    weights = engine.random_hermitian(4, 8, seed) + np.eye(4)[..., None] * engine.unit(0) * (seed % 3)
    typed = Theorem(seed=seed).with_weights(weights * 10.0 ** (2 * seed - 11))
    for settings in (Theorem(kind=kind, rule=rule, n=12, p=2, seed=seed, order="random"), typed):
        scene = build(settings)
        assert ticks(scene) == "✓✓✓" and "No rise" in scene.verdict
        assert not any(
            "✗" in scene.caption.templates[at] or "▲" in scene.caption.templates[at]
            for at in set(scene.caption.choice)
        )
        assert not any((text.choice == 2).any() for text in scene.panels["proof"].slots.values())


def test_a_change_below_the_precision_of_floats_is_not_passed_off_as_measured():
    scene = build(teaching.HERMITIAN)
    caption = caption_at(scene, last_frame(scene))
    assert "too small to find" in caption and "agree" not in caption
    assert re.search(r"= −\d\.?\d*e−1\d\.", caption)


def test_the_energies_in_the_caption_subtract_to_the_change_however_small():
    scene, checked = build(teaching.HERMITIAN), 0
    for frame in range(1, last_frame(scene)):
        line = caption_at(scene, frame).splitlines()[1]
        if numbers := re.search(r"before = (\S+) − \(?([^ )]+)\)? = (\S+)\.$", line):
            after, before, change = (float(text.replace("−", "-")) for text in numbers.groups())
            assert after - before == pytest.approx(change, rel=0.016)
            checked += 1
    assert checked > 200


@pytest.mark.parametrize(
    ("settings", "checklist", "failing_step", "identity"),
    [
        (teaching.SYNCHRONOUS, "✗✓✓", 0, "They differ"),
        (teaching.NOT_HERMITIAN, "✓✗✓", 1, "They differ"),
        (teaching.NEGATIVE, "✓✓✗", 3, "They agree"),
    ],
)
def test_each_switch_breaks_one_condition_and_next_finds_every_rise(
    settings, checklist, failing_step, identity
):
    scene, (network, trace) = build(settings), run(settings)
    changes = np.diff([energy(network.weights, x) for x in trace.states_at(range(trace.steps + 1))])
    assert ticks(scene) == checklist and trace.outcome != "stable"
    assert scene.timeline.stops.tolist() == (1 + np.flatnonzero(changes > 1e-11)).tolist()
    assert f"rose in {len(scene.timeline.stops)} of" in scene.verdict
    assert changes.max() > 1
    first = scene.timeline.stops[0]
    assert "The energy rose" in caption_at(scene, first) and identity in caption_at(scene, first)
    assert [at for at, line in enumerate(proof_at(scene, first)) if line[0] == "✗"] == [failing_step, 4]
    assert len(scene.panels["energy"].figure["data"][1]["x"]) == len(scene.timeline.stops)


def test_what_the_guide_says_of_the_skewed_weights():
    (skewed, trace), plain_weights = run(teaching.NOT_HERMITIAN), run(teaching.HERMITIAN)[0].weights
    assert np.array_equal(skewed.weights[0], 3 * plain_weights[0])
    assert np.array_equal(skewed.weights[-1], -plain_weights[-1])
    assert trace.outcome == "cycle"


def test_the_checklist_reads_the_weights_and_not_the_switches():
    weights = np.zeros((2, 2, 8))
    assert ticks(build(Theorem(non_hermitian=True).with_weights(weights))) == "✓✓✓"
    weights[0, 1, 1] = weights[1, 0, 1] = 1
    scene = build(Theorem().with_weights(weights))
    assert ticks(scene) == "✓✗✓" and "|w12 − w̄21| = 2" in plain(scene.panels["checklist"].markup)
    weights[1, 1, 3] = 1
    assert "w22 is not real" in plain(build(Theorem().with_weights(weights)).panels["checklist"].markup)


def test_a_saddle_is_stationary_but_no_minimum():
    assert run(teaching.SADDLE)[1].energies.tolist() == [-4] * 5
    assert run(teaching.NUDGED)[1].energies[-1] == pytest.approx(-8)
    assert "down to E = −8" in build(teaching.SADDLE).notes[0]
    assert not any("no well" in note for note in build(teaching.NUDGED).notes)


def test_the_logarithmic_plot_shows_the_largest_move_of_a_sweep():
    trace, moves = (
        run(teaching.HERMITIAN)[1],
        build(teaching.HERMITIAN).panels["convergence"].figure["data"][0]["y"],
    )
    for step in (8, 160, trace.steps):
        expected = np.linalg.norm(trace.state_at(step) - trace.state_at(step - 8), axis=1).max()
        assert moves[step] == pytest.approx(expected, rel=0.006)


@pytest.mark.parametrize("name", ["Recall from noise", "Two neurons, by hand", "Complex neurons"])
def test_it_opens_on_the_same_run_as_the_cv_ohnn_lesson(name):
    theirs = cv_ohnn.LESSON.presets[name]
    assert np.array_equal(run(from_cv_ohnn(theirs))[1].values, cv_ohnn.run.run(theirs)[1].values)


@pytest.mark.parametrize(
    "settings", [*LESSON.presets.values(), teaching.NUDGED.but(non_hermitian=True, skew=0.5)]
)
def test_the_script_reproduces_the_run(settings):
    assert np.array_equal(run_script(LESSON.script(settings))["trace"].energies, run(settings)[1].energies)


@pytest.mark.parametrize("kind", ["ΔE from |v| and the angle", "ΔE from x and v"])
def test_an_exercise_its_solution_and_its_screen_give_the_same_change(kind):
    for seed in range(1, 25):
        exercise = LESSON.exercise(kind, seed)
        length, own, cosine = re.search(
            r"= −\((\S+) \+ (\S+)\) × \(1 − \(?([^)]+)", exercise.solution
        ).groups()
        by_hand = -(float(length) + float(own)) * (1 - float(cosine.replace("−", "-")))
        assert exercise.answer.mark(repr(by_hand)).right
        assert f"= {exercise.answer.model}. ✓ They agree" in caption_at(build(exercise.settings), 1)


def test_the_design_challenge_needs_more_than_a_negative_self_weight():
    for seed in range(1, 9):
        exercise = LESSON.exercise("Design: make the energy rise", seed)
        weight = np.array(exercise.settings.weights[0][1])
        edge = -(weight @ weight) / (2 * weight[0])
        assert [exercise.answer.mark(f"{edge + by:.4f}").right for by in (-0.01, 0, 0.01)] == [
            True,
            False,
            False,
        ]


def test_the_proof_ticks_its_conclusion_only_while_the_energy_does_not_rise():
    scene = LESSON.build(LESSON.presets["Break B: not Hermitian"])
    conclusion = scene.panels["proof"].slots["step4"]
    assert "rose" in caption_at(scene, 5) and "✗" in text_at(conclusion, 5)
    assert "rose" not in caption_at(scene, 4) and "✓" in text_at(conclusion, 4)
