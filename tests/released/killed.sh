#!/bin/sh
# The state folder that release 0.1 left when it was ended by kill -9. She was in the corridor of
# its mod/level.ini, where nothing is left to chance.
#
#                   Turn   At     Health   Keys   Buns
#   The snapshot       5    6,1       50      1      0
#   The kill          41   33,1       45      2      2
. tests/support/tap.sh

snapshot_turn=5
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
    turn=$(saved turn)
    # A build that does not play another's journal goes on from the snapshot.
    case $turn,$(saved at),$(saved health),$(saved keys) in
    "$((snapshot_turn + 1)),7,1,50,1" | "$((killed_turn + 1)),34,1,45,2") ;;
    *) return 1 ;;
    esac
    resume l
    test "$(saved turn)" = $((turn + 1))
}

run_tests
