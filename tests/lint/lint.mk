# `make lint`: the format, the warnings, the scripts, the manual, and four checks of the design.

C_SOURCES := $(sort $(wildcard src/*/*.c src/*/*/*.c tests/*/*.c tests/*/*/*.c))
C_HEADERS := $(sort $(wildcard include/*/*.h src/*/*.h src/*/*/*.h tests/*/*.h tests/*/*/*.h))
SCRIPTS := .ci/run $(sort $(wildcard src/*/*.sh tests/*/*.sh src/*/*.bash))
PYTHON_SOURCES := $(sort $(wildcard src/*/*.py))
TIDIED = $(C_SOURCES:%.c=$(BUILD)/tidy/%.ok)
# The steps that the analyser may take in one function. Its default, 225000, is too slow for CI.
ANALYSER_LIMIT = -Xclang -analyzer-config -Xclang max-nodes=25000
LINTS = lint-format lint-scripts lint-python lint-manual lint-layers lint-cycles lint-library lint-gcc \
	lint-clang lint-tidy lint-catalogue

.PHONY: $(LINTS) objects

lint: $(LINTS)

format: | $(BUILD)/have/clang-format
	$(Q)clang-format -i $(C_SOURCES) $(C_HEADERS)

lint-format: | $(BUILD)/have/clang-format
	$(say) LINT format
	$(Q)clang-format --dry-run --Werror $(C_SOURCES) $(C_HEADERS)

lint-scripts: | $(BUILD)/have/shellcheck
	$(say) LINT scripts
	$(Q)shellcheck -x $(SCRIPTS)

lint-python: | $(BUILD)/have/flake8 $(BUILD)/have/mypy
	$(say) LINT python
	$(Q)flake8 $(PYTHON_SOURCES)
	$(Q)mypy --strict --no-error-summary --cache-dir=$(BUILD)/mypy-cache $(PYTHON_SOURCES)

lint-manual: | $(BUILD)/have/mandoc
	$(say) LINT manual
	$(Q)mandoc -Tlint -Wwarning $(PAGES)

lint-layers:
	$(say) LINT layers
	$(Q)awk -f tests/lint/layers.awk $(filter-out tests/%,$(C_SOURCES) $(C_HEADERS))

lint-cycles:
	$(say) LINT cycles
	$(Q)sh tests/lint/cycles.sh $(filter-out tests/%,$(C_SOURCES) $(C_HEADERS))

lint-library: lint-gcc
	$(say) LINT library
	$(Q)sh tests/lint/library.sh $(BUILD)/lint-gcc/libsoftwind.a

# A seed is the same game under both compilers, which also differ here in the sign of char.
lint-catalogue: lint-gcc lint-clang
	$(say) LINT catalogue
	$(Q)sh tests/lint/catalogue.sh $(BUILD)/lint-gcc $(BUILD)/lint-clang

lint-gcc: CHAR = -fsigned-char
lint-clang: CHAR = -funsigned-char

objects: $(BUILD)/softwind-tool $(ARCHIVE) $(SHARED_OBJECTS) $(CURSES_OBJECTS) $(TOOL_OBJECTS) $(TEST_OBJECTS)

lint-gcc lint-clang: lint-%: | $(BUILD)/have/%
	$(say) LINT $*
	$(Q)$(MAKE) --no-print-directory objects BUILD=$(BUILD)/$@ CC=$* say=@: \
		CFLAGS='-O2 -Werror $(CHAR)'

lint-tidy: $(TIDIED)

$(BUILD)/tidy/%.ok: %.c $(C_HEADERS) .clang-tidy | $(BUILD)/have/clang-tidy $(BUILD)/have/vterm
	$(say) TIDY $<
	@mkdir -p $(@D)
	$(Q)clang-tidy --quiet $< -- -std=c11 -Iinclude $(TEST_FLAGS) -DHAVE_VTERM $(VTERM_CFLAGS) \
		$(ANALYSER_LIMIT) $(filter-out -D_XOPEN_SOURCE%,$(CURSES_CFLAGS)) >$@ 2>&1 || { cat $@; exit 1; }
