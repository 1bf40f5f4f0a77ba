#include "curses/panes/last_row.h"

#include <stdio.h>
#include <string.h>

#include "curses/panes/in_sight.h"
#include "curses/terminal/speech.h"

#define USUAL_HINTS "{look}|look|{pack}|pack|{menu}|menu|{help}|help"

static bool sees_dressmaker(const sw_view *view)
{
    const sw_thing *thing;
    for (int i = 0; (thing = sw_view_thing(view, i)) != NULL; i++)
        if (thing->lit && sw_kind_class(thing->kind) == SW_DRESSMAKER)
            return true;
    return false;
}

const char *sw_hints_for_play(const sw_view *view)
{
    const sw_status *status = sw_view_status(view);
    const sw_thing *thing;
    if (status->goal)
        return "{wait}|wait|{leap}|leap|{preview}|preview|{undo}|undo|{restart}|restart|"
               "{hint}|hint|{abandon}|etudes|{menu}|menu";
    for (int i = 0; (thing = sw_view_thing_at(view, status->at, i)) != NULL; i++) {
        if (sw_kind_class(thing->kind) == SW_WAY_DOWN && thing->state != SW_BARRED)
            return "{descend}|take the way down|" USUAL_HINTS;
        if (sw_kind_slot(thing->kind) != SW_NO_SLOT && thing->state != SW_EMPTY)
            return "{drop}|swap for what is underfoot|" USUAL_HINTS;
    }
    if (status->developer)
        return "{jump}|jump|{place}|place|{trace}|trace|{map}|whole map|" USUAL_HINTS;
    if (status->practice)
        return "{steps}|step|{wait}|wait|{leap}|leap|{preview}|preview|{history}|reread|"
               "{skip}|skip|{menu}|menu|{help}|help";
    const sw_thing *nearest = sw_next_in_sight(view, NULL);
    if (nearest && sw_kind_class(nearest->kind) == SW_MONSTER && !nearest->peaceful)
        return "{steps}|step|{wait}|wait|{leap}|leap|{preview}|preview|" USUAL_HINTS;
    if (sees_dressmaker(view))
        return "Bump the dressmaker|to shop|{explore}|explore|" USUAL_HINTS;
    return "{steps}|step|{wait}|wait|{leap}|leap|{explore}|explore|" USUAL_HINTS;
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

sw_point sw_draw_whole_notice(const sw_terminal *terminal, const char *notice, const char *ending)
{
    const sw_rect area = sw_terminal_area(terminal);
    const int width = sw_width_of(area) - 2; /* less the last row's margins */
    const int last_width = width - sw_columns(terminal, ending);
    int above = 0;
    for (const char *rest = notice;
         !terminal->screen_reader && *rest && sw_columns(terminal, rest) > last_width; above++)
        sw_take_row(terminal, &rest, width);
    for (int row = sw_max(0, area.max.y - above); row < area.max.y; row++) {
        sw_pen pen = sw_pen_in(terminal, area, row);
        sw_write_fill(&(sw_pen){terminal, pen.at, pen.last}, SW_NORMAL, " ");
        pen.at.x++;
        sw_write_span(&pen, SW_BOLD_IN(SW_YELLOW), sw_take_row(terminal, &notice, width));
    }
    return sw_draw_notice(terminal, notice, ending);
}
