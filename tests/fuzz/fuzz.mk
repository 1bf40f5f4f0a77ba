# `make fuzz`: libFuzzer on each parser, under the address and undefined-behaviour sanitizers.

FUZZ_TARGETS := $(notdir $(sort $(wildcard tests/fuzz/kept/*)))
FUZZ_FLAGS ?= -max_total_time=600
FUZZER_ONLY := $(call objects,tests/fuzz/targets/entry.c tests/fuzz/targets/pool.c)
FUZZ_OBJECTS := $(filter-out $(FUZZER_ONLY),$(call objects,tests/fuzz/targets/*.c)) \
	$(filter-out %/main.o,$(TOOL_OBJECTS)) $(BUILD)/src/curses/words/recorded_words.o
POOLED = $(foreach name,malloc calloc realloc free,-D$(name)=pooled_$(name))

.PHONY: fuzz check-fuzz fuzzer $(FUZZ_TARGETS:%=fuzz-%)

$(BUILD)/tests/fuzz/kept: $(FUZZ_OBJECTS)

$(BUILD)/fuzzer: $(FUZZER_ONLY) $(FUZZ_OBJECTS) $(SHARED_OBJECTS) $(ARCHIVE)
	$(say) LINK $@
	$(Q)$(LINK) -fsanitize=fuzzer -o $@ $^ $(ICONV_LIBS) $(LDLIBS)

fuzzer: | $(BUILD)/have/libfuzzer
	$(Q)$(MAKE) --no-print-directory $(BUILD)/fuzz/fuzzer BUILD=$(BUILD)/fuzz CC=clang \
		CFLAGS='$(SANITIZE) -O2 -fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp $(POOLED)'

$(FUZZ_TARGETS:%=fuzz-%): fuzz-%: fuzzer
	$(say) FUZZ $*
	$(Q)sh tests/fuzz/fuzz.sh $(BUILD)/fuzz $* $(FUZZ_FLAGS)

fuzz: $(FUZZ_TARGETS:%=fuzz-%)

check-fuzz: | $(AFTER_DEPS)
	$(Q)$(MAKE) --no-print-directory fuzz FUZZ_FLAGS='-seed=1 -runs=1000'
