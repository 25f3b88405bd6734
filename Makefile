PYTHON ?= python3
PORT ?= 8000
VENV ?= .venv
BIN := $(VENV)/bin
READY := $(VENV)/.installed
SCHEMA := $(BIN)/python manage.py spectacular --validate --fail-on-warn
PYTEST := $(BIN)/pytest -n 2 --dist loadfile --no-loadscope-reorder
ON_POSTGRES := $(BIN)/python -m tests.support.postgres
BIOME := npx --yes @biomejs/biome@2.6.11
# A template, script or stylesheet leaves .ci/unlinted when it is rewritten.
linted = $(filter-out $(shell cat .ci/unlinted),$(shell git ls-files --cached --others --exclude-standard $(1)))

.PHONY: run kernel test test-slow test-postgres check bench messages schema requirements

run: $(READY)
	$(BIN)/python manage.py serve --port $(PORT)

# Compiled once and kept, so that no test waits for it.
kernel: $(READY)
	$(BIN)/python -m daifugo.bots.kernel

test: kernel
	$(PYTEST) -m "not slow"

test-slow: kernel
	$(PYTEST) -m slow

# The quick tests without the browser, then the servers' slow ones, on a throwaway cluster.
# Needs PostgreSQL's programs.
test-postgres: kernel
	$(ON_POSTGRES) $(PYTEST) -m "not slow" --ignore tests/browser
	$(ON_POSTGRES) $(PYTEST) -m slow tests/hosting --ignore tests/hosting/test_install.py \
		--ignore tests/hosting/test_platforms.py

# Needs Node, for Biome.
check: $(READY)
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

$(READY): requirements.txt
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --requirement requirements.txt
	touch $@
