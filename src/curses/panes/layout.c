#include "curses/panes/layout.h"

#include <stdio.h>
#include <string.h>

#include "curses/panes/crawl.h"
#include "curses/panes/forecast.h"
#include "curses/panes/in_sight.h"
#include "curses/panes/map.h"
#include "curses/panes/minimap.h"
#include "curses/panes/status.h"
#include "curses/terminal/speech.h"

enum {
    SIDEBAR_WIDTH = 28,
    MINIMAP_ROWS = 7,
    MIN_CRAWL_ROWS = 5,
    MAX_CRAWL_ROWS = 12,
    MIN_MAP_ROWS = 11
};

/* Every pane but the status has a title line on the row above it. */
typedef struct layout {
    sw_rect status, map, minimap, sight, forecast, crawl;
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

/* A third of any extra rows go to the crawl, and the rest to the map. */
static layout lay_out(const sw_terminal *terminal, int rows_wanted_below)
{
    const sw_point last = sw_terminal_area(terminal).max;
    const int usual = sw_min(MIN_CRAWL_ROWS + (last.y + 1 - SW_MIN_ROWS) / 3, MAX_CRAWL_ROWS);
    const int crawl_top = last.y - sw_clamp(rows_wanted_below, usual, last.y - 3 - MIN_MAP_ROWS);
    const int divider = divider_column(terminal);
    const int forecast_top = last.y - SW_FORECAST_ROWS;
    return (layout){
        .status = rect(1, 0, last.x - 1, 0),
        .map = rect(0, 2, divider - 1, crawl_top - 2),
        .minimap = rect(divider + 1, 2, last.x, 1 + MINIMAP_ROWS),
        .sight = rect(divider + 1, 3 + MINIMAP_ROWS, last.x, forecast_top - 2),
        .forecast = rect(divider + 1, forecast_top, last.x, last.y - 1),
        .crawl = rect(0, crawl_top, divider - 1, last.y - 1),
    };
}

static void draw_title_line(const sw_terminal *terminal, sw_rect pane, const char *title,
                            sw_style style)
{
    sw_pen pen = sw_pen_in(terminal, pane, -1);
    sw_write_rule(&pen, title, style);
}

static void draw_divider(const sw_terminal *terminal, const layout *panes)
{
    for (int y = panes->map.min.y - 1; y <= panes->crawl.max.y; y++) {
        static const char *const pieces[] = {"│", "┤", "├", "┼"};
        const bool from_left = y == panes->crawl.min.y - 1;
        const bool from_right = y == panes->sight.min.y - 1 || y == panes->forecast.min.y - 1;
        const char *piece = y < panes->map.min.y ? "┬" : pieces[from_left + 2 * from_right];
        sw_pen pen = {terminal, {panes->map.max.x + 1, y}, panes->map.max.x + 1};
        sw_write(&pen, SW_FAINT,
                 sw_unicode_or_ascii(terminal, piece, strcmp(piece, "│") == 0 ? "|" : "+"));
    }
}

static void draw_map_title(const sw_terminal *terminal, const sw_view *view, sw_rect map)
{
    const sw_status *status = sw_view_status(view);
    const sw_room *room = sw_view_room(view, sw_view_tile(view, status->at).room);
    const sw_style warning = SW_BOLD_IN(SW_RED);
    sw_pen pen = sw_pen_in(terminal, map, -1);
    sw_write_right(&pen, SW_FAINT, sw_unicode_or_ascii(terminal, "─", "-"));
    if (status->developer)
        sw_write_right(&pen, SW_BOLD_IN(SW_VIOLET), " Developer ");
    if (*status->decree) {
        char decree[64];
        snprintf(decree, sizeof decree, " %s ", status->decree);
        sw_write_right(&pen, SW_BOLD_IN(SW_CYAN), decree);
    }
    if (status->body.lethargy)
        sw_write_right(&pen, warning, " Lethargic ");
    if (status->body.weakness)
        sw_write_right(&pen, warning, " Weak ");
    if (status->body.poison)
        sw_write_right(&pen, warning, " Poisoned ");
    sw_write_rule(&pen, room ? room->name : "", SW_BOLD);
}

static void draw_crawl_with_title(const sw_terminal *terminal, const sw_view *view, sw_rect area)
{
    const int hidden = sw_draw_crawl(terminal, view, area);
    char title[200] = "Crawl";
    if (hidden)
        snprintf(title, sizeof title, "%d more line%s above: press %s", hidden,
                 hidden == 1 ? "" : "s",
                 sw_first_key(sw_terminal_keys(terminal), SW_ACTION_HISTORY).text);
    draw_title_line(terminal, area, title, hidden ? SW_BOLD_IN(SW_YELLOW) : SW_IN(SW_GREY));
}

sw_point sw_draw_panes(const sw_terminal *terminal, const sw_view *view, sw_camera *camera,
                       sw_pane_options options)
{
    const sw_status *status = sw_view_status(view);
    const int text_width = divider_column(terminal) - 1;
    const layout panes =
        lay_out(terminal, options.title ? sw_rows_needed(terminal, options.text, text_width)
                                        : sw_announcement_rows(terminal, view, text_width + 1));
    sw_erase_screen(terminal);
    sw_draw_status(terminal, view, panes.status);
    draw_map_title(terminal, view, panes.map);
    draw_title_line(terminal, panes.minimap, status->level_name, SW_IN(status->level_colour));
    sw_draw_minimap(terminal, view, panes.minimap, &camera->minimap);
    draw_title_line(terminal, panes.sight, "In sight", SW_IN(SW_GREY));
    sw_draw_in_sight(terminal, view, panes.sight);
    draw_title_line(terminal, panes.forecast, options.leaping ? "If you leap" : "If you go",
                    options.leaping ? SW_BOLD : SW_IN(SW_GREY));
    sw_draw_forecast(terminal, view, panes.forecast, options.leaping);
    if (options.title) {
        sw_speak(terminal, "%s. %s", options.title, options.text);
        draw_title_line(terminal, panes.crawl, options.title, SW_BOLD);
        sw_write_wrapped(terminal, rect(1, panes.crawl.min.y, text_width, panes.crawl.max.y),
                         SW_NORMAL, options.text);
    } else {
        draw_crawl_with_title(terminal, view, panes.crawl);
    }
    draw_divider(terminal, &panes);
    return sw_draw_map(terminal, view, panes.map, camera, options.focus, 2);
}

/* The pen stops before the last cell, since writing there scrolls some terminals. */
static sw_pen blank_last_row(const sw_terminal *terminal)
{
    const sw_point last = sw_terminal_area(terminal).max;
    sw_pen pen = {terminal, {0, last.y}, last.x - 1};
    sw_write_fill(&pen, SW_NORMAL, " ");
    pen.at.x = 1;
    return pen;
}

static sw_key_text name_steps(const sw_keymap *keymap)
{
    static const sw_key_action orders[][SW_DIRECTIONS] = {
        {SW_ACTION_NORTH, SW_ACTION_WEST, SW_ACTION_SOUTH, SW_ACTION_EAST},
        {SW_ACTION_WEST, SW_ACTION_SOUTH, SW_ACTION_NORTH, SW_ACTION_EAST}};
    const sw_key_action *order = orders[keymap->keys[SW_ACTION_WEST].at[0] == 'h'];
    sw_key_text name = {""};
    for (int i = 0; i < SW_DIRECTIONS; i++) {
        const sw_key key = keymap->keys[order[i]].at[0];
        if (key <= ' ' || key >= SW_KEY_UP)
            return (sw_key_text){"arrows"};
        sw_put_character(name.text + strlen(name.text), (uint32_t)key);
    }
    return name;
}

static sw_span take_field(const char **hints)
{
    const sw_span field = {*hints, strcspn(*hints, "|")};
    *hints += field.size + (field.text[field.size] == '|');
    return field;
}

static sw_key_text name_key(const sw_keymap *keymap, sw_span field)
{
    const int braces = *field.text == '{';
    sw_key_text key;
    snprintf(key.text, sizeof key.text, "%.*s", (int)field.size - 2 * braces, field.text + braces);
    if (!braces)
        return key;
    const sw_key_action action = sw_key_action_named(key.text);
    return action == SW_NO_ACTION ? name_steps(keymap) : sw_first_key(keymap, action);
}

void sw_draw_hints(const sw_terminal *terminal, const char *hints)
{
    sw_pen pen = blank_last_row(terminal);
    while (*hints) {
        const sw_key_text key = name_key(sw_terminal_keys(terminal), take_field(&hints));
        const sw_span meaning = take_field(&hints);
        if (!*key.text)
            continue;
        sw_write(&pen, SW_BOLD, key.text);
        pen.at.x++;
        sw_write_span(&pen, SW_IN(SW_GREY), meaning);
        pen.at.x += 2;
    }
}

sw_point sw_draw_notice(const sw_terminal *terminal, const char *notice, const char *ending)
{
    sw_speak(terminal, "%s%s", notice, ending);
    sw_pen pen = blank_last_row(terminal);
    const int last = pen.last;
    pen.last -= sw_columns(terminal, ending);
    sw_write(&pen, SW_BOLD_IN(SW_YELLOW), notice);
    pen = (sw_pen){terminal, {sw_min(pen.at.x, pen.last + 1), pen.at.y}, last};
    sw_write(&pen, SW_BOLD, ending);
    return pen.at;
}
