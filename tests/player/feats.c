#include "softwind/feats.h"

#include "support/scene.h"

static const char *earned(void)
{
    const char *ids = "";
    for (int i = 0; sw_view_feat(view(), i).id; i++)
        ids = format("%s%s ", ids, sw_view_feat(view(), i).id);
    return ids;
}

static int tally(sw_span_of_play span, sw_measure measure)
{
    return view()->history.feats.tallies[span][measure];
}

TEST(there_are_thirty_and_each_says_what_earns_it)
{
    for (int i = 0; i < 30; i++)
        assert_true(*sw_content_feat(content(), i).says);
    assert_null(sw_content_feat(content(), 30).id);
}

TEST(a_double_kill_earns_one_and_it_is_saved)
{
    given(".@..sO\n...sO.");
    play("east");
    assert_string_equal(earned(), "two-birds ");
    reload();
    assert_string_equal(earned(), "two-birds ");
    assert_int_equal(tally(SW_IN_LEVEL, SW_MEASURE_PIT_KILLS), 2);
    assert_int_equal(tally(SW_IN_LEVEL, SW_MEASURE_SPIKE_KILLS), 0);
    assert_int_equal(tally(SW_IN_RUN, SW_MEASURE_FAVOUR), status()->favour);
}

TEST(an_upper_bound_is_of_its_own_span)
{
    with_data("[feat level]\nat-least = 2 waits in run\nat-most = 0 leaps in level\n"
              "[feat run]\nat-least = 2 waits in run\nat-most = 0 leaps in run\n");
    given("@.>");
    play("leap east, 2 wait");
    assert_string_equal(earned(), "");
    play("descend, wait");
    assert_string_equal(earned(), "level ");
}

TEST(a_run_with_uncounted_turns_earns_none_with_an_upper_bound)
{
    with_data("[feat still]\nat-least = 1 waits in run\nat-most = 0 leaps in run\n"
              "[feat any]\nat-least = 1 waits in run\n");
    given("@.");
    world()->run.turn = 50;
    play("wait");
    assert_string_equal(earned(), "any ");
}

TEST(a_win_earns_those_of_its_princess_and_edicts)
{
    given_with((sw_setup){.princess = kind_of(SW_PLAYER, "dowager"), .edicts = 11},
               "way-down = wins\n@>");
    play("east, descend");
    assert_string_equal(earned(), "all-is-calm age-before-beauty ");
}

TEST(the_blade_and_harm_are_counted)
{
    given("@a");
    while (count_of(SW_MONSTER))
        play("east");
    assert_int_equal(tally(SW_IN_RUN, SW_MEASURE_STABS), 1);
    assert_int_equal(tally(SW_IN_RUN, SW_MEASURE_KILLS), 0);
    assert_int_equal(tally(SW_IN_RUN, SW_MEASURE_HARM), sw_view_chapter(view(), 1)->harm);
}

TEST(a_wrong_feat_names_its_mistake)
{
    static const char *const cases[][2] = {
        {"at-least = 3 kils in run", "kills"},
        {"at-least = kills", "written like"},
        {"at-least = 3 kills in year", "span"},
        {"at-least = 3 kills in run twice", "nothing may follow"},
        {"at-most = 3 kills in run", "no at-least"}};
    for (int i = 0; i < SW_COUNT(cases); i++) {
        sw_errors errors = {0};
        const sw_source source = source_of(format("[feat odd]\n%s\n", cases[i][0]));
        assert_null(sw_content_load(&source, 1, &errors));
        assert_has(errors.lines[0], cases[i][1]);
    }
}

TEST(a_kill_without_harm_does_not_take_its_sort_from_an_earlier_turn)
{
    sw_feat_progress *progress = &given("@..p")->view.history.feats;
    sw_tally_event(progress, world(), &(sw_event){.type = SW_EVENT_STRUCK});
    sw_begin_tally(progress, world());
    sw_tally_event(progress, world(), &(sw_event){.type = SW_EVENT_HERDED});
    assert_int_equal(progress->tallies[SW_IN_RUN][SW_MEASURE_KILLS], 1);
    assert_int_equal(progress->tallies[SW_IN_RUN][SW_MEASURE_MARK_KILLS], 0);
}
