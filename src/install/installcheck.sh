#!/bin/sh
# Checks the installed programs, in a temporary folder of its own.
# Usage: installcheck.sh VERSION BINDIR DATA
set -eu

version=$1
bindir=$2
data=$3
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT

fail() {
    echo "installcheck: $1" >&2
    exit 1
}

game() {
    "$bindir/softwind" --state-dir "$folder" --config /dev/null "$@"
}

for program in softwind softwind-tool; do
    test "$("$bindir/$program" --version)" = "$program $version" ||
        fail "$bindir/$program is not version $version"
done
"$bindir/softwind-tool" check "$data" >"$folder/said" || fail "the data in $data does not load"
echo wait | "$bindir/softwind-tool" play --seed 1 >"$folder/said" || fail "the tool does not play"
grep -q '"turn":1,' "$folder/said" || fail "the tool does not take a turn"
printf . | game --screen-reader --seed 1 >"$folder/said" || fail "the game does not play"
printf Qy | game --screen-reader >"$folder/said" || fail "the game does not resume"
game --scores | grep -q 'gave up' || fail "the game does not keep a score"
echo "The installed Softwind $version plays, saves and scores."
