PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint pyodide

demo: .venv/installed
	$(BIN)/explainer solve lessons/puzzles/demo.txt --html build/demo.html
	@echo "Open build/demo.html in a browser."

test: .venv/installed-dev
	$(BIN)/pytest -n auto

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# The runtime of solve.html, for its tests and for `explainer site --pyodide`. It needs npm.
pyodide: build/runtime/installed

build/runtime/installed: site/solve/package.json
	mkdir -p $(@D)
	cp $< $(@D)
	npm install --prefix $(@D) --ignore-scripts --no-audit --no-fund --no-package-lock
	touch $@

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable '.[test,lint]'
	touch $@
