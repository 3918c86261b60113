PYTHON ?= python3
HOST ?= 127.0.0.1
PORT ?= 8000
WORKERS ?= 2
URL ?= http://127.0.0.1:8000
BIN := .venv/bin

.PHONY: serve test test-all test-valkey lint generate cases messages bench train contract \
	contract-all lock

serve: .venv/installed
	$(BIN)/phase10 serve --host $(HOST) --port $(PORT) --workers $(WORKERS)

PYTEST := $(BIN)/pytest --numprocesses=auto --maxprocesses=4

# The quick suite. It needs no other program and no network.
test: .venv/installed-dev
	$(PYTEST) --dist=worksteal -m "not full" $(ARGS)

# The quick suite, then servers, the browser, installs and fuzzing.
test-all: test
	$(PYTEST) --dist=loadfile -m full $(ARGS)

# The guard's tests again, with Valkey in Redis's place. Needs micromamba.
VALKEY := $(CURDIR)/.tools/valkey
test-valkey: .venv/installed-dev
	[ -e $(VALKEY)/bin/redis-server ] || micromamba create -y -q -p $(VALKEY) -c conda-forge valkey-server=9
	PATH="$(VALKEY)/bin:$$PATH" $(PYTEST) --dist=loadfile -m full -k "not sqlite" tests/guard $(ARGS)

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Rewrites openapi.yaml and docs/errors.md.
generate: .venv/installed
	$(BIN)/python -m scripts.generate

# Rewrites the package's conformance cases from tests/contract/cases.
cases: .venv/installed-dev
	$(BIN)/python -m tests.contract.cases

# Brings the catalogues of translations up to date with the messages in the code.
messages: .venv/installed
	$(BIN)/python -m scripts.messages

# The benchmarks start their servers with the tests' helpers.
bench: .venv/installed-dev .venv/installed-bench
	$(BIN)/python -m benchmarks $(ARGS)

# Trains the master bot anew, and rewrites its weights.
train: .venv/installed-train
	$(BIN)/python -m training $(ARGS)

# Runs the conformance cases against the deployment at URL, and fuzzes it for under a minute.
contract: .venv/installed-dev
	@$(if $(API_KEY),PHASE10_API_KEY='$(API_KEY)') $(BIN)/phase10 check $(URL) --wait 30 --fuzz -- $(ARGS)

# The same with more requests, and with the limits of every field. It takes several minutes.
contract-all: ARGS += --phases=examples,coverage,fuzzing,stateful --max-examples=100 --max-time=600
contract-all: contract

# Pins the newest versions that pyproject.toml allows. Needs uv.
LOCK := uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate --upgrade
lock:
	$(LOCK) pyproject.toml -o requirements.txt
	$(LOCK) pyproject.toml --extra dev -c requirements.txt -o requirements-dev.txt
	$(LOCK) pyproject.toml --extra bench -c requirements-dev.txt -o requirements-bench.txt
	$(LOCK) pyproject.toml --extra train -c requirements.txt -o requirements-train.txt
	@# A Mac needs no compiler, whatever its processor and its Python.
	for python in 3.11 3.12 3.13 3.14 3.15; do for cpu in aarch64 x86_64; do \
		uv pip compile --quiet --only-binary :all: --python-version $$python \
			--python-platform $$cpu-apple-darwin requirements.txt >/dev/null || exit; \
	done; done

.venv/installed: requirements.txt pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or newer is needed: make PYTHON=python3.11 ...")'
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet -r requirements.txt -e .
	touch $@

.venv/installed-%: requirements-%.txt .venv/installed
	$(BIN)/pip install --quiet -r $<
	touch $@
