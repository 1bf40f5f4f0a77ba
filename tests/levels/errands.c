/* Generated errands, played by the real rules. */
#include "dungeon/room.h"
#include "dungeon/traits.h"
#include "levels/errand_room.h"
#include "levels/errand_search.h"
#include "player/observe.h"
#include "rules/errand.h"
#include "support/scene.h"
#include "support/truth.h"

static const char *const herding[] = {"goose", "guests", "twins", "bear", "thief"};
static const char *const princesses[] = {"princess", "dowager", "ballerina", "debutante"};

enum { DEPTH = 5 };

/* Totals mean nothing if SEED asks for one seed alone. */
static bool is_one_seed(void)
{
    const char *seed = getenv("SEED");
    return seed && *seed;
}

static bool is_pending(void)
{
    return sw_is_errand_pending(world());
}

/* She starts just inside the door of the errand's room, too sturdy to die, and with no wind. */
static void enter(const char *errand, const char *princess, uint64_t seed)
{
    sw_point thresholds[SW_MAX_LINKS];
    with_data(format("[depth %d]\nerrand = %s\nwind = 0\n[player %s]\nhealth = 999\n", DEPTH,
                     errand, princess));
    sw_game *game =
        start((sw_setup){.seed = seed, .depth = DEPTH, .princess = kind_of(SW_PLAYER, princess)});
    assert_string_equal(status()->errand, errand);
    assert_true(is_pending());
    assert_true(sw_room_thresholds(world()->plan, world()->plan->errand_room, thresholds) > 0);
    sw_put(world(), her(), thresholds[0]);
    sw_refresh_traits(world());
    sw_view_observe(&game->view, world());
}

static void dismiss_company(void)
{
    SW_EACH_OF (monster, &world()->objects, SW_MONSTER)
        if (!monster->kind->gait)
            sw_remove(world(), monster);
}

static int solve(sw_command *first)
{
    sw_errand_problem problem = {where(her()), .most_moves = 60};
    int count = 0;
    SW_EACH_OF (monster, &world()->objects, SW_MONSTER)
        if (monster->kind->gait)
            problem.figures[count++] =
                (sw_figure){monster->kind, where(monster), monster->mind.course};
    assert_int_equal(count, world()->plan->errand->creatures.count);
    return sw_solve_errand(world(), &problem, first);
}

TEST(the_proof_is_a_real_solution_for_every_princess)
{
    EACH_SEED (seed, (uint64_t)quick_or_soak(60, 2000)) {
        sw_command command;
        enter(herding[seed % SW_COUNT(herding)], princesses[seed % SW_COUNT(princesses)], seed);
        dismiss_company();
        const sw_range allowed = world()->plan->errand->moves;
        const int moves = solve(&command);
        assert_in_range(moves, allowed.low, allowed.high);
        for (int left = moves; left > 0; left--) {
            assert_int_equal(solve(&command), left);
            play(sw_command_format(command).text);
        }
        assert_false(is_pending());
    }
}

static bool is_in_errand_room(sw_point at)
{
    return sw_room_at(world()->plan, at) == world()->plan->errand_room;
}

static void run_riot(sw_random *random)
{
    for (int tries = 0; tries < 80 && is_pending(); tries++) {
        const sw_command command = random_command(random);
        const sw_forecast forecast = sw_view_forecast(view(), command);
        if (!forecast.possible || !is_in_errand_room(forecast.at))
            continue;
        assert_forecast_holds(command);
        submit(sw_command_format(command).text);
        assert_sound();
    }
}

/* Every pit is filled, as the company might have filled it. */
TEST(nothing_that_she_does_or_wears_spoils_an_errand)
{
    int still_to_do = 0;
    EACH_SEED (seed, (uint64_t)quick_or_soak(60, 2000)) {
        sw_random random = sw_random_stream(seed, 1);
        sw_command command;
        enter(herding[seed % SW_COUNT(herding)], princesses[seed % SW_COUNT(princesses)], seed);
        equip_at_random(&random);
        run_riot(&random);
        dismiss_company();
        SW_EACH_OF (pit, &world()->objects, SW_PIT)
            sw_remove(world(), pit);
        still_to_do += is_pending();
        /* The search does not foresee a train, so an odd wait keeps her out of a rut. */
        for (int turn = 0; turn < 200 && is_pending(); turn++) {
            const bool follows = solve(&command) && (turn < 30 || !sw_one_in(&random, 8));
            play(follows ? sw_command_format(command).text : "wait");
            assert_lacks(heard(), "excused");
        }
        if (is_pending())
            FAIL("%s cannot be done in\n%s", status()->errand, map_now());
    }
    assert_true(is_one_seed() || still_to_do > 30);
}

/* A bot may stray into another room's fight, or circle, though the errand can still be done. */
TEST(bots_that_can_find_their_way_nearly_always_do_an_errand)
{
    static const sw_skill skills[] = {SW_CAREFUL, SW_PLANNER, SW_STABBER, SW_RUSHER};
    const int count = quick_or_soak(20, 600);
    int stuck = 0;
    EACH_SEED (seed, (uint64_t)count) {
        enter(herding[seed % SW_COUNT(herding)], princesses[seed / 3 % SW_COUNT(princesses)], seed);
        sw_bot *bot = hire(seed % 19 ? skills[seed % SW_COUNT(skills)] : SW_EXPERT, seed);
        while (is_pending() && status()->turn < 250)
            play(sw_command_format(sw_bot_choose(bot, view())).text);
        if (is_pending())
            print_message("seed %d: %s is stuck on %s\n", (int)seed, sw_skill_names[bot->skill],
                          status()->errand);
        stuck += is_pending();
    }
    assert_in_range(stuck, 0, count / 50);
}

TEST(an_errand_adds_few_turns_to_its_rooms_fight)
{
    const int rounds = quick_or_soak(4, 30);
    for (int i = 0; i < SW_COUNT(herding); i++) {
        int turns = 0;
        int fighting = 0;
        EACH_SEED (seed, (uint64_t)rounds) {
            enter(herding[i], "princess", seed);
            sw_bot *bot = hire(SW_PLANNER, seed);
            for (; is_pending() && status()->turn < 250; turns++) {
                fighting += status()->fight.on;
                play(sw_command_format(sw_bot_choose(bot, view())).text);
            }
        }
        print_message("%s: %d turns, of which %d in a fight\n", herding[i], turns / rounds,
                      fighting / rounds);
        assert_true(turns - fighting < 30 * rounds);
    }
}

TEST(errands_vary_and_none_comes_twice_running)
{
    int seen[SW_MAX_ERRANDS] = {0};
    for (uint64_t seed = 1; seed <= 100; seed++) {
        const sw_errand_kind *last = NULL;
        for (int depth = 1; depth <= content()->depth_count; depth++) {
            const sw_errand_kind *errand = sw_errand_at(content(), seed, depth);
            assert_int_equal(errand != NULL, depth > 1);
            if (depth % 3 == 1) /* levels/arenas has the officers and the Host */
                continue;
            assert_ptr_not_equal(errand, last);
            seen[errand - content()->errands]++;
            last = errand;
        }
    }
    int usual = 0;
    for (int i = 0; i < content()->errand_count; i++) {
        if (content()->errands[i].officer || !content()->errands[i].weight)
            continue;
        assert_in_range(seen[i], 60, 140);
        usual++;
    }
    assert_int_equal(usual, 6);
}

TEST(a_keeper_that_a_mod_names_replaces_the_errand)
{
    with_data("[depth 2]\nkeeper = turnkey\n[depth 3]\nkeeper = nothing\n");
    EACH_SEED (seed, 5) {
        int keepers = 0;
        start((sw_setup){.seed = seed, .depth = 2});
        SW_EACH_OF (monster, &world()->objects, SW_MONSTER)
            keepers += monster->kind == kind_of(SW_MONSTER, "turnkey");
        assert_int_equal(keepers, 1);
        assert_string_equal(status()->errand, "");
        start((sw_setup){.seed = seed, .depth = 3});
        assert_int_equal(the(SW_WAY_DOWN)->state, SW_RESTING);
    }
}

TEST(an_errand_needs_no_company)
{
    with_data("[depth 1]\nerrand = twins\nbudget = 1\n");
    EACH_SEED (seed, 10) {
        start((sw_setup){.seed = seed});
        assert_true(is_pending());
    }
}

TEST(an_errand_that_cannot_be_done_bars_nothing)
{
    with_data("[errand bear]\nshape = porch\n[depth 2]\nerrand = bear\n");
    start((sw_setup){.seed = 1, .depth = 2});
    assert_int_equal(the(SW_WAY_DOWN)->state, SW_RESTING);
    assert_string_equal(status()->errand_wants, "");
}

TEST(a_faulty_errand_is_reported)
{
    static const char *const faults[][2] = {
        {"[errand new]\nroom = Hall.\ncreature = goose\n", "errand 'new' has no wants"},
        {"[errand thief]\ncreature = goose\n", "'goose' needs gait = darts"},
        {"[errand goose]\ncreature = page\n", "'page' needs a gait"},
        {"[errand goose]\nroom = . Nameless\n", "a full stop"},
        {"[depth 2]\nerrand = gooze\n", "goose"}};
    for (int i = 0; i < SW_COUNT(faults); i++) {
        sw_errors errors = {0};
        assert_null(sw_content_load((sw_source[]){source_of(faults[i][0])}, 1, &errors));
        assert_has(errors.lines[0], faults[i][1]);
    }
}
