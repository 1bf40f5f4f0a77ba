/* From the command line to a game, a recording or a printout, and out again. */
#include <stdlib.h>

#include "curses/course.h"
#include "curses/screens/replay.h"
#include "files/scores.h"
#include "settings/config.h"

static void print_scores(const sw_arguments *arguments, sw_errors *errors)
{
    sw_path home;
    sw_find_home(&home, arguments->state_dir);
    const sw_scores scores = sw_scores_read(home.text, errors);
    if (scores.count)
        printf("%s  " SW_SCORE_STORY "\n", sw_score_figures(&scores, 0).text);
    else if (!errors->count)
        puts("No run has been scored yet.");
    for (size_t i = 0; i < scores.count; i++)
        printf("%s  %s\n", sw_score_figures(&scores, i + 1).text,
               sw_score_story(&scores.items[i]).text);
    free(scores.items);
}

static void replay(const char *path, sw_terminal *terminal, sw_errors *errors)
{
    sw_reel reel;
    if (sw_reel_load(&reel, path, errors) && sw_terminal_check(terminal, errors) &&
        sw_terminal_open(terminal, errors)) {
        sw_play_reel(terminal, &reel);
        sw_terminal_close(terminal);
        if (reel.lost)
            fprintf(stderr, SW_GAME ": damaged frames left out: %d\n", reel.lost);
    }
    sw_reel_free(&reel);
}

int main(int argc, char **argv)
{
    /* Large, and mostly never touched, so they cost less memory here than on the stack. */
    static sw_errors errors;
    static sw_errors mistakes;
    sw_arguments arguments = {0};
    sw_settings settings;
    sw_exit status;
    if (!sw_read_arguments(argv + (argc > 0), &arguments, &status))
        return (int)status;
    sw_settle(&arguments, &settings, &mistakes);
    sw_terminal terminal = {&settings, arguments.server,
                            .idle_limit = (unsigned)arguments.idle_limit};
    if (arguments.scores)
        print_scores(&arguments, &errors);
    else if (arguments.print_settings)
        sw_config_print(&settings, stdout);
    else if (arguments.replay)
        replay(arguments.replay, &terminal, &errors);
    else
        sw_run_course(&arguments, &terminal, &mistakes, &errors);
    const bool printed = arguments.scores || arguments.print_settings;
    status = printed ? sw_finish_output(SW_GAME) : SW_EXIT_SUCCESS;
    if (errors.count)
        return (int)sw_complain(SW_GAME, &errors, SW_EXIT_FAILURE);
    sw_print_errors(SW_GAME, &mistakes);
    return (int)(arguments.print_settings && mistakes.count ? SW_EXIT_FAILURE : status);
}
