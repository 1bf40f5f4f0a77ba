#include "player/known_status.h"

#include "dungeon/traits.h"
#include "rules/errand.h"
#include "rules/pack.h"
#include "rules/room_fight.h"
#include "rules/score.h"
#include "rules/wind.h"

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

void sw_observe_status(sw_view *view, const sw_world *world)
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

/* She is told each room's head count and sees its monsters die, so she may know the threat that
 * remains out of sight. The status shows her own room's fight, or else the latest to begin among
 * those of the monsters in sight. */
void sw_observe_fights(sw_view *view, const sw_world *world)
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
