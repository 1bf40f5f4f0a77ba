#include "curses/panes/layout.h"

#include <stdio.h>
#include <string.h>

#include "curses/panes/carried.h"
#include "curses/panes/crawl.h"
#include "curses/panes/forecast.h"
#include "curses/panes/in_sight.h"
#include "curses/panes/map.h"
#include "curses/panes/minimap.h"
#include "curses/panes/status.h"
#include "curses/panes/threat.h"
#include "curses/terminal/speech.h"

enum {
    SIDEBAR_WIDTH = 28,
    MIN_MINIMAP_ROWS = 3,
    MAX_MINIMAP_ROWS = 16,
    USUAL_SIGHT_ROWS = 5,
    MIN_CRAWL_ROWS = 5,
    MAX_CRAWL_ROWS = 10,
    MIN_MAP_ROWS = 11,
    /* The threat goes beside the crawl if the map is this wide and the crawl this tall. */
    THREAT_BESIDE_WIDTH = 100,
    THREAT_BESIDE_ROWS = 7,
    /* Otherwise it goes in the sidebar, if the screen is this tall. */
    THREAT_IN_SIDEBAR_HEIGHT = 34
};

/* Every pane but the status has a title line on the row above it. The minimap and the threat may
 * have no rows, and are then left out. */
typedef struct layout {
    sw_rect status, map, crawl, threat, carried, minimap, sight, forecast;
} layout;

static sw_rect rect(int left, int top, int right, int bottom)
{
    return (sw_rect){{left, top}, {right, bottom}};
}

static int divider_column(const sw_terminal *terminal)
{
    const int last = sw_terminal_area(terminal).max.x;
    return last - SIDEBAR_WIDTH - sw_min((last + 1 - SW_MIN_COLUMNS) / 4, 8);
}

static bool is_shown(sw_rect pane)
{
    return sw_height_of(pane) > 0;
}

static int usual_crawl_rows(const sw_terminal *terminal)
{
    const int extra_rows = sw_height_of(sw_terminal_area(terminal)) - SW_MIN_ROWS;
    return sw_min(MIN_CRAWL_ROWS + extra_rows / 3, MAX_CRAWL_ROWS);
}

static int crawl_width(const sw_terminal *terminal)
{
    const int width = divider_column(terminal);
    const bool shared =
        width >= THREAT_BESIDE_WIDTH && usual_crawl_rows(terminal) >= THREAT_BESIDE_ROWS;
    return shared ? width / 2 : width;
}

/* These cut a pane and its title off `rest`, whose first row is for a title. */
static sw_rect cut_from_top(sw_rect *rest, int rows)
{
    const int top = rest->min.y + 1;
    rest->min.y += rows ? rows + 1 : 0;
    return rect(rest->min.x, top, rest->max.x, top + rows - 1);
}

static sw_rect cut_from_bottom(sw_rect *rest, int rows)
{
    const int bottom = rest->max.y;
    rest->max.y -= rows ? rows + 1 : 0;
    return rect(rest->min.x, bottom + 1 - rows, rest->max.x, bottom);
}

/* The forecast never moves. A crowd in sight takes rows from the threat, and then from the
 * minimap. */
static void lay_out_sidebar(layout *panes, const sw_terminal *terminal, const sw_view *view,
                            int crowd)
{
    const sw_point last = sw_terminal_area(terminal).max;
    sw_rect rest = rect(divider_column(terminal) + 1, 1, last.x, last.y - 1);
    panes->forecast = cut_from_bottom(&rest, SW_FORECAST_ROWS);
    panes->carried = cut_from_top(&rest, sw_carried_rows(terminal, view, sw_width_of(rest)));
    if (!is_shown(panes->threat) && last.y + 1 >= THREAT_IN_SIDEBAR_HEIGHT &&
        crowd < sw_height_of(rest) / 3)
        panes->threat = cut_from_bottom(&rest, sw_height_of(rest) * 2 / 5);
    const int shared = sw_height_of(rest) - 2;
    const int usual = sw_max(sw_min(USUAL_SIGHT_ROWS, shared / 2), shared * 2 / 5);
    const int spare = sw_min(shared - sw_max(crowd, usual), MAX_MINIMAP_ROWS);
    panes->minimap = cut_from_top(&rest, spare < MIN_MINIMAP_ROWS ? 0 : spare);
    panes->sight = cut_from_top(&rest, sw_height_of(rest) - 1);
}

/* A third of any extra rows go to the crawl, and the rest to the map. The sidebar is left empty. */
static layout lay_out(const sw_terminal *terminal, int rows_wanted_below)
{
    const sw_point last = sw_terminal_area(terminal).max;
    const int crawl_top =
        last.y - sw_clamp(rows_wanted_below, usual_crawl_rows(terminal), last.y - 3 - MIN_MAP_ROWS);
    const int divider = divider_column(terminal);
    const int width = crawl_width(terminal);
    return (layout){
        .status = rect(1, 0, last.x - 1, 0),
        .map = rect(0, 2, divider - 1, crawl_top - 2),
        .crawl = rect(0, crawl_top, width - 1, last.y - 1),
        .threat = width < divider ? rect(width + 1, crawl_top, divider - 1, last.y - 1)
                                  : rect(0, 0, -1, -1),
    };
}

static void draw_title_line(const sw_terminal *terminal, sw_rect pane, const char *title,
                            sw_style style)
{
    sw_pen pen = sw_pen_in(terminal, pane, -1);
    sw_write_rule(&pen, title, style);
}

static bool has_rule_at(const layout *panes, sw_point at)
{
    const sw_rect titled[] = {panes->map,     panes->crawl, panes->threat,  panes->carried,
                              panes->minimap, panes->sight, panes->forecast};
    for (size_t i = 0; i < sizeof titled / sizeof *titled; i++)
        if (is_shown(titled[i]) && at.y == titled[i].min.y - 1 && at.x >= titled[i].min.x &&
            at.x <= titled[i].max.x)
            return true;
    return false;
}

/* Runs down the right of `pane`, from its title to the foot of the crawl. */
static void draw_divider(const sw_terminal *terminal, const layout *panes, sw_rect pane)
{
    static const char *const pieces[] = {"│", "┤", "├", "┼"};
    const int x = pane.max.x + 1;
    for (int y = pane.min.y - 1; y <= panes->crawl.max.y; y++) {
        const int joins =
            has_rule_at(panes, (sw_point){x - 1, y}) + 2 * has_rule_at(panes, (sw_point){x + 1, y});
        sw_pen pen = {terminal, {x, y}, x};
        sw_write(
            &pen, SW_LINE,
            sw_unicode_or_ascii(terminal, y < pane.min.y ? "┬" : pieces[joins], joins ? "+" : "|"));
    }
}

/* A pen for a title line, which already ends in a stroke so that notes can go before that. */
static sw_pen start_title_line(const sw_terminal *terminal, sw_rect pane)
{
    sw_pen pen = sw_pen_in(terminal, pane, -1);
    sw_write_right(&pen, SW_LINE, sw_unicode_or_ascii(terminal, "─", "-"));
    return pen;
}

/* A name that is too long loses its article, and is then cut after a word, or else left out. */
static void write_room_name(sw_pen *pen, const char *name)
{
    static const char article[] = "The ";
    const char *ellipsis = sw_unicode_or_ascii(pen->terminal, "…", "...");
    const int width = sw_title_columns(pen);
    char cut[200] = "";
    if (sw_columns(pen->terminal, name) > width && strncmp(name, article, strlen(article)) == 0)
        name += strlen(article);
    if (sw_columns(pen->terminal, name) > width) {
        const sw_span words =
            sw_take_row(pen->terminal, &name, width - sw_columns(pen->terminal, ellipsis));
        if (words.size > 0 && words.text[words.size] == ' ')
            snprintf(cut, sizeof cut, "%.*s%s", (int)words.size, words.text, ellipsis);
        name = cut;
    }
    sw_write_rule(pen, name, SW_BOLD);
}

static void draw_map_title(const sw_terminal *terminal, const sw_view *view, sw_rect map)
{
    const sw_status *status = sw_view_status(view);
    const sw_room *room = sw_view_room(view, sw_view_tile(view, status->at).room);
    sw_pen pen = start_title_line(terminal, map);
    char par[32];
    snprintf(par, sizeof par, " par %d ", status->par);
    if (status->par)
        sw_write_right(&pen, status->turn <= status->par ? SW_IN(SW_YELLOW) : SW_FAINT, par);
    sw_write_fight(&pen, &status->fight);
    if (status->goal)
        write_room_name(&pen, sw_goal_words(status->goal));
    else
        write_room_name(&pen, room ? room->name : "");
}

static void draw_crawl_with_title(const sw_terminal *terminal, const sw_view *view, sw_rect area,
                                  sw_occasion occasion)
{
    const int hidden = sw_draw_crawl(terminal, view, area, sw_is_occasion(occasion));
    char title[200] = "Crawl";
    sw_pen pen = start_title_line(terminal, area);
    if (hidden)
        snprintf(title, sizeof title, "%d more line%s: press %s", hidden, hidden == 1 ? "" : "s",
                 sw_first_key(sw_terminal_keys(terminal), SW_ACTION_HISTORY).text);
    sw_write_conditions(&pen, sw_view_status(view));
    if (!sw_is_occasion(occasion))
        sw_write_errand(&pen, sw_view_status(view), sw_columns(terminal, title) + 2);
    if (sw_is_occasion(occasion) && !hidden)
        sw_write_occasion(&pen, occasion);
    else
        sw_write_rule(&pen, title, hidden ? SW_WARNING : SW_DIM);
}

static void draw_text_with_title(const sw_terminal *terminal, const sw_view *view, sw_rect area,
                                 sw_pane_options options)
{
    sw_pen pen = start_title_line(terminal, area);
    sw_speak(terminal, "%s. %s", options.title, options.text);
    sw_write_conditions(&pen, sw_view_status(view));
    sw_write_rule(&pen, options.title, SW_BOLD);
    area.min.x++;
    sw_write_wrapped(terminal, area, SW_NORMAL, options.text);
}

sw_point sw_draw_panes(const sw_terminal *terminal, const sw_view *view, sw_camera *camera,
                       sw_pane_options options)
{
    const sw_status *status = sw_view_status(view);
    const int width = crawl_width(terminal);
    layout panes =
        lay_out(terminal, options.title ? sw_rows_needed(terminal, options.text, width - 1)
                                        : sw_announcement_rows(terminal, view, width));
    const int crowd = sw_in_sight_rows(view);
    /* The list keeps its rows while it needs any, so that the sidebar holds still. */
    camera->crowd = crowd ? sw_max(crowd, camera->crowd) : 0;
    lay_out_sidebar(&panes, terminal, view, camera->crowd);
    sw_erase_screen(terminal);
    sw_draw_status(terminal, view, panes.status);
    if (sw_is_rich(terminal))
        sw_lay_paper(terminal, rect(0, 0, panes.status.max.x + 1, 0), SW_BAR);
    draw_map_title(terminal, view, panes.map);
    sw_draw_carried(terminal, view, panes.carried);
    if (is_shown(panes.minimap)) {
        draw_title_line(terminal, panes.minimap, status->level_name, SW_IN(status->level_colour));
        sw_draw_minimap(terminal, view, panes.minimap, &camera->minimap);
    }
    sw_draw_in_sight(terminal, view, panes.sight);
    if (is_shown(panes.threat))
        sw_draw_threat(terminal, view, panes.threat);
    sw_draw_forecast_title(terminal, view, panes.forecast, options.leaping, !options.title);
    sw_draw_forecast(terminal, view, panes.forecast, options.leaping);
    if (options.title)
        draw_text_with_title(terminal, view, panes.crawl, options);
    else
        draw_crawl_with_title(terminal, view, panes.crawl, (sw_occasion){0});
    draw_divider(terminal, &panes, panes.map);
    if (panes.crawl.max.x < panes.map.max.x)
        draw_divider(terminal, &panes, panes.crawl);
    const int covered_rows = sw_height_of(panes.crawl) - usual_crawl_rows(terminal);
    return sw_draw_map(terminal, view, panes.map, covered_rows, camera, options.focus, 2);
}

void sw_draw_occasion(const sw_terminal *terminal, const sw_view *view, sw_occasion occasion)
{
    if (!sw_is_occasion(occasion))
        return;
    const int rows = sw_announcement_rows(terminal, view, crawl_width(terminal));
    draw_crawl_with_title(terminal, view, lay_out(terminal, rows).crawl, occasion);
}
