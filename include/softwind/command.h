/* What a player can ask of a game. */
#ifndef SOFTWIND_COMMAND_H
#define SOFTWIND_COMMAND_H

#include <stdbool.h>

#include "softwind/content.h"
#include "softwind/errors.h"
#include "softwind/geometry.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef enum sw_command_type {
    SW_COMMAND_WAIT,
    SW_COMMAND_STEP, /* direction */
    SW_COMMAND_DESCEND,
    SW_COMMAND_USE, /* kind, and at if it is aimed */
    SW_COMMAND_ABANDON,
    SW_COMMAND_JUMP,   /* depth; developer mode only */
    SW_COMMAND_PLACE,  /* kind and at; developer mode only */
    SW_COMMAND_LEAP,   /* direction */
    SW_COMMAND_DROP,   /* kind; it swaps for a tool or regalia underfoot */
    SW_COMMAND_CHOOSE, /* kind, from a chest beside her */
    SW_COMMAND_BUY,    /* kind, from a dressmaker beside her */
} sw_command_type;

/* Zero whatever the type does not use. */
typedef struct sw_command {
    sw_command_type type;
    sw_direction direction;
    const sw_kind *kind;
    sw_point at;
    int depth;
    bool confirmed; /* the player has already said yes to any question */
} sw_command;

/* Only SW_DONE changes the game or tells the player anything new. */
typedef enum sw_outcome { SW_DONE, SW_REFUSED, SW_NEEDS_CONFIRMATION } sw_outcome;

typedef struct sw_answer {
    sw_outcome outcome;
    const char *reason; /* why not, or the question; "" if done; lasts as long as the content */
} sw_answer;

typedef struct sw_command_text {
    char text[128];
} sw_command_text;

/* Reads one command, such as "north" or "use antidote", as confirmed. */
bool sw_command_parse(const sw_content *content, const char *text, sw_command *command,
                      sw_errors *errors);

/* The words that sw_command_parse reads back as `command`. */
sw_command_text sw_command_format(sw_command command);

#ifdef __cplusplus
}
#endif

#endif
