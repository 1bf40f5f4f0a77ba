/* Loads a game from a snapshot. A checksum can be forged, so every value is validated. */
#include <string.h>

#include "content/read_errand.h"
#include "dungeon/traits.h"
#include "game/snapshot.h"
#include "game/snapshot_fields.h"
#include "game/upgrade.h"
#include "levels/level.h"
#include "player/known_map.h"
#include "player/observe.h"

typedef struct loading {
    sw_game *game;
    int format;
    sw_id next_id; /* the next object id; 0 until the map is loaded */
    bool seen[SW_GRID_SIZE];
    bool errand_is_gone; /* from the data, so that nothing could unbar the ways down */
} loading;

/* Loads one part. Returns false if it is inconsistent with the parts before it. */
typedef bool loader(loading *l, const sw_saved_part *part);

static const char *or_empty(const char *text)
{
    return text ? text : "";
}

static sw_note note_of(sw_game *game, const char *text)
{
    return sw_builder_note(game->builder, or_empty(text), strlen(or_empty(text)));
}

static bool load_carried(loading *l, const sw_saved_part *part)
{
    const sw_kind *kind = part->carried.kind;
    if (!kind)
        return true;
    int *count = &l->game->world->run.pack[kind->index];
    *count += part->carried.count; /* two kinds may have been renamed to one */
    l->game->world->run.uses[kind->index] = (uint8_t)part->carried.uses;
    l->game->world->run.bought[kind->index] = (uint8_t)part->carried.bought;
    return kind->class_ == SW_LOOT && *count < 10000000;
}

static bool load_map(loading *l, const sw_saved_part *part)
{
    const sw_saved_map *map = &part->map;
    sw_world *world = l->game->world;
    if (l->next_id || !map->first_id)
        return false;
    l->next_id = (sw_id)map->first_id + (sw_id)map->ids;
    sw_objects_clear(&world->objects, (sw_id)map->first_id);
    world->progress.spoken[0] = map->sound_checked;
    world->progress.visit = map->visit;
    world->progress.arrived = map->arrived;
    world->progress.trail = map->trail;
    sw_builder_set_look(l->game->builder,
                        l->format == 1
                            ? sw_look_of_level_from_1(world->content, or_empty(map->name))
                            : sw_find_look(world->content, or_empty(map->look)));
    sw_builder_set_rules(l->game->builder, map->rules);
    sw_builder_set_level(l->game->builder, or_empty(map->name), map->colour, map->last);
    for (int y = 0; y < map->rows.count; y++) {
        for (sw_point at = {0, y}; map->rows.texts[y][at.x]; at.x++) {
            const size_t letter = strcspn(SW_ROW_LETTERS, (char[]){map->rows.texts[y][at.x], 0});
            sw_builder_set_tile(l->game->builder, at, letter % 2 ? SW_FLOOR : SW_ROCK);
            l->seen[sw_grid_index(at)] = letter / 2;
        }
    }
    return true;
}

static bool load_room(loading *l, const sw_saved_part *part)
{
    const sw_point corner = part->room.room.area.min;
    const int room = sw_builder_add_room(l->game->builder, part->room.room.area);
    if (room == SW_NO_ROOM)
        return false;
    for (int y = 0; y < part->room.rows.count; y++) {
        const char *row = part->room.rows.texts[y];
        for (sw_point at = {corner.x, corner.y + y}; *row; row++, at.x++)
            if (*row == SW_ROW_LETTERS[0] && sw_room_at(l->game->world->plan, at) == room)
                sw_builder_leave_out(l->game->builder, at);
    }
    l->game->world->progress.fights[room] = part->room.fight;
    sw_builder_name_room(l->game->builder, room, note_of(l->game, part->room.room.name));
    sw_builder_set_shape(l->game->builder, room,
                         sw_find_shape(l->game->world->content, or_empty(part->room.room.shape)));
    sw_builder_decree(l->game->builder, room, part->room.decree);
    sw_builder_set_task(l->game->builder, room, part->room.task);
    if (part->room.errand) {
        const sw_errand_kind *errand = sw_find_errand(l->game->world->content, part->room.errand);
        sw_builder_set_errand(l->game->builder, room, errand);
        l->errand_is_gone = !errand;
    }
    l->game->world->progress.crossed[room] = part->room.crossed;
    return true;
}

static bool load_link(loading *l, const sw_saved_part *part)
{
    sw_builder_add_link(l->game->builder, part->link);
    return sw_max(part->link.rooms[0], part->link.rooms[1]) < l->game->world->plan->room_count;
}

static bool load_announcer(loading *l, const sw_saved_part *part)
{
    const int announcer = sw_builder_add_announcer(l->game->builder);
    l->game->world->progress.spoken[announcer] = part->spoken;
    return announcer != 0;
}

static bool load_speech(loading *l, const sw_saved_part *part)
{
    return sw_builder_add_speech(l->game->builder, part->speech.announcer,
                                 or_empty(part->speech.text));
}

static sw_object object_of(const loading *l, const sw_saved_object *saved)
{
    sw_object object = saved->object;
    object.id = (sw_id)saved->id;
    object.label = note_of(l->game, saved->label);
    if (l->errand_is_gone && object.state == SW_BARRED)
        object.state = SW_RESTING;
    if (l->format == 1 && object.kind)
        sw_upgrade_object_from_1(&object, saved->old_offset);
    if (!object.offers[0] || !object.offers[1]) { /* as when a kind has been removed */
        object.offers[0] = object.offers[1] =
            object.offers[0] ? object.offers[0] : object.offers[1];
        object.state = object.state == SW_OFFERING && !object.offers[0] ? SW_EMPTY : object.state;
    }
    return object;
}

static bool is_null_or_among(const sw_kind *kind, unsigned classes)
{
    return !kind || (SW_CLASS_BIT(kind->class_) & classes);
}

static bool has_fitting_kinds(const sw_object *object)
{
    return is_null_or_among(object->holds, SW_ITEM_CLASSES) &&
           is_null_or_among(object->offers[0], SW_CLASS_BIT(SW_LOOT)) &&
           is_null_or_among(object->offers[1], SW_CLASS_BIT(SW_LOOT)) &&
           is_null_or_among(object->mimic,
                            sw_is(object, SW_CHEST) ? SW_CLASS_BIT(SW_MONSTER) : 0) &&
           is_null_or_among(object->anchored.kind, SW_CLASS_BIT(SW_MONSTER) | SW_CLASS_BIT(SW_PIT) |
                                                       SW_CLASS_BIT(SW_LOOT));
}

static bool load_object(loading *l, const sw_saved_part *part)
{
    const sw_object object = object_of(l, &part->object);
    if (!object.kind) /* its kind has been removed */
        return true;
    return object.id < l->next_id && has_fitting_kinds(&object) &&
           sw_restore(l->game->world, &object, part->object.at);
}

static bool load_memory(loading *l, const sw_saved_part *part)
{
    const sw_object object = object_of(l, &part->object);
    if (object.kind)
        sw_view_remember_object(&l->game->view, l->game->world, &object, part->object.at);
    return true;
}

static bool load_line(loading *l, const sw_saved_part *part)
{
    const sw_line *saved = &part->line;
    sw_line *line = sw_crawl_append(&l->game->view.crawl, or_empty(saved->text), saved->tone);
    if (line) {
        line->turn = saved->turn;
        line->repeats = saved->repeats;
        line->fresh = saved->fresh;
    }
    return line != NULL;
}

static bool load_met(loading *l, const sw_saved_part *part)
{
    sw_note_kind_met(&l->game->view.history, l->game->world, part->carried.kind, NULL);
    return true;
}

static bool load_kills(loading *l, const sw_saved_part *part)
{
    if (part->carried.kind) {
        uint16_t *kills = &l->game->view.history.kills[part->carried.kind->index];
        *kills = (uint16_t)sw_min(*kills + part->carried.count, UINT16_MAX);
    }
    return true;
}

static bool load_chapter(loading *l, const sw_saved_part *part)
{
    sw_chapter saved = part->chapter.chapter;
    if (!part->chapter.depth)
        return false;
    sw_chapter *chapter =
        sw_open_chapter(&l->game->view.history, part->chapter.depth, or_empty(saved.name));
    saved.name = chapter->name;
    *chapter = saved;
    if (l->format == 1)
        l->game->world->run.wings[part->chapter.depth - 1] =
            sw_wing_of_level_from_1(l->game->world->content, part->chapter.depth, saved.name);
    return true;
}

/* A wing that has been removed from the data is forgotten. */
static bool load_visited(loading *l, const sw_saved_part *part)
{
    sw_world *world = l->game->world;
    if (part->visited.depth)
        world->run.wings[part->visited.depth - 1] =
            sw_find_wing(world->content, or_empty(part->visited.id));
    return part->visited.depth > 0;
}

static bool load_tally(loading *l, const sw_saved_part *part)
{
    sw_feat_progress *progress = &l->game->view.history.feats;
    progress->tallies[SW_IN_FIGHT][part->tally.measure] = part->tally.fight;
    progress->tallies[SW_IN_LEVEL][part->tally.measure] = part->tally.level;
    progress->tallies[SW_IN_RUN][part->tally.measure] = part->tally.run;
    return true;
}

/* A feat that has been removed from the data is forgotten. */
static bool load_feat(loading *l, const sw_saved_part *part)
{
    const sw_content *content = l->game->world->content;
    for (const sw_feat *feat = content->feats; feat < content->feats + content->feat_count; feat++)
        if (sw_same_word(feat->id.text, or_empty(part->feat.id)))
            sw_earn_feat(&l->game->view.history.feats, feat);
    return true;
}

static loader *const loaders[SW_PARTS] = {
    [SW_PART_TALLY] = load_tally,
    [SW_PART_FEAT] = load_feat,
    [SW_PART_MET] = load_met,
    [SW_PART_KILLS] = load_kills,
    [SW_PART_CHAPTER] = load_chapter,
    [SW_PART_VISITED] = load_visited,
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

static bool load_parts(loading *l, const sw_snapshot *snapshot, sw_reading *reading)
{
    const sw_section *section;
    for (int i = 1; (section = sw_snapshot_part(snapshot, i)) != NULL; i++) {
        sw_saved_part record;
        const sw_part part = read_part(section, &record, reading);
        if (part == SW_PARTS)
            return false;
        if (!loaders[part] || !loaders[part](l, &record))
            return sw_reject(reading, "this [%s] does not fit the rest", sw_part_names[part]);
    }
    return sw_player(l->game->world) || sw_reject(reading, "there is no player");
}

/* Recomputes the state that a snapshot does not store. */
static void finish_loading(const loading *l)
{
    sw_game *game = l->game;
    sw_builder_lock(game->builder);
    const sw_rect area = sw_plan_area(game->world->plan);
    SW_EACH_POINT (at, area)
        if (l->seen[sw_grid_index(at)] && sw_tile_at(game->world->plan, at) != SW_ROCK)
            sw_view_remember_tile(&game->view, at);
    game->world->objects.next_id = l->next_id;
    sw_refresh_traits(game->world);
    sw_view_observe(&game->view, game->world);
    if (game->checkpoint)
        sw_world_copy(game->checkpoint, game->world);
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
    record.run.run.level =
        record.run.level ? (sw_level_id)record.run.level : sw_first_level_at(record.run.run.depth);
    if (game)
        game->world->run = record.run.run;
    else
        sw_reject(reading, "out of memory");
    return game;
}

sw_game *sw_game_load(const sw_content *content, const sw_snapshot *snapshot, sw_errors *errors)
{
    sw_reading reading = {.errors = errors, .context = content};
    sw_game *game = load_run(content, sw_snapshot_part(snapshot, 0), &reading);
    loading l = {.game = game, .format = sw_snapshot_format(snapshot)};
    if (game && load_parts(&l, snapshot, &reading)) {
        finish_loading(&l);
        if (sw_game_check(game, errors))
            return game;
    }
    sw_game_free(game);
    return NULL;
}
