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

TEST(what_monsters_do_folds_only_within_a_turn)
{
    with_data("[event hit]\nat-you = Ow.\n[event missed]\nat-you = Ow.");
    given("S@S");
    play("2 wait");
    assert_string_equal(last_line()->text, "Ow.");
    assert_int_equal(last_line()->repeats, 2);
    assert_int_equal(last_line()->fresh, 2);
}

TEST(she_hears_a_gate_open_out_of_sight_only_in_her_own_room)
{
    static const char row[] = "@_.........g.\nplace = _ plate\nplace = g gate\n[room Hall]\n";
    for (int last = 10; last <= 12; last += 2) {
        given(format("%sarea = 0,0 to %d,0", row, last));
        sw_put(world(), her(), (sw_point){9, 0});
        play("wait");
        assert_non_null(thing_at(11, 0));
        play("8 west");
        assert_int_equal(strstr(said(), "swings open") != NULL, last == 12);
        assert_int_equal(sw_view_thing_at(view(), (sw_point){11, 0}, 0) == NULL, last == 12);
    }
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

static const char *filled(const char *pattern, sw_blanks blanks)
{
    sw_text text = sw_text_in(scratch(SW_SENTENCE_SIZE), SW_SENTENCE_SIZE);
    sw_fill_sentence(&text, pattern, blanks);
    return text.bytes;
}

TEST(a_verb_agrees_with_the_name_of_any_spikes)
{
    static const char *const cases[][2] = {{"", "The spikes catch you"},
                                           {"name = bear trap", "The bear trap catches you"},
                                           {"name = blades", "The blades catch you"},
                                           {"name = bed of nails", "The bed of nails catches you"},
                                           {"name = jaws of death", "The jaws of death catch you"},
                                           {"name = iron teeth", "The iron teeth catch you"},
                                           {"name = broken glass", "The broken glass catches you"},
                                           {"name = Old Snapper", "Old Snapper catches you"}};
    for (int i = 0; i < SW_COUNT(cases); i++) {
        with_data(format("[spikes spikes]\n%s", cases[i][0]));
        given("@^");
        play("east");
        assert_said(cases[i][1]);
    }
}

TEST(articles_verbs_and_pronouns_suit_any_monster)
{
    static const char *const cases[][2] = {
        {"name = cyclops", "The cyclops's mark: the cyclops is a cyclops, its own"},
        {"name = rats\nplural = rats", "The rats' mark: the rats are some rats, their own"},
        {"name = geese\narticle = some", "The geese's mark: the geese are some geese, their own"},
        {"name = Charles\narticle = none", "Charles's mark: Charles is Charles, one's own"}};
    for (int i = 0; i < SW_COUNT(cases); i++) {
        with_data(format("[monster page]\n%s", cases[i][0]));
        assert_string_equal(filled("{the actor's} mark: {the actor} {actor:is|are} {an actor}, "
                                   "{actor:its|their|one's} own",
                                   (sw_blanks){.actor = kind_of(SW_MONSTER, "page")}),
                            cases[i][1]);
    }
}

TEST(no_sentence_starts_with_a_name_and_then_a_verb_that_cannot_agree)
{
    static const char *const openings[] = {"{the actor} ", "{an actor} ", "{the target} "};
    int checked = 0;
    for (int type = 0; type < SW_COUNT(content()->events); type++) {
        const sw_event_sentences *voices = &content()->events[type];
        const char *patterns[] = {voices->you.pattern, voices->at_you.pattern,
                                  voices->other.pattern};
        for (int i = 0; i < SW_COUNT(patterns); i++)
            for (int j = 0; patterns[i] && j < SW_COUNT(openings); j++) {
                const size_t length = strlen(openings[j]);
                if (strncmp(patterns[i], openings[j], length) != 0)
                    continue;
                checked++;
                if (patterns[i][length] != '{' && strncmp(patterns[i] + length, "will ", 5) != 0)
                    FAIL("%s", patterns[i]);
            }
    }
    assert_true(checked > 40);
}

TEST(an_empty_blank_leaves_no_stray_space)
{
    const sw_blanks blanks = {.amount = 1, .text = ""};
    assert_string_equal(filled("Depth {amount}. {text}", blanks), "Depth 1.");
    assert_string_equal(filled("{text} here {the actor} we are {text}.", blanks), "Here we are.");
    assert_string_equal(filled("{amount} turn{s} off", blanks), "1 turn off");
}

TEST(a_description_agrees_with_its_subject)
{
    given("@^");
    assert_has(sw_view_describe(view(), thing_at(1, 0)).text, "They are down, and rise in");
    with_data("[spikes spikes]\nname = bear trap");
    given("@^");
    assert_has(sw_view_describe(view(), thing_at(1, 0)).text, "It is down, and rises in");
}

TEST(what_is_invisible_lies_under_everything_else)
{
    given_with((sw_setup){.developer = true}, "@x\nplace = x spikes\nplace = x announcer Hello.");
    assert_int_equal(sw_kind_class(sw_view_thing_at(view(), (sw_point){1, 0}, 0)->kind), SW_SPIKES);
    assert_non_null(sw_view_thing_at(view(), (sw_point){1, 0}, 1));
}
