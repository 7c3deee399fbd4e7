# life-step runs in shell loops, where loading the C library is much of its time. So it is linked
# statically where that works, unless you give flags of your own.
ifeq ($(CFLAGS)$(LDFLAGS),)
STATIC_TOOLS = life-step
endif

CFLAGS ?= -O2
PREFIX ?= /usr/local
MANDIR ?= $(PREFIX)/share/man
# For C libraries that keep <threads.h> in a library of its own.
LDLIBS ?= -pthread

# Other builds, such as the sanitized one, set these two to stay out of the way.
BIN ?= bin
BUILD ?= build

STANDARD = -std=c11 -pedantic -Wall -Wextra -Wconversion -Icommon
TOOLS = $(notdir $(wildcard cmd/*))
COMMON = $(wildcard common/*.c common/*/*.c common/*/*/*.c)
SOURCES = $(COMMON) $(wildcard cmd/*/*.c)
LIBRARY = $(BUILD)/libcommon.a
LINK = $(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LDLIBS)
objects = $(patsubst %.c,$(BUILD)/%.o,$(1))

.PHONY: all demo install uninstall clean
.DELETE_ON_ERROR:
.SECONDARY:
.SECONDEXPANSION:

all: $(TOOLS:%=$(BIN)/%)

# Linking with an archive gives each tool only the parts of common/ that it uses.
$(TOOLS:%=$(BIN)/%): $(BIN)/%: $$(call objects,$$(wildcard cmd/$$*/*.c)) $(LIBRARY)
	@mkdir -p $(@D)
	$(if $(filter $*,$(STATIC_TOOLS)),$(LINK) -static 2>/dev/null ||) $(LINK)

$(LIBRARY): $(call objects,$(COMMON))
	rm -f $@
	$(AR) rcs $@ $^

$(BUILD)/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(STANDARD) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<

demo: all
	$(BIN)/life-parse tests/data/gun.rle | $(BIN)/life-step -n 60 | $(BIN)/life-render

install: all
	mkdir -p "$(DESTDIR)$(PREFIX)/bin" "$(DESTDIR)$(MANDIR)/man1" "$(DESTDIR)$(MANDIR)/man5"
	install -m 755 $(TOOLS:%=$(BIN)/%) "$(DESTDIR)$(PREFIX)/bin"
	install -m 644 cmd/*/*.1 "$(DESTDIR)$(MANDIR)/man1"
	install -m 644 common/life.5 "$(DESTDIR)$(MANDIR)/man5"

uninstall:
	rm -f $(TOOLS:%="$(DESTDIR)$(PREFIX)/bin/%") $(TOOLS:%="$(DESTDIR)$(MANDIR)/man1/%.1") \
		"$(DESTDIR)$(MANDIR)/man5/life.5"

clean:
	rm -rf $(BIN) $(BUILD)

# test, lint, fuzz and bench
include tests/checks.mk

-include $(wildcard $(BUILD)/common/*.d $(BUILD)/common/*/*.d $(BUILD)/cmd/*/*.d $(BUILD)/tests/*/*.d)
