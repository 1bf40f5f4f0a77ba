/* What the tactics are meant to do, measured in generated rooms. Each test prints its figure. */
#include "bots/bot.h"
#include "dungeon/path.h"
#include "dungeon/room.h"
#include "dungeon/sight.h"
#include "player/observe.h"
#include "rules/spikes.h"
#include "support/scene.h"

static bool is_in(int room, const sw_object *object)
{
    const bool exhibit = object->piece || sw_kind_has(object->kind, SW_PEACEFUL); /* and no foe */
    return sw_is(object, SW_MONSTER) && !exhibit &&
           sw_room_at(world()->plan, where(object)) == room;
}

/* Standing still is the way to dodge a juggler or a carrier, so those do not count. */
static bool marks_her_tile(const sw_kind *kind)
{
    for (int i = 0; i < kind->shape.count; i++)
        if (sw_same_point(kind->shape.offsets[i], (sw_point){0, 0}))
            return !kind->carries;
    return false;
}

/* From the door, up to the point where she first sees a monster. */
static void walk_into_sight(sw_game *game, sw_point door)
{
    sw_put(world(), her(), door);
    for (int steps = 0; steps < 30 && !sw_is_lit(world(), where(the(SW_MONSTER))) &&
                        sw_path_step(world(), her(), where(the(SW_MONSTER)), &door);
         steps++)
        sw_put(world(), her(),
               sw_ask_walk(world(), sw_walker(world(), her()), where(her()), door).end);
    sw_view_observe(&game->view, world());
}

static int crowd_in(int room, bool only_markers)
{
    int count = 0;
    SW_EACH_OBJECT (object, &world()->objects)
        count += is_in(room, object) && (!only_markers || marks_her_tile(object->kind));
    return count;
}

/* Puts her just inside a generated room that has at least `markers` of them, and takes away all
 * monsters but `most` of that room's, reserves too. NULL if the level has no such room. */
static sw_game *enter_fight(uint64_t seed, int depth, int markers, int most)
{
    sw_game *game = start((sw_setup){.seed = seed, .depth = depth});
    sw_point thresholds[SW_MAX_LINKS];
    int room = world()->plan->room_count - 2; /* the last has the errand */
    while (room > 0 && (!crowd_in(room, false) || crowd_in(room, true) < markers))
        room--;
    if (room == 0)
        return NULL;
    SW_EACH_OBJECT (object, &world()->objects)
        if (sw_is(object, SW_MONSTER) && (!is_in(room, object) || most-- <= 0))
            sw_remove(world(), object);
    world()->progress.fights[room].reserves.count = 0;
    sw_room_thresholds(world()->plan, room, thresholds);
    walk_into_sight(game, thresholds[0]);
    return game;
}

static void assert_percent(const char *what, int part, int whole, int least)
{
    print_message("%s: %d of %d\n", what, part, whole);
    assert_true(whole > 0);
    assert_in_range(100 * part / whole, least, 100);
}

/* Deeper monsters have the Health for a build, and here she has none. */
TEST(an_expert_kills_a_lone_monster_within_ten_turns)
{
    int fights = 0;
    int won = 0;
    EACH_SEED (seed, (uint64_t)quick_or_soak(40, 1000)) {
        sw_game *game = enter_fight(seed, 1 + (int)(seed % 2), 0, 1);
        sw_bot *bot = hire(SW_EXPERT, seed);
        while (status()->turn < 10 && count_of(SW_MONSTER))
            sw_game_submit(game, sw_bot_choose(bot, view()));
        fights++;
        won += !count_of(SW_MONSTER);
    }
    assert_percent("lone monsters killed within ten turns", won, fights, 90);
}

typedef struct kills {
    int all, by_her;
} kills;

static void count_kill(const sw_event *event, void *context)
{
    kills *counted = context;
    if (event->type != SW_EVENT_DIED || event->target.kind->class_ != SW_MONSTER)
        return;
    counted->all++;
    counted->by_her += event->actor.id == her()->id;
}

TEST(most_of_an_experts_kills_come_from_hazards_and_marks)
{
    static kills counted;
    EACH_SEED (seed, (uint64_t)quick_or_soak(5, 100)) {
        sw_game *game = start((sw_setup){.seed = seed, .depth = 1 + (int)(seed % 10)});
        sw_bot *bot = hire(SW_EXPERT, seed);
        sw_game_subscribe(game, SW_EVENT_DIED, count_kill, &counted);
        while (status()->turn < 200 && status()->fate == SW_PLAYING)
            sw_game_submit(game, sw_bot_choose(bot, view()));
    }
    assert_percent("kills by hazards and marks", counted.all - counted.by_her, counted.all, 51);
}

TEST(standing_still_among_markers_is_fatal)
{
    int fights = 0;
    int deaths = 0;
    EACH_SEED (seed, (uint64_t)quick_or_soak(100, 1000)) {
        sw_game *game = enter_fight(seed, 1 + (int)(seed % 10), 2, 99);
        while (game && status()->turn < 100 && status()->fate == SW_PLAYING)
            sw_game_submit(game, (sw_command){.type = SW_COMMAND_WAIT, .confirmed = true});
        fights += game != NULL;
        deaths += status()->fate == SW_DEAD;
    }
    assert_percent("dead within 100 turns of standing still", deaths, fights, 95);
}
