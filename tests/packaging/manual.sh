#!/bin/sh
# The manual says what the programs do.
. tests/support/tap.sh

PATH=$BUILD:$PATH

test_the_data_manuals_examples_work() {
    extract_examples softwind-data.5
    softwind-tool check .
    sh -e commands >actual
    diff expected actual
}

test_the_settings_manuals_example_works() {
    extract_examples softwind-config.5
    softwind --config config --settings >actual
    grep -q '^explore = Tab o ' actual
}

test_the_manuals_keys_are_the_games() {
    softwind --config /dev/null --settings | sed -n 's/^# \([a-z-]*\) = \(.*[^ ]\)  *# /\1|\2|/p' >expected
    sed -n 's/\\ / /g; s/^\.It Li \([a-z-]*\) Ta \\&\(.*\) Ta /\1|\2|/p' "$top/man/softwind.6" >actual
    test -s expected
    diff expected actual
}

mentions_every_flag() {
    page=$1
    shift
    flags=$("$@" --help | sed -n 's/^  -\(-[a-z-]*\).*/\1/p')
    test -n "$flags" || test "$2" = cast
    for flag in $flags; do
        grep -q "Fl $flag" "$top/man/$page"
    done
}

test_every_flag_is_in_the_manual() {
    mentions_every_flag softwind.6 softwind
    for command in $(softwind-tool --help | sed -n 's/^  \([a-z]*\) .*/\1/p'); do
        mentions_every_flag softwind-tool.6 softwind-tool "$command"
    done
}

test_every_key_of_a_data_or_level_file_is_in_the_manual() {
    keys=$(sed -n 's/.*SW_FIELD("\([a-z-]*\)".*/\1/p' "$top"/src/core/content/*.c "$top"/src/core/levels/*.c)
    test -n "$keys"
    for key in $keys; do
        grep -Eq "Cm (.* )?$key( |\$)" "$top/man/softwind-data.5"
    done
}

run_tests
