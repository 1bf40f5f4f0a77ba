/* What the forecast says of stakes, Favour and odds, and the setting that hides its hints. */
#include "support/screen.h"

/* A step east backs a slime through the vase, and one west backs another into the pit. The pages
 * make it a fight. */
#define HALL                                                                            \
    "row = .....p.....\nrow = ...........\nrow = ...........\nrow = .Os..@..sV.\n"      \
    "row = ...........\nrow = ...........\nrow = .....p.....\nplace = p monster page\n" \
    "place = s monster pink-slime\nplace = O pit\nplace = V decor vase\n"               \
    "[room Hall]\narea = 0,0 to 10,6\nbrisk = 9\n"

static const char *heard(const char *flags, const char *keys)
{
    write_text("level.ini", "[level]\nname = Yard\n" HALL);
    return hear(format("--level level.ini %s", flags), keys);
}

TEST(the_pane_names_the_stake_and_the_favour)
{
    launch_level("", HALL, "");
    assert_has(screen(), "east  safe; breaks vase");
    assert_has(screen(), "west  safe; kills slime +1");
}

TEST(favour_is_not_written_as_if_a_loss_earned_it)
{
    launch_level("",
                 "row = .....p.....\nrow = ...........\nrow = ...........\nrow = .....@..sO.\n"
                 "row = .......sV..\nrow = ...........\nrow = ...........\nrow = ...........\n"
                 "row = .p.........\nplace = p monster page\nplace = s monster pink-slime\n"
                 "place = O pit\nplace = V decor vase\n"
                 "[room Hall]\narea = 0,0 to 10,8\nbrisk = 9\n",
                 "");
    assert_has(screen(), "east  safe +1; breaks vase");
}

TEST(a_long_name_is_dropped_before_the_odds)
{
    launch_level("", "row = ..@h..\nplace = h monster halberdier\n", "");
    const char *row = screen_row(find_on_screen("east ").y);
    assert_has(row, "; may ");
    assert_has(row, " it ");
    assert_has(row, "%");
    assert_lacks(row, "halb");
}

TEST(among_other_kinds_it_goes_by_its_letter)
{
    launch_level("", "row = p..@h..\nplace = h monster halberdier\nplace = p monster page\n", "");
    const char *row = screen_row(find_on_screen("east ").y);
    assert_has(row, " h ");
    assert_lacks(row, " it ");
}

TEST(no_letter_is_guessed_when_two_kinds_share_a_name)
{
    write_text("mod/page.ini", "[monster page]\nname = junior halberdier\n");
    launch_level("", "row = p..@h..\nplace = h monster halberdier\nplace = p monster page\n",
                 "--data mod");
    assert_has(screen_row(find_on_screen("east ").y), " it ");
}

TEST(a_stake_whose_name_does_not_fit_is_still_counted)
{
    write_text("mod/vase.ini", "[decor vase]\nname = great-aunt's-best-tureen\n");
    launch_level("", HALL, "--data mod");
    assert_has(screen(), "east  safe; -1 stake");
}

TEST(a_screen_reader_hears_the_same)
{
    const char *said = heard("", "V@h");
    assert_has(said, "Stakes: east breaks vase.\nFavour: west earns 1.\n");
    assert_has(said, "vase, 4 east, at stake");
    assert_has(said, "Keys 0, Favour 0.");
    assert_has(said, "Fight: brisk for ");
    assert_has(said, " Favour 1. Brisk turns ");
}

TEST(without_kill_hints_only_harm_and_stakes_are_told)
{
    write_text("mine", "[display]\nkill-hints = no\n");
    launch_level("", HALL, "--config mine");
    assert_has(screen(), "east  safe; breaks vase");
    assert_lacks(screen(), "kills");
    assert_lacks(screen(), " +1");
    const char *said = heard("--kill-hints=no", "cf");
    assert_has(said, "\nwest: safe\n");
    assert_has(said, "breaks vase");
    assert_lacks(said, "kill");
    assert_lacks(said, "earns");
}

TEST(a_level_with_no_name_leaves_no_stray_comma_and_the_record_gives_favour)
{
    write_text("level.ini", "[level]\nname = \"\"\n" HALL);
    write_text("keys", "hQy");
    assert_has(run("softwind --screen-reader --level level.ini <keys").out, "Depth 1, Hall. Wind");
    assert_has(run("cat .local/state/softwind/records/*").out,
               "\nDepth    1\nTurns    1\nFavour   1 earned, 1 unspent\n");
}

/* She takes a glove in a blind alley. The two shapes then cover both tiles that she can be on. */
#define ALLEY \
    "row = @)...de\nplace = ) loot glove\nplace = d monster dart\nplace = e monster lance\n"

static void write_alley_mod(void)
{
    write_text("mod/a.ini",
               "[player princess]\nextra-leaps = -2\n"
               "[monster dart]\nglyph = d\nhealth = 9\nstrength = 1\ntemperament = calm\n"
               "ring = 4\ncount = 1\ndamage = 90\nmarks = 0,0 1,0\ntraits = braces\n"
               "[monster lance]\nglyph = e\nhealth = 9\nstrength = 1\ntemperament = calm\n"
               "ring = 5\ncount = 1\ndamage = 1\nmarks = -1,0\ntraits = braces\n");
}

TEST(when_no_move_is_safe_the_pane_and_the_reader_name_the_best_tool)
{
    write_alley_mod();
    launch_level("", ALLEY, "--data mod");
    assert_has(screen(), "If you go");
    take_turns("l");
    assert_has(screen(), "wait  90 fatal");
    assert_has(screen(), " glove on dart: safe ");
    click_on("glove on dart");
    await("Preview: glove on dart");
    write_text("level.ini", "[level]\n" ALLEY);
    assert_has(hear("--data mod --level level.ini", "l"),
               "No move is safe. Try glove on dart, 4 east: safe");
}

TEST(a_long_name_gives_way_to_health_and_to_the_fights_terms)
{
    write_text("mod/a.ini", "[monster page]\nname = quite insufferably pompous page\n");
    launch_level("",
                 "row = p..@..p\nrow = ......V\nplace = p monster page\nplace = V decor vase\n"
                 "[room The Longest Gallery]\narea = 0,0 to 6,1\nbrisk = 9\n",
                 "--data mod");
    assert_has(screen_row(1), "─ Longest Gallery ─");
    const char *row = screen_row(find_on_screen("3 off").y);
    assert_has(row, " page ");
    assert_has(row, "/");
}
