"""One viewer's work on one lesson. It outlasts a page switch, and is the only user of the address."""

from dataclasses import dataclass, field
from typing import Any, Generic, cast

import streamlit as st
from cachetools import LRUCache

from lessons.lesson import Lesson, S
from lessons.scene import Click
from lessons.screen import Screen, from_query, to_query

MOST_PUT_ASIDE = 50
MOST_REMEMBERED = 20


@dataclass
class Desk(Generic[S]):
    lesson: Lesson[S]
    settings: S
    position: int = 0
    """Where the player was last sent. Only the browser knows where it is now."""
    seeks: int = 0
    guide: int = 0
    practising: bool = False
    exercise: int = 1
    number: int = 1
    """The kind of exercise, counted from 1, and its seed."""
    edited: bool = False
    put_aside: dict[str, S] = field(default_factory=dict)
    """The viewer's own settings, from before a preset, a guided step or a file replaced them."""
    missing: tuple[str, ...] = ()
    problem: str = ""
    address_shown: dict[str, str] = field(default_factory=dict)
    screen_shown: Screen | None = None
    history: LRUCache[str, Screen] = field(default_factory=lambda: LRUCache(MOST_REMEMBERED))
    """The latest addresses and their screens, so that the browser's Back also brings back uploads."""

    def change(self, settings: S, position: int | None = None) -> None:
        """Without a position, the player stays put if the run is the same, and starts over if not."""
        if position is None and settings.digest(of_run=True) != self.settings.digest(of_run=True):
            position = 0
        if position is not None:
            self.position, self.seeks = position, self.seeks + 1
        self.edited |= settings != self.settings
        self.settings, self.problem, self.missing = settings, "", ()

    def replace(self, settings: S, position: int = 0) -> None:
        """Start from other settings, and keep the viewer's own at hand."""
        if self.edited and self.settings not in (settings, *self.put_aside.values()):
            number = 1 + max((int(name.split()[-1]) for name in self.put_aside), default=0)
            self.put_aside = dict(
                [*self.put_aside.items(), (f"Your settings {number}", self.settings)][-MOST_PUT_ASIDE:]
            )
        self.change(settings, position)
        self.edited = False

    def go_to_step(self, number: int) -> None:
        if 1 <= number <= len(self.lesson.guide):
            step = self.lesson.guide[number - 1]
            self.replace(step.settings.keeping(self.settings), step.position)
            self.guide = number

    def click(self, event: dict[str, Any]) -> None:
        # A quick second click can come from the run before this one, whose position means nothing here.
        current = event["run"] == self.settings.digest(of_run=True)
        click = Click(event["panel"], event["index"], event["position"] if current else self.position)
        if self.lesson.on_click:
            try:
                self.change(*self.lesson.on_click(self.settings, click))
            except ValueError as error:
                self.problem = str(error)

    def open(self, screen: Screen) -> None:
        self.replace(cast(S, screen.settings), screen.position)
        self.guide, self.missing, self.practising = screen.guide, screen.missing, bool(screen.exercise)
        self.exercise, self.number = screen.exercise or self.exercise, screen.number or self.number
        self.edited = not screen.guide and screen.settings not in self.lesson.presets.values()
        st.session_state["presenting"] = screen.present

    def screen(self, position: int | None = None) -> Screen:
        position = self.position if position is None else position
        task = (self.exercise, self.number) if self.practising else (0, 0)
        return Screen(
            self.lesson.address, self.settings, position, self.guide, presenting(), self.missing, *task
        )

    def read_address(self) -> None:
        """Follow the address if something else changed it: a link, a reload, or the browser's Back."""
        query = st.query_params.to_dict()
        if st.session_state["switched_page"] and not query:
            self.address_shown, self.history[str(query)] = query, self.screen()
            self.screen_shown = Screen(self.lesson.address, self.lesson.settings())
        elif query != self.address_shown:
            self.address_shown = query
            try:
                self.open(self.history.get(str(query)) or from_query(self.lesson.address, query))
            except ValueError as error:
                self.problem = f"This link could not be opened. {error}"
            self.screen_shown = self.screen()

    @property
    def address_is_stale(self) -> bool:
        return self.screen() != self.screen_shown

    def write_address(self) -> None:
        # Each write adds an entry to the browser's history. During a page switch that entry would still have
        # the old page's path, so the write waits until the player reports that it has arrived.
        if self.address_is_stale and not st.session_state["switched_page"]:
            self.screen_shown, self.address_shown = self.screen(), to_query(self.screen())
            self.history[str(self.address_shown)] = self.screen_shown
            st.query_params.from_dict(self.address_shown)


def desk_for(lesson: Lesson[S]) -> Desk[S]:
    key = f"desk:{lesson.address}"
    if key not in st.session_state:
        st.session_state[key] = Desk(lesson, lesson.settings())
    return cast(Desk[S], st.session_state[key])


def presenting() -> bool:
    return bool(st.session_state.get("presenting"))
