PYTHON ?= python3
PORT ?= 8000
BIN := .venv/bin
CHECKS := build/checks/node_modules/.bin
PYODIDE := build/runtime/node_modules/pyodide
FIREFOX_TESTS ?= tests/browser
# Without bytecode, each process that a test or a build starts would compile the package again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo test test-thorough test-firefox lint pyodide bench

# With npm the site hosts its own Pyodide, so that hints need no network. Without, they use its CDN.
demo: .venv/installed
	@mkdir -p build
	@$(MAKE) --silent pyodide 2>build/pyodide.log \
		|| echo "Hints will come from Pyodide's CDN, since 'make pyodide' failed: see build/pyodide.log."
	$(BIN)/explainer site --jobs 2 $$(test -f $(PYODIDE)/wheels && echo --pyodide $(PYODIDE)) \
		$$(test -t 2 && echo --serve --port $(PORT))

test: .venv/installed-dev
	$(BIN)/pytest -n auto

# Every case of every test, on the whole site. It takes three times as long.
test-thorough: .venv/installed-dev
	THOROUGH=1 $(BIN)/pytest -n auto

# Later Playwrights ask for commands that Firefox ESR does not have yet.
test-firefox: .venv/installed-dev pyodide build/firefox/installed
	PYTHONPATH=build/firefox TEST_BROWSER=firefox REQUIRE_BROWSER=1 $(BIN)/pytest $(FIREFOX_TESTS)

build/firefox/installed: | $(BIN)/python
	$(BIN)/pip install --quiet --target $(@D) 'playwright==1.64.*'
	touch $@

lint: .venv/installed-dev build/checks/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(CHECKS)/biome ci
	$(CHECKS)/tsc --project site/checks

# The runtime of solve.html, for its tests and for `explainer site --pyodide`. It needs npm.
pyodide: $(PYODIDE)/wheels

$(PYODIDE)/wheels: site/solve/wheels.txt build/runtime/installed | $(BIN)/python
	rm -f $(@D)/*.whl
	$(BIN)/pip download --quiet --no-deps --only-binary :all: --dest $(@D) --requirement $< \
		--platform pyemscripten_2026_0_wasm32 --python-version 3.14
	touch $@

build/runtime/installed: site/solve/package.json
build/checks/installed: site/checks/package.json
build/runtime/installed build/checks/installed:
	mkdir -p $(@D)
	cp $^ $(@D)
	npm install --prefix $(@D) --ignore-scripts --no-audit --no-fund --no-package-lock
	touch $@

# CORPUS is a folder of JSON Lines files; see docs/benchmarks.md. A miss does not stop the rest.
SOUND = $(filter-out %/broken.jsonl %/themed.jsonl,$(wildcard $(CORPUS)/*.jsonl))
AGAINST = $(if $(RELEASED),--released $(RELEASED))
BENCH = $(BIN)/python -m tests.benchmarks
bench: .venv/installed-dev
	@test -n "$(SOUND)" || { echo "Give a folder of .jsonl files: make bench CORPUS=DIR"; exit 2; }
	-$(BIN)/pip install --quiet puzzlekit
	$(BENCH).peers $(SOUND) $(AGAINST)
	-$(if $(RELEASED),$(BENCH).release $(RELEASED) $(CORPUS)/janko.jsonl)
	-$(BENCH).corpus $(SOUND) $(CORPUS)/broken.jsonl 3x3
	-$(BENCH).planning $(CORPUS)/janko.jsonl --size 10x10 $(AGAINST)
	-$(BENCH).planning $(CORPUS)/janko.jsonl --what-ifs $(AGAINST)
	-$(BENCH).planning $(CORPUS)/janko.jsonl --every 10 $(AGAINST)
	-$(BENCH).themed $(CORPUS)/themed.jsonl
	-$(BENCH).uniqueness 3x3 $(SOUND) $(CORPUS)/broken.jsonl
	-$(BENCH).hints --count 100 --size 10x10 $(SOUND)
	-$(BENCH).audit labels $(SOUND)
	-$(BENCH).audit cost $(SOUND) --every 10
	-$(BENCH).counting
	-$(BENCH).generating tiers basics patterns corners colouring loop what-if
	-for each in layouts drafts; do $(BENCH).setting $$each; done
	-$(if $(PICTURES),$(BENCH).pictures $(PICTURES))
	-$(BENCH).views
	-$(BENCH).drills
	-$(BENCH).site
	-$(MAKE) pyodide && $(BENCH).browser --traces lessons/puzzles/gallery
	-$(BENCH).first_hint $(AGAINST)
	-$(BENCH).setting edits

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --no-compile --editable '.[test,lint]'
	touch $@
