#include "tool/json_objects.h"

#include "softwind/terrain.h"
#include "softwind/wares.h"

void sw_json_point(sw_json *json, sw_point at)
{
    sw_json_number(json, "x", at.x);
    sw_json_number(json, "y", at.y);
}

void sw_json_body(sw_json *json, const sw_body *body)
{
    sw_json_number(json, "health", body->health);
    sw_json_number(json, "limit", body->limit);
    sw_json_number(json, "strength", body->strength);
    sw_json_number(json, "speed", body->speed);
    sw_json_number(json, "poison", body->poison);
    sw_json_number(json, "weakness", body->weakness);
    sw_json_number(json, "lethargy", body->lethargy);
}

static void write_if_true(sw_json *json, const char *key, bool value)
{
    if (value)
        sw_json_flag(json, key, true);
}

static void write_wares(sw_json *json, const sw_view *view, const sw_thing *dressmaker)
{
    sw_ware ware;
    const sw_kind *partner;
    sw_json_open(json, "wares", '[');
    for (int i = 0; sw_view_ware(view, dressmaker, i, &ware); i++) {
        sw_json_open(json, NULL, '{');
        sw_json_string(json, "kind", sw_kind_id(ware.kind));
        sw_json_number(json, "price", ware.price);
        if (*ware.refusal)
            sw_json_string(json, "refused", ware.refusal);
        sw_json_open(json, "combines", '[');
        for (int j = 0; (partner = sw_view_partner(view, ware.kind, j)) != NULL; j++)
            sw_json_string(json, NULL, sw_kind_id(partner));
        sw_json_close(json, ']');
        sw_json_close(json, '}');
    }
    sw_json_close(json, ']');
}

static void write_terrain(sw_json *json, const sw_view *view, const sw_thing *terrain)
{
    const sw_terrain_status status = sw_view_terrain(view, terrain);
    if (status.beat)
        sw_json_number(json, "beat", status.beat);
    if (status.has_way)
        sw_json_string(json, "way", sw_direction_name(status.way));
    if (status.leads_to)
        sw_json_unsigned(json, "leads_to", status.leads_to->id);
    if (status.becomes)
        sw_json_string(json, "becomes", sw_kind_id(status.becomes));
    write_if_true(json, "trigger", status.is_trigger);
    write_if_true(json, "burns", status.burns);
    write_if_true(json, "hangs", status.hangs);
}

static void write_object(sw_json *json, const sw_view *view, const sw_thing *thing)
{
    const sw_class class_ = sw_kind_class(thing->kind);
    sw_json_open(json, NULL, '{');
    sw_json_unsigned(json, "id", thing->id);
    sw_json_string(json, "class", sw_class_name(class_));
    sw_json_string(json, "kind", sw_kind_id(thing->kind));
    sw_json_point(json, thing->at);
    sw_json_string(json, "state", sw_state_name(thing->state));
    if (*thing->title)
        sw_json_string(json, "title", thing->title);
    if (*thing->label)
        sw_json_string(json, "label", thing->label);
    if (thing->timer)
        sw_json_number(json, "timer", thing->timer);
    if (thing->holds)
        sw_json_string(json, "holds", sw_kind_id(thing->holds));
    if (thing->offers[0]) {
        sw_json_open(json, "offers", '[');
        sw_json_string(json, NULL, sw_kind_id(thing->offers[0]));
        sw_json_string(json, NULL, sw_kind_id(thing->offers[1]));
        sw_json_close(json, ']');
    }
    write_if_true(json, "stake", thing->stake);
    write_if_true(json, "glints", thing->glints);
    write_if_true(json, "stunned", thing->stunned);
    write_if_true(json, "leads", thing->leads);
    if (thing->felled_by)
        sw_json_string(json, "felled_by", sw_kind_id(thing->felled_by));
    if (thing->has_course)
        sw_json_string(json, "course", sw_direction_name(thing->course));
    if (thing->circles)
        sw_json_string(json, "circles",
                       thing->circles == SW_CLOCKWISE ? "clockwise" : "anticlockwise");
    write_if_true(json, "trembling", thing->trembling);
    write_if_true(json, "peaceful", thing->peaceful);
    write_if_true(json, "ally", thing->ally);
    write_if_true(json, "cursed", thing->cursed);
    write_if_true(json, "carries_marks", thing->carries_marks);
    if (class_ == SW_TERRAIN)
        write_terrain(json, view, thing);
    if (class_ == SW_DRESSMAKER)
        write_wares(json, view, thing);
    if (class_ == SW_SPIKES)
        sw_json_number(json, "offset", thing->offset);
    if (class_ == SW_MONSTER) {
        sw_json_body(json, &thing->body);
        sw_json_number(json, "ring", thing->ring);
        sw_json_flag(json, "angry", thing->angry);
        sw_json_flag(json, "cornered", thing->cornered);
        if (thing->count != SW_NO_COUNT)
            sw_json_number(json, "count", thing->count);
    }
    sw_json_close(json, '}');
}

void sw_json_objects(sw_json *json, const sw_view *view, bool with_player)
{
    const sw_thing *thing;
    sw_json_open(json, "objects", '[');
    for (int i = 0; (thing = sw_view_thing(view, i)) != NULL; i++)
        if (thing->lit && (with_player || sw_kind_class(thing->kind) != SW_PLAYER))
            write_object(json, view, thing);
    sw_json_close(json, ']');
}

void sw_json_remembered(sw_json *json, const sw_view *view)
{
    const sw_thing *thing;
    sw_json_open(json, "remembered", '[');
    for (int i = 0; (thing = sw_view_thing(view, i)) != NULL; i++)
        if (!thing->lit)
            write_object(json, view, thing);
    sw_json_close(json, ']');
}
