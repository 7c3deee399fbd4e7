# The Makefile's targets for developers: test, lint, fuzz and bench.

BATS_VERSION = 1.13.0
BATS := $(or $(shell command -v bats),build/node_modules/bats/bin/bats)
TESTS ?= tests
BASE ?= af69190
FUZZ_SECONDS ?= 60
FUZZ_FLAGS ?= -max_total_time=$(FUZZ_SECONDS)

DRIVERS = $(BUILD)/engines $(BUILD)/edits $(BUILD)/board $(BUILD)/fates
TEST_SOURCES = $(wildcard tests/drivers/*.c)
SCRIPTS = .ci/run tests/bench/run $(wildcard tests/*.bash tests/*.bats)

.PHONY: scarce test lint fuzz bench

$(BUILD)/tests/drivers/board.o: STANDARD += -Icmd/life-menu
$(BUILD)/board: $(call objects,$(filter-out %/main.c,$(wildcard cmd/life-menu/*.c)))
$(BUILD)/engines $(BUILD)/edits $(BUILD)/fates: $(BUILD)/tests/drivers/naive.o
$(BUILD)/engines: $(BUILD)/cmd/life-step/strips.o
$(DRIVERS): $(BUILD)/%: $(BUILD)/tests/drivers/%.o $(LIBRARY)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $(filter %.o,$^) $(LIBRARY) $(LDLIBS)

# The tools again, with allocations that fail on request: see drivers/scarce.c.
scarce: $(BUILD)/tests/drivers/scarce.o
	$(MAKE) --no-print-directory all BIN=$(BUILD)/scarce/bin BUILD=$(BUILD)/scarce LDLIBS='$< $(LDLIBS)' \
		CFLAGS='$(CFLAGS) -O0 $(foreach name,malloc calloc realloc,-D$(name)=scarce_$(name))'

build/node_modules/bats/bin/bats:
	@echo "There is no bats on PATH (Debian package bats), so npm fetches it into build/."
	npm install --no-save --prefix build bats@$(BATS_VERSION)

test: all $(DRIVERS) scarce $(BATS)
	LIFE_BIN=$(BIN) LIFE_BUILD=$(BUILD) $(BATS) $(BATS_FLAGS) $(TESTS)

lint:
	clang-format --dry-run --Werror $$(find cmd common tests -name '*.[ch]')
	printf '%s\n' $(SOURCES) $(TEST_SOURCES) | \
		xargs -P 2 -I FILE clang-tidy --quiet FILE -- $(STANDARD) -Icmd/life-menu
	shellcheck -x $(SCRIPTS)
	shfmt -d $(SCRIPTS)
	mandoc -T lint -W warning cmd/*/*.1 common/life.5
	for cc in gcc clang; do for way in NATIVE PORTABLE; do \
		out=build/lint/$$cc-$$way; \
		$(MAKE) -s CC=$$cc CFLAGS="-O2 -Werror -DLIFE_$$way" BIN=$$out BUILD=$$out \
			all $$out/engines $$out/edits $$out/fates $$out/board || exit; \
	done; done

build/fuzz: tests/drivers/fuzz.c $(COMMON) $(wildcard common/*.h common/*/*.h common/*/*/*.h)
	@mkdir -p build/corpus
	clang $(STANDARD) -g -O1 -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all \
		-o $@ $< $(filter-out common/step/% common/fate/%,$(COMMON))

# A few bytes may ask for a world of gigabytes. Refusing the memory tests that error too.
fuzz: build/fuzz
	ASAN_OPTIONS=allocator_may_return_null=1:max_allocation_size_mb=256 \
	build/fuzz -seed=1 -max_len=1000 -timeout=20 -dict=tests/drivers/fuzz.dict \
		-artifact_prefix=build/ $(FUZZ_FLAGS) build/corpus tests/data

bench: all
	LIFE_BIN=$(BIN) BASE=$(BASE) tests/bench/run $(CASES)
