"""Every lesson's page, driven through its presets, guide and exercises, and the extremes of its controls."""

import pytest

from lessons.catalogue import TITLES, lesson_at
from lessons.exercises import Choice
from lessons.screen import Screen, from_query, to_query
from tests.pages.driver import checked, open_page, problems, settings_of

pytestmark = pytest.mark.parametrize("address", TITLES)


def test_each_preset_is_shown_and_written_to_the_address(address):
    app = open_page(address)
    for name, preset in reversed(lesson_at(address).presets.items()):
        checked(app.selectbox(f"{address}:preset").set_value(name).run())
        assert settings_of(app, address) == preset
        assert app.selectbox(f"{address}:preset").value == name
        assert not problems(app)
    assert from_query(address, dict(app.query_params)).settings == preset


def test_the_guide_leads_through_its_steps(address):
    app = open_page(address)
    checked(app.segmented_control("mode").set_value("Guide").run())
    for step in lesson_at(address).guide:
        assert any(step.text in text.value for text in app.markdown)
        assert settings_of(app, address) == step.settings
        for button in [button for button in app.button if button.label == "Continue"]:
            checked(button.click().run())
    assert "Try the exercises" in [button.label for button in app.button]


def test_an_exercise_shows_its_solution_and_run_only_after_an_answer(address):
    app, lesson = open_page(address), lesson_at(address)
    checked(app.segmented_control("mode").set_value("Exercises").run())
    for kind in lesson.exercises:
        checked(app.selectbox(f"{address}:exercise:kind").set_value(kind).run())
        assert not app.get("bidi_component")
        answer = lesson.exercise(kind, 1).answer
        (app.radio if isinstance(answer, Choice) else app.text_input)[0].set_value(answer.model)
        checked(next(button for button in app.button if button.label == "Check").click().run())
        assert any("✓ Right." in html.proto.body for html in app.get("html"))
        assert app.get("bidi_component")


def test_a_bad_link_says_what_is_wrong_and_the_lesson_still_opens(address):
    query = to_query(Screen(address, lesson_at(address).settings()))
    app = open_page(address, query | {"v": "7"})
    assert "format version" in problems(app)[0]
    assert app.get("bidi_component")


def extremes(widget):
    if widget.type == "number_input":
        return [-1, 0, 1, 10**9]
    if widget.type == "slider":
        return [type(widget.value)(end) for end in (widget.min, widget.max)]
    if widget.type == "text_input":
        return ["", "<b>*x*</b>", "9" * 400]
    return [not widget.value] if widget.type == "toggle" else range(len(widget.options))


def test_no_extreme_of_any_control_breaks_the_page(address):
    app, tried = open_page(address), 0
    for kind in ("number_input", "slider", "text_input", "toggle", "selectbox"):
        for widget in [
            w for w in app.get(kind) if w.key and not w.disabled and not w.key.endswith(":preset")
        ]:
            for value in extremes(widget):
                app = open_page(address)
                control = getattr(app, kind)(widget.key)
                checked(
                    (control.select_index(value) if kind == "selectbox" else control.set_value(value)).run()
                )
                assert app.get("bidi_component") or problems(app)
                tried += 1
    assert tried


def test_the_equations_and_the_files_open(address):
    app, lesson = open_page(address), lesson_at(address)
    app.session_state[f"{address}:tab"] = "Equations and symbols"
    assert lesson.theory.strip() in [text.value for text in checked(app.run()).markdown]
    app.session_state[f"{address}:tab"] = "Files and Python"
    app.session_state[f"{address}:python"] = True
    assert "import engine" in checked(app.run()).code[0].value
    assert len(app.get("download_button")) >= 4
