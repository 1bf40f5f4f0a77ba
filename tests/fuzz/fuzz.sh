#!/bin/sh
# Fuzzes one parser. The corpus stays in BUILD, and so does any input that does harm.
# Usage: fuzz.sh BUILD TARGET LIBFUZZER-FLAG...
set -eu

build=$1
TARGET=$2
export TARGET
shift 2
corpus=$build/corpus/$TARGET
mkdir -p "$corpus"

# Each section of the data, and each kept save without its checksum, is a seed too.
case $TARGET in
data) cat data/*.ini data/households/*.ini | awk -v to="$corpus" '/^\[/ { close(file); file = to "/section-" NR } file { print >file }' ;;
campaign) awk 'FNR == 1 && NR > 1 { print "--- " FILENAME } 1' src/examples/picnic/*.ini >"$corpus/picnic" ;;
level) cp data/levels/* data/etudes/01-* "$corpus" ;;
snapshot) for kept in tests/kept/*/runs/*/snapshot; do
    sed '/^\[end\]/,$d' "$kept" >"$corpus/$(echo "$kept" | tr / -)"
done ;;
esac
cat src/core/*/*.c src/settings/*.c | grep -o '"[a-z][-a-z]*"' | sort -u >"$corpus.words"

# A script that jumps to a whole level takes many times as long as one that stays, so it is mutated
# less often. Journals are so quick that weighing them would take longer than it saved.
case $TARGET in
commands) set -- -entropic_scale_per_exec_time=1 "$@" ;;
journal) set -- -entropic=0 "$@" ;;
esac

# Freed memory is held back to catch its use. This is many runs' worth; more only costs page faults.
export ASAN_OPTIONS="quarantine_size_mb=32:${ASAN_OPTIONS:-}"

if ! "$build/fuzzer" -dict="$corpus.words" -artifact_prefix="$build/$TARGET-" -timeout=20 \
    -max_len=32768 "$@" "$corpus" "tests/fuzz/kept/$TARGET" >"$build/$TARGET.log" 2>&1; then
    tail -n 60 "$build/$TARGET.log"
    exit 1
fi
echo "$TARGET: $(tail -n 1 "$build/$TARGET.log")"
