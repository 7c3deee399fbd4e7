# life-step runs in shell loops, where loading the C library is much of its time. STATIC=yes links
# it statically. That is the default if the compiler has a libc.a and you give no flags of your own.
ifeq ($(CFLAGS)$(LDFLAGS),)
STATIC := $(if $(filter /%,$(shell $(CC) -print-file-name=libc.a)),yes,no)
endif

CFLAGS ?= -O2
PREFIX ?= /usr/local
MANDIR ?= $(PREFIX)/share/man

# Programs on Windows end in .exe. Elsewhere <threads.h> may be in a library of its own.
MACHINE := $(shell $(CC) -dumpmachine)
EXE := $(if $(findstring mingw,$(MACHINE))$(findstring windows,$(MACHINE)),.exe)
LDLIBS ?= $(if $(EXE),,-pthread) $(if $(findstring freebsd,$(MACHINE)),-lstdthreads)

# On Windows each program also gets a resource. A cross-compiler's windres is named as it is.
WINDRES ?= $(if $(filter $(MACHINE)-%,$(notdir $(CC))),$(MACHINE)-)windres

# Other builds, such as the sanitized one, set these two on the command line, inside build/.
BIN = bin
BUILD = build

STANDARD = -std=c11 -pedantic -Wall -Wextra -Wconversion -Icommon
TOOLS = $(notdir $(wildcard cmd/*))
PROGRAMS = $(TOOLS:%=$(BIN)/%$(EXE))
COMMON = $(wildcard common/*.c common/*/*.c common/*/*/*.c)
SOURCES = $(COMMON) $(wildcard cmd/*/*.c cmd/*/*/*.c)
LIBRARY = $(BUILD)/libcommon.a
RELEASE = life-$(shell sed -n 's/.*define VERSION "\(.*\)"/\1/p' common/tool/options.c)
SETTINGS = $(CC) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS) $(LDLIBS) $(STATIC) $(SCARCE) $(SOURCES)
objects = $(patsubst %.c,$(BUILD)/%.o,$(1))

.PHONY: all demo install uninstall dist clean always
.DELETE_ON_ERROR:
.SECONDEXPANSION:

all: $(PROGRAMS)

# Linking with an archive gives each tool only the parts of common/ that it uses.
$(PROGRAMS): $(BIN)/%$(EXE): $$(call objects,$$(wildcard cmd/$$*/*.c cmd/$$*/*/*.c)) $(LIBRARY)
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(LDFLAGS) $(if $(filter life-step/yes,$*/$(STATIC)),-static) -o $@ $^ $(LDLIBS)

ifeq ($(EXE),.exe)
$(PROGRAMS): $(BUILD)/utf8.o
$(BUILD)/utf8.o: common/tool/utf8.rc $(BUILD)/settings
	$(WINDRES) $< $@
endif

# Some objects have the same name. `ar q` keeps them all, where `ar r` need not.
$(LIBRARY): $(call objects,$(COMMON))
	rm -f $@
	$(AR) qcs $@ $^

# FINAL_FLAGS is set only for the tests, in tests/checks.mk.
$(BUILD)/%.o: %.c $(BUILD)/settings
	@mkdir -p $(@D)
	$(CC) $(STANDARD) $(CPPFLAGS) $(CFLAGS) $(FINAL_FLAGS) -MMD -MP -c -o $@ $<

# This file changes, and so all is rebuilt, when the flags or the list of sources do.
$(BUILD)/settings: export TEXT = $(SETTINGS)
$(BUILD)/settings: always
	@mkdir -p $(@D)
	@printf '%s\n' "$$TEXT" | cmp -s - $@ || printf '%s\n' "$$TEXT" >$@

demo: all
	$(BIN)/life-parse tests/data/gun.rle | $(BIN)/life-step -n 60 | $(BIN)/life-render

install: all
	umask 022 && mkdir -p "$(DESTDIR)$(PREFIX)/bin" "$(DESTDIR)$(MANDIR)/man1" "$(DESTDIR)$(MANDIR)/man5"
	install -m 755 $(PROGRAMS) "$(DESTDIR)$(PREFIX)/bin"
	install -m 644 cmd/*/*.1 "$(DESTDIR)$(MANDIR)/man1"
	install -m 644 common/life.5 "$(DESTDIR)$(MANDIR)/man5"

uninstall:
	rm -f $(TOOLS:%="$(DESTDIR)$(PREFIX)/bin/%$(EXE)") $(TOOLS:%="$(DESTDIR)$(MANDIR)/man1/%.1") \
		"$(DESTDIR)$(MANDIR)/man5/life.5"

dist:
	rm -rf build/dist build/life-*.tar.gz
	mkdir -p build/dist/$(RELEASE)
	cp -R cmd common tests Makefile README.md .ci .clang-* .gitignore .shellcheckrc build/dist/$(RELEASE)
	tar -czf build/$(RELEASE).tar.gz -C build/dist $(RELEASE)

# No variable stands here, so nothing outside the checkout can be deleted.
clean:
	rm -rf bin build

# test, lint, fuzz and bench
include tests/checks.mk

-include $(patsubst %.o,%.d,$(call objects,$(SOURCES) $(TEST_SOURCES)))
