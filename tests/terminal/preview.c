/* The preview, and the keys that use tools. */
#include "support/screen.h"

#define BANNER "PREVIEW"
#define F1 "\033OP"
#define F2 "\033OQ"

/* A step east backs one slime into the pit, and the other follows her. */
#define PIT                                                                                \
    "row = ..........\nrow = s..@..sO..\nrow = ..........\nplace = s monster pink-slime\n" \
    "place = O pit\n"

#define CARRIER                                                                    \
    "row = ...........\nrow = ...........\nrow = ...........\nrow = ....@..h...\n" \
    "row = ...........\nrow = ...........\nrow = ...........\nplace = h monster halberdier\n"

#define TOOLS                                                                       \
    "row = s..hf@.O.s\nplace = s monster pink-slime\nplace = h loot hook\nplace = " \
    "f loot fan\nplace = O pit\n"

static void click(int button, sw_point cell)
{
    type(format("\033[<%d;%d;%dM", button, cell.x + 1, cell.y + 1));
}

static uint32_t glyph_at(sw_point her, int tiles_east, int column)
{
    return paint_at((sw_point){her.x + 2 * tiles_east + column, her.y}).character;
}

TEST(a_move_is_drawn_and_takes_no_turn_until_enter)
{
    launch_level("", PIT, "--ascii");
    const sw_point her = await_cursor_on('@');
    type("pl");
    await("Dies: pink slime");
    assert_has(screen(), BANNER);
    assert_int_equal(glyph_at(her, 0, 0), '>');
    assert_int_equal(glyph_at(her, 1, 0), '@');
    assert_int_equal(glyph_at(her, -2, 0), 's');
    assert_int_equal(glyph_at(her, 4, 0), 's');
    assert_int_equal(glyph_at(her, 4, 1), '%');
    type("k");
    await("Preview: north");
    assert_lacks(screen(), "Dies");
    type("f");
    await("Preview: leap north");
    assert_has(screen(), "blocked.");
    type(".");
    await("Preview: wait");
    type("\033");
    await_gone(BANNER);
    assert_int_equal(turn_shown(), 0);
    assert_int_equal(glyph_at(her, 0, 0), '@');
    type("pl\r");
    await("Turn 1");
    assert_int_equal(glyph_at(her, 1, 0), '@');
    assert_int_equal(glyph_at(her, -2, 0), 's');
}

TEST(carried_marks_are_drawn_where_they_will_fall)
{
    launch_level("", CARRIER, "--ascii");
    for (int turns = 0; !strstr(screen(), "h!"); turns++) {
        assert_in_range(turns, 0, 6);
        take_turns(turns % 2 ? "j" : "k");
    }
    const sw_point her = await_cursor_on('@');
    type("ph");
    await("Preview: west");
    assert_int_equal(glyph_at(her, -1, 0), '@');
    assert_int_equal(glyph_at(her, -1, 1), '}');
    assert_int_equal(glyph_at(her, 2, 0), 'h');
}

TEST(a_right_click_previews_and_a_left_click_makes_the_move)
{
    launch_level("", PIT, "");
    const sw_point her = await_cursor_on('@');
    click(2, her);
    await("Preview: wait");
    click(0, (sw_point){her.x + 4, her.y});
    await("Preview: leap east");
    click(0, (sw_point){her.x + 2, her.y});
    await("Preview: east");
    assert_int_equal(turn_shown(), 0);
    click(0, (sw_point){her.x + 2, her.y});
    await("Turn 1");
    assert_int_equal(glyph_at(her, 1, 0), '@');
}

TEST(a_click_on_a_row_of_the_forecast_previews_it)
{
    launch_level("", PIT, "");
    click(0, find_on_screen("south safe"));
    await("Preview: south");
    resize(120, 40);
    await_row(39, "another way");
    click(0, find_on_screen("wait  safe"));
    await("Preview: wait");
    click(0, find_on_screen("wait  safe"));
    await("Turn 1");
}

TEST(a_tool_key_previews_its_use_and_then_makes_it)
{
    launch_level("", TOOLS, "");
    type(F1);
    await("no tool in that slot");
    take_turns("hh");
    type(F1);
    await("Preview: fan");
    type(F2);
    await("Preview: hook on pink slime, ");
    assert_int_equal(turn_shown(), 2);
    type(F2);
    await("Turn 3");
    type("i");
    await("hook (2 left here)");
    assert_has(screen(), "fan (2 left here)");
    type("p");
    await("Preview: fan");
}

TEST(a_file_that_uses_p_keeps_it_and_the_menu_still_previews)
{
    write_text("old", "[keys]\nwait = p\n");
    launch_level("", PIT, "--config old");
    assert_lacks(screen(), "no key");
    type("\rjj\r");
    await("Preview which move");
    type("p");
    await("Preview: wait");
    type("\033");
    await_gone(BANNER);
    take_turns("p");
}

static const char *heard(const char *level, const char *keys)
{
    write_text("level.ini", format("[level]\nname = Yard\n%s", level));
    return hear("--seed 1 --level level.ini", keys);
}

TEST(a_screen_reader_hears_the_preview)
{
    const char *said = heard(PIT, "pl");
    assert_has(said, "Preview: east. safe; kills slime; earns ");
    assert_has(said, "Dies: pink slime, 4 east.\n");
    assert_has(said, "you will be 1 east.\npink slime, 3 west, may go to 2 west.\n");
    assert_lacks(said, "Turn 1");
    said = heard(CARRIER, "kjph");
    assert_has(said, "carried marks laid");
    assert_has(said, "Carried marks fall: 1 east, here, 1 west on you, 2 west.");
}

TEST(every_use_of_a_tool_is_forecast_in_the_list_and_the_pack)
{
    const char *said = heard(TOOLS, "hhci");
    assert_has(said, "\nfan: ");
    assert_int_equal(count_in(said, "\nhook on pink slime, "), 2);
    assert_has(said, " Now: ");
    assert_has(said, " Now, hook on pink slime, ");
}

TEST(losses_of_one_sort_share_a_label)
{
    launch_level("", "row = @..sO\nrow = ..sO.\nplace = s monster pink-slime\nplace = O pit\n", "");
    type("pl");
    await("Dies: pink slime, pink slime.");
}

TEST(a_screen_reader_hears_every_one_of_many_marks)
{
    const char *rows = "row = .........\nrow = .........\nrow = .........\nrow = .........\n";
    const char *tiles = "";
    for (int ahead = 0; ahead <= 3; ahead++)
        tiles = format("%s %d,-2 %d,-1 %d,1 %d,2", tiles, ahead, ahead, ahead, ahead);
    write_text("many.ini",
               format("[monster usher]\nglyph = u\nhealth = 9\nstrength = 1\nspeed = 1\n"
                      "temperament = calm\ndamage = 1\nmarks =%s\n"
                      "[level]\n%srow = .u..@..u.\n%splace = u monster usher habit=stays count=1\n",
                      tiles, rows, rows));
    const char *marks = strstr(hear("--level many.ini", ".p."), "Floor marks fall:");
    assert_non_null(marks);
    marks = format("%.*s", (int)strcspn(marks, "\n"), marks);
    assert_int_equal(count_in(marks, ","), 2 * 16 - 1);
}
