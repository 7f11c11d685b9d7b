"""The capacity page: choosing curves, and running an experiment of one's own."""

import math

from lessons.capacity.experiment import Experiment, advance
from lessons.capacity.settings import Capacity
from lessons.screen import Screen, from_query, to_query
from tests.pages.driver import checked, open_page, problems, settings_of
from ui import experiment

SMALL = Experiment(kind="bipolar", rule="hebbian", noise=10, trials=2)


def planned():
    app = open_page("capacity")
    app.selectbox("capacity:plan:network").set_value("Bipolar, Hebb")
    app.number_input("capacity:plan:trials").set_value(2)
    return checked(app.run())


def test_an_experiment_runs_to_its_end_and_reaches_the_address(monkeypatch):
    monkeypatch.setattr(experiment, "CHUNK", 0)
    app = checked(planned().button("capacity:Run").click().run())
    settings = settings_of(app, "capacity")
    assert settings.experiments == (advance(SMALL, math.inf),)
    assert from_query("capacity", dict(app.query_params)).settings == settings


def test_a_long_experiment_pauses_keeps_its_trials_and_goes_on(monkeypatch):
    monkeypatch.setattr(experiment, "CHUNK", 0)
    monkeypatch.setattr(experiment, "LONGEST", 0)
    app = checked(planned().button("capacity:Run").click().run())
    assert "Paused" in problems(app)[0]
    assert from_query("capacity", dict(app.query_params)).settings.experiments[0].endings == "S"
    monkeypatch.undo()
    checked(app.button("capacity:resume:0").click().run())
    assert settings_of(app, "capacity").experiments[0].finished and not problems(app)
    checked(app.button("capacity:remove:0").click().run())
    assert not settings_of(app, "capacity").experiments


def test_a_link_to_an_unfinished_experiment_starts_no_work():
    settings = Capacity().starting(SMALL)
    app = open_page("capacity", to_query(Screen("capacity", settings)))
    assert settings_of(app, "capacity") == settings


def test_an_experiment_past_a_limit_gets_a_message():
    app = planned()
    app.number_input("capacity:plan:trials").set_value(10**9)
    checked(app.button("capacity:Run").click().run())
    assert problems(app) == ["An experiment takes 1 to 100 trials a point."]
    assert settings_of(app, "capacity") == Capacity()


def test_too_many_curves_are_refused_and_the_plot_stays():
    app = open_page("capacity")
    checked(app.pills("capacity:sizes").set_value([50, 100]).run())
    assert "10 curves" in problems(app)[0]
    assert settings_of(app, "capacity") == Capacity()
