# Checks that need more than a packager should have to install, or take longer. Each has a goal.

EXTRAS = ssh multiplexers asciicast desktop font cross deb

NEEDS_check-ssh = $(NEEDS_check) sshd ssh
NEEDS_check-multiplexers = $(NEEDS_check) screen tmux
NEEDS_check-asciicast = $(NEEDS_check) asciinema
NEEDS_check-desktop = bash zsh fish desktop-file-validate
NEEDS_check-font = fc-list dejavu
NEEDS_check-cross = musl-gcc aarch64-linux-gnu-gcc qemu-aarch64
NEEDS_check-deb = $(NEEDS_check) dpkg-buildpackage dh lintian
NEEDS_distcheck = $(NEEDS_check) git
NEEDS_coverage = $(NEEDS_check) gcov

.PHONY: $(EXTRAS:%=check-%) distcheck coverage

$(call results,extra/dist extra/deb): $(BUILD)/tests/extra/plays dist

$(EXTRAS:%=check-%): check-%: | $(AFTER_DEPS)
	$(Q)$(DEPS) require $(NEEDS_$@)
	$(Q)$(MAKE) --no-print-directory check SUITE=extra/$*

distcheck: | $(AFTER_DEPS)
	$(Q)$(MAKE) --no-print-directory check SUITE=extra/dist

coverage: | $(AFTER_DEPS)
	$(Q)test ! -d $(BUILD)/coverage || find $(BUILD)/coverage -name '*.gcda' -exec rm {} +
	$(Q)$(MAKE) --no-print-directory check BUILD=$(BUILD)/coverage CC=gcc CFLAGS='-Og --coverage' \
		SUITE='base content dungeon rules levels player game files recording settings tool'
	$(Q)sh tests/extra/coverage.sh $(BUILD)/coverage
