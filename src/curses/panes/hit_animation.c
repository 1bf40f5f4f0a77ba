#include "curses/panes/hit_animation.h"

#include <stdio.h>
#include <stdlib.h>

#include "curses/panes/glyphs.h"
#include "softwind/journey.h"

enum { LONE_FRAME_MILLISECONDS = 140, FRAME_MILLISECONDS = 70 };

void sw_hit_animation_listen(const sw_event *event, void *animation)
{
    sw_hit_animation *latest = animation;
    sw_note_mishap(&latest->mishaps, event);
    if (sw_is_sudden_harm(event->type) && latest->hit_count < SW_MAX_SHOWN_HITS)
        latest->hits[latest->hit_count++] =
            (sw_shown_hit){event->actor.id, event->at, event->amount};
}

static int sign_of(int number)
{
    return (number > 0) - (number < 0);
}

/* Draws a line from the attacker to its target, over bare floor only. */
static void draw_trajectory(const sw_overlay *map, const sw_thing *attacker, sw_point to)
{
    const sw_style style = SW_BOLD_IN(sw_kind_colour(attacker->kind));
    for (sw_point at = attacker->at; sw_distance(at, to) > 1;) {
        const bool across = abs(to.x - at.x) > abs(to.y - at.y);
        at = across ? (sw_point){at.x + sign_of(to.x - at.x), at.y}
                    : (sw_point){at.x, at.y + sign_of(to.y - at.y)};
        if (sw_view_tile(map->view, at).type == SW_FLOOR && !sw_view_thing_at(map->view, at, 0))
            sw_overlay_tile(map, at,
                            sw_map_cell_of(across ? sw_unicode_or_ascii(map->terminal, "──", "--")
                                                  : sw_unicode_or_ascii(map->terminal, "│", "|"),
                                           style));
    }
}

static void draw_attacker(const sw_overlay *map, sw_shown_hit hit)
{
    const sw_thing *thing;
    for (int i = 0; (thing = sw_view_thing(map->view, i)) != NULL; i++) {
        if (thing->id != hit.attacker || !thing->lit)
            continue;
        sw_map_cell cell = sw_thing_cell(map->terminal, thing);
        cell.glyph.style.reverse = true;
        draw_trajectory(map, thing, hit.at);
        sw_overlay_tile(map, thing->at, cell);
    }
}

static bool has_creature(const sw_view *view, sw_point at)
{
    const sw_thing *top = sw_view_thing_at(view, at, 0);
    return top && sw_is_creature(top->kind);
}

static int harm_at(const sw_hit_animation *animation, sw_point at)
{
    int harm = 0;
    for (int i = 0; i < animation->hit_count; i++)
        harm += sw_same_point(animation->hits[i].at, at) ? animation->hits[i].harm : 0;
    return harm;
}

/* The harm goes on a free tile beside the victim, since in the victim's own second column it would
 * read as a count. From 10 up there is no room for the minus sign. */
static void draw_harm(const sw_overlay *map, const sw_hit_animation *animation, sw_point at,
                      sw_colour colour)
{
    const int harm = sw_min(harm_at(animation, at), 99);
    char text[16];
    snprintf(text, sizeof text, "%d", harm > 9 ? harm : -harm);
    for (sw_direction way = SW_NORTH; way <= SW_WEST; way++) {
        const sw_point beside = sw_step(at, way);
        if (!has_creature(map->view, beside) && !harm_at(animation, beside) &&
            sw_camera_cell(map->camera, beside, &(sw_point){0, 0})) {
            sw_overlay_tile(map, beside, sw_map_cell_of(text, SW_BOLD_IN(colour)));
            return;
        }
    }
}

static void draw_victim(const sw_overlay *map, const sw_hit_animation *animation, sw_point at)
{
    const bool hers = sw_same_point(at, sw_view_status(map->view)->at);
    const sw_style style = {.colour = hers ? SW_RED : SW_YELLOW, .bold = true, .reverse = true};
    sw_map_cell cell = sw_tile_cell(map->terminal, map->view, at);
    cell.glyph.style = cell.state.style = style;
    sw_overlay_tile(map, at, cell);
    draw_harm(map, animation, at, style.colour);
}

int sw_hit_animation_frames(const sw_hit_animation *animation, const sw_view *view)
{
    if (sw_has_mishaps(&animation->mishaps, view))
        return SW_MISHAP_FRAMES;
    for (int i = 0; i < animation->hit_count; i++)
        if (sw_view_tile(view, animation->hits[i].at).lit)
            return 1;
    return 0;
}

int sw_frame_milliseconds(int frames)
{
    return frames == 1 ? LONE_FRAME_MILLISECONDS : FRAME_MILLISECONDS;
}

void sw_hit_animation_draw(const sw_hit_animation *animation, int frame,
                           const sw_terminal *terminal, const sw_view *view,
                           const sw_camera *camera)
{
    const sw_overlay map = {terminal, view, camera};
    const sw_shown_hit *end = animation->hits + animation->hit_count;
    for (const sw_shown_hit *hit = animation->hits; hit < end; hit++)
        if (sw_view_tile(view, hit->at).lit)
            draw_attacker(&map, *hit);
    for (const sw_shown_hit *hit = animation->hits; hit < end; hit++)
        if (sw_view_tile(view, hit->at).lit)
            draw_victim(&map, animation, hit->at);
    sw_draw_mishaps(&animation->mishaps, frame, &map);
}
