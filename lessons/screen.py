"""A screen is all that a link or a lesson file must bring back, and this is how they store it."""

import base64
import json
import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlencode

from lessons.catalogue import TITLES, lesson_at
from lessons.lesson import END, Lesson
from lessons.settings import LAST_SEED, Settings

LARGEST_FILE = 5_000_000
LONGEST_QUERY = 6000  # characters: proxies commonly refuse addresses past 8 kB
LONGEST_READABLE_VALUE = 160
PACKED = ".z"
EXTRAS: tuple[str, ...] = ("at", "guide", "present", "missing", "exercise", "number")
FORMAT = "hopfield-lab"
TRACKERS = ("utm_", "fbclid", "gclid")  # added to links by mail and chat programs


@dataclass(frozen=True)
class Screen:
    address: str
    settings: Settings
    position: int = 0
    guide: int = 0
    """The guided step, from 1, or 0 in free play."""
    present: bool = False
    missing: tuple[str, ...] = ()
    """The names of material that a link could not hold."""
    exercise: int = 0
    """The kind of exercise on screen, from 1, or 0 for none."""
    number: int = 0
    """Its seed."""


def to_query(screen: Screen) -> dict[str, str]:
    """Every setting is written, so that a link outlives a change of defaults."""
    settings, missing = screen.settings, list(screen.missing)
    query = {} if settings.private else _written(settings)
    if settings.private or len(urlencode(query)) > LONGEST_QUERY:
        settings, missing = settings.without_material()
        query = _written(settings)
    extras = {
        "at": screen.position,
        "guide": screen.guide,
        "present": int(screen.present),
        "missing": missing,
        "exercise": screen.exercise,
        "number": screen.number,
    }
    query |= dict(_entry(name, value) for name, value in extras.items() if value)
    query["v"] = query.pop("v")  # last, so that a link that was cut short is noticed
    return query


def from_query(address: str, query: Mapping[str, str]) -> Screen:
    lesson = lesson_at(address)
    fields = dict(_read(lesson, name, text) for name, text in query.items() if not name.startswith(TRACKERS))
    extras = {name: fields.pop(name) for name in EXTRAS if name in fields}
    if fields and "v" not in fields:
        raise ValueError("It does not end with its version (v=1), so it was probably cut short.")
    return _screen(lesson, fields, extras)


def to_file(screen: Screen) -> str:
    extras = {"at": screen.position, "guide": screen.guide, "present": int(screen.present)}
    settings = screen.settings.model_dump(mode="json")
    return json.dumps({"format": FORMAT, "lesson": screen.address, **extras, "settings": settings}) + "\n"


def from_file(content: bytes) -> Screen:
    if len(content) > LARGEST_FILE:
        raise ValueError(f"A lesson file can be {LARGEST_FILE // 10**6} MB at most.")
    try:
        stored = json.loads(content)
    except (ValueError, RecursionError) as error:
        place = (
            f" (line {error.lineno}, column {error.colno})" if isinstance(error, json.JSONDecodeError) else ""
        )
        raise ValueError(
            f"It is not a lesson file, or it is damaged: it is not complete JSON{place}."
        ) from None
    if not isinstance(stored, dict) or stored.get("format") != FORMAT:
        raise ValueError("It is not a Hopfield Lab lesson file.")
    if stored.get("lesson") not in list(TITLES):
        raise ValueError("It names no lesson that this release has.")
    if not isinstance(stored.get("settings"), dict) or "v" not in stored["settings"]:
        raise ValueError("Its settings, or their version, are missing.")
    return _screen(lesson_at(stored["lesson"]), stored["settings"], stored)


def _screen(lesson: Lesson[Any], fields: Mapping[str, Any], extras: Mapping[str, Any]) -> Screen:
    def whole(name: str, lowest: int, highest: int) -> int:
        value = extras.get(name, 0)
        if not isinstance(value, int | float) or not lowest <= value <= highest or value % 1:
            raise ValueError(f"“{name}” must be a whole number from {lowest} to {highest:,}.")
        return int(value)

    missing = extras.get("missing", [])
    if not isinstance(missing, list) or not all(isinstance(name, str) for name in missing):
        raise ValueError("“missing” must be a list of names.")
    position, guide = whole("at", END, 10**6), whole("guide", 0, len(lesson.guide))
    settings = lesson.settings.of(fields)
    if guide and not fields:  # a link as short as ?guide=2
        settings = lesson.guide[guide - 1].settings
        position = position or lesson.guide[guide - 1].position
    present = bool(whole("present", 0, 1))
    exercise, number = whole("exercise", 0, len(lesson.exercises)), whole("number", 0, LAST_SEED)
    return Screen(lesson.address, settings, position, guide, present, tuple(missing), exercise, number)


def _written(settings: Settings) -> dict[str, str]:
    return dict(_entry(name, value) for name, value in settings.model_dump(mode="json").items())


def _entry(name: str, value: Any) -> tuple[str, str]:
    as_json = json.dumps(value, separators=(",", ":"))
    if len(as_json) <= LONGEST_READABLE_VALUE:
        return name, value if isinstance(value, str) else as_json
    return name + PACKED, base64.urlsafe_b64encode(zlib.compress(as_json.encode())).decode().rstrip("=")


def _read(lesson: Lesson[Any], name: str, text: str) -> tuple[str, Any]:
    field = lesson.settings.model_fields.get(name)
    if field and isinstance(field.default, str):
        return name, text
    try:
        if not name.endswith(PACKED):
            return name, json.loads(text)
        unpacker = zlib.decompressobj()
        content = unpacker.decompress(base64.urlsafe_b64decode(text + "=="), LARGEST_FILE)
        return name.removesuffix(PACKED), json.loads(content if unpacker.eof else b"")
    except (ValueError, RecursionError, zlib.error):
        raise ValueError(
            f"The value of “{name.removesuffix(PACKED)[:40]}” is damaged or cut short."
        ) from None
