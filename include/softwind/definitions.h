/* Lists what the data defines besides kinds, edicts and feats, which have their own functions. */
#ifndef SOFTWIND_DEFINITIONS_H
#define SOFTWIND_DEFINITIONS_H

#include "softwind/content.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Each is a type of section in softwind-data(5) or softwind-dungeon(5). */
typedef enum sw_definition_type {
    SW_DEFINES_WING,
    SW_DEFINES_HOUSEHOLD,
    SW_DEFINES_SHAPE,
    SW_DEFINES_ERRAND,
    SW_DEFINES_TEMPERAMENT,
    SW_DEFINES_LOOK,
    SW_DEFINES_PIECE,
    SW_DEFINES_TITLE,
    SW_DEFINES_RISK,
    SW_DEFINES_REWARD,
} sw_definition_type;

/* The strings last as long as the content. */
typedef struct sw_definition {
    const char *id;          /* NULL after the last, and then so is the rest */
    const char *name;        /* or "" */
    const char *description; /* its `description`, `says` or `wants`; or "" */
} sw_definition;

/* As data spells it: "wing". Types count from 0, and the first that has no name is past the end. */
const char *sw_definition_type_name(sw_definition_type type);

/* Those of one type in the order of the data, by index from 0. */
sw_definition sw_content_definition(const sw_content *content, sw_definition_type type, int index);

#ifdef __cplusplus
}
#endif

#endif
