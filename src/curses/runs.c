#include "curses/runs.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "curses/screens/damage.h"
#include "curses/screens/ending.h"
#include "curses/screens/play.h"
#include "curses/screens/question.h"

enum { PAUSE_MILLISECONDS = 100 };

/* Waiting for the disk is left until a frame has been shown and no key is on its way. */
static bool save_between_keys(void *context)
{
    sw_runs *runs = context;
    sw_keeper *keeper = &runs->keeper;
    const sw_urgency urgency = sw_keeper_urgency(keeper);
    const bool was_troubled = *keeper->trouble;
    if (urgency == SW_NO_NEED ||
        (urgency != SW_AT_ONCE &&
         sw_terminal_key_comes(runs->terminal, urgency == SW_AT_A_PAUSE ? PAUSE_MILLISECONDS : 0)))
        return false;
    return sw_keeper_save(keeper) == was_troubled;
}

/* After a dropped connection the old game may still be saving, so it is given half a second. */
static bool claim(sw_slot *slot, bool served, sw_errors *errors)
{
    for (int tries = 0; !sw_slot_claim(slot) && slot->holder && tries < 10; tries++)
        nanosleep(&(struct timespec){.tv_nsec = 50000000}, NULL);
    char process[40] = "another process";
    if (slot->holder > 0)
        snprintf(process, sizeof process, "process %ld", slot->holder);
    return !slot->holder ||
           sw_errors_add(errors, NULL, 0, "%s is already playing, in %s; leave that game, or %s",
                         slot->name, process,
                         served ? "try again in a minute" : "choose another --name");
}

static void open_session(sw_runs *runs)
{
    sw_session_open(&runs->session, runs->terminal, runs->keeper.run.materials->content,
                    runs->keeper.run.game);
    runs->session.keeper = &runs->keeper;
    runs->session.recorder = &runs->recorder;
    sw_recorder_start(&runs->recorder,
                      sw_recording_path(runs->keeper.slot.home.text, runs->keeper.run.id.text));
}

static void record(void *context, const sw_picture *picture)
{
    sw_runs *runs = context;
    const sw_status *status = sw_session_status(&runs->session);
    sw_record(&runs->recorder, picture, (sw_moment){.turn = status->turn, .depth = status->depth},
              sw_milliseconds());
}

const char *sw_runs_take_aside(sw_runs *runs)
{
    const char *aside = runs->aside;
    runs->aside = NULL;
    return aside;
}

static void adopt(sw_runs *runs)
{
    const sw_resumed *resumed = &runs->resumed;
    sw_keeper_adopt(&runs->keeper, resumed);
    open_session(runs);
    if (!resumed->lost)
        return;
    sw_session_notify(&runs->session, "Back at turn %d: the %" PRIu64 " after it %s.",
                      sw_run_status(&resumed->run)->turn, resumed->lost,
                      resumed->foreign ? "came from another release, or other data"
                                       : "could not be read from the journal");
}

bool sw_runs_find(sw_runs *runs)
{
    if (runs->looked)
        return true;
    runs->looked = true;
    sw_keeper_init(&runs->keeper, runs->arguments->state_dir, runs->terminal->settings->name);
    if (!claim(&runs->keeper.slot, runs->arguments->server, runs->errors))
        return false;
    sw_errors why = {0};
    const sw_found found = sw_resume(&runs->keeper.slot, &runs->asked, &runs->resumed, &why);
    runs->unfit = found == SW_FOUND_UNFIT && sw_arguments_want_new_run(runs->arguments);
    if (found == SW_FOUND_RUN)
        adopt(runs);
    else if (found != SW_FOUND_NOTHING && !runs->unfit)
        return sw_errors_add(runs->errors, NULL, 0, "%s", why.lines[0]);
    return true;
}

static bool is_in_progress(const sw_runs *runs)
{
    return runs->session.game && sw_session_status(&runs->session)->fate == SW_PLAYING;
}

sw_next sw_runs_report_damage(sw_runs *runs, sw_next next)
{
    sw_resumed *resumed = &runs->resumed;
    if (!*resumed->damage)
        return next;
    next = sw_show_damage(runs->terminal, resumed);
    *resumed->damage = '\0';
    return next;
}

bool sw_runs_is_as_asked(const sw_runs *runs)
{
    const sw_arguments *arguments = runs->arguments;
    if (!runs->session.game || arguments->new_run || (arguments->seeded && !arguments->daily))
        return false;
    const sw_status *status = sw_session_status(&runs->session);
    const sw_origin *asked = &runs->asked.origin;
    const sw_origin *kept = &runs->keeper.run.materials->origin;
    return (!arguments->daily || status->seed == arguments->seed) &&
           (!arguments->developer || status->developer) &&
           (!arguments->data || strcmp(asked->data.text, kept->data.text) == 0) &&
           (!arguments->level || (*kept->level.text && asked->level_sum == kept->level_sum));
}

static void conclude(sw_runs *runs)
{
    runs->terminal->picture.cursor = sw_session_draw(&runs->session);
    sw_keeper_end(&runs->keeper, sw_picture_as_text(&runs->terminal->picture));
    record(runs, &runs->terminal->picture);
}

static bool may_end_run(sw_runs *runs)
{
    const sw_status *status = sw_session_status(&runs->session);
    char question[100];
    snprintf(question, sizeof question, "End this run, at depth %d and turn %d, and start another?",
             status->depth, status->turn);
    return sw_ask_yes(runs->terminal, question, sw_session_backdrop, &runs->session) &&
           sw_session_submit(&runs->session,
                             (sw_command){.type = SW_COMMAND_ABANDON, .confirmed = true});
}

static bool set_unfit_aside(sw_runs *runs)
{
    const sw_slot *slot = &runs->keeper.slot;
    sw_path kept_as;
    runs->terminal->quitting |=
        !sw_ask_yes(runs->terminal,
                    "The saved run cannot be loaded. Set it aside and start another?", NULL, NULL);
    for (sw_run_file file = SW_DRAFT; file <= SW_OVER && !runs->terminal->quitting; file++)
        if (!sw_slot_set_aside(slot, file, &kept_as))
            return sw_errors_add(runs->errors, sw_slot_path(slot, file).text, 0, "%s",
                                 strerror(errno));
    runs->unfit = false;
    return !runs->terminal->quitting;
}

void sw_runs_start(sw_runs *runs, sw_recipe recipe)
{
    const sw_setup setup = {.seed = recipe.seed,
                            .level = sw_materials_level(recipe.materials),
                            .developer = recipe.developer};
    sw_game *game = sw_game_new(recipe.materials->content, setup, runs->errors);
    if (!game || (runs->unfit && !set_unfit_aside(runs)) ||
        (is_in_progress(runs) && !may_end_run(runs))) {
        sw_game_free(game);
        return;
    }
    if (runs->session.game && !runs->keeper.scored)
        conclude(runs);
    sw_game_free(runs->session.game);
    sw_keeper_begin(&runs->keeper, game, recipe.materials);
    open_session(runs);
}

bool sw_runs_recipe(sw_runs *runs, sw_recipe *recipe)
{
    const sw_status *status = sw_session_status(&runs->session);
    sw_materials *materials =
        runs->keeper.run.materials == &runs->asked ? &runs->asked : &runs->resumed.materials;
    const sw_path level = materials->origin.level;
    *recipe = (sw_recipe){materials, status->seed, status->developer};
    return !*level.text || sw_materials_level(materials) ||
           sw_materials_load_level(materials, level.text, runs->errors);
}

sw_next sw_runs_play(sw_runs *runs)
{
    if (!runs->session.game || runs->errors->count)
        return SW_NEXT_QUIT;
    runs->terminal->chore = (sw_chore){save_between_keys, runs};
    runs->terminal->watcher = (sw_watcher){record, runs};
    runs->session.aside = sw_runs_take_aside(runs);
    sw_play(&runs->session);
    runs->terminal->watcher = (sw_watcher){0};
    if (is_in_progress(runs))
        return SW_NEXT_TITLE;
    conclude(runs);
    return sw_show_ending(&runs->session);
}

void sw_runs_close(sw_runs *runs)
{
    sw_keeper *keeper = &runs->keeper;
    if (runs->looked && !sw_keeper_save(keeper))
        sw_errors_add(runs->errors, NULL, 0, "could not save in %s: %s; %s", keeper->slot.home.text,
                      keeper->trouble, sw_keeper_loss(keeper));
    if (runs->looked)
        sw_keeper_close(keeper);
    sw_recorder_stop(&runs->recorder);
    sw_game_free(runs->session.game);
    sw_materials_free(&runs->resumed.materials);
    sw_materials_free(&runs->asked);
}
