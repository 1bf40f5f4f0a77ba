#!/bin/sh
# The library and the tool on another libc and another processor: a seed is still the same game.
. tests/support/tap.sh

build_and_compare() {
    make -C "$top" -j"$cores" BUILD="$PWD/other" "$@" "$PWD/other/softwind-tool" 2>warnings
    test ! -s warnings
    sh "$top/tests/lint/catalogue.sh" "$BUILD" other
}

test_musl() {
    build_and_compare CC=musl-gcc
    grep -q ld-musl other/softwind-tool
}

# Its programs cannot start without being told where their loader is, so the build ran none of them.
test_aarch64_under_qemu() {
    export EMULATOR='qemu-aarch64 -L /usr/aarch64-linux-gnu'
    build_and_compare CC=aarch64-linux-gnu-gcc AR=aarch64-linux-gnu-ar
    fails other/softwind-tool --version
}

run_tests
