"""The theorem's switches, and the network taken from the CV-OHNN lesson."""

from tests.pages.driver import checked, open_page, problems, settings_of
from ui.navigation import page_file


def test_it_takes_the_network_from_the_cv_ohnn_lesson_and_keeps_the_viewers_own():
    app = open_page("cv-ohnn")
    checked(app.number_input("cv-ohnn:n").set_value(20).run())
    app.query_params.clear()
    checked(app.switch_page(str(page_file("theorem"))).run())
    checked(app.toggle("theorem:non_hermitian").set_value(True).run())
    own = settings_of(app, "theorem")
    checked(next(button for button in app.button if "CV-OHNN" in button.label).click().run())
    taken = settings_of(app, "theorem")
    assert (taken.n, taken.rule, taken.seed, taken.non_hermitian) == (20, "widrow-hoff", 0, False)
    assert own in app.session_state["desk:theorem"].put_aside.values()


def test_switching_back_from_all_at_once_restores_the_order():
    app = open_page("theorem", {"order": "random", "v": "1"})
    for together, order in [(True, "synchronous"), (False, "random")]:
        checked(app.toggle("theorem:synchronous").set_value(together).run())
        assert settings_of(app, "theorem").order == order


def test_a_self_weight_that_breaks_nothing_is_refused():
    app = open_page("theorem", {"negative_self_weight": "true", "v": "1"})
    checked(app.number_input("theorem:self_weight").set_value(1).run())
    assert "negative self-weight must be" in problems(app)[0]
    assert settings_of(app, "theorem").self_weight == -2
