/* Fair warning: once her own action is over, only what she could see when she chose it can hurt
 * her.
 *
 * - A monster strikes only from the tile where she saw it, and with the Strength that she saw.
 * - Marks go off only where they were laid, or where their carrier's plain move sets them down.
 * - Spikes that she is dragged or carried onto hurt only if she saw them.
 * - Spikes rise under her only if she saw them tremble.
 * - A turntable acts only if she saw its hub. A draught blows only if she saw its vent or was in
 *   its room, and with the wind that she saw.
 * - Fire burns her only where she saw it, or saw the ground smoulder.
 * - A chandelier falls on her only if she saw it sway.
 * - Poison drains her only if she already had it.
 *
 * Each turn starts by noting these threats. The rules may cancel one but never add one, so the sum
 * of those that are left bounds the harm to come, whatever else happens. player/risk.c adds them
 * up. A new way to hurt her needs a note here and a term there. */
#ifndef SW_RULES_WARNING_H
#define SW_RULES_WARNING_H

#include "dungeon/world.h"

void sw_note_warnings(sw_world *world);

#endif
