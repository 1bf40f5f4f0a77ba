#include "support/scene.h"

static const sw_line *last_line(void)
{
    return sw_view_line(view(), sw_view_line_count(view()) - 1);
}

TEST(repeats_fold_and_only_the_newest_is_fresh)
{
    given("@=");
    play("3 east");
    assert_int_equal(last_line()->repeats, 3);
    assert_int_equal(last_line()->fresh, 1);
    play("wait");
    assert_int_equal(last_line()->fresh, 0);
}

TEST(announcements_outlast_a_long_run_of_chatter)
{
    given("&@x=\nplace = x announcer Remember me.\nwind = 0");
    play("east");
    for (int i = 0; i < SW_CRAWL_LINES; i++)
        play("east, west, west, east");
    assert_int_equal(sw_view_line_count(view()), SW_CRAWL_LINES);
    assert_string_equal(sw_view_line(view(), 0)->text, "Remember me.");
}

TEST(what_happens_in_the_dark_is_not_told)
{
    given("@#x\nplace = x spikes\nplace = x monster sack");
    play("2 wait");
    assert_has(heard(), "spiked");
    assert_string_equal(said(), "");
}

TEST(the_words_come_from_data)
{
    with_data("[event locked-out]\nyou = bad: {a target} says no.");
    given("@=");
    play("east");
    assert_string_equal(said(), "A chest says no.\n");
    assert_int_equal(last_line()->tone, SW_TONE_BAD);
}
