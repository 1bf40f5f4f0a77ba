#!/bin/sh
# A script written against release 0.1: every command of softwind-tool, and every field of its JSON.
. tests/support/tap.sh

here=$top/tests/released
number='[0-9]+'
text='".+"'

tool() {
    "$BUILD/softwind-tool" "$@"
}

# Usage: level ROW [PLACE]...
level() {
    printf '[level]\nwind = %s\nway-down = %s\nrow = %s\n' "${wind:-0}" "${way:-wins}" "$1" >level.ini
    shift
    for place; do
        echo "place = $place" >>level.ini
    done
}

read_last_line() {
    tail -n 1 lines | awk -f "$here/fields.awk" >fields
}

# Usage: play COMMAND,COMMAND... [FLAG]...
play() {
    printf '%s' "$1" | tr , '\n' >commands
    shift
    tool play --seed 1 --data "$here/mod" --level level.ini "$@" <commands >lines
    test "$(grep -c '' lines)" = $(($(grep -c '' commands) + 1))
    read_last_line
}

# Usage: has PREFIX PATH=PATTERN...
has() {
    prefix=$1
    shift
    for field; do
        grep -Eqx -e "$prefix$field" fields || { grep -E "^$prefix" fields; return 1; }
    done
}

value_of() {
    sed -n "s/^$1=//p" fields | tr -d '"'
}

# The prefix of the first object whose field $1 is the string $2.
object() {
    sed -n "s/^\(objects\.[0-9]*\.\)$1=\"$2\"\$/\1/p" fields | sed 1q | grep . || echo absent.
}

test_the_first_line_is_the_start() {
    level '>@.k'
    play ''
    has '' turn=0 depth=1 "score=$number" 'wind="soft"' 'state="playing"' 'marks=\[\]' \
        'messages.0="Event arrived, you."'
    has player. x=1 y=0 health=50 limit=50 strength=6 speed=7 poison=0 weakness=0 lethargy=0 keys=0 \
        "leaps=$number" 'pack=\{\}'
    has "$(object class key)" "id=$number" 'kind="key"' x=3 y=0 'state="resting"'
    for move in wait east west 'leap east'; do
        has "forecast.$move." least=0 most=0 unknown=false lethal=false 'effect=""'
    done
    fails grep -E '^(cause|error|refused|stopped|forecast\.north)' fields
}

test_steps_waits_and_leaps_move_her() {
    level '>@...'
    echo 'row = .....' >>level.ini
    play south,east,east,north,west,wait
    has '' turn=6 player.x=2 player.y=0
    leaps=$(value_of player.leaps)
    play 'leap east'
    has '' turn=1 player.x=3 "player.leaps=$((leaps - 1))"
}

test_journeys_take_many_turns_for_one_line() {
    level '#>..@....k#'
    play 'travel 7 0'
    has '' turn=3 player.x=7
    play travel
    has '' turn=3 player.x=1
    play explore
    has '' player.keys=1
    play rest
    has '' turn=0 'stopped="Phrase rested."'
    level '>@.....#'
    play 'run east'
    has '' turn=5 player.x=6
}

test_a_run_ends_with_a_cause() {
    level '>@'
    play west,descend
    has '' 'state="won"' 'cause="ended by winning"' 'score=[1-9][0-9]*'
    play abandon
    has '' 'state="dead"' 'cause="ended by giving up"'
    way=descends
    level '>@'
    play west,descend
    has '' depth=2 'state="playing"'
}

test_a_command_that_does_nothing_says_why() {
    level '>@#'
    play east
    has '' turn=0 'refused="Phrase wall."'
    play curtsey-twice
    has '' turn=0 "error=$text"
    play 'jump 2'
    has '' depth=1 'refused="Phrase not-developer."'
}

test_loot_is_packed_used_and_dropped() {
    level '>@bbt' 'b loot old-bun' 't loot old-toadstool'
    play east
    has '' 'messages.0="Packed/princess/the princess/a princess/old bun/the old bun/an old bun/1 old bun/1."'
    play 'east,east,use old-bun'
    has '' player.pack.old-bun=1 player.health=53 'messages.[0-9]+="Healed 3, points."'
    play 'east,east,drop old-bun'
    has '' player.pack.old-bun=1
    has "$(object kind old-bun)" x=3 'class="loot"'
    play east,east,east
    has player. 'poison=[45]' weakness=2 lethargy=3 strength=4 speed=4
    level '>@g..m' 'g loot old-glass' 'm monster old-goose habit=stays'
    play 'east,use old-glass 5 0'
    has '' player.x=5
}

test_a_monster_has_numbers_and_marks() {
    level '>@..a' 'a monster old-archer holds=old-bun'
    play ''
    has "$(object kind old-archer)" 'class="monster"' health=9 limit=9 strength=1 speed=0 poison=0 \
        weakness=0 lethargy=0 angry=false cornered=false count=2 'holds="old-bun"'
    has forecast.east. 'effect="Phrase will-corner."'
    play wait,wait
    archer=$(object kind old-archer)
    has '' "${archer}count=0" marks.0.x=1 marks.0.y=0 "marks.0.by=$(value_of "${archer}id")"
    has forecast.wait. least=4 most=4 lethal=false
    play wait,wait,wait
    has '' player.health=46
    play "$(yes wait | sed 200q)"
    has '' 'state="dead"' 'cause="ended by an old archer"'
    grep '"state":"playing"' lines | tail -n 1 | awk -f "$here/fields.awk" >fields
    has forecast.wait. lethal=true
    play east
    has "$(object kind old-archer)" cornered=true
    play 'leap east'
    has "$(object kind old-archer)" 'health=[3-8]' angry=true
}

test_objects_go_through_their_states() {
    level '>@kc' 'c chest old-chest'
    play east
    has '' player.keys=1 forecast.east.unknown=true
    play east,east
    has "$(object class chest)" 'state="open"'
    play east,east,east
    has '' "$(object class chest)"'state="empty"' player.pack.old-bun=1
    way=barred
    level '>@l.vi' 'l lever name=one' 'v spikes lever=one offset=2' 'i loot old-ice'
    play ''
    has "$(object class spikes)" 'state="raised"' offset=2 'label="one"'
    has '' "$(object class way-down)"'state="barred"' "$(object kind old-ice)timer=20"
    play east
    has "$(object class lever)" 'state="pulled"' 'label="one"'
    has "$(object class spikes)" 'state="held"'
}

test_the_wind_rises_to_a_gale() {
    wind=40
    level '>@s' 's loot old-storm'
    play "$(yes wait | sed 41q)"
    has '' 'wind="rising"'
    play east
    has '' 'wind="gale"'
}

test_a_developer_jumps_and_places() {
    level '>@#.'
    play 'place loot old-bun 3 0' --developer
    has "$(object kind old-bun)" x=3 y=0
    play 'jump 2' --developer
    has '' depth=2 "$(object kind old-stairs)"'class="way-down"'
}

# Whatever the layout, some side of a chest can be stood on.
test_a_chest_offers_two_and_she_chooses_one() {
    level '>@k'
    play_quietly() {
        printf 'east,jump 1,%s' "$1" | tr , '\n' |
            tool play --developer --data "$here/quiet" --level level.ini >lines
        read_last_line
    }
    play_quietly ''
    x=$(value_of "$(object class chest)x")
    y=$(value_of "$(object class chest)y")
    for side in "$((x - 1)) $y,east" "$((x + 1)) $y,west" "$x $((y - 1)),south" "$x $((y + 1)),north"; do
        opening="place player princess $side,${side#*,}"
        play_quietly "$opening"
        test "$(object state offering)" = absent. || break
    done
    has "$(object state offering)" 'class="chest"' "offers.0=$text" "offers.1=$text"
    play_quietly "$opening,choose $(value_of "$(object state offering)offers.1")"
    has "$(object state empty)" 'class="chest"' "x=$x" "y=$y"
    fails grep -E '^(error|refused)=|\.offers\.' fields
}

test_a_map_line_describes_a_level() {
    tool map --json --data "$here/mod" --seed 4 --count 2 --depth 2 >lines
    test "$(grep -c '' lines)" = 2
    read_last_line
    has '' seed=5 depth=2 'name="The Old Halls"' 'rows.0="[#.]+"' 'rooms.[0-9]+.name="The Old (Pantry|Scullery)"'
    has rooms.0. "x=$number" "y=$number" "width=$number" "height=$number" "name=$text"
    has links.0. "from=$number" "to=$number" 'primary=(true|false)'
    has '' "rooms.$(value_of links.0.from).name=$text" "rooms.$(value_of links.0.to).name=$text"
    her=$(object class player)
    has '' "rows.$(value_of "${her}y")=\"[#.]{$(value_of "${her}x")}\\.[#.]*\""
    tool map --data "$here/mod" --depth 2 | grep -q 'The Old Halls'
}

test_a_bot_line_describes_a_run() {
    level '#@..>#'
    for skill in random reckless careful expert rusher; do
        tool bot --json --skill $skill --seed 4 --count 2 --data "$here/mod" --level level.ini >lines
        test "$(grep -c '' lines)" = 2
        read_last_line
        has '' seed=5 'state="(won|dead|playing)"' depth=1 "turns=$number" "score=$number" 'cause=".*"'
        has kills. blade=0 hazard=0 mark=0
    done
    has '' 'state="won"' 'cause="ended by winning"' turns=4
}

run_tests
