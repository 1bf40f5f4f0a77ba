/* Every score in a state folder, held compactly. With many scores, a copy of this is kept on disk,
 * so that only the files that are new to it need be read. The files remain the truth. */
#ifndef SW_FILES_SCORE_INDEX_H
#define SW_FILES_SCORE_INDEX_H

#include "files/scores.h"

/* The copy is written when it is wrong about this many files. */
enum { SW_SCORE_INDEX_SLACK = 500, SW_MAX_SCORE_INDEX_SIZE = 1024 * 1024 * 1024 };

/* What scores are sorted and chosen by. sw_score_at gives the rest. */
typedef struct sw_score_entry {
    uint64_t points, turns, ended, inode;
    uint32_t offset; /* of its fields in `text` */
    uint16_t edicts;
    bool retry : 1;
    bool present : 1;    /* its file has been seen in the folder */
    uint8_t seed_digits; /* so that a table can be laid out without reading the text */
} sw_score_entry;

/* Start it zeroed. */
typedef struct sw_score_index {
    sw_score_entry *entries;
    size_t count, room;
    sw_bytes text; /* the fields of each entry, each ended by a NUL */
    size_t text_room;
} sw_score_index;

/* In the order of a line of the copy. */
typedef enum sw_score_field {
    SW_SCORE_FILE, /* its path in the scores folder, or "" if that is the run's id plus .ini */
    SW_SCORE_RUN,
    SW_SCORE_NAME,
    SW_SCORE_DATE,
    SW_SCORE_DAILY,
    SW_SCORE_SEED, /* "" if it is secret */
    SW_SCORE_PRINCESS,
    SW_SCORE_STATE,
    SW_SCORE_CAUSE,
    SW_SCORE_DEPTH,
    SW_SCORE_POINTS,
    SW_SCORE_TURNS,
    SW_SCORE_ENDED,
    SW_SCORE_EDICTS,
    SW_SCORE_RETRY,
    SW_SCORE_INODE,
    SW_SCORE_FIELDS
} sw_score_field;

/* Takes ownership of the bytes of a copy. Lines that are not whole are left out. */
sw_score_index sw_score_index_parse(sw_bytes bytes);
void sw_score_index_free(sw_score_index *index);

/* Adds the score that was read from `file`. False if there is no memory. */
bool sw_score_index_add(sw_score_index *index, const char *file, uint64_t inode,
                        const sw_score *score);

/* Replaces the copy at `path` atomically. Leaves the cause of a failure in errno. */
bool sw_score_index_write(const sw_score_index *index, const char *path);

/* For comparing only: it may not be printable. */
const char *sw_score_field_of(const sw_score_index *index, const sw_score_entry *entry,
                              sw_score_field field);

sw_score sw_score_at(const sw_score_index *index, size_t place);

#endif
