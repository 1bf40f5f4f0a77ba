#include "curses/screens/news.h"

#include <stdlib.h>

#include "curses/panes/glyphs.h"
#include "softwind/journey.h"

void sw_news_hear(const sw_event *event, void *news)
{
    sw_news *latest = news;
    if (sw_is_sudden_harm(event->type) && latest->blow_count < SW_MOST_BLOWS)
        latest->blows[latest->blow_count++] = (sw_blow){event->actor.id, event->at, event->amount};
}

typedef struct stage {
    const sw_terminal *terminal;
    const sw_view *view;
    const sw_camera *camera;
} stage;

static void draw_cell(stage on, sw_point tile, sw_cell cell)
{
    sw_pen pen = {.terminal = on.terminal, .last = on.camera->area.max.x};
    if (sw_camera_cell(on.camera, tile, &pen.at))
        sw_write_cell(&pen, cell);
}

static int sign_of(int number)
{
    return (number > 0) - (number < 0);
}

/* A line over the bare floor between them. */
static void draw_flight(stage on, const sw_thing *striker, sw_point to)
{
    const sw_style style = SW_BOLD_IN(sw_kind_colour(striker->kind));
    for (sw_point at = striker->at; sw_distance(at, to) > 1;) {
        const bool across = abs(to.x - at.x) > abs(to.y - at.y);
        at = across ? (sw_point){at.x + sign_of(to.x - at.x), at.y}
                    : (sw_point){at.x, at.y + sign_of(to.y - at.y)};
        if (sw_view_tile(on.view, at).type == SW_FLOOR && !sw_view_thing_at(on.view, at, 0))
            draw_cell(on, at,
                      sw_cell_of(across ? sw_either(on.terminal, "──", "--")
                                        : sw_either(on.terminal, "│", "|"),
                                 style));
    }
}

static void draw_striker(stage on, sw_blow blow)
{
    const sw_thing *thing;
    for (int i = 0; (thing = sw_view_thing(on.view, i)) != NULL; i++) {
        if (thing->id != blow.striker || !thing->lit)
            continue;
        sw_cell cell = sw_thing_cell(on.terminal, thing);
        cell.glyph.style.reverse = true;
        draw_flight(on, thing, blow.at);
        draw_cell(on, thing->at, cell);
    }
}

static void draw_victim(stage on, const sw_news *news, sw_point at)
{
    const bool hers = sw_same_point(at, sw_view_status(on.view)->at);
    const sw_style style = {.colour = hers ? SW_RED : SW_YELLOW, .bold = true, .reverse = true};
    sw_cell cell = sw_tile_cell(on.terminal, on.view, at);
    int harm = 0;
    for (int i = 0; i < news->blow_count; i++)
        harm += sw_same_point(news->blows[i].at, at) ? news->blows[i].harm : 0;
    cell.glyph.style = style;
    cell.state = sw_digit_glyph(harm, style);
    draw_cell(on, at, cell);
}

bool sw_news_draw(const sw_news *news, const sw_terminal *terminal, const sw_view *view,
                  const sw_camera *camera)
{
    const stage on = {terminal, view, camera};
    const sw_blow *end = news->blows + news->blow_count;
    bool any = false;
    for (const sw_blow *blow = news->blows; blow < end; blow++)
        if (sw_view_tile(view, blow->at).lit)
            draw_striker(on, *blow);
    for (const sw_blow *blow = news->blows; blow < end; blow++) {
        if (sw_view_tile(view, blow->at).lit) {
            draw_victim(on, news, blow->at);
            any = true;
        }
    }
    return any;
}
