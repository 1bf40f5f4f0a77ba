#include "files/resume.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef enum snapshot_state { INTACT, ABSENT, DAMAGED, UNREADABLE } snapshot_state;

static snapshot_state read_snapshot(const sw_slot *slot, sw_run_file file, sw_snapshot **snapshot,
                                    sw_errors *errors)
{
    sw_snapshot_fault fault;
    sw_bytes bytes;
    *snapshot = NULL;
    if (!sw_slot_has(slot, file))
        return ABSENT;
    if (!sw_read_file(sw_slot_path(slot, file).text, &bytes)) {
        const int cause = errno;
        sw_errors_add(errors, NULL, 0, "%s", strerror(cause));
        return cause == EFBIG ? DAMAGED : UNREADABLE;
    }
    *snapshot = sw_snapshot_read((sw_source){NULL, bytes.data, bytes.size}, &fault, errors);
    free(bytes.data);
    if (*snapshot)
        return INTACT;
    return fault == SW_SNAPSHOT_DAMAGED ? DAMAGED : UNREADABLE;
}

static bool is_same_level(const sw_asset_paths *a, const sw_asset_paths *b)
{
    return *a->level.text && *b->level.text && a->level_checksum == b->level_checksum;
}

static bool has_same_level_kinds(const sw_asset_paths *a, const sw_asset_paths *b)
{
    return a->level_kinds == b->level_kinds && (!a->level_kinds || is_same_level(a, b));
}

/* A file that has moved is known by the flag that names it: a level file by its checksum, and a
 * stack of data folders by the old one's failing. The new stack must be as tall, or naming only the
 * folder that moved would drop the others. */
static bool load_assets(sw_resumed *resumed, sw_asset_paths origin, const sw_assets *requested,
                        sw_errors *errors)
{
    sw_assets *assets = &resumed->assets;
    const bool could_serve =
        requested && has_same_level_kinds(&origin, &requested->origin) &&
        sw_mod_stack_count(&origin.mods) == sw_mod_stack_count(&requested->origin.mods);
    const bool same = could_serve && strcmp(origin.mods.text, requested->origin.mods.text) == 0;
    const sw_path level = requested && is_same_level(&origin, &requested->origin)
                              ? requested->origin.level
                              : origin.level;
    const bool level_moved = strcmp(level.text, origin.level.text) != 0;
    origin.level = level;
    sw_assets_free(assets);
    if (same || !sw_assets_reload(assets, &origin, errors)) {
        sw_assets_free(assets);
        if (!could_serve)
            return false;
        *assets = (sw_assets){requested->content, .origin = requested->origin, .borrowed = true};
    }
    assets->origin.level = level;
    assets->origin.level_checksum = origin.level_checksum;
    resumed->moved = level_moved || strcmp(assets->origin.mods.text, origin.mods.text) != 0;
    return true;
}

static sw_resume_result drop_game(sw_resumed *resumed, sw_resume_result result)
{
    sw_game_free(resumed->run.game);
    resumed->run.game = NULL;
    return result;
}

static bool replay_journals(const sw_slot *slot, sw_journal_progress *progress, sw_resumed *resumed,
                            sw_errors *errors)
{
    for (sw_run_file file = SW_PREVIOUS_JOURNAL; file <= SW_JOURNAL; file++) {
        sw_journal_report report;
        if (!sw_journal_replay(sw_slot_path(slot, file).text, progress, &report, errors))
            return false;
        resumed->set_aside[file] = report.set_aside;
        resumed->journal = report.kept;
    }
    return true;
}

/* A command cannot be taken back. So if one has another result than she saw, the snapshot is loaded
 * again and the replay stops short of it. */
static bool catch_up(const sw_slot *slot, const sw_snapshot *snapshot, sw_resumed *resumed,
                     sw_errors *errors)
{
    sw_saved_run *run = &resumed->run;
    const uint64_t start = run->commands;
    sw_journal_progress progress = {run, .limit = UINT64_MAX};
    if (!replay_journals(slot, &progress, resumed, errors))
        return false;
    resumed->disagreed = progress.stop != SW_REPLAY_NOT_STOPPED;
    if (progress.stop == SW_REPLAY_OVERSHOT) {
        progress = (sw_journal_progress){run, .limit = run->commands};
        sw_game_free(run->game);
        run->game = sw_game_load(resumed->assets.content, snapshot, errors);
        run->commands = start;
        if (!run->game || !replay_journals(slot, &progress, resumed, errors))
            return false;
    }
    resumed->lost = progress.latest > run->commands ? progress.latest - run->commands : 0;
    resumed->current &= run->commands == start && !resumed->moved;
    return true;
}

/* For an incompatible save it adds only the bare cause to `errors`. */
static sw_resume_result load_run(const sw_slot *slot, const sw_snapshot *snapshot,
                                 const sw_assets *requested, sw_resumed *resumed, sw_errors *errors)
{
    sw_saved_run *run = &resumed->run;
    sw_errors data_errors = {0};
    sw_asset_paths origin;
    sw_run_read_notes(snapshot, run, &origin);
    resumed->mods = sw_max(resumed->mods, sw_mod_stack_count(&origin.mods));
    resumed->level_kinds |= origin.level_kinds;
    run->assets = &resumed->assets;
    if (load_assets(resumed, origin, requested, &data_errors))
        run->game = sw_game_load(resumed->assets.content, snapshot, errors);
    else
        sw_errors_add(errors, NULL, 0, "%s", data_errors.lines[0]);
    if (run->game && !catch_up(slot, snapshot, resumed, errors))
        return drop_game(resumed, SW_FOUND_UNREADABLE);
    if ((!run->game || sw_run_status(run)->fate == SW_PLAYING) &&
        sw_results_find(slot, run->id, &resumed->ending))
        return drop_game(resumed, SW_FOUND_ENDED);
    if (run->game && sw_slot_has(slot, SW_OVER))
        sw_game_submit(run->game, (sw_command){.type = SW_COMMAND_ABANDON, .confirmed = true});
    return run->game ? SW_FOUND_RUN : SW_FOUND_INCOMPATIBLE;
}

/* Drafts are not synced, so a power cut may damage one. That is reported only if there is no
 * snapshot to fall back on. */
static bool set_aside(const sw_slot *slot, sw_run_file file, const char *cause, sw_resumed *resumed)
{
    sw_path kept_as;
    if (!sw_slot_set_aside(slot, file, &kept_as))
        return false;
    if (!*resumed->damage && (file != SW_DRAFT || !sw_slot_has(slot, SW_SNAPSHOT))) {
        snprintf(resumed->damage, sizeof resumed->damage, "%s", cause);
        resumed->kept_as = kept_as;
    }
    return true;
}

/* Returns SW_FOUND_NOTHING if this snapshot is absent or damaged. */
static sw_resume_result try_snapshot(const sw_slot *slot, sw_run_file file,
                                     const sw_assets *requested, sw_resumed *resumed,
                                     sw_errors *errors)
{
    sw_errors why = {0};
    sw_snapshot *snapshot;
    const snapshot_state found = read_snapshot(slot, file, &snapshot, &why);
    if (found == UNREADABLE ||
        (found == DAMAGED && !set_aside(slot, file, why.lines[0], resumed))) {
        sw_errors_add(errors, sw_slot_path(slot, file).text, 0, "%s", why.lines[0]);
        return SW_FOUND_UNREADABLE;
    }
    if (found != INTACT)
        return SW_FOUND_NOTHING;
    resumed->current = file == SW_SNAPSHOT && !*resumed->refusal;
    const sw_resume_result result = load_run(slot, snapshot, requested, resumed, &why);
    sw_snapshot_free(snapshot);
    if (result == SW_FOUND_UNREADABLE)
        sw_errors_add(errors, NULL, 0, "%s", why.lines[0]);
    if (result == SW_FOUND_INCOMPATIBLE && !*resumed->refusal)
        snprintf(resumed->refusal, sizeof resumed->refusal, "%s", why.lines[0]);
    resumed->set_aside[file] = result == SW_FOUND_INCOMPATIBLE;
    return result;
}

static void explain_refusal(const sw_resumed *resumed, sw_errors *errors)
{
    char hint[100] = "";
    if (resumed->mods == 1)
        snprintf(hint, sizeof hint, "if its data has moved, --data names the new place, or ");
    else if (resumed->mods > 1)
        snprintf(hint, sizeof hint,
                 "if any of its %d mods has moved, give each again with --data, or ",
                 resumed->mods);
    sw_errors_add(
        errors, NULL, 0, "the saved run cannot be loaded (%.300s); %s%s--new sets it aside",
        resumed->refusal,
        resumed->level_kinds ? "if its level file has moved, --level names the new place, or " : "",
        hint);
}

sw_resume_result sw_resume(const sw_slot *slot, const sw_assets *requested, sw_resumed *resumed,
                           sw_errors *errors)
{
    *resumed = (sw_resumed){0};
    for (sw_run_file file = SW_DRAFT; file <= SW_PREVIOUS; file++) {
        const sw_resume_result result = try_snapshot(slot, file, requested, resumed, errors);
        if (result != SW_FOUND_NOTHING && result != SW_FOUND_INCOMPATIBLE)
            return result;
    }
    if (*resumed->refusal) {
        explain_refusal(resumed, errors);
        return SW_FOUND_INCOMPATIBLE;
    }
    for (sw_run_file file = SW_PREVIOUS_JOURNAL; file <= SW_JOURNAL && *resumed->damage; file++)
        sw_slot_set_aside(slot, file, &(sw_path){""});
    return SW_FOUND_NOTHING;
}

static bool is_other_run(const sw_slot *slot, const sw_snapshot *snapshot, sw_run_id id)
{
    sw_run_id its;
    sw_ending_text ending;
    return !snapshot || !sw_parse_run_id(sw_snapshot_note(snapshot, "run"), &its) ||
           (strcmp(its.text, id.text) != 0 && !sw_results_find(slot, its, &ending));
}

bool sw_slot_has_other_run(const sw_slot *slot, sw_run_id id)
{
    bool other = false;
    for (sw_run_file file = SW_DRAFT; file <= SW_PREVIOUS && !other; file++) {
        sw_errors ignored = {0};
        sw_snapshot *snapshot;
        other = read_snapshot(slot, file, &snapshot, &ignored) != ABSENT &&
                is_other_run(slot, snapshot, id);
        sw_snapshot_free(snapshot);
    }
    return other;
}
