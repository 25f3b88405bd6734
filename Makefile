PYTHON ?= python3
PORT ?= 8000
BIN := .venv/bin
READY := .venv/.installed

.PHONY: run test test-slow check bench messages requirements

run: $(READY)
	$(BIN)/python manage.py serve --port $(PORT)

test: $(READY)
	$(BIN)/pytest -m "not slow" -n 2 --dist loadfile

test-slow: $(READY)
	$(BIN)/pytest -m slow -n 2 --dist loadfile

check: $(READY)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python manage.py makemigrations --check --dry-run
	$(BIN)/python manage.py catalogues --check

# `make bench ONLY=engine` runs one.
bench: $(READY)
	@set -e; for file in tests/benchmarks/bench_$(or $(ONLY),*).py; do \
		$(BIN)/python -m tests.benchmarks.$$(basename $$file .py); done

messages: $(READY)
	$(BIN)/python manage.py catalogues

# Needs uv.
requirements:
	uv pip compile pyproject.toml --all-extras --group dev --universal --python-version 3.11 \
		--no-header --no-annotate --quiet --output-file requirements.txt

$(READY): requirements.txt
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --requirement requirements.txt
	touch $@
