#include <stdio.h>
#include <string.h>

#include "files/profile_store.h"
#include "files/profile_text.h"
#include "support/shell.h"

#define FOLDER "state/profiles/Ann/"

static void close_store(void *store)
{
    sw_profile_store_close(store);
}

static sw_profile_store *open_store(const char *name)
{
    sw_profile_store *store = at_end(close_store, scratch(sizeof *store));
    sw_profile_store_init(store, in_folder("state"), name);
    return store;
}

static int stored(sw_topic topic, const char *id)
{
    return sw_profile_get(sw_stored_profile(open_store("Ann")), topic, id);
}

/* As release 0.1 wrote one. */
static void write_old_score(int run, const char *name, const char *state, const char *cause)
{
    write_text(
        format("state/scores/%d.ini", run),
        format("[score]\nformat = 1\nversion = 0.1\nname = \"%s\"\ncause = \"%s\"\nstate = %s\n"
               "points = %d\ndepth = %d\nturns = 9\nseed = 7\ndate = 2026-01-02\nrun = %d\n",
               name, cause, state, 100 - run, run, run));
}

TEST(an_etude_keeps_its_fewest_moves)
{
    assert_int_equal(sw_etude_best(open_store("Ann"), "pit"), 0);
    assert_string_equal(run("ls").out, "");
    for (int i = 0; i < 3; i++)
        assert_true(sw_record_etude(open_store("Ann"), "pit", ((int[]){5, 3, 4})[i]));
    assert_int_equal(sw_etude_best(open_store("Ann"), "pit"), 3);
    assert_int_equal(sw_etude_best(open_store("../Ann"), "pit"), 0);
}

TEST(it_starts_from_her_old_scores_in_order)
{
    write_old_score(1, "Ann", "dead", "killed by a page");
    write_old_score(2, "Ann", "won", "stilled the wind");
    write_old_score(3, "Ann", "won", "stilled the wind");
    write_old_score(4, "Ann", "dead", "gave up");
    write_old_score(5, "Bea", "dead", "killed by a page");
    write_old_score(6, "Ann", "won", "stilled the wind");
    sw_profile *profile = sw_stored_profile(open_store("Ann"));
    sw_profile_count_run(profile, &(sw_score){.run = {"6"}, .state = "won"});
    assert_int_equal(sw_profile_get(profile, SW_TOTAL, SW_TOTAL_RUNS), 5);
    assert_int_equal(sw_profile_get(profile, SW_PRINCESS_WINS, "princess"), 3);
    assert_int_equal(sw_profile_get(profile, SW_TOTAL, SW_TOTAL_BEST_STREAK), 2);
    assert_int_equal(sw_profile_streak(profile), 1);
    assert_int_equal(sw_profile_edicts_unlocked(profile), 1);
    assert_int_equal(sw_profile_get(profile, SW_KILLER, "killed by a page"), 1);
    assert_int_equal(profile->topics[SW_KILLER].count, 1);
}

TEST(two_games_lose_nothing_of_each_others)
{
    sw_profile_store *first = open_store("Ann");
    sw_profile_store *second = open_store("Ann");
    sw_profile_note(sw_stored_profile(first), SW_KILLER, " a \"page\"  # é ", 2);
    assert_true(sw_record_etude(second, "pit", 3));
    assert_true(sw_profile_store_save(first));
    assert_int_equal(stored(SW_ETUDE_SOLVED, "pit"), 3);
    assert_int_equal(stored(SW_KILLER, " a \"page\"  # é "), 2);
}

TEST(any_changed_or_missing_byte_is_noticed)
{
    sw_record_etude(open_store("Ann"), "pit", 3);
    char *text = read_text(in_folder(FOLDER "profile"));
    const size_t size = strlen(text);
    for (size_t i = 0; i < size; i++) {
        sw_profile profile = {0};
        assert_int_equal(
            sw_profile_from_text((sw_source){NULL, text, i}, &profile, &(sw_errors){0}),
            SW_PROFILE_DAMAGED);
        text[i] ^= 1;
        assert_int_equal(
            sw_profile_from_text((sw_source){NULL, text, size}, &profile, &(sw_errors){0}),
            SW_PROFILE_DAMAGED);
        text[i] ^= 1;
        assert_false(profile.changed);
    }
}

TEST(a_damaged_copy_is_set_aside_and_mended_from_the_other)
{
    sw_record_etude(open_store("Ann"), "pit", 3);
    write_text(FOLDER "profile", "rubbish");
    sw_profile_store *store = open_store("Ann");
    assert_int_equal(sw_etude_best(store, "pit"), 3);
    assert_has(store->damage, "profile.aside-1. Its other copy is whole");
    assert_string_equal(run("cd " FOLDER "; cat profile.aside-1; cmp profile copy").out, "rubbish");
}

TEST(with_both_copies_damaged_it_starts_from_the_scores_again)
{
    write_old_score(1, "Ann", "dead", "killed by a page");
    write_text(FOLDER "profile", "");
    write_text(FOLDER "copy", "rubbish");
    sw_profile_store *store = open_store("Ann");
    assert_int_equal(sw_profile_get(sw_stored_profile(store), SW_TOTAL, SW_TOTAL_RUNS), 1);
    assert_has(store->damage, "start afresh");
    assert_int_equal(count_in(run("ls " FOLDER).out, "aside"), 2);
}

TEST(a_newer_format_is_refused_by_number_and_left_untouched)
{
    write_text(FOLDER "profile", "[profile]\nformat = 2\n");
    sw_profile_store *store = open_store("Ann");
    assert_false(sw_record_etude(store, "pit", 3));
    assert_has(store->error, "format 2");
    assert_string_equal(run("cd " FOLDER "; ls; cat profile").out,
                        "lock\nprofile\n[profile]\nformat = 2\n");
}

TEST(a_failed_save_harms_nothing_and_is_made_good_by_the_next)
{
    sw_profile_store *store = open_store("Ann");
    sw_record_etude(store, "pit", 3);
    run("mkdir " FOLDER "unfinished");
    assert_false(sw_record_etude(store, "wax", 4));
    assert_true(*store->error);
    assert_int_equal(stored(SW_ETUDE_SOLVED, "pit"), 3);
    run("rmdir " FOLDER "unfinished");
    assert_true(sw_profile_store_save(store));
    assert_int_equal(stored(SW_ETUDE_SOLVED, "wax"), 4);
}

TEST(a_profile_at_every_limit_reads_back)
{
    sw_profile_store *store = open_store("Ann");
    char id[SW_MAX_FACT_ID + 2];
    for (int i = 0; i <= SW_MAX_FACTS; i++) {
        snprintf(id, sizeof id, "%0*d", SW_MAX_FACT_ID, i);
        assert_int_equal(
            sw_profile_note(sw_stored_profile(store), SW_KILLER, id, SW_MAX_FACT_NUMBER),
            i < SW_MAX_FACTS);
    }
    assert_false(sw_profile_note(sw_stored_profile(store), SW_LOOT_MET, format("%s0", id), 1));
    assert_true(sw_profile_store_save(store));
    assert_int_equal(sw_stored_profile(open_store("Ann"))->topics[SW_KILLER].count, SW_MAX_FACTS);
}
