/* Traits: the switches that rules test instead of names. A kind has its own; regalia and decrees
 * may also impose some on every monster. */
#ifndef SW_CONTENT_TRAIT_H
#define SW_CONTENT_TRAIT_H

#include <stdint.h>

#include "base/fields.h"

typedef enum sw_trait {
    /* Of monsters. */
    SW_ERRATIC,
    SW_FLIES,
    SW_SHOVES,
    SW_SIDLES,
    SW_SLIDES,
    SW_RASH,
    SW_BRITTLE,
    SW_VAULTS,
    SW_WIDE,
    SW_WIDDERSHINS,
    SW_HOMEBOUND,
    SW_SHY,
    SW_PEACEFUL,
    SW_BRACES,
    SW_DORMANT,
    SW_TRUCE,
    SW_SLOW_START,
    SW_TWICE,
    SW_BLADE_PROOF,
    SW_UNDYING,
    /* Of her, and the first of monsters too. */
    SW_SPIKE_PROOF,
    SW_ONE_LEAP,
    SW_HIGH_LEAP,
    SW_DISCERNING,
    /* Of things. */
    SW_VITAL,
    SW_BOTTOMLESS,
    SW_LURES,
    SW_RESETS,
    SW_SEALED,
    SW_ALWAYS_UP,
    SW_PATIENT,
    SW_TRAITS
} sw_trait;

typedef uint64_t sw_traits;

/* An sw_traits, written as "flies, erratic" or "none". */
extern const sw_codec sw_traits_codec;

static inline bool sw_among(sw_traits traits, sw_trait trait)
{
    return traits >> trait & 1;
}

#endif
