#!/bin/sh
# The flags, settings and make goals of release 0.1. script.sh has most of the tool's flags.
. tests/support/tap.sh

kept=$top/tests/kept

game() {
    HOME=$PWD XDG_CONFIG_HOME=$PWD XDG_STATE_HOME=$PWD "$BUILD/softwind" "$@" </dev/null
}

test_every_flag_that_starts_a_game_is_accepted() {
    cp -R "$top/tests/released/mod" mod
    for flags in --new '--seed 7' --daily --learn '--data mod --level mod/level.ini' '--new --developer' \
        '--new --name Maud' '--new --server --idle-limit 600'; do
        # shellcheck disable=SC2086 # a list of flags
        game --screen-reader --state-dir "$(mktemp -d "$PWD/state-XXXXXX")" $flags >said
        grep -q Health said
    done
    test -d state-*/runs/Maud
}

test_every_flag_that_only_prints_is_accepted() {
    game --help | grep -q -e --replay
    game --version | grep -Eq '^softwind [0-9]+\.[0-9]+\.[0-9]+$'
    cp -R "$kept/format-1" state
    game --scores --state-dir state | grep -q Princess
    game --replay absent.rec 2>complaint || test $? = 1
    for command in play map bot check cast; do
        "$BUILD/softwind-tool" $command --help | grep -q "$command"
    done
    "$BUILD/softwind-tool" --version | grep -Eq ' [0-9]+\.[0-9]+\.[0-9]+$'
    "$BUILD/softwind-tool" play --learn </dev/null | grep -qF '"state":"playing"'
    "$BUILD/softwind-tool" cast state/recordings/*.rec | sed 1q | grep -Eq '"version": ?2'
}

# Usage: is_obeyed SECTION KEY VALUE
is_obeyed() {
    printf '[%s]\n%s = %s\n' "$@" >config
    game --config config --settings >settings
    grep -Eq "^$2 = \"?$3\"?( |\$)" settings
}

# Usage: is_setting SECTION KEY VALUE...
is_setting() {
    section=$1 key=$2
    shift 2
    for value; do
        is_obeyed "$section" "$key" "$value"
        game "--$key=$value" --settings | grep -Eq "^$key = \"?$value\"?( |\$)"
    done
}

test_every_setting_is_obeyed_in_the_file_and_as_a_flag() {
    is_setting player name Maud
    is_setting display theme default terminal colour-blind monochrome
    is_setting keys preset default vi wasd
    for switch in ascii lean animation mouse screen-reader; do
        is_setting display $switch yes no
        game --$switch --settings | grep -q "^$switch = yes"
    done
}

test_every_command_can_be_given_a_key() {
    for command in wait leap explore rest descend go look next pack drop map history book menu help \
        options title save abandon monsters things exits forecast status north east south west \
        run-north run-east run-south run-west jump place trace; do
        is_obeyed keys $command é
    done
}

test_every_goal_has_a_rule() {
    make_here -p -q help >rules || test $? = 1
    for goal in all run deps help clean install install-strip uninstall dist distcheck check soak \
        sanitize coverage bench format fuzz fuzz-commands fuzz-data fuzz-journal fuzz-level \
        fuzz-recording fuzz-scores fuzz-settings fuzz-snapshot check-fuzz check-ssh check-asciicast \
        check-desktop check-cross check-deb lint lint-format lint-scripts lint-manual lint-layers \
        lint-library lint-gcc lint-clang lint-tidy lint-catalogue; do
        # A goal that is only declared phony is listed too, with neither prerequisite nor recipe.
        sed -n "/^$goal:/,/^\$/p" rules | grep -Eq "^$goal: +[^ |]|^$(printf '\t')."
    done
}

run_tests
