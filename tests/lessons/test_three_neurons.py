import numpy as np
import pytest

import engine
from engine.typed import parse_numbers
from lessons.scene import Click
from lessons.text import plain
from lessons.three_neurons import LESSON, build
from lessons.three_neurons.run import on_click, run
from lessons.three_neurons.state_space import state_space
from lessons.three_neurons.teaching import ASYMMETRIC, NOTES, OSCILLATION, TWO_MEMORIES
from tests.reading import caption_at, run_script, text_at

NOTES_TABLE = """
000 100 010 001
001 101 011 001
010 010 010 011
011 011 011 011
100 100 100 101
101 101 111 101
110 010 100 111
111 011 111 111
"""


def test_the_table_on_screen_is_the_notes_table():
    markup = build(NOTES).panels["table"].markup.replace("</t", " </t")
    rows = [plain(row).split() for row in markup.split("<tr ")[1:]]
    assert [row[1:4] for row in rows] == [line.split()[1:] for line in NOTES_TABLE.strip().splitlines()]
    assert [row[5] for row in rows] == ["0", "0", "0", "−0.5", "0", "−0.2", "0.4", "−0.3"]
    assert ["✓" in row for row in rows] == [k == 3 for k in range(8)]


def test_in_turn_gives_011_and_all_at_once_gives_001():
    in_turn, at_once = build(NOTES), build(NOTES.but(order="synchronous"))
    assert caption_at(in_turn, 1).startswith(
        "Neuron 1 fires: s1 = 0×1 + (−0.4)×1 + 0.2×0 = −0.4 < 0, so x1 = 0."
    )
    assert "= 0 ≥ 0 (a tie), so x2 = 1." in caption_at(in_turn, 2)
    assert "010 → 011. E = −½(w23 + w32) = −½ × 2 × 0.5 = −0.5. It fell by 0.5." in caption_at(in_turn, 3)
    assert [text_at(at_once.panels["states"].marks["current"], k) for k in range(4)] == [
        "s6",
        "s1",
        "s7",
        "s3",
    ]
    assert "all at once gives 001, and in turn 011" in in_turn.notes[-1]


def test_the_presets_do_what_their_names_say():
    assert "110 can reach 011 and 101" in build(TWO_MEMORIES).notes[0]
    assert "A cycle: 00 → 11 → 00" in build(OSCILLATION).verdict
    assert "It rose by 1" in caption_at(build(OSCILLATION), 1)
    assert not state_space(ASYMMETRIC.weights).stable.any()
    assert "A cycle" in build(ASYMMETRIC).verdict
    assert "not symmetric" in build(ASYMMETRIC).panels["network"].note


def test_a_sum_that_is_zero_on_paper_is_a_tie_on_screen():
    weights = np.zeros((4, 4))
    weights[0, 1:] = weights[1:, 0] = 0.3, -0.1, -0.2
    scene = build(NOTES.with_weights(weights).but(start="0111"))
    assert "= 0 ≥ 0 (a tie), so x1 = 1." in caption_at(scene, 1)
    assert caption_at(scene, 1).endswith("= 0. It stayed level.")


def test_a_click_cuts_the_run_and_appends_the_neuron():
    settings, _ = on_click(NOTES, Click("network", 2, position=1))
    assert run(settings).neurons.tolist() == [0, 2]
    settings, _ = on_click(NOTES.but(order="synchronous"), Click("network", 0, position=1))
    assert (settings.start, settings.fired) == ("001", (0,))
    assert on_click(NOTES, Click("states", 5, position=2)) == (NOTES.but(start="101"), 0)


@pytest.mark.parametrize("size", range(2, 9))
def test_table_and_captions_agree_with_the_engine_for_any_weights(size):
    weights = np.random.default_rng(size).integers(-9, 10, (size, size)) / 10
    settings = NOTES.with_weights(weights).but(order="random", seed=size)
    space, network, scene = state_space(settings.weights), engine.BinaryNetwork(weights), build(settings)
    for k, neuron in np.ndindex(space.after.shape):
        np.testing.assert_array_equal(
            space.states[space.after[k, neuron]], network.fire(space.states[k], neuron)
        )
    for frame in scene.timeline.steps[1:]:
        _, terms, shown = caption_at(scene, frame).split(" = ")[:3]
        products = (
            parse_numbers(term.replace("(", "").replace(")", "").replace("×", " "), 2)
            for term in terms.split(" + ")
        )
        assert sum(map(np.prod, products)) == pytest.approx(parse_numbers(shown.split()[0], 1)[0])


@pytest.mark.parametrize("settings", [*LESSON.presets.values(), NOTES.but(order="clicks", fired=[2, 0])])
def test_the_script_reproduces_the_run_on_screen(settings):
    trace = run_script(LESSON.script(settings))["trace"]
    np.testing.assert_allclose(
        trace.energies, build(settings).panels["energy"].figure["data"][0]["y"], atol=1e-6
    )


def test_a_wrong_design_is_told_which_neuron_moves():
    marking = LESSON.exercise("Design: two stable states", 1).answer.mark("1; 1; 1")
    assert not marking.right and "is not stable" in marking.remark
    assert marking.settings.weights[0] == (0, 1, 1)


@pytest.mark.parametrize("kind", ["The next state", "A synchronous step"])
def test_two_slips_never_lead_to_the_same_answer(kind):
    for seed in range(1, 60):
        one, other = LESSON.exercise(kind, seed).answer.slips.values()
        assert list(one) != list(other)
