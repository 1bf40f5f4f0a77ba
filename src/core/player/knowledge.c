#include "player/knowledge.h"

#include <stdlib.h>
#include <string.h>

#include "dungeon/sight.h"
#include "dungeon/terrain.h"
#include "dungeon/traits.h"
#include "player/appearance.h"
#include "rules/errand.h"
#include "rules/pack.h"
#include "rules/room_fight.h"
#include "rules/score.h"
#include "rules/spikes.h"
#include "rules/stakes.h"
#include "rules/wind.h"
#include "softwind/forecast.h"

bool sw_view_open(sw_view *view, const sw_content *content, const sw_plan *plan)
{
    view->content = content;
    view->plan = plan;
    view->lookahead = sw_lookahead_new();
    view->things = malloc(SW_OBJECT_SLOTS * sizeof *view->things);
    view->known = malloc(SW_OBJECT_SLOTS * sizeof *view->known);
    return view->lookahead && view->things && view->known;
}

void sw_view_close(sw_view *view)
{
    sw_lookahead_free(view->lookahead);
    free(view->things);
    free(view->known);
}

void sw_view_copy(sw_view *to, const sw_view *from)
{
    const sw_plan *plan = to->plan;
    sw_lookahead *lookahead = to->lookahead;
    sw_thing *things = memcpy(to->things, from->things, (size_t)from->thing_count * sizeof *things);
    sw_object *known = memcpy(to->known, from->known, (size_t)from->thing_count * sizeof *known);
    *to = *from;
    to->plan = plan;
    to->lookahead = lookahead;
    to->things = things;
    to->known = known;
    /* Its strings must point into its own memory. */
    to->status.ending = to->ending;
    to->status.level_name = plan->name;
    for (int i = 0; i < to->thing_count; i++)
        things[i].label = sw_note_text(plan, known[i].label);
    for (int i = 0; i < to->crawl.count; i++)
        to->crawl.lines[i].text = to->crawl.texts + (from->crawl.lines[i].text - from->crawl.texts);
    for (int i = 0; i < SW_MAX_DEPTH; i++)
        if (to->history.chapters[i].name)
            to->history.chapters[i].name = to->history.names[i];
}

void sw_view_forget_level(sw_view *view)
{
    memset(view->tiles, 0, sizeof view->tiles);
    view->status.tiles_seen = 0;
    memset(view->rooms_seen, 0, sizeof view->rooms_seen);
    memset(view->top, 0, sizeof view->top);
    view->thing_count = 0;
}

static bool is_foe(const sw_thing *thing)
{
    return thing->kind->class_ == SW_MONSTER && !thing->peaceful;
}

static void note_foes(sw_view *view)
{
    view->foe_count = 0;
    for (int i = 0; i < view->thing_count; i++)
        if (is_foe(&view->things[i]) && view->foe_count++ < SW_MAX_FOES)
            view->foes_before[view->foe_count - 1] = view->things[i].id;
}

/* In a crowd too large to list, only a growing number shows that one is new. */
static bool sees_new_foe(const sw_view *view)
{
    int strangers = 0;
    for (int i = 0; i < view->thing_count; i++) {
        bool stranger = is_foe(&view->things[i]);
        for (int j = 0; stranger && j < sw_min(view->foe_count, SW_MAX_FOES); j++)
            stranger = view->foes_before[j] != view->things[i].id;
        strangers += stranger;
    }
    return strangers > sw_max(0, view->foe_count - SW_MAX_FOES);
}

void sw_view_begin_command(sw_view *view)
{
    sw_crawl_age(&view->crawl);
    view->suddenly_hurt = false;
    note_foes(view);
    view->fallen_count = 0;
}

void sw_view_witness(sw_view *view, const sw_world *world, const sw_event *event)
{
    const bool hers = event->target.id == sw_player(world)->id;
    sw_history_add_event(&view->history, world, event);
    for (int i = 0; event->type == SW_EVENT_UNBARRED && i < view->thing_count; i++)
        if (view->things[i].id == event->actor.id)
            view->things[i].state = view->known[i].state = SW_RESTING;
    view->suddenly_hurt |= hers && sw_is_sudden_harm(event->type);
    if (event->type == SW_EVENT_DIED && !hers && view->fallen_count < SW_MAX_FALLEN &&
        sw_is_lit(world, event->at))
        view->fallen[view->fallen_count++] = (sw_fallen){event->target.kind, event->at};
}

void sw_view_remember_tile(sw_view *view, sw_point at)
{
    const int room = sw_room_at(view->plan, at);
    view->status.tiles_seen += !sw_has_seen(view, at);
    view->tiles[sw_grid_index(at)] = view->plan->tiles[sw_grid_index(at)];
    if (room != SW_NO_ROOM)
        view->rooms_seen[room] = true;
}

static void observe_ending(sw_view *view, const sw_run *run)
{
    static const sw_phrase phrases[] = {
        [SW_KILLED] = SW_SAY_END_KILLED,       [SW_DRAINED] = SW_SAY_END_POISONED,
        [SW_ABANDONED] = SW_SAY_END_ABANDONED, [SW_TRIUMPHANT] = SW_SAY_END_WON,
        [SW_BLOWN_AWAY] = SW_SAY_END_BLOWN,    [SW_FORFEITED] = SW_SAY_END_FORFEITED};
    sw_text text = sw_text_in(view->ending, sizeof view->ending);
    sw_phrase phrase = phrases[run->ending];
    if (run->ending == SW_TRIUMPHANT && (view->status.goal || view->status.practice))
        phrase = view->status.goal ? SW_SAY_END_SOLVED : SW_SAY_END_LESSONS;
    sw_fill(&text, sw_say(view->content, phrase), (sw_blanks){.actor = run->killer});
    view->status.ending = view->ending;
    view->status.epilogue = phrase == SW_SAY_END_WON && run->depth >= view->content->depth_count
                                ? sw_say(view->content, SW_SAY_EPILOGUE)
                                : "";
    if (run->ending == SW_NOT_ENDED)
        view->status.fate = SW_PLAYING;
    else
        view->status.fate = run->ending == SW_TRIUMPHANT ? SW_WON : SW_DEAD;
}

static void observe_status(sw_view *view, const sw_world *world)
{
    sw_status *status = &view->status;
    status->seed = world->run.seed;
    status->turn = world->run.turn;
    status->depth = world->run.depth;
    status->killed = sw_player_is_dead(world);
    status->edicts = world->run.edicts;
    status->goal = world->plan->rules.goal;
    status->par = world->plan->rules.par;
    status->level_name = world->plan->name;
    const sw_wing *wing = world->run.wings[world->run.depth - 1];
    status->wing = wing ? wing->id.text : "";
    status->errand = world->plan->errand ? world->plan->errand->id.text : "";
    /* The lessons do not ask for their errand until they come to teach it. */
    const bool told = !status->practice || view->rooms_seen[world->plan->errand_room];
    status->errand_wants = told && world->plan->errand && sw_is_errand_pending(world)
                               ? world->plan->errand->wants
                               : "";
    status->level_colour = world->plan->colour;
    status->look = world->plan->look ? &world->plan->look->look : NULL;
    status->wind_span = sw_wind_span(world);
    status->width = world->plan->width;
    status->height = world->plan->height;
    status->at = sw_player_at(world);
    status->body = sw_player(world)->body;
    status->keys = world->run.keys;
    status->favour = sw_purse(&world->run);
    status->favour_earned = world->run.favour;
    status->princess = sw_player(world)->kind;
    status->leap_limit = sw_leap_limit(world);
    status->tool_slots = sw_slots_for(world->content, &world->run, SW_TOOL_SLOT);
    status->regalia_slots = sw_slots_for(world->content, &world->run, SW_REGALIA);
    status->score = sw_score(&world->run);
    status->leaps = sw_leaps_left(world);
    status->heading = world->run.heading;
    status->wind = sw_wind_now(world);
    status->wind_turns = sw_wind_turns_left(world);
    view->arrived = world->progress.arrived;
    view->visit = world->progress.visit;
    view->trail = world->progress.trail;
    view->decree = sw_decree_here(world);
    status->decree = view->decree ? view->decree->name : "";
    view->run = world->run;
    view->run.dice = (sw_random){0};
    sw_history_update(&view->history, world);
    observe_ending(view, &world->run);
}

void sw_view_remember_object(sw_view *view, const sw_world *world, const sw_object *known,
                             sw_point at)
{
    if (view->thing_count == SW_OBJECT_SLOTS)
        return;
    view->known[view->thing_count] = *known;
    view->things[view->thing_count++] = sw_appearance(world, known, at);
}

static void observe_tile(sw_view *view, const sw_world *world, sw_point at)
{
    const bool developer = view->status.developer;
    if (!sw_has_seen(view, at))
        sw_view_remember_tile(view, at);
    SW_EACH_RESIDENT (resident, world, at) {
        if (sw_is_invisible(resident->kind))
            continue;
        const sw_object known = sw_known_part_of(world, resident, developer);
        sw_view_remember_object(view, world, &known, at);
        sw_note_kind_met(&view->history, world, known.kind,
                         world->plan->rules.announces_monsters && !developer ? &view->crawl : NULL);
    }
    /* A developer sees what is invisible, but underneath, where it can hide nothing. */
    SW_EACH_RESIDENT (resident, world, at) {
        if (!developer || !sw_is_invisible(resident->kind))
            continue;
        const sw_object known = sw_known_part_of(world, resident, developer);
        sw_view_remember_object(view, world, &known, at);
        sw_note_kind_met(&view->history, world, known.kind, NULL);
    }
}

/* Keeps the remembered things that are outside her light. Spikes follow a clock that she knows, so
 * remembered ones are kept up to date. */
static void keep_memories(sw_view *view)
{
    int kept = 0;
    for (int i = 0; i < view->thing_count; i++) {
        sw_thing *thing = &view->things[i];
        view->top[sw_grid_index(thing->at)] = 0;
        if (view->lit[sw_grid_index(thing->at)] || sw_is_creature(thing->kind) ||
            view->known[i].ticking)
            continue;
        thing->lit = false;
        if (thing->kind->class_ == SW_SPIKES && thing->state != SW_HELD)
            thing->state = view->known[i].state =
                sw_spikes_by_clock(&view->known[i], view->status.turn);
        if (kept != i) {
            view->known[kept] = view->known[i];
            view->things[kept] = *thing;
        }
        kept++;
    }
    view->thing_count = kept;
}

/* If a tile is floor and out of her light, replaces her memory of it with all that is there now,
 * except creatures. */
static void glimpse_tile(sw_view *view, const sw_world *world, sw_point at)
{
    int kept = 0;
    if (!sw_is_floor(world->plan, at) || view->lit[sw_grid_index(at)])
        return;
    for (int i = 0; i < view->thing_count; i++) {
        if (kept != i) {
            view->known[kept] = view->known[i];
            view->things[kept] = view->things[i];
        }
        kept += !sw_same_point(view->things[i].at, at);
    }
    view->thing_count = kept;
    sw_view_remember_tile(view, at);
    SW_EACH_RESIDENT (resident, world, at) {
        if (sw_is_invisible(resident->kind) || sw_is_creature(resident->kind))
            continue;
        const sw_object known = sw_known_part_of(world, resident, false);
        sw_view_remember_object(view, world, &known, at);
    }
    while (kept < view->thing_count)
        view->things[kept++].lit = false;
}

/* A chute in her light shows her where it leads. A vent that may blow shows her its row, and
 * whatever ends that. */
static void observe_reach_of_terrain(sw_view *view, const sw_world *world)
{
    SW_EACH_OF (terrain, &world->objects, SW_TERRAIN) {
        const sw_point at = sw_where(world, terrain);
        const bool lit = view->lit[sw_grid_index(at)];
        const sw_object *far_end =
            lit && sw_is_chute(terrain) ? sw_chute_exit(world, terrain) : NULL;
        if (far_end)
            glimpse_tile(view, world, sw_where(world, far_end));
        if (lit ? !sw_is_vent(terrain)
                : !sw_is_vent_in_room(world->plan, terrain, at, view->status.at))
            continue;
        for (int i = sw_draught_length(world, terrain); i >= 0; i--)
            glimpse_tile(view, world, sw_stride(at, sw_draught_direction(terrain->kind), i));
    }
}

/* She knows all of an arena's floor as soon as that changes. There the
 * status says how the keeper is to be felled. */
static void observe_arena(sw_view *view, const sw_world *world)
{
    const int room = sw_room_at(world->plan, view->status.at);
    view->status.in_arena = false;
    SW_EACH_OF (keeper, &world->objects, SW_MONSTER) {
        if (!keeper->staging.in_arena || room == SW_NO_ROOM ||
            sw_room_at(world->plan, keeper->mind.post) != room)
            continue;
        view->status.in_arena = true;
        if (keeper->kind->wants)
            view->status.errand_wants = keeper->kind->wants;
        const sw_rect with_walls = sw_rect_grown(world->plan->rooms[room].area, 1);
        SW_EACH_POINT (at, with_walls) {
            if (sw_room_at(world->plan, at) == room)
                glimpse_tile(view, world, at);
            if (sw_tile_at(world->plan, at) == SW_WALL && !sw_has_seen(view, at))
                sw_view_remember_tile(view, at);
        }
    }
}

/* A developer sees the whole level. */
static void observe_light(sw_view *view, const sw_world *world)
{
    const bool developer = view->status.developer;
    const sw_rect area =
        developer ? sw_plan_area(view->plan) : sw_rect_around(view->status.at, SW_LIGHT_RADIUS);
    memset(view->lit, 0, sizeof view->lit);
    SW_EACH_POINT (at, area)
        if (developer ? sw_tile_at(view->plan, at) != SW_ROCK : sw_is_lit(world, at))
            view->lit[sw_grid_index(at)] = true;
    keep_memories(view);
    SW_EACH_POINT (at, area)
        if (sw_on_grid(at) && view->lit[sw_grid_index(at)])
            observe_tile(view, world, at);
    observe_reach_of_terrain(view, world);
    observe_arena(view, world);
}

/* She is told each room's head count and sees its monsters die, so she may know the threat that
 * remains out of sight. The status shows her own room's fight, or else the latest to begin among
 * those of the monsters in sight. */
static void observe_fights(sw_view *view, const sw_world *world)
{
    bool at_hand[SW_MAX_ROOMS] = {false};
    const int her_room = sw_room_at(world->plan, view->status.at);
    const sw_fight *latest = NULL;
    for (int room = 0; room < SW_MAX_ROOMS; room++) {
        const sw_fight *fight = &world->progress.fights[room];
        view->fights[room] = fight->stage == SW_FIGHT_ON ? *fight : (sw_fight){0};
        view->fights[room].reserves = (sw_reserves){.count = view->fights[room].reserves.count};
    }
    SW_EACH_OF (monster, &world->objects, SW_MONSTER) {
        const bool lit = view->lit[sw_grid_index(sw_where(world, monster))];
        if (!monster->fight_id)
            continue;
        at_hand[monster->fight_id - 1] |= lit;
        view->fights[monster->fight_id - 1].hidden_threat += lit ? 0 : sw_threat_of(world, monster);
    }
    for (const sw_fight *fight = view->fights; fight < view->fights + SW_MAX_ROOMS; fight++)
        if (fight->stage == SW_FIGHT_ON && at_hand[fight - view->fights] &&
            (!latest || fight->began > latest->began))
            latest = fight;
    const bool here = her_room != SW_NO_ROOM && view->fights[her_room].stage == SW_FIGHT_ON;
    latest = here ? &view->fights[her_room] : latest;
    view->status.fight = (sw_fight_status){0};
    if (latest)
        view->status.fight =
            (sw_fight_status){true,
                              sw_max(0, latest->began + latest->par - world->run.turn),
                              !latest->hurt,
                              latest->stakes - latest->stakes_lost,
                              latest->stakes_lost,
                              latest->reserves.count,
                              her_room != SW_NO_ROOM && !here};
}

static bool is_about_to_act(const sw_object *known, int turn)
{
    return sw_is_trembling(known, turn) || known->state == SW_PRIMED ||
           (sw_keeps_beat(known) && sw_turns_to_beat(known, turn) == 1);
}

void sw_view_observe(sw_view *view, const sw_world *world)
{
    observe_status(view, world);
    view->revision++;
    observe_light(view, world);
    observe_fights(view, world);
    view->met_foe = sees_new_foe(view);
    for (int i = view->thing_count; i > 0; i--) {
        sw_thing *thing = &view->things[i - 1];
        view->top[sw_grid_index(thing->at)] = (uint16_t)i;
        thing->stake = sw_is_at_stake(world, sw_known(view, thing));
        thing->trembling = is_about_to_act(sw_known(view, thing), view->status.turn);
    }
}
