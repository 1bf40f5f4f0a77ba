/* The flags that play, bot and solve share: --princess, --edicts, --with and --etude. */
#ifndef SW_TOOL_SETUP_FLAGS_H
#define SW_TOOL_SETUP_FLAGS_H

#include "cli/flags.h"
#include "files/assets.h"
#include "softwind/etude.h"

enum { SW_MAX_STARTING_ITEMS = 16 };

typedef struct sw_setup_flags {
    const char *princess, *with; /* as the flags gave them, or NULL */
    uint64_t edicts;
    const sw_kind *pack[SW_MAX_STARTING_ITEMS + 1];
    uint64_t etude_number; /* or 0 */
    sw_etude etude;
} sw_setup_flags;

#define SW_ETUDE_FLAG(chosen)                                                                \
    {                                                                                        \
        "--etude", "N", "The built-in etude with this number",                               \
            .number = &(chosen).etude_number, .least = 1, .most = (uint64_t)sw_etude_count() \
    }

#define SW_SETUP_FLAGS(chosen)                                                                     \
    {"--princess", "ID", "Who goes down; `list` shows them", .text = &(chosen).princess},          \
        {"--edicts", "N", "How many edicts are in force", .number = &(chosen).edicts,              \
         .most = INT16_MAX},                                                                       \
    {                                                                                              \
        "--with", "IDS", "Items that she starts with, separated by commas", .text = &(chosen).with \
    }

/* Fills in the setup, which then points into `chosen`. */
bool sw_apply_setup_flags(sw_setup_flags *chosen, const sw_assets *assets, sw_setup *setup,
                          sw_errors *errors);

#endif
