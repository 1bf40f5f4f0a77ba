# `make install`, `installdirs`, `installcheck`, `uninstall`, `manual` and `dist`.
# The directory variables are the GNU ones.

INSTALL ?= install
INSTALL_PROGRAM ?= $(INSTALL) -m 755
INSTALL_DATA ?= $(INSTALL) -m 644
STRIP ?= strip

PREFIX ?= /usr/local
prefix ?= $(PREFIX)
exec_prefix ?= $(prefix)
bindir ?= $(exec_prefix)/bin
libdir ?= $(exec_prefix)/lib
includedir ?= $(prefix)/include
datarootdir ?= $(prefix)/share
datadir ?= $(datarootdir)
docdir ?= $(datarootdir)/doc/softwind
mandir ?= $(datarootdir)/man
man3dir ?= $(mandir)/man3
man5dir ?= $(mandir)/man5
man6dir ?= $(mandir)/man6
man7dir ?= $(mandir)/man7
pkgconfigdir ?= $(libdir)/pkgconfig
desktopdir ?= $(datarootdir)/applications
bashcompdir ?= $(datarootdir)/bash-completion/completions
zshcompdir ?= $(datarootdir)/zsh/site-functions
fishcompdir ?= $(datarootdir)/fish/vendor_completions.d

VERSION := $(shell sed -n 's/^.define SW_VERSION "\(.*\)"/\1/p' include/softwind/version.h)
PAGES := $(sort $(wildcard man/*.[1-9]))
# The innermost come first, so that they can be removed in this order.
DATA_FOLDERS := $(patsubst %/,%,$(sort $(dir $(wildcard data/*/*.ini)))) data
TARBALL = $(BUILD)/softwind-$(VERSION).tar.gz

.PHONY: install install-strip installdirs installcheck uninstall manual dist

define newline


endef

# Every installed file except the programs and the pkg-config file. The function named by $1 is
# called with a folder, the files, and an optional new name.
define each_data_file
$(call $1,$(libdir),$(ARCHIVE))
$(call $1,$(includedir)/softwind,$(sort $(wildcard include/softwind/*.h)))
$(call $1,$(man3dir),$(filter %.3,$(PAGES)))
$(call $1,$(man5dir),$(filter %.5,$(PAGES)))
$(call $1,$(man6dir),$(filter %.6,$(PAGES)))
$(call $1,$(man7dir),$(filter %.7,$(PAGES)))
$(foreach folder,$(DATA_FOLDERS),$(call $1,$(datadir)/softwind/$(folder),$(sort $(wildcard $(folder)/*.ini)))$(newline))
$(call $1,$(docdir),README COPYING src/install/config.example)
$(call $1,$(docdir)/examples,src/examples/bot.py)
$(call $1,$(docdir)/examples/picnic,$(sort $(wildcard src/examples/picnic/*.ini)))
$(call $1,$(desktopdir),src/install/softwind.desktop)
$(call $1,$(bashcompdir),src/install/completion.bash,softwind)
$(call $1,$(bashcompdir),src/install/completion.bash,softwind-tool)
$(call $1,$(zshcompdir),src/install/completion.zsh,_softwind)
$(call $1,$(fishcompdir),src/install/completion.fish,softwind.fish)
$(call $1,$(fishcompdir),src/install/completion.fish,softwind-tool.fish)
endef

# A folder that is already there keeps its mode.
staged = $(call quote,$(DESTDIR)$1)
make_folder = { test -d $(call staged,$1) || $(INSTALL) -d $(call staged,$1); }
install_files = $(call make_folder,$1) && $(INSTALL_DATA) $2 $(call staged,$1/$3)
check_files = ls $(foreach name,$(or $3,$(notdir $2)),$(call staged,$1/$(name))) >/dev/null
remove_files = rm -f $(foreach name,$(or $3,$(notdir $2)),$(call staged,$1/$(name)))

# The pkg-config file is written in place, so that installing as root changes nothing in $(BUILD).
install: all
	$(call make_folder,$(bindir)) && $(INSTALL_PROGRAM) $(PROGRAMS) $(call staged,$(bindir))
	$(call each_data_file,install_files)
	$(call make_folder,$(pkgconfigdir))
	printf '%s\n' $(call quote,prefix=$(prefix)) $(call quote,libdir=$(libdir)) \
		$(call quote,includedir=$(includedir)) '' 'Name: softwind' \
		'Description: The dungeon of Softwind, a roguelike' 'Version: $(VERSION)' \
		'Cflags: -I"$${includedir}"' $(call quote,$(strip Libs: -L"$${libdir}" -lsoftwind $(ICONV_LIBS))) \
		>$(call staged,$(pkgconfigdir)/softwind.pc)
	chmod 644 $(call staged,$(pkgconfigdir)/softwind.pc)

install-strip: install
	$(STRIP) $(foreach program,$(notdir $(PROGRAMS)),$(call staged,$(bindir)/$(program)))

installdirs:
	$(call make_folder,$(bindir))
	$(call each_data_file,make_folder)
	$(call make_folder,$(pkgconfigdir))

# It builds nothing, and runs only what has been installed.
installcheck:
	$(say) CHECK $(call staged,$(prefix))
	$(Q)$(call each_data_file,check_files)
	$(Q)$(call check_files,$(pkgconfigdir),softwind.pc)
	$(Q)sh src/install/installcheck.sh $(VERSION) $(call staged,$(bindir)) $(call staged,$(datadir)/softwind/data)

uninstall:
	$(call remove_files,$(bindir),$(PROGRAMS))
	$(call each_data_file,remove_files)
	$(call remove_files,$(pkgconfigdir),softwind.pc)
	rmdir $(call staged,$(includedir)/softwind) \
		$(foreach folder,/examples/picnic /examples /,$(call staged,$(docdir)$(folder))) \
		$(foreach folder,$(DATA_FOLDERS) /,$(call staged,$(datadir)/softwind/$(folder))) 2>/dev/null || :

manual: $(PAGES:man/%=$(BUILD)/manual/%.txt)

# mandoc makes bold and underline by overstriking, which sed removes.
$(BUILD)/manual/%.txt: man/% | $(BUILD)/have/mandoc
	$(say) PAGE $@
	@mkdir -p $(@D)
	$(Q)mandoc -Tascii $< >$@.tmp && sed "s/.$$(printf '\b')//g" $@.tmp >$@ && rm $@.tmp

dist:
	$(say) DIST $(TARBALL)
	@mkdir -p $(BUILD)
	$(Q)sh src/scripts/dist.sh softwind-$(VERSION) $(TARBALL)
