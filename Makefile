# Softwind. `make help` lists the goals. Everything that is built goes under $(BUILD).

BUILD ?= build
CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config
INSTALL ?= install

PREFIX ?= /usr/local
prefix ?= $(PREFIX)
exec_prefix ?= $(prefix)
bindir ?= $(exec_prefix)/bin
libdir ?= $(exec_prefix)/lib
includedir ?= $(prefix)/include
datarootdir ?= $(prefix)/share
mandir ?= $(datarootdir)/man

.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
.SUFFIXES:
.PHONY: all run deps check check-ssh check-asciicast soak lint format sanitize install uninstall clean help FORCE

ifeq ($(V),1)
say = @:
else
say = @printf '  %-5s %s\n'
Q = @
endif

define HELP
make deps GOAL    install what GOAL needs and lacks, then make it
make              build the game, the tool and the library in $(BUILD)/
make run          build and play; ARGS='--seed 7' passes flags
make check        run the tests; SUITE=rules/fight runs one, JUNIT=FILE writes a report
make check-ssh    play through a throwaway sshd on a loopback port
make soak         run the seeded tests at full length
make sanitize     run the tests under the address and undefined-behaviour sanitizers
make lint         check the format, the warnings, the manual and the design
make format       lay out the C as lint wants it
make install      install under PREFIX ($(prefix)), inside DESTDIR if that is set
make uninstall    remove what install put there
make clean        remove $(BUILD)/
V=1 prints whole commands. CC AR CPPFLAGS CFLAGS LDFLAGS LDLIBS are honoured, and
CURSES_, CMOCKA_ and VTERM_ CFLAGS and LIBS override the search for those libraries.
endef

help:
	$(info $(HELP))@:

# Libraries. Each is looked for when a recipe first wants it, which is after `deps` has run.

quote = '$(subst ','\'',$1)'
TOOLCHAIN := $(foreach name,CC CPPFLAGS CFLAGS LDFLAGS PKG_CONFIG,$(name)=$(call quote,$($(name))))
CHOSEN := $(foreach name,$(foreach library,CURSES CMOCKA VTERM,$(library)_CFLAGS $(library)_LIBS),\
	$(name)=$(call quote,$($(name))))
LIBRARY = $(TOOLCHAIN) sh src/scripts/library.sh
DEPS = $(TOOLCHAIN) $(CHOSEN) sh src/scripts/deps.sh
once = $(eval $1 := $$(shell $$(LIBRARY) $2))$($1)

CURSES_CFLAGS ?= $(call once,CURSES_CFLAGS,ncursesw cflags)
CURSES_LIBS ?= $(call once,CURSES_LIBS,ncursesw libs)
CMOCKA_CFLAGS ?= $(call once,CMOCKA_CFLAGS,cmocka cflags)
CMOCKA_LIBS ?= $(call once,CMOCKA_LIBS,cmocka libs)
VTERM_CFLAGS ?= $(call once,VTERM_CFLAGS,vterm cflags)
VTERM_LIBS ?= $(call once,VTERM_LIBS,vterm libs)

NEEDS_check = cmocka vterm terminfo
NEEDS_check-ssh = $(NEEDS_check) sshd ssh
NEEDS_check-asciicast = $(NEEDS_check) asciinema
NEEDS_soak = $(NEEDS_check)
NEEDS_sanitize = $(NEEDS_check) sanitizers
NEEDS_format = clang-format
NEEDS_lint = $(NEEDS_check) gcc clang clang-format clang-tidy mandoc shellcheck
AFTER_DEPS := $(filter deps,$(MAKECMDGOALS))

deps:
	$(Q)$(DEPS) install cc ncursesw $(sort $(foreach goal,$(MAKECMDGOALS),$(NEEDS_$(goal))))

$(BUILD)/have/%: | $(AFTER_DEPS)
	$(Q)$(DEPS) require $*
	@mkdir -p $(@D) && touch $@

.PRECIOUS: $(BUILD)/have/%

# The library and the two programs.

WARNINGS = -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wformat=2 -Wundef -Wvla \
	-Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings
POSIX = -D_XOPEN_SOURCE=700
COMPILE = $(CC) -std=c11 $(WARNINGS) -Iinclude $(LOCAL_FLAGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c
LINK = $(CC) $(CFLAGS) $(LDFLAGS)

objects = $(patsubst %.c,$(BUILD)/%.o,$(sort $(wildcard $1)))
DATA_OBJECTS = $(BUILD)/builtin/data.o $(BUILD)/builtin/levels.o
CORE_OBJECTS := $(call objects,src/core/*/*.c) $(DATA_OBJECTS) $(BUILD)/builtin/stamp.o
SHARED_OBJECTS := $(call objects,src/cli/*.c src/files/*.c src/recording/*.c src/settings/*.c)
BOT_OBJECTS := $(call objects,src/bots/*.c)
CURSES_OBJECTS := $(call objects,src/curses/*.c src/curses/*/*.c)
TOOL_OBJECTS := $(call objects,src/tool/*.c) $(BOT_OBJECTS)
ARCHIVE = $(BUILD)/libsoftwind.a
PROGRAMS = $(BUILD)/softwind $(BUILD)/softwind-tool

all: $(PROGRAMS) $(ARCHIVE)

run: $(BUILD)/softwind
	$(Q)$(BUILD)/softwind $(ARGS)

$(CORE_OBJECTS): LOCAL_FLAGS = -Isrc/core
$(SHARED_OBJECTS) $(TOOL_OBJECTS): LOCAL_FLAGS = -Isrc $(POSIX)
$(CURSES_OBJECTS): LOCAL_FLAGS = -Isrc $(POSIX) $(filter-out -D_XOPEN_SOURCE%,$(CURSES_CFLAGS))
$(CURSES_OBJECTS): | $(BUILD)/have/ncursesw

$(BUILD)/%.o: %.c | $(BUILD)/have/cc
	$(say) CC $<
	@mkdir -p $(@D)
	$(Q)$(COMPILE) -o $@ $<

$(BUILD)/builtin/%.o: $(BUILD)/builtin/%.c | $(BUILD)/have/cc
	$(say) CC $<
	$(Q)$(COMPILE) -o $@ $<

# The folders are prerequisites too, so that removing a file counts as a change.
$(BUILD)/builtin/data.c: $(sort $(wildcard data/*.ini)) data
$(BUILD)/builtin/levels.c: $(sort $(wildcard data/levels/*.ini)) data/levels
$(DATA_OBJECTS:.o=.c): src/scripts/embed.sh
	$(say) EMBED $@
	@mkdir -p $(@D)
	$(Q)sh src/scripts/embed.sh sw_builtin_$(basename $(@F)) $(filter %.ini,$^) >$@

# A journal is replayed only by the rules that wrote it, and this is how they are known.
$(BUILD)/builtin/stamp.c: $(sort $(wildcard include/softwind/*.h src/core/*/*.[ch]))
	$(say) STAMP $@
	@mkdir -p $(@D)
	$(Q)cat $^ | cksum | awk '{ print "#include \"content/builtin.h\""; \
		print "const uint64_t sw_builtin_stamp = " $$1 "U;" }' >$@

$(ARCHIVE): $(CORE_OBJECTS)
	$(say) AR $@
	$(Q)rm -f $@ && $(AR) rcs $@ $^

$(BUILD)/softwind: $(CURSES_OBJECTS) $(SHARED_OBJECTS) $(ARCHIVE)
	$(say) LINK $@
	$(Q)$(LINK) -o $@ $^ $(CURSES_LIBS) $(LDLIBS)

$(BUILD)/softwind-tool: $(TOOL_OBJECTS) $(SHARED_OBJECTS) $(ARCHIVE)
	$(say) LINK $@
	$(Q)$(LINK) -o $@ $^ $(LDLIBS)

# Installing.

HEADERS := $(sort $(wildcard include/softwind/*.h))
PAGES := $(sort $(wildcard man/*.[1-9]))
page_path = $(DESTDIR)$(mandir)/man$(subst .,,$(suffix $1))/$(notdir $1)

install: all
	$(INSTALL) -d "$(DESTDIR)$(bindir)" "$(DESTDIR)$(libdir)" "$(DESTDIR)$(includedir)/softwind" \
		"$(DESTDIR)$(mandir)/man5" "$(DESTDIR)$(mandir)/man6"
	$(INSTALL) -m 755 $(PROGRAMS) "$(DESTDIR)$(bindir)"
	$(INSTALL) -m 644 $(ARCHIVE) "$(DESTDIR)$(libdir)"
	$(INSTALL) -m 644 $(HEADERS) "$(DESTDIR)$(includedir)/softwind"
	$(INSTALL) -m 644 $(filter %.5,$(PAGES)) "$(DESTDIR)$(mandir)/man5"
	$(INSTALL) -m 644 $(filter %.6,$(PAGES)) "$(DESTDIR)$(mandir)/man6"

uninstall:
	rm -f $(foreach file,$(notdir $(PROGRAMS)),"$(DESTDIR)$(bindir)/$(file)")
	rm -f "$(DESTDIR)$(libdir)/$(notdir $(ARCHIVE))"
	rm -f $(foreach file,$(HEADERS:include/%=%),"$(DESTDIR)$(includedir)/$(file)")
	rm -f $(foreach page,$(PAGES),"$(call page_path,$(page))")
	rmdir "$(DESTDIR)$(includedir)/softwind" 2>/dev/null || :

clean:
	rm -rf $(BUILD)

include tests/tests.mk
include tests/fuzz/fuzz.mk
include tests/bench/bench.mk
include tests/lint/lint.mk

-include $(patsubst %.o,%.d,$(CORE_OBJECTS) $(SHARED_OBJECTS) $(CURSES_OBJECTS) $(TOOL_OBJECTS) \
	$(TEST_OBJECTS))
