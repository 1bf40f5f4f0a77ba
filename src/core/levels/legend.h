/* What the letters of a level file stand for. */
#ifndef SW_LEVELS_LEGEND_H
#define SW_LEVELS_LEGEND_H

#include "dungeon/builder.h"
#include "dungeon/world.h"

enum { SW_MAX_LEGEND_ENTRIES = 256 };

/* One object that a letter puts on its tile. A letter may have several. */
typedef struct sw_legend_entry {
    uint32_t letter;
    const sw_kind *kind;
    const sw_kind *holds;
    bool holds_given;
    sw_curse curse;
    sw_habit habit;
    int health, count, first_count; /* of a monster; each 0 for its kind's */
    int phase, branch;
    bool backwards;          /* a lever that must be unpulled for its gate to open */
    const char *inscription; /* only while it is being read */
    const char *name; /* of a lever, or of the lever of spikes; only while it is being read */
    sw_note label;
    sw_circuit circuit; /* shared by all that were given the same name */
    int announcer;
    int line;
} sw_legend_entry;

typedef struct sw_legend {
    sw_builder *builder;
    sw_legend_entry meanings[SW_MAX_LEGEND_ENTRIES];
    int count;
    uint32_t wall; /* a letter that stands for solid wall, or 0 */
} sw_legend;

typedef struct sw_rows {
    sw_entry entries[SW_MAX_HEIGHT];
    int width, count;
} sw_rows;

/* Adds one `row` line to an sw_rows. */
extern const sw_codec sw_row_codec;

/* Adds one `place` line to an sw_legend. The reading's context is the content. */
extern const sw_codec sw_place_codec;

/* Adds the built-in letters that no `place` line took, and checks that every lever or plate named
 * exists. */
void sw_legend_finish(sw_legend *legend, sw_reading *reading);

bool sw_legend_defines(const sw_legend *legend, uint32_t letter);

/* Puts all that a letter stands for on a tile, or reports why it cannot. */
bool sw_legend_place(const sw_legend *legend, uint32_t letter, sw_world *world, sw_point at,
                     const sw_reading *reading);

/* Gives an announcer a line, or reports why it cannot have it. */
bool sw_add_speech(sw_builder *builder, int announcer, const char *text, const sw_reading *reading);

#endif
