#include "tool/setup_flags.h"

#include <stdio.h>
#include <string.h>

bool sw_apply_setup_flags(sw_setup_flags *chosen, const sw_assets *assets, sw_setup *setup,
                          sw_errors *errors)
{
    int count = 0;
    for (const char *rest = chosen->with; rest && *(rest += strspn(rest, ", "));
         rest += strcspn(rest, ", ")) {
        char id[64];
        snprintf(id, sizeof id, "%.*s", (int)strcspn(rest, ", "), rest);
        if (count == SW_MAX_STARTING_ITEMS)
            return sw_errors_add(errors, NULL, 0, "--with takes at most %d items",
                                 SW_MAX_STARTING_ITEMS);
        chosen->pack[count] = sw_content_find(assets->content, SW_LOOT, id);
        if (!chosen->pack[count++])
            return sw_errors_add(errors, NULL, 0, "unknown item '%s'; `list` shows them", id);
    }
    if (chosen->etude_number && !sw_builtin_etude(chosen->etude_number, &chosen->etude, errors))
        return false;
    if (chosen->etude_number)
        setup->level = &chosen->etude.level;
    setup->edicts = (int)chosen->edicts;
    setup->pack = chosen->pack;
    setup->princess =
        chosen->princess ? sw_assets_princess(assets, chosen->princess, errors) : NULL;
    return !chosen->princess || setup->princess;
}
