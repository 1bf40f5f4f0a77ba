#!/bin/sh
# Adds up gcov's lines for each folder of the core, and fails unless the whole is above 90%.
# Usage: coverage.sh BUILD. Each line's count is left in BUILD/lines.txt.
set -eu

gcov --stdout "$1"/src/core/*/*.o >"$1/lines.txt"
awk -F : '
    $3 == "Source" { folder = $4; counted = sub(/\/[^\/]*\.c$/, "", folder) }
    counted && $1 ~ /[0-9#]/ {
        lines[folder]++; all++
        if ($1 !~ /#/) { run[folder]++; ran++ }
    }
    END {
        for (folder in lines)
            printf "%-20s %5.1f%% of %d\n", folder, 100 * run[folder] / lines[folder], lines[folder] | "sort"
        close("sort")
        printf "%-20s %5.1f%% of %d lines\n", "The core", 100 * ran / all, all
        exit ran <= 0.9 * all
    }' "$1/lines.txt"
