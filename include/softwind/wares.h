/* What a dressmaker sells, and what goes with what. */
#ifndef SOFTWIND_WARES_H
#define SOFTWIND_WARES_H

#include "softwind/view.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct sw_ware {
    const sw_kind *kind;
    int price;              /* in Favour */
    const char *refusal;    /* why she cannot buy it, wherever she stands; or "" */
    bool lacks_slot;        /* that is the only reason, so dropping something would do */
    sw_slot_sort adds_slot; /* the sort of slot that it gives her, if any */
    int markup; /* what each one bought adds to the price; tools count as one, as do regalia */
} sw_ware;

/* A dressmaker's wares, by index from 0. False when there are no more, and for any other thing. */
bool sw_view_ware(const sw_view *view, const sw_thing *dressmaker, int index, sw_ware *ware);

/* What she has that would combine with `kind`, by index from 0 until NULL: regalia, tools, or the
 * princess herself. Two things combine if what one does tends to set the other off. */
const sw_kind *sw_view_partner(const sw_view *view, const sw_kind *kind, int index);

/* The same as a sentence, or "" if there is nothing. */
sw_description sw_view_describe_partners(const sw_view *view, const sw_kind *kind);

#ifdef __cplusplus
}
#endif

#endif
