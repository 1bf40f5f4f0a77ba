#include "curses/screens/what_stops_whom.h"

#include <stdio.h>
#include <string.h>

#include "files/text.h"

#define COUNT(array) (sizeof(array) / sizeof *(array))

/* To save room, the arbiter's columns that differ little from these are left out. */
static const struct {
    const char *column, *heading[2], *passes;
} movers[] = {
    {"player", {"She", "steps"}, "walks on"},
    {"leaping", {"She", "leaps"}, "clears it"},
    {"monster", {"A monster", "walks"}, "walks on"},
    {"flinching", {"A monster", "backs away"}, "backs on"},
    {"flying", {"A monster", "flies"}, "flies on"},
};

static const struct {
    sw_class class_;
    const char *name;
} rows[] = {
    {SW_PLAYER, "Her Highness"},
    {SW_MONSTER, "A monster"},
    {SW_SPIKES, "Spikes"},
    {SW_PIT, "A pit"},
    {SW_WEB, "A web"},
    {SW_TERRAIN, "Ice, water"},
    {SW_DOOR, "A door"},
    {SW_GATE, "A shut gate"},
    {SW_BLOCK, "A railing"},
    {SW_LEVER, "A lever"},
    {SW_PLATE, "A plate"},
    {SW_DECOR, "Furniture"},
    {SW_CHEST, "A chest"},
    {SW_KEY, "A key"},
    {SW_LOOT, "Loot"},
    {SW_WAY_DOWN, "The way down"},
    {SW_DRESSMAKER, "Dressmaker"},
};

static int column_named(const char *name)
{
    int column = 0;
    while (sw_arbiter_column(column) && strcmp(sw_arbiter_column(column), name) != 0)
        column++;
    return column;
}

static const char *outcome(sw_class resident, size_t mover, const char *stopped)
{
    static const char *const actions[][2] = {
        {"attack", "attacks"},  {"take", "takes it"},   {"open", "opens it"},
        {"search", "searches"}, {"pull", "pulls it"},   {"hurt", "is hurt"},
        {"fall", "falls in"},   {"break", "breaks it"}, {"shove", "shoves it"},
        {"snare", "is stuck"},  {"press", "presses"},   {"tread", "is carried"},
        {"greet", "shops"}};
    const sw_cell_words cell = sw_arbiter_cell(resident, column_named(movers[mover].column));
    for (size_t i = 0; i < COUNT(actions); i++)
        if (strcmp(cell.action, actions[i][0]) == 0)
            return actions[i][1];
    if (*cell.action)
        return cell.action;
    return cell.accepts ? movers[mover].passes : stopped;
}

bool sw_what_stops_whom_item(const void *terminal, int index, sw_list_item *item)
{
    const bool spoken = ((const sw_terminal *)terminal)->screen_reader;
    const int row = index - (spoken ? 0 : 2); /* a table starts with its headings */
    if (row >= (int)COUNT(rows))
        return false;
    snprintf(item->label, sizeof item->label, "%s", row < 0 ? "" : rows[row].name);
    item->style = row < 0 ? SW_HEADING : SW_NORMAL;
    for (size_t i = 0; i < COUNT(movers); i++) {
        const char *const *heading = movers[i].heading;
        const char *words =
            row < 0 ? heading[index] : outcome(rows[row].class_, i, spoken ? "is stopped" : "-");
        if (spoken)
            sw_append(item->text, sizeof item->text, "%s %s: %s. ", heading[0], heading[1], words);
        else
            sw_append(item->text, sizeof item->text, "%-12s", words);
    }
    return true;
}
