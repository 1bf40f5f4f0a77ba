# The tests. Each suite leaves its results as TAP, and report.awk adds them up. See tests/README.

C_SUITES := $(patsubst tests/%.c,%,$(sort $(filter-out tests/support/%,$(wildcard tests/*/*.c))))
SHELL_SUITES := $(patsubst tests/%.sh,%,$(sort $(wildcard tests/packaging/*.sh tests/released/*.sh \
	tests/extra/*.sh)))
TERMINAL_SUITES := $(filter terminal/% extra/% bench/%,$(C_SUITES))

ALL_SUITES := $(filter-out bench/% extra/coverage,$(C_SUITES) $(SHELL_SUITES))
SUITES := $(if $(SUITE),$(filter $(SUITE) $(addsuffix /%,$(SUITE:/=)),$(ALL_SUITES)),\
	$(filter-out extra/%,$(ALL_SUITES)))

SCREEN_OBJECT = $(BUILD)/tests/support/screen.o
SUPPORT_OBJECTS := $(filter-out $(SCREEN_OBJECT),$(call objects,tests/support/*.c))
TEST_OBJECTS := $(call objects,tests/*/*.c tests/*/*/*.c)
TEST_FLAGS = -Isrc -Isrc/core -Itests $(POSIX) $(CMOCKA_CFLAGS)
results = $(patsubst %,$(BUILD)/tests/%.tap,$1)

# A packager may lack libvterm, and then the terminal suites are reported as skipped. CI may not.
HAVE_VTERM = $(eval HAVE_VTERM := $$(shell $$(DEPS) require vterm 2>/dev/null && echo yes))$(HAVE_VTERM)

$(TEST_OBJECTS): LOCAL_FLAGS = $(TEST_FLAGS)
$(TEST_OBJECTS): | $(BUILD)/have/cmocka
$(SCREEN_OBJECT): LOCAL_FLAGS = $(TEST_FLAGS) $(if $(HAVE_VTERM),-DHAVE_VTERM $(VTERM_CFLAGS))
$(SCREEN_OBJECT): $(BUILD)/tests/vterm-found

$(BUILD)/tests/vterm-found: FORCE | $(AFTER_DEPS)
	@mkdir -p $(@D)
	@test "$$(cat $@ 2>/dev/null)" = "$(or $(HAVE_VTERM),no)" || echo $(or $(HAVE_VTERM),no) >$@

$(TERMINAL_SUITES:%=$(BUILD)/tests/%): $(SCREEN_OBJECT)
$(TERMINAL_SUITES:%=$(BUILD)/tests/%): TEST_LIBS = $(if $(HAVE_VTERM),$(VTERM_LIBS))
$(BUILD)/tests/recording/size: $(call objects,src/curses/panes/*.c src/curses/screens/hit_animation.c \
	src/curses/terminal/canvas.c src/curses/terminal/speech.c)
$(BUILD)/tests/terminal/keyboard: $(BUILD)/src/curses/terminal/held_key.o
$(BUILD)/tests/terminal/key_sequences: $(call objects,src/curses/terminal/key*.c src/curses/terminal/signals.c)
$(C_SUITES:%=$(BUILD)/tests/%): %: %.o $(SUPPORT_OBJECTS) $(SHARED_OBJECTS) $(BOT_OBJECTS) $(ARCHIVE)
	$(say) LINK $@
	$(Q)$(LINK) -o $@ $(filter %.o,$^) $(ARCHIVE) $(CMOCKA_LIBS) $(TEST_LIBS) $(ICONV_LIBS) $(LDLIBS)

RUN_SUITE = SUITE=$* SEED=$(SEED) SOAK=$(SOAK) BUILD=$(call quote,$(abspath $(BUILD))) \
	CMOCKA_MESSAGE_OUTPUT=TAP $1 >$@ 2>&1 </dev/null; echo "exit $$?" >>$@

$(call results,$(C_SUITES)): $(BUILD)/tests/%.tap: $(BUILD)/tests/% $(PROGRAMS) FORCE
	$(say) TEST $*
	$(Q)$(call RUN_SUITE,$<)

$(call results,$(SHELL_SUITES)): $(BUILD)/tests/%.tap: tests/%.sh $(PROGRAMS) FORCE
	$(say) TEST $*
	@mkdir -p $(@D)
	$(Q)$(TOOLCHAIN) $(call RUN_SUITE,sh $<)

check: $(call results,$(SUITES))
	$(if $(SUITES),,$(error There is no suite '$(SUITE)'. There are: $(ALL_SUITES)))
	$(Q)JUNIT=$(call quote,$(JUNIT)) awk -f tests/support/report.awk $^

soak: | $(AFTER_DEPS)
	$(Q)$(MAKE) --no-print-directory check SOAK=yes

SANITIZE = -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all

sanitize: | $(AFTER_DEPS)
	$(Q)ASAN_OPTIONS=abort_on_error=1 UBSAN_OPTIONS=abort_on_error=1:print_stacktrace=1 \
		$(MAKE) --no-print-directory check BUILD=$(BUILD)/sanitize CFLAGS='$(SANITIZE)'
