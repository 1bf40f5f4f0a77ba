#!/bin/sh
# The pages for programmers and operators leave nothing out, and their examples work.
. tests/support/tap.sh

PATH=$BUILD:$PATH

# Each word on the standard input is an argument of the macro $1 in the page $2.
are_in_page() {
    words=$(sort -u)
    test -n "$words"
    for word in $words; do
        grep -Eq "^\.(It )?$1 (.* )?$word( |\$)" "$top/man/$2"
    done
}

test_every_json_field_is_in_the_tools_page() {
    cat "$top"/src/tool/*.c | sed -n 's/.*(&*json, "\([a-z_]*\)".*/\1/p' | are_in_page Li softwind-tool.6
}

test_every_command_of_play_is_in_the_tools_page() {
    echo '?' | softwind-tool play | sed -n 's/.*; there are \([a-z, ]*\)".*/\1/p' | tr -s ', ' '\n' |
        grep -vx step | are_in_page Cm softwind-tool.6
}

test_every_field_of_the_xlogfile_is_in_the_servers_page() {
    sed -n 's/.*print_[a-z]*(out, "\([a-z]*\)".*/\1/p' "$top/src/files/xlogfile.c" |
        are_in_page Cm softwind-server.7
}

test_every_header_is_in_the_librarys_page() {
    (cd "$top/include/softwind" && printf '%s\n' *.h) | are_in_page Pa libsoftwind.3
}

test_the_librarys_page_names_only_public_functions() {
    names=$(sed -n 's/^\.Fn \([a-z_]*\).*/\1/p' "$top/man/libsoftwind.3")
    test -n "$names"
    for name in $names; do
        grep -q "[ *]$name(" "$top"/include/softwind/*.h
    done
}

test_the_tools_example_works() {
    extract_examples softwind-tool.6
    sh -e commands >actual
    diff expected actual
}

run_tests
