/* The definition of sw_view. */
#ifndef SW_PLAYER_KNOWLEDGE_H
#define SW_PLAYER_KNOWLEDGE_H

#include "dungeon/sight.h"
#include "player/crawl.h"
#include "player/run_history.h"

enum { SW_MAX_FALLEN = 8, SW_MAX_FOES = 128 };

typedef struct sw_fallen {
    const sw_kind *kind;
    sw_point at;
} sw_fallen;

struct sw_view {
    const sw_content *content;
    const sw_plan *plan; /* read only for the tiles and rooms that she has seen */
    sw_status status;
    char ending[SW_SENTENCE_SIZE];
    sw_run run; /* without its dice */
    int arrived;
    sw_visit visit;
    sw_marks trail;
    sw_fight fights[SW_MAX_ROOMS]; /* those that are on */
    const sw_kind *decree;
    sw_run_history history;
    struct sw_lookahead *lookahead; /* scratch memory for forecasts */
    uint64_t revision;              /* starts at 1, and grows whenever the view changes */

    /* What happened during the latest command. */
    bool suddenly_hurt;
    bool met_foe;                   /* she sees a hostile monster that is not in `foes_before` */
    sw_id foes_before[SW_MAX_FOES]; /* the foes in sight when it began, as many as fit */
    int foe_count;                  /* how many there were, even if not all fit */
    sw_fallen fallen[SW_MAX_FALLEN];
    int fallen_count;

    sw_crawl crawl;
    sw_tile tiles[SW_GRID_SIZE]; /* rock, where she has not seen */
    bool lit[SW_GRID_SIZE];
    bool rooms_seen[SW_MAX_ROOMS];
    uint16_t top[SW_GRID_SIZE]; /* each tile's first thing, plus one; the rest follow it */
    int thing_count;
    sw_thing *things; /* with room for SW_OBJECT_SLOTS */
    sw_object *known; /* the same things as objects, for the rules to read */
};

/* The view starts zeroed. False if there is no memory; close it in either case. */
bool sw_view_open(sw_view *view, const sw_content *content, const sw_plan *plan);
void sw_view_close(sw_view *view);

/* `to` is open, on a copy of the other's plan. */
void sw_view_copy(sw_view *to, const sw_view *from);

void sw_view_forget_level(sw_view *view);

static inline bool sw_has_seen(const sw_view *view, sw_point at)
{
    return view->tiles[sw_grid_index(at)].type != SW_ROCK;
}

static inline const sw_object *sw_known(const sw_view *view, const sw_thing *thing)
{
    return &view->known[thing - view->things];
}

/* As sw_say, but a barred way down says what its errand wants. */
static inline const char *sw_say_in_view(const sw_view *view, sw_phrase phrase)
{
    return phrase == SW_SAY_BARRED && view->plan->errand ? view->plan->errand->barred
                                                         : sw_say(view->content, phrase);
}

#endif
