/* Writes a game as a snapshot, leaving out whatever can be recomputed. */
#include <stdlib.h>

#include "game/snapshot.h"
#include "game/snapshot_fields.h"

static void write_part(sw_text *out, sw_part part, const void *record)
{
    sw_text_add(out, "[");
    sw_text_add(out, sw_part_names[part]);
    sw_text_add(out, "]\n");
    sw_write_fields(sw_part_fields[part], record, out);
}

static void write_run(sw_text *out, const sw_game *game)
{
    const sw_run *run = &game->world->run;
    const sw_status *status = &game->view.status;
    const sw_kind *kind;
    write_part(out, SW_PART_RUN,
               &(sw_saved_run){*run, (int)run->level, status->developer, status->practice});
    for (int i = 0; (kind = sw_content_kind(game->world->content, i)) != NULL; i++)
        if (run->pack[i] || run->uses[i] || run->bought[i])
            write_part(out, SW_PART_CARRIED,
                       &(sw_saved_carried){kind, run->pack[i], run->uses[i], run->bought[i]});
    for (int i = 0; i < SW_MAX_DEPTH; i++)
        if (run->wings[i])
            write_part(out, SW_PART_VISITED, &(sw_saved_wing){i + 1, run->wings[i]->id.text});
}

static void write_map(sw_text *out, const sw_game *game)
{
    const sw_world *world = game->world;
    const sw_plan *plan = world->plan;
    write_part(out, SW_PART_MAP,
               &(sw_saved_map){.name = plan->name,
                               .colour = plan->colour,
                               .look = plan->look ? plan->look->id.text : NULL,
                               .last = plan->last,
                               .sound_checked = world->progress.spoken[0],
                               .first_id = (int)world->objects.first_id,
                               .ids = (int)(world->objects.next_id - world->objects.first_id),
                               .rules = plan->rules,
                               .trail = world->progress.trail,
                               .arrived = world->progress.arrived,
                               .visit = world->progress.visit});
    for (int y = 0; y < plan->height; y++) {
        char row[SW_MAX_WIDTH + 1] = "";
        for (sw_point at = {0, y}; at.x < plan->width; at.x++)
            row[at.x] = SW_ROW_LETTERS[2 * sw_has_seen(&game->view, at) + sw_is_floor(plan, at)];
        sw_text_printf(out, "row = %s\n", row);
    }
}

static bool has_all_floor_in_its_area(const sw_plan *plan, int room)
{
    SW_EACH_POINT (at, plan->rooms[room].area)
        if (sw_is_floor(plan, at) && sw_room_at(plan, at) != room)
            return false;
    return true;
}

static void write_room(sw_text *out, const sw_world *world, int room)
{
    const sw_plan *plan = world->plan;
    const sw_rect area = plan->rooms[room].area;
    write_part(
        out, SW_PART_ROOM,
        &(sw_saved_room){
            plan->rooms[room], world->progress.crossed[room], .decree = plan->decrees[room],
            .errand = plan->errand && room == plan->errand_room ? plan->errand->id.text : NULL,
            .task = plan->tasks[room], .fight = world->progress.fights[room]});
    if (has_all_floor_in_its_area(plan, room))
        return;
    for (int y = area.min.y; y <= area.max.y; y++) {
        char row[SW_MAX_WIDTH + 1] = "";
        for (sw_point at = {area.min.x, y}; at.x <= area.max.x; at.x++)
            row[at.x - area.min.x] = SW_ROW_LETTERS[sw_room_at(plan, at) == room];
        sw_text_printf(out, "row = %s\n", row);
    }
}

static void write_rooms(sw_text *out, const sw_world *world)
{
    const sw_plan *plan = world->plan;
    for (int i = 0; i < plan->room_count; i++)
        write_room(out, world, i);
    for (int i = 0; i < plan->link_count; i++)
        write_part(out, SW_PART_LINK, &plan->links[i]);
    for (int i = 1; i <= plan->announcer_count; i++)
        write_part(out, SW_PART_ANNOUNCER, &world->progress.spoken[i]);
    for (const sw_speech *speech = plan->speeches; speech < plan->speeches + plan->speech_count;
         speech++)
        write_part(out, SW_PART_SPEECH,
                   &(sw_saved_speech){speech->announcer, sw_note_text(plan, speech->text)});
}

static void write_objects(sw_text *out, const sw_world *world)
{
    SW_EACH_OBJECT (object, &world->objects)
        write_part(out, SW_PART_OBJECT,
                   &(sw_saved_object){*object, (int)object->id, sw_where(world, object),
                                      .label = sw_note_text(world->plan, object->label)});
}

static void write_knowledge(sw_text *out, const sw_view *view)
{
    for (const sw_thing *thing = view->things; thing < view->things + view->thing_count; thing++)
        if (!thing->lit)
            write_part(out, SW_PART_MEMORY,
                       &(sw_saved_object){
                           *sw_known(view, thing), (int)thing->id, thing->at,
                           .label = sw_note_text(view->plan, sw_known(view, thing)->label)});
    for (int i = 0; i < view->crawl.count; i++)
        write_part(out, SW_PART_LINE, &view->crawl.lines[i]);
    for (int i = 0; i < view->content->kind_count; i++)
        if (view->history.met[i])
            write_part(out, SW_PART_MET, &(sw_saved_carried){.kind = &view->content->kinds[i]});
    for (int i = 0; i < view->content->kind_count; i++)
        if (view->history.kills[i])
            write_part(
                out, SW_PART_KILLS,
                &(sw_saved_carried){&view->content->kinds[i], .count = view->history.kills[i]});
    for (int depth = 1; depth <= SW_MAX_DEPTH; depth++)
        if (sw_view_chapter(view, depth))
            write_part(out, SW_PART_CHAPTER,
                       &(sw_saved_chapter){depth, *sw_view_chapter(view, depth)});
}

static void write_feats(sw_text *out, const sw_feat_progress *progress)
{
    for (sw_measure measure = 0; measure < SW_MEASURES; measure++)
        if (progress->tallies[SW_IN_RUN][measure])
            write_part(out, SW_PART_TALLY,
                       &(sw_saved_tally){measure, progress->tallies[SW_IN_FIGHT][measure],
                                         progress->tallies[SW_IN_LEVEL][measure],
                                         progress->tallies[SW_IN_RUN][measure]});
    for (int i = 0; i < progress->earned_count; i++)
        write_part(out, SW_PART_FEAT, &(sw_saved_feat){progress->earned[i]->id.text});
}

char *sw_game_save(const sw_game *game, const sw_entry *notes, int note_count)
{
    if (game->busy)
        return NULL;
    sw_text out = {0};
    sw_snapshot_begin(&out, notes, note_count);
    write_run(&out, game);
    write_map(&out, game);
    write_rooms(&out, game->world);
    write_objects(&out, game->world);
    write_knowledge(&out, &game->view);
    write_feats(&out, &game->view.history.feats);
    if (sw_snapshot_seal(&out))
        return out.bytes;
    free(out.bytes);
    return NULL;
}
