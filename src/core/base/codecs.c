/* The codecs for plain values, declared in fields.h. */
#include <inttypes.h>
#include <string.h>

#include "base/fields.h"
#include "base/grid.h"

static bool read_number(const sw_field *field, const char *value, void *target, sw_reading *reading)
{
    const char *rest = value;
    int number;
    if (!sw_take_number(&rest, &number) || *rest || number < field->low || number > field->high)
        return sw_reject(reading, "%s must be a whole number from %d to %d, not '%.60s'",
                         field->key, field->low, field->high, value);
    *(int *)target = number;
    return true;
}

static void write_number(const sw_field *field, const void *source, sw_text *out)
{
    (void)field;
    if (*(const int *)source)
        sw_text_printf(out, "%d", *(const int *)source);
}

static bool read_unsigned(const sw_field *field, const char *value, void *target,
                          sw_reading *reading)
{
    return sw_parse_unsigned(value, target) ||
           sw_reject(reading, "%s must be a whole number, not '%.60s'", field->key, value);
}

static void write_unsigned(const sw_field *field, const void *source, sw_text *out)
{
    (void)field;
    sw_text_printf(out, "%" PRIu64, *(const uint64_t *)source);
}

static bool read_flag(const sw_field *field, const char *value, void *target, sw_reading *reading)
{
    static const char *const words[] = {"no", "yes", "false", "true", "off", "on",
                                        "n",  "y",   "0",     "1",    NULL};
    const int found = sw_find_word(words, value);
    if (found < 0)
        return sw_reject(reading, "%s must be yes or no, not '%.60s'", field->key, value);
    *(bool *)target = found % 2 == 1;
    return true;
}

static void write_flag(const sw_field *field, const void *source, sw_text *out)
{
    (void)field;
    if (*(const bool *)source)
        sw_text_add(out, "yes");
}

_Static_assert(sizeof(sw_direction) == sizeof(int), "choices are copied as int");

static bool read_choice(const sw_field *field, const char *value, void *target, sw_reading *reading)
{
    const int found = sw_expect_word(reading, field->key, field->words, value);
    if (found >= 0)
        memcpy(target, &found, sizeof found);
    return found >= 0;
}

static void write_choice(const sw_field *field, const void *source, sw_text *out)
{
    int choice;
    memcpy(&choice, source, sizeof choice);
    if (choice)
        sw_text_add(out, field->words[choice]);
}

static bool read_range(const sw_field *field, const char *value, void *target, sw_reading *reading)
{
    const char *rest = value;
    sw_range range;
    if (!sw_take_range(&rest, &range) || *rest || range.low < field->low ||
        range.low > range.high || range.high > field->high)
        return sw_reject(reading,
                         "%s must be a number or 'LOW to HIGH' within %d to %d, not '%.60s'",
                         field->key, field->low, field->high, value);
    *(sw_range *)target = range;
    return true;
}

static bool take_point(const char **text, sw_point *point)
{
    return sw_take_pair(text, &point->x, &point->y) && sw_on_grid(*point);
}

static bool read_point(const sw_field *field, const char *value, void *target, sw_reading *reading)
{
    const char *rest = value;
    sw_point point;
    if (!take_point(&rest, &point) || *rest)
        return sw_reject(reading, "%s must be 'X,Y' on the map, not '%.60s'", field->key, value);
    *(sw_point *)target = point;
    return true;
}

static void write_point(const sw_field *field, const void *source, sw_text *out)
{
    (void)field;
    const sw_point *point = source;
    if (point->x || point->y)
        sw_text_printf(out, "%d,%d", point->x, point->y);
}

static bool read_area(const sw_field *field, const char *value, void *target, sw_reading *reading)
{
    const char *rest = value;
    sw_point from;
    sw_point to;
    if (!take_point(&rest, &from) || !sw_same_word(sw_take_word(&rest).text, "to") ||
        !take_point(&rest, &to) || *rest)
        return sw_reject(reading, "%s must be 'X,Y to X,Y' on the map, not '%.60s'", field->key,
                         value);
    *(sw_rect *)target = sw_rect_between(from, to);
    return true;
}

static void write_area(const sw_field *field, const void *source, sw_text *out)
{
    (void)field;
    const sw_rect *area = source;
    sw_text_printf(out, "%d,%d to %d,%d", area->min.x, area->min.y, area->max.x, area->max.y);
}

static bool read_string(const sw_field *field, const char *value, void *target, sw_reading *reading)
{
    const int length = (int)strlen(value);
    if (length < field->low)
        return sw_reject(reading, "%s is empty", field->key);
    if (length > field->high)
        return sw_reject(reading, "%s is longer than %d bytes", field->key, field->high);
    *(const char **)target = value;
    return true;
}

static void write_string(const sw_field *field, const void *source, sw_text *out)
{
    (void)field;
    const char *string = *(const char *const *)source;
    if (string && *string)
        sw_write_quoted(out, string);
}

const sw_codec sw_number_codec = {read_number, write_number, false};
const sw_codec sw_unsigned_codec = {read_unsigned, write_unsigned, false};
const sw_codec sw_flag_codec = {read_flag, write_flag, false};
const sw_codec sw_choice_codec = {read_choice, write_choice, false};
const sw_codec sw_range_codec = {read_range, NULL, false};
const sw_codec sw_point_codec = {read_point, write_point, false};
const sw_codec sw_area_codec = {read_area, write_area, false};
const sw_codec sw_string_codec = {read_string, write_string, false};
