#!/bin/sh
# Data and level files written for release 0.1.
. tests/support/tap.sh

here=$top/tests/released
PATH=$BUILD:$PATH

test_the_mod_and_its_level_pass_the_check() {
    softwind-tool check "$here/mod"
    softwind-tool check --data "$here/mod" "$here/mod/level.ini"
}

test_the_level_is_played_to_its_end() {
    { yes east | sed 22q; echo descend; } |
        softwind-tool play --data "$here/mod" --level "$here/mod/level.ini" >lines
    sed 1q lines | grep -F '"The Old Walk. It is long.","It is also narrow."'
    sed -n 2p lines | grep -F '"Mind the step.","And the next."'
    tail -n 1 lines | grep -F '"state":"won"'
}

test_the_depths_and_the_set_piece_are_generated() {
    softwind-tool map --json --data "$here/mod" --depth 2 --count 20 >maps
    for kind in old-goose old-stairs old-spikes old-web old-urn; do
        grep -qF "\"kind\":\"$kind\"" maps
    done
    softwind-tool map --data "$here/mod" --depth 3 | grep -q 'The Old Chambers'
    # Other pieces compete for the room, so this takes many levels.
    softwind-tool map --json --data "$here/mod" --depth 2 --count 2000 | grep -qF '"kind":"old-bell"'
}

test_keys_and_traits_that_a_class_ignores_are_still_accepted() {
    softwind-tool check "$here/ignored"
    echo wait | softwind-tool play --data "$here/ignored" | grep -q '"turn":1,'
}

test_a_mod_can_name_every_kind() {
    mkdir mod
    # A section for a kind that did not exist would be refused, for want of a glyph.
    sed 's/.*/[&]/' "$here/kinds.txt" >mod/kinds.ini
    softwind-tool check mod
    echo '[monster old-nobody]' >>mod/kinds.ini
    fails softwind-tool check mod
}

test_a_new_glyph_makes_no_second_kind_of_one_that_it_had() {
    mkdir mod
    awk '{ print "[" $0 "]"; print "glyph = x" }' "$here/kinds.txt" >mod/kinds.ini
    softwind-tool list >before
    softwind-tool list --data mod | cmp - before
}

run_tests
