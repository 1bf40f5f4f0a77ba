/* What each format once stored, under tests/kept/. Those files are never changed or removed. */
#include "files/profile_store.h"
#include "files/resume.h"
#include "recording/playback.h"
#include "recording/recorder.h"
#include "support/scene.h"
#include "support/shell.h"

static const struct {
    const char *folder;
    int turn, depth, health;
    const char *score;
} kept[] = {
    {"format-1", 137, 1, 20, "0     1   137 2026-12-25         3  Princess, gave up"},
    {"format-1-deep", 1347, 5, 25, "Princess, gave up"},
};

static void copy_state(const char *folder)
{
    const char *path = at_end(free, realpath(format("tests/kept/%s", folder), NULL));
    assert_non_null(path);
    assert_int_equal(setenv("KEPT", path, 1), 0);
    assert_int_equal(run("rm -rf state; cp -R \"$KEPT\" state && chmod -R u+w state").status, 0);
}

static void free_materials(void *resumed)
{
    sw_assets_free(&((sw_resumed *)resumed)->assets);
}

TEST(every_kept_save_loads_and_plays_on)
{
    assert_in_range(SW_COUNT(kept), SW_SAVE_FORMAT, 99);
    for (int i = 0; i < SW_COUNT(kept); i++) {
        sw_errors errors = {0};
        sw_random random = {1};
        sw_slot slot;
        sw_resumed *resumed = at_end(free_materials, scratch(sizeof *resumed));
        copy_state(kept[i].folder);
        sw_slot_init(&slot, in_folder("state"), "Princess");
        assert_int_equal(sw_resume(&slot, NULL, resumed, &errors), SW_FOUND_RUN);
        sw_game *game = adopt(resumed->run.game);
        assert_string_equal(resumed->damage, "");
        assert_int_equal(status()->turn, kept[i].turn);
        assert_int_equal(status()->depth, kept[i].depth);
        assert_int_equal(status()->body.health, kept[i].health);
        for (int left = 300; left > 0; left--) {
            sw_game_submit(game, random_command(&random));
            assert_sound();
        }
        assert_true(status()->turn > kept[i].turn);
    }
}

TEST(a_save_of_format_1_goes_on_down_through_wings_that_it_has_not_seen)
{
    sw_errors errors = {0};
    sw_slot slot;
    sw_resumed *resumed = at_end(free_materials, scratch(sizeof *resumed));
    const char *seen = " gatehouse cellars cisterns kitchens orangery ";
    copy_state("format-1-deep");
    sw_slot_init(&slot, in_folder("state"), "Princess");
    assert_int_equal(sw_resume(&slot, NULL, resumed, &errors), SW_FOUND_RUN);
    adopt(resumed->run.game);
    assert_string_equal(status()->wing, "orangery");
    assert_string_equal(world()->run.wings[3]->id.text, "kitchens");
    while (status()->depth < 10) {
        SW_EACH_OF (monster, &world()->objects, SW_MONSTER)
            sw_remove(world(), monster);
        the(SW_WAY_DOWN)->state = SW_RESTING;
        sw_put(world(), her(), where(the(SW_WAY_DOWN)));
        play("descend");
        assert_lacks(seen, format(" %s ", status()->wing));
        seen = format("%s%s ", seen, status()->wing);
    }
    assert_string_equal(status()->wing, "ballroom");
}

/* This fails if a digest is ever worked out in another way. The data has moved, so it is given. */
TEST(the_kept_journal_of_format_2_is_replayed_whole)
{
    sw_errors errors = {0};
    sw_slot slot;
    sw_resumed *given = at_end(free_materials, scratch(sizeof *given));
    sw_resumed *resumed = at_end(free_materials, scratch(sizeof *resumed));
    copy_state("journal-2-killed");
    sw_slot_init(&slot, in_folder("state"), "Princess");
    assert_true(sw_assets_load(&given->assets, (const char *[]){in_folder("state/mod"), NULL}, NULL,
                               &errors));
    assert_int_equal(sw_resume(&slot, &given->assets, resumed, &errors), SW_FOUND_RUN);
    adopt(resumed->run.game);
    assert_int_equal(resumed->lost, 0);
    assert_false(resumed->set_aside[SW_JOURNAL]);
    assert_int_equal(status()->turn, 30);
    assert_int_equal(status()->body.health, 45);
}

static void free_playback(void *playback)
{
    sw_playback_free(playback);
}

TEST(the_kept_recording_plays_whole)
{
    sw_playback *playback = at_end(free_playback, scratch(sizeof *playback));
    assert_true(sw_playback_load(
        playback, sw_recording_path("tests/kept/format-1", "20261225-100839-008987709").text,
        &(sw_errors){0}));
    assert_int_equal(playback->lost, 0);
    sw_playback_seek(playback, playback->count);
    const char *last = at_end(free, sw_picture_as_text(&playback->history.latest));
    assert_has(last, "Depth 1  Turn 31\n─ The Murder Hole ─");
    assert_has(last, "» You recall another engagement.");
}

TEST(the_kept_settings_are_all_obeyed)
{
    copy_state("format-1");
    const outcome result =
        run("softwind --config state/config --settings >now && grep . state/config | while read -r "
            "line; do grep -qF \"$line\" now || echo \"$line\"; done");
    assert_int_equal(result.status, 0);
    assert_string_equal(result.out, "");
}

TEST(every_kept_score_is_listed)
{
    for (int i = 0; i < SW_COUNT(kept); i++) {
        copy_state(kept[i].folder);
        assert_has(run("softwind --scores --state-dir state").out, kept[i].score);
    }
}

static void close_profile(void *store)
{
    sw_profile_store_close(store);
}

TEST(the_kept_profile_loads_whole)
{
    sw_profile_store *store = at_end(close_profile, scratch(sizeof *store));
    copy_state("profile-1");
    sw_profile_store_init(store, in_folder("state"), "Princess");
    const sw_profile *profile = sw_stored_profile(store);
    assert_string_equal(store->damage, "");
    assert_false(profile->changed);
    assert_int_equal(sw_profile_get(profile, SW_TOTAL, SW_TOTAL_RUNS), 5);
    assert_int_equal(sw_profile_streak(profile), 1);
    assert_int_equal(sw_profile_edicts_unlocked(profile), 4);
    assert_int_equal(sw_profile_get(profile, SW_KILLER, "killed by a lancer"), 2);
    assert_int_equal(sw_profile_get(profile, SW_FEAT_EARNED, "two-birds"), 5);
    assert_int_equal(sw_profile_get(profile, SW_MONSTER_MET, "host"), 1);
    assert_int_equal(sw_etude_best(store, "first"), 2);
}
