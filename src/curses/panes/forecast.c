#include "curses/panes/forecast.h"

#include <stdio.h>
#include <string.h>

#include "curses/panes/carried.h"
#include "curses/panes/mark_glyphs.h"
#include "files/text.h"
#include "softwind/advice.h"

enum { LABEL_WIDTH = 6, TITLE_ROW = -1, WAIT_ROW = SW_DIRECTIONS, LEAP_ROW };

/* The parts of one row, any of which but the cost may be "". */
typedef struct row_text {
    char cost[48], deed[96], loss[64], favour[24];
} row_text;

/* The ways to shorten a row, in the order in which they are tried. Each keeps those before it. */
typedef enum cut {
    WHOLE,
    FAVOUR_AS_NUMBER,
    DEED_WITHOUT_NAME,
    NO_DEED,
    SHORT_COST,
    LOSS_AS_NUMBER,
    NO_FAVOUR
} cut;

sw_forecast sw_shown_forecast(const sw_terminal *terminal, const sw_view *view, sw_command command)
{
    sw_forecast forecast = sw_view_forecast(view, command);
    if (!sw_is_set(terminal, SW_KILL_HINTS)) {
        snprintf(forecast.effect, sizeof forecast.effect, "%s", forecast.loss);
        forecast.damage = forecast.kills = forecast.favour = forecast.odds = 0;
    }
    return forecast;
}

const char *sw_danger_words(const sw_forecast *forecast)
{
    if (!forecast->lethal)
        return "";
    return forecast->fatal ? "fatal" : "may be fatal";
}

static bool is_called(const sw_kind *kind, const char *word)
{
    return strcmp(sw_last_word(sw_kind_name(kind, 1)), word) == 0;
}

static const sw_kind *kind_named(const sw_view *view, const char *word)
{
    const sw_thing *thing;
    for (int i = 0; (thing = sw_view_thing(view, i)) != NULL; i++)
        if (is_called(thing->kind, word))
            return thing->kind;
    return NULL;
}

/* A monster goes by its letter on the map if "it" could mean another kind in sight. When two kinds
 * are called the same, as the twins are, the word does not say which letter is right. */
static const char *stand_in_for(const sw_view *view, const sw_kind *kind, const char *word)
{
    const sw_thing *thing;
    bool among_others = false;
    for (int i = 0; (thing = sw_view_thing(view, i)) != NULL; i++) {
        if (!thing->lit || thing->kind == kind || sw_kind_class(thing->kind) != SW_MONSTER)
            continue;
        if (is_called(thing->kind, word))
            return "it";
        among_others = true;
    }
    return among_others && sw_kind_class(kind) == SW_MONSTER ? sw_kind_glyph(kind, false) : "it";
}

/* "may kill slime" becomes "may kill it", since a bare "may kill" would seem to be about her. A
 * name after a colon, as in "count to 0: page", is only dropped. */
static void leave_out_name(const sw_view *view, char *deed, size_t size)
{
    char *space = strrchr(deed, ' ');
    const sw_kind *kind = space && space != deed ? kind_named(view, space + 1) : NULL;
    if (!kind)
        return;
    const bool after_colon = space[-1] == ':';
    space[after_colon ? -1 : 0] = '\0';
    if (!after_colon)
        sw_append(deed, size, " %s", stand_in_for(view, kind, space + 1));
}

/* The effect is what the move does, then any odds of that, and then any loss. */
static void write_deed(const sw_view *view, const sw_forecast *forecast, bool named, char *deed,
                       size_t size)
{
    char odds[16] = "";
    if (forecast->odds)
        snprintf(odds, sizeof odds, " %d%%", forecast->odds);
    const int tail = (int)(strlen(odds) + strlen(forecast->loss)) + (*forecast->loss ? 2 : 0);
    snprintf(deed, size, "%.*s", sw_max(0, (int)strlen(forecast->effect) - tail), forecast->effect);
    if (!named)
        leave_out_name(view, deed, size);
    sw_append(deed, size, "%s", odds);
}

static row_text text_for(const sw_view *view, const sw_forecast *forecast, cut level)
{
    const bool abridged = level >= SHORT_COST && forecast->lethal && !forecast->fatal;
    const char *danger = abridged ? "fatal?" : sw_danger_words(forecast);
    const char *gap = *danger ? " " : "";
    row_text text = {.deed = ""};
    if (level >= SHORT_COST && forecast->unknown && forecast->most)
        snprintf(text.cost, sizeof text.cost, "%d+?%s%s", forecast->most, gap, danger);
    else
        snprintf(text.cost, sizeof text.cost, "%s%s%s", forecast->cost, gap, danger);
    if (level < NO_DEED && !forecast->lethal)
        write_deed(view, forecast, level < DEED_WITHOUT_NAME, text.deed, sizeof text.deed);
    if (level < LOSS_AS_NUMBER)
        snprintf(text.loss, sizeof text.loss, "%s", forecast->loss);
    else if (forecast->loses)
        snprintf(text.loss, sizeof text.loss, "-%d stake", forecast->loses);
    if (level < NO_FAVOUR && forecast->favour > 0 && !forecast->lethal)
        snprintf(text.favour, sizeof text.favour, " +%d%s", forecast->favour,
                 level < FAVOUR_AS_NUMBER ? " Favour" : "");
    return text;
}

static int width_of(const sw_terminal *terminal, const row_text *text)
{
    return sw_columns(terminal, text->cost) + sw_columns(terminal, text->favour) +
           (*text->deed ? 2 + sw_columns(terminal, text->deed) : 0) +
           (*text->loss ? 2 + sw_columns(terminal, text->loss) : 0);
}

static sw_style cost_style(const sw_forecast *forecast)
{
    if (forecast->lethal)
        return SW_ALARM;
    if (forecast->most)
        return SW_BAD;
    return forecast->unknown ? SW_IN(SW_YELLOW) : SW_DIM;
}

/* A semicolon has the style of the words before it, so that they are sent as one run. */
static void write_clause(sw_pen *pen, sw_style *previous, sw_style style, const char *clause)
{
    if (!*clause)
        return;
    sw_write(pen, previous->reverse ? SW_DIM : *previous, "; ");
    sw_write(pen, style, clause);
    *previous = style;
}

/* The cost, the stakes lost and the Favour are the last to be shortened. */
static void write_forecast(sw_pen *pen, const sw_view *view, const sw_forecast *forecast)
{
    if (!forecast->possible) {
        sw_write(pen, SW_FAINT, "blocked");
        return;
    }
    row_text text;
    cut level = WHOLE;
    do
        text = text_for(view, forecast, level);
    while (width_of(pen->terminal, &text) > pen->last + 1 - pen->at.x && level++ < NO_FAVOUR);
    sw_style latest = cost_style(forecast);
    sw_write(pen, latest, text.cost);
    write_clause(pen, &latest, forecast->kills ? SW_BOLD_IN(SW_GREEN) : SW_GOOD, text.deed);
    if (*text.favour) {
        latest = SW_BOLD_IN(SW_YELLOW);
        sw_write(pen, latest, text.favour);
    }
    write_clause(pen, &latest, SW_BOLD_IN(SW_ORANGE), text.loss);
}

/* The best leap is often the one that kills, so without kill hints this one is shown instead. */
static sw_direction safest_leap(const sw_view *view)
{
    sw_direction direction = SW_NORTH;
    sw_forecast safest = {0};
    for (sw_direction way = 0; way <= SW_WEST; way++) {
        const sw_forecast leap =
            sw_view_forecast(view, (sw_command){SW_COMMAND_LEAP, .direction = way});
        if (leap.possible && (!safest.possible || leap.most < safest.most)) {
            safest = leap;
            direction = way;
        }
    }
    return direction;
}

/* The last row has only the best of the four leaps. The leap key shows them all. */
bool sw_forecast_row(const sw_terminal *terminal, const sw_view *view, int row, bool leaping,
                     sw_command *command)
{
    if (row == TITLE_ROW)
        return !leaping && sw_view_safest_use(view, command);
    if (row < 0 || row >= (leaping ? SW_DIRECTIONS : SW_FORECAST_ROWS))
        return false;
    const sw_kind *tool = sw_tool_in_place_of_leap(view);
    *command = (sw_command){.type = row == WAIT_ROW ? SW_COMMAND_WAIT : SW_COMMAND_LEAP};
    if (row < WAIT_ROW)
        *command = (sw_command){leaping ? SW_COMMAND_LEAP : SW_COMMAND_STEP,
                                .direction = (sw_direction)row};
    else if (row == LEAP_ROW && tool)
        *command = (sw_command){.type = SW_COMMAND_USE, .kind = tool};
    else if (row == LEAP_ROW && sw_is_set(terminal, SW_KILL_HINTS))
        sw_view_best_leap(view, &command->direction);
    else if (row == LEAP_ROW)
        command->direction = safest_leap(view);
    return true;
}

static const char *label_for(const sw_terminal *terminal, int row, sw_command command,
                             bool possible)
{
    static const char *const leaps[][SW_DIRECTIONS] = {{"leapN", "leapE", "leapS", "leapW"},
                                                       {"leap↑", "leap→", "leap↓", "leap←"}};
    const sw_direction way = command.direction;
    if (command.type == SW_COMMAND_USE)
        return sw_kind_name(
            sw_kind_improves(command.kind) ? sw_kind_improves(command.kind) : command.kind, 1);
    if (row == LEAP_ROW)
        return possible ? leaps[terminal->unicode][way] : "leap";
    return row == WAIT_ROW ? "wait" : sw_direction_name(way);
}

/* "glove on tubist: safe". The names are shortened, and then the target left out, until it fits. */
static void write_advice(sw_pen *pen, const sw_view *view, sw_command use)
{
    const sw_forecast forecast = sw_view_forecast(view, use);
    const row_text text = text_for(view, &forecast, NO_FAVOUR);
    const sw_thing *target = sw_kind_is_aimed(use.kind) ? sw_view_thing_at(view, use.at, 0) : NULL;
    const char *item = sw_kind_name(use.kind, 1);
    const char *whom = target ? sw_last_word(sw_kind_name(target->kind, 1)) : "";
    char advice[200];
    for (int cuts = 0; cuts <= 2; cuts++) {
        const bool aimed = target && cuts < 2;
        snprintf(advice, sizeof advice, "%s%s%s: %s", cuts ? sw_last_word(item) : item,
                 aimed ? " on " : "", aimed ? whom : "", text.cost);
        if (sw_columns(pen->terminal, advice) <= sw_title_columns(pen))
            break;
    }
    sw_write_rule(pen, advice, SW_BOLD_IN(forecast.most ? SW_YELLOW : SW_GREEN));
}

static bool has_carried_marks(const sw_view *view)
{
    const sw_thing *thing;
    for (int i = 0; (thing = sw_view_thing(view, i)) != NULL; i++)
        if (thing->carries_marks && thing->count == 0)
            return true;
    return false;
}

/* Carried marks are drawn where they are and not where they will fall, so while any are laid it
 * says so. */
void sw_draw_forecast_title(const sw_terminal *terminal, const sw_view *view, sw_rect area,
                            bool leaping, bool notes_carriers)
{
    sw_pen pen = sw_pen_in(terminal, area, TITLE_ROW);
    sw_command use;
    if (!leaping && sw_view_safest_use(view, &use)) {
        write_advice(&pen, view, use);
        return;
    }
    if (notes_carriers && has_carried_marks(view)) {
        sw_write_right(&pen, SW_WARNING, " moves too ");
        sw_write_right(&pen, SW_WARNING, sw_carried_sign(terminal));
        sw_write_right(&pen, SW_WARNING, " ");
    }
    sw_write_rule(&pen, leaping ? "If you leap" : "If you go", leaping ? SW_BOLD : SW_DIM);
}

void sw_draw_forecast(const sw_terminal *terminal, const sw_view *view, sw_rect area, bool leaping)
{
    sw_command command;
    const sw_status *status = sw_view_status(view);
    if (status->fate != SW_PLAYING)
        return;
    for (int row = 0; sw_forecast_row(terminal, view, row, leaping, &command); row++) {
        const sw_forecast forecast = sw_shown_forecast(terminal, view, command);
        sw_pen pen = sw_pen_in(terminal, area, row);
        sw_write(&(sw_pen){terminal, pen.at, pen.at.x + LABEL_WIDTH - 2}, SW_NORMAL,
                 label_for(terminal, row, command, forecast.possible));
        pen.at.x = area.min.x + LABEL_WIDTH;
        const int left = command.kind ? sw_view_charges(view, command.kind) : status->leaps;
        if (row == LEAP_ROW && !left)
            sw_write(&pen, SW_FAINT, command.kind || status->leap_limit ? "none left" : "never");
        else
            write_forecast(&pen, view, &forecast);
    }
}
