/* The --data folders of a run, in the form in which a save records them. */
#ifndef SW_FILES_MOD_STACK_H
#define SW_FILES_MOD_STACK_H

#include "files/disk.h"

/* The bytes of a path that a save leaves unescaped, besides letters and digits. */
#define SW_PATH_LETTERS "/-_."

/* Short enough for one line of a snapshot. */
enum { SW_MAX_MOD_STACK_SIZE = 4080 };

/* Paths, lowest first, each escaped and separated by spaces; or "" for none. */
typedef struct sw_mod_stack {
    char text[SW_MAX_MOD_STACK_SIZE + 1];
} sw_mod_stack;

/* Puts a path on top. False, changing nothing, if it does not fit. */
bool sw_mod_stack_push(sw_mod_stack *stack, const char *path);

/* Takes the next path from `*rest`, which starts as a stack's text. False if none is left. */
bool sw_mod_stack_next(const char **rest, sw_path *path);

int sw_mod_stack_count(const sw_mod_stack *stack);

#endif
