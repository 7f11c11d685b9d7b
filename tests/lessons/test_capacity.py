"""The capacity lesson: its stored results, the viewer's experiments, and what it says about them."""

import io
import math
from pathlib import Path
from urllib.parse import urlencode

import numpy as np
import pytest

import engine
from engine.tables import read_table
from lessons.capacity import LESSON, exercises, one_step, regenerate, stored, teaching
from lessons.capacity.curves import NEXT, PREVIOUS, chosen_point, curves_of, stored_curve
from lessons.capacity.experiment import Experiment, advance
from lessons.capacity.findings import findings
from lessons.capacity.points import LOOSE, NETWORKS, STRICT, Point, endings_of, half_point, measure
from lessons.capacity.scene import build
from lessons.capacity.settings import Capacity
from lessons.capacity.trial import WATCHED, watched
from lessons.catalogue import lesson_at
from lessons.lesson import unwatched
from lessons.scene import Click
from lessons.screen import Screen, from_query, to_query
from tests.reading import caption_at, run_script


def showing(experiment):
    return Capacity(sizes=()).starting(experiment.plan).with_results(experiment)


def half(kind, rule, n=100, against="load"):
    return stored_curve(against, kind, rule, n).half_point(LOOSE)


@pytest.mark.parametrize(("kind", "rule"), NETWORKS)
def test_stored_points_are_what_the_engine_gives(kind, rule):
    for against, n in (("load", 50), ("noise", 100), ("noise", 200)):
        curve = stored_curve(against, kind, rule, n, two_patterns=n == 200)
        point = min(curve.points, key=lambda point: abs(point.rate(LOOSE) - 0.5))
        assert measure(kind, rule, n, point.p, [point.noise], 3)[0].endings == point.endings[:3]


def test_stored_curves_follow_the_plan_that_regenerates_them():
    for kind, rule in NETWORKS:
        for n in stored.SIZES:
            curve = stored_curve("load", kind, rule, n)
            assert curve.steps == list(regenerate.pattern_counts(kind, rule, n)[: len(curve.steps)])
            assert {point.trials for point in curve.points} == {regenerate.trials_for(kind, rule)}
            assert [point.successes(LOOSE) for point in curve.points].index(0) == len(curve.points) - 1
    assert regenerate.one_step_row(50, 12) in stored.one_step(50)


def test_the_docs_hold_the_tables_of_the_stored_results():
    docs = (Path(__file__).parents[2] / "docs" / "capacity.md").read_text(encoding="utf-8")
    assert len(findings()) == 3
    for table in findings():
        assert table in docs


def test_endings_and_the_half_point_by_hand():
    assert endings_of([1, 0.999, 0.998, 0.95, 0.949, -1, math.nan]) == "SSNNLLU"
    point = Point("bipolar", "hebbian", 100, 14, 10, "LSNSU", seed=7)
    assert (point.successes(LOOSE), point.successes(STRICT), point.first_seed("N")) == (3, 2, 9)
    assert half_point([10, 20, 30, 40], [1, 0.8, 0.3, 0.6]) == 26
    assert half_point([1, 2], [1, 0]) == 1
    assert half_point([1, 2], [1, 0.5]) is half_point([1, 2], [0.4, 0]) is None


def test_the_caption_works_out_the_interval():
    experiment = Experiment(
        kind="bipolar", rule="hebbian", p=1, trials=20, endings="S" * 12 + "NNN" + "L" * 5
    )
    caption = caption_at(build(showing(experiment)), 0)
    assert "15 of 20 trials succeeded, a rate of 75%" in caption
    assert "(15 + 1.9208 ± 1.96 √(15×5/20 + 0.9604)) / (20 + 3.8416) = 53.1% to 88.8%" in caption
    assert "3 ended only near the memory" in caption
    assert "12 of 20 trials" in caption_at(build(showing(experiment).but(strict=True)), 0)


@pytest.mark.parametrize(("kind", "rule"), NETWORKS)
def test_the_lesson_that_opens_plays_the_counted_trial(kind, rule):
    curve = stored_curve("load", kind, rule, 50)
    point = max(curve.points, key=lambda point: len(set(point.endings)))
    settings = Capacity().but(kinds=[kind], rules=[rule], sizes=[50], point=point.p)
    assert len(set(point.endings)) > 1
    for ending in set(point.endings) & set(WATCHED):
        address, screen = watched(settings, WATCHED.index(ending))
        played = run_script(lesson_at(address).script(screen))
        overlap = played["network"].overlaps(played["trace"].final, played["patterns"])[0]
        counted = engine.recall_trials(kind, rule, 50, point.p, point.noise / 100, 1, screen.seed).overlaps
        assert overlap == pytest.approx(counted.item(), abs=1e-9)
        assert endings_of([overlap]) == ending


def test_the_one_step_trial_that_opens_flips_the_counted_bits():
    address, screen = watched(teaching.ONE_STEP, 0)
    trace = run_script(lesson_at(address).script(screen))["trace"]
    flipped = np.count_nonzero(trace.state_at(1) != trace.probe)
    assert 0 < flipped == engine.one_step_trials(100, 14, 1, screen.seed)[0]


def test_points_without_a_run_to_watch_say_why():
    crowded = showing(advance(Experiment(n=16, p=8, trials=1), math.inf)).but(point=8)
    assert "n ≥ 2p + 1 = 17 neurons" in caption_at(build(crowded), 0)
    many = Capacity(kinds=("complex",), sizes=(200,), point=84)
    assert "1 to 64 patterns" in caption_at(build(many), 0)
    for settings in (crowded, many):
        assert "Watch one" not in build(settings).panels["point"].markup
        assert not any(watched(settings, key) for key in range(3))


@pytest.mark.parametrize("against", ["load", "noise"])
def test_an_experiment_gives_the_same_results_however_it_is_cut_up(against):
    plan = Experiment(kind="bipolar", rule="hebbian", against=against, n=25, p=6, trials=4, seed=3)
    stage = plan
    while not stage.finished:
        before, stage = stage, advance(stage, 0)
        assert stage.endings.startswith(before.endings) and stage != before
    assert stage == advance(stage.model_copy(update={"endings": stage.endings[:5]}), math.inf)
    assert len(set(stage.endings)) > 1
    for point in stage.points:
        assert [point] == measure("bipolar", "hebbian", 25, point.p, [point.noise], 4, 3)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"n": 10**9}, "256 neurons"),
        ({"n": 256, "p": 65}, "1 to 64 patterns"),
        ({"trials": 101}, "100 trials"),
        ({"rule": "storkey"}, "bipolar"),
        ({"seed": 999_999}, "seeds end"),
        ({"endings": "S" * 101}, "more results"),
        ({"endings": "<b>"}, "cannot be"),
    ],
)
def test_an_experiment_past_a_limit_is_refused(fields, cause):
    with pytest.raises(ValueError, match=cause):
        Capacity().but(experiments=[fields])


def test_four_of_the_largest_experiments_fit_a_link_and_outlast_a_preset():
    settings, rng = Capacity(), np.random.default_rng(0)
    for seed in range(4):
        endings = "".join(rng.choice(list("SNLU"), 1100))
        settings = settings.with_results(Experiment(against="noise", trials=100, seed=seed, endings=endings))
    query = to_query(Screen("capacity", settings))
    assert len(urlencode(query)) < 2900 and from_query("capacity", query).settings == settings
    assert teaching.NOISE.keeping(settings).experiments == settings.experiments
    assert len(curves_of(teaching.NOISE.keeping(settings))) == 5
    with pytest.raises(ValueError, match="Remove one first"):
        settings.starting(Experiment())
    traces = build(settings.but(against="noise", show_experiments=True)).panels["plot"].figure["data"][:9]
    assert len({trace["marker"]["symbol"] for trace in traces}) == 9


def test_0_138_is_marked_only_where_it_applies():
    def marked(settings):
        return "shapes" in build(settings).panels["plot"].figure["layout"]

    hebb = teaching.HEBB_LIMIT
    assert marked(hebb) and marked(teaching.ONE_STEP) and marked(teaching.FOUR_RULES)
    others = [hebb.but(strict=True), hebb.but(against="noise"), hebb.but(kinds=["binary"]), Capacity()]
    others.append(showing(Experiment(kind="bipolar", rule="hebbian", noise=40, endings="L")))
    assert not any(map(marked, others))


def test_clicks_and_keys_choose_a_point():
    def after(settings, panel, index):
        return LESSON.on_click(settings, Click(panel, index, 0))[0]

    index = build(Capacity()).panels["plot"].figure["data"][2]["customdata"][3]
    settings = after(Capacity(), "plot", index)
    assert (chosen_point(settings).kind, chosen_point(settings).p) == ("complex", 24)
    assert [chosen_point(after(settings, "point", key)).p for key in (PREVIOUS, NEXT)] == [18, 30]
    assert chosen_point(after(settings, "curves", 4)).kind == "binary"


def test_the_script_and_the_table_give_the_numbers_on_screen():
    settings = teaching.HEBB_LIMIT
    point, ran = chosen_point(settings), run_script(LESSON.script(settings))
    assert f"{ran['successes']} of 200 trials" in caption_at(build(settings), 0)
    table = read_table(io.BytesIO(LESSON.tables(settings)["Results"]().encode())).values
    (row,) = table[(table[:, 0] == point.n) & (table[:, 1] == point.p)]
    assert row[7:11].tolist() == [ran["successes"], ran["successes"] / 200, *ran["interval"]]
    wrong = run_script(LESSON.script(teaching.ONE_STEP))["wrong"]
    assert f"{wrong.sum()} bits flipped" in caption_at(build(teaching.ONE_STEP), 0)


def test_what_the_guide_says_about_hebbs_rule():
    for rows in zip(*map(stored.one_step, stored.SIZES), strict=True):
        shares = [*map(one_step.share, rows), engine.one_step_error(rows[0].p / rows[0].n)]
        assert shares == sorted(shares)
    curves = [stored_curve("load", "bipolar", "hebbian", n) for n in stored.SIZES]
    assert all(curve.x(curve.half_point(LOOSE)) > 0.138 for curve in curves)
    falling = [sum(0.1 < point.rate(LOOSE) < 0.9 for point in curve.points) for curve in curves]
    assert falling[0] > falling[1] > falling[2]
    assert 1.8 < half("bipolar", "storkey") / half("bipolar", "hebbian") < 2.2
    assert half("bipolar", "storkey") < min(half("bipolar", "projection"), half("bipolar", "widrow-hoff"))


def test_what_the_guide_says_about_octonions():
    for n in stored.SIZES:
        assert half("octonion", "widrow-hoff", n) / n == pytest.approx(0.17, abs=0.011)
        assert half("octonion", "hebbian", n) in (1, 2, 3)
    assert set(chosen_point(teaching.GUIDE[4].settings).endings) == {"N", "L"}
    assert min(curves_of(Capacity()), key=lambda curve: curve.half_point(LOOSE)).points[0].kind == "octonion"
    address, success = watched(Capacity(), 0)
    assert success.p == 16 and "✓" in lesson_at(address).build(success, unwatched).verdict
    assert "L" in chosen_point(Capacity(point=18)).endings
    assert half("octonion", "widrow-hoff", against="noise") > 50
    near = chosen_point(teaching.CONTINUOUS_HEBB)
    assert near.rate(LOOSE) > 0.5 and not near.rate(STRICT)


def test_the_exercises_agree_with_their_formulas():
    for seed in range(40):
        storable = LESSON.exercise("Can the octonions store it?", seed)
        p, n = (int(word) for word in storable.question.split() if word.isdigit())
        assert ("fixed point" in storable.answer.model) == (n >= 2 * p + 1)
    for n in range(60, 201, 10):
        assert exercises.edge_patterns(n) > 0.138 * n
        assert exercises.edge_successes(n, exercises.edge_patterns(n)) in exercises.EDGE
    design = LESSON.exercise("Design: find the edge", 1).answer
    assert "20 of 20 trials succeed. Store more." in design.mark("2").remark
    with pytest.raises(ValueError, match="whole number"):
        design.mark("2.5")
