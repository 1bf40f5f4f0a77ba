/* The panes round the map: the status, what she carries, the things in sight, and the threat. */
#include "support/screen.h"

#define HALL "[room Hall]\narea = 0,0 to 8,2\nbrisk = 3\n"

static const char *const looks[] = {"", "--ascii", "--theme monochrome", "--lean"};

static void launch_modded(const char *data, const char *level, const char *flags)
{
    write_text("mod/a.ini", data);
    launch_level("", level, format("--data mod --animation=no %s", flags));
}

/* What the status row has between two texts. */
static const char *status_between(const char *opening, const char *closing)
{
    const char *row = screen_row(0);
    assert_has(row, opening);
    const char *rest = strstr(row, opening) + strlen(opening);
    assert_has(rest, closing);
    return format("%.*s", (int)(strstr(rest, closing) - rest), rest);
}

TEST(the_health_gauge_is_full_only_until_she_is_hurt)
{
    for (int i = 0; i < SW_COUNT(looks); i++) {
        const char *block = strcmp(looks[i], "--ascii") == 0 ? "#" : "█";
        launch_modded("[monster page]\ndamage = 1 to 1\n",
                      "row = ....\nrow = @..p\nplace = p monster page\n", looks[i]);
        const int full = count_in(status_between("20/20", "Leaps"), block);
        assert_in_range(full, 8, 20);
        take_turns("....");
        assert_int_equal(count_in(status_between("19/20", "Leaps"), block), full - 1);
    }
}

TEST(the_wind_gauge_drains_and_then_counts_down_to_the_gale)
{
    launch_level("", "wind = 4\nrow = @..\n", "--ascii");
    const int full = count_in(status_between("Wind 4", "Depth"), "#");
    assert_in_range(full, 4, 10);
    take_turns("lh");
    assert_int_equal(count_in(status_between("Wind 2", "Depth"), "#"), full / 2);
    take_turns("lh");
    assert_has(screen_row(0), "Gale in ");
}

TEST(large_numbers_shrink_the_gauges_and_cut_nothing)
{
    launch_modded("[player princess]\nhealth = 999\n", "wind = 9000\nrow = @..\n", "--ascii");
    assert_has(screen_row(0), "Health 999/999 ###");
    assert_has(screen_row(0), "Wind 9000 ##");
    assert_has(screen_row(0), "Turn 0");
}

TEST(a_fight_shows_from_its_start_what_it_would_still_pay_for)
{
    for (int i = 0; i < SW_COUNT(looks); i++) {
        launch_modded("[monster page]\ndamage = 1 to 1\n",
                      "row = V.......V\nrow = .........\nrow = p..@..p..\n"
                      "place = p monster page\nplace = V decor vase\n" HALL,
                      looks[i]);
        assert_has(screen_row(1), " Hall ");
        assert_has(screen_row(1), " brisk 3  unhurt  stakes 2/2 ");
        take_turns(".");
        assert_has(screen_row(1), " brisk 2 ");
        take_turns("...");
        assert_has(screen_row(1), " late  hurt ");
    }
}

TEST(a_long_room_name_gives_way_to_the_fight_after_a_word)
{
    launch_level("",
                 "row = pV.@..p\nplace = p monster page\nplace = V decor vase\n"
                 "[room The Uncommonly Long Gallery]\narea = 0,0 to 6,0\nbrisk = 12\n",
                 "");
    assert_has(screen_row(1), " Uncommonly Long… ");
    assert_has(screen_row(1), " brisk 12  unhurt  stakes 1/1 ");
}

TEST(clearing_the_room_adds_to_favour_and_ends_the_fight)
{
    launch_modded("",
                  "row = @..pO.p..\nplace = p monster page\nplace = O pit\n"
                  "[room Hall]\narea = 0,0 to 8,0\nbrisk = 3\n",
                  "");
    assert_has(screen_row(0), "Favour 0");
    assert_has(screen_row(1), "brisk");
    take_turns("l");
    assert_lacks(screen_row(0), "Favour 0");
    assert_lacks(screen_row(1), "brisk");
}

TEST(three_tools_with_their_charges_and_three_regalia_stay_on_screen)
{
    static const char *const shown[] = {"F1 fan x2",  "F2 dress form x1", "F3 folding screen x2",
                                        "hoop skirt", "iron shoes",       "opera glasses"};
    launch_modded("[loot fan]\ncharges = 2\n[loot dress-form]\ncharges = 1\n"
                  "[loot folding-screen]\ncharges = 2\n",
                  "row = @abcdef.\nplace = a loot fan\nplace = b loot dress-form\n"
                  "place = c loot folding-screen\nplace = d loot hoop-skirt\n"
                  "place = e loot iron-shoes\nplace = f loot opera-glasses\n",
                  "--ascii");
    assert_has(screen(), "no tools or regalia");
    take_turns("lllllll");
    type("f");
    await("If you leap");
    const char *above_minimap = format("%s", screen());
    above_minimap =
        format("%.*s", (int)(strstr(above_minimap, "- Yard") - above_minimap), above_minimap);
    for (int i = 0; i < SW_COUNT(shown); i++)
        assert_has(above_minimap, shown[i]);
}

TEST(a_crowd_takes_the_rows_of_the_small_map_before_any_is_left_out)
{
    launch_level("",
                 "row = sssss\nrow = .....\nrow = ..@..\nrow = .....\nrow = sssss\n"
                 "place = s monster pink-slime\n",
                 "");
    assert_int_equal(count_in(screen(), " off"), 10);
    assert_lacks(screen(), " more");
    launch_level("",
                 "row = sssssss\nrow = .......\nrow = ...@...\nrow = .......\nrow = sssssss\n"
                 "place = s monster pink-slime\n",
                 "");
    assert_int_equal(count_in(screen(), " off"), 11);
    assert_has(screen(), "and 3 more");
}

static const char *row_with(const char *text)
{
    for (int row = 0; row < 17; row++)
        if (strstr(screen_row(row), text))
            return screen_row(row);
    return "";
}

TEST(the_list_names_carriers_stakes_and_allies)
{
    launch_level("",
                 "row = V..h..V\nrow = .......\nrow = p..@.D.\nplace = h monster halberdier\n"
                 "place = p monster page\nplace = D monster lady-in-waiting\n"
                 "place = V decor vase\n[room Hall]\narea = 0,0 to 6,2\nbrisk = 9\n",
                 "--ascii");
    assert_has(row_with("In sight"), "} moving marks");
    assert_has(row_with(" halberdier"), " } ");
    assert_has(row_with(" page"), "3 off");
    assert_lacks(row_with(" page"), "}");
    assert_has(row_with(" lady-in-waiting"), " ally");
    assert_has(row_with(" 2 vases"), " stake");
}

TEST(monsters_are_listed_by_name_however_near_they_are)
{
    launch_level("", "row = s.@....p\nplace = s monster pink-slime\nplace = p monster page\n", "");
    assert_int_equal(find_on_screen("5 off").y + 1, find_on_screen("2 off").y);
}

TEST(the_list_keeps_its_rows_while_a_crowd_thins)
{
    launch_level("",
                 "row = sssssss\nrow = .......\nrow = .@..sO.\n"
                 "place = s monster pink-slime\nplace = O pit\n",
                 "--animation=no");
    const int title = find_on_screen("In sight").y;
    assert_int_equal(count_in(screen(), " off"), 8);
    take_turns("l");
    assert_in_range(count_in(screen(), " off"), 1, 7);
    assert_int_equal(find_on_screen("In sight").y, title);
}

TEST(a_large_terminal_describes_the_threat_and_not_the_nearest_monster)
{
    static const sw_point sizes[] = {{160, 50}, {100, 40}};
    for (int i = 0; i < SW_COUNT(sizes); i++) {
        launch_level("", "row = s..@....p\nplace = s monster pink-slime\nplace = p monster page\n",
                     "");
        assert_lacks(screen(), "Threat");
        resize(sizes[i].x, sizes[i].y);
        await("Threat: page");
        assert_has(screen(), "Strength");
    }
}

TEST(the_small_map_shows_rooms_apart_with_the_door_between_them)
{
    launch_level("",
                 "row = .......###.......\nrow = .......###.......\nrow = .......###.......\n"
                 "row = ...@.............\nrow = .......###.......\nrow = .......###.......\n"
                 "row = .......###.......\n[room Hall]\narea = 0,0 to 6,6\n"
                 "[room Den]\narea = 10,0 to 16,6\n",
                 "--theme monochrome");
    take_turns("lllllllllll");
    assert_has(screen(), "████·██@█");
    launch_level("", "row = +......\nrow = #..@..>\nrow = #......\n", "--theme monochrome");
    assert_has(screen(), "+@█>");
}

TEST(a_number_is_never_left_alone_on_a_row_of_the_crawl)
{
    launch_level("",
                 "row = @..\n[room Hall]\narea = 0,0 to 2,0\n"
                 "say = This sentence is just long enough to stop short of 12.\n",
                 "");
    assert_has(screen(), "» of 12.");
}

TEST(a_new_line_whose_start_is_out_of_sight_says_so)
{
    const char *speech = "Hear";
    for (int i = 0; i < 8; i++)
        speech = format("%s this-announcement-fills-a-row-of-the-crawl", speech);
    launch_level(
        "", format("row = @a.\nplace = a announcer %s.\nplace = a announcer %s!\n", speech, speech),
        "");
    take_turns("l");
    assert_has(screen_row(find_on_screen("more lines").y + 1), "… this-");
}

TEST(the_small_map_paints_her_room_as_the_walls_are_and_a_hall_otherwise)
{
    write_text("mod/a.ini", "[look odd]\nwall = #00875f\n");
    launch_level("",
                 "look = odd\nrow = .......#####\nrow = .......#####\nrow = .......#####\n"
                 "row = .....@......\nrow = .......#####\nrow = .......#####\n"
                 "[room Hall]\narea = 0,0 to 6,5\n",
                 "--data mod");
    bool room = false;
    bool hall = false;
    for (sw_point at = {52, 4}; at.y < 10; at.y++) {
        for (at.x = 52; at.x < 80; at.x++) {
            const paint cell = paint_at(at);
            room |= cell.character == 0x2588 && cell.ink == 29;
            hall |= cell.character > 0x2500 && cell.ink == 101;
        }
    }
    assert_true(room && hall);
}

TEST(a_short_menu_leaves_her_and_the_map_round_her_in_sight)
{
    launch_level("", "row = ..k..\nrow = ..@..\nrow = ..k..\n", "");
    const sw_point her = await_cursor_on('@');
    type("g");
    await("Go to");
    assert_int_equal(paint_at(her).character, '@');
    assert_true(find_on_screen("Go to").y > her.y + 5);
}

TEST(a_long_title_is_abbreviated_to_leave_room_for_health)
{
    write_text("mod/a.ini", "[depth 1]\ntitles = 100\n"
                            "[title gliding]\nname = Overbearingly-Proper\ndepths = 1 to 100\n");
    launch("softwind --data mod --new --developer --seed 2");
    await("Turn 0");
    resize(80, 60);
    await(" Ove");
    const char *row = strstr(screen_row(find_on_screen(" Ove").y), " Ove");
    assert_has(row, ". ");
    assert_has(row, "/");
}
