"""The viewer's own capacity experiment: its form, and the loop that runs it a chunk at a time."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from lessons.capacity import LESSON
from lessons.capacity.curves import own_curve
from lessons.capacity.experiment import Experiment, advance
from lessons.capacity.points import NETWORKS, usual_noise
from lessons.capacity.settings import Capacity
from lessons.text import counted
from ui import jobs
from ui.desk import desk_for
from ui.page import LessonPage

T = TypeVar("T")
CHUNK = 0.4  # seconds of trials between two redraws; then other viewers' jobs get their turn
LONGEST = 60  # seconds that one press of Run may take
SIZES = (16, 25, 36, 50, 64, 100, 144, 200, 256)  # each fills a grid of the memory lesson
RUNNING = "capacity:running"


@dataclass
class Running:
    plan: Experiment
    seconds: float = 0


def experiment_controls(page: LessonPage[Capacity]) -> None:
    """The form, or in its place the progress of the experiment that is running."""
    experiment = _running(page.settings)
    if experiment is None:
        # With a new label, the popover comes back closed after a run, and does not cover the results.
        trials = sum(len(each.endings) for each in page.settings.experiments)
        with page.more(f"Your experiment ({counted(trials, 'trial')})" if trials else "Your experiment"):
            _form(page)
            _kept(page)
        return
    done = len(experiment.endings)
    with page.toolbar:
        st.progress(done / experiment.total, f"{done} of {experiment.total} trials", width=130)
        st.button("Stop", on_click=_stop, key="capacity:stop")


def run_a_chunk(page: LessonPage[Capacity]) -> None:
    """Call it last: the page is drawn by then, and stays usable while a worker counts."""
    desk, experiment = page.desk, _running(page.settings)
    if experiment is None:
        return
    place, started = st.empty(), time.monotonic()
    try:
        # Any call lets Streamlit break in, when the viewer presses Stop or changes a setting.
        further = jobs.run(partial(advance, experiment, CHUNK), watch=lambda _: _touch(place))
    except ValueError as error:
        _stop()
        desk.problem = str(error)
        st.rerun()
    running = st.session_state[RUNNING]
    running.seconds += time.monotonic() - started
    desk.change(desk.settings.with_results(further))
    if not further.finished and running.seconds > LONGEST:
        _stop()
        desk.problem = f"Paused after {LONGEST} seconds, to share the server. Go on under “Your experiment”."
    # Each new address is an entry in the browser's history, so only the last stage is written.
    desk.screen_shown = desk.screen() if _running(desk.settings) else None
    st.rerun()


def _touch(place: DeltaGenerator) -> None:
    place.empty()


def _running(settings: Capacity) -> Experiment | None:
    running: Running | None = st.session_state.get(RUNNING)
    experiment = settings.stage_of(running.plan) if running else None
    if experiment is None or experiment.finished:
        st.session_state.pop(RUNNING, None)
        return None
    return experiment


def _stop() -> None:
    st.session_state.pop(RUNNING, None)
    desk_for(LESSON).screen_shown = None  # so that the address gets what is done


def _start(plan: Experiment, settings: Capacity) -> Capacity:
    started = settings.starting(plan)
    st.session_state[RUNNING] = Running(plan)
    return started


def _form(page: LessonPage[Capacity]) -> None:
    usual, against = Experiment(), "noise" if page.settings.against == "noise" else "load"

    def whole(name: str, label: str, value: int) -> int:
        key = page.controls.key(f"plan:{name}")
        return st.number_input(label, value=value, step=1, key=key, width=150, persist_state="session")

    def one_of(name: str, label: str, options: Sequence[T], value: T, width: int) -> T:
        key, index = page.controls.key(f"plan:{name}"), options.index(value)
        return st.selectbox(
            label, options, index, key=key, width=width, filter_mode=None, persist_state="session"
        )

    st.markdown(f"Measure a curve against **{against}**, and add it to the plot.")
    names = {name: network for network, name in NETWORKS.items()}
    with st.container(horizontal=True):
        kind, rule = names[one_of("network", "Network", list(names), NETWORKS[usual.kind, usual.rule], 215)]
        n = one_of("n", "Neurons", SIZES, usual.n, 90)
    fields = {"kind": kind, "rule": rule, "against": against, "n": n}
    with st.container(horizontal=True):
        if against == "noise":
            fields["p"] = whole("p", "Patterns", 3)
        else:
            fields["p"] = whole("most", "Patterns, up to", usual.p)
            fields["noise"] = whole(f"noise:{usual_noise(kind)}", "Noise %", usual_noise(kind))
    with st.container(horizontal=True):
        fields |= {
            "trials": whole("trials", "Trials a point", usual.trials),
            "seed": whole("seed", "First seed", 0),
        }

    def run(settings: Capacity) -> Capacity:
        # The settings check the plan, and say in plain words what is wrong with it.
        return _start(Capacity.of({"experiments": [fields]}).experiments[0], settings)

    # Not a callback, which would miss a number that is typed just before the click.
    key = page.controls.key("Run")
    if st.button("Run", key=key, type="primary"):
        page.controls.attempt(key, run)
        st.rerun()
    page.controls.show_problem(key)


def _kept(page: LessonPage[Capacity]) -> None:
    controls, experiments = page.controls, page.settings.experiments
    if experiments:
        controls.toggle("show_experiments", "Show your curves")
    for index, experiment in enumerate(experiments):
        with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
            done = f"{len(experiment.endings)} of {experiment.total} trials against {experiment.against}"
            st.caption(f"{own_curve(experiment).name}: {done}", width=220)
            if not experiment.finished:
                controls.button("Go on", partial(_start, experiment.plan), key=f"resume:{index}")
            controls.button("Remove", partial(Capacity.without, experiment=experiment), key=f"remove:{index}")
