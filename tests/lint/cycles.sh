#!/bin/sh
# Fails if modules include one another in a circle. x.c and x.h count as one module.
# Usage: cycles.sh FILE...
set -eu

# A module is named as an #include names it: from src/core/, src/ or include/, without its suffix.
edges=$(awk -F '"' '/^#include "/ {
    from = FILENAME
    to = $2
    sub(/^(src\/core|src|include)\//, "", from)
    sub(/\.[ch]$/, "", from)
    sub(/\.h$/, "", to)
    print from, to
}' "$@")

# Every tsort names a circle on stderr, but not every one then fails.
circles=$(printf '%s\n' "$edges" | tsort 2>&1 >/dev/null) || :
if [ -n "$circles" ]; then
    printf 'These modules include one another in a circle:\n%s\n' "$circles" >&2
    exit 1
fi
