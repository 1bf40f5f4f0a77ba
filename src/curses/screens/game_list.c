#include "curses/screens/game_list.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "curses/screens/fixed_menu.h"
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

typedef struct menu {
    sw_live_games games;
    sw_game_summary *summaries;
} menu;

static bool game_item(const void *context, int index, sw_list_item *item)
{
    const menu *m = context;
    const size_t at = (size_t)index;
    snprintf(item->text, sizeof item->text, "%s",
             at < m->games.count ? m->summaries[at].text : "Look again");
    return at <= m->games.count;
}

/* False when the watcher leaves the menu. */
static bool choose_game(sw_terminal *terminal, const char *state_dir, const menu *m)
{
    sw_list list = {.title = "Games being played",
                    .introduction = m->games.count ? NULL : SW_NOBODY_PLAYING,
                    .hints = "arrows|select|Enter|watch|Esc|back",
                    .source = game_item,
                    .context = m,
                    .is_menu = true};
    const int chosen = sw_list_run(terminal, &list);
    if (chosen < 0 || (size_t)chosen >= m->games.count)
        return chosen >= 0;
    if (m->games.items[chosen].spoiler)
        sw_show_text(terminal, "Not today", SW_SPOILER_REFUSAL);
    else
        sw_follow_player(terminal, state_dir, m->games.items[chosen].name);
    return true;
}

void sw_show_live_games(sw_terminal *terminal, const char *state_dir)
{
    for (bool again = true; again;) {
        menu m = {.games = sw_list_live_games(state_dir)};
        m.summaries = calloc(m.games.count + 1, sizeof *m.summaries);
        for (size_t i = 0; m.summaries && i < m.games.count; i++)
            m.summaries[i] = sw_summarise_game(state_dir, &m.games.items[i]);
        again = m.summaries && choose_game(terminal, state_dir, &m);
        free(m.summaries);
        free(m.games.items);
    }
}
