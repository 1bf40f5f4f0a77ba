/* From the command line to the title, through runs, and out again. */
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "curses/runs.h"
#include "files/memoir.h"
#include "files/page.h"
#include "files/scores.h"

/* Nine digits at most, so that it can be read out to a friend. */
static uint64_t fresh_seed(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return ((uint64_t)now.tv_sec * 2654435761U + (uint64_t)now.tv_nsec + (uint64_t)getpid()) %
           1000000000;
}

static sw_next start_run(sw_runs *runs, uint64_t seed)
{
    sw_runs_start(runs, (sw_recipe){&runs->asked, seed, runs->options->developer});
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
    const sw_setup setup = {.seed = runs->options->seed,
                            .level = &lessons,
                            .developer = runs->options->developer,
                            .practice = true};
    sw_game *game = sw_game_new(runs->asked.content, setup, runs->errors);
    if (!game)
        return SW_NEXT_QUIT;
    sw_session session;
    sw_session_open(&session, runs->terminal, runs->asked.content, game);
    sw_play(&session);
    runs->left_lessons = runs->terminal->quitting;
    const sw_next next =
        sw_session_status(&session)->fate == SW_PLAYING ? SW_NEXT_TITLE : sw_show_ending(&session);
    sw_game_free(game);
    return next == SW_NEXT_SAME_SEED ? SW_NEXT_LEARN : next;
}

static sw_next follow(sw_runs *runs, sw_next next)
{
    const sw_options *options = runs->options;
    if (next != SW_NEXT_LEARN && !sw_runs_find(runs))
        return SW_NEXT_QUIT;
    switch (sw_runs_report_damage(runs, next)) {
    case SW_NEXT_TITLE:
        return sw_show_title(runs->terminal, &runs->keeper);
    case SW_NEXT_SCORES:
        sw_show_scores(runs->terminal, &runs->keeper);
        return SW_NEXT_TITLE;
    case SW_NEXT_PLAY:
        return sw_runs_play(runs);
    case SW_NEXT_AS_ASKED:
        return start_run(runs, options->seeded ? options->seed : fresh_seed());
    case SW_NEXT_NEW_RUN:
        return start_run(runs, fresh_seed());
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
    if (runs->options->learn)
        return SW_NEXT_LEARN;
    if (sw_runs_is_as_asked(runs))
        return SW_NEXT_PLAY;
    return runs->session.game || sw_options_want_new_run(runs->options) ? SW_NEXT_AS_ASKED
                                                                        : SW_NEXT_TITLE;
}

/* Every file is read and checked first, so that a mistake is reported on a plain terminal. */
static bool prepare(sw_runs *runs)
{
    const sw_options *options = runs->options;
    if (!sw_materials_load(&runs->asked, options->data, options->level, runs->errors))
        return false;
    if (options->level)
        sw_game_free(sw_game_new(runs->asked.content,
                                 (sw_setup){.level = sw_materials_level(&runs->asked)},
                                 runs->errors));
    return !runs->errors->count &&
           sw_terminal_check(runs->terminal, options->ascii, runs->errors) &&
           (options->learn || sw_runs_find(runs)) && sw_terminal_open(runs->terminal, runs->errors);
}

/* On the shell's screen, where the path can be copied. */
static void point_to_record(const sw_keeper *keeper)
{
    sw_path path = sw_memoir_path(&keeper->slot, keeper->run.id);
    sw_make_printable(path.text);
    if (keeper->scored)
        printf("The record of this run is in %s\n", path.text);
}

static void play(const sw_options *options, sw_errors *errors)
{
    sw_terminal terminal;
    sw_runs runs = {.options = options, .terminal = &terminal, .errors = errors};
    if (prepare(&runs)) {
        for (sw_next next = first_screen(&runs); next != SW_NEXT_QUIT && !terminal.quitting;)
            next = follow(&runs, next);
        sw_keeper_save(&runs.keeper); /* first, since a stalled terminal can block for ever */
        sw_terminal_close(&terminal);
        if (runs.left_lessons)
            puts("The lessons are not saved: they start from the first room each time.");
        point_to_record(&runs.keeper);
    }
    sw_runs_close(&runs);
}

static void print_scores(const sw_options *options, sw_errors *errors)
{
    sw_path home;
    sw_find_home(&home, options->state_dir);
    const sw_scores scores = sw_scores_read(home.text, errors);
    if (scores.count || !errors->count)
        puts(scores.count ? SW_SCORE_FIGURES "  " SW_SCORE_STORY : "No run has been scored yet.");
    for (size_t i = 0; i < scores.count; i++)
        printf("%s  %s\n", sw_score_figures(&scores.items[i], i + 1).text,
               sw_score_story(&scores.items[i]).text);
    free(scores.items);
    fflush(stdout);
}

int main(int argc, char **argv)
{
    sw_options options = {0};
    sw_errors errors = {0};
    sw_exit status;
    if (!sw_read_options(argv + (argc > 0), &options, &status))
        return (int)status;
    if (options.scores)
        print_scores(&options, &errors);
    else
        play(&options, &errors);
    if (errors.count)
        return (int)sw_complain(SW_GAME, &errors, SW_EXIT_FAILURE);
    return (int)(options.scores ? sw_finish_output(SW_GAME) : SW_EXIT_SUCCESS);
}
