/* Each rule that an edict can change, with and without it. */
#include "softwind/edicts.h"

#include <stdio.h>

#include "dungeon/traits.h"
#include "rules/combat.h"
#include "rules/counts.h"
#include "rules/pack.h"
#include "rules/verbs_of_herding.h"
#include "softwind/journey.h"
#include "support/scene.h"

/* Makes `rule` all that the first edict does. */
static void first_edict_is(const char *rule)
{
    static char data[200];
    snprintf(data, sizeof data, "[edict %s]\nfine = 0\n%s\n", sw_content_edict(content(), 0).id,
             rule);
    with_data(data);
}

static void under(int edicts, const char *drawing)
{
    given_with((sw_setup){.edicts = edicts}, format("%s\n[room Hall]\narea = 0,0 to %d,0", drawing,
                                                    (int)strcspn(drawing, "\n") - 1));
}

/* Puts every monster in a fight that began on turn 0. */
static sw_fight *begin_fight(int par)
{
    SW_EACH_OF (monster, &world()->objects, SW_MONSTER)
        monster->fight_id = 1;
    world()->progress.fights[0] = (sw_fight){SW_FIGHT_ON, .par = par, .hidden_threat = 99};
    return &world()->progress.fights[0];
}

TEST(there_are_twelve_and_each_changes_a_rule)
{
    assert_int_equal(sw_content_edicts(content()), 12);
    for (int i = 0; i < 12; i++) {
        assert_true(*sw_content_edict(content(), i).says);
        assert_memory_not_equal(sw_first_edicts(content(), i), sw_first_edicts(content(), i + 1),
                                sizeof(sw_edict_rules));
    }
    assert_null(sw_content_edict(content(), 12).id);
}

TEST(a_run_cannot_have_more_than_there_are)
{
    sw_errors errors = {0};
    assert_null(sw_game_new(content(), (sw_setup){.edicts = 13}, &errors));
    assert_has(errors.lines[0], "0 to 12 edicts");
}

TEST(they_are_saved)
{
    start((sw_setup){.edicts = 7});
    reload();
    assert_int_equal(status()->edicts, 7);
}

TEST(numbers_add_up_to_a_limit)
{
    with_data("[edict a]\nscar = 2\n[edict b]\nscar = 9\n");
    assert_int_equal(sw_first_edicts(content(), 13)->scar,
                     sw_first_edicts(content(), 12)->scar + 2);
    assert_int_equal(sw_first_edicts(content(), 14)->scar, 9);
}

TEST(levels_change)
{
    first_edict_is("budget = 3\nwind-cut = 50\nstairs-cut = 100");
    start((sw_setup){0});
    const sw_depth usual =
        sw_settings_for(content(), sw_destination_below(content(), &world()->run, 0));
    start((sw_setup){.edicts = 1});
    const sw_destination to = sw_destination_below(content(), &world()->run, 0);
    const sw_depth harder = sw_settings_for(content(), to);
    assert_int_equal(harder.budget.low, usual.budget.low + 3);
    assert_int_equal(harder.wind, (usual.wind + 1) / 2);
    assert_int_equal(harder.mends, to.reward->mends);
}

TEST(traits_are_imposed)
{
    first_edict_is("imposes = slides");
    under(1, ".@..s....");
    play("east");
    assert_map("..@....s.");
}

TEST(health_stops_returning_and_resting_says_so)
{
    first_edict_is("recovery-cut = 100");
    for (int edicts = 0; edicts <= 1; edicts++) {
        under(edicts, "@..");
        her()->body.health = 5;
        play("10 wait");
        assert_int_equal(status()->body.health, edicts ? 5 : 6);
    }
    sw_journey journey = {.goal = {.errand = SW_REST}};
    sw_command command;
    const char *why = "";
    assert_false(sw_journey_next(&journey, view(), &command, &why));
    assert_has(why, "Resting will not");
}

TEST(one_kill_no_longer_wins_a_leap_back)
{
    first_edict_is("leap-kills = 1");
    for (int edicts = 0; edicts <= 1; edicts++) {
        under(edicts, ".@..sO");
        world()->run.leaps_spent = 1;
        play("east");
        assert_int_equal(world()->run.leaps_spent, edicts);
    }
    under(1, ".@..sO\n...sO.");
    world()->run.leaps_spent = 1;
    play("east");
    assert_int_equal(world()->run.leaps_spent, 0);
}

TEST(no_pin_adds_a_slot_past_the_limit)
{
    first_edict_is("fewer-regalia = 4");
    under(1, "@.");
    assert_int_equal(status()->regalia_slots, 2);
    assert_false(sw_can_add_slot(content(), &world()->run, SW_REGALIA));
    assert_true(sw_can_add_slot(content(), &world()->run, SW_TOOL_SLOT));
}

TEST(regalia_cannot_kill_but_tools_can)
{
    first_edict_is("regalia-spare = 1");
    under(1, "@..s");
    sw_verb_call call = {world(), the(SW_MONSTER), .source = kind_of(SW_LOOT, "sceptre"),
                         .amount = 99};
    sw_harm_plainly(call);
    assert_int_equal(the(SW_MONSTER)->body.health, 1);
    call.source = kind_of(SW_LOOT, "cane");
    sw_harm_plainly(call);
    assert_int_equal(count_of(SW_MONSTER), 0);
}

TEST(counts_drop_faster_once_she_is_late)
{
    first_edict_is("late-haste = 1");
    for (int par = 0; par <= 1; par++) {
        under(1, ".@..p.");
        begin_fight(par);
        const int count = sw_count_of(world(), the(SW_MONSTER));
        play("wait");
        assert_int_equal(sw_count_of(world(), the(SW_MONSTER)), count - (par ? 1 : 2));
    }
    assert_said("You are late");
}

TEST(a_lone_kill_strengthens_the_rest)
{
    first_edict_is("ranks-close = 2");
    under(1, "s..@..sO");
    begin_fight(9);
    const int health = object_at(0, 0)->body.health;
    play("east");
    assert_int_equal(the(SW_MONSTER)->body.health, health + 2);
    assert_said("close ranks");
}

TEST(only_the_first_wound_of_a_fight_scars)
{
    first_edict_is("scar = 2");
    under(1, "@..s");
    const int limit = her()->body.limit;
    sw_take_health(world(), her(), 1);
    assert_int_equal(her()->body.limit, limit);
    begin_fight(9);
    sw_take_health(world(), her(), 1);
    sw_take_health(world(), her(), 1);
    assert_int_equal(her()->body.limit, limit - 2);
}

TEST(wounds_and_breakages_cost_favour)
{
    first_edict_is("hurt-cut = 100");
    for (int edicts = 0; edicts <= 2; edicts++) {
        if (edicts == 2)
            with_data("[edict breakages]\nfine = 8\n");
        under(edicts > 0, "@.");
        world()->run.favour = 10;
        *begin_fight(9) =
            (sw_fight){SW_FIGHT_ON, .par = 9, .hurt = edicts < 2, .stakes = 9, .stakes_lost = 9};
        play("wait");
        assert_int_equal(status()->favour, ((int[]){15, 10, 0})[edicts]);
    }
}
