/* Reads the command line, then plays or watches a game, or prints the scores or settings. */
#include <stdio.h>

#include "curses/main_loop.h"
#include "curses/print_scores.h"
#include "curses/screens/replay.h"
#include "curses/watcher.h"
#include "settings/config.h"

static void replay(const char *path, sw_terminal *terminal, sw_errors *errors)
{
    sw_playback playback;
    if (sw_playback_load(&playback, path, errors) && sw_terminal_check(terminal, errors) &&
        sw_terminal_open(terminal, errors)) {
        sw_show_playback(terminal, &playback);
        sw_terminal_close(terminal);
        if (playback.lost)
            fprintf(stderr, SW_GAME ": damaged frames left out: %d\n", playback.lost);
    }
    sw_playback_free(&playback);
}

int main(int argc, char **argv)
{
    /* These are large and mostly unused, so they take less memory as statics than on the stack. */
    static sw_errors errors;
    static sw_errors config_errors;
    sw_arguments arguments = {0};
    sw_settings settings;
    sw_exit status;
    if (!sw_read_arguments(argv + (argc > 0), &arguments, &status))
        return (int)status;
    sw_load_settings(&arguments, &settings, &config_errors);
    sw_terminal terminal = {&settings, arguments.server,
                            .idle_limit = (unsigned)arguments.idle_limit};
    if (arguments.scores)
        sw_print_scores(&arguments, &errors);
    else if (arguments.print_settings)
        sw_config_print(&settings, stdout);
    else if (arguments.watch)
        sw_watch(&arguments, &terminal, &errors);
    else if (arguments.replay)
        replay(arguments.replay, &terminal, &errors);
    else
        sw_main_loop(&arguments, &terminal, &config_errors, &errors);
    const bool printed =
        arguments.scores || arguments.print_settings || (arguments.watch && !arguments.watched);
    status = printed ? sw_finish_output(SW_GAME) : SW_EXIT_SUCCESS;
    if (errors.count)
        return (int)sw_print_first_error(SW_GAME, &errors, SW_EXIT_FAILURE);
    sw_print_errors(SW_GAME, &config_errors);
    return (int)(arguments.print_settings && config_errors.count ? SW_EXIT_FAILURE : status);
}
