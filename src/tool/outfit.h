/* What --princess, --edicts and --with ask for: who goes down, under what rules, and with what.
 * Also the level that --etude asks for. */
#ifndef SW_TOOL_OUTFIT_H
#define SW_TOOL_OUTFIT_H

#include "cli/flags.h"
#include "files/assets.h"
#include "softwind/etude.h"

enum { SW_MAX_OUTFIT = 16 };

typedef struct sw_outfit {
    const char *princess, *with; /* as the flags gave them, or NULL */
    uint64_t edicts;
    const sw_kind *pack[SW_MAX_OUTFIT + 1];
    uint64_t etude_number; /* or 0 */
    sw_etude etude;
} sw_outfit;

#define SW_ETUDE_FLAG(outfit)                                                                \
    {                                                                                        \
        "--etude", "N", "The built-in etude with this number",                               \
            .number = &(outfit).etude_number, .least = 1, .most = (uint64_t)sw_etude_count() \
    }

#define SW_OUTFIT_FLAGS(outfit)                                                                 \
    {"--princess", "ID", "Who goes down; `list` shows them", .text = &(outfit).princess},       \
        {"--edicts", "N", "How many edicts are in force", .number = &(outfit).edicts,           \
         .most = INT16_MAX},                                                                    \
    {                                                                                           \
        "--with", "IDS", "Items that she starts with, parted by commas", .text = &(outfit).with \
    }

/* Fills in the setup, which then points into `outfit`. */
bool sw_outfit_apply(sw_outfit *outfit, const sw_assets *assets, sw_setup *setup,
                     sw_errors *errors);

#endif
