#!/bin/sh
# Checks that two builds make the same levels from the same seeds, and play them out alike.
# Usage: catalogue.sh BUILD BUILD. The second is run through $EMULATOR, if that is set.
set -eu

catalogue() {
    for depth in 1 2 3 4 5 6 7 8 9 10; do
        "$@" map --seed 1 --count 5 --depth "$depth" --json
    done
    "$@" bot --skill careful --seed 1 --count 2 --json
}

# shellcheck disable=SC2086 # a list of words
catalogue ${EMULATOR:-} "$2/softwind-tool" >"$2/catalogue"
test -s "$2/catalogue"
catalogue "$1/softwind-tool" | cmp - "$2/catalogue"
