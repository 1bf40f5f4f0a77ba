#include "curses/watcher.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "curses/screens/game_list.h"
#include "curses/screens/watch.h"

static void print_games(const char *state_dir)
{
    const sw_live_games games = sw_list_live_games(state_dir);
    if (!games.count)
        puts(SW_NOBODY_PLAYING);
    for (size_t i = 0; i < games.count; i++)
        puts(sw_summarise_game(state_dir, &games.items[i]).text);
    free(games.items);
    /* The hint is kept out of the list, which a script may be reading. */
    if (games.count && fflush(stdout) == 0)
        fputs("To follow a game, add its player's name: " SW_GAME " --watch NAME\n", stderr);
}

static bool check_watched(const char *state_dir, const char *name, sw_errors *errors)
{
    sw_live_game game;
    if (!sw_find_live_game(state_dir, name, &game))
        return sw_errors_add(errors, NULL, 0, "%s is not playing; --watch alone lists who is",
                             name);
    return !game.spoiler || sw_errors_add(errors, NULL, 0, SW_SPOILER_REFUSAL);
}

void sw_watch(const sw_arguments *arguments, sw_terminal *terminal, sw_errors *errors)
{
    const char *name = arguments->watched;
    sw_path state_dir;
    sw_find_state_dir(&state_dir, arguments->state_dir);
    if (!name && !(arguments->server && isatty(STDIN_FILENO) && isatty(STDOUT_FILENO))) {
        print_games(state_dir.text);
        return;
    }
    if ((name && !check_watched(state_dir.text, name, errors)) ||
        !sw_terminal_check(terminal, errors) || !sw_terminal_open(terminal, errors))
        return;
    if (name)
        sw_follow_player(terminal, state_dir.text, name);
    else
        sw_show_live_games(terminal, state_dir.text);
    sw_terminal_close(terminal);
}
