#include "curses/words/describe.h"

#include <stdarg.h>
#include <stdlib.h>

#include "curses/panes/in_sight.h"
#include "curses/panes/status.h"
#include "files/text.h"
#include "softwind/errand.h"
#include "softwind/terrain.h"

void sw_add_spoken(sw_spoken_text *words, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    sw_append_list(words->text, sizeof words->text, format, arguments);
    va_end(arguments);
}

sw_spoken_text sw_describe_position(const sw_view *view, sw_point at)
{
    const sw_point her = sw_view_status(view)->at;
    sw_spoken_text words = {""};
    if (at.x != her.x)
        sw_add_spoken(&words, "%d %s", abs(at.x - her.x), at.x > her.x ? "east" : "west");
    if (at.y != her.y)
        sw_add_spoken(&words, "%s%d %s", *words.text ? " " : "", abs(at.y - her.y),
                      at.y > her.y ? "south" : "north");
    return *words.text ? words : (sw_spoken_text){"here"};
}

sw_spoken_text sw_describe_marks_on(const sw_view *view, sw_point at)
{
    sw_spoken_text words = {""};
    const sw_thing *marker;
    for (int i = 0; (marker = sw_view_marker(view, at, i)) != NULL; i++)
        sw_add_spoken(&words, "%sThe %s's mark %s.", i ? " " : "", sw_kind_name(marker->kind, 1),
                      marker->carries_marks ? "is carried: it moves with its monster, then strikes"
                                            : "strikes here after your next move");
    return words;
}

static const char *state_in_words(const sw_thing *thing)
{
    static const char *const states[] = {
        [SW_OPEN] = "open",      [SW_EMPTY] = "empty",   [SW_RAISED] = "up",
        [SW_HELD] = "held down", [SW_PULLED] = "pulled", [SW_OFFERING] = "offering a choice",
        [SW_BARRED] = "barred"};
    const sw_class class_ = sw_kind_class(thing->kind);
    if (class_ == SW_SPIKES && thing->state == SW_RESTING)
        return thing->trembling ? "about to rise" : "down";
    if (class_ == SW_DOOR && thing->state == SW_RESTING)
        return "shut";
    if (class_ == SW_PLATE && thing->state == SW_PULLED)
        return "pressed";
    return class_ == SW_LOOT ? NULL : states[thing->state];
}

static void add_monster_state(sw_spoken_text *words, const sw_thing *monster)
{
    sw_add_spoken(words, ", %d of %d Health%s%s%s%s", monster->body.health, monster->body.limit,
                  monster->stunned ? ", stunned" : "", monster->angry ? ", angry" : "",
                  monster->cornered ? ", cornered" : "",
                  monster->peaceful && !monster->ally ? ", peaceful" : "");
    if (monster->has_course)
        sw_add_spoken(words, ", heading %s", sw_direction_name(monster->course));
    if (monster->circles)
        sw_add_spoken(words, ", circling %sclockwise",
                      monster->circles == SW_CLOCKWISE ? "" : "anti");
    const char *marks = monster->carries_marks ? "carried marks" : "marks";
    if (monster->count == 0)
        sw_add_spoken(words, ", %s laid", marks);
    else if (monster->count != SW_NO_COUNT)
        sw_add_spoken(words, ", %s in %d", marks, monster->count);
}

static const char *const prepositions[] = {[SW_BY_MIRROR] = "beside",
                                           [SW_ON_TURNTABLE] = "on",
                                           [SW_IN_DRAUGHT] = "in",
                                           [SW_IN_SHADOW] = "under"};

static void add_terrain_state(sw_spoken_text *words, const sw_view *view, const sw_thing *terrain)
{
    const sw_terrain_status status = sw_view_terrain(view, terrain);
    if (status.has_way)
        sw_add_spoken(words, ", going %s", sw_direction_name(status.way));
    if (status.beat)
        sw_add_spoken(words, ", %s in %d", status.has_way ? "blows" : "turns", status.beat);
    if (status.leads_to)
        sw_add_spoken(words, ", comes out %s",
                      sw_describe_position(view, status.leads_to->at).text);
    if (terrain->state == SW_PRIMED)
        sw_add_spoken(words, ", %s", status.hangs ? "about to fall" : "smouldering");
    if (terrain->state == SW_EMPTY)
        sw_add_spoken(words, ", slack");
}

sw_spoken_text sw_describe_influence_on(const sw_view *view, sw_point at)
{
    const sw_influence influence = sw_view_influence(view, at);
    const char *name = influence.type ? sw_kind_name(influence.source->kind, 1) : "";
    sw_spoken_text words = {""};
    if (influence.type == SW_IN_DRAUGHT)
        sw_add_spoken(&words, "In the %s, which blows %s in %d.", name,
                      sw_direction_name(influence.way), influence.turns);
    else if (influence.type == SW_ON_TURNTABLE)
        sw_add_spoken(&words, "On the %s, which turns in %d.", name, influence.turns);
    else if (influence.type == SW_IN_SHADOW)
        sw_add_spoken(&words, "Under the %s%s.", name, influence.turns ? ", about to fall" : "");
    else if (influence.type == SW_BY_MIRROR)
        sw_add_spoken(&words, "Beside the %s.", name);
    return words;
}

static const char *side_of(const sw_thing *thing)
{
    if (sw_kind_is_for_errand(thing->kind))
        return ", for the errand";
    return thing->ally ? ", on your side" : "";
}

sw_spoken_text sw_name_thing(const sw_thing *thing)
{
    sw_spoken_text words = {""};
    sw_add_spoken(&words, "%s%s%s", thing->title, *thing->title ? " " : "",
                  sw_kind_name(thing->kind, 1));
    return words;
}

sw_spoken_text sw_describe_thing(const sw_view *view, const sw_thing *thing)
{
    const sw_thing *gate = sw_gate_over(view, thing);
    thing = gate ? gate : thing;
    sw_spoken_text words = sw_name_thing(thing);
    sw_add_spoken(&words, ", %s", sw_describe_position(view, thing->at).text);
    if (sw_kind_class(thing->kind) == SW_MONSTER)
        add_monster_state(&words, thing);
    else if (sw_kind_class(thing->kind) == SW_TERRAIN)
        add_terrain_state(&words, view, thing);
    else if (state_in_words(thing))
        sw_add_spoken(&words, ", %s", state_in_words(thing));
    sw_add_spoken(&words, "%s%s%s", side_of(thing), thing->stake ? ", at stake" : "",
                  thing->glints ? ", glinting" : "");
    if (thing->cursed)
        sw_add_spoken(&words, ", cursed");
    if (thing->holds)
        sw_add_spoken(&words, ", holding %s", sw_kind_name(thing->holds, 1));
    if (thing->timer)
        sw_add_spoken(&words, ", gone in %d", thing->timer);
    if (sw_kind_class(thing->kind) == SW_WAY_DOWN && *thing->label)
        sw_add_spoken(&words, ", to %s", thing->label);
    const sw_influence influence = sw_view_influence(view, thing->at);
    if (sw_kind_class(thing->kind) == SW_MONSTER && influence.type)
        sw_add_spoken(&words, ", %s the %s", prepositions[influence.type],
                      sw_kind_name(influence.source->kind, 1));
    return words;
}

static void add_fight(sw_spoken_text *words, const sw_fight_status *fight)
{
    if (fight->brisk_turns)
        sw_add_spoken(words, "\nFight: brisk for %d more turn%s", fight->brisk_turns,
                      sw_plural_s(fight->brisk_turns));
    else
        sw_add_spoken(words, "\nFight: too late to be brisk");
    sw_add_spoken(words, ", %s.", fight->unhurt ? "unhurt" : "hurt");
    if (fight->reserves)
        sw_add_spoken(words, " %d more to come.", fight->reserves);
    if (fight->stakes_kept || fight->stakes_lost)
        sw_add_spoken(words, " Stakes: %d kept, %d lost.", fight->stakes_kept, fight->stakes_lost);
}

sw_spoken_text sw_describe_status(const sw_view *view)
{
    const sw_status *status = sw_view_status(view);
    const sw_body *body = &status->body;
    const sw_room *room = sw_view_room(view, sw_view_tile(view, status->at).room);
    sw_spoken_text words = {""};
    sw_add_spoken(&words,
                  "Health %d/%d%s%s%s. Strength %d, Speed %d, Leaps %d, Keys %d, Favour %d.\n",
                  body->health, body->limit, body->poison ? ", poisoned" : "",
                  body->weakness ? ", weak" : "", body->lethargy ? ", lethargic" : "",
                  body->strength, body->speed, status->leaps, status->keys, status->favour);
    sw_add_spoken(&words, "Turn %d. Depth %d%s%s%s%s", status->turn, status->depth,
                  *status->level_name ? ", " : "", status->level_name,
                  room && *room->name ? ", " : "", room ? room->name : "");
    if (!status->goal)
        sw_add_spoken(&words, ". Wind %s", sw_wind_name(status->wind));
    if (!status->goal && status->wind_turns)
        sw_add_spoken(&words, " for %d turn%s", status->wind_turns,
                      sw_plural_s(status->wind_turns));
    sw_add_spoken(&words, "%s%s.", *status->decree ? ". Decree: " : "", status->decree);
    if (*status->errand_wants)
        sw_add_spoken(&words, " Errand: %s.", status->errand_wants);
    if (status->goal)
        sw_add_spoken(&words, " %s.", sw_goal_words(status->goal));
    if (status->par)
        sw_add_spoken(&words, " Par %d.", status->par);
    if (status->fight.on && !status->fight.elsewhere)
        add_fight(&words, &status->fight);
    return words;
}
