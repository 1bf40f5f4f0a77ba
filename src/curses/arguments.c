#include "curses/arguments.h"

#include <stdio.h>
#include <string.h>

#include "files/date.h"
#include "files/save_slot.h"
#include "settings/config.h"
#include "softwind/etude.h"
#include "softwind/version.h"

enum { SERVER_IDLE_LIMIT = 1800 };

static bool check_conflicts(const sw_arguments *a, sw_errors *errors)
{
    if (a->learn && a->level)
        return sw_errors_add(errors, NULL, 0,
                             "--learn and --level each choose the level; give only one");
    if (a->etude && (sw_arguments_want_new_run(a) || a->daily || a->learn || a->replay || a->watch))
        return sw_errors_add(errors, NULL, 0,
                             "--etude plays an etude, and cannot do anything else too");
    if (a->daily && a->seeded)
        return sw_errors_add(errors, NULL, 0,
                             "--daily and --seed each choose the seed; give only one");
    if (a->replay &&
        (sw_arguments_want_new_run(a) || a->daily || a->learn || a->princess || a->edicts_given))
        return sw_errors_add(errors, NULL, 0, "--replay only watches, and cannot start a run too");
    if (a->watch &&
        (sw_arguments_want_new_run(a) || a->daily || a->learn || a->replay || a->scores))
        return sw_errors_add(errors, NULL, 0,
                             "--watch only watches, and cannot do anything else too");
    if (a->server && (a->developer || a->seeded || a->level || a->replay))
        return sw_errors_add(errors, NULL, 0,
                             "--server allows none of --developer, --seed, --level and --replay");
    for (sw_setting setting = 0; setting < SW_SETTINGS; setting++)
        if (a->settings[setting] &&
            sw_setting_value(setting, a->settings[setting], NULL, 0, errors) < 0)
            return false;
    return (!a->name || sw_check_name(a->name, errors)) &&
           (!a->watched || sw_check_name(a->watched, errors));
}

static bool read_score_flags(sw_arguments *a, const char *table, sw_errors *errors)
{
    if (!a->scores && (a->json || a->day || table))
        return sw_errors_add(errors, NULL, 0, "--json, --table and --day need --scores");
    if (a->day && !sw_parse_date(a->day, &(sw_date){0}))
        return sw_errors_add(errors, NULL, 0, "--day needs a date such as %s, not '%.60s'",
                             sw_today().text, a->day);
    while (table && a->table < SW_TABLE_SORTS && !sw_same_word(table, sw_table_names[a->table]))
        a->table++;
    return a->table < SW_TABLE_SORTS ||
           sw_errors_add(errors, NULL, 0,
                         "--table is best, recent, players, days or daily, not '%.60s'", table);
}

bool sw_arguments_want_new_run(const sw_arguments *arguments)
{
    return arguments->new_run || arguments->seeded || arguments->level;
}

static void print_help(const sw_flag *flags)
{
    puts("Usage: " SW_GAME " [FLAG]...\nA roguelike in which the monsters keep their distance.\n");
    sw_print_flags(flags);
    puts("\nThose from --theme on override the settings file; turn one off as in --mouse=no.\n"
         "In the game, ? lists the keys. See also softwind(6).");
}

static void add_setting_flags(sw_flag *flags, sw_setting_help *helps, sw_arguments *arguments)
{
    for (sw_setting setting = 0; setting < SW_SETTINGS; setting++) {
        const sw_setting_row *row = &sw_setting_rows[setting];
        const bool is_switch = !row->words[2];
        helps[setting] = sw_explain_setting(setting);
        flags[setting] =
            (sw_flag){row->flag, is_switch ? NULL : "NAME", helps[setting].text,
                      .text = &arguments->settings[setting], .implied = is_switch ? "yes" : NULL};
    }
}

static void apply_implied_values(sw_arguments *a, bool idle_limit_given)
{
    if (a->daily)
        a->seed = (uint64_t)sw_today().digits;
    a->seeded |= a->daily;
    if (a->server && !idle_limit_given)
        a->idle_limit = SERVER_IDLE_LIMIT;
}

bool sw_read_arguments(char *const *words, sw_arguments *a, sw_exit *status)
{
    bool help = false;
    bool version = false;
    bool limited = false;
    const char *table = NULL;
    const sw_flag own_flags[] = {
        {"--new", NULL, "Start a new run at once", .given = &a->new_run},
        {"--seed", "N", "Start a new run in dungeon number N", &a->seeded, .number = &a->seed,
         .most = UINT64_MAX},
        {"--daily", NULL, "Play today's dungeon, the same for everyone", .given = &a->daily},
        {"--princess", "NAME", "Who goes down: princess, dowager, ballerina, debutante",
         .text = &a->princess},
        {"--edicts", "N", "Play under the first N edicts, which are harder rules", &a->edicts_given,
         .number = &a->edicts, .most = INT16_MAX},
        {"--learn", NULL, "Play the learning level", .given = &a->learn},
        {"--etude", "N", "Play etude N, a small puzzle", .number = &a->etude, .least = 1,
         .most = (uint64_t)sw_etude_count()},
        {"--level", "FILE", "Start in a level file", .text = &a->level},
        SW_DATA_FLAG(a->data),
        {"--replay", "FILE", "Watch a recording", .text = &a->replay},
        {"--watch", "NAME", "Follow NAME's game; with no name, list the games being played",
         &a->watch, .text = &a->watched, .value_is_optional = true},
        {"--name", "NAME", "Play as NAME; each name has its own run", .text = &a->name},
        {"--state-dir", "DIR", "Keep runs, scores and recordings in DIR", .text = &a->state_dir},
        {"--config", "FILE", "Keep the settings in FILE", .text = &a->config},
        {"--developer", NULL, "See everything; jump, place objects and trace the bus",
         .given = &a->developer},
        {"--server", NULL, "Restrict the game, for a public server", .given = &a->server},
        {"--idle-limit", "N", "Save and exit after N seconds without a key", &limited,
         .number = &a->idle_limit, .most = 1000000},
        {"--recording-space", "N", "Keep the recordings within N MiB, deleting the oldest",
         .number = &a->recording_space, .least = 1, .most = 1000000000},
        {"--scores", NULL, "Show the score table and exit", .given = &a->scores},
        {"--table", "NAME", "For --scores: best, recent, players, days, daily", .text = &table},
        {"--day", "DATE", "For --scores, only the runs of one day, as YYYY-MM-DD", .text = &a->day},
        {"--json", NULL, "For --scores, a line of JSON for each run", .given = &a->json},
        {"--settings", NULL, "Show the settings in force and exit", .given = &a->print_settings},
        {"--help", NULL, "Show this and exit", .given = &help},
        {"--version", NULL, "Show the version and exit", .given = &version},
    };
    enum { OWN_FLAGS = sizeof own_flags / sizeof *own_flags };
    sw_flag flags[OWN_FLAGS + SW_SETTINGS + 1] = {{0}};
    sw_setting_help helps[SW_SETTINGS];
    sw_errors errors = {0};
    memcpy(flags, own_flags, sizeof own_flags);
    add_setting_flags(flags + OWN_FLAGS, helps, a);
    if (!sw_read_flags(words, flags, NULL, &errors) || !check_conflicts(a, &errors) ||
        !read_score_flags(a, table, &errors)) {
        *status = sw_print_first_error(SW_GAME, &errors, SW_EXIT_USAGE);
        return false;
    }
    apply_implied_values(a, limited);
    if (help)
        print_help(flags);
    else if (version)
        puts(SW_GAME " " SW_VERSION);
    *status = sw_finish_output(SW_GAME);
    return !help && !version;
}

/* On a server many players share one account, so each name keeps its settings beside its run. */
static void find_settings(const sw_arguments *arguments, sw_settings *settings)
{
    sw_slot slot;
    if (!arguments->server || arguments->config) {
        sw_find_config(&settings->path, arguments->config);
        return;
    }
    sw_slot_init(&slot, arguments->state_dir, arguments->name ? arguments->name : settings->name);
    sw_join_path(&settings->path, slot.folder.text, "config", "");
}

void sw_load_settings(const sw_arguments *arguments, sw_settings *settings,
                      sw_errors *config_errors)
{
    sw_settings_init(settings);
    find_settings(arguments, settings);
    sw_config_load(settings, arguments->config && !arguments->server, config_errors);
    if (arguments->name || arguments->server)
        snprintf(settings->name, sizeof settings->name, "%s",
                 arguments->name ? arguments->name : SW_DEFAULT_NAME);
    for (sw_setting setting = 0; setting < SW_SETTINGS; setting++)
        if (arguments->settings[setting])
            sw_settings_set(
                settings, setting,
                sw_setting_value(setting, arguments->settings[setting], NULL, 0, config_errors));
    if (arguments->replay)
        sw_settings_set(settings, SW_SCREEN_READER, false);
}
