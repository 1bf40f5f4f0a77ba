#!/bin/sh
# The game on a public server. Plain lines need no terminal, and share all else with the panes.
. tests/support/tap.sh

serve() {
    "$BUILD/softwind" --server --screen-reader --state-dir state "$@"
}

test_flags_that_choose_a_dungeon_or_a_file_are_refused() {
    for flag in --developer --seed=1 --level=a --replay=a; do
        serve $flag 2>err </dev/null || test $? = 2
        grep -q 'allows none of' err
    done
}

test_the_seed_is_hidden_until_the_end_and_cannot_be_chosen() {
    printf 'n.@?vVecmBGPT\032t' | serve --name Ada >during
    printf 'Qy' | serve --name Ada >after
    seed=$(sed -n 's/^seed = //p' state/scores/*)
    test "${#seed}" -gt 9
    grep "seed $seed" after
    fails grep -Ei "$seed|seed|jump to" during
    fails grep -Ei 'same seed|state/' after
}

test_settings_belong_to_a_name_and_cannot_change_it() {
    mkdir -p state/runs/Ada
    printf '[player]\nname = Queen\n' >state/runs/Ada/config
    printf 'nOj\r\033\033[15~Qy' | serve --name Ada | grep 'Ada: gave up'
    grep 'ascii = yes' state/runs/Ada/config
    serve --name Bea --settings | grep 'ascii = no'
}

test_an_idle_game_saves_and_exits() {
    mkfifo keys
    exec 3<>keys
    printf 'n..' >&3
    serve --idle-limit 1 <keys | grep 'No key came'
    serve </dev/null | grep 'Turn 2'
}

test_a_hundred_games_end_together_and_no_score_is_lost() {
    mkfifo gate
    exec 3<>gate
    player=0
    while [ $((player += 1)) -le 100 ]; do
        (exec 3>&- && { printf 'n.Q' && cat && printf yq; } <gate | serve --name "p$player" >"p$player.out") &
    done
    patience=600
    until [ "$(cat ./*.out | grep -c '(y/n)')" = 100 ]; do
        test $((patience -= 1)) -gt 0
        sleep 0.2
    done
    exec 3>&-
    wait
    serve --scores >table
    test "$(grep -o 'p[0-9]*, gave up' table | sort -u | grep -c .)" = 100
    test "$(grep -c . table)" = 101
    test "$(cut -f 3 state/xlogfile | sort -u | grep -c '^name=p')" = 100
    test "$(grep -c '' state/xlogfile)" = 100
}

run_tests
