#include "content/room_shape.h"

#include "base/grid.h"
#include "content/kind.h"

bool sw_is_common_letter(char letter)
{
    return sw_is_bare_letter(letter) || letter == SW_SHAPE_WALL || letter == SW_SHAPE_SPIKES ||
           letter == SW_SHAPE_PIT || letter == SW_SHAPE_BLOCK || letter == SW_SHAPE_GROUND;
}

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
    if (sw_is_common_letter(letter))
        return sw_is_bare_letter(letter) || letter == SW_SHAPE_GROUND;
    const sw_kind *kind = sw_find_shape_letter(shape, letter)->kind;
    return kind->class_ == SW_MONSTER ||
           (kind->class_ != SW_SPIKES &&
            sw_class_of(kind)->cells[SW_AS_PLAYER].verdict == SW_ACCEPT);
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
        if (!sw_is_common_letter(letter) && !sw_find_shape_letter(shape, letter))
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
