#!/bin/sh
# What `make install` puts where, and that it works from there.
. tests/support/tap.sh

test_destdir_stages_everything_and_uninstall_removes_it() {
    (umask 077 && make_here install DESTDIR="$PWD/a stage" PREFIX=/opt/sw)
    test "$(ls "a stage")" = opt
    for file in bin/softwind bin/softwind-tool lib/libsoftwind.a lib/pkgconfig/softwind.pc \
        include/softwind/game.h share/man/man3/libsoftwind.3 share/man/man6/softwind.6 \
        share/doc/softwind/COPYING share/doc/softwind/config.example \
        share/applications/softwind.desktop \
        share/bash-completion/completions/softwind share/zsh/site-functions/_softwind \
        share/fish/vendor_completions.d/softwind.fish; do
        test -s "a stage/opt/sw/$file"
    done
    diff -r "$top/data" "a stage/opt/sw/share/softwind/data"
    fails grep -r "a stage" "a stage/opt/sw/lib/pkgconfig"
    test -z "$(find "a stage/opt" -perm -2000 -o -perm -4000 -o ! -perm -444)"
    make_here uninstall DESTDIR="$PWD/a stage" PREFIX=/opt/sw
    test -z "$(find "a stage" -type f -o -name softwind)"
}

test_installdirs_makes_every_folder_and_no_file() {
    make_here installdirs DESTDIR="$PWD/folders"
    make_here install DESTDIR="$PWD/files"
    (cd folders && find . | sort) >made
    (cd files && find . -type d | sort) | diff - made
}

test_installcheck_passes_only_what_is_whole() {
    set -- DESTDIR="$PWD/a stage" PREFIX=/p
    fails make_here installcheck "$@"
    make_here install "$@"
    HOME=$PWD/home make_here installcheck "$@"
    test ! -e home
    mv "a stage/p/share/man/man6/softwind.6" page
    fails make_here installcheck "$@"
    mv page "a stage/p/share/man/man6/softwind.6"
    echo nonsense >>"a stage/p/share/softwind/data/items.ini"
    fails make_here installcheck "$@"
}

test_the_manual_can_be_read_without_man() {
    command -v mandoc || skip 'mandoc is missing'
    make_here manual BUILD="$PWD"
    test "$(find manual -type f | wc -l)" = "$(find "$top/man" -type f | wc -l)"
    grep -x SYNOPSIS manual/softwind.6.txt
}

test_distclean_leaves_only_the_source() {
    cp -R "$top/Makefile" "$top/src" "$top/include" "$top/tests" "$top/data" .
    before=$(find . | sort)
    make build/builtin/stamp.c
    make distclean
    test "$(find . | sort)" = "$before"
}

test_the_gnu_variables_move_each_part() {
    make_here install-strip DESTDIR="$PWD" prefix=/p bindir=/b libdir=/l includedir=/i datadir=/d \
        mandir=/m docdir=/c
    for file in b/softwind l/libsoftwind.a i/softwind/game.h d/softwind/data/items.ini \
        m/man5/softwind-data.5 c/README p/share/applications/softwind.desktop; do
        test -s $file
    done
    grep -qx libdir=/l l/pkgconfig/softwind.pc
    test "$(wc -c <b/softwind)" -lt "$(wc -c <"$BUILD/softwind")"
    make_here -n install >commands
    fails grep -E 'chown|chgrp| -[og] ' commands
}

test_the_installed_game_writes_only_under_xdg() {
    make_here install PREFIX="$PWD/prefix"
    find prefix -exec ls -ld {} + >before
    printf '.Oj\r' | (cd prefix/bin && XDG_STATE_HOME=$OLDPWD/state XDG_CONFIG_HOME=$OLDPWD/config \
        ./softwind --new --screen-reader --data ../share/softwind/data) | grep 'Turn 1'
    test -s state/softwind/runs/Princess/snapshot
    grep 'ascii = yes' config/softwind/config
    find prefix -exec ls -ld {} + | diff before -
}

test_the_manuals_program_builds_against_the_installed_library() {
    command -v pkg-config || skip 'pkg-config is missing'
    make_here install PREFIX="$PWD/prefix"
    extract_examples libsoftwind.3
    export PKG_CONFIG_PATH="$PWD/prefix/lib/pkgconfig"
    sed "s|^cc |${CC:-cc} -std=c11 -Wall -Wextra -Wpedantic ${CFLAGS:-} ${LDFLAGS:-} |" commands | sh -e >actual 2>&1
    diff expected actual
    test "softwind $(pkg-config --modversion softwind)" = "$(prefix/bin/softwind --version)"
    for header in prefix/include/softwind/*; do
        echo "#include <softwind/${header##*/}>" | ${CC:-cc} -Iprefix/include -fsyntax-only -x c -
    done
}

test_the_example_settings_are_the_games_own() {
    NO_COLOR='' STY='' TERM=xterm "$BUILD/softwind" --config /dev/null --settings |
        sed 's/^[a-z-]* = /# &/' | diff "$top/src/install/config.example" -
}

# Some defaults depend on the terminal, and a setting that was written out would override them.
test_a_copy_of_the_example_settings_changes_no_default() {
    for config in /dev/null "$top/src/install/config.example"; do
        NO_COLOR=1 STY=1.pts TERM=screen "$BUILD/softwind" --config "$config" --settings >"${config##*/}.out"
    done
    grep -x 'mouse = no' null.out
    diff null.out config.example.out
}

run_tests
