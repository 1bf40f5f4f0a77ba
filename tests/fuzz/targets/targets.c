/* Where a format has checksums they are put right first, or nothing would get past them. */
#include "fuzz/targets/targets.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "files/profile_text.h"
#include "files/saved_run.h"
#include "fuzz/targets/exercise.h"
#include "fuzz/targets/hosting.h"
#include "fuzz/targets/input.h"
#include "fuzz/targets/scripts.h"
#include "game/snapshot.h"
#include "recording/playback.h"
#include "settings/config.h"

/* A level of any depth, with some of the kinds that were loaded last put beside her. */
static sw_game *start_among_new_kinds(const sw_content *content, uint64_t seed, sw_errors *errors)
{
    const int depth = seed & 1 ? sw_content_depths(content)
                               : 1 + (int)(seed / 2 % (uint64_t)sw_content_depths(content));
    sw_game *game =
        sw_game_new(content, (sw_setup){.seed = seed, .depth = depth, .developer = true}, errors);
    int kinds = 0;
    while (sw_content_kind(content, kinds))
        kinds++;
    for (int i = 0; game && i < 2 * SW_DIRECTIONS; i++) {
        const sw_kind *kind =
            sw_content_kind(content, i < SW_DIRECTIONS ? kinds - 1 - i % 2
                                                       : (int)((seed >> 8 * i) % (uint64_t)kinds));
        const sw_point at =
            sw_step(sw_view_status(sw_game_view(game))->at, (sw_direction)(i % SW_DIRECTIONS));
        sw_game_submit(game, (sw_command){SW_COMMAND_PLACE, .kind = kind, .at = at});
    }
    return game;
}

static void fuzz_data(sw_source input)
{
    sw_errors errors = {0};
    sw_content *content = sw_content_load(&input, 1, &errors);
    if (content)
        exercise(content, start_among_new_kinds(content, seed_of(input), &errors), seed_of(input));
    check_errors(&errors, !content);
    sw_content_free(content);
}

static void fuzz_level(sw_source input)
{
    sw_errors errors = {0};
    sw_game *game = sw_game_new(
        usual_content(), (sw_setup){.level = &input, .practice = input.size % 4 == 0}, &errors);
    check_errors(&errors, !game);
    exercise(usual_content(), game, seed_of(input));
    sw_level_check(usual_content(), input, &errors);
    sw_level_warnings(usual_content(), input, &errors);
}

/* Each line that starts "--- " names a further file, and the last is also the level to start in. */
static void fuzz_campaign(sw_source input)
{
    enum { MOST_FILES = 6 };
    sw_errors errors = {0};
    sw_text text = {0};
    sw_text_add(&text, "");
    sw_text_add_bytes(&text, input.bytes, input.size);
    sw_source files[MOST_FILES] = {{"input", text.bytes, text.length}};
    size_t count = 1;
    for (char *line = text.bytes;
         count < MOST_FILES && (line = strstr(line, "\n--- ")) && strchr(line + 1, '\n'); count++) {
        char *name = line + strlen("\n--- ");
        files[count - 1].size = (size_t)(line - (const char *)files[count - 1].bytes);
        line = strchr(name, '\n');
        *line++ = '\0';
        files[count] = (sw_source){name, line, (size_t)(text.bytes + text.length - line)};
    }
    const sw_source *level = input.size % 2 ? &files[count - 1] : NULL;
    sw_content *content = sw_content_load_for_level(files, count, level, &errors);
    if (content) {
        const int depth =
            1 + (int)(seed_of(input) % (uint64_t)sw_min(3, sw_content_depths(content)));
        sw_content_warnings(content, &errors);
        sw_level_warnings(content, files[count - 1], &errors);
        if (sw_content_depths(content) <= 3) /* it is slow */
            sw_dungeon_warnings(content, &errors);
        exercise(content,
                 sw_game_new(content,
                             (sw_setup){.seed = seed_of(input), .depth = depth, .level = level},
                             &errors),
                 seed_of(input));
    }
    check_errors(&errors, !content);
    sw_content_free(content);
    free(text.bytes);
}

static void fuzz_settings(sw_source input)
{
    sw_errors config_errors = {0};
    sw_settings settings;
    sw_settings_init(&settings);
    sw_config_read(&settings, input, &config_errors);
    check_errors(&config_errors, false);
    for (sw_key_action action = 0; action < SW_KEY_ACTIONS; action++) {
        const sw_keys *keys = &settings.keymap.keys[action];
        insist_printable(sw_format_keys(keys, sw_key_name).text);
        for (int i = 0; i < keys->count; i++)
            insist(sw_action_for_key(&settings.keymap, keys->at[i]) == action,
                   "a key has two actions");
    }
    const bool lean = settings.values[SW_LEAN];
    const bool clean = !config_errors.count;
    settings.path = as_file(input.bytes, input.size);
    insist(sw_config_store(settings.path.text, "display", "lean", lean ? "no" : "yes"),
           "not stored");
    sw_config_load(&settings, true, &config_errors);
    unlink(settings.path.text);
    insist(!clean || settings.values[SW_LEAN] != lean, "the stored setting does not read back");
}

static void fuzz_snapshot(sw_source input)
{
    sw_errors errors = {0};
    sw_snapshot_fault fault;
    sw_text text = {0};
    sw_snapshot_free(sw_snapshot_read(input, &fault, &errors));
    sw_text_add_bytes(&text, input.bytes, input.size);
    sw_text_add(&text, "\n");
    sw_snapshot_seal(&text);
    sw_snapshot *snapshot =
        sw_snapshot_read((sw_source){"input", text.bytes, text.length}, &fault, &errors);
    if (snapshot) {
        sw_saved_run run;
        sw_asset_paths origin;
        sw_run_read_notes(snapshot, &run, &origin);
        insist(sw_mod_stack_count(&origin.mods) <= SW_MAX_MOD_STACK_SIZE, "too many mods");
        exercise(usual_content(), sw_game_load(usual_content(), snapshot, &errors), seed_of(input));
    }
    check_errors(&errors, !snapshot);
    sw_snapshot_free(snapshot);
    free(text.bytes);
}

static void fuzz_recording(sw_source input)
{
    sw_errors errors = {0};
    sw_playback playback;
    const char *heading = input.size % 2 ? SW_RECORDING_HEADING "1\n" : SW_RECORDING_HEADING "2\n";
    const sw_text text = with_checks(input, input.size % 8 ? heading : "", add_frame_check);
    const bool loaded =
        sw_playback_read(&playback, "input", (sw_bytes){text.bytes, text.length}, &errors);
    check_errors(&errors, !loaded);
    for (int i = 0; loaded && i < 8; i++) {
        sw_playback_seek(&playback, i * 5 % playback.count);
        const sw_picture *picture = &playback.history.latest;
        insist(picture->cursor.x < picture->size.x && picture->cursor.y < picture->size.y,
               "the cursor is outside");
        for (int at = 0; at < sw_min(sw_screen_cell_count(picture), 2000); at++)
            insist_printable(sw_screen_cell_utf8(picture->cells[at]).text);
    }
    sw_playback_free(&playback);
}

/* Whatever loads must be written as a file that loads, and is written the same again. */
static void fuzz_profile(sw_source input)
{
    sw_errors errors = {0};
    sw_profile profile = {0};
    sw_profile again = {0};
    sw_text text = {0};
    sw_text_add_bytes(&text, input.bytes, input.size);
    sw_text_add(&text, "\n");
    sw_text_add(&text, sw_seal_profile(text.bytes, text.length).text);
    check_errors(&errors, sw_profile_from_text((sw_source){"input", text.bytes, text.length},
                                               &profile, &errors) != SW_PROFILE_WHOLE);
    sw_profile_count_run(&profile,
                         &(sw_score){.run = {"1"}, .princess = "dowager", .state = "won"});
    insist(sw_profile_streak(&profile) >= 0 && sw_profile_edicts_unlocked(&profile) >= 0,
           "a total is negative");
    char *first = sw_profile_to_text(&profile);
    insist(sw_profile_from_text((sw_source){"output", first, strlen(first)}, &again, &errors) ==
               SW_PROFILE_WHOLE,
           "it does not read back");
    char *second = sw_profile_to_text(&again);
    insist(strcmp(first, second) == 0, "it reads back differently");
    free(first);
    free(second);
    free(text.bytes);
    sw_profile_free(&profile);
    sw_profile_free(&again);
}

const fuzz_target fuzz_targets[] = {{"data", fuzz_data},
                                    {"campaign", fuzz_campaign},
                                    {"level", fuzz_level},
                                    {"settings", fuzz_settings},
                                    {"snapshot", fuzz_snapshot},
                                    {"journal", fuzz_journal},
                                    {"recording", fuzz_recording},
                                    {"scores", fuzz_scores},
                                    {"score-index", fuzz_score_index},
                                    {"watch", fuzz_watch},
                                    {"server", fuzz_server},
                                    {"commands", fuzz_commands},
                                    {"profile", fuzz_profile},
                                    {0}};
