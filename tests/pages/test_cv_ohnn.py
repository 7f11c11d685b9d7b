"""Typed weights outlast the controls that would drop them."""

import pytest

from tests.pages.driver import checked, open_page, problems, settings_of


@pytest.mark.parametrize(
    ("widget", "name", "value"), [("selectbox", "rule", "widrow-hoff"), ("number_input", "n", 2)]
)
def test_typed_weights_are_put_aside(widget, name, value):
    app = open_page("cv-ohnn")
    checked(app.number_input("cv-ohnn:n").set_value(3).run())
    checked(app.selectbox("cv-ohnn:rule").set_value("given").run())
    typed = settings_of(app, "cv-ohnn")
    checked(getattr(app, widget)(f"cv-ohnn:{name}").set_value(value).run())
    assert not problems(app) and settings_of(app, "cv-ohnn").weights != typed.weights
    assert typed in app.session_state["desk:cv-ohnn"].put_aside.values()
