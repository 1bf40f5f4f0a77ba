# Softwind. `make help` lists the goals. Everything that is built goes under $(BUILD).

BUILD ?= build
CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config

.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
.SUFFIXES:
.PHONY: all run deps check soak lint format sanitize clean distclean help FORCE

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
make soak         run the seeded tests at full length
make sanitize     run the tests under the address and undefined-behaviour sanitizers
make lint         check the format, the warnings, the manual and the design
make format       lay out the C as lint wants it
make manual       write the manual pages as plain text in $(BUILD)/manual/
make install      install under PREFIX ($(prefix)), inside any DESTDIR; or install-strip
make installdirs  only make the folders; installcheck tries what was installed
make uninstall    remove what install put there
make dist         pack the source; distcheck builds, checks, installs and plays that
make clean        remove $(BUILD)/; distclean is the same, as nothing is configured
tests/README has the rest: bench, coverage, fuzz, check-ssh, check-deb and others.
V=1 prints whole commands. CC AR CPPFLAGS CFLAGS LDFLAGS LDLIBS are honoured, and
CURSES_, CMOCKA_ and VTERM_ CFLAGS and LIBS, and ICONV_LIBS, override the search for those.
endef

help:
	$(info $(HELP))@:

# Libraries. Each is looked for when a recipe first wants it, which is after `deps` has run.

quote = '$(subst ','\'',$1)'
TOOLCHAIN := $(foreach name,CC CPPFLAGS CFLAGS LDFLAGS PKG_CONFIG,$(name)=$(call quote,$($(name))))
LIBRARY_OVERRIDES := $(foreach name,$(foreach library,CURSES CMOCKA VTERM,$(library)_CFLAGS $(library)_LIBS),\
	$(name)=$(call quote,$($(name))))
LIBRARY = $(TOOLCHAIN) sh src/scripts/library.sh
DEPS = $(TOOLCHAIN) $(LIBRARY_OVERRIDES) sh src/scripts/deps.sh
find_once = $(eval $1 := $$(shell $$(LIBRARY) $2))$($1)

CURSES_CFLAGS ?= $(call find_once,CURSES_CFLAGS,ncursesw cflags)
CURSES_LIBS ?= $(call find_once,CURSES_LIBS,ncursesw libs)
CMOCKA_CFLAGS ?= $(call find_once,CMOCKA_CFLAGS,cmocka cflags)
CMOCKA_LIBS ?= $(call find_once,CMOCKA_LIBS,cmocka libs)
VTERM_CFLAGS ?= $(call find_once,VTERM_CFLAGS,vterm cflags)
VTERM_LIBS ?= $(call find_once,VTERM_LIBS,vterm libs)

# Whatever links libsoftwind.a needs this. It is empty where iconv is part of libc.
ICONV_LIBS ?= $(call find_once,ICONV_LIBS,iconv libs)

KEG_PATH := $(shell sh src/scripts/deps.sh keg-path)
ifneq ($(KEG_PATH),)
export PATH := $(KEG_PATH):$(PATH)
endif

NEEDS_check = cmocka vterm terminfo pkg-config c++ python3 mandoc
NEEDS_soak = $(NEEDS_check)
NEEDS_sanitize = $(NEEDS_check) sanitizers
NEEDS_fuzz = cmocka libfuzzer
NEEDS_check-fuzz = $(NEEDS_fuzz)
NEEDS_bench = $(NEEDS_check) valgrind
NEEDS_manual = mandoc
NEEDS_format = clang-format
NEEDS_lint = $(NEEDS_check) gcc clang clang-format clang-tidy shellcheck flake8 mypy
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
# Under -std=c11, glibc and musl hide POSIX unless it is asked for. macOS and the BSDs show
# everything, and asking for POSIX makes them hide the rest, such as SIGWINCH and F_FULLFSYNC.
POSIX = $(if $(strip $(foreach system,darwin bsd dragonfly,$(findstring $(system),$(MACHINE)))),,-D_XOPEN_SOURCE=700)
MACHINE = $(eval MACHINE := $$(shell $$(CC) -dumpmachine 2>/dev/null))$(MACHINE)
# For reproducible builds: leave out the build folder and timestamps, where the tools allow it.
PREFIX_MAP = $(if $(HAS_PREFIX_MAP),"-fdebug-prefix-map=$$PWD=.")
HAS_PREFIX_MAP = $(eval HAS_PREFIX_MAP := $$(shell $$(CC) -fdebug-prefix-map=a=b -E -x c /dev/null \
	>/dev/null 2>&1 && echo yes))$(HAS_PREFIX_MAP)
# So that the archive links into a shared object. Without the second flag, -fPIC stops inlining.
PIC = $(eval PIC := -fPIC $$(shell $$(CC) -Werror -fno-semantic-interposition -E -x c /dev/null \
	>/dev/null 2>&1 && echo -fno-semantic-interposition))$(PIC)
AR_DETERMINISTIC = $(shell $(AR) --help 2>&1 | grep -q '\[D\]' && echo D)
COMPILE = $(CC) -std=c11 $(WARNINGS) $(PREFIX_MAP) -Iinclude $(LOCAL_FLAGS) $(CPPFLAGS) $(CFLAGS) \
	-MMD -MP -c
LINK = $(CC) $(CFLAGS) $(LDFLAGS)

objects = $(patsubst %.c,$(BUILD)/%.o,$(sort $(wildcard $1)))
DATA_OBJECTS = $(BUILD)/builtin/data.o $(BUILD)/builtin/levels.o $(BUILD)/builtin/etudes.o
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

$(CORE_OBJECTS): LOCAL_FLAGS = -Isrc/core $(PIC)
$(SHARED_OBJECTS) $(TOOL_OBJECTS): LOCAL_FLAGS = -Isrc $(POSIX)
$(CURSES_OBJECTS): LOCAL_FLAGS = -Isrc $(POSIX) $(filter-out -D_XOPEN_SOURCE% -D_POSIX_C_SOURCE%,$(CURSES_CFLAGS))
$(CURSES_OBJECTS): | $(BUILD)/have/ncursesw

$(BUILD)/%.o: %.c | $(BUILD)/have/cc
	$(say) CC $<
	@mkdir -p $(@D)
	$(Q)$(COMPILE) -o $@ $<

$(BUILD)/builtin/%.o: $(BUILD)/builtin/%.c | $(BUILD)/have/cc
	$(say) CC $<
	$(Q)$(COMPILE) -o $@ $<

# The folders are prerequisites too, so that removing a file counts as a change.
$(BUILD)/builtin/data.c: $(sort $(wildcard data/*.ini)) $(sort $(wildcard data/households/*.ini)) \
	data data/households
$(BUILD)/builtin/levels.c: $(sort $(wildcard data/levels/*.ini)) data/levels
$(BUILD)/builtin/etudes.c: $(sort $(wildcard data/etudes/*.ini)) data/etudes
$(DATA_OBJECTS:.o=.c): src/scripts/embed.sh
	$(say) EMBED $@
	@mkdir -p $(@D)
	$(Q)sh src/scripts/embed.sh sw_builtin_$(basename $(@F)) $(filter %.ini,$^) >$@

# A checksum of the core's source, for sw_content_stamp, which tells a program that uses the library
# whether two builds have the same rules.
$(BUILD)/builtin/stamp.c: $(sort $(wildcard include/softwind/*.h src/core/*/*.[ch]))
	$(say) STAMP $@
	@mkdir -p $(@D)
	$(Q)cat $^ | cksum | awk '{ print "#include \"content/builtin.h\""; \
		print "const uint64_t sw_builtin_stamp = " $$1 "U;" }' >$@

$(ARCHIVE): $(CORE_OBJECTS)
	$(say) AR $@
	$(Q)rm -f $@ && ZERO_AR_DATE=1 $(AR) rcs$(AR_DETERMINISTIC) $@ $^

$(BUILD)/softwind: $(CURSES_OBJECTS) $(SHARED_OBJECTS) $(ARCHIVE)
	$(say) LINK $@
	$(Q)$(LINK) -o $@ $^ $(CURSES_LIBS) $(ICONV_LIBS) $(LDLIBS)

$(BUILD)/softwind-tool: $(TOOL_OBJECTS) $(SHARED_OBJECTS) $(ARCHIVE)
	$(say) LINK $@
	$(Q)$(LINK) -o $@ $^ $(ICONV_LIBS) $(LDLIBS)

clean distclean:
	rm -rf $(BUILD)

include src/install/install.mk
include tests/tests.mk
include tests/extra/extra.mk
include tests/fuzz/fuzz.mk
include tests/bench/bench.mk
include tests/lint/lint.mk

-include $(patsubst %.o,%.d,$(CORE_OBJECTS) $(SHARED_OBJECTS) $(CURSES_OBJECTS) $(TOOL_OBJECTS) \
	$(TEST_OBJECTS))
