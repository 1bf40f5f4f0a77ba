/* Traits: the switches that rules test instead of names. A kind has its own; regalia and decrees
 * may also impose some on every monster. */
#ifndef SW_CONTENT_TRAIT_H
#define SW_CONTENT_TRAIT_H

#include <stdint.h>

#include "content/class.h"

typedef enum sw_trait {
    SW_ERRATIC,     /* picks among its moves at random, and never flinches */
    SW_FLIES,       /* passes over spikes, pits, plates and terrain */
    SW_SHOVES,      /* its flinch pushes the monster behind it */
    SW_SIDLES,      /* flinches sideways */
    SW_SLIDES,      /* flinches three tiles */
    SW_RASH,        /* flinches to the side if it cannot flinch back */
    SW_BRITTLE,     /* is hurt by flinching into a wall */
    SW_VAULTS,      /* jumps over her instead of being cornered */
    SW_WIDE,        /* its ring is one larger */
    SW_WIDDERSHINS, /* circles anticlockwise */
    SW_HOMEBOUND,   /* never leaves its room */
    SW_SHY,         /* acts only when she stays in place */
    SW_PEACEFUL,    /* only wanders, until it is hurt */
    SW_BRACES,      /* stays put while its marks are laid */
    SW_DORMANT,     /* has no count until it is hurt */
    SW_TRUCE,       /* does not count until some monster in the room is hurt */
    SW_SLOW_START,  /* its first count is higher */
    SW_TWICE,       /* its marks go off twice */
    SW_BLADE_PROOF, /* blows do nothing to it */
    SW_UNDYING,     /* must be brought down by three different means */
    SW_SPIKE_PROOF, /* spikes do nothing to it */
    SW_ONE_LEAP,    /* she holds only one leap */
    SW_HIGH_LEAP,   /* she leaps over monsters and furniture */
    SW_DISCERNING,  /* she sees mimics and curses */
    SW_VITAL,       /* the level needs it, so monsters leave it alone */
    SW_BOTTOMLESS,  /* a pit that does not fill */
    SW_LURES,       /* a decoy: monsters treat it as the player */
    SW_RESETS,      /* a lever that resets its set piece */
    SW_SEALED,      /* a way down that only a monster's death unbars */
    SW_ALWAYS_UP,   /* spikes that never sink */
    SW_PATIENT,     /* spikes that, while she is in their room, move only when she waits */
    SW_SLIPPERY,    /* terrain that makes whoever enters it slide on */
    SW_WET,         /* terrain on and beside which nothing catches fire */
    SW_BURNS,       /* terrain that hurts whoever ends a turn on it, and sets light to more */
    SW_FLAMMABLE,   /* terrain that catches from fire beside it */
    SW_TIPS,        /* terrain that catches when it is entered, and until then spreads no fire */
    SW_REVOLVES,    /* the hub of a turntable */
    SW_REFLECTS,    /* terrain beside which a monster reverses her step */
    SW_HANGS,       /* terrain that falls once it is released */
    SW_RELEASES,    /* terrain that, when entered, releases what hangs on its circuit */
    SW_JOINS,       /* a chute, which leads to the next on its circuit */
    SW_STAKE,       /* earns Favour if it survives its room's fight */
    SW_FRAGILE,     /* decor that marks break */
    SW_ALLY,        /* never strikes or flinches, and swoons instead of dying */
    SW_FLEES,       /* makes for the way out of its room once the fight is on */
    SW_SMITTEN,     /* flinches after her when she steps away, and not from her */
    SW_UNARMED,     /* she pushes a monster that she walks into, and never stabs */
    SW_CONTRARY,    /* moves against her step, blind, while it is near its ring */
    SW_ORBITS,      /* also circles when it is one pace outside its ring */
    SW_HEEDLESS,    /* follows her and circles without looking for hazards */
    SW_FLANKS,      /* of its possible steps, takes the farthest from the nearest of its kind */
    SW_CHAPERONES,  /* other monsters near it do not flinch */
    SW_PRICKLY,     /* hurts a monster that backs into it, as spikes would */
    SW_SKIRTS,      /* marks only tiles that are beside a wall */
    SW_LEADS,       /* walks a figure, and marks wherever she would not be at its ring */
    SW_TRAITS
} sw_trait;

enum { SW_TRAITS_PER_WORD = 64, SW_TRAIT_WORDS = SW_TRAITS / SW_TRAITS_PER_WORD + 1 };

/* A set of traits. A zeroed one is empty. */
typedef struct sw_traits {
    uint64_t words[SW_TRAIT_WORDS];
} sw_traits;

/* An sw_traits, written as "flies, erratic" or "none". */
extern const sw_codec sw_traits_codec;

typedef struct sw_trait_row {
    const char *name;
    unsigned classes; /* the classes that it applies to */
} sw_trait_row;

extern const sw_trait_row sw_trait_rows[SW_TRAITS];

static inline bool sw_trait_suits(sw_trait trait, sw_class class_)
{
    return sw_trait_rows[trait].classes & SW_CLASS_BIT(class_);
}

static inline bool sw_traits_include(sw_traits traits, sw_trait trait)
{
    return traits.words[trait / SW_TRAITS_PER_WORD] >> trait % SW_TRAITS_PER_WORD & 1;
}

static inline sw_traits sw_traits_with(sw_traits traits, sw_trait trait)
{
    traits.words[trait / SW_TRAITS_PER_WORD] |= UINT64_C(1) << trait % SW_TRAITS_PER_WORD;
    return traits;
}

static inline sw_traits sw_traits_union(sw_traits first, sw_traits second)
{
    for (int i = 0; i < SW_TRAIT_WORDS; i++)
        first.words[i] |= second.words[i];
    return first;
}

#endif
