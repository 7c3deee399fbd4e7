# The Makefile's targets for developers: test, lint, fuzz and bench.

BATS_VERSION = 1.13.0
# Before version 4.3, make would look for a program called `command`.
BATS := $(or $(shell sh -c 'command -v bats'),build/node_modules/bats/bin/bats)
TESTS ?= $(wildcard tests/*.bats)
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
BASE ?= bdd3250
FUZZ_SECONDS ?= 60
FUZZ_FLAGS ?= -max_total_time=$(FUZZ_SECONDS)

# A driver is a file in tests/drivers/ that has a main. Each is linked with the naive model.
TEST_SOURCES = $(wildcard tests/drivers/*.c)
DRIVERS := $(patsubst tests/drivers/%.c,$(BUILD)/%,$(shell grep -l '^int main' $(TEST_SOURCES)))
SCRIPTS = .ci/run $(wildcard .ci/bsd/*) tests/run tests/bench/run $(wildcard tests/*.bash tests/*.bats)

.PHONY: scarce test-programs test lint fuzz bench

$(BUILD)/tests/drivers/board.o: STANDARD += -Icmd/life-menu
$(BUILD)/board: $(call objects,$(filter-out %/main.c,$(wildcard cmd/life-menu/*.c)))
$(BUILD)/finds: $(call objects,$(patsubst %,cmd/life-edit/%.c,find match shapes))
$(BUILD)/ancestors: $(call objects,cmd/life-unstep/ancestry.c)
$(BUILD)/search: $(call objects,$(filter-out %/main.c,$(wildcard cmd/life-search/*.c cmd/life-search/*/*.c)))
$(BUILD)/verify: $(call objects,cmd/life-unstep/ancestor.c)
$(DRIVERS): $(BUILD)/%: $(BUILD)/tests/drivers/%.o $(BUILD)/tests/drivers/naive.o $(LIBRARY)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $(filter %.o,$^) $(LIBRARY) $(LDLIBS)

# Most of a driver's time goes to the naive model, which is not itself under test.
$(BUILD)/tests/drivers/naive.o: FINAL_FLAGS = -O3 -fno-sanitize=all

# memory.bats needs the tools in $(BUILD)/scarce/bin, with allocations that fail on request (see
# drivers/scarce.c). That is usually a second build. With SCARCE=yes it is this one.
ifeq ($(SCARCE),yes)
FINAL_FLAGS = $(foreach name,malloc calloc realloc,-D$(name)=scarce_$(name))
$(BUILD)/tests/drivers/scarce.o: FINAL_FLAGS =
$(PROGRAMS) $(DRIVERS): $(BUILD)/tests/drivers/scarce.o
scarce:
	rm -rf $(BUILD)/scarce
	mkdir -p $(BUILD)/scarce
	ln -s $(abspath $(BIN)) $(BUILD)/scarce/bin
else
scarce:
	$(MAKE) --no-print-directory all SCARCE=yes BIN=$(BUILD)/scarce/bin BUILD=$(BUILD)/scarce \
		CFLAGS='$(CFLAGS) -O0'
endif

build/node_modules/bats/bin/bats:
	@echo "There is no bats on PATH (Debian package bats), so npm fetches it into build/."
	npm install --no-save --prefix build bats@$(BATS_VERSION)

test-programs: all $(DRIVERS) $(if $(shell grep -rl scarce $(TESTS)),scarce)

# Both the build and the tests use all the cores, or JOBS of them.
test: $(BATS)
	$(MAKE) --no-print-directory $(if $(findstring -j,$(MAKEFLAGS)),,-j$(JOBS)) test-programs
	LIFE_BIN=$(BIN) LIFE_BUILD=$(BUILD) LIFE_MAKE='$(MAKE_COMMAND)' BATS=$(BATS) \
		BATS_FLAGS='$(BATS_FLAGS)' JOBS=$(JOBS) tests/run $(TESTS)

# The analyzer follows the paths through each function for at most this many steps. Its own limit is
# 225000, with which it takes about three times as long: make lint ANALYZER_STEPS=225000.
ANALYZER_STEPS = 30000
LINT_FLAGS = $(STANDARD) -Icmd/life-menu

# gcc's warnings need its optimizer, so .ci/run gets them from the builds that it tests.
lint:
	clang-format --dry-run --Werror $$(find cmd common tests -name '*.[ch]')
	shellcheck -x $(SCRIPTS)
	shfmt -d $(SCRIPTS)
	mandoc -T lint -W warning cmd/*/*.1 common/life.5
	clang $(LINT_FLAGS) -Werror -fsyntax-only $(SOURCES) $(TEST_SOURCES)
	clang $(LINT_FLAGS) -Werror -fsyntax-only -DLIFE_PORTABLE $(SOURCES) $(TEST_SOURCES)
	printf '%s\n' $(SOURCES) $(TEST_SOURCES) | xargs -P $(JOBS) -I FILE clang-tidy --quiet FILE -- \
		$(LINT_FLAGS) -Xclang -analyzer-config -Xclang max-nodes=$(ANALYZER_STEPS)

build/fuzz: tests/drivers/fuzz.c $(COMMON) $(wildcard common/*.h common/*/*.h common/*/*/*.h)
	@mkdir -p build/corpus
	clang $(STANDARD) -g -O1 -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all \
		-o $@ $< $(filter-out common/step/% common/fate/% common/facts/% common/solve/%,$(COMMON))

# A few bytes may ask for a world of gigabytes. Refusing the memory tests that error too.
fuzz: build/fuzz
	ASAN_OPTIONS=allocator_may_return_null=1:max_allocation_size_mb=256 \
	build/fuzz -seed=1 -max_len=1000 -timeout=20 -dict=tests/drivers/fuzz.dict \
		-artifact_prefix=build/ $(FUZZ_FLAGS) build/corpus tests/data

bench: all $(BUILD)/cnf
	LIFE_BIN=$(BIN) LIFE_BUILD=$(BUILD) BASE=$(BASE) tests/bench/run $(CASES)
