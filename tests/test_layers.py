"""Imports run one way: pages → ui → lessons → engine."""

import ast
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
FORBIDDEN = {
    "engine": {"pages", "ui", "lessons", "engine", "streamlit", "plotly"},  # it imports itself relatively
    "lessons": {"pages", "ui", "streamlit"},
    "ui": {"pages"},
    "pages": {"pages"},
}


def imported_by(file):
    for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module.split(".")[0]


@pytest.mark.parametrize("layer", FORBIDDEN)
def test_no_layer_imports_one_above_it(layer):
    files = list((ROOT / layer).rglob("*.py"))
    assert files
    assert [
        (file.name, name) for file in files for name in imported_by(file) if name in FORBIDDEN[layer]
    ] == []
