#include "content/id_clashes.h"

#include <string.h>

/* A mod that names one of these has always meant to change it. This list is never added to. */
static const char *const first_ids[SW_CLASSES] = {
    [SW_DOOR] = "door",
    [SW_WAY_DOWN] = "way-down garden-door",
    [SW_CHEST] = "chest",
    [SW_SPIKES] = "spikes oven-flames strewn-caltrops",
    [SW_PIT] = "pit oubliette",
    [SW_LEVER] = "lever bell",
    [SW_WEB] = "web",
    [SW_BLOCK] = "railing hedge plinth masonry screen decoy trailing-train",
    [SW_GATE] = "gate",
    [SW_PLATE] = "plate cracked-floor",
    [SW_ANCHOR] = "anchor",
    [SW_ANNOUNCER] = "proxy widdershins wide-berth waxed-floor patient-spikes encore truce",
    [SW_DECOR] = ("skeleton barrel crate pot suit-of-armour wine-rack bucket cauldron "
                  "orange-tree clock bust coffin hatstand punch-bowl"),
    [SW_KEY] = "key",
    [SW_LOOT] = ("health strength speed antidote pathfinder keyring fan hook glove "
                 "mirror baton dress-form folding-screen bell-pull hoop-skirt veil "
                 "iron-shoes slippers train tiara sceptre opera-glasses tonic caltrops "
                 "snuff skeleton-key locket"),
    [SW_PLAYER] = "princess",
    [SW_MONSTER] = ("pink-slime death-fly page sweeper lancer juggler mimic turnkey "
                    "poison-frog boar crab magpie ankle-biter imp porter puffball angler "
                    "spider tortoise bear drummer viper statue mason echo tumbler host"),
    [SW_PATHFINDER] = "pathfinder",
};

static bool was_in_first_release(const sw_kind *kind)
{
    const char *ids = first_ids[kind->class_];
    const char *id = kind->id.text;
    for (const char *found = ids; found && (found = strstr(found, id)) != NULL; found++) {
        const char after = found[strlen(id)];
        if ((found == ids || found[-1] == ' ') && (after == ' ' || !after))
            return true;
    }
    return false;
}

void sw_give_spare_ids(sw_content *content)
{
    for (sw_kind *kind = content->kinds; kind < content->kinds + content->kind_count; kind++) {
        if (was_in_first_release(kind))
            continue;
        sw_text text = sw_text_in(kind->spare_id.text, sizeof kind->spare_id.text);
        sw_text_add(&text, "built-in-");
        sw_text_add(&text, kind->id.text);
    }
}

static void yield(sw_content *content, const char *class_name, const char *id)
{
    const int class_ = sw_find_class(class_name);
    const sw_kind *kind = class_ < 0 ? NULL : sw_content_find(content, (sw_class)class_, id);
    if (kind && *kind->spare_id.text && sw_same_word(kind->id.text, id))
        content->kinds[kind->index].id = kind->spare_id;
}

void sw_yield_claimed_ids(sw_content *content, const sw_records *file)
{
    const sw_section *section;
    for (int i = 0; (section = sw_records_section(file, i)) != NULL; i++) {
        for (int entry = 0; entry < section->entry_count; entry++) {
            const char *key = section->entries[entry].key;
            if (sw_same_word(key, "glyph")) {
                yield(content, section->type, section->name);
            } else if (sw_same_word(section->type, "renames")) {
                const sw_word class_name = sw_take_word(&key);
                yield(content, class_name.text, key);
            }
        }
    }
}
