#include "curses/screens/edicts.h"

#include <stdio.h>

#include "curses/screens/boxed_menu.h"
#include "softwind/edicts.h"

typedef struct edict_menu {
    const sw_content *content;
    const sw_profile *profile;
    int unlocked;
} edict_menu;

static bool has_won_under(const sw_profile *profile, const char *princess, int edicts)
{
    return sw_profile_get(profile, SW_PRINCESS_WINS, princess) &&
           sw_profile_get(profile, SW_EDICTS_WON, princess) >= edicts;
}

static bool edict_item(const void *context, int count, sw_list_item *item)
{
    const edict_menu *menu = context;
    if (count > sw_content_edicts(menu->content))
        return false;
    snprintf(item->label, sizeof item->label, "%2d", count);
    snprintf(item->text, sizeof item->text, "%s",
             count ? sw_content_edict(menu->content, count - 1).name : "No edicts");
    if (count > menu->unlocked) {
        snprintf(item->note, sizeof item->note, "locked");
        item->style = SW_DIM;
    } else if (count < sw_profile_edicts_unlocked(menu->profile)) {
        snprintf(item->note, sizeof item->note, "won");
    }
    return true;
}

static void describe_edict(const void *context, int count, sw_details *details)
{
    const edict_menu *menu = context;
    const sw_facts *winners = &menu->profile->topics[SW_PRINCESS_WINS];
    const sw_edict_words edict = sw_content_edict(menu->content, count - 1);
    sw_add_details(details, SW_HEADING, "%s", count ? edict.name : "The usual rules");
    sw_add_details(details, SW_NORMAL, "%s",
                   count ? edict.says
                         : "Each edict makes a whole run harder, and a win unlocks the next. "
                           "Scores rank by edicts first.");
    if (count > 1)
        sw_add_details(details, SW_NORMAL, "Every edict above it is in force too.");
    if (count > menu->unlocked && count == 1)
        sw_add_details(details, SW_WARNING, "Any win unlocks it.");
    else if (count > menu->unlocked)
        sw_add_details(details, SW_WARNING, "A win under edict %d unlocks it.", count - 1);
    for (int i = 0; i < winners->count; i++)
        if (has_won_under(menu->profile, winners->items[i].id, count))
            sw_add_details(details, SW_DIM, "Won as the %s.", winners->items[i].id);
}

int sw_choose_edicts(sw_terminal *terminal, const sw_content *content, const sw_profile *profile,
                     int current)
{
    const edict_menu menu = {content, profile,
                             sw_max(current, sw_profile_edicts_unlocked(profile))};
    sw_list list = sw_boxed_menu("Under how many edicts?", edict_item, &menu);
    list.describe = describe_edict;
    list.hints = "arrows|select|Enter|or click again: choose|Esc|back";
    list.selected = current;
    int chosen;
    while ((chosen = sw_list_run(terminal, &list)) > menu.unlocked)
        list.notice = "That edict is still locked.";
    return chosen < 0 ? current : chosen;
}
