#include "files/resume.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef enum condition { WHOLE, ABSENT, DAMAGED, UNTOUCHABLE } condition;

static condition read_snapshot(const sw_slot *slot, sw_run_file file, sw_snapshot **snapshot,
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
        return cause == EFBIG ? DAMAGED : UNTOUCHABLE;
    }
    *snapshot = sw_snapshot_read((sw_source){NULL, bytes.data, bytes.size}, &fault, errors);
    free(bytes.data);
    if (*snapshot)
        return WHOLE;
    return fault == SW_SNAPSHOT_DAMAGED ? DAMAGED : UNTOUCHABLE;
}

static bool load_materials(sw_materials *materials, sw_origin origin, const sw_materials *asked,
                           sw_errors *errors)
{
    const char *data = *origin.data.text ? origin.data.text : NULL;
    const bool same = asked && strcmp(origin.data.text, asked->origin.data.text) == 0;
    if (same || !sw_materials_load(materials, data, NULL, errors)) {
        if (!same && (!data || !asked || !*asked->origin.data.text))
            return false;
        *materials = (sw_materials){asked->content, .origin = asked->origin, .borrowed = true};
    }
    origin.data = materials->origin.data;
    materials->origin = origin;
    return true;
}

static bool catch_up(const sw_slot *slot, sw_resumed *resumed, sw_errors *errors)
{
    sw_kept_run *run = &resumed->run;
    const sw_content *content = resumed->materials.content;
    sw_replay replay = {
        content, run->game, {run->id.text, sw_content_stamp(content)}, .serial = run->commands};
    for (sw_run_file file = SW_PREVIOUS_JOURNAL; file <= SW_JOURNAL; file++)
        if (!sw_journal_replay(sw_slot_path(slot, file).text, &replay))
            return sw_errors_add(errors, sw_slot_path(slot, file).text, 0, "%s", strerror(errno));
    resumed->lost = replay.latest > replay.serial ? replay.latest - replay.serial : 0;
    resumed->foreign = resumed->lost && replay.foreign;
    resumed->current &= replay.serial == run->commands;
    resumed->journal = replay.kept;
    run->commands = replay.serial;
    if (sw_slot_has(slot, SW_OVER))
        sw_game_submit(run->game, (sw_command){.type = SW_COMMAND_ABANDON, .confirmed = true});
    return true;
}

static sw_found revive(const sw_slot *slot, const sw_snapshot *snapshot, const sw_materials *asked,
                       sw_resumed *resumed, sw_errors *errors)
{
    sw_errors why = {0};
    sw_origin origin;
    sw_run_read_notes(snapshot, &resumed->run, &origin);
    resumed->run.materials = &resumed->materials;
    if (load_materials(&resumed->materials, origin, asked, &why))
        resumed->run.game = sw_game_load(resumed->materials.content, snapshot, &why);
    if (!resumed->run.game) {
        sw_errors_add(errors, NULL, 0,
                      "the saved run cannot be loaded (%.400s); --new sets it aside", why.lines[0]);
        return SW_FOUND_UNFIT;
    }
    if (catch_up(slot, resumed, errors))
        return SW_FOUND_RUN;
    sw_game_free(resumed->run.game);
    resumed->run.game = NULL;
    return SW_FOUND_BLOCKED;
}

/* A power cut may well spoil a draft, which matters only if there is no snapshot behind it. */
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

sw_found sw_resume(const sw_slot *slot, const sw_materials *asked, sw_resumed *resumed,
                   sw_errors *errors)
{
    *resumed = (sw_resumed){0};
    for (sw_run_file file = SW_DRAFT; file <= SW_PREVIOUS; file++) {
        sw_errors why = {0};
        sw_snapshot *snapshot;
        const condition found = read_snapshot(slot, file, &snapshot, &why);
        if (found == WHOLE) {
            resumed->current = file == SW_SNAPSHOT;
            const sw_found result = revive(slot, snapshot, asked, resumed, errors);
            sw_snapshot_free(snapshot);
            return result;
        }
        if (found == UNTOUCHABLE ||
            (found == DAMAGED && !set_aside(slot, file, why.lines[0], resumed))) {
            sw_errors_add(errors, sw_slot_path(slot, file).text, 0, "%s", why.lines[0]);
            return SW_FOUND_BLOCKED;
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
