/* How the map spells and paints what is on it. */
#include "support/screen.h"

/* The slime keeps its ring of three, so one step east puts it on the next tile. */
static const char *slime_on(const char *thing, const char *flags)
{
    write_text("mod/a.ini", "[loot antidote]\nglyph = <\n[terrain bog]\nglyph = !!\nsymbol = ××\n"
                            "[monster pink-slime]\nhealth = 99\n");
    launch_level("", format("row = @..st...\nplace = s monster pink-slime\nplace = t %s\n", thing),
                 format("--data mod --animation=no %s", flags));
    take_turns("l");
    const sw_point her = await_cursor_on('@');
    const sw_point slime = {her.x + 6, her.y};
    assert_int_equal(paint_at(slime).character, 's');
    return format("%x", (unsigned)paint_at((sw_point){slime.x + 1, slime.y}).character);
}

TEST(what_is_underfoot_is_never_spelt_like_a_state_a_mark_or_another_class)
{
    static const char *const classes[][3] = {{"loot tonic", "loot antidote", "key"},
                                             {"terrain bog"},
                                             {"plate cracked-floor"},
                                             {"way-down"}};
    for (int ascii = 0; ascii < 2; ascii++) {
        /* A space, ! < * z, the signs of marks, and those of spikes. */
        const char *taken = " 0 20 21 3c 2a 7a 78 58 7d 7b 5d d7 2194 21d4 21ae "
                            "2c 7e 5e 2e 25b5 25ed 25b2 2581 ";
        for (int i = 0; i < SW_COUNT(classes); i++) {
            const char *sign = "";
            for (int j = 0; j < 3 && classes[i][j]; j++) {
                sign = slime_on(classes[i][j], ascii ? "--ascii" : "");
                assert_lacks(taken, format(" %s ", sign));
            }
            taken = format("%s%s ", taken, sign);
        }
    }
}

TEST(an_ally_has_a_sign_of_her_own)
{
    write_text("mod/a.ini", "[monster page]\ntraits = ally\nmarks = nothing\n");
    launch_level("", "row = @..p\nplace = p monster page\n", "--data mod");
    assert_has(screen_row(cursor().y), "p♡");
}

TEST(spikes_have_a_shape_for_each_state)
{
    launch_level("", "row = @.^\n", "--theme monochrome");
    const char *seen = "";
    for (int turn = 0; turn < 4; turn++) {
        seen = format("%s%s", seen, screen_row(cursor().y));
        take_turns(".");
    }
    assert_has(seen, "▵▵");
    assert_has(seen, "◭◭");
    assert_has(seen, "▲▲");
}

/* The page's marks are the test's own, so that balance cannot move them. */
static void await_marks(const char *more_data, const char *level, const char *flags)
{
    write_text("mod/a.ini",
               format("[monster page]\naim = its-line\nmarks = 0,0 1,0 2,0 3,0\n%s", more_data));
    launch_level("", level, format("--data mod --animation=no %s", flags));
    for (int turns = 0; !strstr(screen(), "p!"); turns++) {
        assert_in_range(turns, 0, 9);
        take_turns(".");
    }
}

TEST(a_mark_tints_the_floor_says_whose_it_is_and_leaves_a_thing_readable)
{
    await_marks("", "row = ........\nrow = p..@k...\nplace = p monster page\n", "");
    const sw_point her = await_cursor_on('@');
    assert_has(screen_row(her.y), "@×k××p×p·░");
    const int floor = paint_at((sw_point){her.x + 8, her.y}).paper;
    const int tint = paint_at((sw_point){her.x + 4, her.y}).paper;
    assert_int_not_equal(tint, floor);
    assert_int_equal(paint_at((sw_point){her.x + 2, her.y}).paper, tint);
}

TEST(in_monochrome_she_stands_out_from_the_marks_that_she_is_on)
{
    await_marks("", "row = ........\nrow = p..@....\nplace = p monster page\n",
                "--theme monochrome");
    const sw_point her = await_cursor_on('@');
    assert_false(paint_at(her).reverse);
    assert_true(paint_at((sw_point){her.x + 1, her.y}).reverse);
}

TEST(a_carried_mark_differs_by_glyph)
{
    const char *level = "row = ........\nrow = p..@....\nplace = p monster page\n";
    await_marks("carried = yes\n", level, "");
    assert_has(screen(), "@↔↔p↔p");
    await_marks("carried = yes\n", level, "--ascii");
    assert_has(screen(), "@}}p}p");
    await_marks("carried = no\n", level, "--ascii");
    assert_has(screen(), "@xxpxp");
}

TEST(laid_marks_that_will_move_are_announced_and_the_look_command_says_whose_they_are)
{
    const char *level = "row = ........\nrow = p..@....\nplace = p monster page\n";
    await_marks("carried = yes\n", level, "");
    assert_has(screen(), "↔ moves too");
    type("xl");
    await("The page's mark is carried");
    await_marks("carried = no\n", level, "");
    assert_lacks(screen(), "moves too");
    type("xl");
    await("The page's mark strikes here");
}

#define LINE_OF_THREE \
    "aim = its-line\nmarks = -1,0 0,0 1,0\ncount = 2\ntemperament = calm\ncarried = "

TEST(marks_that_overlap_show_which_are_carried_on_bare_floor_and_beside_her)
{
    static const char *const cases[][3] = {{"no", "no", "xx@Xxx"},
                                           {"no", "yes", "x}@]x}"},
                                           {"yes", "no", "x}@]x}"},
                                           {"yes", "yes", "}}@{}}"}};
    for (int i = 0; i < SW_COUNT(cases); i++) {
        write_text("mod/a.ini", format("[monster page]\n%s%s\n[monster sweeper]\n%s%s\n",
                                       LINE_OF_THREE, cases[i][0], LINE_OF_THREE, cases[i][1]));
        launch_level("",
                     "row = .......\nrow = p..@..w\nplace = p monster page\n"
                     "place = w monster sweeper\n",
                     "--data mod --animation=no --ascii");
        for (int turns = 0; !strstr(screen(), "p!"); turns++) {
            assert_in_range(turns, 0, 9);
            take_turns(".");
        }
        assert_has(screen(), cases[i][2]);
    }
}

TEST(a_thing_of_two_columns_gives_one_to_the_sign_of_a_mark)
{
    await_marks("",
                "row = ........\nrow = p..@Oc..\nplace = p monster page\nplace = O pit\n"
                "place = c terrain north-current\n",
                "");
    assert_has(screen(), "@×◖×↑××p");
}

TEST(a_closed_door_has_no_fill_that_could_be_taken_for_a_mark)
{
    launch_level("", "row = +.@..\n", "");
    const sw_point her = await_cursor_on('@');
    assert_int_equal(paint_at((sw_point){her.x - 4, her.y}).paper,
                     paint_at((sw_point){her.x + 4, her.y}).paper);
}

TEST(among_256_colours_the_floor_is_stippled_in_its_own_hue)
{
    static const struct {
        const char *floor;
        int ink;
    } cases[] = {{"#2e1e20", 52}, {"#1f301f", 22}, {"#162a32", 23}};
    for (int i = 0; i < SW_COUNT(cases); i++) {
        write_text("mod/a.ini", format("[look odd]\nfloor = %s\n", cases[i].floor));
        launch_level("", "look = odd\nrow = @..\n", "--data mod");
        const sw_point her = await_cursor_on('@');
        assert_has(screen_row(her.y), "@ ·░");
        assert_int_equal(paint_at((sw_point){her.x + 3, her.y}).ink, cases[i].ink);
    }
}

TEST(a_fight_in_a_corner_of_a_large_level_is_clear_of_the_edges_and_the_camera_holds)
{
    const char *row = "row = ........................................\n";
    const char *level = "row = @..s....................................\n";
    for (int y = 0; y < 25; y++)
        level = format("%s%s", level, row);
    launch_level("", format("%splace = s monster pink-slime\n", level), "");
    const sw_point her = await_cursor_on('@');
    assert_in_range(her.x, 2 * 3, 2 * 12);
    assert_in_range(her.y, 2 + 3, 2 + 7);
    take_turns("j");
    assert_int_equal(await_cursor_on('@').y, her.y + 1);
}

TEST(a_long_announcement_moves_the_map_only_as_far_as_it_must_to_show_her)
{
    const char *speech = "Hear ye.";
    const char *field = "";
    for (int i = 0; i < 20; i++) {
        speech = format("%s And hear ye again.", speech);
        field = format("%srow = ...\n", field);
    }
    const char *level = format("%srow = @a.\nrow = ...\nrow = ...\nrow = ...\nrow = b..\n%s"
                               "place = a announcer %s\nplace = b announcer Now. %s\n",
                               field, field, speech, speech);
    launch_level("", level, "");
    const int row = await_cursor_on('@').y;
    take_turns("l");
    assert_has(screen_row(14), "»");
    assert_int_equal(await_cursor_on('@').y, row);
    take_turns("h");
    assert_has(screen_row(17), "Crawl");
    assert_int_equal(await_cursor_on('@').y, row);
    take_turns("jjjj");
    assert_has(screen_row(14), "»");
    assert_int_equal(await_cursor_on('@').y, 10);
}

TEST(light_falls_off_from_her_and_what_is_remembered_has_none)
{
    launch_level("", "row = @...............\n", "");
    take_turns("llllllllll");
    const sw_point her = await_cursor_on('@');
    const int near = paint_at((sw_point){her.x - 2, her.y}).paper;
    const int far = paint_at((sw_point){her.x - 12, her.y}).paper;
    const int remembered = paint_at((sw_point){her.x - 18, her.y}).paper;
    assert_true(near > far && far > remembered); /* these are among the greys, which run upward */
    assert_int_equal(paint_at((sw_point){her.x - 18, her.y}).character, 0xb7);
}

TEST(things_near_and_far_share_one_paper_so_that_her_light_does_not_resend_them)
{
    launch_level("", "row = V@.....V\nplace = V decor vase\n", "");
    const sw_point her = await_cursor_on('@');
    const int middle = paint_at((sw_point){her.x + 4, her.y}).paper;
    assert_true(paint_at(her).paper > middle);
    assert_true(paint_at((sw_point){her.x + 10, her.y}).paper < middle);
    assert_int_equal(paint_at((sw_point){her.x - 2, her.y}).paper, middle);
    assert_int_equal(paint_at((sw_point){her.x + 12, her.y}).paper, middle);
}

TEST(a_look_in_data_sets_the_walls_and_accents_and_no_wide_one_shifts_a_column)
{
    write_text("mod/a.ini", "[look odd]\nwall = #00875f\npattern = ab\naccents = ˚\n"
                            "accent-chance = 100\n[look wide]\npattern = 姫\naccents = 姫\n"
                            "accent-chance = 100\n");
    launch_level("", "look = odd\nrow = @..\n", "--data mod");
    const sw_point her = await_cursor_on('@');
    assert_has(screen_row(her.y), "@ ·˚·˚ab");
    assert_int_equal(paint_at((sw_point){her.x + 6, her.y}).paper, 29);
    launch_level("", "look = wide\nrow = @..k\n", "--data mod");
    assert_has(screen(), "@ · · k ");
}
