/* Holds a forecast against what really happens. */
#ifndef SW_SUPPORT_TRUTH_H
#define SW_SUPPORT_TRUTH_H

#include "softwind/command.h"

/* Plays the command on a copy of the current game's world, with real dice. All harm counts, whether
 * or not she could see its cause. */
void assert_forecast_holds(sw_command command);

#endif
