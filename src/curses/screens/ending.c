#include <inttypes.h>
#include <stdio.h>

#include "curses/screens/list.h"
#include "curses/screens/screens.h"

enum { NEW_RUN, SAME_SEED, HISTORY, TITLE, QUIT };

static const sw_choice after_run[] = {[NEW_RUN] = {'n', "Another run"},
                                      [SAME_SEED] = {'r', "The same seed again"},
                                      [HISTORY] = {'m', "Read the history"},
                                      [TITLE] = {'t', "Title screen"},
                                      [QUIT] = {'q', "Quit"},
                                      {0}};

static const sw_choice after_lesson[] = {[NEW_RUN] = {'n', "On to the real thing"},
                                         [SAME_SEED] = {'r', "The lessons again"},
                                         [HISTORY] = {'m', "Read the history"},
                                         [TITLE] = {'t', "Title screen"},
                                         [QUIT] = {'q', "Quit"},
                                         {0}};

static void summarise(const sw_status *status, char *text, size_t size)
{
    if (status->practice)
        snprintf(text, size, "%s",
                 status->fate == SW_WON ? "Her Highness's education is complete."
                                        : "School is out.");
    else
        snprintf(text, size, "Her Highness: %s.\nDepth %d, turn %d, seed %" PRIu64 ".",
                 status->ending, status->depth, status->turn, status->seed);
}

sw_next sw_show_ending(sw_session *session)
{
    static const sw_next outcomes[] = {[NEW_RUN] = SW_NEXT_NEW_RUN,
                                       [SAME_SEED] = SW_NEXT_SAME_SEED,
                                       [TITLE] = SW_NEXT_TITLE,
                                       [QUIT] = SW_NEXT_QUIT};
    const sw_status *status = sw_session_status(session);
    char summary[600];
    summarise(status, summary, sizeof summary);
    sw_list list = {.title = status->fate == SW_WON ? "Well done" : "The end",
                    .introduction = summary,
                    .hints = "arrows|select|Enter|choose",
                    .source = sw_choice_source,
                    .context = status->practice ? after_lesson : after_run,
                    .draw_backdrop = sw_session_backdrop,
                    .backdrop = session,
                    .is_menu = true};
    while (!session->terminal->quitting) {
        const int chosen = sw_list_run(session->terminal, &list);
        if (chosen == HISTORY)
            sw_show_history(session);
        else if (chosen >= 0)
            return outcomes[chosen];
    }
    return SW_NEXT_QUIT;
}
