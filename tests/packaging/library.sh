#!/bin/sh
# The library serves C++, and can be part of a shared object.
# shellcheck disable=SC2086 # the compilers and their flags may be several words
. tests/support/tap.sh

need_cxx() {
    cxx=${CXX:-c++}
    command -v $cxx || skip 'a C++ compiler is missing'
}

iconv_libs() {
    sh "$top/src/scripts/library.sh" iconv libs
}

test_each_header_compiles_alone_as_cxx_without_a_warning() {
    need_cxx
    for header in "$top"/include/softwind/*.h; do
        echo "#include <softwind/${header##*/}>" >"${header##*/}.cc"
    done
    for standard in c++11 c++17; do
        $cxx -std=$standard -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wold-style-cast \
            -Werror -I"$top/include" -fsyntax-only ./*.cc
    done
}

# A function that is declared without C linkage is asked for by a mangled name.
test_every_function_has_c_linkage() {
    need_cxx
    (cd "$top/include" && printf '#include <%s>\n' softwind/*.h) >all.cc
    $cxx -E -I"$top/include" all.cc | grep -o 'sw_[a-z0-9_]*(' | tr -d '(' | sort -u |
        grep -vx sw_listener | sed 's/.*/auto use_& = \&&;/' >uses
    grep use_sw_game_new uses
    cat uses >>all.cc
    $cxx -std=c++11 -I"$top/include" -c all.cc
    nm -u all.o >wanted
    grep sw_game_new wanted
    fails grep '_Z.*sw_' wanted
}

test_the_archive_links_into_a_shared_object_that_plays() {
    cat >plugin.c <<'END'
#include <softwind/game.h>
int turn_after_waiting(void)
{
    sw_errors errors = {0};
    sw_content *content = sw_content_load(NULL, 0, &errors);
    sw_game *game = sw_game_new(content, (sw_setup){.seed = 1}, &errors);
    sw_game_submit(game, (sw_command){.type = SW_COMMAND_WAIT});
    const int turn = sw_view_status(sw_game_view(game))->turn;
    sw_game_free(game);
    sw_content_free(content);
    return turn;
}
END
    echo 'int turn_after_waiting(void); int main(void) { return turn_after_waiting() != 1; }' >host.c
    libs=$(iconv_libs)
    ${CC:-cc} ${CFLAGS:-} ${LDFLAGS:-} -I"$top/include" -fPIC -shared -o "$PWD/plugin.so" plugin.c \
        "$BUILD/libsoftwind.a" $libs
    ${CC:-cc} ${CFLAGS:-} ${LDFLAGS:-} -o host host.c "$PWD/plugin.so"
    ./host
}

run_tests
