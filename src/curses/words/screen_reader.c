#include "curses/words/screen_reader.h"

#include <string.h>

#include "curses/panes/forecast.h"
#include "curses/panes/in_sight.h"
#include "curses/terminal/speech.h"
#include "curses/words/moves.h"
#include "softwind/advice.h"

void sw_reader_introduce(sw_reader *reader, const sw_terminal *terminal, const sw_view *view)
{
    static const sw_key_action queries[] = {SW_ACTION_MONSTERS, SW_ACTION_THINGS,  SW_ACTION_EXITS,
                                            SW_ACTION_FORECAST, SW_ACTION_PREVIEW, SW_ACTION_STATUS,
                                            SW_ACTION_GO,       SW_ACTION_MENU,    SW_ACTION_HELP};
    sw_spoken_text keys = {"Arrows step."};
    for (size_t i = 0; i < sizeof queries / sizeof *queries; i++)
        if (sw_terminal_keys(terminal)->keys[queries[i]].count)
            sw_add_spoken(&keys, " %s: %s.",
                          sw_first_key(sw_terminal_keys(terminal), queries[i]).text,
                          sw_key_actions[queries[i]].id);
    *reader = (sw_reader){.status = *sw_view_status(view)};
    sw_speak(terminal, "%s\n%s", keys.text, sw_describe_status(view).text);
    sw_reader_speak_messages(reader, terminal, view);
}

void sw_reader_speak_messages(sw_reader *reader, const sw_terminal *terminal, const sw_view *view)
{
    const sw_line *line;
    reader->pending = terminal->screen_reader;
    for (int i = 0; reader->pending && (line = sw_view_line(view, i)) != NULL; i++)
        for (int times = 0; times < line->fresh; times++)
            sw_speak(terminal, "%s", line->text);
}

static void add_change(sw_spoken_text *words, const char *name, int before, int now)
{
    if (now != before)
        sw_add_spoken(words, " %s %d.", name, now);
}

static sw_spoken_text describe_changes(const sw_status *before, const sw_view *view)
{
    const sw_status *now = sw_view_status(view);
    const sw_point opposite = {2 * now->at.x - before->at.x, 2 * now->at.y - before->at.y};
    sw_spoken_text words = {""};
    sw_add_spoken(&words, "Turn %d.", now->turn);
    if (now->depth == before->depth && !sw_same_point(now->at, before->at))
        sw_add_spoken(&words, " Moved %s.", sw_describe_position(view, opposite).text);
    if (now->body.health != before->body.health || now->body.limit != before->body.limit)
        sw_add_spoken(&words, " Health %d/%d.", now->body.health, now->body.limit);
    add_change(&words, "Depth", before->depth, now->depth);
    add_change(&words, "Strength", before->body.strength, now->body.strength);
    add_change(&words, "Speed", before->body.speed, now->body.speed);
    add_change(&words, "Leaps", before->leaps, now->leaps);
    add_change(&words, "Keys", before->keys, now->keys);
    add_change(&words, "Favour", before->favour, now->favour);
    if (now->fight.on)
        add_change(&words, now->fight.elsewhere ? "Other room's brisk turns" : "Brisk turns",
                   before->fight.brisk_turns, now->fight.brisk_turns);
    return words;
}

/* New things of one kind share a line, except doors. Returns the count, not including `first`. */
static int mark_announced(sw_reader *reader, const sw_view *view, const sw_thing *first)
{
    const sw_thing *thing;
    int more = -1;
    for (int i = 0; (thing = sw_view_thing(view, i)) != NULL; i++) {
        if (thing == first ||
            (thing->kind == first->kind && thing->lit && sw_kind_class(thing->kind) != SW_DOOR)) {
            more += !reader->announced[thing->id % SW_ANNOUNCED_IDS];
            reader->announced[thing->id % SW_ANNOUNCED_IDS] = 1;
        }
    }
    return more;
}

static void speak_new_things(sw_reader *reader, const sw_terminal *terminal, const sw_view *view)
{
    for (const sw_thing *thing = NULL; (thing = sw_next_in_sight(view, thing)) != NULL;) {
        if (sw_kind_class(thing->kind) == SW_MONSTER ||
            reader->announced[thing->id % SW_ANNOUNCED_IDS])
            continue;
        sw_spoken_text words = sw_describe_thing(view, thing);
        const int more = mark_announced(reader, view, thing);
        if (more)
            sw_add_spoken(&words, "; and %d more like it", more);
        sw_speak(terminal, "You see: %s.", words.text);
    }
}

/* The way down, or an item that she had no room for; or NULL. */
static const sw_thing *thing_underfoot(const sw_view *view)
{
    const sw_thing *thing;
    for (int i = 0; (thing = sw_view_thing_at(view, sw_view_status(view)->at, i)) != NULL; i++)
        if (sw_kind_class(thing->kind) == SW_WAY_DOWN ||
            (sw_kind_slot(thing->kind) != SW_NO_SLOT && thing->state != SW_EMPTY))
            break;
    return thing;
}

/* Takes the place of the key hint that the screen shows for it. */
static void speak_underfoot(sw_reader *reader, const sw_terminal *terminal, const sw_view *view)
{
    const sw_keymap *keymap = sw_terminal_keys(terminal);
    const sw_thing *thing = thing_underfoot(view);
    const sw_id before = reader->underfoot;
    reader->underfoot = thing ? thing->id : 0;
    if (!thing || thing->id == before)
        return;
    const char *name = sw_kind_name(thing->kind, 1);
    if (sw_kind_class(thing->kind) != SW_WAY_DOWN)
        sw_speak(terminal, "You stand on the %s. Press %s to swap for it.", name,
                 sw_key_to_press(keymap, SW_ACTION_DROP).text);
    else if (thing->state == SW_BARRED)
        sw_speak(terminal, "You stand on the %s, which is barred.", name);
    else
        sw_speak(terminal, "You stand on the %s%s%s. Press %s to take it.", name,
                 *thing->label ? ", to " : "", thing->label,
                 sw_key_to_press(keymap, SW_ACTION_DESCEND).text);
}

static void speak_monsters(sw_reader *reader, const sw_terminal *terminal, const sw_view *view)
{
    uint64_t sum = 0;
    const sw_thing *thing = NULL;
    while ((thing = sw_next_in_sight(view, thing)) != NULL &&
           sw_kind_class(thing->kind) == SW_MONSTER) {
        const sw_spoken_text words = sw_describe_thing(view, thing);
        sum = sw_checksum(sum, words.text, strlen(words.text));
    }
    if (sum == reader->monsters)
        return;
    reader->monsters = sum;
    if (!sum)
        sw_speak(terminal, "No monsters in sight.");
    for (thing = NULL; (thing = sw_next_in_sight(view, thing)) != NULL &&
                       sw_kind_class(thing->kind) == SW_MONSTER;)
        sw_speak(terminal, "%s.", sw_describe_thing(view, thing).text);
}

/* Adds a move to a list that starts with `label`. */
static sw_spoken_text *list_move(sw_spoken_text *list, const char *label, sw_command command)
{
    sw_add_spoken(list, "%s %s ", *list->text ? "," : label, sw_command_format(command).text);
    return list;
}

/* Says which moves would hurt, lose a stake or earn Favour, in place of the forecast pane. */
static void speak_forecast(const sw_terminal *terminal, const sw_view *view)
{
    sw_spoken_text harm = {""};
    sw_spoken_text stakes = {""};
    sw_spoken_text favour = {""};
    sw_command use;
    for (int way = 0; way <= SW_DIRECTIONS; way++) {
        const bool waits = way == SW_DIRECTIONS;
        const sw_command command = {waits ? SW_COMMAND_WAIT : SW_COMMAND_STEP,
                                    .direction = (sw_direction)(way % SW_DIRECTIONS)};
        const sw_forecast forecast = sw_shown_forecast(terminal, view, command);
        if (forecast.most)
            sw_add_spoken(list_move(&harm, "Harm:", command), "%s%s%s", forecast.cost,
                          forecast.lethal ? " " : "", sw_danger_words(&forecast));
        if (forecast.loses)
            sw_add_spoken(list_move(&stakes, "Stakes:", command), "%s", forecast.loss);
        if (forecast.favour > 0)
            sw_add_spoken(list_move(&favour, "Favour:", command), "earns %d", forecast.favour);
    }
    if (*harm.text)
        sw_speak(terminal, "%s%s.",
                 sw_view_marker(view, sw_view_status(view)->at, 0) ? "You stand on a mark. " : "",
                 harm.text);
    if (sw_view_safest_use(view, &use))
        sw_speak(terminal, "No move is safe. Try %s: %s.", sw_describe_move(view, use).text,
                 sw_describe_forecast(sw_shown_forecast(terminal, view, use)).text);
    if (*stakes.text)
        sw_speak(terminal, "%s.", stakes.text);
    if (*favour.text)
        sw_speak(terminal, "%s.", favour.text);
}

/* Says what she stands in, and the nearest thing that is about to catch fire or fall. */
static void speak_terrain(const sw_terminal *terminal, const sw_view *view)
{
    const sw_spoken_text here = sw_describe_influence_on(view, sw_view_status(view)->at);
    const sw_thing *thing = NULL;
    if (*here.text)
        sw_speak(terminal, "%s", here.text);
    do
        thing = sw_next_in_sight(view, thing);
    while (thing && thing->state != SW_PRIMED);
    if (thing)
        sw_speak(terminal, "%s.", sw_describe_thing(view, thing).text);
}

void sw_reader_speak_changes(sw_reader *reader, const sw_terminal *terminal, const sw_view *view)
{
    const sw_status *status = sw_view_status(view);
    if (!reader->pending)
        return;
    if (status->turn != reader->status.turn || status->depth != reader->status.depth)
        sw_speak(terminal, "%s", describe_changes(&reader->status, view).text);
    if (status->depth != reader->status.depth)
        memset(reader->announced, 0, sizeof reader->announced);
    speak_underfoot(reader, terminal, view);
    speak_new_things(reader, terminal, view);
    speak_monsters(reader, terminal, view);
    speak_terrain(terminal, view);
    speak_forecast(terminal, view);
    reader->status = *status;
    reader->pending = false;
}
