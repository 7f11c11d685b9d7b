PYTHON ?= python3
BIN := .venv/bin

.PHONY: run class test lint wheel-check bench capacity

run: .venv/run-installed
	$(BIN)/python -m ui.launch

class: .venv/run-installed
	$(BIN)/python -m ui.launch --classroom

test: .venv/dev-installed
	$(BIN)/python -m pytest

lint: .venv/dev-installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

wheel-check: .venv/dev-installed
	$(BIN)/python -m pytest -m installs

# The peers get an environment of their own, since one of them needs Torch.
bench: .venv/dev-installed .venv-bench/installed
	.venv-bench/bin/python -m benchmarks.engine
	$(BIN)/python -m benchmarks.photos
	$(BIN)/python -m benchmarks.picture_accuracy
	$(BIN)/python -m benchmarks.capacity
	$(BIN)/python -m benchmarks.browser
	$(BIN)/python -m benchmarks.classroom

capacity: .venv/run-installed
	$(BIN)/python -m lessons.capacity.regenerate

.venv-bench/installed: requirements.txt benchmarks/requirements.txt
	$(PYTHON) -m venv .venv-bench
	.venv-bench/bin/python -m pip install -r benchmarks/requirements.txt
	touch $@

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/run-installed: requirements.txt | $(BIN)/python
	$(BIN)/python -m pip install -r requirements.txt
	touch $@

.venv/dev-installed: requirements.txt requirements-dev.txt | $(BIN)/python
	$(BIN)/python -m pip install -r requirements-dev.txt
	touch $@
