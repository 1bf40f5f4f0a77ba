# shellcheck shell=sh
# For suites written in shell. Source it, define test_NAME functions, and end with run_tests.
# Each test runs under `set -ex` in an empty folder; $top is the source tree.

top=$(pwd)
# A make that a test starts must not inherit this one's folder.
built=$BUILD
unset BUILD
BUILD=$built
# shellcheck disable=SC2034 # for the suites
cores=$(getconf _NPROCESSORS_ONLN)
unset MAKEFLAGS MFLAGS MAKELEVEL

# For a test whose tools are missing. CI may not skip.
skip() {
    echo "$1"
    [ -n "${CI:-}" ] || exit 77
    exit 1
}

# `! command` would not stop a test.
fails() {
    if "$@"; then
        return 1
    fi
}

make_here() {
    make -C "$top" --no-print-directory BUILD="${BUILD#"$top"/}" "$@"
}

# Unpacks the tarball as the folder $1, to be built with none of this build's flags.
unpack() {
    unset CC CFLAGS CPPFLAGS LDFLAGS SUITE
    tar -xzf "$BUILD/softwind-$("$BUILD/softwind" --version | cut -d ' ' -f 2).tar.gz"
    mv softwind-*/ "$1"
}

# Plays the game in the folder $1 on a pseudo-terminal.
plays() {
    env BUILD="$1" "$BUILD/tests/extra/plays"
}

# Writes out each example: those after ".\" file: NAME" as that file, and those after ".\" run" as
# the script "commands" and its output "expected". Those after ".\" shape" are left for
# tests/manual/drawings.c. An example with no such comment is an error.
extract_examples() {
    awk '
    /^\.\\" (file:|run)/ { target = $3; if (target) system("mkdir -p $(dirname " target ")"); told = 1 }
    /^\.\\" shape/ { target = "/dev/null"; told = 1 }
    /^\.Ed/ { inside = told = 0 }
    inside {
        gsub(/\\e/, "\\")
        if (target) print >target
        else if (sub(/^\$ /, "") || continued) print >"commands"
        else print >"expected"
        continued = /\\$/
    }
    /^\.Bd/ { inside = 1; if (!told) exit 1 }' "$top/man/$1"
}

run_tests() {
    names=$(sed -n 's/^test_\([a-z0-9_]*\)() {$/\1/p' "$top/$0")
    echo "1..$(echo "$names" | grep -c .)"
    for name in $names; do
        folder=$(mktemp -d) || exit 1
        output=$({
            set -ex
            cd "$folder"
            "test_$name"
        } 2>&1)
        case $? in
        0) echo "ok - $name" ;;
        77) echo "ok - # SKIP $name" ;;
        *) printf '%s\nnot ok - %s\n' "$(echo "$output" | sed 's/^/  /')" "$name" ;;
        esac
        chmod -R u+w "$folder"
        rm -rf "$folder"
    done
}
