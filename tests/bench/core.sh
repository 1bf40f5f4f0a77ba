#!/bin/sh
# Counts the core's instructions and allocations with callgrind, which gives the same on a busy machine.
# Usage: core.sh PROGRAM
set -eu

program=$1

count() {
    times=$(valgrind -q --tool=callgrind --toggle-collect='measured*' --compress-strings=no \
        --callgrind-out-file="$program.out" "$program" "$2" "$3")
    awk -v what="$1" -v times="$times" '
        /^cfn=/ { allocates = /^cfn=(m|c|re)alloc$/ }
        /^calls=/ { calls = substr($1, 7); getline; if (allocates && $2 > 0) allocations += calls }
        /^totals:/ { printf "%-42s %12d %12.3f\n", what, $2 / times, allocations / times }' "$program.out"
}

printf '%-42s %12s %12s\n' 'In the core, on average' instructions allocations
count 'A level, with its proof' levels 3
count "A turn of careful's run" turns 1
for number in 100 1000; do
    count "A turn with $number monsters" monsters $number
    count "A turn with $number spikes" objects $number
done
