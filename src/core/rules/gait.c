#include "rules/gait.h"

#include "base/grid.h"

enum { DART = 3 };

static sw_footing footing_at(const sw_gait_scene *scene, sw_point at)
{
    return sw_same_point(at, scene->her) ? SW_BARRIER : scene->footing(scene->context, at);
}

static bool is_open(const sw_gait_scene *scene, sw_point at)
{
    return footing_at(scene, at) >= SW_PLAIN_FLOOR;
}

static bool try_step(sw_figure *figure, const sw_gait_scene *scene, sw_direction way)
{
    const sw_point to = sw_step(figure->at, way);
    if (!is_open(scene, to))
        return false;
    figure->at = to;
    return true;
}

static bool she_stepped(const sw_gait_scene *scene)
{
    return !sw_same_point(scene->her, scene->came_from);
}

static bool is_pressed(const sw_figure *figure, const sw_gait_scene *scene)
{
    const int distance = sw_distance(figure->at, scene->her);
    return distance < figure->kind->ring && distance < sw_distance(figure->at, scene->came_from);
}

/* Her own direction comes first, as it does for any monster. */
static bool cross_ring(sw_figure *figure, const sw_gait_scene *scene, int change)
{
    static const int quarters[SW_DIRECTIONS] = {0, 1, 3, 2};
    const int wanted = sw_distance(figure->at, scene->her) + change;
    const sw_direction first =
        she_stepped(scene) ? scene->heading : sw_line_between(figure->at, scene->her);
    for (int i = 0; i < SW_DIRECTIONS; i++) {
        const sw_direction way = sw_turn_right(first, quarters[i]);
        if (sw_distance(sw_step(figure->at, way), scene->her) == wanted &&
            try_step(figure, scene, way))
            return true;
    }
    return false;
}

static bool circle(sw_figure *figure, const sw_gait_scene *scene, bool clockwise)
{
    const sw_point from = figure->at;
    for (int eighth = 1; eighth < 8; eighth += 2) {
        const sw_point to = sw_around(from, eighth);
        if (sw_distance(to, scene->her) == sw_distance(from, scene->her) &&
            sw_is_clockwise(scene->her, from, to) == clockwise && is_open(scene, to) &&
            (footing_at(scene, (sw_point){from.x, to.y}) != SW_BARRIER ||
             footing_at(scene, (sw_point){to.x, from.y}) != SW_BARRIER)) {
            figure->at = to;
            return true;
        }
    }
    return false;
}

/* One that cannot come closer circles instead, which takes it round what is in its way. One
 * whose way round is shown turns back only for that, and otherwise waits until its way is clear. */
static void keep_ring(sw_figure *figure, const sw_gait_scene *scene)
{
    const int change = sw_sign(figure->kind->ring - sw_distance(figure->at, scene->her));
    const bool clockwise = !sw_kind_has(figure->kind, SW_WIDDERSHINS);
    if (change != 0 && (cross_ring(figure, scene, change) || change > 0))
        return;
    if (!circle(figure, scene, clockwise) && (change < 0 || !sw_circles_one_way(figure->kind)))
        circle(figure, scene, !clockwise);
}

static sw_gait_result flinch(sw_figure *figure, const sw_gait_scene *scene)
{
    const sw_point behind = sw_step(figure->at, scene->heading);
    if (is_pressed(figure, scene) && footing_at(scene, behind) != SW_BARRIER) {
        figure->at = behind;
        return SW_FLINCHED;
    }
    keep_ring(figure, scene);
    return SW_WALKED;
}

static sw_gait_result lumber(sw_figure *figure, const sw_gait_scene *scene)
{
    if (is_pressed(figure, scene))
        figure->course = scene->heading;
    if (try_step(figure, scene, figure->course))
        return SW_WALKED;
    figure->course = sw_turn_right(figure->course, 2);
    return SW_TURNED_BACK;
}

static bool has_clear_run(const sw_figure *figure, const sw_gait_scene *scene, sw_direction way)
{
    int tiles = 1;
    while (is_open(scene, sw_stride(figure->at, way, tiles)))
        tiles++;
    return tiles > 1 && !sw_same_point(sw_stride(figure->at, way, tiles), scene->her);
}

/* It ends its move facing away from her and from obstacles, so its course shows its next run. */
static sw_gait_result dart(sw_figure *figure, const sw_gait_scene *scene)
{
    static const int quarters[SW_DIRECTIONS] = {0, 1, 3, 2};
    int left = DART;
    while (left > 0 && try_step(figure, scene, figure->course))
        left--;
    if (left > 0 && sw_same_point(sw_step(figure->at, figure->course), scene->her) &&
        !try_step(figure, scene, sw_turn_right(figure->course, 1)) &&
        !try_step(figure, scene, sw_turn_right(figure->course, 3)))
        return SW_CAUGHT;
    for (int i = 0; i < SW_DIRECTIONS; i++) {
        const sw_direction way = sw_turn_right(figure->course, quarters[i]);
        if (has_clear_run(figure, scene, way)) {
            figure->course = way;
            break;
        }
    }
    return SW_WALKED;
}

sw_gait_result sw_follow_gait(sw_figure *figure, const sw_gait_scene *scene)
{
    const int distance = sw_distance(figure->at, scene->her);
    if (distance == 1 && !sw_kind_has(figure->kind, SW_ALLY))
        return SW_STRIKES;
    switch (figure->kind->gait) {
    case SW_GAIT_CONTRARY:
        if (she_stepped(scene))
            try_step(figure, scene, sw_turn_right(scene->heading, 2));
        return SW_WALKED;
    case SW_GAIT_SETTLES:
        if (distance < figure->kind->ring || footing_at(scene, figure->at) != SW_TARGET)
            keep_ring(figure, scene);
        return SW_WALKED;
    case SW_GAIT_FLINCHES:
        return flinch(figure, scene);
    case SW_GAIT_LUMBERS:
        return lumber(figure, scene);
    case SW_GAIT_DARTS:
        return dart(figure, scene);
    default:
        return SW_WALKED;
    }
}
