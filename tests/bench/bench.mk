# `make bench`: figures, and no verdicts. tests/README has the latest, and the method.

NEEDS_bench-bytes = $(NEEDS_check)
NEEDS_bench-scores = $(NEEDS_check)

.PHONY: bench bench-bytes bench-scores

$(BUILD)/tests/bench/parts/core: %: %.o $(BOT_OBJECTS) $(ARCHIVE)
	$(say) LINK $@
	$(Q)$(LINK) -o $@ $^ $(ICONV_LIBS) $(LDLIBS)

bench: $(BUILD)/tests/bench/parts/core $(BUILD)/tests/bench/wire $(PROGRAMS) | $(BUILD)/have/valgrind
	$(Q)BUILD=$(call quote,$(abspath $(BUILD))) $(BUILD)/tests/bench/wire 2>&1 | sed '/^\[/d'
	$(Q)sh tests/bench/core.sh $<

bench-bytes: $(BUILD)/tests/bench/wire $(PROGRAMS)
	$(Q)BUILD=$(call quote,$(abspath $(BUILD))) ONLY='bytes_*' $< 2>&1 | sed '/^\[/d'

bench-scores: $(BUILD)/tests/bench/scores $(PROGRAMS)
	$(Q)BUILD=$(call quote,$(abspath $(BUILD))) $< 2>&1 | sed '/^\[/d'
