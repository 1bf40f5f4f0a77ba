/* One move in detail: where each monster will stand, where marks will fall, and what will be lost.
 * It is the forecast's imagined turn with the worst of her luck, so it too gives nothing away. */
#ifndef SOFTWIND_PREVIEW_H
#define SOFTWIND_PREVIEW_H

#include "softwind/forecast.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A monster in sight that will still be there, whether or not it moves. */
typedef struct sw_previewed_move {
    sw_id id;
    const sw_kind *kind;
    sw_point from, to;
    bool sure; /* otherwise `to` depends on dice, or on what she cannot see */
} sw_previewed_move;

typedef struct sw_previewed_mark {
    sw_id by;
    sw_point at;
    bool carried;
} sw_previewed_mark;

typedef enum sw_loss { SW_DIES, SW_BREAKS, SW_LEAVES } sw_loss;

typedef struct sw_previewed_loss {
    sw_id id;
    const sw_kind *kind;
    sw_point at; /* where it happens */
    sw_loss loss;
    bool sure;
} sw_previewed_loss;

/* Regalia that will do something in the turn. */
typedef struct sw_previewed_reaction {
    const sw_kind *kind;
    bool sure;
} sw_previewed_reaction;

enum { SW_PREVIEW_SIZE = 128 };

/* The lists are empty unless the forecast is `possible`, and leave out what does not fit. */
typedef struct sw_preview {
    sw_forecast forecast;
    int move_count, mark_count, loss_count;
    sw_previewed_move moves[SW_PREVIEW_SIZE];
    sw_previewed_mark marks[SW_PREVIEW_SIZE];
    sw_previewed_loss losses[SW_PREVIEW_SIZE];
    int reaction_count;
    sw_previewed_reaction
        reactions[SW_PREVIEW_SIZE]; /* each once, in the order in which they first act */
} sw_preview;

/* Like sw_view_forecast, it uses scratch memory of the view's own. */
void sw_view_preview(const sw_view *view, sw_command command, sw_preview *preview);

#ifdef __cplusplus
}
#endif

#endif
