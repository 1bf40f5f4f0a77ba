#!/bin/sh
# The examples work from where they are installed.
. tests/support/tap.sh

install_here() {
    make_here install PREFIX="$PWD/prefix"
    PATH=$PWD/prefix/bin:$PATH
    examples=$PWD/prefix/share/doc/softwind/examples
}

need_python() {
    python3 -c 'import sys; sys.exit(sys.version_info < (3, 9))' || skip 'Python 3.9 is missing'
}

# The way down is out of sight, and the short way to it is a dead end.
test_the_bot_gets_through_a_level_on_single_steps() {
    need_python
    install_here
    printf 'row = %s\n' '#############' '#@....+...#>#' '#.###=#.O.#.#' '#.#...#####.#' \
        '#.+.^...+...#' '#############' | sed '1i\
[level]\
place = O pit' >maze.ini
    mkdir spy
    printf '#!/bin/sh\ntee "%s/commands" | "%s/prefix/bin/softwind-tool" "$@"\n' "$PWD" "$PWD" \
        >spy/softwind-tool
    chmod +x spy/softwind-tool
    PATH=$PWD/spy:$PATH python3 "$examples/bot.py" --level maze.ini | grep 'got through'
    test "$(tail -n 1 commands)" = descend
    fails grep -Ev '^(look|wait|descend|(leap )?(north|east|south|west))$' commands
}

# It solves no puzzles, so it need not get through every level. She is made sturdy, so that this
# tests its way-finding and not how hard the monsters are.
test_the_bot_gets_through_a_generated_level() {
    need_python
    install_here
    printf '[player princess]\nhealth = 500\nstrength = 50\n' >sturdy.ini
    for seed in 1 2 3 4 5 6 7 8; do
        python3 "$examples/bot.py" --data sturdy.ini --seed $seed && return
    done
    return 1
}

test_the_bot_fails_where_there_is_no_way_down() {
    need_python
    install_here
    printf '[level]\nwind = 1\nrow = @.#>\n' >shut.ini
    fails python3 "$examples/bot.py" --level shut.ini >said
    grep 'killed by the gale' said
}

test_the_mod_is_clean_and_adds_what_it_says() {
    install_here
    softwind-tool check "$examples/picnic" 2>said
    test ! -s said
    softwind-tool list >built-in
    softwind-tool list --data "$examples/picnic" | grep -vxFf built-in | tr -s ' \n' ' ' >added
    grep -x 'monster queen-hornet monster hornet loot napkin terrain jam shape picnic-rug ' added
    softwind-tool map --json --data "$examples/picnic" --depth 2 --count 20 | grep picnic-rug >/dev/null
}

# One win in ten shows that it can be won, whatever the built-in monsters of its second level are.
test_the_mod_is_won() {
    install_here
    for seed in 1 2 3 4 5 6 7 8 9 10; do
        softwind-tool bot --json --data "$examples/picnic" --skill planner --seed $seed |
            grep '"state":"won","depth":3,' && return
    done
    return 1
}

run_tests
