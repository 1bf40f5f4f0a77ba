#include "curses/screens/ending_text.h"

#include <stdio.h>
#include <string.h>

#include "curses/words/describe.h"
#include "files/level_summary.h"
#include "files/profile_runs.h"
#include "files/text.h"
#include "softwind/feats.h"

static const char *describe_ranking(const sw_saved_run *run)
{
    if (run->daily.retry)
        return " (a retry, unranked)";
    return sw_run_is_scored(run) ? "" : " (unranked)";
}

sw_edict_words sw_edict_opened(const sw_session *session)
{
    const sw_status *status = sw_session_status(session);
    return status->fate == SW_WON && session->autosave && sw_run_is_scored(&session->autosave->run)
               ? sw_content_edict(session->content, status->edicts)
               : (sw_edict_words){0};
}

/* Each sentence starts with a newline. */
static sw_spoken_text describe_gains(const sw_session *session)
{
    enum { NAMED = 3 };
    const sw_edict_words edict = sw_edict_opened(session);
    sw_spoken_text words = {""};
    sw_feat_words feat;
    int feats = 0;
    for (int i = 0; (feat = sw_view_feat(sw_session_view(session), i)).id; i++)
        if (sw_is_new_feat(session->profile, &session->autosave->run, feat.id) && feats++ < NAMED)
            sw_add_spoken(&words, "%s%s", feats == 1 ? "\nNew in the book of feats: " : ", ",
                          feat.name);
    if (feats > NAMED)
        sw_add_spoken(&words, ", and %d more", feats - NAMED);
    sw_add_spoken(&words, "%s", feats ? "." : "");
    if (edict.id)
        sw_add_spoken(&words, "\nEdict %d, %s, is open. %s", sw_session_status(session)->edicts + 1,
                      edict.name, edict.says);
    return words;
}

/* If there are saving moves, the menu says so instead. */
static sw_spoken_text describe_hindsight(const sw_session *session, const sw_saving_moves *found)
{
    sw_spoken_text words = {""};
    if (!sw_session_status(session)->killed || found->turns_back)
        return words;
    if (found->turns_searched == 0)
        sw_add_spoken(&words,
                      "\nThere is no hindsight, since the game was closed after that turn.");
    else if (found->turns_searched == 1)
        sw_add_spoken(&words, "\nHindsight found no sure way out on the last turn.");
    else
        sw_add_spoken(&words, "\nHindsight found no sure way out in the last %d turns.",
                      found->turns_searched);
    return words;
}

bool sw_write_ending_text(const sw_session *session, const sw_saving_moves *found, sw_point room,
                          char *text, size_t size)
{
    enum { BLANK_AND_HEADING = 2 };
    const sw_terminal *terminal = session->terminal;
    const sw_status *status = sw_session_status(session);
    const sw_autosave *autosave = session->autosave;
    const sw_view *view = sw_session_view(session);
    char edicts[32] = "";
    if (status->edicts)
        snprintf(edicts, sizeof edicts, ", under %d edict%s", status->edicts,
                 sw_plural_s(status->edicts));
    snprintf(text, size, "%s: %s%s.\nDepth %d, turn %d, seed %s, score %d%s.", autosave->slot.name,
             status->ending, edicts, status->depth, status->turn,
             sw_show_seed(status->seed, autosave->run.daily).text, status->score,
             describe_ranking(&autosave->run));
    if (*autosave->error)
        sw_append(text, size, "\nCould not record the run: %s", autosave->error);
    else if (*session->profile->error)
        sw_append(text, size, "\nCould not save the profile: %s", session->profile->error);
    sw_append(text, size, "%s%s", describe_hindsight(session, found).text,
              describe_gains(session).text);
    const int rows = room.y - BLANK_AND_HEADING - sw_rows_needed(terminal, text, room.x);
    const sw_level_summary table =
        terminal->screen_reader ? sw_describe_levels(view) : sw_summarise_levels_within(view, rows);
    sw_append(text, size, "\n\n%s", table.text);
    return !terminal->screen_reader && strcmp(table.text, sw_summarise_levels(view).text) != 0;
}
