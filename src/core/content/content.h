/* All that data defines, and how to find things in it. */
#ifndef SW_CONTENT_CONTENT_H
#define SW_CONTENT_CONTENT_H

#include "base/id_table.h"
#include "content/clause.h"
#include "content/court.h"
#include "content/depth.h"
#include "content/edict.h"
#include "content/enum_names.h"
#include "content/feat.h"
#include "content/kind.h"
#include "content/phrase.h"
#include "content/sentence.h"
#include "softwind/content.h"

/* These limits include the built-in data. Raise them as that grows, so that existing mods still
 * fit. */
enum { SW_MAX_KINDS = 640, SW_MAX_TEMPERAMENTS = 64, SW_MAX_PIECES = 256, SW_MAX_LOOKS = 128 };

enum { SW_MAX_WINGS = 64, SW_MAX_SHAPES = 256, SW_MAX_CLAUSES = 64, SW_MAX_RENAMES = 256 };

enum { SW_KIND_BUCKETS = 256 };

/* Maps a kind's id in an old save to the current kind. */
typedef struct sw_rename {
    sw_class class_;
    const char *old_id;
    const sw_kind *kind; /* NULL if it was removed */
} sw_rename;

/* The crawl's sentences for one event: when the player is its actor, its target, or neither; and
 * when a monster does it to itself. */
typedef struct sw_event_sentences {
    sw_sentence you, at_you, other, itself;
} sw_event_sentences;

struct sw_content {
    sw_kind kinds[SW_MAX_KINDS];
    int kind_count;
    const sw_kind *buckets[SW_KIND_BUCKETS]; /* lists of kinds, each in the order of `kinds` */
    int loot[SW_MAX_KINDS]; /* the indices of the only kinds that a pack can hold */
    int loot_count;
    sw_temperament temperaments[SW_MAX_TEMPERAMENTS];
    int temperament_count;
    sw_named_look looks[SW_MAX_LOOKS];
    int look_count;
    sw_depth depths[SW_MAX_DEPTH]; /* from depth 1 */
    int depth_count;
    sw_dungeon dungeon;
    sw_wing wings[SW_MAX_WINGS];
    int wing_count;
    sw_room_shape shapes[SW_MAX_SHAPES];
    int shape_count;
    sw_clause clauses[SW_MAX_CLAUSES];
    int clause_count;
    sw_errand_kind errands[SW_MAX_ERRANDS];
    int errand_count;
    sw_court court;
    sw_edict edicts[SW_MAX_EDICTS];
    int edict_count;
    sw_feat feats[SW_MAX_FEATS];
    int feat_count;
    sw_event_sentences events[SW_EVENT_TYPES];
    sw_sentence phrases[SW_PHRASES];
    const sw_section *pieces[SW_MAX_PIECES]; /* parsed by levels/piece.c */
    int piece_weights[SW_MAX_PIECES];
    int piece_count;
    sw_rename renames[SW_MAX_RENAMES];
    int rename_count;
    sw_pool lists; /* effects, reactions and spawn lists, which most records lack */
    int file_count, builtin_file_count;
    sw_records *files[]; /* every string above points into these */
};

/* As sw_content_load_for_level, but set pieces and level files have not been checked. */
sw_content *sw_content_read(const sw_source *overlays, size_t count, const sw_source *level,
                            sw_errors *errors);

/* These return NULL if there is none with this id. */
const sw_named_look *sw_find_look(const sw_content *content, const char *id);
const sw_errand_kind *sw_find_errand(const sw_content *content, const char *id);
const sw_wing *sw_find_wing(const sw_content *content, const char *id);
const sw_room_shape *sw_find_shape(const sw_content *content, const char *id);

/* These also report an unknown id. The reading's context is the content. */
const sw_wing *sw_expect_wing(const sw_reading *reading, const char *id);
const sw_room_shape *sw_expect_shape(const sw_reading *reading, const char *id);

/* Lets a new kind be found by its id. */
void sw_index_kind(sw_content *content, const sw_kind *kind);

/* The first kind of a class: the one meant when none is named. */
const sw_kind *sw_usual_kind(const sw_content *content, sw_class class_);

/* Finds a kind among a set of classes, or reports it. The reading's context is the content. */
const sw_kind *sw_expect_kind(const sw_reading *reading, unsigned classes, const char *id);

static inline bool sw_has_mods(const sw_content *content)
{
    return content->file_count > content->builtin_file_count;
}

/* The rules of the first `count` edicts together, or of all if there are fewer. */
static inline const sw_edict_rules *sw_first_edicts(const sw_content *content, int count)
{
    count = sw_min(count, content->edict_count);
    return count > 0 ? &content->edicts[count - 1].with_earlier : &sw_no_edicts;
}

static inline const char *sw_say(const sw_content *content, sw_phrase phrase)
{
    const char *pattern = content->phrases[phrase].pattern;
    return pattern ? pattern : "";
}

#endif
