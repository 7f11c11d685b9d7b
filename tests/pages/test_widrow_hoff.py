"""Hand-overs, tables and bad settings on the training page."""

from lessons.widrow_hoff import teaching
from lessons.widrow_hoff.run import train
from tests.pages.driver import checked, open_page, problems, settings_of

PAGE = "widrow-hoff"


def press(app, label):
    return checked(next(button for button in app.button if button.label == label).click().run())


def test_one_click_carries_the_network_to_the_memory_lesson():
    memory = settings_of(press(open_page(PAGE), "Recall in Memory"), "memory")
    assert (memory.stored, memory.rule, memory.training.margin) == (
        ("plus", "cross", "box"),
        "trained",
        False,
    )


def test_only_a_small_network_can_go_to_the_first_lesson():
    app, label = open_page(PAGE), "See its wells in Three neurons"
    assert label not in [button.label for button in app.button]
    checked(app.selectbox(f"{PAGE}:preset").set_value("The notes' network learns 110").run())
    weights = settings_of(press(app, label), "three-neurons").weights
    assert (train(teaching.NOTES).network.weights == weights).all()


def test_pasted_patterns_and_start_weights():
    app = open_page(PAGE)
    app.text_area(f"{PAGE}:patterns:table").set_value("110")
    press(app, "Use these patterns")
    app.text_area(f"{PAGE}:weights:table").set_value("0;−0,4;0,2\n−0,4;0;0,5\n0,2;0,5;0")
    settings = settings_of(press(app, "Use these weights"), PAGE)
    assert (train(settings).network.weights == train(teaching.NOTES).network.weights).all()


def test_a_grid_past_the_limit_is_refused_and_the_work_stays():
    app = open_page(PAGE)
    checked(app.number_input(f"{PAGE}:rows").set_value(40).run())
    assert "144 neurons" in problems(app)[0]
    assert settings_of(app, PAGE) == teaching.SHAPES
