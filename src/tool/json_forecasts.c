#include "tool/json_forecasts.h"

#include "softwind/advice.h"
#include "softwind/preview.h"
#include "tool/json_objects.h"

static void write_mark(sw_json *json, sw_previewed_mark mark)
{
    sw_json_open(json, NULL, '{');
    sw_json_point(json, mark.at);
    sw_json_unsigned(json, "by", mark.by);
    sw_json_flag(json, "carried", mark.carried);
    sw_json_close(json, '}');
}

void sw_json_marks(sw_json *json, const sw_view *view)
{
    const sw_status *status = sw_view_status(view);
    const sw_thing *marker;
    sw_json_open(json, "marks", '[');
    for (sw_point at = {0, 0}; at.y < status->height; at.y++)
        for (at.x = 0; at.x < status->width; at.x++)
            for (int i = 0;
                 sw_view_tile(view, at).lit && (marker = sw_view_marker(view, at, i)) != NULL; i++)
                write_mark(json, (sw_previewed_mark){marker->id, at, marker->carries_marks});
    sw_json_close(json, ']');
}

static void write_fields(sw_json *json, const sw_forecast *forecast)
{
    sw_json_number(json, "least", forecast->least);
    sw_json_number(json, "most", forecast->most);
    sw_json_flag(json, "unknown", forecast->unknown);
    sw_json_flag(json, "lethal", forecast->lethal);
    sw_json_flag(json, "fatal", forecast->fatal);
    sw_json_string(json, "effect", forecast->effect);
    sw_json_number(json, "favour", forecast->favour);
    sw_json_number(json, "loses", forecast->loses);
    if (forecast->odds)
        sw_json_number(json, "odds", forecast->odds);
    if (forecast->falls)
        sw_json_number(json, "falls", forecast->falls);
    sw_json_number(json, "damage", forecast->damage);
    sw_json_number(json, "kills", forecast->kills);
    sw_json_number(json, "angers", forecast->angered);
    sw_json_number(json, "heals", forecast->heals);
    sw_json_point(json, forecast->at);
}

static void write_forecast(sw_json *json, const sw_view *view, sw_command command)
{
    const sw_forecast forecast = sw_view_forecast(view, command);
    if (!forecast.possible)
        return;
    sw_json_open(json, sw_command_format(command).text, '{');
    write_fields(json, &forecast);
    sw_json_close(json, '}');
}

static void write_uses(sw_json *json, const sw_view *view, const sw_kind *item)
{
    sw_command use;
    for (int place = 0; sw_view_next_use(view, item, &place, &use);)
        write_forecast(json, view, use);
}

void sw_json_forecasts(sw_json *json, const sw_view *view)
{
    const sw_kind *kind;
    sw_json_open(json, "forecast", '{');
    write_forecast(json, view, (sw_command){.type = SW_COMMAND_WAIT});
    for (sw_direction way = 0; way <= SW_WEST; way++) {
        write_forecast(json, view, (sw_command){.type = SW_COMMAND_STEP, .direction = way});
        write_forecast(json, view, (sw_command){.type = SW_COMMAND_LEAP, .direction = way});
    }
    sw_json_close(json, '}');
    sw_json_open(json, "uses", '{');
    for (int i = 0; (kind = sw_content_kind(sw_view_content(view), i)) != NULL; i++)
        if (sw_view_carried(view, kind))
            write_uses(json, view, kind);
    sw_json_close(json, '}');
}

static void open_placed(sw_json *json, sw_id id, sw_point at, bool sure)
{
    sw_json_open(json, NULL, '{');
    sw_json_unsigned(json, "id", id);
    sw_json_point(json, at);
    sw_json_flag(json, "sure", sure);
}

static void write_reactions(sw_json *json, const sw_preview *preview)
{
    sw_json_open(json, "reactions", '[');
    for (int i = 0; i < preview->reaction_count; i++) {
        sw_json_open(json, NULL, '{');
        sw_json_string(json, "kind", sw_kind_id(preview->reactions[i].kind));
        sw_json_flag(json, "sure", preview->reactions[i].sure);
        sw_json_close(json, '}');
    }
    sw_json_close(json, ']');
}

void sw_json_preview(sw_json *json, const sw_view *view, sw_command command)
{
    static const char *const losses[] = {
        [SW_DIES] = "dies", [SW_BREAKS] = "breaks", [SW_LEAVES] = "leaves"};
    sw_preview preview;
    sw_view_preview(view, command, &preview);
    sw_json_open(json, "preview", '{');
    write_fields(json, &preview.forecast);
    sw_json_open(json, "moves", '[');
    for (int i = 0; i < preview.move_count; i++) {
        open_placed(json, preview.moves[i].id, preview.moves[i].to, preview.moves[i].sure);
        sw_json_close(json, '}');
    }
    sw_json_close(json, ']');
    sw_json_open(json, "marks", '[');
    for (int i = 0; i < preview.mark_count; i++)
        write_mark(json, preview.marks[i]);
    sw_json_close(json, ']');
    sw_json_open(json, "gone", '[');
    for (int i = 0; i < preview.loss_count; i++) {
        open_placed(json, preview.losses[i].id, preview.losses[i].at, preview.losses[i].sure);
        sw_json_string(json, "how", losses[preview.losses[i].loss]);
        sw_json_close(json, '}');
    }
    sw_json_close(json, ']');
    write_reactions(json, &preview);
    sw_json_close(json, '}');
}
