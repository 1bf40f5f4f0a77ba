#include "rules/offers.h"
#include "rules/pack.h"
#include "softwind/save.h"
#include "softwind/wares.h"
#include "support/scene.h"

static void at_dressmaker(uint64_t seed, int favour)
{
    given_with((sw_setup){.seed = seed}, ".@d\nplace = d dressmaker");
    world()->run.favour = favour;
    play("wait");
}

static sw_ware ware(int index)
{
    sw_ware found = {0};
    assert_true(sw_view_ware(view(), thing_at(2, 0), index, &found));
    return found;
}

static const char *buy(const sw_kind *kind)
{
    return format("buy %s", sw_kind_id(kind));
}

static int carried(const char *id)
{
    return sw_view_carried(view(), kind_of(SW_LOOT, id));
}

TEST(she_is_bumped_like_a_chest_and_sells_only_to_one_beside_her)
{
    at_dressmaker(1, 100);
    play("east");
    assert_has(heard(), "greeted");
    assert_at(status()->at, 1, 0);
    const sw_ware first = ware(0);
    play("west");
    assert_has(submit(buy(first.kind)).reason, "No dressmaker beside you");
    play(format("east, %s", buy(first.kind)));
    assert_int_equal(sw_view_carried(view(), first.kind), 1);
    assert_int_equal(status()->favour, 100 - first.price);
    assert_ptr_not_equal(ware(0).kind, first.kind);
}

TEST(spending_leaves_the_score_alone)
{
    at_dressmaker(1, 100);
    const int score = status()->score;
    play("buy pin");
    assert_int_equal(status()->score, score);
    assert_int_equal(status()->favour_earned, 100);
}

TEST(she_refuses_the_poor_the_well_and_the_overdressed)
{
    at_dressmaker(1, 0);
    assert_has(submit(buy(ware(0).kind)).reason, "too little Favour");
    at_dressmaker(1, 9000);
    assert_has(submit("buy mending").reason, "on sale, but you have no need");
    assert_has(submit("buy tonic").reason, "sells that");
    play(format("%s, %s, buy fresh-offers", buy(ware(0).kind), buy(ware(1).kind)));
    const sw_kind *fourth = ware(1).kind;
    play(buy(ware(0).kind));
    assert_has(submit(buy(fourth)).reason, "no free slot");
    assert_true(ware(0).lacks_slot);
    play(format("buy pin, %s", buy(fourth)));
    assert_int_equal(status()->regalia_slots, 4);
}

TEST(slots_grow_dearer_and_run_out)
{
    at_dressmaker(1, 900);
    const sw_kind *pin = kind_of(SW_LOOT, "pin");
    play("3 buy pin");
    assert_int_equal(status()->favour, 900 - 3 * pin->price - 3 * pin->markup);
    play("buy pocket");
    assert_has(submit("buy pin").reason, "no need");
    assert_has(submit("buy pocket").reason, "no need");
}

TEST(each_piece_of_regalia_makes_the_next_dearer_but_not_a_tool)
{
    at_dressmaker(1, 900);
    const sw_ware second = ware(1);
    const sw_ware tool = ware(2);
    play(buy(ware(0).kind));
    assert_true(second.kind->markup > 0);
    assert_int_equal(ware(0).price, second.price + second.kind->markup);
    assert_int_equal(ware(1).price, tool.price);
}

TEST(mending_stops_at_the_limit)
{
    at_dressmaker(1, 100);
    her()->body.health = 18;
    play("buy mending");
    assert_int_equal(status()->body.health, 20);
}

TEST(an_improved_form_takes_the_place_of_the_plain_one_for_good)
{
    given("f@d\nplace = d dressmaker\nplace = f loot fan");
    world()->run.favour = 100;
    assert_has(submit("buy fine-fan").reason, "sells that");
    carry("fan");
    play("buy fine-fan, west");
    assert_int_equal(carried("fine-fan"), 1);
    assert_int_equal(carried("fan"), 0);
    assert_said("You have one already");
}

TEST(offers_are_fresh_never_hers_and_sometimes_complete_her_build)
{
    int stocks = 0;
    int completing = 0;
    with_data("[loot pin-for-the-stunned]\nglyph = [\nslot = regalia\non = stun: reverse");
    EACH_SEED (seed, 30) {
        at_dressmaker(seed, 9000);
        carry("fine-corsage");
        carry("pin-for-the-stunned");
        for (int i = 0; i < 8; i++, stocks++) {
            const sw_stock old = world()->run.stock;
            play("buy fresh-offers");
            for (int j = 0; j < SW_STOCK_SIZE; j++) {
                const sw_kind *kind = world()->run.stock.kinds[j];
                assert_false(sw_owns_a_form_of(content(), &world()->run, kind));
                assert_ptr_not_equal(kind, world()->run.stock.kinds[(j + 1) % SW_STOCK_SIZE]);
                assert_true(kind != old.kinds[0] && kind != old.kinds[1] && kind != old.kinds[2]);
            }
            completing += sw_view_partner(view(), ware(0).kind, 0) != NULL;
        }
    }
    assert_in_range(100 * completing, 40 * stocks, 85 * stocks);
}

TEST(offers_depend_on_the_seed_and_not_on_the_dice)
{
    at_dressmaker(7, 100);
    play("buy fresh-offers");
    const sw_stock stock = world()->run.stock;
    at_dressmaker(7, 100);
    world()->run.dice.state++;
    play("5 wait, buy fresh-offers");
    assert_memory_equal(world()->run.stock.kinds, stock.kinds, sizeof stock.kinds);
    at_dressmaker(8, 100);
    play("buy fresh-offers");
    assert_memory_not_equal(world()->run.stock.kinds, stock.kinds, sizeof stock.kinds);
}

TEST(a_chest_never_offers_what_she_has)
{
    given("@k=");
    the(SW_CHEST)->offers[0] = kind_of(SW_LOOT, "fan");
    the(SW_CHEST)->offers[1] = kind_of(SW_LOOT, "veil");
    carry("fine-fan");
    play("3 east");
    assert_ptr_not_equal(thing_at(2, 0)->offers[0], kind_of(SW_LOOT, "fan"));
    assert_int_equal(sw_kind_slot(thing_at(2, 0)->offers[0]), SW_TOOL_SLOT);
    assert_ptr_equal(thing_at(2, 0)->offers[1], kind_of(SW_LOOT, "veil"));
}

TEST(she_stands_in_the_first_room_from_the_second_level_on)
{
    EACH_SEED (seed, (uint64_t)quick_or_soak(60, 5000)) {
        const int depth = 1 + (int)(seed % 10);
        start((sw_setup){.seed = seed, .depth = depth});
        assert_int_equal(count_of(SW_DRESSMAKER), depth > 1);
        if (depth > 1)
            assert_int_equal(sw_room_at(world()->plan, where(the(SW_DRESSMAKER))), 0);
    }
}
