/* `bot`: whole runs, played by a bot. */
#include "bots/bot.h"
#include "bots/moves.h"

#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

#include "cli/json.h"
#include "files/assets.h"
#include "softwind/hindsight.h"
#include "tool/bot_report.h"
#include "tool/bot_rooms.h"
#include "tool/commands.h"
#include "tool/setup_flags.h"
#include "tool/tool.h"

#define SKILLS "random, reckless, careful, expert, rusher, planner, stabber"

/* The gale ends any run long before this, but data may turn the wind off. An etude has none. */
enum { MAX_COMMANDS = 50000, MAX_ETUDE_COMMANDS = 100 };

typedef struct batch {
    sw_skill skill;
    uint64_t seed, count, depth;
    bool json, rooms;
    const char *wing, *shape;
    sw_room_report room_report;
    sw_assets assets;
    sw_setup_flags chosen;
    sw_setup setup;
    sw_bot_report report;
    sw_errors errors;
} batch;

static void write_json(const sw_view *view, const sw_run_notes *notes)
{
    const sw_status *status = sw_view_status(view);
    const sw_kind *kind;
    sw_json json = {0};
    sw_json_open(&json, NULL, '{');
    sw_json_seed(&json, status->seed);
    sw_json_string(&json, "state", sw_fate_name(status->fate));
    sw_json_number(&json, "depth", status->depth);
    sw_json_number(&json, "turns", status->turn);
    sw_json_string(&json, "cause", notes->cause);
    if (status->fate != SW_WON)
        sw_json_flag(&json, "avoidable", notes->avoidable);
    sw_json_number(&json, "quiet_turns", notes->quiet_turns);
    sw_json_number(&json, "score", status->score);
    sw_json_number(&json, "favour", status->favour_earned);
    sw_json_string(&json, "princess", sw_kind_id(status->princess));
    sw_json_number(&json, "edicts", status->edicts);
    sw_json_open(&json, "build", '[');
    for (int i = 0; (kind = sw_content_kind(sw_view_content(view), i)) != NULL; i++)
        if (sw_kind_slot(kind) && sw_view_carried(view, kind))
            sw_json_string(&json, NULL, sw_kind_id(kind));
    sw_json_close(&json, ']');
    sw_json_open(&json, "kills", '{');
    sw_json_unsigned(&json, "blade", notes->kills.counts[SW_BY_BLADE]);
    sw_json_unsigned(&json, "hazard", notes->kills.counts[SW_BY_HAZARD]);
    sw_json_unsigned(&json, "mark", notes->kills.counts[SW_BY_MARK]);
    sw_json_close(&json, '}');
    sw_json_close(&json, '}');
    putchar('\n');
    fflush(stdout);
}

static void play_to_end(batch *b, sw_game *game, sw_bot *bot)
{
    const sw_view *view = sw_game_view(game);
    const sw_status *status = sw_view_status(view);
    sw_run_notes notes = {0};
    sw_hindsight *hindsight = sw_hindsight_new(game);
    if (!hindsight) {
        sw_errors_add(&b->errors, NULL, 0, "out of memory");
        return;
    }
    sw_game_subscribe(game, SW_EVENT_ANY, sw_count_kill, &notes.kills);
    for (int left = status->goal ? MAX_ETUDE_COMMANDS : MAX_COMMANDS;
         left > 0 && status->fate == SW_PLAYING; left--) {
        const int turn = status->turn;
        const bool quiet = !sw_sees_a_monster(view);
        const sw_command command = sw_bot_choose(bot, view);
        if (sw_game_submit(game, command).outcome == SW_DONE)
            sw_hindsight_note(hindsight, game, command);
        notes.quiet_turns += quiet ? status->turn - turn : 0;
    }
    notes.avoidable = sw_hindsight_search(hindsight).turns_back > 0;
    sw_hindsight_free(hindsight);
    notes.cause = status->fate == SW_PLAYING ? "still playing" : status->ending;
    sw_bot_report_add(&b->report, status, &notes);
    if (b->json)
        write_json(view, &notes);
}

static void play_seed(batch *b, uint64_t seed)
{
    b->setup.seed = seed;
    sw_game *game = sw_game_new(b->assets.content, b->setup, &b->errors);
    sw_bot bot;
    if (!sw_bot_open(&bot, b->skill, b->assets.content, seed))
        sw_errors_add(&b->errors, NULL, 0, "out of memory");
    else if (game && b->rooms)
        sw_play_room(&b->room_report, game, &bot, b->json);
    else if (game)
        play_to_end(b, game, &bot);
    sw_bot_close(&bot);
    sw_game_free(game);
}

static void play_all(batch *b)
{
    static const char bar[] = "##############################";
    const int width = sizeof bar - 1;
    const bool show_progress = isatty(STDERR_FILENO) && !(b->json && isatty(STDOUT_FILENO));
    for (uint64_t i = 0; i < b->count && !b->errors.count && !ferror(stdout); i++) {
        if (show_progress)
            fprintf(stderr, "\r[%-*.*s] %" PRIu64 "/%" PRIu64, width,
                    (int)(i * (uint64_t)width / b->count), bar, i, b->count);
        play_seed(b, b->seed + i);
    }
    if (show_progress)
        fprintf(stderr, "\r%*s\r", 2 * width, "");
}

/* Finds the skill, and refuses flags that cannot go together. */
static bool check_flags(batch *b, const char *skill, const char *level)
{
    const char *conflict = NULL;
    while (b->skill < SW_SKILLS && !sw_same_word(sw_skill_names[b->skill], skill))
        b->skill++;
    if (b->skill == SW_SKILLS)
        return sw_errors_add(&b->errors, NULL, 0, "unknown skill '%.60s'; there are " SKILLS,
                             skill);
    if (b->shape && !b->rooms)
        conflict = "--shape needs --rooms";
    else if (b->wing && level)
        conflict = "--wing is for generated levels, so it cannot go with --level";
    else if (b->chosen.etude_number && (level || b->rooms || b->wing))
        conflict = "--etude cannot go with --level, --rooms or --wing";
    else if (b->rooms && level)
        conflict = "--rooms plays generated rooms, so it cannot go with --level";
    return !conflict || sw_errors_add(&b->errors, NULL, 0, "%s", conflict);
}

sw_exit sw_tool_bot(char *const *arguments)
{
    batch b = {.count = 1};
    const char *skill = "careful";
    sw_flag_values data = {0};
    const char *level = NULL;
    const sw_flag flags[] = {
        {"--skill", "NAME", "Careful unless given: " SKILLS, .text = &skill},
        {"--seed", "N", "The first seed; 0 unless given", .number = &b.seed, .most = UINT64_MAX},
        {"--count", "K", "How many runs to play", .number = &b.count, .least = 1,
         .most = UINT32_MAX},
        {"--depth", "D", "The depth to start at; 1 unless given", .number = &b.depth, .least = 1,
         .most = INT16_MAX},
        SW_SETUP_FLAGS(b.chosen),
        {"--rooms", NULL, "Play single fights of that depth, instead of runs", .given = &b.rooms},
        {"--wing", "ID", "The wing to start in", .text = &b.wing},
        {"--shape", "ID", "With --rooms, the shape of every room", .text = &b.shape},
        {"--json", NULL, "One JSON line for each run, instead of the report", .given = &b.json},
        SW_ETUDE_FLAG(b.chosen),
        {"--level", "FILE", "Start in this level file", .text = &level},
        SW_DATA_FLAG(data),
        {0},
    };
    sw_exit status;
    if (!sw_tool_read_flags(arguments, "bot [FLAG]...", flags, NULL, &status))
        return status;
    if (!check_flags(&b, skill, level))
        return sw_print_first_error(SW_TOOL, &b.errors, SW_EXIT_USAGE);
    if (sw_assets_load(&b.assets, data.items, level, &b.errors)) {
        b.setup = (sw_setup){.depth = (int)b.depth,
                             .one_fight = b.rooms,
                             .wing = b.wing,
                             .shape = b.shape,
                             .level = sw_assets_level(&b.assets)};
        if (sw_apply_setup_flags(&b.chosen, &b.assets, &b.setup, &b.errors))
            play_all(&b);
    }
    sw_assets_free(&b.assets);
    if (b.errors.count)
        return sw_print_first_error(SW_TOOL, &b.errors, SW_EXIT_FAILURE);
    if (!b.json && b.rooms)
        sw_room_report_print(&b.room_report, sw_skill_names[b.skill]);
    else if (!b.json)
        sw_bot_report_print(&b.report, sw_skill_names[b.skill]);
    return sw_finish_output(SW_TOOL);
}
