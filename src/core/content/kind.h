/* A kind of monster or thing: all that its instances share. */
#ifndef SW_CONTENT_KIND_H
#define SW_CONTENT_KIND_H

#include "base/fields.h"
#include "content/class.h"
#include "content/spawn_list.h"
#include "content/trait.h"
#include "content/verb.h"
#include "softwind/content.h"
#include "softwind/geometry.h"

enum { SW_MAX_STAT = 999, SW_MAX_DEPTH = 100, SW_NAME_SIZE = 40 };

/* How a monster chooses its move from its distance to the player. See sw_intent_at. */
typedef struct sw_temperament {
    sw_word id;
    const char *description;
    int ring;      /* the distance that it keeps; at 1 it closes in and attacks */
    int notice;    /* beyond this it wanders */
    int leash;     /* how far it will go from its post; 0 has no post */
    bool disguise; /* looks like a chest until bumped */
} sw_temperament;

typedef enum sw_article { SW_BY_SPELLING, SW_A, SW_AN, SW_SOME, SW_THE, SW_NO_ARTICLE } sw_article;

/* How many leaps she holds unless data says otherwise, and the most that it can give her. */
enum { SW_LEAPS = 2, SW_MOST_LEAPS = 5 };

enum { SW_MAX_MARKS = 16 };

/* The tiles that a monster marks, as offsets from the centre that sw_aim gives: x is ahead and y is
 * to the right. */
typedef struct sw_shape {
    sw_point offsets[SW_MAX_MARKS];
    int count;
} sw_shape;

/* Where a shape is centred, and which way is ahead. */
typedef enum sw_aim {
    SW_ALONG_ITS_LINE,  /* on her, pointing from the monster to her */
    SW_ALONG_HER_STEP,  /* on her, pointing the way that she last stepped */
    SW_WHEN_IN_LINE,    /* as the first, but only once it shares her row or column */
    SW_ROUND_ITSELF,    /* on the monster, pointing at her */
    SW_ALONG_HER_TRAIL, /* no shape, but the tiles that she last left */
    SW_WHERE_PUSHED,    /* on the monster, pointing at her unless it has since flinched */
    SW_TURNING,         /* on her, a quarter further round each time */
    SW_TO_PARTNER,      /* no shape, but the tiles between it and the nearest of its kind */
} sw_aim;

/* A generated fight has at most two markers of each kind, one body and one meddler. */
typedef enum sw_role { SW_BODY, SW_MARKER, SW_MEDDLER, SW_ROLES } sw_role;

/* After the first, in the order of sw_direction. */
typedef enum sw_flow {
    SW_STILL,
    SW_FLOWS_NORTH,
    SW_FLOWS_EAST,
    SW_FLOWS_SOUTH,
    SW_FLOWS_WEST
} sw_flow;

/* How an errand's creature moves, in place of its temperament. */
typedef enum sw_gait {
    SW_NO_GAIT,
    SW_GAIT_CONTRARY, /* steps the opposite way to her */
    SW_GAIT_SETTLES,  /* keeps its ring, but stays on a target unless she comes inside that */
    SW_GAIT_FLINCHES, /* keeps its ring, and flinches */
    SW_GAIT_LUMBERS,  /* keeps to a course, which her step toward it changes */
    SW_GAIT_DARTS,    /* runs along a course, and turns from her */
} sw_gait;

enum { SW_MAX_FLOORS = 6 };

/* The shapes of a keeper's room: at first, and after each fall. The last serves from then on. */
typedef struct sw_floors {
    const struct sw_room_shape *items[SW_MAX_FLOORS];
    int count;
} sw_floors;

struct sw_kind {
    sw_class class_;
    int index;      /* in the content */
    int loot_index; /* of loot: in the content's list of that class */
    sw_word id;
    const sw_section *origin;
    const sw_kind *next_in_bucket; /* see sw_content's `buckets` */

    const char *name, *plural, *description;
    sw_word spare_id; /* another that it answers to, and takes if a mod claims its own; or "" */
    sw_word spelt_name, spelt_plural; /* the defaults for `name` and `plural` */
    sw_article article;
    const char *glyph, *symbol; /* ASCII, and Unicode or NULL */
    sw_colour colour;

    int health, strength, speed;
    int recovery; /* turns for each point of Health; 0 is never */
    const sw_temperament *temperament;
    int ring; /* the temperament's, unless data gives another */
    sw_gait gait;
    sw_traits traits;
    sw_traits imposes; /* traits that this regalia or decree gives to every monster */

    sw_shape shape;
    sw_aim aim;
    bool carries;    /* its marks move with it */
    int count;       /* the number that its count starts from */
    sw_range damage; /* of its marks, or of terrain that burns or falls */

    sw_effect at_zero, at_death;

    const sw_kind *felled_by;   /* the only thing that can hurt this monster; or NULL */
    int falls;                  /* its Health in its arena, if it is ordinary elsewhere; or 0 */
    const sw_kind *followed_by; /* what it becomes after its last fall; or NULL */
    sw_floors arena;
    const char *wants; /* what the status says in its arena; or NULL */

    sw_effect effect; /* of loot, of a creature's blows, or of entering terrain */
    bool packed;      /* loot that waits in the pack until used */
    sw_slot_sort slot;
    sw_reactions reactions;     /* of a princess, a monster in sight, or an item that she carries */
    int extra_leaps;            /* that a princess or the wearer holds; it may be negative */
    const sw_kind *improves;    /* the tool or regalia that this is the improved form of, or NULL */
    int price, markup;          /* in Favour: at first, and more for each that she has bought */
    sw_spawn_list sells;        /* what a dressmaker always has */
    const sw_kind *starts_with; /* in a princess's pack, or NULL */
    int charges;                /* of a tool, on each level */
    const sw_kind *holds;       /* what a chest holds or a monster drops */
    const sw_kind *leaves;      /* what is left after its flinch, its wearer's step, or a tread */
    const sw_kind *trail;       /* what a monster in sight leaves on each tile that it moves from */
    sw_flow flow;               /* of terrain */
    int lasts;                  /* turns until it disappears, or 0 for never */
    sw_flow blows;              /* of terrain that is a vent */
    const sw_kind *becomes;     /* of terrain, once it has caught fire, fallen or run out of time */
    const char *announcement;   /* made when she first sees this terrain; or NULL */

    sw_range depths;                      /* where the generators may put it */
    int weight;                           /* its relative chance of being generated */
    bool treasure;                        /* loot that comes only from chests and set pieces */
    const struct sw_household *household; /* or NULL, for a monster that may be met with any */
    sw_role role;
    int threat; /* what it takes from an encounter's budget */
    sw_spawn_list brings;
    int worth;      /* of a stake, in Favour */
    sw_range group; /* how many come together in a fight */
};

/* NULL-ended, in the order of sw_article. */
extern const char *const sw_article_names[];

/* "a", "an", "some", "the" or "". */
const char *sw_kind_article(const sw_kind *kind);

static inline const sw_class_row *sw_class_of(const sw_kind *kind)
{
    return &sw_classes[kind->class_];
}

/* Tests the kind's own traits. For a creature in a level use sw_has, since regalia and decrees add
 * traits. */
static inline bool sw_kind_has(const sw_kind *kind, sw_trait trait)
{
    return sw_traits_include(kind->traits, trait);
}

/* The kind's `flow` must not be SW_STILL. */
static inline sw_direction sw_flow_direction(const sw_kind *kind)
{
    return (sw_direction)(kind->flow - SW_FLOWS_NORTH);
}

/* Whether `better` is the improved form of `kind`. There is only one step of improvement. */
static inline bool sw_can_improve(const sw_kind *better, const sw_kind *kind)
{
    return better->improves == kind && !kind->improves && kind->slot && better->slot == kind->slot;
}

/* An item and its improved form count as one, so she never has both. */
static inline const sw_kind *sw_plain_form(const sw_kind *kind)
{
    return kind->improves && sw_can_improve(kind, kind->improves) ? kind->improves : kind;
}

/* No regalia gives a leap to a princess who has none of her own. */
static inline bool sw_never_leaps(const sw_kind *princess)
{
    return princess->extra_leaps <= -SW_LEAPS;
}

/* The kind's `blows` must not be SW_STILL. */
static inline sw_direction sw_draught_direction(const sw_kind *kind)
{
    return (sw_direction)(kind->blows - SW_FLOWS_NORTH);
}

/* Those that it has a reaction to. */
static inline sw_triggers sw_triggers_of(const sw_kind *kind)
{
    sw_triggers triggers = 0;
    for (int i = 0; i < kind->reactions.count; i++)
        triggers |= SW_TRIGGER_BIT(kind->reactions.items[i].trigger);
    return triggers;
}

static inline bool sw_kind_lays_marks(const sw_kind *kind)
{
    return kind->shape.count || kind->aim == SW_ALONG_HER_TRAIL || kind->aim == SW_TO_PARTNER;
}

static inline bool sw_kind_has_count(const sw_kind *kind)
{
    return sw_kind_lays_marks(kind) || kind->at_zero.count;
}

static inline bool sw_is_invisible(const sw_kind *kind)
{
    return sw_class_of(kind)->visibility == SW_INVISIBLE;
}

static inline bool sw_is_creature(const sw_kind *kind)
{
    return sw_class_of(kind)->layer <= SW_GUIDE_LAYER;
}

#endif
