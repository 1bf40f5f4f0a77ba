#!/bin/sh
# Every character in data/ and src/ is in DejaVu Sans Mono, which most terminals can fall back on.
. tests/support/tap.sh

has_character() {
    [ -n "$(fc-list "DejaVu Sans Mono:style=$1:charset=$2")" ]
}

# The code points beyond ASCII in all the files under some folders, in hexadecimal.
code_points() {
    find "$@" -type f -exec cat {} + >text
    iconv -f UTF-8 -t UTF-32BE text >wide
    od -An -v -tx1 wide | awk '{ for (i = 1; i < NF; i += 4) print $(i + 1) $(i + 2) $(i + 3) }' |
        sort -u | sed '/^0000[0-7]/d; s/^00//'
}

# Writes the file "missing". Creatures are drawn in bold, so both weights must have each one.
list_missing() {
    has_character Book 40 || skip "DejaVu Sans Mono or fc-list is not installed"
    code_points "$@" >used
    while read -r point; do
        has_character Book "$point" && has_character Bold "$point" || echo "U+$point"
    done <used >missing
}

test_a_character_that_the_font_lacks_is_found() {
    mkdir mod
    echo 'symbol = ×姫' >mod/a.ini
    list_missing mod
    test "$(cat missing)" = U+59eb
}

test_the_font_has_every_character_in_the_data_and_the_code() {
    set +x # the trace would bury the answer
    list_missing "$top/data" "$top/src"
    grep -qx 00b7 used
    fails grep . missing
}

run_tests
