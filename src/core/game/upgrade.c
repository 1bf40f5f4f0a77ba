#include "game/upgrade.h"

/* In format 1, objects with the same label were wired together, and a set piece's parts all had its
 * title as their label. Equal labels have equal notes, so the note can serve as both circuit and
 * piece id. */
static void split_label(sw_object *object)
{
    const sw_note label = object->label;
    if (sw_is(object, SW_LEVER) || sw_is(object, SW_PLATE) || sw_is(object, SW_GATE) ||
        sw_is(object, SW_SPIKES)) {
        object->circuit = object->piece = label;
    } else if (sw_is(object, SW_MONSTER) || sw_is(object, SW_LOOT) || sw_is(object, SW_PIT) ||
               sw_is(object, SW_ANCHOR)) {
        object->piece = label;
        object->label = 0;
    }
}

void sw_upgrade_object_from_1(sw_object *object, int offset)
{
    split_label(object);
    object->backwards = sw_is(object, SW_LEVER) && offset != 0;
    object->phase = sw_is(object, SW_SPIKES) ? offset % SW_SPIKE_PERIOD : 0;
    if (sw_is(object, SW_ANCHOR)) {
        object->anchored = (sw_anchored){object->holds, object->timer};
        object->holds = NULL;
        object->timer = 0;
    } else if (object->holds && object->holds->class_ == SW_MONSTER) {
        object->mimic = object->holds;
        object->holds = NULL;
    }
}

const sw_named_look *sw_look_of_level_from_1(const sw_content *content, const char *name)
{
    for (int i = 0; i < content->depth_count; i++)
        if (sw_same_word(content->depths[i].place.name, name))
            return content->depths[i].place.look;
    return NULL;
}

const sw_wing *sw_wing_of_level_from_1(const sw_content *content, int depth, const char *name)
{
    const sw_depth *usual = &content->depths[depth - 1];
    return depth <= content->depth_count && sw_same_word(usual->place.name, name) ? usual->wing
                                                                                  : NULL;
}
