PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip --quiet --disable-pip-version-check

# Without cached bytecode, every process that the tests start would compile discord.py and the bot again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: .venv run demo test long phones lint chaos bench lock

# Everything, the test tools included. `run` and `demo` install only what the bot needs.
.venv: .venv/.dev

.venv/.runtime: requirements.lock pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(0 if sys.version_info >= (3, 11) else "Castillo needs Python 3.11 or later; try: make PYTHON=python3.11")'
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	$(PIP) install --no-compile -r requirements.lock
	$(PIP) install --no-deps -e .
	touch $@

.venv/.dev: .venv/.runtime requirements-dev.lock
	$(PIP) install --no-compile -r requirements-dev.lock
	touch $@

run: .venv/.runtime
	$(BIN)/castillo run

demo: .venv/.runtime
	$(BIN)/castillo demo

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

test: lint
	$(BIN)/pytest -n 3 --dist loadfile --no-loadscope-reorder

long: .venv/.dev
	$(BIN)/pytest -m long -n 3 --dist loadfile

phones: .venv/.dev
	$(BIN)/pytest -m "" -rP --show-capture=stdout tests/browser/test_talk.py

chaos: .venv/.runtime
	$(BIN)/castillo chaos

bench: .venv/.runtime
	$(PIP) install -c requirements.lock -e '.[bench]'
	$(BIN)/castillo bench

# Needs uv on PATH.
lock:
	uv pip compile pyproject.toml --quiet --universal --python-version 3.11 --no-header --no-annotate \
		--extra postgres -o requirements.lock
	uv pip compile pyproject.toml --quiet --universal --python-version 3.11 --no-header --no-annotate \
		--extra postgres --extra dev -c requirements.lock -o requirements-dev.lock
