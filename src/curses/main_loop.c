#include "curses/main_loop.h"

#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "curses/daily_run.h"
#include "curses/run_manager.h"
#include "curses/screens/boxed_menu.h"
#include "curses/screens/etude_list.h"
#include "curses/screens/game_list.h"
#include "curses/screens/lessons.h"
#include "curses/screens/princesses.h"
#include "curses/screens/scores.h"
#include "curses/screens/title.h"
#include "curses/terminal/signals.h"
#include "files/morgue.h"
#include "files/text.h"
#include "softwind/edicts.h"

/* A seed of nine digits is easy to share. A server uses fifteen, so that players cannot find the
 * seed by trying them all. */
static uint64_t fresh_seed(const sw_arguments *arguments)
{
    struct timespec now;
    uint64_t noise = 0;
    const int source = open("/dev/urandom", O_RDONLY | O_CLOEXEC);
    if (source >= 0)
        sw_close(source, read(source, &noise, sizeof noise) > 0);
    clock_gettime(CLOCK_REALTIME, &now);
    const uint64_t parts[] = {noise, (uint64_t)now.tv_sec, (uint64_t)now.tv_nsec,
                              (uint64_t)getpid()};
    return sw_checksum(0, parts, sizeof parts) %
           (arguments->server ? 1000000000000000 : 1000000000);
}

static sw_next_screen start_run(sw_run_manager *manager, uint64_t seed, sw_attempt daily)
{
    sw_run_manager_start(manager,
                         (sw_run_setup){&manager->requested, seed, manager->arguments->developer,
                                        manager->princess, manager->edicts, daily});
    return SW_NEXT_PLAY;
}

/* An attempt in progress is resumed, unless she asked for another and may have one. */
static sw_next_screen start_daily(sw_run_manager *manager, bool wants_another)
{
    uint64_t seed;
    sw_attempt attempt;
    if (sw_is_playing_daily(&manager->autosave) && (!wants_another || manager->arguments->server))
        return SW_NEXT_PLAY;
    return sw_prepare_daily(manager->terminal, &manager->autosave, &seed, &attempt)
               ? start_run(manager, seed, attempt)
               : SW_NEXT_TITLE;
}

static sw_next_screen restart_same_seed(sw_run_manager *manager)
{
    sw_run_setup run_setup;
    if (sw_run_manager_get_setup(manager, &run_setup))
        sw_run_manager_start(manager, run_setup);
    return SW_NEXT_PLAY;
}

static sw_next_screen learn(sw_run_manager *manager)
{
    const sw_arguments *arguments = manager->arguments;
    return sw_give_lessons(manager->terminal, manager->requested.content, &manager->profile,
                           (sw_setup){.seed = arguments->seed, .developer = arguments->developer},
                           sw_run_manager_take_warning(manager), manager->errors);
}

static sw_next_screen show_etudes(sw_run_manager *manager, bool from_flags)
{
    const sw_etude_context etudes = {manager->terminal, manager->requested.content,
                                     &manager->profile, manager->errors};
    if (from_flags && manager->level_is_etude)
        return sw_play_etude_file(&etudes, *sw_assets_level(&manager->requested));
    return sw_show_etudes(&etudes, from_flags ? (int)manager->arguments->etude : 0);
}

static sw_next_screen run_screen(sw_run_manager *manager, sw_next_screen next)
{
    const sw_arguments *arguments = manager->arguments;
    if (next == SW_NEXT_ETUDES || next == SW_NEXT_ETUDE_FROM_FLAGS)
        return show_etudes(manager, next == SW_NEXT_ETUDE_FROM_FLAGS);
    if (next != SW_NEXT_LEARN && !sw_run_manager_load(manager))
        return SW_NEXT_QUIT;
    switch (sw_run_manager_report_save(manager, next)) {
    case SW_NEXT_TITLE:
        if (manager->config_warning)
            sw_show_text(manager->terminal, "Settings", sw_run_manager_take_warning(manager));
        return sw_show_title(manager->terminal, &manager->autosave, &manager->requested,
                             &manager->profile, &manager->princess, &manager->edicts);
    case SW_NEXT_SCORES:
        sw_show_scores(manager->terminal, &manager->autosave);
        return SW_NEXT_TITLE;
    case SW_NEXT_PLAY:
        return sw_run_manager_play(manager);
    case SW_NEXT_RUN_FROM_FLAGS:
        if (arguments->daily)
            return start_daily(manager, true);
        return start_run(manager, arguments->seeded ? arguments->seed : fresh_seed(arguments),
                         (sw_attempt){0});
    case SW_NEXT_NEW_RUN:
        return start_run(manager, fresh_seed(arguments), (sw_attempt){0});
    case SW_NEXT_HARDER_RUN:
        manager->edicts =
            sw_min(manager->edicts + 1, sw_content_edicts(manager->requested.content));
        return start_run(manager, fresh_seed(arguments), (sw_attempt){0});
    case SW_NEXT_DAILY:
        return start_daily(manager, false);
    case SW_NEXT_WATCH:
        sw_show_live_games(manager->terminal, manager->autosave.slot.state_dir.text);
        return SW_NEXT_TITLE;
    case SW_NEXT_SAME_SEED:
        return restart_same_seed(manager);
    case SW_NEXT_LEARN:
        return learn(manager);
    case SW_NEXT_QUIT:
    case SW_NEXT_ETUDES: /* these two were shown above, without loading a run */
    case SW_NEXT_ETUDE_FROM_FLAGS:
        break;
    }
    return SW_NEXT_QUIT;
}

static sw_next_screen first_screen(const sw_run_manager *manager)
{
    if (manager->arguments->learn)
        return SW_NEXT_LEARN;
    if (manager->arguments->etude || manager->level_is_etude)
        return SW_NEXT_ETUDE_FROM_FLAGS;
    if (sw_run_manager_matches_flags(manager))
        return SW_NEXT_PLAY;
    return manager->session.game || sw_arguments_want_new_run(manager->arguments)
               ? SW_NEXT_RUN_FROM_FLAGS
               : SW_NEXT_TITLE;
}

/* Every file is checked before curses starts, so that errors print on the ordinary screen. */
static bool prepare(sw_run_manager *manager)
{
    const sw_arguments *arguments = manager->arguments;
    if (!sw_assets_load(&manager->requested, arguments->data.items, arguments->level,
                        manager->errors))
        return false;
    manager->princess =
        arguments->princess
            ? sw_assets_princess(&manager->requested, arguments->princess, manager->errors)
            : sw_nth_princess(manager->requested.content, 0);
    manager->edicts = (int)arguments->edicts;
    if (arguments->level || arguments->edicts) {
        sw_game *trial = sw_game_new(
            manager->requested.content,
            (sw_setup){.level = sw_assets_level(&manager->requested), .edicts = manager->edicts},
            manager->errors);
        manager->level_is_etude = trial && sw_view_status(sw_game_view(trial))->goal;
        sw_game_free(trial);
    }
    return !manager->errors->count && sw_terminal_check(manager->terminal, manager->errors) &&
           (arguments->learn || arguments->etude || manager->level_is_etude ||
            sw_run_manager_load(manager)) &&
           sw_terminal_open(manager->terminal, manager->errors);
}

/* The path is quoted if a shell would need that. */
static void print_path(const char *what, sw_path path)
{
    if (access(path.text, F_OK) != 0)
        return;
    sw_make_printable(path.text);
    const char *quote = strpbrk(path.text, " !\"#$&'()*;<>?[\\]^`{|}~") ? "'" : "";
    printf("%s %s", what, quote);
    for (const char *letter = path.text; *letter; letter++)
        if (*letter == '\'')
            fputs("'\\''", stdout);
        else
            putchar(*letter);
    puts(quote);
}

/* Printed after curses has ended, so that the paths can be copied. */
static void print_exit_messages(const sw_run_manager *manager)
{
    const sw_autosave *autosave = &manager->autosave;
    if (sw_idle_alarm_fired())
        puts("No key came for a long while, so the game has been closed.");
    if (*manager->dropped_turns)
        puts(manager->dropped_turns);
    if (autosave->results_pending && !*autosave->error)
        puts("A run's results could not all be written. The next start will try again.");
    if (autosave->scored && !manager->arguments->server) {
        print_path("The record of this run is in",
                   sw_morgue_path(&autosave->slot, autosave->run.id));
        print_path("To watch it: " SW_GAME " --replay",
                   sw_recording_path(autosave->slot.state_dir.text, autosave->run.id.text));
    }
}

static void format_config_errors(const sw_errors *config_errors, char *text, size_t size)
{
    enum { SHOWN = 3 };
    *text = '\0';
    for (int i = 0; i < sw_min(config_errors->count, SHOWN); i++)
        sw_append(text, size, "%s\n", config_errors->lines[i]);
    if (config_errors->count > SHOWN)
        sw_append(text, size, "And %d more, which are printed on exit.",
                  config_errors->count - SHOWN);
}

void sw_main_loop(const sw_arguments *arguments, sw_terminal *terminal,
                  const sw_errors *config_errors, sw_errors *errors)
{
    char config_warning[4 * SW_ERROR_SIZE];
    format_config_errors(config_errors, config_warning, sizeof config_warning);
    sw_run_manager manager = {arguments, terminal, errors,
                              .config_warning = config_errors->count ? config_warning : NULL};
    sw_profile_store_init(&manager.profile, arguments->state_dir, terminal->settings->name);
    if (prepare(&manager)) {
        for (sw_next_screen next = first_screen(&manager);
             next != SW_NEXT_QUIT && !terminal->quitting;)
            next = run_screen(&manager, next);
        sw_autosave_flush(&manager.autosave); /* before closing, which can block for ever */
        sw_terminal_close(terminal);
        print_exit_messages(&manager);
    }
    sw_run_manager_close(&manager);
}
