"""The frame of every lesson's page: heading, presets, guide, player, and the reading below it."""

from typing import Any, Generic

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from lessons.lesson import Lesson, S
from lessons.text import listed
from ui import sharing
from ui.controls import Controls
from ui.desk import desk_for, presenting
from ui.navigation import page_file
from ui.payload import PackedScene
from ui.player import play
from ui.practice import practise
from ui.prose import notice, problem, prose
from ui.scenes import scene_for
from ui.wayfinding import guided_step, heading, presets


class LessonPage(Generic[S]):
    """A page adds its controls `with page.toolbar:` and `with page.more(label):`, then calls `show`."""

    def __init__(self, lesson: Lesson[S]) -> None:
        self.lesson, self.desk = lesson, desk_for(lesson)
        self.controls = Controls(self.desk)
        self.desk.read_address()
        self.desk.write_address()
        st.set_page_config(page_title=f"{lesson.title} · Hopfield Lab")
        # The same containers in every mode, so that the player is never remounted.
        top = st.container(gap="xsmall")
        self._stage = st.container(gap="xsmall")
        with top:
            heading(self.desk)
            if self.desk.practising:
                practise(self.desk)
                st.stop()
            if self.desk.guide:
                guided_step(self.desk)
            self._in_drawer = presenting() or bool(self.desk.guide)
            self.toolbar = st.sidebar.container() if self._in_drawer else _row()
            self.messages = st.container(key="messages", gap="xsmall")
        if not self._in_drawer:
            with self.toolbar:
                presets(self.desk)

    @property
    def settings(self) -> S:
        return self.desk.settings

    def more(self, label: str) -> DeltaGenerator:
        """A place for settings that are a click away."""
        key = self.controls.key(f"more:{label}")
        if self._in_drawer:
            return self.toolbar.expander(label, key=key)
        return self.toolbar.popover(label, key=key)

    def show(self) -> DeltaGenerator:
        """Play the scene. Returns the place for whatever else the page has to say about it."""
        with self.messages:
            if self.desk.problem:
                problem(self.desk.problem)
            if self.desk.missing:
                notice(
                    f"An address cannot hold everything. Please add again: {listed(self.desk.missing, 20)}."
                )
        scene = self._scene()
        if scene:
            with self._stage:
                self._play(scene)
        if presenting():
            return st.sidebar.container()
        # Only the open tab is filled, which spares every change of setting the typesetting of the equations.
        titles = ["About this run", "Equations and symbols", "Files and Python"]
        about, theory, files = st.tabs(titles, key=self.controls.key("tab"), on_change="rerun")
        with about:
            if scene and scene.notes:
                prose(*scene.notes)
        if theory.open:
            theory.container(width=900).markdown(self.lesson.theory)
        if files.open:
            with files:
                sharing.files(self.desk, scene)
        return about

    def _scene(self) -> PackedScene | None:
        with self.messages:
            try:
                scene = scene_for(self.lesson, self.settings)
            except ValueError as error:
                problem(str(error))
                return None
            if self.desk.position >= scene.frames:
                notice(f"This run has no position {self.desk.position:,}: it ends at {scene.frames - 1:,}.")
            return scene

    def _play(self, scene: PackedScene) -> None:
        def on_event(event: dict[str, Any]) -> None:
            if event["kind"] == "click":
                self.desk.click(event)
            elif event["kind"] == "guide":
                self.desk.go_to_step(self.desk.guide + event["direction"])
            elif event["kind"] == "share":
                sharing.share(self.desk, scene, event["position"])

        play(
            scene,
            self.controls.key("player"),
            on_event,
            run=self.settings.digest(of_run=True),
            seek={"position": self.desk.position, "count": self.desk.seeks},
            present=presenting(),
            guided=bool(self.desk.guide),
            share=True,
            report_arrival=self.desk.address_is_stale,
        )


def hand_over(lesson: Lesson[S], settings: S, position: int = 0) -> None:
    """Open another lesson on these settings. What the viewer had there stays at hand."""
    desk = desk_for(lesson)
    desk.replace(settings, position)
    desk.guide, desk.practising, desk.edited = 0, False, True
    st.switch_page(page_file(lesson.address))


def _row() -> DeltaGenerator:
    return st.container(key="toolbar", horizontal=True, vertical_alignment="bottom", gap="xsmall")
