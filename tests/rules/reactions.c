/* Triggers, chains and the verbs that reach several monsters, on items made for the purpose. */
#include "softwind/preview.h"
#include "softwind/wares.h"
#include "support/scene.h"

/* She wears two regalia, with these keys. */
static void wearing(const char *first, const char *second, const char *drawing)
{
    with_data(
        format("[loot a]\nglyph = [\nslot = regalia\n%s\n[loot b]\nglyph = [\nslot = regalia\n%s\n",
               first, second));
    given(drawing);
    carry("a");
    carry("b");
}

static int wounds_at(int x, int y)
{
    return object_at(x, y)->body.limit - object_at(x, y)->body.health;
}

TEST(one_effect_is_the_next_event_and_the_crawl_tells_each_link)
{
    wearing("name = sash\non = flinch: push 1", "name = orb\non = wall: harm 2", "@..S.");
    play("east");
    assert_map(".@..S");
    assert_int_equal(wounds_at(4, 0), 3);
    assert_said("The sash hurts the sack for 1.\nThe orb hurts the sack for 2.");
}

TEST(a_reaction_answers_once_a_turn_for_each_monster)
{
    wearing("on = wound: harm 1", "on = wall: push 1", "@..S");
    play("east");
    assert_int_equal(wounds_at(3, 0), 2);
}

TEST(a_chain_runs_down_a_row_of_monsters)
{
    wearing("on = collision: push 1", "", "@..SSS.O");
    for (int x = 4; x <= 5; x++)
        object_at(x, 0)->mind.stuck = true;
    play("east");
    assert_map(".@.SS.SO");
}

TEST(the_forecast_and_the_preview_see_a_chain)
{
    const sw_command east = {.type = SW_COMMAND_STEP, .direction = SW_EAST};
    sw_preview *preview = scratch(sizeof *preview);
    wearing("on = flinch: push 1", "on = kill: earn 4", "@..s.O");
    sw_view_preview(view(), east, preview);
    assert_string_equal(preview->forecast.effect, "kills slime");
    assert_int_equal(preview->forecast.favour, 5);
    assert_int_equal(preview->loss_count, 1);
    assert_at(preview->losses[0].at, 5, 0);
    play("east");
    assert_int_equal(status()->favour, 5);
}

TEST(a_stride_is_every_third_step_in_a_line)
{
    wearing("on = stride: earn 1", "", "@.........\n..........");
    play("2 east, wait, 2 east, south, 2 east");
    assert_int_equal(status()->favour, 0);
    play("east");
    assert_int_equal(status()->favour, 1);
    play("6 west");
    assert_int_equal(status()->favour, 3);
}

TEST(reactions_spare_her_allies_and_monsters_at_peace)
{
    wearing("on = wait: harm 1 on monsters within 3", "",
            "S#D.@..S\n###U####\nplace = D monster lady-in-waiting\nplace = U monster bear");
    play("wait");
    assert_int_equal(count_of(SW_MONSTER), 4);
    assert_null(strstr(said(), "bear for"));
    assert_int_equal(wounds_at(7, 0), 1);
}

TEST(a_monsters_verb_can_reach_its_allies_and_hers_can_reach_hers)
{
    with_data(
        "[monster nurse]\nglyph = N\nhealth = 5\nstrength = 1\ntemperament = calm\ncount = 1\n"
        "at-zero = heal 2 on allies within 6\n[loot a]\nglyph = [\nslot = regalia\non = wait: heal "
        "1 on allies within 3");
    given("S.D@..N\nplace = D monster lady-in-waiting\nplace = N monster nurse");
    const sw_object *sack = object_at(0, 0);
    const sw_object *lady = object_at(2, 0);
    const sw_object *nurse = object_at(6, 0);
    carry("a");
    play("2 wait");
    assert_int_equal(sack->body.health, 502);
    assert_int_equal(nurse->body.health, 5);
    assert_int_equal(lady->body.health, 3);
    assert_int_equal(status()->body.health, 20);
}

TEST(plain_harm_earns_favour_and_leaves_the_blade_proof_alone)
{
    wearing("on = wait: harm 9 on monsters within 3", "", "K..@..s\nplace = K monster host");
    play("wait");
    assert_map("K..@...");
    assert_int_equal(wounds_at(0, 0), 0);
    assert_int_equal(status()->favour, 1);
}

TEST(what_is_left_goes_beside_a_place_that_is_taken)
{
    wearing("on = wait: leave web", "", "@.");
    play("wait");
    assert_at(where(the(SW_WEB)), 1, 0);
}

TEST(descriptions_follow_the_data)
{
    wearing("on = landing: push 2 on monsters within 3\nimposes = wide\nextra-leaps = -1",
            "on = wall: harm 1 to 4, stun", "@");
    assert_string_equal(sw_view_describe_effect(view(), kind_of(SW_LOOT, "a")).text,
                        "When you land from a leap: pushes each monster within 3 back 2. A push "
                        "hurts for 1 for each tile that is blocked. "
                        "Monsters keep one pace further off. You can hold 1 leap fewer.");
    assert_has(sw_view_describe_kind(view(), kind_of(SW_LOOT, "b")).text,
               "furniture: hurts it for 1 to 4. Stuns it");
    assert_string_equal(sw_view_describe_partners(view(), kind_of(SW_LOOT, "b")).text,
                        "Combines with the a.");
    assert_string_equal(sw_view_describe_partners(view(), kind_of(SW_LOOT, "corsage")).text, "");
}

TEST(every_trait_that_can_be_worn_or_imposed_is_described)
{
    for (sw_trait trait = 0; trait < SW_TRAITS; trait++) {
        const sw_traits only = sw_traits_with((sw_traits){0}, trait);
        const sw_kind worn = {.class_ = SW_LOOT, .slot = SW_REGALIA, .traits = only};
        const sw_kind imposing = {.class_ = SW_LOOT, .slot = SW_REGALIA, .imposes = only};
        /* These make sense only on one kind, and not on every monster at once. */
        const bool imposable = sw_trait_suits(trait, SW_MONSTER) && trait != SW_STAKE &&
                               trait != SW_VITAL && trait != SW_LURES && trait != SW_LEADS;
        if ((sw_trait_suits(trait, SW_PLAYER) &&
             !*sw_content_describe_rules(content(), &worn).text) ||
            (imposable && !*sw_content_describe_rules(content(), &imposing).text))
            FAIL("%s has no words", sw_trait_rows[trait].name);
    }
}

TEST(a_bad_reaction_is_refused_with_its_cause)
{
    static const char *const cases[][2] = {
        {"wall harm 1", "needs a trigger, a colon and verbs"},
        {"wal: harm 1", "wall"},
        {"wall: swap", "swap moves her"},
        {"wait: harm 1 on monsters", "on monsters within N"},
        {"wait: harm 1 on monsters within 8", "1 to 7"},
        {"wait: reel 1 on allies within 2", "cannot reach several"},
    };
    for (int i = 0; i < SW_COUNT(cases); i++) {
        sw_errors errors = {0};
        const sw_source data = source_of(format("[loot sash]\non = %s", cases[i][0]));
        assert_null(sw_content_load(&data, 1, &errors));
        assert_has(errors.lines[0], cases[i][1]);
    }
}

TEST(a_monster_that_she_did_not_see_sets_nothing_off)
{
    for (int light = 3; light <= 4; light++) {
        wearing("on = collision: harm 2", "",
                format("@..SS\nlight = %d\nplace = S monster sack\nplace = S terrain west-belt",
                       light));
        sw_remove(world(), sw_resident(world(), (sw_point){3, 0}, SW_TERRAIN));
        object_at(3, 0)->mind.stuck = object_at(4, 0)->mind.stuck = true;
        play("wait");
        assert_has(heard(), "collided");
        assert_int_equal(wounds_at(3, 0), light == 4 ? 2 : 0);
    }
}

TEST(favour_stops_at_the_most_that_a_save_holds)
{
    wearing("on = wait: earn 999", "", "@.");
    world()->run.favour = SW_MAX_FAVOUR - 1;
    play("wait");
    reload();
    assert_int_equal(status()->favour, SW_MAX_FAVOUR);
}
