#include <inttypes.h>
#include <stdio.h>

#include "curses/screens/list.h"
#include "curses/screens/screens.h"
#include "files/chapters.h"

enum { NEW_RUN, SAME_SEED, HISTORY, SCORES, TITLE, QUIT };

static void summarise(const sw_session *session, char *text, size_t size)
{
    const sw_status *status = sw_session_status(session);
    const sw_keeper *keeper = session->keeper;
    if (!keeper)
        snprintf(text, size, "%s",
                 status->fate == SW_WON ? "Her Highness's education is complete."
                                        : "School is out.");
    else
        snprintf(text, size, "%s: %s.\nDepth %d, turn %d, seed %" PRIu64 ", score %d%s.%s%s\n\n%s",
                 keeper->slot.name, status->ending, status->depth, status->turn, status->seed,
                 status->score, sw_run_is_scored(&keeper->run) ? "" : " (unranked)",
                 *keeper->trouble ? "\nCould not record the run: " : "", keeper->trouble,
                 sw_tell_chapters(sw_session_view(session)).text);
}

static void show_epilogue(sw_session *session)
{
    static const sw_choice choices[] = {{'c', "Curtsey"}, {0}};
    sw_list list = {.title = "The garden",
                    .introduction = sw_session_status(session)->epilogue,
                    .hints = "Enter|go on",
                    .source = sw_choice_source,
                    .context = choices,
                    .draw_backdrop = sw_session_backdrop,
                    .backdrop = session,
                    .is_menu = true};
    if (*list.introduction)
        sw_list_run(session->terminal, &list);
}

sw_next sw_show_ending(sw_session *session)
{
    static const sw_next outcomes[] = {[NEW_RUN] = SW_NEXT_NEW_RUN,
                                       [SAME_SEED] = SW_NEXT_SAME_SEED,
                                       [SCORES] = SW_NEXT_SCORES,
                                       [TITLE] = SW_NEXT_TITLE,
                                       [QUIT] = SW_NEXT_QUIT};
    const bool lesson = !session->keeper;
    const sw_choice choices[] = {
        [NEW_RUN] = {'n', lesson ? "On to the real thing" : "Another run"},
        [SAME_SEED] = {'r', lesson ? "The lessons again" : "The same seed again"},
        [HISTORY] = {'m', "Read the history"},
        [SCORES] = {'s', "Scores"},
        [TITLE] = {'t', "Title screen"},
        [QUIT] = {'q', "Quit"},
        {0}};
    const sw_status *status = sw_session_status(session);
    char summary[sizeof(sw_chapter_rows) + 800];
    sw_list list = {.title = status->fate == SW_WON ? "All is calm" : "The end",
                    .introduction = summary,
                    .hints = "arrows|select|Enter|choose",
                    .source = sw_choice_source,
                    .context = choices,
                    .draw_backdrop = sw_session_backdrop,
                    .backdrop = session,
                    .is_menu = true};
    show_epilogue(session);
    while (!session->terminal->quitting) {
        summarise(session, summary, sizeof summary);
        const int chosen = sw_list_run(session->terminal, &list);
        if (chosen == HISTORY)
            sw_show_history(session);
        else if (chosen >= 0)
            return outcomes[chosen];
    }
    return SW_NEXT_QUIT;
}
