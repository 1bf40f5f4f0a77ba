/* Slides, falls, breakages and double kills on the map, and the crawl's banner. */
#include "support/screen.h"

#define SLIME "place = s monster pink-slime\n"
#define SLIDE "row = @iiiiii..\nplace = i terrain ice\n"
#define FALL "row = @..sO.\nplace = O pit\n" SLIME
#define BREAKAGE "row = .......\nrow = @..sV..\nplace = V decor vase\n" SLIME
#define DOUBLE_KILL "row = @..sO.\nrow = ..sO..\nplace = O pit\n" SLIME

static void step_east_in(const char *level, const char *flags)
{
    launch_level("", level, flags);
    take_turns("l");
}

TEST(a_slide_leaves_a_trail_that_is_then_wiped)
{
    step_east_in(SLIDE, "");
    await_output("══", 1);
    await("╱╱╱╱╱╱╱╱╱╱╱╱@");
}

TEST(what_falls_dwindles_and_one_kill_is_no_occasion)
{
    step_east_in(FALL, "");
    await_output("●", 1);
    await_output("•", 1);
    await("**");
    assert_lacks(raw_output(), "✶");
    assert_has(screen(), "─ Crawl ─");
}

TEST(what_breaks_cracks_and_scatters_unless_animation_is_off)
{
    step_east_in(BREAKAGE, "");
    await_output("><", 1);
    await_output(",.", 1);
    await_gone(",.");
    static const char *const flags[] = {"--animation=no", "--lean"};
    for (int i = 0; i < SW_COUNT(flags); i++) {
        step_east_in(BREAKAGE, flags[i]);
        assert_has(screen(), "vase");
        assert_lacks(raw_output(), "><");
    }
}

TEST(a_key_skips_the_animation_and_is_not_lost)
{
    launch_level("", SLIDE, "");
    type("l.");
    await("Turn 2");
    assert_lacks(raw_output(), "══");
}

TEST(a_double_kill_sparkles_and_has_a_banner_until_the_next_turn)
{
    step_east_in(DOUBLE_KILL, "");
    await_output("✶", 1);
    assert_has(screen(), "═ Double kill!  +6 Favour ═");
    take_turns(".");
    assert_has(screen(), "─ Crawl ─");
}

TEST(a_cleared_room_has_a_banner_with_all_the_favour_that_the_step_earned)
{
    step_east_in("row = @..pO.p..\nplace = p monster page\nplace = O pit\n"
                 "[room Hall]\narea = 0,0 to 8,0\nbrisk = 3\n",
                 "--ascii --lean");
    const long favour = strtol(strstr(screen_row(0), "Favour ") + strlen("Favour "), NULL, 10);
    assert_in_range(favour, 2, 99);
    assert_has(screen(), format("= Room cleared  +%ld Favour =", favour));
}

TEST(harm_is_shown_with_a_minus_sign_and_never_in_the_column_of_a_count)
{
    write_text("mod/a.ini", "[monster page]\ndamage = 7 to 7\n");
    launch_level("", "row = ....\nrow = @..p\nplace = p monster page\n", "--data mod");
    take_turns("....");
    await_output("-7", 1);
    assert_lacks(raw_output(), "@7");
}
