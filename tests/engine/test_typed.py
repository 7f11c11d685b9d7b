import random

import numpy as np
import pytest

from engine.typed import TypingError, parse_hypercomplex, parse_number, parse_numbers


@pytest.mark.parametrize(
    ("text", "value"),
    {
        "0,5": 0.5, "1/2": 0.5, "−0.4": -0.4, "– 0,4": -0.4, "+3": 3, "1e-3": 0.001, "1,5E+02": 150,
        ".5": 0.5, "5.": 5, "½": 0.5, "-1¾": -1.75, " 1 / 4\u00a0": 0.25, "0,125": 0.125, "0e-999": 0,
        "１２": 12,
    }.items(),
)  # fmt: skip
def test_number(text, value):
    assert parse_number(text) == value


@pytest.mark.parametrize(
    ("text", "cause"),
    {
        "": "Nothing", "nan": "not a number", "-inf": "not a number", "1e999": "too large",
        "1e308/1e-308": "too large", "1/0": "zero", "1,234": "1.234 or 1234", "1,234.5": "not a number",
        "1_000": "not a number", "2**3": "not a number", "--1": "not a number", "1 1/2": "not a number",
        "10²": "not a number", "__import__('os')": "not a number", "1" * 101: "limit",
        "1e-999": "too small",
    }.items(),
)  # fmt: skip
def test_not_a_number(text, cause):
    with pytest.raises(TypingError, match=cause):
        parse_number(text)


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("[0, 1, 1]", [0, 1, 1]),
        ("0 1 1", [0, 1, 1]),
        ("0;1;1;", [0, 1, 1]),
        ("0,1,1", [0, 1, 1]),
        ("011", [0, 1, 1]),
        ("010 100 111", [0, 1, 0, 1, 0, 0, 1, 1, 1]),
        ("010,100", [0, 1, 0, 1, 0, 0]),
        ("(0,5; 1)", [0.5, 1]),
        ("0,5 0,25", [0.5, 0.25]),
        ("0,5 0,25", [0, 5, 0, 25]),
        ("0,5, −0,25", [0.5, -0.25]),
        ("1,05", [1.05]),
        ("10 11", [10, 11]),
        ("1 / 2\n½\t-1", [0.5, 0.5, -1]),
    ],
)
def test_the_count_settles_a_list(text, values):
    assert parse_numbers(text, len(values)).tolist() == values


@pytest.mark.parametrize(
    ("text", "count", "cause"),
    [
        ("0 1", 3, "Expected 3 numbers but found 2"),
        ("0110", 3, "4 bits"),
        ("0,5,0,25", 2, "found 4"),
        ("0,5 0,25", 3, "2 with decimal commas"),
        ("1,05", 2, "found 1"),
        ("1,,2", 2, "missing"),
        ("0 one 1", 2, "“one” is not a number"),
        ("1 " * 20_000, 20_000, "limit"),
        ("1", 0, "from 1"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_not_a_list(text, count, cause):
    with pytest.raises(ValueError, match=cause):
        parse_numbers(text, count)


@pytest.mark.parametrize(
    ("text", "d", "components"),
    [
        ("1 + 2i1 - 0.5 i7", 8, {0: 1, 1: 2, 7: -0.5}),
        ("i₁ − i_2 + I3", 8, {1: 1, 2: -1, 3: 1}),
        ("2*i3 + 2·i4", 8, {3: 2, 4: 2}),
        ("-i4", 8, {4: -1}),
        ("1/2 + i5", 8, {0: 0.5, 5: 1}),
        ("1/2i5 + ½ i5", 8, {5: 1}),
        ("i3/3", 8, {3: 1 / 3}),
        ("0,5i2", 8, {2: 0.5}),
        ("2e+1 + 1e-3i1", 8, {0: 20, 1: 0.001}),
        ("(−i1 − i2 + 4 i3)/4", 8, {1: -0.25, 2: -0.25, 3: 1}),
        ("-0,5", 8, {0: -0.5}),
        ("1 + 1/2", 8, {0: 1.5}),
        ("(1, 2, 0, 0, 0, 0, 0, −8)", 8, {0: 1, 1: 2, 7: -8}),
        ("0100", 4, {1: 1}),
        ("1 + i - 2j + 3k + i1", 4, {0: 1, 1: 2, 2: -2, 3: 3}),
        ("3 - 4i", 2, {0: 3, 1: -4}),
        ("3 -4", 2, {0: 3, 1: -4}),
        ("(0,1)", 2, {1: 1}),
        ("10", 2, {0: 10}),
    ],
)
def test_hypercomplex(text, d, components):
    assert parse_hypercomplex(text, d).tolist() == [components.get(k, 0) for k in range(d)]


@pytest.mark.parametrize(
    ("marked", "d", "cause"),
    [
        ("1 + 2^e1", 8, "i1 for a unit, or e\\+1"),
        ("^e1", 8, "not a unit"),
        ("i1 ^i2", 8, "at most one unit"),
        ("i1^i2", 8, "at most one unit"),
        ("i1^*i2", 8, "Products"),
        ("1 + ^i12", 8, "not a unit"),
        ("  ^i8", 8, "not a unit"),
        ("2^i", 8, "i1, i2"),
        ("^i4", 4, "not a unit"),
        ("1 ^+", 8, "missing at the end"),
        ("1 + ^+ i1", 8, "does not belong"),
        ("i1/^0", 8, "zero"),
        ("2^(i1)", 8, "Brackets"),
        ("i1 + ^1e999", 8, "too large"),
        ("^1e308 i1 + 1e308 i1", 8, "too large"),
        ("0^,5", 2, "comma"),
        ("^1 2 3", 8, "Expected 8 numbers but found 3"),
        ("^1 -2 -3", 8, "Expected 8 numbers"),
        ("(1, 2, ^3?, 4)", 4, "not a number"),
    ],
)
def test_a_mistake_is_pointed_at(marked, d, cause):
    with pytest.raises(TypingError, match=cause) as error:
        parse_hypercomplex(marked.replace("^", ""), d)
    assert error.value.position == marked.index("^")


def test_random_octonions_read_back():
    for octonion in np.random.default_rng(0).normal(size=(50, 8)).tolist():
        terms = [f"{value:+} {f'i{k}' if k else ''}" for k, value in enumerate(octonion)]
        assert parse_hypercomplex(" ".join(terms)).tolist() == octonion
        assert parse_hypercomplex(str(octonion)).tolist() == octonion


@pytest.mark.parametrize("parse", [parse_number, lambda text: parse_numbers(text, 2), parse_hypercomplex])
def test_any_input_gives_finite_numbers_or_a_message(parse):
    rng = random.Random(0)
    pieces = [*"0011259  ..,,;//+-−*()[]ei_½₁²٣\n\0", "i1", "i7", "e308", "e-400", "nan"]
    texts = ["".join(rng.choices(pieces, k=rng.randrange(8))) for _ in range(4000)]
    parsed = 0
    for text in [*texts, None, 1.5, b"1", ["1"], "9" * 10**6, " " * 999 + "?"]:
        try:
            assert np.isfinite(parse(text)).all()
            parsed += 1
        except TypingError as error:
            assert 10 < len(str(error)) < 200
            assert 0 <= error.position <= len(str(text))
    assert parsed > 20
