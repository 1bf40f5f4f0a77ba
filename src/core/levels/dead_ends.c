#include "levels/dead_ends.h"

#include "dungeon/beat.h"

enum { NOWHERE = -1, EVERY_PHASE = (1 << SW_BEAT) - 1 };

/* A tile on which she can end a turn. Tiles are named by their numbers on the grid. */
typedef struct place {
    int16_t tile;
    int16_t ends[SW_WALKS];    /* of each walk that `back` would take; or NOWHERE */
    bool on_current[SW_WALKS]; /* so that the beat leaves her alone after that walk */
    int16_t rides[SW_BEAT][SW_STRONGEST_DRAUGHT]; /* where the beat may take her from here */
    bool has_rides;
} place;

typedef struct search {
    const sw_world *world;
    const sw_beats *beats; /* or NULL */
    int count;
    place *places;                  /* with room for every tile */
    int16_t numbers[SW_GRID_SIZE];  /* of each tile's place, plus one; or 0 */
    uint8_t ways_out[SW_GRID_SIZE]; /* a bit for each phase in which a turn may start there */
} search;

static int16_t reach(search *s, sw_point at)
{
    const int16_t tile = (int16_t)sw_grid_index(at);
    if (!s->numbers[tile]) {
        s->places[s->count++] = (place){.tile = tile};
        s->numbers[tile] = (int16_t)s->count;
    }
    return tile;
}

static void add_walks(search *s, sw_traveller back, place *here)
{
    const sw_point from = sw_grid_point(here->tile);
    for (int number = 0; number < SW_WALKS; number++) {
        sw_walk walk;
        const bool willing = sw_would_walk(s->world, back, from, number, &walk);
        if (walk.possible && !walk.hits_unwanted_tile)
            reach(s, walk.end);
        here->ends[number] = (int16_t)(willing ? sw_grid_index(walk.end) : NOWHERE);
        here->on_current[number] = walk.on_current;
    }
}

static void add_rides(search *s, sw_mover her, place *here)
{
    const sw_walk stay = {.end = sw_grid_point(here->tile)};
    for (int phase = 0; phase < SW_BEAT; phase++) {
        const sw_ride ride =
            sw_ask_ride(s->world, s->beats, her, &stay, phase, SW_STRONGEST_DRAUGHT);
        here->has_rides |= ride.count > 0;
        for (int i = 0; i < SW_STRONGEST_DRAUGHT; i++)
            here->rides[phase][i] = reach(s, i < ride.count ? ride.passages[i].landing : stay.end);
    }
}

/* The phases in which a turn may start, if it is to end with one of `later`. */
static unsigned a_turn_before(unsigned later)
{
    return (later >> 1 | later << (SW_BEAT - 1)) & EVERY_PHASE;
}

static unsigned ways_out_by(const search *s, const place *here, int number)
{
    const place *end = &s->places[s->numbers[here->ends[number]] - 1];
    unsigned phases = a_turn_before(s->ways_out[end->tile]);
    for (int phase = 0; end->has_rides && !here->on_current[number] && phase < SW_BEAT; phase++)
        for (int i = 0; i < SW_STRONGEST_DRAUGHT; i++)
            phases &= a_turn_before(s->ways_out[end->rides[phase][i]]) | ~(1U << phase);
    return phases;
}

/* Returns whether it found anything new. */
static bool work_back_to(search *s, const place *here)
{
    const uint8_t before = s->ways_out[here->tile];
    for (int number = 0; number < SW_WALKS && s->ways_out[here->tile] != EVERY_PHASE; number++)
        if (here->ends[number] != NOWHERE)
            s->ways_out[here->tile] |= (uint8_t)ways_out_by(s, here, number);
    return s->ways_out[here->tile] != before;
}

/* Terrain makes some moves one-way, so this works back from the ways down until nothing changes. It
 * sweeps both ways, since that takes far fewer rounds. */
bool sw_find_dead_end(const sw_world *world, sw_traveller back, sw_point *dead_end)
{
    sw_beats beats;
    place places[SW_GRID_SIZE];
    search s = {world, sw_find_beats(&beats, world) ? &beats : NULL, .places = places};
    reach(&s, sw_player_at(world));
    for (place *here = s.places; here < s.places + s.count; here++) {
        add_walks(&s, back, here);
        if (s.beats)
            add_rides(&s, back.mover, here);
        if (sw_resident(world, sw_grid_point(here->tile), SW_WAY_DOWN))
            s.ways_out[here->tile] = EVERY_PHASE;
    }
    for (bool grew = true; grew;) {
        grew = false;
        for (int i = 1 - s.count; i < s.count; i++)
            grew |= work_back_to(&s, &s.places[i < 0 ? -i : i]);
    }
    for (const place *here = s.places; here < s.places + s.count; here++) {
        *dead_end = sw_grid_point(here->tile);
        if (s.ways_out[here->tile] != EVERY_PHASE)
            return true;
    }
    return false;
}
