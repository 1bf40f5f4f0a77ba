/* Dungeons of other lengths, depths that are level files, and level files with their own kinds. */
#include "support/scene.h"
#include "support/shell.h"

#define CORRIDOR(name) "[level]\nname = " name "\nrow = @>\n"
#define NEWT "[monster newt]\nglyph = n\nstrength = 1\ntemperament = calm\n"

static const char *last_line(const char *flags, const char *commands)
{
    write_text("commands", commands);
    const outcome result = run(format("softwind-tool play %s <commands | tail -n 1", flags));
    assert_string_equal(result.err, "");
    return result.out;
}

TEST(each_depth_may_be_a_level_file_and_the_last_wins)
{
    write_text("mod/a.ini", "[dungeon]\ndepths = 3\n[depth 1]\nlevel = one.ini\n"
                            "[depth 2]\nlevel = levels/two.ini\n[depth 3]\nlevel = one.ini\n");
    write_text("mod/one.ini", "[level]\nname = One\nrow = @k>\n");
    write_text("mod/levels/two.ini", CORRIDOR("Two"));
    const char *second = last_line("--data mod", "east\neast\ndescend\nlook");
    assert_has(second, "\"depth\":2,\"state\":\"playing\"");
    assert_has(second, "\"name\":\"Two\"");
    const char *end =
        last_line("--data mod", "east\neast\ndescend\neast\ndescend\neast\neast\ndescend");
    assert_has(end, "\"depth\":3,\"state\":\"won\"");
    assert_has(end, "\"keys\":2");
}

TEST(one_way_leads_down_to_a_level_file_and_is_labelled_with_its_name)
{
    write_text("mod/a.ini", "[depth 2]\nlevel = two.ini\n");
    write_text("mod/two.ini", CORRIDOR("The Annexe"));
    const char *map = run("softwind-tool map --json --data mod").out;
    assert_int_equal(count_in(map, "\"class\":\"way-down\""), 1);
    assert_has(map, "\"label\":\"The Annexe.\"");
    assert_has(run("softwind-tool map --data mod --depth 2 --wing cellars").out, "The Cellars");
    assert_refused("softwind-tool bot --data mod --depth 2 --rooms", 1, "depth 2 is a level file");
}

TEST(a_dungeon_may_have_from_1_to_100_depths)
{
    with_data("[dungeon]\ndepths = 1");
    start((sw_setup){0});
    assert_true(world()->plan->last);
    const char *data = "";
    for (int depth = 11; depth <= SW_MAX_DEPTH; depth++)
        data = format("%s[depth %d]\nwing = cellars\nfights = 2\nkeys = 1\n", data, depth);
    with_data(data);
    start((sw_setup){.depth = 100});
    assert_true(world()->plan->last);
    play("wait");
    reload();
    assert_int_equal(status()->depth, 100);
}

TEST(a_campaigns_mistakes_name_the_file_and_line)
{
    static const char *const cases[][2] = {
        {"[depth 1]\nlevel = lwan.ini",
         "a.ini:2: unknown level file 'lwan.ini'; the nearest is 'lawn.ini'"},
        {"[depth 1]\nlevel = awn.ini", "a.ini:2: unknown level file"},
        {"[depth 1]\nlevel = a.ini", "a.ini:2: unknown level file"},
        {"[depth 1]\nlevel =", "a.ini:2: the level file is missing"},
        {"[depth 9]\nlevel = etude.ini",
         "etude.ini:1: an etude is a whole game, so it cannot be depth 9"},
        {"[depth 9]\nlevel = bad.ini", "bad.ini:2: "},
        {"\n[dungeon]\ndepths = 12",
         "a.ini:2: the dungeon has 12 depths, but there is no [depth 11]"},
        {"[dungeon]\ndepths = 11\n[depth 12]\nwing = crypt", "a.ini:1: there is no depth 11"},
        {"[dungeon]\ndepths = 0", "a.ini:2: depths must be a whole number from 1 to 100"},
    };
    write_text("mod/lawn.ini", CORRIDOR("Lawn"));
    write_text("mod/etude.ini", "[level]\ngoal = leave\nrow = @>\n");
    write_text("mod/bad.ini", "[level]\nrow = @?\n");
    for (int i = 0; i < SW_COUNT(cases); i++) {
        write_text("mod/a.ini", cases[i][0]);
        assert_refused("softwind-tool play --data mod", 1, cases[i][1]);
    }
}

TEST(each_mod_is_laid_over_those_before)
{
    write_text("z/a.ini", NEWT "health = 5\n[player princess]\nhealth = 31\nspeed = 9\n");
    write_text("a/a.ini", "[player princess]\nhealth = 32\n[monster newt]\nname = eft\n");
    assert_has(last_line("--data z --data a", ""),
               "\"health\":32,\"limit\":32,\"strength\":4,\"speed\":9");
    assert_has(last_line("--data a --data z", ""), "\"health\":31,");
    assert_has(run("softwind-tool list --json --data z --data a").out,
               "\"kind\":\"newt\",\"name\":\"eft\"");
    assert_int_equal(run("softwind-tool check --data z --data a a").status, 0);
    assert_refused("softwind-tool list $(yes -- --data=z | sed 33q)", 2, "at most 32 times");
}

TEST(stacked_mods_keep_their_own_level_files_and_may_undo_one_another)
{
    write_text("a/a.ini", "[depth 1]\nlevel = x.ini\n");
    write_text("a/x.ini", CORRIDOR("Of A"));
    write_text("b/b.ini", "[depth 2]\nlevel = x.ini\n");
    write_text("b/x.ini", CORRIDOR("Of B"));
    write_text("c/c.ini", "[depth 1]\nlevel = nothing\n");
    assert_has(last_line("--data a --data b", "look"), "Of A");
    assert_has(last_line("--data a --data b", "east\ndescend\nlook"), "Of B");
    assert_has(last_line("--data a --data c", "look"), "The Gatehouse");
}

TEST(a_level_files_kinds_count_only_if_it_is_played)
{
    write_text("mod/one.ini", NEWT "health = 5\n[level]\nrow = @..n\nplace = n monster newt\n");
    write_text("mod/two.ini", "[level]\nrow = @..n\nplace = n monster newt\n" NEWT "health = 6\n");
    assert_has(last_line("--level mod/one.ini", ""), "\"state\":\"resting\",\"health\":5,");
    assert_has(last_line("--data mod --level mod/one.ini", ""),
               "\"state\":\"resting\",\"health\":5,");
    assert_has(last_line("--data mod --level mod/two.ini", ""),
               "\"state\":\"resting\",\"health\":6,");
    assert_lacks(run("softwind-tool list --data mod").out, "newt");
    assert_int_equal(run("softwind-tool check mod").status, 0);
    write_text("mod/a.ini", "[depth 5]\nlevel = two.ini\n");
    assert_has(run("softwind-tool list --data mod").out, "newt");
}

TEST(a_game_cannot_start_in_a_level_whose_kinds_were_not_loaded)
{
    sw_errors errors = {0};
    const sw_source level = source_of("[player princess]\nhealth = 3\n" CORRIDOR("A"));
    assert_null(sw_game_new(content(), (sw_setup){.level = &level}, &errors));
    assert_has(errors.lines[0], "loaded without the kinds");
}

TEST(room_names_can_be_replaced_in_a_wing_or_a_depth)
{
    static const char *const headings[] = {"[wing gatehouse]", "[depth 1]"};
    for (int i = 0; i < SW_COUNT(headings); i++) {
        with_data(format("%s\nroom = nothing\nroom = The Same. Again.", headings[i]));
        const sw_room_texts *rooms = &content()->depths[0].place.rooms;
        assert_int_equal(rooms->count, 1);
        start((sw_setup){0});
        assert_string_equal(world()->plan->rooms[0].name, "The Same");
    }
}

static int levels_with_square(int weight)
{
    int found = 0;
    with_data(format("[shape test-square]\nweight = %d\nrow = .......\nrow = .......\n"
                     "row = .......\nrow = .......\nrow = .......\nrow = .......\n",
                     weight));
    for (uint64_t seed = 0; seed < 20; seed++) {
        start((sw_setup){.seed = seed});
        for (int room = 0; room < world()->plan->room_count; room++)
            found += sw_same_word(world()->plan->rooms[room].shape, "test-square");
    }
    return found;
}

TEST(a_shape_comes_as_often_as_its_weight_says)
{
    assert_int_equal(levels_with_square(0), 0);
    assert_in_range(levels_with_square(10), 0, 7);
    assert_in_range(levels_with_square(999), 15, 20);
}

static int levels_with_box(const char *weights)
{
    int found = 0;
    with_data(
        format("[depth 1]\npieces = 100\n[piece test-box]\nsay = The Box.\nrow = *\n%s", weights));
    for (uint64_t seed = 0; seed < 20; seed++) {
        start((sw_setup){.seed = seed});
        for (int room = 0; room < world()->plan->room_count; room++)
            found += sw_same_word(world()->plan->rooms[room].name, "The Box");
    }
    return found;
}

TEST(a_set_piece_comes_as_often_as_its_weight_says_which_may_be_given_later)
{
    assert_int_equal(levels_with_box("weight = 0"), 0);
    assert_in_range(levels_with_box(""), 1, 12);
    assert_in_range(levels_with_box("weight = 0\n[piece test-box]\nweight = 999"), 14, 20);
}

TEST(every_section_that_list_names_can_be_changed_by_that_name)
{
    static const char *const types[] = {"temperament", "look", "title", "risk", "reward", "piece"};
    const char *listed = run("softwind-tool list").out;
    for (int i = 0; i < SW_COUNT(types); i++) {
        assert_has(listed, format("\n%s ", types[i]));
        run(format("softwind-tool list | sed -n 's/^%s .*/[&]/p' | awk '{ print } /^.piece/ { "
                   "print \"weight = 5\" }' >>a.ini",
                   types[i]));
    }
    assert_string_equal(run("softwind-tool list --data a.ini").out, listed);
    write_text("b.ini", "[risk test-damp]\nsays = Damp.");
    assert_has(run("softwind-tool list --json --data b.ini").out,
               "{\"class\":\"risk\",\"kind\":\"test-damp\",\"description\":\"Damp.\"}");
}

TEST(a_depth_in_a_level_file_is_reported_and_never_read)
{
    static const char *const depths[] = {"[depth 9999999999]\nkeeper = x", "[depth 0]\nerrand = x",
                                         "[depth 2]\nname = A\nlight = dim"};
    for (int i = 0; i < SW_COUNT(depths); i++) {
        write_text("a.ini", format(NEWT "health = 1\nspeed = 1\n" CORRIDOR("A") "%s\n", depths[i]));
        assert_refused("softwind-tool play --level a.ini", 1, "a.ini:10: unknown section 'depth'");
    }
}

TEST(the_record_of_a_run_has_a_row_for_each_of_100_levels)
{
    const char *data = "";
    const char *keys = "";
    for (int depth = 1; depth <= SW_MAX_DEPTH; depth++) {
        data = format("%s[depth %d]\nlevel = one.ini\n", data, depth);
        keys = format("%sl>", keys);
    }
    write_text("mod/a.ini", data);
    write_text("mod/one.ini", CORRIDOR("One"));
    write_text("keys", keys);
    run("softwind --screen-reader --preset vi --new --data mod --state-dir s <keys");
    const char *record = run("cat s/records/*").out;
    for (int depth = 1; depth <= SW_MAX_DEPTH; depth++)
        assert_has(record, format("  %d. One\n", depth));
}
