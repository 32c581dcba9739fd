PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/pip install --quiet --constraint constraints.txt
CPU_TORCH := --index-url https://download.pytorch.org/whl/cpu --retries 0 --timeout 10

.PHONY: demo test lint

demo: .venv/installed
	$(BIN)/deepstruct extract "Born in 1951 in Tbilisi, Iago is a Georgian artist." \
		--entities "person,city" --relations "place of birth"

test: .venv/installed-dev
	$(BIN)/pytest

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

# With no GPU, the CPU build of torch saves gigabytes. If its index is out of reach, the next
# command installs the usual build.
.venv/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	@command -v nvidia-smi >/dev/null || $(PIP) $(CPU_TORCH) --no-deps torch 2>/dev/null || true
	$(PIP) --editable .
	touch $@

.venv/installed-dev: .venv/installed
	$(PIP) --editable ".[dev]"
	touch $@
