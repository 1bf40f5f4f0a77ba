#!/bin/sh
# The state folder that release 0.1 left when it was ended by kill -9. She was in the corridor of
# its mod/level.ini, where nothing is left to chance.
#
#                   Turn   At     Health   Keys   Buns
#   The snapshot       5    6,1       50      1      0
#   The kill          41   33,1       45      2      2
. tests/support/tap.sh

killed_turn=41

# The folder of data has moved since, so it is given again.
resume() {
    printf '%s' "$1" | HOME=$PWD XDG_CONFIG_HOME=$PWD "$BUILD/softwind" --screen-reader \
        --state-dir state --data state/mod >said
}

saved() {
    sed -n "s/^$1 = //p" state/runs/Princess/snapshot | sed 1q
}

test_the_run_opens_and_play_goes_on() {
    cp -R "$top/tests/kept/format-1-killed" state
    chmod -R u+w state
    resume l
    grep -q 'The Long Walk' said
    test "$(saved run)" = '"20261225-125441-248138124"'
    test "$(saved turn),$(saved at),$(saved health),$(saved keys)" = "$((killed_turn + 1)),34,1,45,2"
    test "$(grep -c dropped said)" = 0
    cmp state/runs/Princess/journal.aside-1 "$top/tests/kept/format-1-killed/runs/Princess/journal"
    resume l
    test "$(saved turn)" = $((killed_turn + 2))
}

run_tests
