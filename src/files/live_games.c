#include "files/live_games.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "files/array.h"
#include "files/daily.h"
#include "files/state_folder.h"

enum { MAX_LINE_SIZE = 256 };

static sw_path game_path(const char *state_dir, const char *name)
{
    return sw_state_entry(state_dir, SW_STATE_PLAYING, name);
}

int sw_announce_game(const sw_slot *slot, const sw_saved_run *run)
{
    const sw_path path = game_path(slot->state_dir.text, slot->name);
    char line[MAX_LINE_SIZE];
    snprintf(line, sizeof line, "%s %s %.63s\n", run->id.text,
             sw_is_spoiler(run->daily) ? "private" : "public",
             sw_kind_name(sw_run_status(run)->princess, 1));
    unlink(path.text); /* a game that was killed leaves its line behind */
    const int file =
        sw_make_folders_above(path.text) ? sw_lock(path.text, &(sw_lock_report){0}) : -1;
    if (file < 0 || sw_write_all(file, line, strlen(line)))
        return file;
    sw_withdraw_game(slot, file);
    return -1;
}

void sw_withdraw_game(const sw_slot *slot, int file)
{
    if (file < 0)
        return;
    unlink(game_path(slot->state_dir.text, slot->name).text);
    close(file);
}

bool sw_parse_live_game(const char *line, sw_live_game *game)
{
    char run[sizeof game->run.text];
    char audience[8];
    if (!strchr(line, '\n') ||
        sscanf(line, "%31s %7s %63[^\n]", run, audience, game->princess) != 3)
        return false;
    sw_make_printable(game->princess);
    game->spoiler = strcmp(audience, "public") != 0;
    return sw_parse_run_id(run, &game->run);
}

/* Where there are no locks, the file alone has to be believed. */
static bool is_held(int file)
{
    struct flock whole = {.l_type = F_RDLCK, .l_whence = SEEK_SET};
    return fcntl(file, F_GETLK, &whole) != 0 || whole.l_type != F_UNLCK;
}

bool sw_find_live_game(const char *state_dir, const char *name, sw_live_game *game)
{
    char line[MAX_LINE_SIZE] = "";
    const int file = open(game_path(state_dir, name).text, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (file < 0)
        return false;
    const bool live = is_held(file) && read(file, line, sizeof line - 1) > 0;
    close(file);
    snprintf(game->name, sizeof game->name, "%.*s", SW_PLAYER_NAME_SIZE, name);
    return live && sw_check_name(name, &(sw_errors){0}) && sw_parse_live_game(line, game);
}

static int by_name(const void *first, const void *second)
{
    return strcmp(((const sw_live_game *)first)->name, ((const sw_live_game *)second)->name);
}

sw_live_games sw_list_live_games(const char *state_dir)
{
    sw_live_games games = {0};
    DIR *folder = opendir(sw_state_path(state_dir, SW_STATE_PLAYING).text);
    if (!folder)
        return games;
    for (const struct dirent *entry; (entry = readdir(folder)) != NULL;) {
        sw_path name;
        sw_live_game game;
        sw_unescape(&name, entry->d_name);
        if (!sw_find_live_game(state_dir, name.text, &game))
            continue;
        sw_live_game *items = sw_room_for_one_more(games.items, games.count, sizeof *items);
        if (!items)
            break;
        games.items = items;
        items[games.count++] = game;
    }
    closedir(folder);
    if (games.items)
        qsort(games.items, games.count, sizeof *games.items, by_name);
    return games;
}
