#include "curses/screens/game_list.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "curses/screens/boxed_menu.h"
#include "curses/screens/watch.h"
#include "recording/recorder.h"
#include "recording/tail.h"

sw_game_summary sw_summarise_game(const char *state_dir, const sw_live_game *game)
{
    sw_game_summary summary;
    sw_tail tail = {.path = sw_recording_path(state_dir, game->run.text)};
    char progress[100] = "";
    if (sw_tail_update(&tail)) {
        const long idle = time(NULL) > tail.changed ? (long)(time(NULL) - tail.changed) : 0;
        snprintf(progress, sizeof progress, ", at depth %d and turn %d, idle for %ld %s",
                 tail.info.depth, tail.info.turn, idle < 120 ? idle : idle / 60,
                 idle < 120 ? "s" : "min");
    }
    sw_tail_free(&tail);
    snprintf(summary.text, sizeof summary.text, "%s, the %s%s%s", game->name, game->princess,
             game->spoiler ? " in today's dungeon" : "", progress);
    return summary;
}

typedef struct game_menu {
    sw_live_games games;
    sw_game_summary *summaries;
} game_menu;

static bool game_item(const void *context, int index, sw_list_item *item)
{
    const game_menu *menu = context;
    const size_t at = (size_t)index;
    snprintf(item->text, sizeof item->text, "%s",
             at < menu->games.count ? menu->summaries[at].text : "Look again");
    return at <= menu->games.count;
}

/* False when the watcher leaves the menu. */
static bool choose_game(sw_terminal *terminal, const char *state_dir, const game_menu *menu)
{
    sw_list list = {.title = "Games being played",
                    .introduction = menu->games.count ? NULL : SW_NOBODY_PLAYING,
                    .hints = "arrows|select|Enter|watch|Esc|back",
                    .source = game_item,
                    .context = menu,
                    .is_menu = true};
    const int chosen = sw_list_run(terminal, &list);
    if (chosen < 0 || (size_t)chosen >= menu->games.count)
        return chosen >= 0;
    if (menu->games.items[chosen].spoiler)
        sw_show_text(terminal, "Not today", SW_SPOILER_REFUSAL);
    else
        sw_follow_player(terminal, state_dir, menu->games.items[chosen].name);
    return true;
}

void sw_show_live_games(sw_terminal *terminal, const char *state_dir)
{
    for (bool again = true; again;) {
        game_menu menu = {.games = sw_list_live_games(state_dir)};
        menu.summaries = calloc(menu.games.count + 1, sizeof *menu.summaries);
        for (size_t i = 0; menu.summaries && i < menu.games.count; i++)
            menu.summaries[i] = sw_summarise_game(state_dir, &menu.games.items[i]);
        again = menu.summaries && choose_game(terminal, state_dir, &menu);
        free(menu.summaries);
        free(menu.games.items);
    }
}
