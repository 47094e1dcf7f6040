BIN = .venv/bin
NPM = npm --prefix appliance/browser --silent
TYPES = appliance/browser/src/api/operations.gen.ts
# Tests look programs up on PATH, and set-up may have put Chromium in the environment.
# They start hundreds of processes, each of which would compile the source where bytecode is turned off.
ACTIVATED = PATH="$$PWD/$(BIN):$$PATH" PYTHONDONTWRITEBYTECODE=
MESSAGES = $(BIN)/python -m appliance.words.extracting | $(NPM) run messages
COMPILE = $(BIN)/uv pip compile pyproject.toml --quiet --universal --generate-hashes \
	--python-version 3.11 --custom-compile-command "make lock"

PREPARE = prepare-run prepare-lint prepare-test prepare-binary prepare-image prepare-browsers prepare-container prepare-rpm
SCRIPTS = .ci/run packaging/*.sh packaging/*/*.sh packaging/debian/p* packaging/rpm/p* \
	freebsd-rc/rookhall freebsd-rc/*.sh freebsd-rc/*.rookhall-backup tests/package/x86/init.sh

.PHONY: help run test test-long test-package test-upgrade test-x86 soak lint format bench types messages lock client clean
.PHONY: puzzles wheel pure-wheel binary staged deb rpm image release $(PREPARE)
.NOTPARALLEL:

help: ## List these commands
	@awk -F ':.*## ' '/^[a-z0-9-]+:.*## / { printf "make %-12s %s\n", $$1, $$2 }' Makefile

run: client ## Set up and start the server; ARGS=--lan opens it to your network
	@exec $(BIN)/rookhall serve $(ARGS)

test: prepare-test lint client ## Set up, lint and run all but the long tests; ARGS goes to pytest
	$(ACTIVATED) pytest --numprocesses 4 --dist worksteal $(ARGS)

test-long: prepare-test client ## Run the tests that take the most CPU
	$(ACTIVATED) pytest --numprocesses 2 -m long $(ARGS)

test-package: prepare-test deb rpm image prepare-browsers prepare-container ## Build and try every form, and the client in WebKit and Firefox
	$(ACTIVATED) pytest --timeout 900 tests/package/built $(ARGS)

test-upgrade: prepare-test deb prepare-container ## Upgrade the last release, built from git's history, in mid-game
	$(ACTIVATED) pytest --timeout 1800 tests/package/built/from_release.py $(ARGS)

test-x86: prepare-lint pure-wheel ## Try the wheel and its sandbox under an emulated x86-64 kernel; ARGS names other tests
	@sh packaging/system-packages.sh x86
	$(ACTIVATED) python -m tests.package.x86 $(ARGS)

soak: prepare-test client ## Run the fault tests at full length, and play out every endgame; ARGS goes to pytest
	SOAK=1 $(ACTIVATED) pytest --numprocesses 3 --timeout 3600 -m "" tests/faults tests/features/course/test_endgames.py $(ARGS)

lint: prepare-lint ## Check style, types, layers and translations
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy appliance packaging tools
	$(BIN)/lint-imports --no-logo
	shellcheck $(SCRIPTS)
	$(BIN)/check-jsonschema --builtin-schema vendor.github-workflows .github/workflows/*.yml
	$(NPM) run check
	$(MESSAGES) -- --check

format: prepare-lint ## Format the code and apply safe lint fixes
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	$(NPM) run format

bench: prepare-test client ## Run the benchmarks; ARGS goes to them
	$(ACTIVATED) python -m tests.bench $(ARGS)

types: prepare-run ## Regenerate the client's types from the operation table
	$(BIN)/python -m appliance.doors.web.descriptions.typescript > .venv/operations.gen.ts
	mv .venv/operations.gen.ts $(TYPES)

messages: prepare-run ## Bring the translators' catalogues up to date, and list what they lack
	$(MESSAGES)

puzzles: prepare-run ## Make the shipped puzzles anew, in about half an hour; ARGS goes to the generator
	nice $(BIN)/python -m tools.puzzles $(ARGS)

lock: prepare-lint ## Update the Python locks from pyproject.toml; ARGS=--upgrade takes new versions
	$(COMPILE) --group build --output-file requirements/run.txt $(ARGS)
	$(COMPILE) --group build --group dev --constraints requirements/run.txt \
		--output-file requirements/dev.txt $(ARGS)
	$(COMPILE) --extra systemd --group binary --constraints requirements/run.txt \
		--output-file requirements/binary.txt $(ARGS)

wheel: prepare-run ## Build a wheel for this kind of system, client included, into dist/
	$(BIN)/hatchling build --target wheel

pure-wheel: prepare-run ## Build a wheel for any system, without the C extension
	PURE_WHEEL=yes $(BIN)/hatchling build --target wheel

binary: client prepare-binary ## Build the one file, dist/rookhall, and dist/folder; takes ENGINE=FILE and PORTABLE=yes
	build/venv/bin/pyinstaller --noconfirm --log-level WARN packaging/binary/rookhall.spec

deb: staged ## Build the Debian package into dist/
	rm -f dist/rookhall_*.deb
	sh packaging/debian/build.sh build/staged dist

rpm: staged prepare-rpm ## Build the RPM package into dist/
	rm -f dist/rookhall-*.rpm
	sh packaging/rpm/build.sh build/staged dist

staged: binary
	sh packaging/linux/stage.sh build/staged

release: export CI = true
release: test test-long test-package test-upgrade deb rpm image wheel pure-wheel ## Test and build every form for this machine, into dist/release
	$(BIN)/hatchling build --target sdist
	sh packaging/release.sh gather

image: binary prepare-image ## Build the container image, dist/rookhall-image.tar
	PYTHONPATH=packaging/binary $(BIN)/python packaging/image/build_image.py

clean: ## Remove the environment, build output and caches; games and accounts stay
	rm -rf .venv build dist appliance/browser/node_modules appliance/browser/dist tests/support/provider/node_modules
	rm -f appliance/rules/pgn/*.so
	rm -rf .hypothesis .import_linter_cache .mypy_cache .pytest_cache .ruff_cache
	find appliance packaging tests tools -name __pycache__ -prune -exec rm -rf {} +

# Bundling takes a second or two, so it is done every time and is never stale.
client: prepare-run
	@$(NPM) run build

$(PREPARE):
	@sh packaging/prepare.sh $(@:prepare-%=%)
