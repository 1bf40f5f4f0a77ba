#!/bin/sh
# Finds a C library, with pkg-config if there is one and by trying the usual flags if not.
# It only compiles and links, so it works for a cross build too.
# Usage: library.sh ncursesw|iconv|cmocka|vterm cflags|libs|found
# CC, CPPFLAGS, CFLAGS, LDFLAGS and PKG_CONFIG come from the environment, and so do the library's
# own flags where the builder has chosen them (GIVEN_CFLAGS, GIVEN_LIBS).
set -u

case $1 in
ncursesw)
    probe='#define NCURSES_WIDECHAR 1
#include <curses.h>
int main(void) { return addnwstr(L"", 0) + raw(); }'
    guesses='-lncursesw,-ltinfow -lncursesw,-ltinfo -lncursesw -lncurses'
    ;;
iconv)
    probe='#include <iconv.h>
int main(void) { return iconv_close(iconv_open("", "")); }'
    guesses=', -liconv' # the comma alone is no flags at all
    ;;
cmocka)
    probe='#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <cmocka.h>
int main(void) { print_message("x"); return 0; }'
    guesses=-lcmocka
    ;;
vterm)
    probe='#include <vterm.h>
int main(void) { return !vterm_new(1, 1); }'
    guesses=-lvterm
    ;;
*)
    echo "library.sh: unknown library '$1'" >&2
    exit 2
    ;;
esac

links() {
    output=$(mktemp) || exit 1
    # shellcheck disable=SC2086 # each variable is a list of words
    printf '%s\n' "$probe" |
        ${CC:-cc} ${CPPFLAGS:-} ${CFLAGS:-} $cflags -x c - -x none -o "$output" ${LDFLAGS:-} $libs \
            >/dev/null 2>&1
    status=$?
    rm -f "$output"
    return $status
}

# Homebrew keeps its ncurses off the usual paths.
if command -v brew >/dev/null 2>&1; then
    PKG_CONFIG_PATH="${PKG_CONFIG_PATH:+$PKG_CONFIG_PATH:}$(brew --prefix)/opt/ncurses/lib/pkgconfig"
    export PKG_CONFIG_PATH
fi

cflags=${GIVEN_CFLAGS:-$(${PKG_CONFIG:-pkg-config} --cflags "$1" 2>/dev/null)}
libs=${GIVEN_LIBS:-$(${PKG_CONFIG:-pkg-config} --libs "$1" 2>/dev/null)}
if [ -z "$libs" ] && [ "$2" != cflags ]; then
    for guess in $guesses; do
        libs=$(echo "${guess%,}" | tr , ' ')
        links && break
    done
fi

case $2 in
cflags) echo "$cflags" ;;
libs) echo "$libs" ;;
found) links ;;
esac
