#include "curses/words/report.h"

#include <string.h>

#include "curses/panes/sight.h"
#include "curses/terminal/speech.h"
#include "curses/words/bearing.h"

void sw_report_arrival(sw_report *report, const sw_terminal *terminal, const sw_view *view)
{
    static const sw_action asks[] = {SW_DO_MONSTERS, SW_DO_THINGS, SW_DO_EXITS, SW_DO_FORECAST,
                                     SW_DO_STATUS,   SW_DO_GO,     SW_DO_MENU,  SW_DO_HELP};
    sw_words keys = {"Arrows step."};
    for (size_t i = 0; i < sizeof asks / sizeof *asks; i++)
        sw_add_words(&keys, " %s: %s.", sw_first_key(sw_terminal_keys(terminal), asks[i]).text,
                     sw_actions[asks[i]].id);
    *report = (sw_report){.status = *sw_view_status(view)};
    sw_speak(terminal, "%s\n%s", keys.text, sw_tell_status(view).text);
    sw_report_command(report, terminal, view);
}

void sw_report_command(sw_report *report, const sw_terminal *terminal, const sw_view *view)
{
    const sw_line *line;
    report->due = terminal->plain;
    for (int i = 0; report->due && (line = sw_view_line(view, i)) != NULL; i++)
        for (int times = 0; times < line->fresh; times++)
            sw_speak(terminal, "%s", line->text);
}

static void add_change(sw_words *words, const char *name, int before, int now)
{
    if (now != before)
        sw_add_words(words, " %s %d.", name, now);
}

static sw_words tell_changes(const sw_status *before, const sw_view *view)
{
    const sw_status *now = sw_view_status(view);
    const sw_point opposite = {2 * now->at.x - before->at.x, 2 * now->at.y - before->at.y};
    sw_words words = {""};
    sw_add_words(&words, "Turn %d.", now->turn);
    if (now->depth == before->depth && !sw_same_point(now->at, before->at))
        sw_add_words(&words, " Moved %s.", sw_bearing(view, opposite).text);
    if (now->body.health != before->body.health || now->body.limit != before->body.limit)
        sw_add_words(&words, " Health %d/%d.", now->body.health, now->body.limit);
    add_change(&words, "Depth", before->depth, now->depth);
    add_change(&words, "Strength", before->body.strength, now->body.strength);
    add_change(&words, "Speed", before->body.speed, now->body.speed);
    add_change(&words, "Leaps", before->leaps, now->leaps);
    add_change(&words, "Keys", before->keys, now->keys);
    return words;
}

/* One line does for all the new things of a kind, but for doors. Returns how many more there were.
 */
static int mark_as_told(sw_report *report, const sw_view *view, const sw_thing *first)
{
    const sw_thing *thing;
    int more = -1;
    for (int i = 0; (thing = sw_view_thing(view, i)) != NULL; i++) {
        if (thing == first ||
            (thing->kind == first->kind && thing->lit && sw_kind_class(thing->kind) != SW_DOOR)) {
            more += !report->told[thing->id % SW_TOLD_IDS];
            report->told[thing->id % SW_TOLD_IDS] = 1;
        }
    }
    return more;
}

static void tell_new_things(sw_report *report, const sw_terminal *terminal, const sw_view *view)
{
    for (const sw_thing *thing = NULL; (thing = sw_next_in_sight(view, thing)) != NULL;) {
        if (sw_kind_class(thing->kind) == SW_MONSTER || report->told[thing->id % SW_TOLD_IDS])
            continue;
        sw_words words = sw_tell_thing(view, thing);
        const int more = mark_as_told(report, view, thing);
        if (more)
            sw_add_words(&words, "; and %d more like it", more);
        sw_speak(terminal, "You see: %s.", words.text);
    }
}

static void tell_monsters(sw_report *report, const sw_terminal *terminal, const sw_view *view)
{
    uint64_t sum = 0;
    const sw_thing *thing = NULL;
    while ((thing = sw_next_in_sight(view, thing)) != NULL &&
           sw_kind_class(thing->kind) == SW_MONSTER) {
        const sw_words words = sw_tell_thing(view, thing);
        sum = sw_checksum(sum, words.text, strlen(words.text));
    }
    if (sum == report->monsters)
        return;
    report->monsters = sum;
    if (!sum)
        sw_speak(terminal, "No monsters in sight.");
    for (thing = NULL; (thing = sw_next_in_sight(view, thing)) != NULL &&
                       sw_kind_class(thing->kind) == SW_MONSTER;)
        sw_speak(terminal, "%s.", sw_tell_thing(view, thing).text);
}

/* What the forecast pane would make plain at a glance: which moves hurt. */
static void tell_danger(const sw_terminal *terminal, const sw_view *view)
{
    sw_words words = {""};
    for (int way = 0; way <= SW_DIRECTIONS; way++) {
        const bool waits = way == SW_DIRECTIONS;
        const sw_command command = {waits ? SW_COMMAND_WAIT : SW_COMMAND_STEP,
                                    .direction = (sw_direction)(way % SW_DIRECTIONS)};
        const sw_forecast forecast = sw_view_forecast(view, command);
        if (forecast.most)
            sw_add_words(&words, "%s %s %s%s", *words.text ? "," : "Harm:",
                         waits ? "wait" : sw_direction_name(command.direction), forecast.cost,
                         forecast.lethal ? " may be fatal" : "");
    }
    if (*words.text)
        sw_speak(terminal, "%s%s.",
                 sw_view_marker(view, sw_view_status(view)->at, 0) ? "You stand on a mark. " : "",
                 words.text);
}

void sw_report_standing(sw_report *report, const sw_terminal *terminal, const sw_view *view)
{
    const sw_status *status = sw_view_status(view);
    if (!report->due)
        return;
    if (status->turn != report->status.turn || status->depth != report->status.depth)
        sw_speak(terminal, "%s", tell_changes(&report->status, view).text);
    if (status->depth != report->status.depth)
        memset(report->told, 0, sizeof report->told);
    tell_new_things(report, terminal, view);
    tell_monsters(report, terminal, view);
    tell_danger(terminal, view);
    report->status = *status;
    report->due = false;
}
