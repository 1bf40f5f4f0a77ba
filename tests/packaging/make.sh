#!/bin/sh
# shellcheck disable=SC2016 # scripts are written here to be run later
# The Makefile's goals, and the scripts behind them.
. tests/support/tap.sh

# Usage: commands_with [VARIABLE=VALUE]... make [VARIABLE=VALUE]...
commands_with() {
    (cd "$top" && env -u CFLAGS -u CC "$@" -n -B V=1 BUILD="$OLDPWD/build") >commands
}

test_the_builders_flags_are_kept_from_the_environment_and_the_command_line() {
    set -- CC=my-cc AR=my-ar CPPFLAGS=-DMINE CFLAGS=-Omine LDFLAGS=-Lmine LDLIBS=-lmine
    commands_with "$@" make
    mv commands from-environment
    commands_with make "$@"
    diff from-environment commands
    test "$(grep -c -e '^my-cc -std=c11 .* -DMINE -Omine .*-c ' commands)" = "$(grep -c -e ' -MMD ' commands)"
    test "$(grep -c -e '^my-cc -Omine -Lmine .* -lmine$' commands)" = 2
    grep -q 'my-ar rcs' commands
    commands_with make
    fails grep -e -Werror commands
}

test_curses_comes_from_pkg_config_or_a_guess_or_the_builder() {
    printf '#!/bin/sh\necho "$1-of-$2"\n' >my-pkg-config
    chmod +x my-pkg-config
    commands_with make PKG_CONFIG="$PWD/my-pkg-config"
    grep -q -e '--cflags-of-ncursesw.*display' commands
    grep -q -e '/softwind .*--libs-of-ncursesw' commands
    commands_with make CURSES_CFLAGS=-Imine CURSES_LIBS=-lmine
    grep -q -e '-Imine.*display' commands
    grep -q -e '/softwind .* -lmine' commands
}

# Here the linker takes nothing but a terminfo that is a library of its own.
test_without_pkg_config_a_separate_terminfo_is_found() {
    printf '#!/bin/sh\ncase "$* " in *" -ltinfo "*) ;; *) exit 1 ;; esac\n' >my-cc
    chmod +x my-cc
    test "$(CC=$PWD/my-cc PKG_CONFIG=false sh "$top/src/scripts/library.sh" ncursesw libs)" = '-lncursesw -ltinfo'
}

test_only_systems_that_hide_posix_are_asked_for_it() {
    for machine in arm64-apple-darwin23.0.0:0 x86_64-unknown-freebsd14.0:0 x86_64--netbsd:0 \
        amd64-unknown-openbsd7.5:0 x86_64-linux-gnu:1 x86_64-alpine-linux-musl:1; do
        printf '#!/bin/sh\necho %s\n' "${machine%:*}" >my-cc
        chmod +x my-cc
        commands_with make CC="$PWD/my-cc" CURSES_CFLAGS=-D_XOPEN_SOURCE=600
        for file in signals.c disk.c; do
            test "$(grep -e "-MMD .*/$file" commands | grep -c _XOPEN_SOURCE)" = "${machine#*:}"
        done
    done
}

test_iconv_is_linked_only_where_libc_lacks_it() {
    printf '#!/bin/sh\ncase "$* " in *" -liconv "*) ;; *) exit 1 ;; esac\n' >my-cc
    chmod +x my-cc
    commands_with make install CC="$PWD/my-cc"
    grep -q -e '/softwind .*libsoftwind.a .*-liconv' commands
    grep -q -e '/softwind-tool .*libsoftwind.a .*-liconv' commands
    grep -q -e "Libs: .* -lsoftwind -liconv'" commands
    commands_with make install CC=true
    fails grep -e -liconv commands
}

test_the_version_is_stated_once() {
    version=$("$BUILD/softwind" --version | cut -d ' ' -f 2)
    test "$(cd "$top" && grep -rlF "$version" Makefile README src include man data)" = include/softwind/version.h
}

test_a_changed_header_rebuilds_what_includes_it() {
    make_here -n -W src/core/rules/spikes.h all >commands
    grep -q rules/turn.o.src commands
    fails grep -q base/random.o.src commands
}

# A package manager that only takes notes, on a PATH with nothing else but the basics.
pretend_manager() {
    mkdir "$1-bin"
    for tool in sh env dirname tr; do
        ln -s "$(command -v $tool)" "$1-bin/$tool"
    done
    printf '#!/bin/sh\necho 0\n' >"$1-bin/id"
    printf '#!/bin/sh\necho "$*" >>%s.log\n' "$1" >"$1-bin/$1"
    chmod +x "$1-bin/id" "$1-bin/$1"
}

test_deps_installs_only_what_is_missing_by_each_managers_name() {
    for pair in apt-get:shellcheck dnf:ShellCheck pacman:shellcheck apk:shellcheck brew:shellcheck; do
        pretend_manager "${pair%:*}"
        PATH="$PWD/${pair%:*}-bin" sh "$top/src/scripts/deps.sh" install tr shellcheck
        tail -n 1 "${pair%:*}.log" | grep -E "^(install|-S|add)( -[-a-z]*)* ${pair#*:}\$"
    done
}

test_alpine_gets_infocmp_as_well_as_the_entries() {
    pretend_manager apk
    PATH="$PWD/apk-bin" sh "$top/src/scripts/deps.sh" install terminfo
    grep -x 'add ncurses ncurses-terminfo' apk.log
}

test_what_homebrew_keeps_off_the_path_is_found_and_used() {
    pretend_manager brew
    printf '#!/bin/sh\necho "%s"\n' "$PWD" >brew-bin/brew
    fails env PATH="$PWD/brew-bin" sh "$top/src/scripts/deps.sh" require clang-tidy terminfo
    mkdir -p opt/llvm/bin opt/ncurses/bin
    printf '#!/bin/sh\necho from the keg\n' | tee opt/llvm/bin/clang-tidy >opt/ncurses/bin/infocmp
    chmod +x opt/*/bin/*
    PATH="$PWD/brew-bin" sh "$top/src/scripts/deps.sh" require clang-tidy terminfo
    ln -s "$(command -v make)" "$(command -v sed)" brew-bin
    printf 'tidy:\n\tclang-tidy || :\n' >tidy.mk
    PATH="$PWD/brew-bin" make -C "$top" -f Makefile -f "$PWD/tidy.mk" tidy | grep 'from the keg'
}

test_deps_is_silent_when_nothing_is_missing() {
    test -z "$(sh "$top/src/scripts/deps.sh" install cc ncursesw 2>&1)"
}

test_a_goal_that_lacks_a_library_names_the_package() {
    fails make -C "$top" BUILD="$PWD/build" CURSES_LIBS=-lno-such-curses "$PWD/build/have/ncursesw" 2>err
    grep -q 'Missing.*ncurses' err
}

test_the_report_counts_a_crash_as_a_failure_and_writes_junit() {
    printf '1..3\nok 1 - a\nnot ok 2 - b\n# x < y\nok 3 # SKIP c\nexit 1\n' >one.tap
    printf '1..2\nok 1 - d\nexit 134\n' >two.tap
    fails env JUNIT=out.xml awk -f "$top/tests/support/report.awk" one.tap two.tap >out
    test "$(tail -n 1 out)" = '2 passed, 2 failed, 1 skipped'
    grep -q 'name="b"><failure>x &lt; y' out.xml
}

test_the_layer_check_rejects_an_upward_include() {
    mkdir -p src/core/base src/tool
    echo '#include "rules/move.h"' | tee src/core/base/a.c >src/tool/b.c
    fails awk -f "$top/tests/lint/layers.awk" src/core/base/a.c
    fails awk -f "$top/tests/lint/layers.awk" src/tool/b.c
}

test_the_library_check_rejects_globals_and_io() {
    nm -f sysv "$BUILD/libsoftwind.a" >/dev/null 2>&1 || skip 'nm has no sysv format'
    echo 'int puts(const char *); static int n; int f(void) { return puts("") + n++; }' >bad.c
    ${CC:-cc} -c bad.c
    fails sh "$top/tests/lint/library.sh" bad.o >out
    grep -q 'calls puts' out
    grep -q 'exports f' out
    grep -q 'n is a writable global' out
}

run_tests
