#include "support/ground.h"

#include "support/scene.h"

enum { PHASES = 4, GALE = 3, LONGEST = 2 * (SW_MAX_WIDTH + 1) };

static const sw_point ways[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {0, 0}};
static const char *const way_names[] = {"north", "east", "south", "west"};

typedef struct square {
    bool floor, solid, gate, shelters, cracked, trapped, burns, slippery;
    bool catches; /* spikes or a web, which end a slide and cover a chute */
    bool is_chute, is_way_down;
    sw_point far_end;
    sw_point flow;
    const sw_object *movers[PHASES]; /* the vent or hub that acts here */
} square;

static square squares[SW_MAX_HEIGHT][SW_MAX_WIDTH];

/* The tiles entered in one move, after the one that it starts from. */
typedef struct trail {
    int length;
    sw_point tiles[LONGEST + 1];
} trail;

static square *at(sw_point p)
{
    static square rock;
    return sw_on_grid(p) ? &squares[p.y][p.x] : &rock;
}

static sw_point plus(sw_point p, sw_point by)
{
    return (sw_point){p.x + by.x, p.y + by.y};
}

static bool is_still(sw_point way)
{
    return !way.x && !way.y;
}

static bool is_among(const char *word, const char *words)
{
    const size_t length = strlen(word);
    for (const char *found = words; (found = strstr(found, word)) != NULL; found++)
        if (found[-1] == ' ' && found[length] == ' ')
            return true;
    return false;
}

static bool is_terrain(const sw_object *object, const char *ids)
{
    return sw_is(object, SW_TERRAIN) && is_among(object->kind->id.text, ids);
}

/* The direction that starts an id such as "east-belt", if it has that ending. */
static sw_point way_of(const sw_object *object, const char *ending)
{
    const char *id = object->kind->id.text;
    for (int i = 0; i < SW_COUNT(way_names); i++)
        if (strncmp(id, way_names[i], strlen(way_names[i])) == 0 &&
            strcmp(id + strlen(way_names[i]), ending) == 0)
            return ways[i];
    return (sw_point){0, 0};
}

static bool are_joined(const sw_object *a, const sw_object *b)
{
    const sw_plan *plan = world()->plan;
    return a->circuit == b->circuit &&
           (a->circuit || sw_room_at(plan, where(a)) == sw_room_at(plan, where(b)));
}

static bool is_under_its_chandelier(const sw_object *rope)
{
    SW_EACH_OF (other, &world()->objects, SW_TERRAIN)
        if (is_terrain(other, " chandelier ") && are_joined(rope, other) &&
            sw_rect_holds(sw_rect_around(where(other), 1), where(rope)))
            return true;
    return false;
}

static void join_chute(const sw_object *chute)
{
    const sw_objects *all = &world()->objects;
    square *here = at(where(chute));
    for (int i = 1; i < all->count && !here->is_chute; i++) {
        const sw_object *other = &all->slots[(chute - all->slots + i) % all->count];
        here->is_chute = other->kind && is_terrain(other, " chute ") && are_joined(chute, other);
        here->far_end = here->is_chute ? where(other) : here->far_end;
    }
}

static void add_object(const sw_object *object)
{
    const char *class_ = sw_class_name(object->kind->class_);
    square *here = at(where(object));
    const bool furniture = is_among(class_, " chest decor lever block dressmaker ");
    const bool passes = object->mimic || object->timer || sw_is(object, SW_GATE);
    here->solid |= (furniture || sw_is(object, SW_PIT)) && !passes;
    here->gate |= (furniture || sw_is(object, SW_PIT) || sw_is(object, SW_GATE)) && passes;
    here->shelters |=
        furniture || sw_is(object, SW_GATE) || (sw_is(object, SW_DOOR) && object->state != SW_OPEN);
    here->cracked |= strcmp(object->kind->id.text, "cracked-floor") == 0;
    here->trapped |= sw_is(object, SW_SPIKES) ||
                     (is_terrain(object, " rope ") && is_under_its_chandelier(object));
    here->burns |= is_terrain(object, " fire brazier ");
    here->catches |= is_among(class_, " spikes web ");
    here->slippery |= is_terrain(object, " ice wax ");
    here->is_way_down |= sw_is(object, SW_WAY_DOWN);
    if (is_still(here->flow))
        here->flow = plus(way_of(object, "-current"), way_of(object, "-belt"));
    if (is_terrain(object, " chute "))
        join_chute(object);
}

static void add_mover(const sw_object *mover, sw_point p)
{
    const sw_object **known = &at(p)->movers[PHASES - 1 - mover->phase];
    if (at(p)->floor && !*known)
        *known = mover;
}

static void survey(void)
{
    memset(squares, 0, sizeof squares);
    SW_EACH_POINT (p, sw_plan_area(world()->plan))
        at(p)->floor = sw_is_floor(world()->plan, p);
    SW_EACH_OBJECT (object, &world()->objects)
        add_object(object);
    SW_EACH_OF (mover, &world()->objects, SW_TERRAIN) {
        const sw_point wind = way_of(mover, "-draught");
        for (sw_point p = where(mover); !is_still(wind) && at(p)->floor && !at(p)->shelters;
             p = plus(p, wind))
            add_mover(mover, p);
        for (int i = 0; i < 8 && is_terrain(mover, " turntable "); i++)
            add_mover(mover, sw_around(where(mover), i));
    }
}

static bool is_open(sw_point p, bool gates_open)
{
    return at(p)->floor && !at(p)->solid && (gates_open || !at(p)->gate);
}

static sw_point end_of(const trail *t)
{
    return t->tiles[t->length];
}

static void go(trail *t, sw_point way, bool gates_open)
{
    while (!is_still(way) && is_open(plus(end_of(t), way), gates_open)) {
        const sw_point next = plus(end_of(t), way);
        const square *here = at(next);
        t->tiles[++t->length] = next;
        if (!here->catches && here->is_chute && is_open(here->far_end, gates_open))
            t->tiles[++t->length] = here->far_end;
        if (here->catches || here->is_chute || !here->slippery)
            return;
    }
}

/* A step or a wait, and then any current. Returns whether there was a current. */
static bool walk(trail *t, sw_point from, sw_point way, bool gates_open)
{
    t->length = 0;
    t->tiles[0] = from;
    go(t, way, gates_open);
    const sw_point flow = at(end_of(t))->flow;
    go(t, flow, gates_open);
    return !is_still(flow);
}

/* Where the beat leaves her in a wind of some strength, or at 0 if she does not see its source. */
static sw_point after_beat(sw_point from, int phase, int strength)
{
    const sw_object *mover = strength ? at(from)->movers[phase] : NULL;
    if (!mover)
        return from;
    const sw_point wind = way_of(mover, "-draught");
    for (int i = 0; is_still(wind) && i < 8; i++)
        if (sw_same_point(sw_around(where(mover), i), from) &&
            at(sw_around(where(mover), (i + 1) % 8))->floor &&
            is_open(sw_around(where(mover), (i + 2) % 8), true))
            return sw_around(where(mover), (i + 2) % 8);
    for (; strength > 0; strength--) {
        trail t;
        t.length = 0;
        t.tiles[0] = from;
        go(&t, wind, true);
        const bool went_one_tile = sw_same_point(end_of(&t), plus(from, wind));
        from = end_of(&t);
        if (!went_one_tile)
            break;
    }
    return from;
}

static bool touches(const trail *t, bool traps_too)
{
    for (int i = 1; i <= t->length; i++)
        if (at(t->tiles[i])->cracked || at(t->tiles[i])->burns ||
            (traps_too && at(t->tiles[i])->trapped))
            return true;
    return false;
}

typedef struct frontier {
    tile_set seen;
    sw_point tiles[SW_GRID_SIZE];
    int count;
} frontier;

static void visit(frontier *f, sw_point p)
{
    if (!f->seen.has[p.y][p.x])
        f->tiles[f->count++] = p;
    f->seen.has[p.y][p.x] = true;
}

void find_safe_reach(tile_set *crossed, tile_set *stood_on)
{
    frontier f = {0};
    trail t;
    survey();
    *crossed = (tile_set){0};
    visit(&f, where(her()));
    for (int i = 0; i < f.count; i++) {
        crossed->has[f.tiles[i].y][f.tiles[i].x] = true;
        for (int way = 0; way < SW_COUNT(ways); way++) {
            walk(&t, f.tiles[i], ways[way], false);
            if (touches(&t, true))
                continue;
            for (int j = 0; j <= t.length; j++)
                crossed->has[t.tiles[j].y][t.tiles[j].x] = true;
            visit(&f, end_of(&t));
        }
    }
    *stood_on = f.seen;
}

static bool can_get_out(const tile_set *is_out, sw_point from, int phase)
{
    trail t;
    for (int way = 0; way < SW_COUNT(ways); way++) {
        const int strongest = walk(&t, from, ways[way], true) ? 0 : GALE;
        bool sure = !touches(&t, false);
        for (int strength = 0; sure && strength <= strongest; strength++) {
            const sw_point end = after_beat(end_of(&t), phase, strength);
            sure = is_out[(phase + 1) % PHASES].has[end.y][end.x];
        }
        if (sure)
            return true;
    }
    return at(from)->is_way_down;
}

bool has_trap(void)
{
    frontier f = {0};
    tile_set is_out[PHASES] = {0};
    trail t;
    survey();
    visit(&f, where(her()));
    for (int i = 0; i < f.count; i++) {
        for (int way = 0; way < SW_COUNT(ways); way++) {
            walk(&t, f.tiles[i], ways[way], true);
            visit(&f, end_of(&t));
        }
        for (int beat = 0; beat < PHASES * GALE; beat++)
            visit(&f, after_beat(f.tiles[i], beat % PHASES, 1 + beat / PHASES));
    }
    int doubtful = f.count * PHASES;
    for (int before = 0, round = 0; doubtful != before; round++) {
        before = doubtful;
        for (int i = 0; i < f.count * PHASES; i++) {
            const sw_point p = f.tiles[round % 2 ? i / PHASES : f.count - 1 - i / PHASES];
            bool *known = &is_out[i % PHASES].has[p.y][p.x];
            if (!*known && can_get_out(is_out, p, i % PHASES)) {
                *known = true;
                doubtful--;
            }
        }
    }
    return doubtful > 0;
}
