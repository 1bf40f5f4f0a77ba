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
    assert_in_range(sw_view_line_count(view()), SW_CRAWL_LINES - SW_CRAWL_DROPPED, SW_CRAWL_LINES);
    assert_string_equal(sw_view_line(view(), 0)->text, "Remember me.");
}

TEST(the_newest_lines_survive_whole_however_long_they_are)
{
    sw_crawl *crawl = scratch(sizeof *crawl);
    for (int i = 0; i < 4 * SW_CRAWL_LINES; i++)
        sw_crawl_add(crawl, format("%0*d", 1 + i % 700, i),
                     i % 3 ? SW_TONE_PLAIN : SW_TONE_ANNOUNCEMENT, i);
    assert_in_range(crawl->count, 100, SW_CRAWL_LINES);
    for (const sw_line *line = crawl->lines; line < crawl->lines + crawl->count; line++)
        assert_string_equal(line->text, format("%0*d", 1 + line->turn % 700, line->turn));
    assert_int_equal(crawl->lines[crawl->count - 100].turn, 4 * SW_CRAWL_LINES - 100);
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
