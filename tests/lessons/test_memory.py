"""The memory lesson's numbers and verdicts, against values worked by hand and plain NumPy."""

import re

import numpy as np
import pytest

import engine
from engine.typed import parse_number
from lessons import grids
from lessons.memory import LESSON, Memory, random_trial, storing, teaching
from lessons.memory.run import probe_of, recall, with_probe
from lessons.memory.scene import build
from lessons.patterns.drawing import drawn
from lessons.scene import Click
from lessons.text import plain
from tests.reading import caption_at, grid_at, last_frame, run_script, text_at
from ui.payload import pack

THREE = Memory(noise=0, order="cyclic").with_collection("three")
RING = THREE.with_weights(np.array([[0, 0, -1], [-1, 0, 0], [0, -1, 0]]))


def trace_of(settings, rule=None):
    return recall(settings, storing.store_of(settings, rule or settings.rule).network)


@pytest.mark.parametrize(
    ("settings", "verdict"),
    [
        (teaching.LETTERS, "Recalled “A” exactly"),
        (teaching.HALF, "Recalled “Z” exactly"),
        (teaching.TOO_NOISY, "Another memory: “Z”. Too much damage: the probe was nearer to “Z”"),
        (teaching.NO_MARGIN, "A spurious state, 12 pixels from “A”. “A” is stable"),
        (teaching.HEBB, "“A” itself is not stable: it is correlated with “H”"),
        (teaching.INVERSE, "The inverse of “A”"),
        (teaching.MIXTURE, "the mixture of “C”, “T” and “X”"),
        (teaching.OVERLOAD, "not stable: the load p/n is 0.3."),
        (RING, "A cycle of 6 firings. These weights are not symmetric"),
        (RING.but(order="random"), "Out of sweeps: not stable after 200"),
    ],
)
def test_the_verdict(settings, verdict):
    assert verdict in plain(build(settings).verdict)


def test_a_caption_by_hand():
    settings = with_probe(
        THREE.with_weights(np.array([[0, -0.4, 0.2], [-0.4, 0, 0.5], [0.2, 0.5, 0]])), "110"
    )
    assert caption_at(build(settings), 1).splitlines() == [
        "Neuron 1 (row 1, column 1) fires: s = 0×1 + (−0.4)×1 + 0.2×0 = −0.4 < 0, so it flips from 1 to 0.",
        "ΔE = −(x′ − x) s = −(0 − 1) × (−0.4) = −0.4, so E = 0. "
        "Wrong pixels: 1, so the overlap is (3 − 2×1)/3 = 0.333.",
    ]


def test_captions_and_crosses_agree_with_hebbs_formula():
    settings = teaching.MIXTURE
    patterns, scene, state = 2 * settings.cells - 1, build(settings), probe_of(settings)
    weights = patterns.T @ patterns - 3 * np.eye(100)
    for frame in range(1, last_frame(scene) + 1):
        found = re.search(
            r"Neuron (\d+).* = (\S+) [≥<].*\n.*E = (\S+)\. Wrong pixels: (\d+)", caption_at(scene, frame)
        )
        neuron, s, energy, wrong = map(parse_number, found.groups())
        assert s == pytest.approx(weights[int(neuron) - 1] @ state / 100)
        state[int(neuron) - 1] = 1 if s >= 0 else -1
        assert energy == pytest.approx(-state @ weights @ state / 200)
        crossed = grid_at(scene.panels["state"], frame).ravel() >= grids.WRONGLY_OFF
        assert np.array_equal(crossed, state != patterns[0]) and crossed.sum() == wrong


def test_damage_is_flipping_then_erasing_then_painting():
    letter = Memory().cells[0]
    assert (probe_of(Memory()) != letter).sum() == 20
    assert probe_of(Memory(noise=0, erase="top")).tolist() == [0] * 50 + letter[50:].tolist()
    clicked, _ = LESSON.on_click(Memory(noise=0, erase="left"), Click("probe", 0, 0))
    assert clicked.painted == "1" + "." * 99
    assert probe_of(clicked.but(noise=100))[:5].tolist() == [1, 0, 0, 0, 0]


def test_the_comparison_shows_each_rules_own_run():
    settings, scene = teaching.COMPARED, build(teaching.COMPARED)
    assert settings.rules_shown == ["widrow-hoff", "trained", "hebbian", "projection", "storkey"]
    for rule in settings.rules_shown:
        shown = grid_at(scene.panels[rule], last_frame(scene)).ravel()
        assert np.array_equal(shown % 2, trace_of(settings, rule).final > 0)
    assert {text_at(ending, 0) for ending in scene.panels["results"].slots.values()} == {"…"}
    assert "3 of 5 rules" in scene.verdict


@pytest.mark.parametrize(
    "settings",
    [
        *LESSON.presets.values(),
        RING,
        with_probe(Memory(kind="bipolar", random=2, order="synchronous"), "10" * 50).but(erase="right"),
    ],
)
def test_the_script_gives_the_run_on_screen(settings):
    scripted, shown = (
        run_script(LESSON.script(settings))["trace"],
        trace_of(settings, settings.rules_shown[-1]),
    )
    assert np.array_equal(scripted.energies, shown.energies) and np.array_equal(scripted.final, shown.final)


@pytest.mark.parametrize(("kind", "rule", "n"), [("binary", "widrow-hoff", 50), ("bipolar", "storkey", 200)])
def test_a_random_trial_is_the_capacity_experiments(kind, rule, n):
    patterns = engine.random_patterns(kind, 8, n, 5)
    probe = engine.add_noise(patterns[0], 0.25, 5, kind)
    expected = engine.NETWORKS[kind].from_patterns(patterns, rule).recall(probe, "random", 5, max_sweeps=200)
    assert np.array_equal(trace_of(random_trial(kind, rule, n, 8, 25, 5)).energies, expected.energies)


def test_a_set_that_was_not_learned_is_explained():
    settings = Memory().with_collection("shapes").but(stored=["box", "die"])
    assert "differ only in neuron 13" in caption_at(build(settings), 0)
    assert set(LESSON.tables(settings)) == {"Patterns", "Probe"}
    assert "reason" in LESSON.script(settings) and run_script(LESSON.script(settings))
    assert "not learned" in caption_at(build(settings.but(rule="trained")), 0)
    assert "Not learned" in build(settings.but(show="compare")).panels["results"].markup


def test_a_new_probe_does_not_retrain(monkeypatch):
    settings = Memory(random=3, pattern_seed=77)
    assert LESSON.is_heavy(settings)
    build(settings)
    monkeypatch.delattr(storing, "train")
    other = settings.but(noise=5, seed=9, target=2, erase="top", order="cyclic", show="weights")
    assert not LESSON.is_heavy(other) and build(other).verdict
    assert LESSON.is_heavy(settings.but(random=4))


def test_forgetting_a_pattern_keeps_the_probe_on_its_memory():
    settings = Memory(target=3).restocked(stored=("C", "T"))
    assert settings.names[settings.target] == "T"


@pytest.mark.parametrize("show", ["recall", "weights"])
def test_the_largest_memory_fits_the_payload(show):
    assert (
        len(pack(build(random_trial("bipolar", "hebbian", 1024, 200, 20, 0).but(show=show))).payload)
        < 6_000_000
    )


@pytest.mark.parametrize("seed", range(1, 9))
def test_exercises_against_the_formulas(seed):
    exercise = LESSON.exercise("A Hebb weight", seed)
    i, j = (int(digit) - 1 for digit in re.search(r"What is w(\d)(\d)", plain(exercise.question)).groups())
    assert exercise.answer.right == pytest.approx(
        sum(1 if x[i] == x[j] else -1 for x in exercise.settings.cells) / 5
    )

    exercise = LESSON.exercise("An overlap", seed)
    wrong = ((probe_of(exercise.settings) > 0) != exercise.settings.cells[0]).sum()
    assert exercise.answer.right == pytest.approx(1 - wrong / 4)

    exercise = LESSON.exercise("Where does the probe end?", seed)
    verdict = {"Pattern A": "Recalled", "Pattern B": "Another memory", "None of these": "spurious"}
    assert verdict.get(exercise.answer.model, "The inverse") in build(exercise.settings).verdict


@pytest.mark.parametrize(("noise", "damage"), [(20, "1 of its 3 pixels flipped"), (10, "no damage")])
def test_the_opening_counts_the_pixels_that_were_really_flipped(noise, damage):
    settings = THREE.but(noise=noise)
    assert (probe_of(settings) != settings.cells[0]).sum() == (noise == 20)
    assert f"with {damage}." in caption_at(build(settings), 0)


def test_hebb_names_0_1_neurons_where_they_are_the_cause():
    settings = Memory(rule="hebbian", noise=0, stored=(), random=8, pattern_seed=8)
    assert "would hold it with ±1 neurons" in build(settings).verdict
    assert "Recalled" in build(settings.but(kind="bipolar")).verdict


def test_what_two_patterns_share_is_no_mixture_of_three():
    rows = ["11111000", "11110100", "10101010"]
    shared = np.array([1, 1, 1, 1, 0, 0, 0, 0])  # its overlap with the third is 0
    weights = np.outer(2 * shared - 1, 2 * shared - 1) - np.eye(8)
    settings = Memory(noise=0).adding([drawn(row, list(map(int, row)), 8) for row in rows], alone=True)
    assert "A spurious state, 1 pixel from" in build(settings.with_weights(weights)).verdict
