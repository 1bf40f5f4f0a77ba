/* Level files as a part of the content. It keeps those that a depth names, and the one that play
 * starts in, and takes their own kinds as it does those of a data file. */
#ifndef SW_CONTENT_LEVEL_FILES_H
#define SW_CONTENT_LEVEL_FILES_H

#include "content/content.h"

/* The `level` key of a depth, into a `const sw_records *`. */
extern const sw_codec sw_level_file_codec;

/* Whether one of the content's files is data. The others are level files, whose sections have not
 * been checked, apart from those that sw_is_level_content accepts. */
bool sw_is_data_file(const sw_content *content, int file);

/* Whether a section of a level file is for the content to read: a kind, temperament or look. */
bool sw_is_level_content(const sw_section *section);

/* Whether a file has a [level], and any such section. */
bool sw_level_has_content(const sw_records *file);

/* Whether the content has taken this level file, or one with the same sections. */
bool sw_content_has_level(const sw_content *content, const sw_records *level);

/* The [level] section of a level file. */
const sw_section *sw_level_heading(const sw_records *level);

/* Frees each level file, from index `first` on, that no depth names. It reports any name that has
 * no file, which the codec then passes over. */
void sw_drop_unused_levels(sw_content *content, int first, sw_reading *reading);

#endif
