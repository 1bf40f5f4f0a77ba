#include "softwind/save.h"
#include "support/scene.h"

static const char *error_in(const char *text)
{
    sw_errors *errors = scratch(sizeof *errors);
    assert_false(sw_level_check(content(), source_of(text), errors));
    assert_int_equal(errors->count, 1);
    return errors->lines[0];
}

TEST(the_first_rows_first_letter_is_the_origin)
{
    const sw_source yard = source_of("[level]\nname = The Yard\n"
                                     "row = ###########\n"
                                     "row = #@.k.a.=.f#\n"
                                     "row = #./.^a.h.>#\n"
                                     "row = ###########\n"
                                     "place = f monster death-fly\n"
                                     "place = h loot health\n"
                                     "place = a announcer Mind the floor.\n");
    start((sw_setup){.level = &yard});
    assert_string_equal(status()->level_name, "The Yard");
    assert_at(status()->at, 1, 1);
    assert_map("@.k...=.f\n"
               "./.^..!.>");
    assert_int_equal(object_at(5, 1)->announcer, object_at(5, 2)->announcer);
}

TEST(a_level_may_be_85_by_64_and_no_more)
{
    char *row = format("row = %085d\n", 0);
    const char *text = "[level]\nplace = 0 key\n";
    for (int y = 0; y < 63; y++)
        text = format("%s%s", text, row);
    text = format("%srow = %084d@\n", text, 0);
    const sw_source largest = source_of(text);
    start((sw_setup){.level = &largest});
    assert_at(status()->at, 84, 63);
    assert_int_equal(submit("east").outcome, SW_REFUSED);
    assert_has(error_in(format("%s%s", text, row)), "at most 85 wide and 64 high");
    assert_has(error_in(format("[level]\nrow = %086d", 0)), "at most 85 wide and 64 high");
}

TEST(each_mistake_gets_file_line_and_cause)
{
    static const char *const cases[][2] = {
        {"", "1: there is no [level] section"},
        {"[level]", "1: the level has no rows"},
        {"[level]\nrow = ...", "1: the level has no @"},
        {"[level]\nrow = @.@", "2: there is a second @, in column 3"},
        {"[level]\nrow = @..\nrow = ..", "3: this row is 2 wide, but the first is 3"},
        {"[level]\nrow = @z", "2: no place line says what 'z' in column 2 is"},
        {"[level]\nrow = @z\nplace = z monster deth-fly",
         "3: unknown monster 'deth-fly'; the nearest is 'death-fly'"},
        {"[level]\nrow = @z\nplace = z spikes lever=none", "3: no lever has the name 'none'"},
        {"[level]\nrow = @z\nplace = z spikes offset=4",
         "3: offset must be a whole number from 0 to 3"},
        {"[level]\nrow = @z\nplace = z chest\nplace = z lever",
         "2: the tile in column 2 has no room"},
        {"[level]\nrow = @\n[room A]\narea = 0,0 to 9,9",
         "3: this room's area goes beyond the rows"},
        {"\n[level]\nrow = @=>", "2: the way down cannot be reached"},
    };
    for (int i = 0; i < SW_COUNT(cases); i++)
        assert_has(error_in(cases[i][0]), format("test.ini:%s", cases[i][1]));
}

TEST(a_mangled_level_is_refused_or_can_be_played)
{
    const sw_source original = sw_learning_level();
    EACH_SEED (seed, 300) {
        sw_random random = sw_random_stream(seed, 0);
        sw_errors errors = {0};
        char *bytes = memcpy(scratch(original.size), original.bytes, original.size);
        for (int i = sw_roll(&random, 1, 4); i > 0; i--) {
            const int from = sw_roll(&random, 0, (int)original.size - 1);
            bytes[sw_roll(&random, 0, (int)original.size - 1)] = bytes[from];
        }
        sw_game *game = sw_game_new(
            content(), (sw_setup){.level = &(sw_source){"f", bytes, original.size}}, &errors);
        assert_int_equal(game == NULL, errors.count > 0);
        if (game) {
            adopt(game);
            play("3 wait");
        }
    }
}

#define WRAPPED_ROOMS                                                                     \
    "@....\n.###.\n.#k+.\n.####\n.....\n"                                                 \
    "[room Gallery]\narea = 0,0 to 4,0\narea = 0,1 to 0,4\narea = 4,1 to 4,2\nsay = The " \
    "Gallery.\n"                                                                          \
    "[room Closet]\narea = 2,2 to 2,2\nsay = The Closet."

static const char *rooms_drawn(void)
{
    const char *drawing = "";
    SW_EACH_POINT (at, ((sw_rect){{0, 0}, {4, 4}}))
        drawing = format("%s%c%s", drawing, "-GC"[1 + sw_room_at(world()->plan, at)],
                         at.x == 4 ? " " : "");
    return drawing;
}

TEST(a_room_may_have_any_shape_and_a_save_keeps_it)
{
    sw_errors errors = {0};
    sw_snapshot_fault fault;
    const sw_game *game = given(WRAPPED_ROOMS);
    assert_string_equal(rooms_drawn(), "GGGGG G---G G-C-G G---- G---- ");
    assert_at(sw_view_room(view(), 0)->area.max, 4, 4);
    sw_snapshot *snapshot =
        sw_snapshot_read(source_of(at_end(free, sw_game_save(game, NULL, 0))), &fault, &errors);
    adopt(sw_game_load(content(), snapshot, &errors));
    sw_snapshot_free(snapshot);
    assert_string_equal(rooms_drawn(), "GGGGG G---G G-C-G G---- G---- ");
    play("4 east, 2 south, 2 west");
    assert_said("The Closet.");
}

TEST(a_shaped_room_is_ringed_at_its_outline_and_not_round_its_pillars)
{
    given("@...###\n....###\n....###\n.......\n.......\n.......\n[room L]\narea = 0,0 to 6,5\nsay "
          "= L.");
    assert_int_equal(count_of(SW_ANNOUNCER), 22);
    given("@....\n.....\n..#..\n.....\n.....\n[room O]\narea = 0,0 to 4,4\nsay = O.");
    assert_int_equal(count_of(SW_ANNOUNCER), 16);
}
