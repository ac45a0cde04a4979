# `make run` serves the games, `make test` tests them and `make lint` checks the source.
# Each sets up what it needs in .venv.

# Some shells export HOST, so only `make run HOST=0.0.0.0` sets it.
HOST =
PYTHON ?= $(shell for python in python3 python3.14 python3.13 python3.12 python3.11; do \
	$$python -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null \
	&& echo $$python && break; done)
BIN = .venv/bin
INSTALL = $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt
NPM := $(shell command -v npm)
NODE_MODULES = tools/node_modules/.package-lock.json

.PHONY: run test lint setup browser pins

run: .venv/has-server
	@exec $(BIN)/tertulia serve $(if $(HOST),--host $(HOST)) $(if $(PORT),--port $(PORT))

test: setup browser
	$(BIN)/pytest --numprocesses 2 --dist loadfile $(ARGS)

lint: setup $(NODE_MODULES)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	cd tools && npm run --silent lint
	cd tools && npm run --silent types

setup: .venv/has-tools $(if $(NPM),$(NODE_MODULES))

browser: .venv/has-tools
	@command -v chromium >/dev/null || command -v chromium-browser >/dev/null \
	|| command -v google-chrome >/dev/null || $(BIN)/playwright install chromium \
	|| echo "Could not fetch Chromium, so the browser tests will be skipped."

pins:
	$(PYTHON) -m venv --clear build/pins
	build/pins/bin/python -m pip install --quiet --editable '.[dev]'
	{ head -n 1 constraints.txt; build/pins/bin/python -m pip freeze --all --exclude pip --exclude-editable; } > build/pins.txt
	mv build/pins.txt constraints.txt

.venv/has-pip:
	$(if $(PYTHON),,$(error Tertulia needs Python 3.11 or later))
	$(PYTHON) -m venv .venv
	@touch $@

.venv/has-server: .venv/has-pip pyproject.toml constraints.txt
	@echo "Installing Tertulia in .venv, which takes a minute the first time."
	$(INSTALL) --editable .
	@# Compiles the Scrabble bot now, so that no player waits for that.
	@$(BIN)/tertulia selfplay scrabble --bots hard,easy --games 1 --json >/dev/null
	@touch $@

# mypy cannot follow an editable install, so the folders are linked under their installed names.
.venv/has-tools: .venv/has-pip pyproject.toml constraints.txt
	$(INSTALL) --editable '.[dev]'
	mkdir -p .venv/source/tertulia
	for folder in server games web; do ln -sfn ../../../$$folder .venv/source/tertulia/$$folder; done
	@touch $@ .venv/has-server

$(NODE_MODULES): tools/package.json tools/package-lock.json
	$(if $(NPM),,$(error Checking the web client needs Node.js and npm))
	cd tools && npm ci --no-audit --no-fund
