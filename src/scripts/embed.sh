#!/bin/sh
# Writes C for a NULL-ended array of sw_source that holds the given files.
# Usage: embed.sh ARRAY FILE...
set -eu

array=$1
shift
echo '#include "content/builtin.h"'
number=0
for file; do
    number=$((number + 1))
    echo "static const unsigned char file_${number}[] = {"
    od -An -v -tx1 "$file" | sed 's/[0-9a-f][0-9a-f]/0x&,/g'
    echo '0};'
done
echo "const sw_source ${array}[] = {"
number=0
for file; do
    number=$((number + 1))
    echo "{\"$file\", file_$number, sizeof file_$number - 1},"
done
echo '{0}};'
