/* The moves that a bot chooses among, and the monsters that it faces. */
#ifndef SW_BOTS_MOVES_H
#define SW_BOTS_MOVES_H

#include "softwind/command.h"
#include "softwind/view.h"

/* The four steps, then the wait, then the four leaps. */
enum { SW_WAIT_MOVE = SW_DIRECTIONS, SW_FIRST_LEAP, SW_MOVES = SW_FIRST_LEAP + SW_DIRECTIONS };

sw_command sw_move(int number);

enum { SW_MAX_OPTIONS = 64 };

typedef struct sw_options {
    sw_command commands[SW_MAX_OPTIONS];
    int count;
} sw_options;

/* The moves and, if asked, each use of each item that she carries, at each target in sight. Some
 * may not be possible. */
sw_options sw_options_of(const sw_view *view, bool with_items);

typedef struct sw_foes {
    int count, wounds;
    const sw_thing *nearest, *keeper; /* or NULL */
} sw_foes;

/* Leaves out peaceful monsters, and those of an errand. */
sw_foes sw_foes_in_sight(const sw_view *view);

/* The monster that this command would walk into, or NULL. */
const sw_thing *sw_foe_attacked(const sw_view *view, sw_command command);

/* Any monster, whether or not it is a foe. A view holds creatures only while they are lit. */
bool sw_sees_a_monster(const sw_view *view);

#endif
