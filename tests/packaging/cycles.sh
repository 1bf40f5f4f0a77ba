#!/bin/sh
# The lint that looks for circles of includes.
. tests/support/tap.sh

test_a_circle_through_sources_and_headers_is_named() {
    mkdir -p src/core/rules
    printf '#include "rules/%s.h"\n' a b >src/core/rules/a.c
    echo '#include "rules/c.h"' >src/core/rules/b.h
    sh "$top/tests/lint/cycles.sh" src/core/rules/*
    echo '#include "rules/a.h"' >src/core/rules/c.c
    fails sh "$top/tests/lint/cycles.sh" src/core/rules/* 2>out
    grep -q rules/b out
}

run_tests
