/* A second opinion on whether levels can be finished. It reads a level as letters, and shares no
 * code with the generator's proof, its paths or the arbiter. */
#include "levels/proof.h"
#include "support/ground.h"
#include "support/scene.h"

typedef struct sketch {
    char at[SW_MAX_HEIGHT + 2][SW_MAX_WIDTH + 2]; /* with a margin: '.' open, 'o' reached, 0 not */
    int rooms[SW_MAX_HEIGHT + 2][SW_MAX_WIDTH + 2];
} sketch;

static bool is_named(const sw_object *object, const char *id)
{
    return strcmp(object->kind->id.text, id) == 0;
}

/* Chests count as walls whether opened or not, so it cannot matter where keys are spent. Gates stay
 * shut, spikes and fire are never crossed, and every cracked floor has already gone. */
static void draw(sketch *s)
{
    memset(s, 0, sizeof *s);
    for (sw_point p = {0, 0}; p.y < world()->plan->height; p.y++) {
        for (p.x = 0; p.x < world()->plan->width; p.x++) {
            s->at[p.y + 1][p.x + 1] = sw_is_floor(world()->plan, p) ? '.' : 0;
            s->rooms[p.y + 1][p.x + 1] = sw_room_at(world()->plan, p);
        }
    }
    SW_EACH_OBJECT (object, &world()->objects)
        if (strstr(" chest decor lever spikes pit block gate dressmaker ",
                   format(" %s ", sw_class_name(object->kind->class_))) ||
            is_named(object, "cracked-floor") || is_named(object, "fire") ||
            is_named(object, "brazier") || is_named(object, "rope"))
            s->at[where(object).y + 1][where(object).x + 1] = 0;
}

static void mark_reached(sketch *s, const tile_set *crossed)
{
    SW_EACH_POINT (p, sw_plan_area(world()->plan))
        if (crossed->has[p.y][p.x])
            s->at[p.y + 1][p.x + 1] = 'o';
}

static bool is_reached(const sketch *s, const sw_object *object)
{
    return s->at[where(object).y + 1][where(object).x + 1] == 'o';
}

static bool can_be_backed_into(const sketch *s, const sw_object *hazard, int room)
{
    const int x = where(hazard).x + 1;
    const int y = where(hazard).y + 1;
    for (int way = 0; way < 4 && s->rooms[y][x] == room; way++) {
        const int dx = (way == 0) - (way == 1);
        const int dy = (way == 2) - (way == 3);
        int run = 1;
        while (s->at[y + run * dy][x + run * dx] == 'o' &&
               s->rooms[y + run * dy][x + run * dx] == room)
            run++;
        if (run > 4)
            return true;
    }
    return false;
}

static const char *fault_of_host(const sketch *s, const sw_object *host)
{
    const int room = s->rooms[where(host).y + 1][where(host).x + 1];
    bool spikes = false;
    bool pit = false;
    SW_EACH_OBJECT (object, &world()->objects) {
        spikes |= sw_is(object, SW_SPIKES) && can_be_backed_into(s, object, room);
        pit |= is_named(object, "oubliette") && can_be_backed_into(s, object, room);
    }
    return spikes && pit ? "" : "the Host lacks a hazard";
}

/* Wherever in his room the turnkey falls, she must be able to stand there or next to it. */
static const char *fault_of_turnkey(const sketch *s, const sw_object *turnkey)
{
    if (!turnkey->holds || !sw_kind_has(turnkey->holds, SW_VITAL))
        return "the key can be carried off";
    const sw_rect area =
        world()->plan->rooms[s->rooms[where(turnkey).y + 1][where(turnkey).x + 1]].area;
    SW_EACH_POINT (p, area)
        if (s->at[p.y + 1][p.x + 1] == '.')
            return "the key can be walled in";
    return "";
}

static const char *fault(void)
{
    static sketch s;
    tile_set crossed;
    tile_set stood_on;
    draw(&s);
    find_safe_reach(&crossed, &stood_on);
    mark_reached(&s, &crossed);
    SW_EACH_OF (way_down, &world()->objects, SW_WAY_DOWN)
        if (!stood_on.has[where(way_down).y][where(way_down).x])
            return "the way down is out of reach";
    if (has_trap())
        return "she can be walled in";
    if (the(SW_WAY_DOWN)->state != SW_BARRED)
        return "";
    SW_EACH_OBJECT (object, &world()->objects) {
        if (object->kind->gait && is_reached(&s, object))
            return ""; /* levels/errands plays these out */
        if (object->staging.in_arena && is_reached(&s, object))
            return ""; /* and levels/arenas these */
        if (is_named(object, "turnkey") && is_reached(&s, object))
            return fault_of_turnkey(&s, object);
        if (is_named(object, "host") && is_reached(&s, object))
            return fault_of_host(&s, object);
    }
    return "the keeper is out of reach";
}

TEST(every_generated_level_can_be_finished)
{
    EACH_SEED (seed, (uint64_t)quick_or_soak(1000, 100000)) {
        const sw_wing *wing = &content()->wings[seed % (uint64_t)content()->wing_count];
        const uint64_t round = seed / (uint64_t)content()->wing_count;
        const int span = wing->depths.high - wing->depths.low + 1;
        const int depth = wing->depths.low + (int)(round % (uint64_t)span);
        sw_game *game = start((sw_setup){.seed = seed, .depth = depth, .wing = wing->id.text});
        /* Every other round of its depths, the wing is made again with a risk and a reward. */
        if (depth > 1 && round / (uint64_t)span % 2) {
            sw_follow_first_ways(content(), &world()->run, depth);
            sw_destination to = sw_destination_below(content(), &world()->run, 1);
            to.wing = wing;
            sw_game_go_to_level(game, to);
        }
        assert_string_equal(fault(), "");
        assert_int_equal(the(SW_WAY_DOWN)->state == SW_BARRED, depth > 1);
    }
}

TEST(so_can_every_level_with_much_cracked_floor_or_terrain)
{
    with_data("[depth 2]\nstrew = terrain ice 8\nstrew = terrain east-current 4\nstrew = terrain "
              "north-current 4\n"
              "[depth 8]\nstrew = terrain east-draught 2\nstrew = terrain turntable 1\nstrew = "
              "terrain chute 2\nstrew = terrain brazier 2\nstrew = terrain west-belt 4\n"
              "[depth 3]\ntraps = 12\nstrew = plate cracked-floor 12\n");
    EACH_SEED (seed, (uint64_t)quick_or_soak(300, 10000)) {
        start((sw_setup){.seed = seed, .depth = seed % 3 ? 1 + (int)(seed % 3) : 8});
        assert_string_equal(fault(), "");
    }
}

TEST(both_checks_reject_broken_levels)
{
    static const char *const cases[][2] = {
        {"@=>T", "way down is out"},     {"@^>T", "way down is out"}, {"@c>T", "way down is out"},
        {"@g>T", "way down is out"},     {">@OT", "keeper is out"},   {">@..", "keeper is out"},
        {">@.K....y", "lacks a hazard"}, {"T>@c.", "walled in"},      {"T>@~.", "walled in"},
        {">T@Y>", "way down is out"},    {"T>@o#o", "walled in"},
    };
    for (int i = 0; i < SW_COUNT(cases); i++) {
        given(format("%s\nway-down = barred\nplace = T monster turnkey\nplace = K monster "
                     "host\nplace = c plate cracked-floor\nplace = g gate\nplace = y pit "
                     "oubliette\nplace = Y terrain brazier\nplace = o terrain chute\n[room "
                     "R]\narea = 0,0 to %d,0",
                     cases[i][0], (int)strlen(cases[i][0]) - 1));
        assert_has(fault(), cases[i][1]);
        assert_false(sw_is_finishable(world()));
    }
    given(
        ">@T\nway-down = barred\nplace = T monster turnkey holds=key\n[room R]\narea = 0,0 to 2,0");
    assert_has(fault(), "carried off");
}
