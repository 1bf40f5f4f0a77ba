#include "dungeon/arbiter.h"
#include "rules/move.h"
#include "support/scene.h"

static const char *cell(sw_class resident, sw_column mover)
{
    static const char *const actions[SW_ENTRY_ACTIONS] = {
        [SW_DO_NOTHING] = "",           [SW_DO_ATTACK] = " attack",
        [SW_DO_TAKE] = " take",         [SW_DO_OPEN_OR_EMPTY] = " open or empty",
        [SW_DO_SEARCH] = " search",     [SW_DO_PULL] = " pull",
        [SW_DO_HURT] = " hurt",         [SW_DO_HURT_IF_UP] = " hurt if up",
        [SW_DO_ANNOUNCE] = " announce", [SW_DO_OPEN] = " open",
        [SW_DO_FALL] = " fall",         [SW_DO_BREAK] = " break",
        [SW_DO_SHOVE] = " shove",       [SW_DO_SNARE] = " snare",
        [SW_DO_PRESS] = " press",       [SW_DO_TREAD] = " tread",
        [SW_DO_GREET] = " greet"};
    const sw_ruling ruling = sw_arbitrate(resident, mover);
    return format("%s%s", ruling.verdict == SW_ACCEPT ? "accept" : "refuse",
                  actions[ruling.action]);
}

TEST(no_cell_is_missing)
{
    for (int resident = 0; resident < SW_CLASSES; resident++)
        for (int mover = 0; mover < SW_COLUMNS; mover++)
            if (sw_arbitrate((sw_class)resident, (sw_column)mover).verdict == SW_UNRULED)
                FAIL("%s has no cell for mover %d", sw_classes[resident].name, mover);
}

TEST(every_cell_is_as_the_rules_give_it)
{
    /* clang-format off */
    static const char *const rules[SW_CLASSES][SW_COLUMNS] = {
        /*                 monster              player                  pathfinder */
        [SW_PLAYER]     = {"refuse attack",     "refuse",               "accept"},
        [SW_MONSTER]    = {"refuse",            "refuse attack",        "accept"},
        [SW_KEY]        = {"accept",            "accept take",          "accept"},
        [SW_LOOT]       = {"accept",            "accept take",          "accept"},
        [SW_CHEST]      = {"refuse",            "refuse open or empty", "accept"},
        [SW_DECOR]      = {"refuse",            "refuse search",        "accept"},
        [SW_LEVER]      = {"refuse",            "refuse pull",          "accept"},
        [SW_SPIKES]     = {"accept hurt if up", "accept hurt",          "accept"},
        [SW_ANNOUNCER]  = {"accept",            "accept announce",      "accept"},
        [SW_DOOR]       = {"accept open",       "accept open",          "accept open"},
        [SW_WAY_DOWN]   = {"accept",            "accept",               "accept"},
        [SW_PATHFINDER] = {"accept",            "accept",               "accept"},
        [SW_PIT]        = {"refuse",            "refuse",               "accept"},
        [SW_WEB]        = {"accept snare",      "accept snare",         "accept"},
        [SW_BLOCK]      = {"refuse",            "refuse",               "accept"},
        [SW_GATE]       = {"refuse",            "refuse",               "accept"},
        [SW_PLATE]      = {"accept press",      "accept press",         "accept"},
        [SW_ANCHOR]     = {"accept",            "accept",               "accept"},
        [SW_TERRAIN]    = {"accept tread",      "accept tread",         "accept"},
        [SW_DRESSMAKER] = {"refuse",            "refuse greet",         "accept"},
    };
    /* clang-format on */
    for (int resident = 0; resident < SW_CLASSES; resident++)
        for (int mover = 0; mover <= SW_AS_PATHFINDER; mover++)
            assert_string_equal(cell((sw_class)resident, (sw_column)mover), rules[resident][mover]);
}

TEST(each_later_column_differs_from_an_earlier_one_only_where_it_should)
{
    static const struct {
        sw_column column, like;
        const char *but[SW_CLASSES];
    } columns[] = {
        {SW_AS_FLINCHING,
         SW_AS_MONSTER,
         {[SW_PLAYER] = "refuse",
          [SW_DECOR] = "refuse break",
          [SW_LEVER] = "refuse pull",
          [SW_PIT] = "accept fall"}},
        {SW_AS_SHOVING, SW_AS_FLINCHING, {[SW_MONSTER] = "refuse shove"}},
        {SW_AS_FLYING,
         SW_AS_MONSTER,
         {[SW_SPIKES] = "accept",
          [SW_PIT] = "accept",
          [SW_PLATE] = "accept",
          [SW_TERRAIN] = "accept"}},
        {SW_AS_LEAPING,
         SW_AS_MONSTER,
         {[SW_PLAYER] = "refuse",
          [SW_SPIKES] = "accept",
          [SW_ANNOUNCER] = "accept announce",
          [SW_WEB] = "accept",
          [SW_PLATE] = "accept",
          [SW_TERRAIN] = "accept"}},
        {SW_AS_HIGH_LEAPING,
         SW_AS_LEAPING,
         {[SW_MONSTER] = "accept",
          [SW_CHEST] = "accept",
          [SW_DECOR] = "accept",
          [SW_LEVER] = "accept",
          [SW_DRESSMAKER] = "accept"}},
        {SW_AS_SLIDING,
         SW_AS_PLAYER,
         {[SW_MONSTER] = "refuse",
          [SW_CHEST] = "refuse",
          [SW_DECOR] = "refuse",
          [SW_LEVER] = "refuse",
          [SW_DRESSMAKER] = "refuse"}},
        {SW_AS_FLYING_BLIND, SW_AS_FLYING, {[SW_PLAYER] = "refuse"}},
    };
    assert_int_equal(SW_COUNT(columns), SW_COLUMNS - SW_AS_FLINCHING);
    for (int i = 0; i < SW_COUNT(columns); i++)
        for (int row = 0; row < SW_CLASSES; row++)
            assert_string_equal(cell((sw_class)row, columns[i].column),
                                columns[i].but[row] ? columns[i].but[row]
                                                    : cell((sw_class)row, columns[i].like));
}

/* Starts a game with these on the tile east of her, placed in the `number`th of their orders. */
static void pile_up(const char *const residents[4], int number)
{
    const char *left[] = {residents[0], residents[1], residents[2], residents[3]};
    const char *drawing = "@x";
    for (int count = 4; count > 0; number /= count, count--) {
        drawing = format("%s\nplace = x %s", drawing, left[number % count]);
        left[number % count] = left[count - 1];
    }
    given(drawing);
}

TEST(one_refusal_stops_every_other_action_in_any_order)
{
    for (int order = 0; order < 24; order++) {
        pile_up((const char *[]){"announcer Hello.", "key", "spikes", "chest"}, order);
        play("east");
        assert_string_equal(heard(), "locked-out ");
        assert_at(status()->at, 0, 0);
    }
}

TEST(when_all_accept_every_action_runs_in_any_order)
{
    for (int order = 0; order < 24; order++) {
        pile_up((const char *[]){"announcer Hello.", "key", "spikes", "loot antidote"}, order);
        play("east");
        assert_string_equal(heard(), "moved packed packed announced spiked ");
        assert_int_equal(status()->keys, 1);
    }
}

TEST(a_creature_is_asked_before_a_thing)
{
    given("@=");
    const sw_object *intruder = sw_spawn(world(), kind_of(SW_MONSTER, "sack"), (sw_point){1, 0});
    assert_ptr_equal(sw_refuser(world(), (sw_point){1, 0}, SW_AS_PLAYER), intruder);
}

TEST(asking_changes_nothing)
{
    given("@k^+=&/");
    sw_world *before = scratch(sizeof *before);
    memcpy(before, world(), sizeof *before);
    for (int x = 0; x < 7; x++)
        assert_int_equal(sw_admits(world(), (sw_point){x, 0}, SW_AS_PLAYER), x >= 1 && x <= 3);
    assert_memory_equal(before, world(), sizeof *before);
}

TEST(a_monster_walks_over_keys_loot_and_proxies_and_opens_doors)
{
    given("@.......xxk!+B\nplace = x announcer Hello.");
    the(SW_MONSTER)->mind.pursuit = 8;
    play("6 wait");
    assert_map("@......B..k!+.");
    assert_int_equal(the(SW_DOOR)->state, SW_OPEN);
    assert_lacks(heard(), "announced");
}
