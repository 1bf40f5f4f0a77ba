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
data) cat data/*.ini | awk -v to="$corpus" '/^\[/ { close(file); file = to "/section-" NR } file { print >file }' ;;
level) cp data/levels/* "$corpus" ;;
snapshot) for kept in tests/kept/*; do
    sed '/^\[end\]/,$d' "$kept"/runs/*/snapshot >"$corpus/${kept##*/}"
done ;;
esac
cat src/core/*/*.c src/settings/*.c | grep -o '"[a-z][-a-z]*"' | sort -u >"$corpus.words"

if ! "$build/fuzzer" -dict="$corpus.words" -artifact_prefix="$build/$TARGET-" -timeout=20 \
    -max_len=32768 "$@" "$corpus" "tests/fuzz/kept/$TARGET" >"$build/$TARGET.log" 2>&1; then
    tail -n 60 "$build/$TARGET.log"
    exit 1
fi
echo "$TARGET: $(tail -n 1 "$build/$TARGET.log")"
