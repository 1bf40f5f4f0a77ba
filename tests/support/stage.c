#include "support/stage.h"

#include "dungeon/traits.h"
#include "rules/action.h"
#include "rules/spikes.h"

static sw_rect stage_area(sw_game *game, int piece, int orientation)
{
    const sw_shape_rows *rows = &sw_outline_piece(game->world, game->builder, piece).stage->rows;
    const bool swapped = orientation & SW_SWAP_AXES;
    return (sw_rect){
        {3, 3},
        {2 + (swapped ? rows->height : rows->width), 2 + (swapped ? rows->width : rows->height)}};
}

static int girth(sw_rect area)
{
    return 2 * (area.max.x - area.min.x + area.max.y - area.min.y + 2);
}

int stage_doors(sw_game *game, int piece)
{
    return girth(stage_area(game, piece, 0));
}

/* Returns the way in. */
static sw_direction find_door(sw_rect area, int door, sw_point *at)
{
    SW_EACH_POINT (inside, area) {
        for (sw_direction way = 0; way <= SW_WEST; way++) {
            *at = sw_step(inside, way);
            if (!sw_rect_holds(area, *at) && door-- == 0)
                return sw_turn_right(way, 2);
        }
    }
    return SW_NORTH;
}

static void step(sw_world *world, sw_direction way)
{
    sw_play_turn(world, (sw_command){SW_COMMAND_STEP, .direction = way});
    sw_bus_deliver(world->bus);
}

void stage_piece(sw_game *game, sw_piece_setting setting, int door)
{
    sw_world *world = game->world;
    sw_random random = sw_random_stream((uint64_t)door, 1);
    sw_point doorway = {0, 0};
    setting.area = stage_area(game, setting.piece, setting.orientation);
    setting.prize = sw_content_find(world->content, SW_LOOT, "veil");
    setting.random = &random;
    const sw_direction way_in = find_door(setting.area, door, &doorway);
    const sw_point outside = sw_step(doorway, sw_turn_right(way_in, 2));
    game->bus.subscription_count = 1; /* the rules alone, since the view is left behind */
    world->run = (sw_run){.depth = 1};
    world->imagined.luck = SW_AT_WORST;
    sw_world_clear(world);
    sw_builder_start(game->builder);
    sw_builder_dig(game->builder, setting.area);
    sw_builder_add_room(game->builder, setting.area);
    sw_builder_dig(game->builder, sw_rect_between(doorway, outside));
    sw_spawn(world, sw_usual_kind(world->content, SW_DOOR), doorway);
    sw_spawn(world, sw_usual_kind(world->content, SW_PLAYER), outside);
    sw_player(world)->body.limit = 1; /* healing would make every turn a new position */
    sw_set_piece(world, game->builder, setting);
    sw_builder_lock(game->builder);
    sw_refresh_traits(world);
    sw_settle_spikes(world);
    step(world, way_in);
    step(world, way_in);
}

static int count_in_piece(const sw_world *world, sw_class class_)
{
    int count = 0;
    SW_EACH_OF (object, &world->objects, class_)
        count += object->piece != 0;
    return count;
}

static bool is_won(const sw_world *world)
{
    return world->run.prizes >= sw_max(1, count_in_piece(world, SW_CHEST) - 1);
}

bool piece_is_open(const sw_world *world)
{
    bool barrier = count_in_piece(world, SW_PLATE) > 0;
    SW_EACH_OBJECT (part, &world->objects) {
        if (!part->piece)
            continue;
        if (sw_is(part, SW_GATE) || sw_is(part, SW_PIT))
            return false;
        barrier |= (sw_is(part, SW_LEVER) && !sw_has(world, part, SW_RESETS)) ||
                   (sw_is(part, SW_ANCHOR) && part->anchored.kind->class_ == SW_PIT);
    }
    return is_won(world) || (barrier && !count_in_piece(world, SW_SPIKES));
}

static sw_standing judge_opening(const sw_world *before, const sw_world *after)
{
    (void)before;
    return piece_is_open(after) ? SW_SOLVED : SW_UNSOLVED;
}

bool opens_within(const sw_game *game, int moves)
{
    return piece_is_open(game->world) ||
           sw_solve(game->world, (sw_puzzle){judge_opening, .most_moves = moves}).result ==
               SW_SOLUTION_FOUND;
}

/* Takes up to `steps` steps along the wall, and returns whether the piece opened. */
static bool walk_round(sw_world *world, bool clockwise, int steps)
{
    const sw_rect area = world->plan->rooms[sw_room_at(world->plan, sw_player_at(world))].area;
    for (; steps > 0 && !piece_is_open(world); steps--) {
        const sw_point at = sw_player_at(world);
        const bool against[SW_DIRECTIONS] = {at.y == area.min.y, at.x == area.max.x,
                                             at.y == area.max.y, at.x == area.min.x};
        sw_direction way = SW_NORTH;
        while (!against[sw_turn_right(way, clockwise ? 3 : 1)] || against[way])
            way++;
        step(world, way);
    }
    return piece_is_open(world);
}

bool opens_by_lapping(sw_game *game)
{
    sw_world *world = game->world;
    sw_world *start = sw_world_new(NULL, NULL, NULL);
    const int lap =
        girth(world->plan->rooms[sw_room_at(world->plan, sw_player_at(world))].area) - 4;
    bool opened = false;
    sw_world_copy(start, world);
    for (int clockwise = 0; clockwise < 2 && !opened; clockwise++) {
        opened = walk_round(world, clockwise, 2 * lap);
        sw_world_copy(world, start);
    }
    sw_world_free(start);
    return opened;
}

static sw_standing judge_fair_win(const sw_world *before, const sw_world *after)
{
    const sw_body *body = &sw_player(after)->body;
    const bool on_spikes = sw_resident(after, sw_player_at(after), SW_SPIKES) != NULL;
    SW_EACH_OF (monster, &after->objects, SW_MONSTER)
        if (monster->mind.angry)
            return SW_SPOILT;
    if (sw_room_at(after->plan, sw_player_at(after)) == SW_NO_ROOM ||
        body->health < sw_player(before)->body.health - on_spikes ||
        body->health < sw_player(after)->kind->health - count_in_piece(after, SW_SPIKES) ||
        count_in_piece(after, SW_CHEST) < count_in_piece(before, SW_CHEST))
        return SW_SPOILT;
    return is_won(after) ? SW_SOLVED : SW_UNSOLVED;
}

sw_solution win_prize(const sw_game *game)
{
    return sw_solve(game->world,
                    (sw_puzzle){judge_fair_win, true, .most_moves = SW_LONGEST_SOLUTION});
}
