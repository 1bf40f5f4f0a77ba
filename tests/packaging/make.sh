#!/bin/sh
# The Makefile's goals, and the scripts behind them.
. tests/support/tap.sh

make_here() {
    make -C "$top" --no-print-directory BUILD="${BUILD#"$top"/}" "$@"
}

test_install_stages_a_game_that_runs_and_uninstall_removes_it() {
    make_here install DESTDIR="$PWD/a stage" PREFIX=/opt/sw
    for file in bin/softwind lib/libsoftwind.a include/softwind/game.h share/man/man6/softwind.6; do
        test -f "a stage/opt/sw/$file"
    done
    echo wait | "a stage/opt/sw/bin/softwind-tool" play | grep -q '"turn":1'
    make_here uninstall DESTDIR="$PWD/a stage" PREFIX=/opt/sw
    test -z "$(find "a stage" -type f)"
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
