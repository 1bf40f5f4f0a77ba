/* Looking ahead. The real rules are played on a world imagined from a view, so nothing here can
 * give away a die roll, a mimic or a tile that she has not seen. */
#ifndef SOFTWIND_FORECAST_H
#define SOFTWIND_FORECAST_H

#include "softwind/command.h"
#include "softwind/view.h"

#ifdef __cplusplus
extern "C" {
#endif

/* What one command that plays a turn would do, so far as that depends on what she can see. */
typedef struct sw_forecast {
    bool possible;   /* otherwise it would be refused, and all the rest is zero */
    int least, most; /* the harm to her */
    bool unknown;    /* a closed chest, unsearched decor or a slide into the dark may add to that */
    bool lethal;     /* it could kill her */
    sw_point at;     /* where she will be */
    /* These three are with the worst of her luck. */
    int damage, kills, angered;
    char cost[32];   /* "safe", "2-4", "unknown" */
    char effect[96]; /* the chief thing that it does, such as "may kill page 75%"; or "" */
    int favour;      /* that it earns, with the worst of her luck */
    int loses;       /* how many stakes it may cost */
    char loss[64];   /* those in words, such as "breaks vase"; or "". `effect` ends with them */
    int odds;        /* in percent, of an effect that says "may"; or 0 if they are not known */
    int heals;       /* the Health that it gives her, with the worst of her luck */
    int falls;       /* that it costs a monster with `felled_by`, with the worst of her luck */
    bool fatal;      /* it is `lethal` even with the best of her luck */
} sw_forecast;

/* Uses scratch memory of the view's own, so call it from one thread at a time. */
sw_forecast sw_view_forecast(const sw_view *view, sw_command command);

/* A line of imagined turns, for searching further ahead. */
typedef struct sw_lookahead sw_lookahead;

enum { SW_MAX_LOOKAHEAD = 12 };

/* NULL if there is no memory. The caller frees any other result. */
sw_lookahead *sw_lookahead_new(void);
void sw_lookahead_free(sw_lookahead *lookahead);

/* Starts again from what `view` shows now. Its content must outlive the turns that follow. */
void sw_lookahead_start(sw_lookahead *lookahead, const sw_view *view);

/* The same, but it leaves out the things that are further from her than `distance`, which makes a
 * short search much quicker. */
void sw_lookahead_start_near(sw_lookahead *lookahead, const sw_view *view, int distance);

/* Plays one more turn with the worst of her luck, though she never dies of it. The result has no
 * words and no `least`. No turn is added if it is not `possible`, as beyond SW_MAX_LOOKAHEAD. */
sw_forecast sw_lookahead_push(sw_lookahead *lookahead, sw_command command);

/* The same, but quicker, and no turn can be added after this one. */
sw_forecast sw_lookahead_push_last(sw_lookahead *lookahead, sw_command command);

/* What one imagined turn did with a creature. */
typedef struct sw_motion {
    sw_id id; /* as in the view */
    sw_point from, to;
    bool gone; /* it died or left, and `to` is `from` */
} sw_motion;

/* The creatures that the latest turn moved or removed, herself included, by index from 0. False
 * when there are no more. */
bool sw_lookahead_motion(const sw_lookahead *lookahead, int index, sw_motion *motion);

/* Takes back the latest turn, if there is one. */
void sw_lookahead_pop(sw_lookahead *lookahead);

#ifdef __cplusplus
}
#endif

#endif
