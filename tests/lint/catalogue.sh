#!/bin/sh
# Checks that two builds make the same levels from the same seeds, and play them out alike.
# Usage: catalogue.sh BUILD BUILD
set -eu

for build; do
    {
        for depth in 1 2 3 4 5 6 7 8 9 10; do
            "$build/softwind-tool" map --seed 1 --count 5 --depth "$depth" --json
        done
        "$build/softwind-tool" bot --skill careful --seed 1 --count 2 --json
    } >"$build/catalogue"
done
cmp "$1/catalogue" "$2/catalogue"
