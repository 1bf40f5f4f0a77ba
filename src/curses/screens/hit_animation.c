#include "curses/screens/hit_animation.h"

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

typedef struct draw_context {
    const sw_terminal *terminal;
    const sw_view *view;
    const sw_camera *camera;
} draw_context;

static void draw_cell(draw_context context, sw_point tile, sw_map_cell cell)
{
    sw_pen pen = {.terminal = context.terminal, .last = context.camera->area.max.x};
    if (sw_camera_cell(context.camera, tile, &pen.at))
        sw_write_map_cell(&pen, cell);
}

static int sign_of(int number)
{
    return (number > 0) - (number < 0);
}

/* Draws a line from the attacker to its target, over bare floor only. */
static void draw_trajectory(draw_context context, const sw_thing *attacker, sw_point to)
{
    const sw_style style = SW_BOLD_IN(sw_kind_colour(attacker->kind));
    for (sw_point at = attacker->at; sw_distance(at, to) > 1;) {
        const bool across = abs(to.x - at.x) > abs(to.y - at.y);
        at = across ? (sw_point){at.x + sign_of(to.x - at.x), at.y}
                    : (sw_point){at.x, at.y + sign_of(to.y - at.y)};
        if (sw_view_tile(context.view, at).type == SW_FLOOR &&
            !sw_view_thing_at(context.view, at, 0))
            draw_cell(context, at,
                      sw_map_cell_of(across ? sw_unicode_or_ascii(context.terminal, "──", "--")
                                            : sw_unicode_or_ascii(context.terminal, "│", "|"),
                                     style));
    }
}

static void draw_attacker(draw_context context, sw_shown_hit hit)
{
    const sw_thing *thing;
    for (int i = 0; (thing = sw_view_thing(context.view, i)) != NULL; i++) {
        if (thing->id != hit.attacker || !thing->lit)
            continue;
        sw_map_cell cell = sw_thing_cell(context.terminal, thing);
        cell.glyph.style.reverse = true;
        draw_trajectory(context, thing, hit.at);
        draw_cell(context, thing->at, cell);
    }
}

static bool has_creature(const sw_view *view, sw_point at)
{
    const sw_thing *top = sw_view_thing_at(view, at, 0);
    return top && (sw_kind_class(top->kind) == SW_MONSTER || sw_kind_class(top->kind) == SW_PLAYER);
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
static void draw_harm(draw_context context, const sw_hit_animation *animation, sw_point at,
                      sw_colour colour)
{
    const int harm = sw_min(harm_at(animation, at), 99);
    char text[16];
    snprintf(text, sizeof text, "%d", harm > 9 ? harm : -harm);
    for (sw_direction way = SW_NORTH; way <= SW_WEST; way++) {
        const sw_point beside = sw_step(at, way);
        if (!has_creature(context.view, beside) && !harm_at(animation, beside) &&
            sw_camera_cell(context.camera, beside, &(sw_point){0, 0})) {
            draw_cell(context, beside, sw_map_cell_of(text, SW_BOLD_IN(colour)));
            return;
        }
    }
}

static void draw_victim(draw_context context, const sw_hit_animation *animation, sw_point at)
{
    const bool hers = sw_same_point(at, sw_view_status(context.view)->at);
    const sw_style style = {.colour = hers ? SW_RED : SW_YELLOW, .bold = true, .reverse = true};
    sw_map_cell cell = sw_tile_cell(context.terminal, context.view, at);
    cell.glyph.style = cell.state.style = style;
    draw_cell(context, at, cell);
    draw_harm(context, animation, at, style.colour);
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
    const draw_context context = {terminal, view, camera};
    const sw_shown_hit *end = animation->hits + animation->hit_count;
    for (const sw_shown_hit *hit = animation->hits; hit < end; hit++)
        if (sw_view_tile(view, hit->at).lit)
            draw_attacker(context, *hit);
    for (const sw_shown_hit *hit = animation->hits; hit < end; hit++)
        if (sw_view_tile(view, hit->at).lit)
            draw_victim(context, animation, hit->at);
    sw_draw_mishaps(&animation->mishaps, frame, terminal, view, camera);
}
