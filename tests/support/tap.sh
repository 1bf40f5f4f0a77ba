# shellcheck shell=sh
# For suites written in shell. Source it, define test_NAME functions, and end with run_tests.
# Each test runs under `set -ex` in an empty folder; $top is the source tree.

top=$(pwd)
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
        rm -rf "$folder"
    done
}
