#include "content/room_shape.h"

#include "base/grid.h"
#include "content/content.h"

static bool is_built_in(char letter)
{
    return sw_is_bare_letter(letter) || letter == SW_SHAPE_WALL || letter == SW_SHAPE_SPIKES ||
           letter == SW_SHAPE_PIT || letter == SW_SHAPE_BLOCK || letter == SW_SHAPE_GROUND;
}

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
    const unsigned fitting = SW_CLASS_BIT(SW_TERRAIN) | SW_CLASS_BIT(SW_BLOCK) |
                             SW_CLASS_BIT(SW_SPIKES) | SW_CLASS_BIT(SW_PIT) | SW_CLASS_BIT(SW_WEB) |
                             SW_CLASS_BIT(SW_PLATE) | SW_CLASS_BIT(SW_LEVER) |
                             SW_CLASS_BIT(SW_DECOR);
    sw_shape_legend *legend = target;
    const sw_word letter = sw_take_word(&value);
    sw_shape_letter meaning = {.letter = letter.text[0]};
    if (!reading->repeated)
        legend->count = 0;
    if (strlen(letter.text) != 1 || !is_visible_ascii(meaning.letter))
        return sw_reject(reading, "%s needs a letter, a class and a kind, as in 'i terrain ice'",
                         field->key);
    if (is_built_in(meaning.letter))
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
    {SW_FIELD("wings", sw_room_shape, wings, wings_codec)},
    {SW_FIELD("row", sw_room_shape, rows, row_codec)},
    {SW_FIELD("place", sw_room_shape, legend, place_codec)},
    {0},
};

const sw_shape_letter *sw_find_shape_letter(const sw_room_shape *shape, char letter)
{
    for (int i = 0; i < shape->legend.count; i++)
        if (shape->legend.letters[i].letter == letter)
            return &shape->legend.letters[i];
    return NULL;
}

static sw_rect area_of(const sw_room_shape *shape)
{
    return sw_rect_sized((sw_point){0, 0}, shape->rows.width, shape->rows.height);
}

static char letter_at(const sw_room_shape *shape, sw_point at)
{
    return shape->rows.texts[at.y][at.x];
}

static bool is_walkable(const sw_room_shape *shape, char letter)
{
    if (is_built_in(letter))
        return sw_is_bare_letter(letter) || letter == SW_SHAPE_GROUND;
    const sw_kind *kind = sw_find_shape_letter(shape, letter)->kind;
    return kind->class_ != SW_SPIKES && sw_class_of(kind)->cells[SW_AS_PLAYER].verdict == SW_ACCEPT;
}

/* The shape must have some bare floor. */
static bool is_in_one_piece(const sw_room_shape *shape)
{
    const sw_rect area = area_of(shape);
    bool reached[SW_MAX_SHAPE_SIDE][SW_MAX_SHAPE_SIDE] = {{false}};
    sw_point queue[SW_MAX_SHAPE_SIDE * SW_MAX_SHAPE_SIDE] = {{0}};
    int walkable = 0;
    int count = 1;
    SW_EACH_POINT (at, area) {
        if (is_walkable(shape, letter_at(shape, at))) {
            queue[0] = at;
            walkable++;
        }
    }
    reached[queue[0].y][queue[0].x] = true;
    for (int next = 0; next < count; next++) {
        for (sw_direction way = 0; way <= SW_WEST; way++) {
            const sw_point to = sw_step(queue[next], way);
            if (!sw_rect_holds(area, to) || reached[to.y][to.x] ||
                !is_walkable(shape, letter_at(shape, to)))
                continue;
            reached[to.y][to.x] = true;
            queue[count++] = to;
        }
    }
    return count == walkable;
}

static int sides_with_bare_floor(const sw_room_shape *shape)
{
    const sw_point last = area_of(shape).max;
    bool sides[SW_DIRECTIONS] = {false};
    for (int x = 1; x < last.x; x++) {
        sides[SW_NORTH] |= sw_is_bare_letter(letter_at(shape, (sw_point){x, 0}));
        sides[SW_SOUTH] |= sw_is_bare_letter(letter_at(shape, (sw_point){x, last.y}));
    }
    for (int y = 1; y < last.y; y++) {
        sides[SW_WEST] |= sw_is_bare_letter(letter_at(shape, (sw_point){0, y}));
        sides[SW_EAST] |= sw_is_bare_letter(letter_at(shape, (sw_point){last.x, y}));
    }
    return sides[SW_NORTH] + sides[SW_EAST] + sides[SW_SOUTH] + sides[SW_WEST];
}

/* A side of even length has two middle tiles, and mirroring may make either the centre. */
static bool has_bare_centre(const sw_room_shape *shape)
{
    const sw_rect middle = {sw_rect_centre(area_of(shape)),
                            {shape->rows.width / 2, shape->rows.height / 2}};
    SW_EACH_POINT (at, middle)
        if (!sw_is_bare_letter(letter_at(shape, at)))
            return false;
    return true;
}

static bool check(const sw_room_shape *shape, const sw_reading *reading)
{
    const sw_rect area = area_of(shape);
    bool all_floor = true;
    if (sw_min(shape->rows.width, shape->rows.height) < SW_LEAST_SHAPE_SIDE)
        return sw_reject(reading, "a shape is at least %d tiles each way", SW_LEAST_SHAPE_SIDE);
    SW_EACH_POINT (at, area) {
        const char letter = letter_at(shape, at);
        all_floor &= letter == SW_SHAPE_FLOOR;
        if (!is_built_in(letter) && !sw_find_shape_letter(shape, letter))
            return sw_reject(reading, "no place line says what '%c' in row %d is", letter,
                             at.y + 1);
    }
    if (sides_with_bare_floor(shape) < SW_DIRECTIONS)
        return sw_reject(reading, "each side of a shape needs bare floor between its corners, "
                                  "where a door can go");
    if (!is_in_one_piece(shape))
        return sw_reject(reading, "walls, blocks, pits or spikes cut off some of this shape");
    if (shape->use == SW_FOR_PIECE && !all_floor)
        return sw_reject(reading, "a shape for a set piece must be all floor");
    return shape->use != SW_FOR_START || has_bare_centre(shape) ||
           sw_reject(reading, "she starts at this shape's centre, which must be bare floor");
}

void sw_room_shape_finish(const sw_room_shape *shape, sw_reading *reading)
{
    sw_reading_enter(reading, shape->origin);
    check(shape, reading);
}
