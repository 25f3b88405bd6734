PYTHON ?= python3
PORT ?= 8000
VENV ?= .venv
WORKERS ?= 2
BIN := $(VENV)/bin
READY := $(VENV)/.installed
SCHEMA := $(BIN)/python manage.py spectacular --validate --fail-on-warn
PYTEST := $(BIN)/pytest -n $(WORKERS) --dist loadfile --no-loadscope-reorder
ON_POSTGRES := $(BIN)/python -m tests.support.postgres
BIOME := npx --yes @biomejs/biome@2.6.11
ESLINT := .ci/safari/node_modules/.bin/eslint
# A template, script or stylesheet leaves .ci/unlinted when it is rewritten.
linted = $(filter-out $(shell cat .ci/unlinted),$(call sources,$(1)))
sources = $(wildcard $(shell git ls-files --cached --others --exclude-standard $(1)))

# Tests start hundreds of processes, and without bytecode each would compile the project again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run kernel test test-slow test-postgres test-python check check-safari bench messages schema requirements

run: $(READY)
	$(BIN)/python manage.py serve --port $(PORT)

# Compiled once and kept, so that no test waits for it.
kernel: $(READY)
	$(BIN)/python -m daifugo.bots.kernel

test: kernel
	$(PYTEST) -m "not slow"

test-slow: kernel
	$(PYTEST) -m slow

# What touches a database, on a throwaway cluster: the quick tests, and the servers' slow ones.
# Needs PostgreSQL's programs.
test-postgres: kernel
	$(ON_POSTGRES) $(PYTEST) -m "database and not slow"
	$(ON_POSTGRES) $(PYTEST) -m "database and slow" tests/hosting

# What that leaves to check on a second Python: `make test-python PYTHON=… VENV=…`.
test-python: kernel
	$(PYTEST) -m "not database and (not slow or every_python)" --ignore tests/browser

# Needs Node, for Biome and ESLint.
check: $(READY) check-safari
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	@$(BIN)/djlint --lint $(call linted,'*.html')
	@$(BIOME) check $(call linted,'*.js' '*.css')
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python manage.py makemigrations --check --dry-run
	$(BIN)/python manage.py catalogues --check
	$(SCHEMA) | diff -u docs/openapi.yaml - \
		|| { echo "The API has changed. If that is meant, run: make schema"; exit 1; }

# Every stylesheet and script that a browser is sent, against the oldest Safari that is supported.
check-safari: $(ESLINT)
	@$(ESLINT) --config .ci/safari/eslint.config.js $(call sources,'*.css' '*/static/*.js')

# `make bench ONLY=engine` runs one.
bench: $(READY)
	@set -e; for file in tests/benchmarks/bench_$(or $(ONLY),*).py; do \
		$(BIN)/python -m tests.benchmarks.$$(basename $$file .py); done

messages: $(READY)
	$(BIN)/python manage.py catalogues

schema: $(READY)
	$(SCHEMA) --file docs/openapi.yaml

# Needs uv.
requirements:
	uv pip compile pyproject.toml --all-extras --group dev --universal --python-version 3.11 \
		--no-header --no-annotate --quiet --output-file requirements.txt

$(ESLINT): .ci/safari/package.json
	npm install --prefix .ci/safari --no-package-lock --ignore-scripts --no-audit --no-fund --loglevel=error
	touch $@

$(READY): requirements.txt
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --requirement requirements.txt
	touch $@
