#include "tool/named_saves.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "files/saved_run.h"
#include "files/text_buffer.h"

#define SUFFIX ".save"

bool sw_check_save_name(const char *name, sw_errors *errors)
{
    const size_t length =
        strspn(name, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_");
    return (length > 0 && length <= SW_MAX_SAVE_NAME_SIZE && !name[length]) ||
           sw_errors_add(errors, NULL, 0,
                         "a save needs a name of up to %d ASCII letters, digits, - and _; --saves "
                         "chooses the folder",
                         SW_MAX_SAVE_NAME_SIZE);
}

/* `count` if there is none. */
static int index_of(const sw_named_saves *saves, const char *name)
{
    int index = 0;
    while (index < saves->count && strcmp(saves->kept[index].name, name) != 0)
        index++;
    return index;
}

static bool save_in_memory(sw_named_saves *saves, const char *name, const sw_game *game,
                           sw_errors *errors)
{
    const int index = index_of(saves, name);
    if (index == SW_MAX_SAVES_IN_MEMORY)
        return sw_errors_add(
            errors, NULL, 0,
            "at most %d games are kept in memory; use a name again, or give --saves",
            SW_MAX_SAVES_IN_MEMORY);
    sw_game *copy = sw_game_copy(game);
    if (!copy)
        return sw_errors_add(errors, NULL, 0, "out of memory");
    sw_kept_game *kept = &saves->kept[index];
    sw_game_free(kept->game);
    kept->game = copy;
    snprintf(kept->name, sizeof kept->name, "%s", name);
    saves->count = sw_max(saves->count, index + 1);
    return true;
}

static bool save_in_folder(const sw_named_saves *saves, const char *name, const sw_game *game,
                           sw_errors *errors)
{
    const sw_saved_run run = {
        .id = sw_fresh_run_id(), .game = (sw_game *)game, .assets = saves->assets};
    sw_text_buffer buffer;
    sw_path path;
    char *text = sw_run_save(&run);
    bool saved =
        text && sw_join_path(&path, saves->folder, name, SUFFIX) && sw_text_buffer_open(&buffer);
    if (saved) {
        fputs(text, buffer.out);
        saved = sw_text_buffer_save(&buffer, path.text, SW_NO_SYNC);
    }
    if (!saved)
        sw_errors_add(errors, NULL, 0, "cannot save in %s: %s", saves->folder, strerror(errno));
    free(text);
    return saved;
}

bool sw_save_named(sw_named_saves *saves, const char *name, const sw_game *game, sw_errors *errors)
{
    return saves->folder ? save_in_folder(saves, name, game, errors)
                         : save_in_memory(saves, name, game, errors);
}

/* A game that lost a mod would often load, and then go on in another dungeon. Folders may move, so
 * only their number is compared. */
static bool check_mods(const sw_snapshot *snapshot, const sw_assets *assets, const char *path,
                       sw_errors *errors)
{
    sw_saved_run run;
    sw_asset_paths origin;
    sw_run_read_notes(snapshot, &run, &origin);
    return sw_mod_stack_count(&origin.mods) == sw_mod_stack_count(&assets->origin.mods) ||
           sw_errors_add(errors, path, 0, "it was saved with %s%s",
                         *origin.mods.text ? "--data for each of: " : "no --data",
                         origin.mods.text);
}

static sw_game *load_from_folder(const sw_named_saves *saves, const char *name, sw_errors *errors)
{
    sw_snapshot_fault fault;
    sw_path path;
    sw_bytes bytes;
    if (!sw_join_path(&path, saves->folder, name, SUFFIX) || !sw_read_file(path.text, &bytes)) {
        sw_errors_add(errors, NULL, 0, "cannot load %s" SUFFIX " from %s: %s", name, saves->folder,
                      sw_read_error_text(errno));
        return NULL;
    }
    sw_snapshot *snapshot =
        sw_snapshot_read((sw_source){path.text, bytes.data, bytes.size}, &fault, errors);
    sw_game *game = snapshot && check_mods(snapshot, saves->assets, path.text, errors)
                        ? sw_game_load(saves->assets->content, snapshot, errors)
                        : NULL;
    sw_snapshot_free(snapshot);
    free(bytes.data);
    return game;
}

sw_game *sw_load_named(const sw_named_saves *saves, const char *name, sw_errors *errors)
{
    if (saves->folder)
        return load_from_folder(saves, name, errors);
    const int index = index_of(saves, name);
    if (index == saves->count) {
        sw_errors_add(errors, NULL, 0,
                      "no game has been saved as '%s'; --saves names a folder of them", name);
        return NULL;
    }
    sw_game *game = sw_game_copy(saves->kept[index].game);
    if (!game)
        sw_errors_add(errors, NULL, 0, "out of memory");
    return game;
}

void sw_named_saves_free(sw_named_saves *saves)
{
    for (int i = 0; i < saves->count; i++)
        sw_game_free(saves->kept[i].game);
    saves->count = 0;
}
