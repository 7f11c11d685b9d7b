"""What every lesson promises, checked on all of its presets, guided steps and exercises."""

import io
import pickle
import re
from functools import cache
from urllib.parse import parse_qsl, urlencode

import numpy as np
import plotly.graph_objects as go
import pytest

import engine
from lessons.catalogue import TITLES, lesson_at
from lessons.exercises import Choice, Design, Numbers
from lessons.lesson import END, unwatched
from lessons.scene import Diagram, Grid, Plot
from lessons.screen import EXTRAS, Screen, from_file, from_query, to_file, to_query
from tests.reading import caption_at, grid_at, last_frame, run_script, text_at
from ui.payload import pack

pytestmark = pytest.mark.parametrize("address", TITLES)


def examples(lesson):
    return list(dict.fromkeys([*lesson.presets.values(), *(step.settings for step in lesson.guide)]))


@cache
def scene_of(address, settings):
    return lesson_at(address).build(settings, unwatched)


def check_scene(scene):
    frames = len(scene.timeline.steps)
    assert set(" ".join(scene.layout).split()) - {"."} == set(scene.panels)
    assert len(scene.heights) == len(scene.layout)
    assert {len(row.split()) for row in scene.layout} == {len(scene.widths)}
    assert np.all(np.diff(scene.timeline.clock) > 0)
    for frame in {0, min(1, frames - 1), frames // 2, frames - 1}:
        assert not re.search(r"\b(nan|inf|None)\b|(?<![\d.])−0(?![\d.])", caption_at(scene, frame))
        for panel in scene.panels.values():
            if isinstance(panel, Grid):
                assert not panel.palette or grid_at(panel, frame).max() < len(panel.palette)
            if isinstance(panel, Diagram):
                assert set(re.findall(r'data-slot="(\w+)"', panel.markup)) <= set(panel.slots)
                assert all(
                    "{" not in text_at(text, frame) for text in [*panel.slots.values(), *panel.marks.values()]
                )
    for plot in (panel for panel in scene.panels.values() if isinstance(panel, Plot)):
        layout = go.Figure(plot.figure).layout  # validates against Plotly's schema
        assert layout.xaxis.title.text and layout.yaxis.title.text
        assert all(len(curve["x"]) == len(curve["y"]) == frames for curve in plot.figure["data"][: plot.live])


def test_it_opens_on_its_first_preset(address):
    lesson = lesson_at(address)
    assert next(iter(lesson.presets.values())) == lesson.settings()
    assert (lesson.address, lesson.title) == (address, TITLES[address])
    assert not set(EXTRAS) & set(lesson.settings.model_fields)


def test_every_example_builds_a_sound_scene_of_at_most_a_megabyte(address):
    for settings in examples(lesson_at(address)):
        scene = scene_of(address, settings)
        check_scene(scene)
        assert len(pack(scene).payload) < 1_000_000


def test_the_guide_has_four_to_seven_short_steps(address):
    guide = lesson_at(address).guide
    assert 4 <= len(guide) <= 7
    for step in guide:
        assert len(step.text) <= 330
        assert END <= step.position <= last_frame(scene_of(address, step.settings))


def test_links_and_files_bring_back_the_same_screen(address):
    for settings in examples(lesson_at(address)):
        screen = Screen(address, settings, position=1, guide=2, present=True)
        assert (
            from_query(address, dict(parse_qsl(urlencode(to_query(screen)), keep_blank_values=True)))
            == screen
        )
        assert from_file(to_file(screen).encode()) == screen


def test_tables_read_back_and_the_script_runs(address):
    lesson = lesson_at(address)
    for settings in list(lesson.presets.values())[:4]:
        tables = pickle.loads(pickle.dumps(lesson.tables(settings)))  # they are written in a worker process
        assert tables
        for write in tables.values():
            text = write()
            assert len(engine.read_matrix(io.BytesIO(text.encode("utf-8-sig")))) == len(text.splitlines()) - 1
        assert "engine" in run_script(lesson.script(settings))


def test_exercises_accept_their_own_answer_and_name_their_slips(address):
    lesson = lesson_at(address)
    assert len(lesson.exercises) >= 3
    for kind in lesson.exercises:
        exercises = [lesson.exercise(kind, seed) for seed in range(1, 13)]
        assert lesson.exercise(kind, 1).question == exercises[0].question
        assert len({exercise.question for exercise in exercises}) > 2
        for answer in (exercise.answer for exercise in exercises):
            assert answer.mark(answer.model).right
            if not isinstance(answer, Design):
                assert not any(
                    answer.mark(wrong).right or not answer.mark(wrong).remark for wrong in slips(answer)
                )
        scene = scene_of(address, exercises[0].settings)
        check_scene(scene)
        assert END <= exercises[0].position <= last_frame(scene)


def slips(answer):
    if isinstance(answer, Choice):
        return [option for option in answer.slips if option != answer.model]
    assert isinstance(answer, Numbers)
    distinct = (
        v
        for v in answer.slips.values()
        if np.abs(np.ravel(v) - np.ravel(answer.right)).max() > 2 * answer.tolerance
    )
    return [" ".join(map(repr, np.ravel(values).astype(float).tolist())) for values in distinct]


ODD_VALUES = [
    None,
    True,
    -1,
    0,
    1,
    2,
    7,
    10**9,
    10**400,
    0.5,
    1e308,
    float("nan"),
    float("inf"),
    "",
    "x",
    "<b>",
    "0" * 5000,
]
ODD_VALUES += [
    [],
    [[]],
    [-1],
    [10**6],
    ["x"],
    [[1, 2], [3]],
    [[0.0] * 3] * 3,
    [[[1e300] * 8] * 2] * 2,
    {},
    [{}],
    {"a": 1},
]


def test_any_value_for_any_setting_gives_a_scene_or_a_plain_message(address):
    lesson = lesson_at(address)
    rng, accepted = np.random.default_rng(0), set()
    for settings in lesson.presets.values():
        for name in lesson.settings.model_fields:
            for value in ODD_VALUES:
                try:
                    accepted.add(settings.but(**{name: value}))
                except ValueError as error:
                    assert type(error) is ValueError and 10 < len(str(error)) < 300
    light = sorted((settings for settings in accepted if not lesson.is_heavy(settings)), key=repr)
    for index in rng.permutation(len(light))[:25]:
        try:
            scene = lesson.build(light[index], unwatched)
        except ValueError as error:
            assert str(error).endswith("."), "the message is not one of ours"
        else:
            check_scene(scene)
