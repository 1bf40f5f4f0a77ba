#include "curses/course.h"

#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "curses/runs.h"
#include "curses/screens/choices.h"
#include "curses/screens/ending.h"
#include "curses/screens/play.h"
#include "curses/screens/scores.h"
#include "curses/screens/title.h"
#include "curses/terminal/signals.h"
#include "files/memoir.h"
#include "files/page.h"

/* Nine digits can be read out to a friend. On a server it takes more, not to be found by trial. */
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

static sw_next start_run(sw_runs *runs, uint64_t seed)
{
    sw_runs_start(runs, (sw_recipe){&runs->asked, seed, runs->arguments->developer});
    return SW_NEXT_PLAY;
}

static sw_next start_again(sw_runs *runs)
{
    sw_recipe recipe;
    if (sw_runs_recipe(runs, &recipe))
        sw_runs_start(runs, recipe);
    return SW_NEXT_PLAY;
}

/* The lessons are never saved, and so leave any run untouched. */
static sw_next learn(sw_runs *runs)
{
    const sw_source lessons = sw_learning_level();
    const sw_setup setup = {.seed = runs->arguments->seed,
                            .level = &lessons,
                            .developer = runs->arguments->developer,
                            .practice = true};
    sw_game *game = sw_game_new(runs->asked.content, setup, runs->errors);
    if (!game)
        return SW_NEXT_QUIT;
    sw_session session;
    sw_session_open(&session, runs->terminal, runs->asked.content, game);
    session.aside = sw_runs_take_aside(runs);
    sw_play(&session);
    runs->left_lessons = runs->terminal->quitting;
    const sw_next next =
        sw_session_status(&session)->fate == SW_PLAYING ? SW_NEXT_TITLE : sw_show_ending(&session);
    sw_game_free(game);
    return next == SW_NEXT_SAME_SEED ? SW_NEXT_LEARN : next;
}

static sw_next follow(sw_runs *runs, sw_next next)
{
    const sw_arguments *arguments = runs->arguments;
    if (next != SW_NEXT_LEARN && !sw_runs_find(runs))
        return SW_NEXT_QUIT;
    switch (sw_runs_report_damage(runs, next)) {
    case SW_NEXT_TITLE:
        if (runs->aside)
            sw_show_text(runs->terminal, "Settings", sw_runs_take_aside(runs));
        return sw_show_title(runs->terminal, &runs->keeper);
    case SW_NEXT_SCORES:
        sw_show_scores(runs->terminal, &runs->keeper);
        return SW_NEXT_TITLE;
    case SW_NEXT_PLAY:
        return sw_runs_play(runs);
    case SW_NEXT_AS_ASKED:
        return start_run(runs, arguments->seeded ? arguments->seed : fresh_seed(arguments));
    case SW_NEXT_NEW_RUN:
        return start_run(runs, fresh_seed(arguments));
    case SW_NEXT_DAILY:
        return start_run(runs, (uint64_t)sw_today().digits);
    case SW_NEXT_SAME_SEED:
        return start_again(runs);
    case SW_NEXT_LEARN:
        return learn(runs);
    default:
        return SW_NEXT_QUIT;
    }
}

static sw_next first_screen(const sw_runs *runs)
{
    if (runs->arguments->learn)
        return SW_NEXT_LEARN;
    if (sw_runs_is_as_asked(runs))
        return SW_NEXT_PLAY;
    return runs->session.game || sw_arguments_want_new_run(runs->arguments) ? SW_NEXT_AS_ASKED
                                                                            : SW_NEXT_TITLE;
}

/* Every file is read and checked first, so that a mistake is reported on a plain terminal. */
static bool prepare(sw_runs *runs)
{
    const sw_arguments *arguments = runs->arguments;
    if (!sw_materials_load(&runs->asked, arguments->data, arguments->level, runs->errors))
        return false;
    if (arguments->level)
        sw_game_free(sw_game_new(runs->asked.content,
                                 (sw_setup){.level = sw_materials_level(&runs->asked)},
                                 runs->errors));
    return !runs->errors->count && sw_terminal_check(runs->terminal, runs->errors) &&
           (arguments->learn || sw_runs_find(runs)) &&
           sw_terminal_open(runs->terminal, runs->errors);
}

static void point_to(const char *what, sw_path path)
{
    sw_make_printable(path.text);
    if (access(path.text, F_OK) == 0)
        printf("%s %s\n", what, path.text);
}

/* On the shell's screen, where a path can be copied. */
static void say_goodbye(const sw_runs *runs)
{
    const sw_keeper *keeper = &runs->keeper;
    if (sw_alarm_rang())
        puts("No key came for a long while, so the game has been closed.");
    if (runs->left_lessons)
        puts("The lessons are not saved: they start from the first room each time.");
    if (keeper->scored && !runs->arguments->server) {
        point_to("The record of this run is in", sw_memoir_path(&keeper->slot, keeper->run.id));
        point_to("To watch it: " SW_GAME " --replay",
                 sw_recording_path(keeper->slot.home.text, keeper->run.id.text));
    }
}

static void gather(const sw_errors *mistakes, char *text, size_t size)
{
    enum { SHOWN = 3 };
    size_t used = 0;
    for (int i = 0; i < sw_min(mistakes->count, SHOWN); i++)
        used += (size_t)snprintf(text + used, size - used, "%s\n", mistakes->lines[i]);
    if (mistakes->count > SHOWN)
        snprintf(text + used, size - used, "And %d more, which are printed on exit.",
                 mistakes->count - SHOWN);
}

void sw_run_course(const sw_arguments *arguments, sw_terminal *terminal, const sw_errors *mistakes,
                   sw_errors *errors)
{
    char aside[4 * SW_ERROR_SIZE];
    gather(mistakes, aside, sizeof aside);
    sw_runs runs = {arguments, terminal, errors, .aside = mistakes->count ? aside : NULL};
    if (prepare(&runs)) {
        for (sw_next next = first_screen(&runs); next != SW_NEXT_QUIT && !terminal->quitting;)
            next = follow(&runs, next);
        sw_keeper_save(&runs.keeper); /* first, since a stalled terminal can block for ever */
        sw_terminal_close(terminal);
        say_goodbye(&runs);
    }
    sw_runs_close(&runs);
}
