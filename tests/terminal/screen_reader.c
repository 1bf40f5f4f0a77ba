/* The game in plain lines. */
#include "support/screen.h"

static const char *heard(const char *level, const char *keys)
{
    write_text("level.ini", format("[level]\nname = Yard\n%s", level));
    return hear("--level level.ini", keys);
}

TEST(each_turn_says_what_changed)
{
    const char *said =
        heard("row = ......\nrow = @k..p.\nplace = p monster page habit=stays\n", "l...");
    assert_has(said, "You see: key, 1 east.\npage, 4 east, 4 of 4 Health, marks in 3.\n");
    assert_has(said, "now have 1 key.\nTurn 1. Moved 1 east. Keys 1.\npage, 2 east 1 north,");
    assert_has(said, "You stand on a mark. Harm:");
    assert_int_equal(count_in(said, "You see: key"), 1);
}

TEST(a_journey_says_which_side_of_her_its_goal_is_on)
{
    assert_has(heard("row = @..#\nrow = ##/#\nplace = / lever", "ga"),
               "Beside you: lever, 1 south.");
    assert_has(heard("row = @k.#\nrow = ##=#", "o"), "Beside you: chest, 1 south.");
}

TEST(a_locked_door_is_one_thing)
{
    const char *said = heard("row = @.+.\nplace = + door\nplace = + gate locked-door", "Veg");
    assert_int_equal(count_in(said, "locked door, 2 east"), 5); /* the menu says it twice */
    assert_lacks(said, "shut");
}

TEST(commands_list_by_direction_and_distance)
{
    const char *level = "row = #..=#.\nrow = .@..+>\nrow = #.s.#.\nplace = s monster "
                        "pink-slime\n[room Hall]\narea = 1,0 to 3,2\n";
    assert_has(heard(level, "v"), "Monsters.\npink slime, 1 east 1 south,");
    assert_has(heard(level, "V"), "chest, 2 east 1 north\n");
    assert_has(heard(level, "e"),
               "Exits.\nopening, 1 west\ndoor, 3 east, shut\nFloor runs 1 north,");
    assert_has(heard(level, "c"), "\nnorth: safe");
    assert_has(heard(level, "c"), "\nleap west: blocked");
    assert_has(heard(level, "f"), "west: blocked.\nLeap which way?\n");
    assert_has(heard(level, "@"), "Status.\nHealth 20/20.");
}

/* Asking for the exits shows that the key before has been dealt with. Returns whether she moved. */
static bool press(char key)
{
    const size_t before = strlen(raw_output());
    type(format("%c", key));
    while (!strstr(raw_output() + before, "Floor runs") && !strstr(raw_output(), "School report")) {
        type("e"); /* again and again, since danger drops it */
        await("");
    }
    return strstr(raw_output() + before, "Moved") != NULL;
}

TEST(the_learning_level_can_be_finished_with_no_redrawing)
{
    sw_random random = {1};
    launch("env TERM=dumb softwind --learn --screen-reader");
    await("to list the things in sight");
    for (int rounds = 0; !strstr(raw_output(), "School report"); rounds++) {
        assert_in_range(rounds, 0, 300);
        press('N');
        if (!press('>') && !press('o'))
            press("hjkl"[sw_roll(&random, 0, 3)]);
    }
    await("Lessons passed");
    type("q");
    assert_int_equal(await_exit(), 0);
    assert_has(raw_output(), "The Gymnasium");
    assert_lacks(run("softwind --learn --screen-reader </dev/null").out, "Carry on");
    assert_lacks(raw_output(), "\033");
    assert_true(is_restored());
}

TEST(advice_names_the_menu_for_a_command_that_has_no_key)
{
    write_text("config", "[keys]\ngo = none\nhelp = none\nundo = none\n");
    write_text("level.ini", "[level]\nrow = @.");
    const char *said = hear("--config config --level level.ini", "o!");
    assert_has(said, "Try the menu's \"Go to a place that you have seen\" for places.");
    assert_has(said, "Press the menu's \"Help\" for help");
    assert_has(hear("--config config --etude 1", ""),
               "the menu's \"Undo a move of an etude\": undo.");
}

TEST(arriving_on_the_way_down_is_announced_each_time)
{
    const char *arrival = "You stand on the way down. Press > to take it.\n";
    assert_has(heard("row = @..>.", ">"), format("Moved 3 east.\n%s", arrival));
    assert_int_equal(count_in(heard("row = @>.", "l..lh"), arrival), 2);
    assert_has(run("softwind --screen-reader </dev/null").out, arrival); /* on resuming there */
    assert_has(heard("row = @>.\nway-down = barred", "l"),
               "You stand on the way down, which is barred.");
}

TEST(standing_on_an_item_that_she_has_no_room_for_is_announced)
{
    const char *said = heard("row = @fhcg\nplace = f loot fan\nplace = h loot hook\n"
                             "place = c loot cane\nplace = g loot glove",
                             "llll");
    assert_has(said, "You stand on the glove. Press d to swap for it.");
    assert_lacks(said, "You stand on the fan");
}
