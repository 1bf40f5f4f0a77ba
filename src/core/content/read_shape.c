#include "content/read_shape.h"

#include "content/content.h"

static bool is_visible_ascii(char letter)
{
    return letter > ' ' && letter <= '~';
}

static bool read_row(const sw_field *field, const char *value, void *target, sw_reading *reading)
{
    sw_shape_rows *rows = target;
    const int width = (int)strlen(value);
    if (!reading->repeated)
        rows->height = 0;
    for (int x = 0; x < width; x++)
        if (!is_visible_ascii(value[x]))
            return sw_reject(reading, "a shape's %s is ASCII, without spaces", field->key);
    if (width > SW_MAX_SHAPE_SIDE || rows->height == SW_MAX_SHAPE_SIDE)
        return sw_reject(reading, "a shape is at most %d tiles each way", SW_MAX_SHAPE_SIDE);
    if (rows->height > 0 && width != rows->width)
        return sw_reject(reading, "this row is %d wide, but the first is %d", width, rows->width);
    rows->width = width;
    rows->texts[rows->height++] = value;
    return true;
}

static bool read_place(const sw_field *field, const char *value, void *target, sw_reading *reading)
{
    const unsigned fitting = SW_SHAPE_PROP_CLASSES | SW_CLASS_BIT(SW_MONSTER);
    sw_shape_legend *legend = target;
    const sw_word letter = sw_take_word(&value);
    sw_shape_letter meaning = {.letter = letter.text[0]};
    if (!reading->repeated)
        legend->count = 0;
    if (strlen(letter.text) != 1 || !is_visible_ascii(meaning.letter))
        return sw_reject(reading, "%s needs a letter, a class and a kind, as in 'i terrain ice'",
                         field->key);
    if (sw_is_common_letter(meaning.letter))
        return sw_reject(reading, "'%c' cannot be given another meaning", meaning.letter);
    for (int i = 0; i < legend->count; i++)
        if (legend->letters[i].letter == meaning.letter)
            return sw_reject(reading, "'%c' already has a meaning", meaning.letter);
    const int class_ = sw_expect_class(reading, sw_take_word(&value).text);
    if (class_ < 0)
        return false;
    if (!(fitting & SW_CLASS_BIT(class_)))
        return sw_reject(reading, "a shape cannot have a %s", sw_classes[class_].name);
    meaning.kind = sw_expect_kind(reading, SW_CLASS_BIT(class_), sw_take_word(&value).text);
    if (!meaning.kind)
        return false;
    if (*value && (!sw_take_number(&value, &meaning.circuit) || *value || meaning.circuit < 1 ||
                   meaning.circuit > SW_MAX_SHAPE_LETTERS))
        return sw_reject(reading, "only a circuit's number, from 1 to %d, may follow the kind",
                         SW_MAX_SHAPE_LETTERS);
    if (legend->count == SW_MAX_SHAPE_LETTERS)
        return sw_reject(reading, "a shape has at most %d place lines", SW_MAX_SHAPE_LETTERS);
    legend->letters[legend->count++] = meaning;
    return true;
}

static bool read_wings(const sw_field *field, const char *value, void *target, sw_reading *reading)
{
    sw_shape_wings *wings = target;
    wings->count = 0;
    for (value = sw_same_word(value, "any") ? "" : value; *value;) {
        const sw_word id = sw_take_until(&value, value + strcspn(value, ","));
        const sw_wing *wing = sw_expect_wing(reading, id.text);
        value += strspn(value, ", ");
        if (!wing)
            return false;
        if (wings->count == SW_MAX_SHAPE_WINGS)
            return sw_reject(reading, "%s has more than %d", field->key, SW_MAX_SHAPE_WINGS);
        wings->items[wings->count++] = wing;
    }
    return true;
}

static const sw_codec row_codec = {read_row, NULL, true};
static const sw_codec place_codec = {read_place, NULL, true};
static const sw_codec wings_codec = {read_wings, NULL, false};
static const char *const use_names[] = {"fight", "start", "piece", "arena", NULL};

const sw_field sw_room_shape_fields[] = {
    {SW_FIELD("description", sw_room_shape, description, sw_string_codec),
     .high = SW_SENTENCE_SIZE},
    {SW_FIELD("use", sw_room_shape, use, sw_choice_codec), .words = use_names},
    {SW_FIELD("depths", sw_room_shape, depths, sw_range_codec), .high = SW_MAX_DEPTH},
    {SW_FIELD("weight", sw_room_shape, weight, sw_number_codec), .high = SW_MAX_STAT},
    {SW_FIELD("wings", sw_room_shape, wings, wings_codec)},
    {SW_FIELD("row", sw_room_shape, rows, row_codec)},
    {SW_FIELD("place", sw_room_shape, legend, place_codec)},
    {0},
};
