#include "curses/run_manager.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "curses/daily_run.h"
#include "curses/screens/boxed_menu.h"
#include "curses/screens/confirm.h"
#include "curses/screens/damaged_save.h"
#include "curses/screens/ending.h"
#include "curses/screens/play.h"
#include "files/daily.h"
#include "files/live_games.h"
#include "files/profile_runs.h"
#include "softwind/edicts.h"

enum { PAUSE_MILLISECONDS = 100, DRAFT_PAUSE_MILLISECONDS = 250 };

/* Snapshots are put off until a frame has been shown, and saves until no key is pending. Returns
 * true if an error appeared or cleared, so that the screen is redrawn. */
static bool save_between_keys(void *context)
{
    static const int pauses[] = {[SW_DRAFT_WHEN_IDLE] = DRAFT_PAUSE_MILLISECONDS,
                                 [SW_SAVE_WHEN_IDLE] = PAUSE_MILLISECONDS,
                                 [SW_SAVE_SOON] = 0};
    sw_run_manager *manager = context;
    sw_session_update_hindsight(&manager->session);
    sw_autosave *autosave = &manager->autosave;
    const sw_save_urgency urgency = sw_autosave_urgency(autosave);
    const bool had_error = *autosave->error;
    if (urgency == SW_SAVE_NOT_NEEDED ||
        (urgency != SW_SAVE_NOW && sw_terminal_key_ready(manager->terminal, pauses[urgency])))
        return false;
    const bool saved =
        urgency == SW_DRAFT_WHEN_IDLE ? sw_autosave_draft(autosave) : sw_autosave_flush(autosave);
    return saved == had_error;
}

/* After a dropped connection the old game may still be saving, so it is given half a second. */
static bool lock_slot(sw_slot *slot, bool server_mode, sw_errors *errors)
{
    const sw_lock_report *report = &slot->lock_report;
    sw_slot_lock(slot, 500);
    char process[40] = "another process";
    if (report->holder > 0)
        snprintf(process, sizeof process, "process %ld", report->holder);
    return !report->holder ||
           sw_errors_add(errors, NULL, 0, "%s is already playing, in %s; leave that game, or %s",
                         slot->name, process,
                         server_mode ? "try again in a minute" : "choose another --name");
}

static void open_session(sw_run_manager *manager)
{
    sw_hindsight_free(manager->session.hindsight);
    sw_session_open(&manager->session, manager->terminal, manager->autosave.run.assets->content,
                    manager->autosave.run.game);
    manager->session.autosave = &manager->autosave;
    manager->session.profile = &manager->profile;
    manager->session.recorder = &manager->recorder;
    sw_recorder_start(&manager->recorder, sw_recording_path(manager->autosave.slot.state_dir.text,
                                                            manager->autosave.run.id.text));
    manager->recorder.space = manager->arguments->recording_space * 1024 * 1024;
    manager->recorder.withheld = sw_is_spoiler(manager->autosave.run.daily);
    if (manager->autosave.slot.lock_report.unsupported)
        sw_session_notify(&manager->session,
                          "Saving without a lock: do not play this name in two games at once.");
}

static void record_picture(void *context, const sw_picture *picture)
{
    sw_run_manager *manager = context;
    const sw_status *status = sw_session_status(&manager->session);
    sw_record(&manager->recorder, picture,
              (sw_frame_info){.turn = status->turn, .depth = status->depth}, sw_milliseconds());
}

const char *sw_run_manager_take_warning(sw_run_manager *manager)
{
    const char *config_warning = manager->config_warning;
    manager->config_warning = NULL;
    return config_warning;
}

static void describe_dropped_turns(sw_run_manager *manager)
{
    const sw_resumed *resumed = &manager->resumed;
    const char *kept_as = strrchr(manager->autosave.journal_kept_as.text, '/');
    snprintf(manager->dropped_turns, sizeof manager->dropped_turns,
             "Back at turn %d: %" PRIu64 " %s dropped, as %s. The journal is kept whole%s%.40s.",
             sw_run_status(&resumed->run)->turn, resumed->lost,
             resumed->lost == 1 ? "turn was" : "turns were",
             resumed->disagreed ? "the rules or the data have changed" : "the save is damaged",
             kept_as ? " as " : "", kept_as ? kept_as + 1 : "");
}

/* The next run is for the same princess, if the data that was asked for has her. */
static void reuse_princess(sw_run_manager *manager)
{
    const sw_kind *same =
        sw_content_find(manager->requested.content, SW_PLAYER,
                        sw_kind_id(sw_session_status(&manager->session)->princess));
    if (same)
        manager->princess = same;
}

static void reuse_edicts(sw_run_manager *manager)
{
    manager->edicts = sw_min(sw_session_status(&manager->session)->edicts,
                             sw_content_edicts(manager->requested.content));
}

static void continue_resumed(sw_run_manager *manager)
{
    sw_autosave_resume(&manager->autosave, &manager->resumed);
    open_session(manager);
    if (!manager->arguments->princess)
        reuse_princess(manager);
    if (!manager->arguments->edicts_given)
        reuse_edicts(manager);
    if (!manager->resumed.lost)
        return;
    char warning[sizeof manager->session.notice];
    memcpy(warning, manager->session.notice, sizeof warning);
    describe_dropped_turns(manager);
    sw_session_notify(&manager->session, "%s%s%s", manager->dropped_turns, *warning ? " " : "",
                      warning);
}

bool sw_run_manager_load(sw_run_manager *manager)
{
    if (manager->load_attempted)
        return true;
    manager->load_attempted = true;
    sw_autosave_init(&manager->autosave, manager->arguments->state_dir,
                     manager->terminal->settings->name);
    if (!lock_slot(&manager->autosave.slot, manager->arguments->server, manager->errors))
        return false;
    sw_errors why = {0};
    const sw_resume_result found =
        sw_resume(&manager->autosave.slot, &manager->requested, &manager->resumed, &why);
    manager->incompatible =
        found == SW_FOUND_INCOMPATIBLE && sw_arguments_want_new_run(manager->arguments);
    if (found == SW_FOUND_UNREADABLE || (found == SW_FOUND_INCOMPATIBLE && !manager->incompatible))
        return sw_errors_add(manager->errors, NULL, 0, "%s", why.lines[0]);
    manager->awaits_fallback = found == SW_FOUND_RUN && *manager->resumed.refusal;
    if (found == SW_FOUND_RUN && !manager->awaits_fallback)
        continue_resumed(manager);
    sw_autosave_settle(&manager->autosave);
    sw_daily_release(&manager->autosave.slot);
    return true;
}

static bool is_in_progress(const sw_run_manager *manager)
{
    return manager->session.game && sw_session_status(&manager->session)->fate == SW_PLAYING;
}

/* The last turns of the run were never saved, so its cause is all that can be shown. */
static void report_ended(sw_run_manager *manager)
{
    const sw_slot *slot = &manager->autosave.slot;
    char text[sizeof(sw_ending_text) + SW_PLAYER_NAME_SIZE + 40];
    snprintf(text, sizeof text, "The last run is over.\n%s: %s.", slot->name,
             manager->resumed.ending.text);
    *manager->resumed.ending.text = '\0';
    sw_profile_add_score(&manager->profile, slot, manager->resumed.run.id);
    sw_profile_store_save(&manager->profile);
    sw_show_text(manager->terminal, "The end", text);
    if (!manager->terminal->quitting && slot->lock >= 0)
        sw_slot_clear(slot);
}

sw_next_screen sw_run_manager_report_save(sw_run_manager *manager, sw_next_screen next)
{
    sw_resumed *resumed = &manager->resumed;
    if (*resumed->ending.text)
        report_ended(manager);
    else if (*resumed->damage || manager->awaits_fallback)
        next = sw_show_damaged_save(manager->terminal, resumed);
    *resumed->damage = '\0';
    if (manager->awaits_fallback && next != SW_NEXT_QUIT) {
        manager->awaits_fallback = false;
        continue_resumed(manager);
    }
    return manager->terminal->quitting ? SW_NEXT_QUIT : next;
}

bool sw_run_manager_matches_flags(const sw_run_manager *manager)
{
    const sw_arguments *arguments = manager->arguments;
    if (!manager->session.game || arguments->new_run || (arguments->seeded && !arguments->daily))
        return false;
    const sw_status *status = sw_session_status(&manager->session);
    const sw_asset_paths *requested = &manager->requested.origin;
    const sw_asset_paths *kept = &manager->autosave.run.assets->origin;
    return (!arguments->daily || status->seed == arguments->seed ||
            manager->autosave.run.daily.date.digits == sw_today().digits) &&
           (!arguments->princess ||
            strcmp(sw_kind_id(status->princess), sw_kind_id(manager->princess)) == 0) &&
           (!arguments->edicts_given || status->edicts == manager->edicts) &&
           (!arguments->developer || status->developer) &&
           (!*requested->mods.text || strcmp(requested->mods.text, kept->mods.text) == 0) &&
           (!arguments->level || (status->fate == SW_PLAYING && *kept->level.text &&
                                  requested->level_checksum == kept->level_checksum));
}

static bool save_profile(sw_run_manager *manager)
{
    sw_profile_add_run(&manager->profile, &manager->autosave.slot, &manager->autosave.run);
    return sw_profile_store_save(&manager->profile);
}

static void finish_run(sw_run_manager *manager)
{
    manager->terminal->picture.cursor = sw_session_draw(&manager->session);
    sw_autosave_end(&manager->autosave, sw_picture_as_text(&manager->terminal->picture));
    if (sw_run_is_false_start(&manager->autosave.run))
        sw_recorder_discard(&manager->recorder);
    else
        record_picture(manager, &manager->terminal->picture);
    save_profile(manager);
}

static bool confirm_and_abandon(sw_run_manager *manager)
{
    const sw_status *status = sw_session_status(&manager->session);
    char question[100];
    snprintf(question, sizeof question, "End this run, at depth %d and turn %d, and start another?",
             status->depth, status->turn);
    return sw_confirm(manager->terminal, question, sw_session_backdrop, &manager->session) &&
           sw_session_submit(&manager->session,
                             (sw_command){.type = SW_COMMAND_ABANDON, .confirmed = true});
}

/* Another run takes the place of this one's files, which may be all that there is of its ending. */
static bool record_or_give_up_ending(sw_run_manager *manager)
{
    const sw_autosave *autosave = &manager->autosave;
    char question[sizeof autosave->error + 100];
    if (!autosave->scored)
        finish_run(manager);
    snprintf(question, sizeof question,
             "This run could not be recorded: %s. Lose its score and start another?",
             autosave->error);
    return autosave->scored || autosave->has_end_marker ||
           sw_confirm(manager->terminal, question, sw_session_backdrop, &manager->session);
}

static bool set_incompatible_aside(sw_run_manager *manager)
{
    const sw_slot *slot = &manager->autosave.slot;
    sw_path kept_as;
    manager->terminal->quitting |=
        !sw_confirm(manager->terminal,
                    "The saved run cannot be loaded. Set it aside and start another?", NULL, NULL);
    for (sw_run_file file = SW_DRAFT; file <= SW_OVER && !manager->terminal->quitting; file++)
        if (!sw_slot_set_aside(slot, file, &kept_as))
            return sw_errors_add(manager->errors, sw_slot_path(slot, file).text, 0, "%s",
                                 strerror(errno));
    manager->incompatible = false;
    return !manager->terminal->quitting;
}

void sw_run_manager_start(sw_run_manager *manager, sw_run_setup run_setup)
{
    const sw_setup setup = {.seed = run_setup.seed,
                            .level = sw_assets_level(run_setup.assets),
                            .developer = run_setup.developer,
                            .princess = run_setup.princess,
                            .edicts = run_setup.edicts};
    sw_game *game = sw_game_new(run_setup.assets->content, setup, manager->errors);
    if (!game || (manager->incompatible && !set_incompatible_aside(manager)) ||
        (is_in_progress(manager) && !confirm_and_abandon(manager)) ||
        (manager->session.game && !record_or_give_up_ending(manager)) ||
        !sw_count_attempt(manager->terminal, &manager->autosave.slot, run_setup.seed,
                          &run_setup.daily, manager->errors)) {
        sw_game_free(game);
        return;
    }
    sw_autosave_flush(&manager->autosave);
    sw_game_free(manager->session.game);
    sw_autosave_begin_attempt(&manager->autosave, game, run_setup.assets, run_setup.daily);
    open_session(manager);
    if (run_setup.daily.retry && !*manager->session.notice)
        sw_session_notify(&manager->session,
                          "This is a retry. Only your first attempt at a daily dungeon is ranked.");
}

bool sw_run_manager_get_setup(sw_run_manager *manager, sw_run_setup *run_setup)
{
    const sw_status *status = sw_session_status(&manager->session);
    sw_assets *assets = manager->autosave.run.assets == &manager->requested
                            ? &manager->requested
                            : &manager->resumed.assets;
    const sw_path level = assets->origin.level;
    *run_setup = (sw_run_setup){assets,           status->seed,   status->developer,
                                status->princess, status->edicts, manager->autosave.run.daily};
    run_setup->daily.retry = *run_setup->daily.date.text;
    return !*level.text || sw_assets_level(assets) ||
           sw_assets_load_level(assets, level.text, manager->errors);
}

sw_next_screen sw_run_manager_play(sw_run_manager *manager)
{
    if (!manager->session.game || manager->errors->count)
        return SW_NEXT_QUIT;
    manager->terminal->idle_hook = (sw_idle_hook){save_between_keys, manager};
    manager->terminal->picture_hook = (sw_picture_hook){record_picture, manager};
    manager->session.config_warning = sw_run_manager_take_warning(manager);
    const int announcement = sw_announce_game(&manager->autosave.slot, &manager->autosave.run);
    sw_play(&manager->session);
    manager->terminal->picture_hook = (sw_picture_hook){0};
    if (!is_in_progress(manager))
        finish_run(manager);
    sw_withdraw_game(&manager->autosave.slot, announcement);
    if (is_in_progress(manager))
        return SW_NEXT_TITLE;
    reuse_princess(manager);
    reuse_edicts(manager);
    sw_session_update_hindsight(&manager->session);
    const sw_next_screen next = sw_show_ending(&manager->session);
    /* While the run's files stay, the next start can still add the run to the profile. */
    if (!manager->terminal->quitting && save_profile(manager))
        sw_autosave_dismiss(&manager->autosave);
    return next;
}

void sw_run_manager_close(sw_run_manager *manager)
{
    sw_autosave *autosave = &manager->autosave;
    if (manager->load_attempted && !sw_autosave_flush(autosave))
        sw_errors_add(manager->errors, NULL, 0, "could not save in %s: %s; %s",
                      autosave->slot.state_dir.text, autosave->error,
                      sw_autosave_describe_loss(autosave));
    if (!save_profile(manager) && !manager->errors->count)
        sw_errors_add(manager->errors, NULL, 0, "could not save the profile in %s: %s",
                      manager->profile.folder.text, manager->profile.error);
    if (*manager->profile.damage)
        puts(manager->profile.damage);
    sw_hindsight_free(manager->session.hindsight);
    if (manager->load_attempted)
        sw_autosave_close(autosave);
    sw_profile_store_close(&manager->profile);
    sw_recorder_stop(&manager->recorder);
    sw_game_free(manager->awaits_fallback ? manager->resumed.run.game : manager->session.game);
    sw_assets_free(&manager->resumed.assets);
    sw_assets_free(&manager->requested);
}
