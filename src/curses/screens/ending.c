#include <inttypes.h>
#include <stdio.h>

#include "curses/screens/list.h"
#include "curses/screens/screens.h"

#include "files/memoir.h"

enum { NEW_RUN, SAME_SEED, HISTORY, TITLE, QUIT, SCORES };

static const sw_choice after_run[] = {[NEW_RUN] = {'n', "Another run"},
                                      [SAME_SEED] = {'r', "The same seed again"},
                                      [HISTORY] = {'m', "Read the history"},
                                      [TITLE] = {'t', "Title screen"},
                                      [QUIT] = {'q', "Quit"},
                                      [SCORES] = {'s', "Scores"},
                                      {0}};

static const sw_choice after_lesson[] = {[NEW_RUN] = {'n', "On to the real thing"},
                                         [SAME_SEED] = {'r', "The lessons again"},
                                         [HISTORY] = {'m', "Read the history"},
                                         [TITLE] = {'t', "Title screen"},
                                         [QUIT] = {'q', "Quit"},
                                         {0}};

static void summarise_run(const sw_keeper *keeper, char *text, size_t size)
{
    const sw_status *status = sw_run_status(&keeper->run);
    snprintf(text, size, "%s: %s.\nDepth %d, turn %d, seed %" PRIu64 ".\nScore %d%s.\n%s%.600s",
             keeper->slot.name, status->ending, status->depth, status->turn, status->seed,
             status->score, sw_run_is_scored(&keeper->run) ? "" : ", but not for the table",
             *keeper->trouble ? "Could not record the run: " : "Record: ",
             *keeper->trouble ? keeper->trouble
                              : sw_memoir_path(&keeper->slot, keeper->run.id).text);
}

static void summarise(const sw_session *session, char *text, size_t size)
{
    if (session->keeper)
        summarise_run(session->keeper, text, size);
    else
        snprintf(text, size, "%s",
                 sw_session_status(session)->fate == SW_WON
                     ? "Her Highness's education is complete."
                     : "School is out.");
}

sw_next sw_show_ending(sw_session *session)
{
    static const sw_next outcomes[] = {[NEW_RUN] = SW_NEXT_NEW_RUN,
                                       [SAME_SEED] = SW_NEXT_SAME_SEED,
                                       [TITLE] = SW_NEXT_TITLE,
                                       [QUIT] = SW_NEXT_QUIT};
    const sw_status *status = sw_session_status(session);
    char summary[1400];
    sw_list list = {.title = status->fate == SW_WON ? "Well done" : "The end",
                    .introduction = summary,
                    .hints = "arrows|select|Enter|choose",
                    .source = sw_choice_source,
                    .context = session->keeper ? after_run : after_lesson,
                    .draw_backdrop = sw_session_backdrop,
                    .backdrop = session,
                    .is_menu = true};
    while (!session->terminal->quitting) {
        summarise(session, summary, sizeof summary);
        const int chosen = sw_list_run(session->terminal, &list);
        if (chosen == SCORES)
            sw_show_scores(session->terminal, session->keeper);
        else if (chosen == HISTORY)
            sw_show_history(session);
        else if (chosen >= 0)
            return outcomes[chosen];
    }
    return SW_NEXT_QUIT;
}
