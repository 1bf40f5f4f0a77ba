#include "curses/panes/mishap_animation.h"

#include "curses/panes/glyphs.h"
#include "curses/panes/scenery.h"

static void add(sw_mishaps *mishaps, sw_mishap_sort sort, sw_party victim, sw_point at)
{
    if (victim.kind && mishaps->count < SW_MAX_MISHAPS)
        mishaps->list[mishaps->count++] = (sw_mishap){sort, victim, at, at};
}

/* A slide goes on while its victim's moves carry on along one line. */
static void extend_slide(sw_mishaps *mishaps, const sw_event *move)
{
    for (sw_mishap *slide = mishaps->list; slide < mishaps->list + mishaps->count; slide++)
        if (slide->sort == SW_SLIDE && slide->victim.id == move->actor.id &&
            sw_distance(slide->at, move->at) == 1 &&
            (move->at.x == slide->from.x || move->at.y == slide->from.y))
            slide->at = move->at;
}

void sw_note_mishap(sw_mishaps *mishaps, const sw_event *event)
{
    if (event->type == SW_EVENT_SLID)
        add(mishaps, SW_SLIDE, event->actor, event->at);
    else if (event->type == SW_EVENT_MOVED)
        extend_slide(mishaps, event);
    else if (event->type == SW_EVENT_FELL)
        add(mishaps, SW_FALL, event->target, event->at);
    else if (event->type == SW_EVENT_BROKE || event->type == SW_EVENT_SMASHED)
        add(mishaps, SW_BREAKAGE, event->target, event->at);
    else if (event->type == SW_EVENT_DIED)
        add(mishaps, SW_DEATH, event->target, event->at);
    else if (event->type == SW_EVENT_DOUBLE_KILL || event->type == SW_EVENT_TRIPLE_KILL)
        mishaps->several_killed = true;
}

static bool is_shown(const sw_mishaps *mishaps, const sw_mishap *mishap, const sw_view *view)
{
    return (mishap->sort != SW_DEATH || mishaps->several_killed) &&
           (sw_view_tile(view, mishap->from).lit || sw_view_tile(view, mishap->at).lit);
}

bool sw_has_mishaps(const sw_mishaps *mishaps, const sw_view *view)
{
    for (int i = 0; i < mishaps->count; i++)
        if (is_shown(mishaps, &mishaps->list[i], view))
            return true;
    return false;
}

/* The tile keeps its background. */
static void put(const sw_overlay *map, sw_point tile, sw_map_cell cell)
{
    if (!sw_view_tile(map->view, tile).lit)
        return;
    const sw_style under = sw_tile_cell(map->terminal, map->view, tile).glyph.style;
    cell.glyph.style.paper = cell.state.style.paper = under.paper;
    cell.glyph.style.true_paper = cell.state.style.true_paper = under.true_paper;
    sw_overlay_tile(map, tile, cell);
}

/* Trails and sparks never hide a wall, a mark, or any thing but terrain. */
static void scatter(const sw_overlay *map, sw_point tile, const char *text, sw_style style)
{
    const sw_thing *top = sw_view_thing_at(map->view, tile, 0);
    if (sw_view_tile(map->view, tile).type == SW_FLOOR && !sw_view_marker(map->view, tile, 0) &&
        (!top || sw_kind_class(top->kind) == SW_TERRAIN))
        put(map, tile, sw_map_cell_of(text, style));
}

static sw_style style_of(const sw_mishap *mishap)
{
    return SW_BOLD_IN(sw_kind_colour(mishap->victim.kind));
}

static sw_point along(const sw_mishap *slide, int tiles, int length)
{
    return (sw_point){slide->from.x + (slide->at.x - slide->from.x) * tiles / length,
                      slide->from.y + (slide->at.y - slide->from.y) * tiles / length};
}

static void draw_slide(const sw_overlay *map, const sw_mishap *slide, int frame)
{
    const int length = sw_max(1, sw_distance(slide->from, slide->at));
    const int gone = length * frame / (SW_MISHAP_FRAMES - 1);
    const char *trail = slide->from.y == slide->at.y
                            ? sw_unicode_or_ascii(map->terminal, "══", "==")
                            : sw_unicode_or_ascii(map->terminal, "║", "|");
    const sw_thing *arrived = sw_view_thing_at(map->view, slide->at, 0);
    if (arrived && arrived->id == slide->victim.id)
        put(map, slide->at, sw_scenery_cell(map->terminal, map->view, slide->at));
    for (int tile = 0; tile < gone; tile++)
        scatter(map, along(slide, tile, length), trail, SW_IN(style_of(slide).colour));
    put(map, along(slide, gone, length),
        sw_kind_cell(map->terminal, slide->victim.kind, style_of(slide)));
}

/* The victim dwindles to a dot. */
static void draw_fall(const sw_overlay *map, const sw_mishap *fall, int frame)
{
    static const char *const unicode[SW_MISHAP_FRAMES] = {"", "●↓", "•↓", "·↓"};
    static const char *const ascii[SW_MISHAP_FRAMES] = {"", "Ov", "ov", ".v"};
    sw_map_cell cell =
        sw_map_cell_of((map->terminal->unicode ? unicode : ascii)[frame], style_of(fall));
    if (frame == 0)
        cell = sw_kind_cell(map->terminal, fall->victim.kind, style_of(fall));
    put(map, fall->at, cell);
}

static void draw_ring(const sw_overlay *map, sw_point centre, int radius, const char *text,
                      sw_style style)
{
    for (sw_point at = {0, centre.y - radius}; at.y <= centre.y + radius; at.y++)
        for (at.x = centre.x - radius; at.x <= centre.x + radius; at.x++)
            if (sw_distance(at, centre) == radius)
                scatter(map, at, text, style);
}

/* It cracks, and then its pieces fly a tile and settle. */
static void draw_breakage(const sw_overlay *map, const sw_mishap *breakage, int frame)
{
    static const char *const pieces[SW_MISHAP_FRAMES] = {"", "`'", "',", ",."};
    if (frame <= 1)
        put(map, breakage->at, sw_map_cell_of(frame ? "\\/" : "><", style_of(breakage)));
    if (frame >= 1)
        draw_ring(map, breakage->at, 1, pieces[frame], style_of(breakage));
}

static void draw_sparks(const sw_overlay *map, const sw_mishap *death, int frame)
{
    const bool fading = frame == SW_MISHAP_FRAMES - 1;
    draw_ring(map, death->at, 1 + frame / 2,
              fading ? "'" : sw_unicode_or_ascii(map->terminal, "✶", "*"), SW_BOLD_IN(SW_YELLOW));
}

void sw_draw_mishaps(const sw_mishaps *mishaps, int frame, const sw_overlay *map)
{
    static void (*const draw[])(const sw_overlay *, const sw_mishap *,
                                int) = {[SW_SLIDE] = draw_slide,
                                        [SW_FALL] = draw_fall,
                                        [SW_BREAKAGE] = draw_breakage,
                                        [SW_DEATH] = draw_sparks};
    /* Sparks go under the rest, and a slider over all. */
    for (int sort = SW_DEATH; sort >= SW_SLIDE; sort--)
        for (const sw_mishap *each = mishaps->list; each < mishaps->list + mishaps->count; each++)
            if ((int)each->sort == sort && is_shown(mishaps, each, map->view))
                draw[sort](map, each, frame);
}
