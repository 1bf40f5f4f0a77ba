#include "files/state_folder.h"

#include "files/paths.h"

static const struct {
    const char *path, *entry_suffix;
} places[] = {
    [SW_STATE_RUNS] = {"runs", ""},
    [SW_STATE_PROFILES] = {"profiles", ""},
    [SW_STATE_PLAYING] = {"playing", ""},
    [SW_STATE_SCORES] = {"scores", ".ini"},
    [SW_STATE_MORGUES] = {"records", ".txt"},
    [SW_STATE_RECORDINGS] = {"recordings", ".rec"},
    [SW_STATE_WITHHELD] = {"daily/withheld", ""},
    [SW_STATE_DAILY] = {"daily", ""},
    [SW_STATE_DAILY_SECRET] = {"daily/secret", ""},
    [SW_STATE_SCORE_INDEX] = {"score-index", ""},
    [SW_STATE_XLOGFILE] = {"xlogfile", ""},
};

sw_path sw_state_path(const char *state_dir, sw_state_place place)
{
    sw_path path;
    sw_join_path(&path, state_dir, places[place].path, "");
    return path;
}

static sw_path escaped_entry(const char *folder, const char *name, const char *suffix)
{
    sw_path escaped;
    sw_path path = {""};
    if (sw_escape(&escaped, name, "-_"))
        sw_join_path(&path, folder, escaped.text, suffix);
    return path;
}

sw_path sw_state_entry(const char *state_dir, sw_state_place place, const char *name)
{
    return escaped_entry(sw_state_path(state_dir, place).text, name, places[place].entry_suffix);
}

sw_path sw_entry_named(const char *folder, const char *name)
{
    return escaped_entry(folder, name, "");
}
