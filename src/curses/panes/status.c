#include "curses/panes/status.h"

#include <stdio.h>
#include <string.h>

#include "curses/panes/gauge.h"

enum { WIND_WARNING_TURNS = 100, BRISK_WARNING_TURNS = 3 };

/* In cells, for both gauges together. Health has two thirds. */
enum { LEAST_GAUGES = 3, COMFORTABLE_GAUGES = 10, MOST_GAUGES = 24 };

enum { HEALTH, LEAPS, FAVOUR, WIND, DEPTH, TURN, FIELDS };

typedef struct field {
    const char *label;
    sw_style style;
    char value[32];
} field;

static field number_field(const char *label, int number, sw_style style)
{
    field f = {label, style, ""};
    snprintf(f.value, sizeof f.value, "%d", number);
    return f;
}

static field health_field(const sw_body *body)
{
    field f = {"Health ", 2 * body->health <= body->limit ? SW_WARNING : SW_BOLD_IN(SW_GREEN), ""};
    if (4 * body->health <= body->limit)
        f.style = SW_ALARM;
    snprintf(f.value, sizeof f.value, "%d/%d", body->health, body->limit);
    return f;
}

/* The countdown is rounded to tens until the wind is near, so that it does not change at every
 * step. */
static field wind_field(const sw_status *status)
{
    const int turns = status->wind_turns;
    if (status->wind == SW_WIND_GALE)
        return (field){"Wind ", SW_ALARM, "gale"};
    if (status->wind == SW_WIND_RISING)
        return turns ? number_field("Gale in ", turns, SW_BAD) : (field){"Wind ", SW_BAD, "rising"};
    if (!turns)
        return (field){"Wind ", SW_NORMAL, "soft"};
    return turns <= WIND_WARNING_TURNS ? number_field("Wind ", turns, SW_WARNING)
                                       : number_field("Wind ", turns - turns % 10, SW_NORMAL);
}

static void write_gauge_after(sw_pen *pen, sw_gauge gauge, int width)
{
    pen->at.x++;
    sw_write_gauge(pen, gauge, width);
}

void sw_draw_status(const sw_terminal *terminal, const sw_view *view, sw_rect area)
{
    const sw_status *status = sw_view_status(view);
    field fields[FIELDS] = {
        [HEALTH] = health_field(&status->body),
        [LEAPS] = number_field("Leaps ", status->leaps, status->leaps ? SW_KEY_NAME : SW_DIM),
        [FAVOUR] = number_field("Favour ", status->favour, SW_BOLD_IN(SW_YELLOW)),
        [WIND] = wind_field(status),
        [DEPTH] = number_field("Depth ", status->depth, SW_NORMAL),
        [TURN] = number_field("Turn ", status->turn, SW_DIM)};
    const sw_colour wind_colour = fields[WIND].style.bold ? fields[WIND].style.colour : SW_BLUE;
    if (status->goal) /* an etude has neither */
        fields[FAVOUR] = fields[WIND] = (field){"", SW_NORMAL, ""};
    int spare = sw_width_of(area) - 2; /* a space goes before each gauge */
    for (int i = 0; i < FIELDS; i++)
        spare -= (int)(strlen(fields[i].label) + strlen(fields[i].value));
    const int gap = spare - 2 * (FIELDS - 1) >= COMFORTABLE_GAUGES ? 2 : 1;
    spare -= gap * (FIELDS - 1);
    const int gauges = spare < LEAST_GAUGES ? 0 : sw_min(spare, MOST_GAUGES);
    sw_pen pen = sw_pen_in(terminal, area, 0);
    for (int i = 0; i < FIELDS; i++) {
        if (i == WIND)
            pen.at.x += gauges ? spare - gauges : sw_max(0, spare + 2);
        sw_write(&pen, SW_DIM, fields[i].label);
        sw_write(&pen, fields[i].style, fields[i].value);
        if (i == HEALTH && gauges)
            write_gauge_after(
                &pen, (sw_gauge){status->body.health, status->body.limit, fields[i].style.colour},
                gauges - gauges / 3);
        if (i == WIND && gauges && status->wind_span && !status->goal)
            write_gauge_after(&pen, (sw_gauge){status->wind_turns, status->wind_span, wind_colour},
                              gauges / 3);
        else if (i == WIND && gauges)
            pen.at.x += 1 + gauges / 3;
        pen.at.x += gap;
    }
}

/* What is lost changes its word as well as its colour. */
void sw_write_fight(sw_pen *pen, const sw_fight_status *fight)
{
    const int stakes = fight->stakes_kept + fight->stakes_lost;
    char text[48];
    if (!fight->on)
        return;
    if (fight->elsewhere) {
        snprintf(text, sizeof text, " other room: brisk %d ", fight->brisk_turns);
        sw_write_right(pen, SW_DIM, fight->brisk_turns ? text : "");
        return;
    }
    snprintf(text, sizeof text, " %d to come ", fight->reserves);
    if (fight->reserves)
        sw_write_right(pen, SW_IN(SW_ORANGE), text);
    snprintf(text, sizeof text, " stakes %d/%d ", fight->stakes_kept, stakes);
    if (stakes)
        sw_write_right(pen, fight->stakes_kept ? SW_IN(SW_CYAN) : SW_FAINT, text);
    sw_write_right(pen, fight->unhurt ? SW_GOOD : SW_FAINT, fight->unhurt ? " unhurt " : " hurt ");
    snprintf(text, sizeof text, " brisk %d ", fight->brisk_turns);
    if (fight->brisk_turns)
        sw_write_right(
            pen, fight->brisk_turns <= BRISK_WARNING_TURNS ? SW_WARNING : SW_IN(SW_YELLOW), text);
    else
        sw_write_right(pen, SW_FAINT, " late ");
}

void sw_write_conditions(sw_pen *pen, const sw_status *status)
{
    if (status->developer)
        sw_write_right(pen, SW_BOLD_IN(SW_VIOLET), " Developer ");
    if (*status->decree) {
        char decree[64];
        snprintf(decree, sizeof decree, " %s ", status->decree);
        sw_write_right(pen, SW_BOLD_IN(SW_CYAN), decree);
    }
    if (status->body.lethargy)
        sw_write_right(pen, SW_BAD, " Lethargic ");
    if (status->body.weakness)
        sw_write_right(pen, SW_BAD, " Weak ");
    if (status->body.poison)
        sw_write_right(pen, SW_BAD, " Poisoned ");
}

void sw_write_errand(sw_pen *pen, const sw_status *status, int title_columns)
{
    char wants[64];
    snprintf(wants, sizeof wants, " %s ", status->errand_wants);
    if (*status->errand_wants &&
        sw_columns(pen->terminal, wants) + title_columns <= pen->last - pen->at.x)
        sw_write_right(pen, SW_IN(SW_VIOLET), wants);
}

const char *sw_goal_words(sw_etude_goal goal)
{
    return goal == SW_ETUDE_CLEAR ? "Be rid of them all, untouched" : "Reach the stairs, untouched";
}
