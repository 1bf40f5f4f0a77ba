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

static bool load_assets(sw_assets *assets, sw_asset_paths origin, const sw_assets *requested,
                        sw_errors *errors)
{
    const char *data = *origin.data.text ? origin.data.text : NULL;
    const bool same = requested && strcmp(origin.data.text, requested->origin.data.text) == 0;
    if (same || !sw_assets_load(assets, data, NULL, errors)) {
        if (!same && (!data || !requested || !*requested->origin.data.text))
            return false;
        *assets = (sw_assets){requested->content, .origin = requested->origin, .borrowed = true};
    }
    origin.data = assets->origin.data;
    assets->origin = origin;
    return true;
}

static bool replay_journals(const sw_slot *slot, sw_resumed *resumed, sw_errors *errors)
{
    sw_stored_run *run = &resumed->run;
    const sw_content *content = resumed->assets.content;
    sw_journal_progress progress = {
        content, run->game, {run->id.text, sw_content_stamp(content)}, .serial = run->commands};
    for (sw_run_file file = SW_PREVIOUS_JOURNAL; file <= SW_JOURNAL; file++)
        if (!sw_journal_replay(sw_slot_path(slot, file).text, &progress))
            return sw_errors_add(errors, sw_slot_path(slot, file).text, 0, "%s", strerror(errno));
    resumed->lost = progress.latest > progress.serial ? progress.latest - progress.serial : 0;
    resumed->foreign = resumed->lost && progress.foreign;
    resumed->current &= progress.serial == run->commands;
    resumed->journal = progress.kept;
    run->commands = progress.serial;
    if (sw_slot_has(slot, SW_OVER))
        sw_game_submit(run->game, (sw_command){.type = SW_COMMAND_ABANDON, .confirmed = true});
    return true;
}

static sw_resume_result load_run(const sw_slot *slot, const sw_snapshot *snapshot,
                                 const sw_assets *requested, sw_resumed *resumed, sw_errors *errors)
{
    sw_errors why = {0};
    sw_asset_paths origin;
    sw_run_read_notes(snapshot, &resumed->run, &origin);
    resumed->run.assets = &resumed->assets;
    if (load_assets(&resumed->assets, origin, requested, &why))
        resumed->run.game = sw_game_load(resumed->assets.content, snapshot, &why);
    if (!resumed->run.game) {
        sw_errors_add(errors, NULL, 0,
                      "the saved run cannot be loaded (%.400s); --new sets it aside", why.lines[0]);
        return SW_FOUND_INCOMPATIBLE;
    }
    if (replay_journals(slot, resumed, errors))
        return SW_FOUND_RUN;
    sw_game_free(resumed->run.game);
    resumed->run.game = NULL;
    return SW_FOUND_UNREADABLE;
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

sw_resume_result sw_resume(const sw_slot *slot, const sw_assets *requested, sw_resumed *resumed,
                           sw_errors *errors)
{
    *resumed = (sw_resumed){0};
    for (sw_run_file file = SW_DRAFT; file <= SW_PREVIOUS; file++) {
        sw_errors why = {0};
        sw_snapshot *snapshot;
        const snapshot_state found = read_snapshot(slot, file, &snapshot, &why);
        if (found == INTACT) {
            resumed->current = file == SW_SNAPSHOT;
            const sw_resume_result result = load_run(slot, snapshot, requested, resumed, errors);
            sw_snapshot_free(snapshot);
            return result;
        }
        if (found == UNREADABLE ||
            (found == DAMAGED && !set_aside(slot, file, why.lines[0], resumed))) {
            sw_errors_add(errors, sw_slot_path(slot, file).text, 0, "%s", why.lines[0]);
            return SW_FOUND_UNREADABLE;
        }
    }
    return SW_FOUND_NOTHING;
}

bool sw_slot_has_other_run(const sw_slot *slot, sw_run_id id)
{
    bool other = false;
    for (sw_run_file file = SW_DRAFT; file <= SW_PREVIOUS && !other; file++) {
        sw_errors ignored = {0};
        sw_snapshot *snapshot;
        other = read_snapshot(slot, file, &snapshot, &ignored) != ABSENT &&
                (!snapshot || strcmp(sw_snapshot_note(snapshot, "run"), id.text) != 0);
        sw_snapshot_free(snapshot);
    }
    return other;
}
