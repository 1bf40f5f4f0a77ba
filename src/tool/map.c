/* `map`: generated levels, as pictures or as JSON. */
#include <inttypes.h>
#include <stdio.h>

#include "files/assets.h"
#include "tool/commands.h"
#include "tool/json_objects.h"
#include "tool/tool.h"

static void write_rows(sw_json *json, const sw_view *view)
{
    const sw_status *status = sw_view_status(view);
    sw_json_open(json, "rows", '[');
    for (int y = 0; y < status->height; y++) {
        char row[SW_MAX_WIDTH + 1] = "";
        for (int x = 0; x < status->width; x++)
            row[x] = sw_view_tile(view, (sw_point){x, y}).type == SW_FLOOR ? '.' : '#';
        sw_json_string(json, NULL, row);
    }
    sw_json_close(json, ']');
}

static void write_rooms(sw_json *json, const sw_view *view)
{
    const sw_room *room;
    sw_json_open(json, "rooms", '[');
    for (int i = 0; (room = sw_view_room(view, i)) != NULL; i++) {
        sw_json_open(json, NULL, '{');
        sw_json_point(json, room->area.min);
        sw_json_number(json, "width", room->area.max.x - room->area.min.x + 1);
        sw_json_number(json, "height", room->area.max.y - room->area.min.y + 1);
        sw_json_string(json, "name", room->name);
        sw_json_string(json, "shape", room->shape);
        sw_json_close(json, '}');
    }
    sw_json_close(json, ']');
}

static void write_links(sw_json *json, const sw_view *view)
{
    const sw_link *link;
    sw_json_open(json, "links", '[');
    for (int i = 0; (link = sw_view_link(view, i)) != NULL; i++) {
        sw_json_open(json, NULL, '{');
        sw_json_number(json, "from", link->rooms[0]);
        sw_json_number(json, "to", link->rooms[1]);
        sw_json_flag(json, "primary", link->primary);
        sw_json_close(json, '}');
    }
    sw_json_close(json, ']');
}

static void write_json(const sw_view *view)
{
    const sw_status *status = sw_view_status(view);
    sw_json json = {0};
    sw_json_open(&json, NULL, '{');
    sw_json_seed(&json, status->seed);
    sw_json_number(&json, "depth", status->depth);
    sw_json_string(&json, "name", status->level_name);
    sw_json_string(&json, "wing", status->wing);
    sw_json_string(&json, "errand", status->errand);
    write_rows(&json, view);
    write_rooms(&json, view);
    write_links(&json, view);
    sw_json_objects(&json, view, true);
    sw_json_close(&json, '}');
    putchar('\n');
}

static const char *glyph_at(const sw_view *view, sw_point at)
{
    static const char *const tiles[] = {[SW_ROCK] = "", [SW_WALL] = "##", [SW_FLOOR] = "."};
    const sw_thing *thing;
    for (int i = 0; (thing = sw_view_thing_at(view, at, i)) != NULL; i++)
        if (sw_kind_class(thing->kind) != SW_ANNOUNCER && sw_kind_class(thing->kind) != SW_ANCHOR)
            return sw_kind_glyph(thing->kind, false);
    return tiles[sw_view_tile(view, at).type];
}

static void write_picture(const sw_view *view)
{
    const sw_status *status = sw_view_status(view);
    printf("Seed %" PRIu64 ", depth %d%s%s\n", status->seed, status->depth,
           *status->level_name ? ": " : "", status->level_name);
    for (int y = 0; y < status->height; y++) {
        int width = status->width;
        while (width > 0 && !*glyph_at(view, (sw_point){width - 1, y}))
            width--;
        for (int x = 0; x < width; x++)
            printf("%-2s", glyph_at(view, (sw_point){x, y}));
        putchar('\n');
    }
}

sw_exit sw_tool_map(char *const *arguments)
{
    uint64_t seed = 0;
    uint64_t depth = 0;
    uint64_t count = 1;
    bool json = false;
    sw_flag_values data = {0};
    const char *wing = NULL;
    const char *level = NULL;
    const sw_flag flags[] = {
        {"--seed", "N", "The first seed; 0 unless given", .number = &seed, .most = UINT64_MAX},
        {"--depth", "D", "The depth to draw; 1 or the wing's first unless given", .number = &depth,
         .least = 1, .most = INT16_MAX},
        {"--wing", "ID", "Draw this wing, and not what the first ways down lead to", .text = &wing},
        {"--level", "FILE", "Draw this level file instead", .text = &level},
        {"--count", "K", "How many seeds to draw", .number = &count, .least = 1,
         .most = UINT32_MAX},
        {"--json", NULL, "One JSON line for each level", .given = &json},
        SW_DATA_FLAG(data),
        {0},
    };
    sw_exit status;
    if (!sw_tool_read_flags(arguments, "map [FLAG]...", flags, NULL, &status))
        return status;
    if (wing && level)
        return sw_tool_wrong_call("--wing draws generated levels, so it cannot go with --level");
    sw_errors errors = {0};
    sw_assets assets;
    /* With no level file, a level that cannot be made is put down to --depth or --wing. */
    const bool loaded = sw_assets_load(&assets, data.items, level, &errors);
    status = loaded && !level ? SW_EXIT_USAGE : SW_EXIT_FAILURE;
    for (uint64_t i = 0; i < count && !errors.count && !ferror(stdout); i++) {
        sw_game *game = sw_game_new(assets.content,
                                    (sw_setup){.seed = seed + i,
                                               .depth = (int)depth,
                                               .level = sw_assets_level(&assets),
                                               .developer = true,
                                               .wing = wing},
                                    &errors);
        if (game)
            (json ? write_json : write_picture)(sw_game_view(game));
        sw_game_free(game);
    }
    sw_assets_free(&assets);
    return errors.count ? sw_print_first_error(SW_TOOL, &errors, status)
                        : sw_finish_output(SW_TOOL);
}
