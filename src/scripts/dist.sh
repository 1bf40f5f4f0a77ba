#!/bin/sh
# Packs the source, with no need of git. With GNU tar the same source gives the same bytes.
# Usage: dist.sh NAME TARBALL
set -eu

stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
mkdir "$stage/$1"
cp -R Makefile README COPYING src include tests data man .ci .clang-format .clang-tidy .gitignore "$stage/$1"
find "$stage/$1" -type f \( -name '*~' -o -name '.*.sw?' -o -name '*.orig' \) -exec rm {} +
chmod -R u+w,go-w,a+rX "$stage/$1"

# Every file is dated SOURCE_DATE_EPOCH, or 1 January 2000 if that is not set.
reproducible=
if tar --version 2>/dev/null | grep -q GNU; then
    reproducible="--sort=name --owner=0 --group=0 --numeric-owner --mtime=@${SOURCE_DATE_EPOCH:-946728000}"
fi
# shellcheck disable=SC2086 # a list of flags
tar -C "$stage" --format=ustar $reproducible -cf "$stage/source.tar" "$1"
gzip -9n <"$stage/source.tar" >"$2"
