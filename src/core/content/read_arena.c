#include "content/read_arena.h"

#include <string.h>

#include "content/content.h"

static bool read_floors(const sw_field *field, const char *value, void *target, sw_reading *reading)
{
    sw_floors *floors = target;
    floors->count = 0;
    for (value = sw_same_word(value, "nothing") ? "" : value; *value; floors->count++) {
        const sw_word id = sw_take_until(&value, value + strcspn(value, ","));
        value += strspn(value, ", ");
        if (floors->count == SW_MAX_FLOORS)
            return sw_reject(reading, "%s has more than %d shapes", field->key, SW_MAX_FLOORS);
        floors->items[floors->count] = sw_expect_shape(reading, id.text);
        if (!floors->items[floors->count])
            return false;
    }
    return true;
}

const sw_codec sw_floors_codec = {read_floors, NULL, false};

static bool read_felled_by(const sw_field *field, const char *value, void *target,
                           sw_reading *reading)
{
    const unsigned able = SW_CLASS_BIT(SW_MONSTER) | SW_CLASS_BIT(SW_SPIKES) |
                          SW_CLASS_BIT(SW_PIT) | SW_CLASS_BIT(SW_BLOCK) | SW_CLASS_BIT(SW_TERRAIN);
    const sw_kind **kind = target;
    *kind = NULL;
    if (sw_same_word(value, "nothing"))
        return true;
    const int class_ = sw_expect_class(reading, sw_take_word(&value).text);
    if (class_ < 0)
        return false;
    if (!(able & SW_CLASS_BIT(class_)))
        return sw_reject(reading, "%s must name a monster, spikes, a pit, a block or terrain",
                         field->key);
    *kind = sw_expect_kind(reading, SW_CLASS_BIT(class_), value);
    return *kind != NULL;
}

const sw_codec sw_felled_by_codec = {read_felled_by, NULL, false};

/* Doors are put by the bare floor on the edge of the first, so that must stay bare. */
static bool can_replace(const sw_shape_rows *first, const sw_shape_rows *later)
{
    if (first->width != later->width || first->height != later->height)
        return false;
    for (int y = 0; y < first->height; y++) {
        for (int x = 0; x < first->width; x++) {
            const char was = first->texts[y][x];
            const char is = later->texts[y][x];
            const bool edge = x == 0 || y == 0 || x == first->width - 1 || y == first->height - 1;
            if ((was == SW_SHAPE_WALL) != (is == SW_SHAPE_WALL) ||
                (edge && sw_is_bare_letter(was) && !sw_is_bare_letter(is)))
                return false;
        }
    }
    return true;
}

static bool has_post(const sw_shape_rows *rows)
{
    for (int y = 0; y < rows->height; y++)
        if (strchr(rows->texts[y], SW_SHAPE_MONSTER))
            return true;
    return false;
}

static void check_floors(const sw_room_shape *first, const sw_floors *floors,
                         const sw_reading *reading)
{
    for (int i = 0; i < floors->count; i++)
        if (!can_replace(&first->rows, &floors->items[i]->rows))
            sw_reject(reading, "shape '%s' needs the size, walls and bare edge of '%s'",
                      floors->items[i]->id.text, first->id.text);
}

static bool is_followed_for_ever(const sw_kind *kind)
{
    for (int i = 0; kind && i < SW_MAX_KINDS; i++)
        kind = kind->followed_by;
    return kind != NULL;
}

void sw_check_arena(const sw_kind *kind, sw_reading *reading)
{
    if (kind->class_ != SW_MONSTER)
        return;
    sw_reading_enter(reading, kind->origin);
    if (is_followed_for_ever(kind))
        sw_reject(reading, "followed-by leads from '%s' round in a circle", kind->id.text);
    if (!kind->arena.count)
        return;
    if (!kind->felled_by)
        sw_reject(reading, "monster '%s' has an arena, but no felled-by", kind->id.text);
    if (!has_post(&kind->arena.items[0]->rows) && !sw_kind_has(kind, SW_LEADS))
        sw_reject(reading, "shape '%s' has no m for '%s' to start on",
                  kind->arena.items[0]->id.text, kind->id.text);
    check_floors(kind->arena.items[0], &kind->arena, reading);
    if (kind->followed_by)
        check_floors(kind->arena.items[0], &kind->followed_by->arena, reading);
}
