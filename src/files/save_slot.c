#include "files/save_slot.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

#include "files/state_folder.h"

static const char *const file_names[] = {[SW_DRAFT] = "draft",
                                         [SW_SNAPSHOT] = "snapshot",
                                         [SW_PREVIOUS] = "previous",
                                         [SW_PREVIOUS_JOURNAL] = "previous-journal",
                                         [SW_JOURNAL] = "journal",
                                         [SW_OVER] = "over",
                                         [SW_UNFINISHED] = "unfinished",
                                         [SW_SCORE_ROOM] = "score-room",
                                         [SW_MORGUE_ROOM] = "record-room",
                                         [SW_XLOG_ROOM] = "xlog-room",
                                         [SW_LOCK] = "lock"};

/* If the folder's path cannot be made it is left as "", and every later operation fails. */
void sw_slot_init(sw_slot *slot, const char *chosen, const char *name)
{
    *slot = (sw_slot){.name = name, .lock = -1};
    sw_find_state_dir(&slot->state_dir, chosen);
    slot->folder = sw_state_entry(slot->state_dir.text, SW_STATE_RUNS, name);
}

bool sw_slot_lock(sw_slot *slot, int milliseconds)
{
    if (sw_is_linked(slot->lock))
        return true;
    sw_slot_unlock(slot);
    slot->lock_report = (sw_lock_report){0};
    if (sw_make_folders(slot->folder.text))
        slot->lock =
            sw_lock_within(sw_slot_path(slot, SW_LOCK).text, milliseconds, &slot->lock_report);
    return slot->lock >= 0;
}

void sw_slot_unlock(sw_slot *slot)
{
    if (slot->lock >= 0)
        close(slot->lock);
    slot->lock = -1;
}

sw_path sw_slot_path(const sw_slot *slot, sw_run_file file)
{
    sw_path path;
    sw_join_path(&path, slot->folder.text, file_names[file], "");
    return path;
}

bool sw_slot_has(const sw_slot *slot, sw_run_file file)
{
    return access(sw_slot_path(slot, file).text, F_OK) == 0;
}

bool sw_slot_move(const sw_slot *slot, sw_run_file from, sw_run_file to)
{
    return rename(sw_slot_path(slot, from).text, sw_slot_path(slot, to).text) == 0 ||
           errno == ENOENT;
}

bool sw_slot_remove(const sw_slot *slot, sw_run_file file)
{
    return unlink(sw_slot_path(slot, file).text) == 0 || errno == ENOENT;
}

bool sw_slot_clear(const sw_slot *slot)
{
    static const sw_run_file order[] = {
        SW_UNFINISHED, SW_PREVIOUS, SW_SNAPSHOT,   SW_DRAFT,       SW_PREVIOUS_JOURNAL,
        SW_JOURNAL,    SW_OVER,     SW_SCORE_ROOM, SW_MORGUE_ROOM, SW_XLOG_ROOM};
    for (size_t i = 0; i < sizeof order / sizeof *order; i++)
        if (!sw_slot_remove(slot, order[i]))
            return false;
    return true;
}

bool sw_slot_set_aside(const sw_slot *slot, sw_run_file file, sw_path *kept_as)
{
    return sw_set_aside(sw_slot_path(slot, file).text, kept_as);
}
