#include "tool/outfit.h"

#include <stdio.h>
#include <string.h>

bool sw_outfit_apply(sw_outfit *outfit, const sw_assets *assets, sw_setup *setup, sw_errors *errors)
{
    int count = 0;
    for (const char *rest = outfit->with; rest && *(rest += strspn(rest, ", "));
         rest += strcspn(rest, ", ")) {
        char id[64];
        snprintf(id, sizeof id, "%.*s", (int)strcspn(rest, ", "), rest);
        if (count == SW_MAX_OUTFIT)
            return sw_errors_add(errors, NULL, 0, "--with takes at most %d items", SW_MAX_OUTFIT);
        outfit->pack[count] = sw_content_find(assets->content, SW_LOOT, id);
        if (!outfit->pack[count++])
            return sw_errors_add(errors, NULL, 0, "unknown item '%s'; `list` shows them", id);
    }
    if (outfit->etude_number && !sw_builtin_etude(outfit->etude_number, &outfit->etude, errors))
        return false;
    if (outfit->etude_number)
        setup->level = &outfit->etude.level;
    setup->edicts = (int)outfit->edicts;
    setup->pack = outfit->pack;
    setup->princess =
        outfit->princess ? sw_assets_princess(assets, outfit->princess, errors) : NULL;
    return !outfit->princess || setup->princess;
}
