/* A snapshot into a game. A checksum can be forged, so nothing in one is taken on trust. */
#include <string.h>

#include "dungeon/traits.h"
#include "game/parts.h"
#include "game/snapshot.h"

/* Each returns whether the part made sense where it came. */
typedef bool loader(sw_game *game, const sw_saved_part *part);

static const char *or_empty(const char *text)
{
    return text ? text : "";
}

static sw_note note_of(sw_game *game, const char *text)
{
    return sw_builder_note(game->builder, or_empty(text), strlen(or_empty(text)));
}

static bool load_carried(sw_game *game, const sw_saved_part *part)
{
    const sw_kind *kind = part->carried.kind;
    if (!kind)
        return true;
    int *count = &game->world.run.pack[kind->index];
    *count += part->carried.count; /* two kinds may have been renamed to one */
    game->world.run.uses[kind->index] = (uint8_t)part->carried.uses;
    return kind->class_ == SW_LOOT && *count < 10000000;
}

static bool load_map(sw_game *game, const sw_saved_part *part)
{
    const sw_saved_map *map = &part->map;
    sw_world *world = &game->world;
    if (world->objects.first_id || !map->first_id)
        return false;
    world->objects.first_id = (sw_id)map->first_id;
    sw_world_clear(world);
    world->objects.count = map->ids;
    world->spoken[0] = map->sound_checked;
    world->visit = map->visit;
    world->arrived = map->arrived;
    world->trail = map->trail;
    sw_builder_set_air(game->builder, map->air);
    sw_builder_set_title(game->builder, or_empty(map->name), map->colour, map->last);
    for (int y = 0; y < map->rows.count; y++) {
        for (sw_point at = {0, y}; map->rows.texts[y][at.x]; at.x++) {
            const size_t letter = strcspn(SW_ROW_LETTERS, (char[]){map->rows.texts[y][at.x], 0});
            sw_builder_set_tile(game->builder, at, letter % 2 ? SW_FLOOR : SW_ROCK);
            game->view.tiles[sw_grid_index(at)].type =
                letter / 2 ? SW_WALL : SW_ROCK; /* until `wake` */
        }
    }
    return true;
}

static bool load_room(sw_game *game, const sw_saved_part *part)
{
    const int room = sw_builder_add_room(game->builder, part->room.room.area);
    if (room == SW_NO_ROOM)
        return false;
    sw_builder_name_room(game->builder, room, note_of(game, part->room.room.name));
    sw_builder_decree(game->builder, room, part->room.decree);
    game->world.crossed[room] = part->room.crossed;
    return true;
}

static bool load_link(sw_game *game, const sw_saved_part *part)
{
    sw_builder_add_link(game->builder, part->link);
    return sw_max(part->link.rooms[0], part->link.rooms[1]) < game->world.plan->room_count;
}

static bool load_announcer(sw_game *game, const sw_saved_part *part)
{
    const int announcer = sw_builder_add_announcer(game->builder);
    game->world.spoken[announcer] = part->spoken;
    return announcer != 0;
}

static bool load_speech(sw_game *game, const sw_saved_part *part)
{
    return sw_builder_add_speech(game->builder, part->speech.announcer,
                                 or_empty(part->speech.text));
}

static sw_object object_of(sw_game *game, const sw_saved_object *saved)
{
    sw_object object = saved->object;
    object.id = (sw_id)saved->id;
    object.label = note_of(game, saved->label);
    if (!object.offers[0] || !object.offers[1]) { /* as when a kind has been removed */
        object.offers[0] = object.offers[1] =
            object.offers[0] ? object.offers[0] : object.offers[1];
        object.state = object.state == SW_OFFERING && !object.offers[0] ? SW_EMPTY : object.state;
    }
    return object;
}

static bool may_hold(const sw_object *object)
{
    const sw_kind *held = object->holds;
    for (int i = 0; i < SW_COUNT(object->offers); i++)
        if (object->offers[i] && object->offers[i]->class_ != SW_LOOT)
            return false;
    if (held && sw_is(object, SW_ANCHOR) && (held->class_ == SW_MONSTER || held->class_ == SW_PIT))
        return true;
    return !held || (SW_CLASS_BIT(held->class_) & SW_ITEM_CLASSES) ||
           (held->class_ == SW_MONSTER && sw_is(object, SW_CHEST));
}

static bool load_object(sw_game *game, const sw_saved_part *part)
{
    sw_world *world = &game->world;
    const sw_object object = object_of(game, &part->object);
    const sw_id slot = object.id - world->objects.first_id;
    if (!object.kind) /* its kind has been removed */
        return true;
    if (slot >= (sw_id)world->objects.count || sw_find(world, object.id) || !may_hold(&object))
        return false;
    world->objects.slots[slot] = object;
    sw_objects_regroup(&world->objects, &object);
    sw_put(world, &object, part->object.at);
    if (sw_is(&object, SW_PLAYER))
        world->player = object.id;
    return true;
}

static bool load_memory(sw_game *game, const sw_saved_part *part)
{
    const sw_object object = object_of(game, &part->object);
    if (object.kind)
        sw_view_remember_object(&game->view, &game->world, &object, part->object.at);
    return true;
}

static bool load_line(sw_game *game, const sw_saved_part *part)
{
    const sw_line *saved = &part->line;
    sw_line *line =
        sw_crawl_add(&game->view.crawl, or_empty(saved->text), saved->tone, saved->turn);
    if (line) {
        line->repeats = saved->repeats;
        line->fresh = saved->fresh;
    }
    return line != NULL;
}

static bool load_met(sw_game *game, const sw_saved_part *part)
{
    sw_meet(&game->view.chronicle, &game->world, part->carried.kind, NULL);
    return true;
}

static bool load_chapter(sw_game *game, const sw_saved_part *part)
{
    sw_chapter saved = part->chapter.chapter;
    if (!part->chapter.depth)
        return false;
    sw_chapter *chapter =
        sw_open_chapter(&game->view.chronicle, part->chapter.depth, or_empty(saved.name));
    saved.name = chapter->name;
    *chapter = saved;
    return true;
}

static loader *const loaders[SW_PARTS] = {
    [SW_PART_MET] = load_met,
    [SW_PART_CHAPTER] = load_chapter,
    [SW_PART_CARRIED] = load_carried,
    [SW_PART_MAP] = load_map,
    [SW_PART_ROOM] = load_room,
    [SW_PART_LINK] = load_link,
    [SW_PART_ANNOUNCER] = load_announcer,
    [SW_PART_SPEECH] = load_speech,
    [SW_PART_OBJECT] = load_object,
    [SW_PART_MEMORY] = load_memory,
    [SW_PART_LINE] = load_line,
};

/* Returns which part the section is, or SW_PARTS having reported why it cannot be read. */
static sw_part read_part(const sw_section *section, sw_saved_part *record, sw_reading *reading)
{
    sw_reading_enter(reading, section);
    const int part = sw_expect_word(reading, "section", sw_part_names, section->type);
    memset(record, 0, sizeof *record);
    return part >= 0 && sw_read_fields(section, sw_part_fields[part], record, reading)
               ? (sw_part)part
               : SW_PARTS;
}

static bool load_parts(sw_game *game, const sw_snapshot *snapshot, sw_reading *reading)
{
    const sw_section *section;
    for (int i = 1; (section = sw_snapshot_part(snapshot, i)) != NULL; i++) {
        sw_saved_part record;
        const sw_part part = read_part(section, &record, reading);
        if (part == SW_PARTS)
            return false;
        if (!loaders[part] || !loaders[part](game, &record))
            return sw_reject(reading, "this [%s] does not fit the rest", sw_part_names[part]);
    }
    return game->world.player || sw_reject(reading, "there is no player");
}

static void wake(sw_game *game)
{
    sw_builder_lock(game->builder);
    const sw_rect area = sw_plan_area(game->world.plan);
    SW_EACH_POINT (at, area)
        if (sw_has_seen(&game->view, at)) {
            game->view.tiles[sw_grid_index(at)].type = SW_ROCK;
            sw_view_remember_tile(&game->view, at);
        }
    sw_dress(&game->world);
    sw_heed_decree(&game->world);
    sw_view_observe(&game->view, &game->world);
    if (game->checkpoint)
        sw_world_copy(game->checkpoint, &game->world);
}

static sw_game *load_run(const sw_content *content, const sw_section *section, sw_reading *reading)
{
    sw_saved_part record;
    if (!section || read_part(section, &record, reading) != SW_PART_RUN || !record.run.run.depth) {
        sw_reject(reading, "the save does not start with its [run]");
        return NULL;
    }
    sw_game *game = sw_game_blank(
        content, (sw_setup){.developer = record.run.developer, .practice = record.run.practice});
    if (game)
        game->world.run = record.run.run;
    else
        sw_reject(reading, "out of memory");
    return game;
}

sw_game *sw_game_load(const sw_content *content, const sw_snapshot *snapshot, sw_errors *errors)
{
    sw_reading reading = {.errors = errors, .context = content};
    sw_game *game = load_run(content, sw_snapshot_part(snapshot, 0), &reading);
    if (game && load_parts(game, snapshot, &reading)) {
        wake(game);
        if (sw_game_check(game, errors))
            return game;
    }
    sw_game_free(game);
    return NULL;
}
