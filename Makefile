STYLE ?= strategic
PYTHON ?= python3

BIN := .venv/bin
TOOLS := $(CURDIR)/.tools
LIBRARY := src/darwindeck/simulation/libcardsim.so
WASM := src/darwindeck/table/engine.wasm
ENGINE := $(LIBRARY) $(WASM)
GO_SOURCES := $(shell find gosim \( -name "*.go" -o -name "*.s" \) ! -name '*_test.go') gosim/go.mod
PYTEST := $(BIN)/pytest -n auto --maxprocesses 4 --dist loadfile --no-loadscope-reorder
CONDA := $(shell command -v micromamba || command -v conda)
STATICCHECK := honnef.co/go/tools/cmd/staticcheck@v0.7.0

# A Go on PATH comes first; one fetched from conda-forge comes last.
export PATH := $(PATH):$(TOOLS)/go/bin
export CGO_ENABLED := 1
# On x86, count bits with one instruction. numpy asks as much of the processor.
export GOAMD64 := v2
# conda-forge's Go would otherwise look for conda's own C compiler.
export CC

.PHONY: run play test test-slow test-go lint lint-go floors bench build-cgo generate golden index reference gallery wheel clean toolchain

run: .venv/installed $(ENGINE)
	$(BIN)/darwindeck evolve --style $(STYLE) $(ARGS)

play: .venv/installed $(LIBRARY)
	$(BIN)/darwindeck playtest $(or $(GAME),--latest) $(ARGS)

test-go: | toolchain
	cd gosim && go test ./... && go test -race -short -run Workers ./batch

# Tests start hundreds of interpreters, which must not each compile the source again.
test: .venv/installed-dev $(ENGINE) test-go
	$(BIN)/python -m compileall -q src
	$(PYTEST) -m "not slow"

test-slow: .venv/installed-dev $(ENGINE)
	$(PYTEST) -m slow

lint: .venv/installed-dev lint-go
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

lint-go: | toolchain
	cd gosim && test -z "$$(gofmt -l . | grep -v _generated)" && go vet ./... && go run $(STATICCHECK) ./...
	cd gosim && GOOS=wasip1 GOARCH=wasm CGO_ENABLED=0 go vet ./cmd/wasm

# The lowest version of each dependency: first without the extras, which raise some of them, then with.
FLOORS := $(TOOLS)/floors
LOWEST := $(FLOORS)/bin/uv pip install --python $(FLOORS) --resolution lowest-direct
floors: | toolchain
	$(PYTHON) -m venv --clear $(FLOORS)
	$(FLOORS)/bin/pip install -q --disable-pip-version-check uv editables hypothesis jsonschema psutil pytest
	$(LOWEST) 'hatchling>=1.27'
	$(LOWEST) --no-build-isolation -r pyproject.toml -e .
	$(FLOORS)/bin/pytest -q tests/cli tests/report tests/runs/test_config.py tests/runs/test_stored.py \
		tests/genome/test_json_schema.py tests/genome/test_serialization.py tests/genome/test_yaml_text.py \
		tests/simulation/test_state.py
	$(LOWEST) -r pyproject.toml --extra cluster --extra llm
	$(FLOORS)/bin/pytest -q tests/workers tests/designer/test_child.py

bench: .venv/installed-dev $(LIBRARY)
	$(BIN)/python -m benchmarks.speed

build-cgo: $(ENGINE)

$(LIBRARY): $(GO_SOURCES) | toolchain
	cd gosim && go build -trimpath -buildvcs=false -buildmode=c-shared -o ../$@ ./cmd/libcardsim
	@touch $@

$(WASM): $(GO_SOURCES) | toolchain
	cd gosim && GOOS=wasip1 GOARCH=wasm CGO_ENABLED=0 go build -trimpath -buildvcs=false -ldflags=-s -buildmode=c-shared -o ../$@ ./cmd/wasm
	@touch $@

wheel: .venv/installed-dev | toolchain
	$(BIN)/python -m build --wheel

golden: .venv/installed-dev $(LIBRARY)
	$(BIN)/python -m tests.golden

reference: .venv/installed
	$(BIN)/python -m darwindeck.genome.reference > docs/reference.md

index: .venv/installed-dev $(LIBRARY)
	$(BIN)/python -m tests.library.index

gallery: .venv/installed-dev $(LIBRARY)
	$(BIN)/python -m tests.gallery

generate: $(TOOLS)/flatc
	$</bin/flatc --go --gen-onefile --gen-object-api --go-namespace wire -o gosim/wire schema/simulation.fbs
	$</bin/flatc --python --gen-onefile --gen-object-api -o src/darwindeck/compiler schema/simulation.fbs

$(TOOLS)/flatc:
	@test -n "$(CONDA)" || { echo "Fetching flatc needs micromamba or conda." >&2; exit 1; }
	$(CONDA) create -q -y -p $@ --override-channels -c conda-forge flatbuffers=25.12.19

toolchain:
	@command -v $(CC) >/dev/null || { echo "Install a C compiler, such as gcc, and run make again." >&2; exit 1; }
	@command -v go >/dev/null || test -n "$(CONDA)" || { \
		echo "Install Go 1.24 or later (https://go.dev/dl), or micromamba or conda, and run make again." >&2; exit 1; }
	@command -v go >/dev/null || $(CONDA) create -q -y -p $(TOOLS)/go --override-channels -c conda-forge 'go-nocgo>=1.24'

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || { \
		echo "Install Python 3.11 or later, or name one: make PYTHON=python3.12" >&2; exit 1; }
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/pip toolchain
	$(BIN)/pip install -q --disable-pip-version-check -e .
	@touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/pip toolchain
	$(BIN)/pip install -q --disable-pip-version-check -e '.[dev]'
	@touch $@ .venv/installed

clean:
	rm -rf .venv .tools dist $(LIBRARY:.so=.*) $(WASM)
