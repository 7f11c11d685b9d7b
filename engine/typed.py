"""Numbers as people type them: 0,5 and ½, lists, and sums such as 1 + 2 i1. Nothing is ever evaluated."""

import math
import re
import unicodedata

import numpy as np

from .algebra import as_dimension
from .checks import Floats, as_whole

MAX_NUMBER_LENGTH = 100
MAX_TEXT_LENGTH = 30_000

# One character for one, so that a position in the tidied text is a position in the typed text.
_PLAIN_CHARACTERS = str.maketrans(
    "−–—‐‑‒﹣－＋⁄×·⋅．₀₁₂₃₄₅₆₇₈₉０１２３４５６７８９", "--------+/***." + "0123456789" * 2
)
_DECIMAL = r"(?:[0-9]+(?:\.[0-9]*|,[0-9]+)?|\.[0-9]+)(?:[eE][+-]?[0-9]+)?"
_SIZE = rf"(?:[0-9]*[¼-¾⅐-⅞]|{_DECIMAL}(?:\s*/\s*{_DECIMAL})?)"
_NUMBER = re.compile(rf"(?P<sign>[+-]?)\s*(?P<size>{_SIZE})")
_TERM = re.compile(
    rf"(?P<sign>[+-]?)\s*(?P<size>{_SIZE})?\s*"
    rf"(?:(?(size)\*?\s*)(?P<unit>[a-zA-Z]+_?[0-9]*)\s*(?:/\s*(?P<divisor>{_DECIMAL})\s*)?)?"
)
_BRACKETED_SUM = re.compile(rf"\s*\((?P<sum>[^()]*)\)\s*(?:/\s*(?P<divisor>{_DECIMAL})\s*)?")
_UNITS = {
    2: {"i": 1, "i1": 1},
    4: {"i": 1, "j": 2, "k": 3, "i1": 1, "i2": 2, "i3": 3},
    8: {f"i{k}": k for k in range(1, 8)},
}


class TypingError(ValueError):
    """A mistake in typed text. `position` is the index of the character where it starts."""

    def __init__(self, message: str, position: int = 0) -> None:
        super().__init__(message)
        self.position = position


def parse_number(text: str) -> float:
    """One finite number: 0.5, 0,5, .5, 1/2, ½, −0.4, +3 or 1e-3."""
    return _number(_tidy(text, MAX_NUMBER_LENGTH).strip())


def parse_numbers(text: str, count: int) -> Floats:
    """Exactly `count` numbers. The count decides what commas mean, and whether 011 is three bits."""
    count = as_whole(count, "The count of numbers", 1)
    text = re.sub(r"[\[\](){}\s]", " ", _tidy(text, MAX_TEXT_LENGTH)).rstrip(" ,;")
    if gap := re.search(r"(?:^|[,;]) *+[,;]", text):
        raise TypingError(f"A number is missing at {quoted(text[gap.start() :])}.", gap.end() - 1)
    commas_separate = list(re.finditer(r"[^ ,;](?: *+/ *+|[^ ,;])*", text))
    commas_are_decimal = list(re.finditer(r"[^ ,;](?: *+/ *+|[^ ,;]|(?<=[0-9]),(?=[0-9]))*", text))
    bits = list(re.finditer("[01]", text)) if re.fullmatch(r"[01 ,;]+", text) else []
    if re.search(r",0[0-9]", text) and not bits:  # 1,05 is never the two numbers 1 and 05
        commas_separate = commas_are_decimal
    for pieces in (commas_separate, bits, commas_are_decimal):
        if len(pieces) == count and not any(piece[0].count(",") > 1 for piece in pieces):
            return np.array([_number(piece[0], piece.start()) for piece in pieces])
    for piece in commas_separate:
        _number(piece[0], piece.start())  # a stray word is a better explanation than a wrong count
    found = f"{len(commas_separate)}"
    if len(commas_are_decimal) != len(commas_separate) and all(is_number(p[0]) for p in commas_are_decimal):
        found += f" (or {len(commas_are_decimal)} with decimal commas)"
    elif len(bits) > len(commas_separate):
        found += f" (or {len(bits)} bits)"
    raise TypingError(f"Expected {count} number{'s' * (count != 1)} but found {found}.")


def parse_hypercomplex(text: str, d: int = 8) -> Floats:
    """The d components of a sum such as 1 + 2 i1 − i7/3, of one real number, or of d plain numbers."""
    d = as_dimension(d)
    text = _tidy(text, 10 * MAX_NUMBER_LENGTH)
    if unit_or_power := re.search(r"(?<=[0-9.])[eE][1-7](?![0-9])", text):
        k = unit_or_power[0][1]
        raise TypingError(f"Write i{k} for a unit, or e+{k} for a power of ten.", unit_or_power.start())
    if d == 2 and re.fullmatch(r"\s*[+-]?[0-9]+,0*[1-9][0-9]*\s*", text):
        message = "The comma could mark decimals or separate the two parts: use a point, or a semicolon."
        raise TypingError(message, text.index(","))
    has_units = re.search(r"[a-df-zA-DF-Z]|(?<![0-9.])[eE]", text)
    is_real = is_number(text) and not re.match(r"\s*0[0-9]", text)  # 0100 is a row of bits
    if has_units or is_real:
        return _sum_of_terms(text, d)
    try:
        return parse_numbers(text, d)
    except TypingError:
        if re.search(r"[;\[]|,\s|[0-9](?:,[0-9.]+,|\s+-?[0-9])|^\s*0[0-9]", text):  # meant as a list
            raise
    return _sum_of_terms(text, d)


def is_number(text: str) -> bool:
    """Whether the text is spelled like a number, even one such as 1/0 that has no value."""
    return bool(_NUMBER.fullmatch(text.translate(_PLAIN_CHARACTERS).strip()))


def quoted(text: str) -> str:
    """Somebody's text, cut to a length that suits a message."""
    shown = "".join(character if character.isprintable() else " " for character in text[:60])
    return f"“{shown.strip()}{'…' * (len(text) > 60)}”"


def _tidy(text: str, max_length: int) -> str:
    if not isinstance(text, str):
        raise TypingError(f"Expected text, not {type(text).__name__}.")
    if len(text) > max_length:
        raise TypingError(f"The text is longer than the limit of {max_length:,} characters.", max_length)
    if not text.strip():
        raise TypingError("Nothing was typed: enter a number.")
    return text.translate(_PLAIN_CHARACTERS)


def _number(text: str, position: int = 0) -> float:
    match = _NUMBER.fullmatch(text)
    if not match:
        raise TypingError(f"{quoted(text)} is not a number such as 0.5, 0,5, 1/2 or 1e-3.", position)
    size = match["size"]
    if re.fullmatch(r"[1-9][0-9]{0,2},[0-9]{3}", size):
        either = f"{size.replace(',', '.')} or {size.replace(',', '')}"
        raise TypingError(f"{quoted(text)} could mean {either}: write one of those.", position)
    top, _, bottom = size.replace(",", ".").partition("/")
    if not size[-1].isascii():
        value = float(size[:-1] or 0) + unicodedata.numeric(size[-1])
    else:
        value = _divide(float(top), float(bottom or 1), position)
    if not math.isfinite(value) or (value == 0 and re.match(r"[0.]*[1-9]", top)):
        raise TypingError(f"{quoted(text)} is too {'large' if value else 'small'} to compute with.", position)
    return -value if match["sign"] == "-" else value


def _divide(value: float, divisor: float, position: int) -> float:
    if divisor == 0:
        raise TypingError("A number cannot be divided by zero.", position)
    return value / divisor


def _over_divisor(value: float, match: re.Match[str] | None) -> float:
    if not match or not match["divisor"]:
        return value
    position = match.start("divisor")
    return _divide(value, _number(match["divisor"], position), position)


def _sum_of_terms(text: str, d: int) -> Floats:
    brackets = _BRACKETED_SUM.fullmatch(text)
    start, end = brackets.span("sum") if brackets else (0, len(text))
    position = start = end - len(text[start:end].lstrip())
    components = [0.0] * d
    while position < end or position == start:
        term = _TERM.match(text, position, end)
        assert term  # every part of a term is optional
        if not term["size"] and not term["unit"]:
            raise _unexpected(text[:end], term.end())
        if position > start and not term["sign"]:
            raise TypingError("Put + or − here. A term is a number and then at most one unit.", position)
        size = _number(term["size"], term.start("size")) if term["size"] else 1.0
        components[_component(term, d)] += _over_divisor(-size if term["sign"] == "-" else size, term)
        position = term.end()
    components = [_over_divisor(component, brackets) for component in components]
    if not all(map(math.isfinite, components)):
        raise TypingError("The result is too large to compute with.", start)
    return np.array(components)


def _component(term: re.Match[str], d: int) -> int:
    if not term["unit"]:
        return 0
    unit = term["unit"].lower().replace("_", "")
    if unit not in _UNITS[d]:
        message = f"{quoted(term['unit'])} is not a unit here. The units are {', '.join(_UNITS[d])}."
        raise TypingError(message, term.start("unit"))
    return _UNITS[d][unit]


def _unexpected(text: str, position: int) -> TypingError:
    if position == len(text):
        return TypingError("A number or a unit is missing at the end.", position - 1)
    advice = {
        "*": "Products are not worked out here: write a sum of terms such as 2 i1.",
        "(": "Brackets may only go around the whole sum, as in (i1 + i2)/3.",
    }.get(text[position], "Write a sum such as 1 + 2 i1.")
    return TypingError(f"{quoted(text[position])} does not belong here. {advice}", position)
