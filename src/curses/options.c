#include "curses/options.h"

#include <stdio.h>

#include "files/home.h"
#include "files/page.h"
#include "softwind/version.h"

static bool check_clashes(const sw_options *options, sw_errors *errors)
{
    if (options->learn && options->level)
        return sw_errors_add(errors, NULL, 0,
                             "--learn and --level each choose the level; give only one");
    if (options->daily && options->seeded)
        return sw_errors_add(errors, NULL, 0,
                             "--daily and --seed each choose the seed; give only one");
    return sw_check_name(options->name, errors);
}

bool sw_options_want_new_run(const sw_options *options)
{
    return options->new_run || options->seeded || options->level;
}

static void print_help(const sw_flag *flags)
{
    puts("Usage: " SW_GAME " [FLAG]...\nA roguelike in which the monsters keep their distance.\n");
    sw_print_flags(flags);
    puts("\nIn the game, ? lists the keys. See also softwind(6).");
}

bool sw_read_options(char *const *arguments, sw_options *options, sw_exit *status)
{
    bool help = false;
    bool version = false;
    const sw_flag flags[] = {
        {"--new", NULL, "Start a new run at once", .given = &options->new_run},
        {"--seed", "N", "Start a new run in dungeon number N", &options->seeded,
         .number = &options->seed, .most = UINT64_MAX},
        {"--daily", NULL, "Play today's dungeon, the same for everyone", .given = &options->daily},
        {"--learn", NULL, "Play the learning level", .given = &options->learn},
        {"--level", "FILE", "Start in a level file", .text = &options->level},
        {"--data", "DIR", "Lay a folder of data files over the built-in ones",
         .text = &options->data},
        {"--name", "NAME", "Play as NAME; each name has its own run", .text = &options->name},
        {"--state-dir", "DIR", "Keep runs and scores in DIR", .text = &options->state_dir},
        {"--scores", NULL, "Show the score table and exit", .given = &options->scores},
        {"--ascii", NULL, "Draw with ASCII alone", .given = &options->ascii},
        {"--developer", NULL, "See everything; jump, place objects and trace the bus",
         .given = &options->developer},
        {"--help", NULL, "Show this and exit", .given = &help},
        {"--version", NULL, "Show the version and exit", .given = &version},
        {0},
    };
    sw_errors errors = {0};
    options->name = "Princess";
    if (!sw_read_flags(arguments, flags, NULL, &errors) || !check_clashes(options, &errors)) {
        *status = sw_complain(SW_GAME, &errors, SW_EXIT_WRONG_CALL);
        return false;
    }
    if (options->daily)
        options->seed = (uint64_t)sw_today().digits;
    options->seeded |= options->daily;
    if (help)
        print_help(flags);
    else if (version)
        puts(SW_GAME " " SW_VERSION);
    *status = sw_finish_output(SW_GAME);
    return !help && !version;
}
