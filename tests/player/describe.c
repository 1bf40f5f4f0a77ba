#include "support/scene.h"

static const char *look(int x, int y)
{
    const sw_description description = sw_view_describe(view(), thing_at(x, y));
    return format("%s", description.text);
}

TEST(a_monster_shows_its_numbers_and_the_odds_both_ways)
{
    with_data("[monster sack]\nspeed = 7\nstrength = 3\neffect = poison 2");
    given("@..S");
    assert_has(look(3, 0), "Health 500/500, Strength 3, Speed 7.");
    assert_has(look(3, 0), "You hit it 69% of the time, for 1 to 4.");
    assert_has(look(3, 0), "It hits you 88% of the time, for 1 to 3.");
    assert_has(look(3, 0), "Poisons for 2 turns.");
    assert_has(look(3, 0), "Walk into it to attack.");
    play("east");
    assert_has(look(3, 0), "You hit it 100% of the time");
}

TEST(an_etude_quotes_no_dice)
{
    with_data("[monster sack]\nspeed = 7\nstrength = 3");
    given("@..S\ngoal = clear");
    assert_has(look(3, 0), "You hit it 100% of the time, for 1.");
    assert_has(look(3, 0), "It hits you 100% of the time, for 3.");
}

TEST(looking_says_what_walking_in_would_do)
{
    given("@kA>/&=\n"
          "^!+....");
    assert_has(look(1, 0), "Step on it to take it.");
    assert_has(look(2, 0), "put it in your pack");
    assert_has(look(3, 0), "You can walk here.");
    assert_has(look(4, 0), "to pull it");
    assert_has(look(5, 0), "Nothing glints");
    assert_has(look(6, 0), "You have none.");
    assert_has(look(0, 1), "costs 1 Health");
    assert_has(look(1, 1), "Adds 4 to 10 Health");
    assert_has(look(2, 1), "to open it");
    play("east");
    assert_has(look(6, 0), "to spend a key");
    assert_has(look(0, 1), "rise in 1 turn.");
    assert_has(look(0, 1), "costs 5 to 8 Health");
}

TEST(every_verb_describes_itself)
{
    with_data("[loot health]\neffect = heal 1, strengthen 2, quicken 3, poison 4\n"
              "[loot speed]\neffect = weaken 1, slow 2, cure, release pathfinder");
    given("@!\"");
    assert_has(
        look(1, 0),
        "Adds 1 Health, even past the limit. Adds 2 Strength. Adds 3 Speed. Poisons for 4 turns.");
    assert_has(look(2, 0), "Takes 1 Strength, until cured. Takes 2 Speed, until cured. Cures "
                           "poison, lethargy and weakness. Releases a pathfinder");
}

TEST(nothing_tells_a_mimic_from_a_chest_or_a_curse_from_none)
{
    given("@.=c\nplace = c decor skeleton holds=key");
    const char *honest = format("%s %s", look(2, 0), look(3, 0));
    const sw_thing chest = *thing_at(2, 0);
    given("@.Mc\nplace = c decor skeleton curse=weakness holds=key");
    assert_string_equal(format("%s %s", look(2, 0), look(3, 0)), honest);
    assert_int_equal(thing_at(2, 0)->id, chest.id);
    assert_memory_equal(&thing_at(2, 0)->body, &chest.body, sizeof chest.body);
}

TEST(a_monster_that_items_cannot_hurt_says_so)
{
    given("@.S.K\nplace = K monster host");
    assert_has(look(4, 0), "not hurt or provoke");
    assert_lacks(look(2, 0), "not hurt or provoke");
}

TEST(a_reaction_that_does_nothing_is_still_described)
{
    with_data("[loot tiara]\non = wall: nothing");
    assert_true(*sw_content_describe_rules(content(), kind_of(SW_LOOT, "tiara")).text);
}
