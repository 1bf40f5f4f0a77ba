#include <stdlib.h>
#include <string.h>

#include "dungeon/traits.h"
#include "game/state.h"
#include "levels/level.h"
#include "levels/level_file.h"
#include "player/narrator.h"
#include "player/observe.h"
#include "player/wording.h"
#include "rules/announcer.h"
#include "rules/edicts.h"
#include "rules/etude.h"
#include "rules/listeners.h"
#include "rules/offers.h"
#include "rules/pack.h"
#include "rules/room_fight.h"
#include "rules/score.h"
#include "rules/spikes.h"

/* Random stream 0 is the dice. Levels use the streams from 1 up. */
enum { DICE_STREAM = 0 };

/* Practice names the player's own keys, and has last words of its own. */
static void narrate_practice(sw_game *game, sw_event event)
{
    char words[2 * SW_SENTENCE_SIZE];
    sw_text text = sw_text_in(words, sizeof words);
    if (event.type == SW_EVENT_WON) {
        event = (sw_event){SW_EVENT_ANNOUNCED, .target = event.actor, .at = event.at,
                           .text = sw_say(game->world->content, SW_SAY_LESSONS_OVER)};
    } else if (event.type == SW_EVENT_ANNOUNCED) {
        sw_reword(&text, event.text, &game->wording);
        event.text = words;
    }
    sw_narrate(&game->view.crawl, game->world, &event);
}

static void narrate(const sw_event *event, void *context)
{
    sw_game *game = context;
    sw_view_witness(&game->view, game->world, event);
    if (game->checkpoint)
        narrate_practice(game, *event);
    else
        sw_narrate(&game->view.crawl, game->world, event);
}

sw_game *sw_game_blank(const sw_content *content, sw_setup setup)
{
    sw_game *game = calloc(1, sizeof *game);
    if (!game)
        return NULL;
    game->builder = sw_builder_new();
    const sw_plan *plan = game->builder ? sw_builder_plan(game->builder) : NULL;
    game->world = sw_world_new(content, plan, &game->bus);
    game->checkpoint = setup.practice ? sw_world_new(content, plan, &game->bus) : NULL;
    if (!plan || !game->world || (setup.practice && !game->checkpoint) ||
        !sw_view_open(&game->view, content, plan)) {
        sw_game_free(game);
        return NULL;
    }
    game->world->run = (sw_run){.seed = setup.seed,
                                .dice = sw_random_stream(setup.seed, DICE_STREAM),
                                .depth = sw_max(1, setup.depth),
                                .edicts = setup.edicts,
                                .level = sw_first_level_at(sw_max(1, setup.depth))};
    game->wording = setup.wording;
    game->view.status.developer = setup.developer;
    game->view.status.practice = setup.practice;
    sw_bus_subscribe(&game->bus, SW_EVENT_ANY, sw_rules_listen, game->world);
    sw_bus_subscribe(&game->bus, SW_EVENT_ANY, narrate, game);
    return game;
}

/* `errand_wants` is empty if no way down is barred, or if the lessons have yet to teach it. */
static void tell_errand(sw_game *game)
{
    const sw_errand_kind *errand = game->world->plan->errand;
    if (errand && *game->view.status.errand_wants)
        sw_crawl_add(&game->view.crawl, errand->barred, SW_TONE_PLAIN, game->world->run.turn);
}

void sw_game_arrive(sw_game *game)
{
    sw_world *world = game->world;
    sw_view_forget_level(&game->view);
    world->progress.arrived = world->run.turn;
    memset(world->run.uses, 0, sizeof world->run.uses);
    world->run.stock = (sw_stock){0};
    sw_start_etude(world);
    sw_draw_stock(world);
    sw_refresh_traits(world);
    sw_settle_spikes(world);
    sw_bus_publish(world->bus, (sw_event){.type = SW_EVENT_ARRIVED,
                                          .actor = sw_party_of(sw_player(world)),
                                          .at = sw_player_at(world),
                                          .amount = world->run.depth,
                                          .text = world->plan->name});
    if (world->run.turn == 0)
        sw_proclaim_edicts(world);
    sw_announce_first_room(world);
    sw_follow_visit(world);
    /* Observe before delivering, so that no listener reads a view of the last level. */
    sw_view_observe(&game->view, world);
    sw_bus_deliver(world->bus);
    tell_errand(game);
    sw_update_fights(world);
    sw_bus_deliver(world->bus);
    sw_view_observe(&game->view, world);
    if (game->checkpoint)
        sw_world_copy(game->checkpoint, world);
}

void sw_game_go_to_level(sw_game *game, sw_destination to)
{
    sw_world *world = game->world;
    sw_bus_deliver(world->bus); /* while what the events name still exists */
    sw_object traveller = *sw_player(world);
    sw_generate_level(world, game->builder, to);
    traveller.id = sw_player(world)->id;
    traveller.mind = (sw_mind){0};
    *sw_player(world) = traveller;
    sw_game_arrive(game);
}

static bool pack_item(sw_world *world, const sw_kind *kind)
{
    const bool fits = kind->class_ == SW_LOOT && (kind->slot || kind->packed) &&
                      sw_has_room_for(world->content, &world->run, kind);
    world->run.pack[kind->index] += fits;
    return fits;
}

/* Levels are made with the first princess in them, so that they are the same for all. */
static bool dress_princess(sw_world *world, sw_setup setup, sw_errors *errors)
{
    sw_object *her = sw_player(world);
    if (setup.princess)
        sw_object_become(her, setup.princess);
    if (her->kind->starts_with)
        pack_item(world, her->kind->starts_with);
    for (const sw_kind *const *kind = setup.pack; kind && *kind; kind++)
        if (!pack_item(world, *kind))
            return sw_errors_add(errors, NULL, 0, "she has no place in her pack for '%s'",
                                 (*kind)->id.text);
    return true;
}

/* A wing that is asked for by name, or that a shape belongs to, comes without risk or reward. */
static bool generate_first_level(sw_game *game, sw_setup setup, sw_errors *errors)
{
    sw_world *world = game->world;
    const sw_content *content = world->content;
    const sw_reading reading = {.errors = errors, .context = content};
    const sw_wing *wing = setup.wing ? sw_expect_wing(&reading, setup.wing) : NULL;
    const sw_room_shape *shape = setup.shape ? sw_expect_shape(&reading, setup.shape) : NULL;
    if ((setup.wing && !wing) || (setup.shape && !shape))
        return false;
    if (!wing && shape && shape->wings.count)
        wing = shape->wings.items[0];
    const int depth = wing && !setup.depth ? sw_clamp(wing->depths.low, 1, content->depth_count)
                                           : world->run.depth;
    sw_destination to = sw_follow_first_ways(content, &world->run, depth);
    if (wing)
        to = (sw_destination){to.depth,      to.level,  wing,        &sw_no_clause,
                              &sw_no_clause, to.edicts, to.household};
    if (setup.one_fight && !to.wing && content->depths[depth - 1].level)
        return sw_errors_add(errors, NULL, 0,
                             "depth %d is a level file, so a generated fight there needs a wing",
                             depth);
    if (setup.one_fight)
        sw_generate_one_fight(world, game->builder, to, shape);
    else
        sw_generate_level(world, game->builder, to);
    return true;
}

sw_game *sw_game_new(const sw_content *content, sw_setup setup, sw_errors *errors)
{
    if (setup.depth < 0 || setup.depth > content->depth_count) {
        sw_errors_add(errors, NULL, 0, "there is no depth %d; the dungeon has depths 1 to %d",
                      setup.depth, content->depth_count);
        return NULL;
    }
    if (setup.edicts < 0 || setup.edicts > content->edict_count) {
        sw_errors_add(errors, NULL, 0, "a run can have 0 to %d edicts, not %d",
                      content->edict_count, setup.edicts);
        return NULL;
    }
    if (setup.princess && setup.princess->class_ != SW_PLAYER) {
        sw_errors_add(errors, NULL, 0, "'%s' is not a princess", setup.princess->id.text);
        return NULL;
    }
    sw_game *game = sw_game_blank(content, setup);
    if (!game) {
        sw_errors_add(errors, NULL, 0, "out of memory");
        return NULL;
    }
    const bool made = setup.level ? sw_load_level(game->world, game->builder, *setup.level, errors)
                                  : generate_first_level(game, setup, errors);
    if (!made || !dress_princess(game->world, setup, errors)) {
        sw_game_free(game);
        return NULL;
    }
    sw_game_arrive(game);
    return game;
}

void sw_game_free(sw_game *game)
{
    if (!game)
        return;
    sw_view_close(&game->view);
    sw_bus_close(&game->bus);
    sw_builder_free(game->builder);
    sw_world_free(game->checkpoint);
    sw_world_free(game->world);
    free(game);
}

static void copy_world(sw_game *owner, sw_world *to, const sw_world *from)
{
    sw_world_copy(to, from);
    to->plan = sw_builder_plan(owner->builder);
    to->bus = &owner->bus;
}

sw_game *sw_game_copy(const sw_game *game)
{
    sw_game *copy = game->busy ? NULL
                               : sw_game_blank(game->world->content,
                                               (sw_setup){.practice = game->checkpoint != NULL});
    if (!copy)
        return NULL;
    sw_builder_copy(copy->builder, game->builder);
    copy_world(copy, copy->world, game->world);
    if (game->checkpoint)
        copy_world(copy, copy->checkpoint, game->checkpoint);
    copy->wording = game->wording;
    sw_view_copy(&copy->view, &game->view);
    return copy;
}

const sw_view *sw_game_view(const sw_game *game)
{
    return &game->view;
}

bool sw_game_subscribe(sw_game *game, sw_event_type type, sw_listener *listener, void *context)
{
    return sw_bus_subscribe(&game->bus, type, listener, context);
}
