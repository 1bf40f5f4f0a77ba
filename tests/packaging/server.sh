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

test_a_run_given_up_at_the_start_leaves_nothing() {
    printf 'nQynQyq' | serve --name Ada | grep unranked
    test -z "$(find state -type f -size +0 ! -name 'profile*')"
    serve --scores | grep 'No run'
}

# The date that the game sees must not change during a test.
keep_clear_of_midnight() {
    while [ "$(date -u +%H%M)" = 2359 ]; do
        sleep 1
    done
}

test_the_daily_dungeon_is_shared_secret_and_tried_once() {
    keep_clear_of_midnight
    printf 'd.' | serve --name Ada >said
    printf . | serve --name Bea --daily >>said
    seed=$(sed -n 's/^seed = //p' state/runs/Ada/snapshot)
    grep -x "seed = $seed" state/runs/Bea/snapshot
    test "$seed" != "$(date -u +%Y%m%d)"
    printf '.Qyq' | serve --name Ada --daily --new | tee -a said | grep 'turn 2, seed secret'
    printf 'd\rq' | serve --name Ada | grep 'You have had your one attempt'
    serve --name Ada --daily </dev/null | grep 'You have had your one attempt'
    serve --scores --table daily | tee -a said | grep '^  1 .* secret  Ada, gave up$'
    serve --scores --json >>said
    fails grep -r "$seed" said state/scores state/records state/recordings state/xlogfile
}

test_without_a_server_a_retry_of_the_daily_is_marked_and_unranked() {
    keep_clear_of_midnight
    set -- "$BUILD/softwind" --screen-reader --state-dir state
    printf '.Qyr.Qyq' | "$@" --daily | grep -c 'a retry, unranked' | grep -x 1
    printf . | "$@" --seed "$(date -u +%Y%m%d)"
    printf Qyq | "$@" | grep 'a retry, unranked'
    printf '.Qyq' | "$@" --daily --name Bea
    "$@" --scores --table daily | cut -c 3,44- >table
    printf '%s\n' '# Who' '1 Princess, gave up' '2 Bea, gave up' '- Princess, daily retry, gave up' \
        '- Princess, daily retry, gave up' | diff - table
    test "$(grep -c 'ranked=0.*retry=1' state/xlogfile)" = 2
}

test_a_group_reads_what_is_in_the_shared_folders_and_nothing_else() {
    keep_clear_of_midnight
    mkdir -p state/scores state/records state/recordings
    chmod 2750 state state/*
    printf 'n.Qyq' | serve --name Ada
    printf 'd.Qyq' | serve --name Bea
    printf 'n.' | serve --name Cat
    find state/* -perm -040 | sed 's/[0-9][-0-9]*/N/' | LC_ALL=C sort | uniq -c | tr -s ' \n' ' ' >shared
    grep -x ' 1 state/recordings 2 state/recordings/N.rec 1 state/records 1 state/records/N.txt 1 state/scores 2 state/scores/N.ini 1 state/xlogfile ' shared
    test -z "$(find state -perm -004 -o -perm -020)"
}

test_the_recordings_are_capped() {
    mkdir -p state/recordings
    dd if=/dev/zero of=state/recordings/1.rec bs=1024 count=2000
    touch -t 202001010000 state/recordings/1.rec
    printf 'n.' | serve --recording-space 3
    test -s state/recordings/1.rec
    printf . | serve --recording-space 1
    test ! -e state/recordings/1.rec
    test -s state/recordings/*.rec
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
