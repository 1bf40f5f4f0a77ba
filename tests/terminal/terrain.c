/* Terrain on the map in ASCII, and in words. */
#include "support/screen.h"

#define LEGEND                                                                               \
    "place = d terrain east-draught\nplace = T terrain turntable\nplace = o terrain chute\n" \
    "place = r terrain rope\nplace = C terrain chandelier\nplace = m terrain mirror\n"       \
    "place = Y terrain brazier\nplace = g terrain rug\n"

static const char *row_below_her(int rows)
{
    return screen_row(await_cursor_on('@').y + rows);
}

static void launch_in_ascii(const char *rows)
{
    launch_level("", format("%s%s", rows, LEGEND), "--ascii --animation=no");
}

TEST(a_draught_shows_its_row_as_far_as_shelter_and_counts_to_its_beat)
{
    launch_in_ascii("row = ..@..\nrow = d..=.\n");
    assert_has(row_below_her(1), ">4.>.>=");
    assert_int_equal(count_in(row_below_her(1), ".>"), 2);
    take_turns("...");
    assert_has(row_below_her(1), ">1.>.>=");
}

TEST(a_turntable_shows_which_way_it_goes)
{
    launch_in_ascii("row = .@.\nrow = ...\nrow = .T.\nrow = ...\n");
    assert_has(row_below_her(1), ".>.>.v");
    assert_has(row_below_her(2), ".^(4.v");
    assert_has(row_below_her(3), ".^.<.<");
}

TEST(a_chandelier_shows_its_shadow_and_then_that_it_sways)
{
    launch_in_ascii("row = @r...\nrow = ..C..\nrow = .....\n");
    assert_has(row_below_her(2), ".;.;.;");
    take_turns("l");
    assert_has(row_below_her(1), ".!*!.!");
}

TEST(a_pair_of_chutes_shares_a_letter)
{
    launch_in_ascii("row = .@.\nrow = o.o\n");
    const char *first = strchr(row_below_her(1), '{');
    assert_non_null(first);
    assert_in_range(first[1], 'a', 'z');
    assert_memory_equal(first, first + 4, 2);
}

static const char *heard(const char *rows, const char *keys)
{
    write_text("level.ini", format("[level]\n%s%s", rows, LEGEND));
    return hear("--level level.ini", keys);
}

TEST(the_screen_reader_says_what_terrain_is_about_to_do)
{
    assert_has(heard("row = d@..\n", "."), "draught, 1 west, going east, blows in 4");
    assert_has(heard("row = d@..\n", "."), "In the draught, which blows east in 3.");
    assert_has(heard("row = @o.o\n", "."), "chute, 1 east, comes out 3 east");
    assert_has(heard("row = @rC\n", "l"), "Under the chandelier, about to fall.");
    assert_has(heard("row = @Yg\n", "l"), "rug, 1 east, smouldering.");
    assert_has(heard("row = @...pm\nplace = p monster page\n", "."), ", beside the mirror");
}
