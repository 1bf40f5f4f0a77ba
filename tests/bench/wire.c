/* Times the game from outside, on an 80x24 pseudo-terminal, with NetHack beside it if that is
 * there. It is a suite only so as to share the terminal; it has no verdicts. */
#include <unistd.h>

#include "base/random.h"
#include "bots/bot.h"
#include "bots/moves.h"
#include "files/autosave.h"
#include "support/screen.h"

enum { WALKS = 15, STEPS = 150, QUIET = 20, FIGHT_STEPS = 90, TIMED_STEPS = 600, MOST_SEEDS = 40 };
enum { START, RESUME, MEDIAN, SLOWEST, BYTES, WRITES, MEMORY, IDLE, FIGURES };

typedef struct contender {
    const char *name, *command;
    const char *ready, *leave;
    int tile_width;
} contender;

static int ascending(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double percentile(double *values, int count, int percent)
{
    qsort(values, (size_t)count, sizeof *values, ascending);
    return values[count * percent / 100];
}

/* Linux's own counts for the game, or 0 elsewhere. */
static double counter(const char *file, const char *name)
{
    const char *found = strstr(run(format("cat /proc/%d/%s", (int)game_process(), file)).out,
                               format("\n%s:", name));
    return found ? strtod(found + strlen(name) + 2, NULL) : 0;
}

static double start_up(const contender *game, const char *flags)
{
    launch(format("%s %s", game->command, flags));
    double milliseconds = settle(2000, 200);
    while (strstr(screen(), "--More--") || strstr(screen(), "[yn]")) {
        type(strstr(screen(), "--More--") ? " " : "n");
        milliseconds += settle(2000, 200);
    }
    await(game->ready);
    return milliseconds;
}

/* On over visible floor, with a turn now and then. False if it found none. */
static bool choose_step(const contender *game, sw_random *random, sw_direction *way)
{
    const sw_point her = cursor();
    for (int tries = 0; tries < 20; tries++) {
        if (tries || sw_roll(random, 1, 100) <= 15)
            *way = (sw_direction)sw_roll(random, 0, 3);
        const sw_point unit = sw_step((sw_point){0, 0}, *way);
        const uint32_t ahead =
            paint_at((sw_point){sw_clamp(her.x + unit.x * game->tile_width, 0, 79),
                                sw_clamp(her.y + unit.y, 0, 23)})
                .character;
        if (ahead == '.' || ahead == 0xb7)
            return true;
    }
    return false;
}

/* It ends early at any question, which is about dying. */
static void walk(const contender *game, uint64_t seed, double figures[FIGURES])
{
    sw_random random = {seed};
    sw_direction way = SW_EAST;
    double times[STEPS] = {0};
    int steps = 0;
    const double writes = counter("io", "syscw");
    for (; steps < STEPS && !strstr(screen(), "(y/n)") && !strstr(screen(), "You die") &&
           choose_step(game, &random, &way);
         steps++) {
        const size_t before = strlen(raw_output());
        type(format("%c", "kljh"[way]));
        times[steps] = settle(300, QUIET);
        figures[BYTES] += (double)(strlen(raw_output()) - before);
        while (strstr(screen(), "--More--")) {
            type(" ");
            settle(300, QUIET);
        }
    }
    figures[MEDIAN] = percentile(times, steps, 50);
    figures[SLOWEST] = percentile(times, steps, 99);
    figures[BYTES] /= sw_max(1, steps);
    figures[WRITES] = (counter("io", "syscw") - writes) / sw_max(1, steps);
}

static void measure(const contender *game, uint64_t seed, double figures[FIGURES])
{
    const bool ours = game->tile_width == 2;
    run("rm -rf .local");
    figures[START] = start_up(game, ours ? format("--seed %d", (int)seed) : "");
    const double wakings = counter("status", "voluntary_ctxt_switches");
    settle(1000, QUIET);
    figures[IDLE] = counter("status", "voluntary_ctxt_switches") - wakings;
    walk(game, seed, figures);
    figures[MEMORY] = counter("status", "VmHWM") / 1024;
    type(game->leave);
    await_exit();
    if (ours) {
        figures[RESUME] = start_up(game, "");
        type(game->leave);
        await_exit();
    }
}

TEST(bytes_and_times_on_a_walk)
{
    const char *chosen = getenv("NETHACK");
    const char *nethack = chosen ? chosen : "/usr/lib/games/nethack/nethack-console";
    const contender games[] = {{"Softwind", "softwind", "Turn ", "\003", 2},
                               {"--lean", "softwind --lean", "Turn ", "\003", 2},
                               {"NetHack", format("%s -u bench%d", nethack, (int)getpid()),
                                "Dlvl:1", "\033#quit\ryq\033\033\033\033\033\033", 1}};
    const int count = SW_COUNT(games) - (access(nethack, X_OK) != 0);
    double figures[SW_COUNT(games)][WALKS][FIGURES] = {{{0}}};
    setenv("NETHACKOPTIONS", "role:val,race:hum,gender:fem,align:law,!legacy,time,color", 1);
    for (int seed = 0; seed < WALKS; seed++)
        for (int i = 0; i < count; i++)
            measure(&games[i], (uint64_t)seed + 1, figures[i][seed]);
    printf("%-10s%9s%10s%9s%9s%9s%9s%9s%9s\n", "", "start ms", "resume ms", "p50 ms", "p99 ms",
           "bytes", "writes", "MiB", "wakings");
    for (int i = 0; i < count; i++) {
        printf("%-10s", games[i].name);
        for (int figure = 0; figure < FIGURES; figure++) {
            double values[WALKS];
            for (int seed = 0; seed < WALKS; seed++)
                values[seed] = figures[i][seed][figure];
            printf("%*.2f", figure == RESUME ? 10 : 9, percentile(values, WALKS, 50));
        }
        putchar('\n');
    }
}

/* Saves a new game, for the program to resume. */
static sw_game *save_new_game(const sw_assets *assets, sw_setup setup)
{
    sw_autosave autosave;
    sw_game *game = sw_game_new(assets->content, setup, &(sw_errors){0});
    assert_non_null(game);
    run("rm -rf state");
    sw_autosave_init(&autosave, in_folder("state"), "Bench");
    sw_autosave_begin(&autosave, game, assets);
    assert_true(sw_autosave_flush(&autosave));
    sw_autosave_close(&autosave);
    return game;
}

typedef struct tally {
    int wanted; /* steps */
    int quiet;  /* milliseconds without output that end a step */
    int steps;
    size_t bytes;
    double times[TIMED_STEPS];
} tally;

/* A bot plays a twin of the game on the terminal, and its steps are typed there. It waits in place
 * of anything else. Only those that start with a monster in sight count, animation and all.
 * It ends early at any menu. */
static void fight(sw_game *twin, sw_bot *bot, const char *command, tally *total)
{
    enum { COUNTED = 30, MOST_STEPS = 200 };
    const sw_view *view = sw_game_view(twin);
    launch(format("%s --state-dir state --name Bench", command));
    await("Turn ");
    for (int step = 0, counted = 0;
         step < MOST_STEPS && counted < COUNTED && total->steps < total->wanted; step++) {
        const bool fighting = sw_sees_a_monster(view);
        const sw_command chosen = sw_bot_choose(bot, view);
        const bool steps = chosen.type == SW_COMMAND_STEP;
        const sw_command move = {.type = steps ? SW_COMMAND_STEP : SW_COMMAND_WAIT,
                                 .direction = steps ? chosen.direction : SW_NORTH};
        const size_t before = strlen(raw_output());
        if (strstr(screen(), "Esc ") || sw_game_submit(twin, move).outcome != SW_DONE)
            break;
        tap(".kljh"[steps ? 1 + move.direction : 0]);
        const double time = settle(2000, fighting ? total->quiet : QUIET);
        await(format("Turn %d", sw_view_status(view)->turn));
        if (!fighting)
            continue;
        counted++;
        total->times[total->steps++] = time;
        total->bytes += strlen(raw_output()) - before;
    }
    type("\003");
    await_exit();
}

static void play_fights(const sw_assets *assets, sw_setup setup, const char *command, tally *total)
{
    for (setup.seed = 1; total->steps < total->wanted && setup.seed <= MOST_SEEDS; setup.seed++) {
        sw_bot bot;
        sw_game *twin = save_new_game(assets, setup);
        assert_true(sw_bot_open(&bot, SW_CAREFUL, assets->content, setup.seed));
        fight(twin, &bot, command, total);
        sw_bot_close(&bot);
        sw_game_free(twin);
    }
    assert_true(total->steps > 0);
}

/* She has Health enough that no move is fatal. */
static void load_sturdy_princess(sw_assets *assets)
{
    write_text("mod/sturdy.ini", "[player princess]\nhealth = 999\n");
    assert_true(
        sw_assets_load(assets, (const char *[]){in_folder("mod"), NULL}, NULL, &(sw_errors){0}));
}

TEST(bytes_in_a_fight)
{
    enum { ANIMATION = 250 };
    static const char *const commands[] = {"softwind", "softwind --lean"};
    sw_assets assets = {0};
    load_sturdy_princess(&assets);
    printf("%-24s%9s%9s%9s\n", "Bytes a step in fights", "depth 1", "5", "9");
    for (int i = 0; i < SW_COUNT(commands); i++) {
        printf("%-24s", commands[i]);
        for (int depth = 1; depth <= 9; depth += 4) {
            tally total = {.wanted = FIGHT_STEPS, .quiet = ANIMATION};
            play_fights(&assets, (sw_setup){.depth = depth}, commands[i], &total);
            printf("%9.0f", (double)total.bytes / total.steps);
        }
        putchar('\n');
    }
    sw_assets_free(&assets);
}

/* Regalia that set one another off make the forecasts longest. Animation is off, since its pauses
 * are meant. */
TEST(times_in_the_busiest_fights)
{
    static const char *const ids[] = {"sash", "spurs", "tiara", "mallet", "hook", "gong"};
    const sw_kind *pack[SW_COUNT(ids) + 1] = {NULL};
    tally total = {.wanted = TIMED_STEPS, .quiet = QUIET};
    sw_assets assets = {0};
    load_sturdy_princess(&assets);
    for (int i = 0; i < SW_COUNT(ids); i++)
        assert_non_null(pack[i] = sw_content_find(assets.content, SW_LOOT, ids[i]));
    play_fights(&assets, (sw_setup){.depth = 9, .pack = pack}, "softwind --animation=no", &total);
    printf("%d steps in depth 9's fights: p50 %.2f ms, p99 %.2f ms\n", total.steps,
           percentile(total.times, total.steps, 50), percentile(total.times, total.steps, 99));
    sw_assets_free(&assets);
}

/* She paces by a chest that she cannot open, so that the crawl is always growing. */
TEST(memory_over_a_long_run)
{
    launch_level("", "wind = 0\nrow = =.@.&\nplace = & decor pot\n", "");
    for (int turn = 0; turn < 100000;) {
        for (int i = 0; i < 100; i++)
            type("hhlllhhhll");
        await(format("Turn %d\n", turn += 1000));
        if (turn == 10000 || turn == 100000)
            printf("Peak memory after %d turns: %.2f MiB\n", turn,
                   counter("status", "VmHWM") / 1024);
    }
}
