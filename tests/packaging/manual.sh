#!/bin/sh
# The manual says what the programs do.
. tests/support/tap.sh

PATH=$BUILD:$PATH

# The examples load with no mistake and no warning, and their commands print what the page says.
examples_work() {
    extract_examples "$1"
    shift
    for example; do
        softwind-tool check "$example" 2>>said
    done
    diff /dev/null said
    sh -e commands >actual
    diff expected actual
}

test_the_data_manuals_examples_work() {
    examples_work softwind-data.5 first kinds
}

test_the_dungeon_manuals_examples_work() {
    examples_work softwind-dungeon.5 deeper campaign palace
    softwind-tool bot --data palace --rooms --shape rink --count 1
    softwind-tool map --data palace --wing ice-house | grep -q 'The Ice House'
}

test_the_level_manuals_examples_work() {
    examples_work softwind-level.5 yard.ini gap.ini lesson.ini
    echo wait | softwind-tool play --learn --level lesson.ini >played
    head -n 1 played | grep -q '"class":"gate".*Press \. to wait'
    tail -n 1 played | grep -qv '"class":"gate"'
}

test_each_section_with_a_table_has_an_example() {
    cat "$top"/man/softwind-data.5 "$top"/man/softwind-dungeon.5 "$top"/man/softwind-level.5 >pages
    sections=$(sed -n 's/^\.\\" keys: \([a-z]*\)$/\1/p' pages | grep -vx place)
    test -n "$sections"
    for section in $sections; do
        grep -q "^\[${section}[] ]" pages
    done
}

test_the_settings_manuals_example_works() {
    extract_examples softwind-config.5
    softwind --config config --settings >actual
    grep -q '^explore = Tab o ' actual
}

test_the_manuals_settings_and_defaults_are_the_games() {
    softwind --config /dev/null --settings | sed -n 's/"//g; /^[a-z]/p' >expected
    sed -n 's/^\.It .* Ta Cm \([a-z-]*\) Ta \([A-Za-z]*\) Ta .*/\1 = \2/p' "$top/man/softwind-config.5" >actual
    test -s expected
    diff expected actual
}

test_the_manuals_keys_are_the_games() {
    softwind --config /dev/null --settings | sed -n 's/^# \([a-z0-9-]*\) = \(.*[^ ]\)  *# /\1|\2|/p' >expected
    sed -n 's/\\ / /g; s/^\.It Li \([a-z0-9-]*\) Ta \\&\(.*\) Ta /\1|\2|/p' "$top/man/softwind.6" >actual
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

# Compares the keys in a table of a page with those in the C on the standard input.
# tests/manual/tables.c does more for the tables that a header declares.
has_keys() {
    sed -n -e 's/.*SW_FIELD("\([a-z-]*\)".*/\1/p' -e 's/.*NAMED("\([a-z-]*\)".*/\1/p' | sort -u >expected
    sed -n "/ keys: $2\$/,/^\.El/s/^\.It Cm \([a-z-]*\) .*/\1/p" "$top/man/$1" | sort >actual
    test -s expected
    diff expected actual
}

table_in_c() {
    sed -n "/sw_field $1_fields\[/,/^};/p" "$top"/src/core/content/*.c "$top"/src/core/levels/*.c
}

test_the_keys_of_levels_pieces_and_events_are_the_games() {
    table_in_c level | has_keys softwind-level.5 level
    table_in_c room | has_keys softwind-level.5 room
    has_keys softwind-level.5 place <"$top/src/core/levels/legend.c"
    table_in_c piece | has_keys softwind-dungeon.5 piece
    table_in_c event | has_keys softwind-data.5 event
}

test_the_readme_lists_every_page_and_each_link_leads_to_one() {
    for page in "$top"/man/*.[1-9]; do
        grep -q "^    ${page##*/} " "$top/README"
    done
    sed -n 's/^\.Xr \([a-z-]*softwind[a-z-]*\) \([1-9]\).*/\1.\2/p' "$top"/man/*.[1-9] | sort -u >links
    (cd "$top/man" && ls ./*.[1-9]) | sed 's|^\./||' | sort | comm -13 - links | diff /dev/null -
}

has_number() {
    test "$(softwind-tool list | grep -c "^$1 ")" = "$2"
    cat "$top/README" "$top/man/softwind-rules.7" | tr '\n' ' ' | grep -q "$3"
}

test_the_amounts_of_content_are_the_games() {
    has_number wing 16 'sixteen wings'
    has_number player 4 'Four princesses'
    has_number household 8 'Eight families'
    has_number etude 40 'Forty one-room'
    has_number feat 30 'thirty achievements'
    has_number edict 12 'twelve harder'
}

test_every_file_that_the_map_of_the_code_names_exists() {
    (cd "$top" && find src include data tests -type f) >files
    names=$(tr -cs 'a-z_/.*-' '\n' <"$top/src/README" | sed -n 's/\.$//; /^[a-z][a-z_/-]*[a-z]\.[ch]$/p; /^[a-z][a-z_/]*\.ini$/p')
    test -n "$names"
    for name in $names; do
        grep -Eq "(^|/)$name\$" files
    done
}

run_tests
