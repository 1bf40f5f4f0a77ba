/* What outlasts a run, and what is offered after one. */
#include <signal.h>

#include "softwind/save.h"
#include "support/scene.h"
#include "support/screen.h"

#define PAGE_YARD "row = .......\nrow = .@..p..\nrow = .......\nplace = p monster page\n"
#define FRAIL "--data frail"

static void write_frail_mod(void)
{
    write_text("frail/frail.ini", "[player princess]\nhealth = 1\n[monster page]\ncount = 1\n");
}

static void write_old_score(int run, const char *state, const char *cause)
{
    write_text(format(".local/state/softwind/scores/%d.ini", run),
               format("[score]\nformat = 1\nname = Princess\ncause = %s\nstate = %s\npoints = 5\n"
                      "depth = 2\nturns = 9\nseed = 7\ndate = 2026-01-0%d\nrun = %d\n",
                      cause, state, run, run));
}

static const char *by_ear(const char *flags, const char *keys)
{
    write_text("keys", keys);
    return run(format("softwind --screen-reader %s <keys", flags)).out;
}

TEST(the_book_outlasts_the_run)
{
    launch_level("", PAGE_YARD, "");
    type("Qyq");
    assert_int_equal(await_exit(), 0);
    write_text("empty.ini", "[level]\nrow = @.\n");
    launch("softwind --level empty.ini");
    await("? help");
    type("B");
    await("From earlier runs");
    assert_has(screen(), "p  page");
}

TEST(an_old_win_unlocks_the_first_edict_and_no_more)
{
    write_old_score(1, "won", "stilled the wind");
    assert_has(by_ear("", "bf"), "All is calm: Earned.");
    assert_has(by_ear("", "c"), "Under how many edicts?\n");
    launch("softwind");
    await("Choose edicts");
    type("cjj");
    await("A win under edict 1 unlocks it.");
    type("\r");
    await("still locked");
    type("k\r");
    await("New run: princess, 1 edict");
    type("\r");
    await("One edict is in force.");
}

TEST(a_click_shows_an_edict_and_another_chooses_it_unless_it_is_locked)
{
    write_old_score(1, "won", "stilled the wind");
    launch("softwind");
    await("Choose edicts");
    click_on("Choose edicts");
    await("The usual rules");
    click_on(" 2  ");
    await("A win under edict 1 unlocks it.");
    click_on(" 2  ");
    await("still locked");
    click_on(" 1  ");
    await_gone("unlocks it.");
    click_on(" 1  ");
    await("New run: princess, 1 edict");
}

TEST(the_record_starts_from_old_scores_and_counts_a_run_once)
{
    write_old_score(1, "dead", "killed by a page");
    launch("softwind --new");
    await("? help");
    take_turns(".");
    type("Qy");
    await("Another run");
    send_signal(SIGKILL);
    await_exit();
    const char *said = by_ear("", "tbrm");
    assert_has(said, "Runs: 2 finished, and 0 won.");
    assert_has(said, "Deaths: Killed by a page, once.");
    assert_has(said, "It has killed you once.");
}

TEST(the_mouse_reaches_every_page)
{
    launch("softwind");
    await("Book, feats");
    click_on("Book, feats");
    await("Your record");
    click_on("Feats");
    await("[ ] Two birds");
    click_on("Two birds");
    await("Book: your record");
}

TEST(a_death_offers_the_moves_that_would_have_saved_her)
{
    write_frail_mod();
    launch_level("", PAGE_YARD, FRAIL);
    take_turns(".");
    type(".y");
    await("what would have saved her");
    click_on("what would have saved her");
    await("1 turn before the end");
    assert_has(screen(), "Here your move was: wait.");
    assert_has(screen_row(0), "Health 1/1");
    click_on("HINDSIGHT");
    await("Move 1 of 4");
    type("\r\r\r\r");
    await("You would have seen turn 5");
    type("\r");
    await("Another run");
}

TEST(by_ear_the_end_is_in_sentences_and_hindsight_is_spoken)
{
    write_frail_mod();
    write_text("level.ini", "[level]\nname = Yard\n" PAGE_YARD);
    const char *said = by_ear(FRAIL " --level level.ini", "..yw\r");
    assert_has(said, "Depth 1, Yard, took 2 turns and ");
    assert_lacks(said, "Turns Harm");
    assert_has(said, "These would have saved you: ");
    assert_has(said, "Move 1 of 4");
}

TEST(it_says_when_it_found_no_way_out_or_could_not_look)
{
    write_frail_mod();
    write_text("level.ini", "[level]\nrow = @a\nplace = a monster ankle-biter\n");
    const char *said = by_ear(FRAIL " --level level.ini --seed 1", ".y.y.y.y.y.y.y.y.y.y.y.y");
    assert_has(said, "Hindsight found no sure way out");
    assert_lacks(said, "would have saved her");
    assert_has(by_ear("", ""), "There is no hindsight");
}

TEST(a_damaged_profile_is_reported_once)
{
    write_text(".local/state/softwind/profiles/Princess/profile", "rubbish");
    assert_int_equal(count_in(by_ear("", "\rq"), "kept as profile.aside-1"), 1);
    assert_lacks(by_ear("", "q"), "aside");
}

/* The save does not say that it came from a level file, so the run is scored. */
static void save_run_about_to_win(int edicts)
{
    sw_game *game = given_with((sw_setup){.edicts = edicts}, "way-down = wins\n.@>.sO\n...sO.");
    const sw_entry id = {"run", "20261225-120000-1", 0};
    write_text(".local/state/softwind/runs/Princess/snapshot",
               at_end(free, sw_game_save(game, &id, 1)));
}

TEST(a_win_earns_feats_and_opens_the_next_edict)
{
    save_run_about_to_win(2);
    const char *said = by_ear("", "l>e");
    assert_has(said, "New feat: Two birds.");
    assert_has(said, "New in the book of feats: Two birds, All is calm.");
    assert_has(said, "Edict 3, ");
    assert_has(said, "3 edicts are in force");
    assert_has(by_ear("", "tbr"), "The princess has won 1 of 1 run, at best under 2 edicts.");
    assert_has(read_text(in_folder(".local/state/softwind/profiles/Princess/copy")), "1 two-birds");
}

TEST(a_long_table_of_levels_leaves_room_for_the_menu)
{
    sw_game *game = start((sw_setup){.developer = true});
    for (int depth = 2; depth <= 10; depth++)
        play(format("jump %d", depth));
    write_text(".local/state/softwind/runs/Princess/snapshot",
               at_end(free, sw_game_save(game, NULL, 0)));
    launch("softwind");
    await("Depth 10");
    type("Qy");
    await("All the levels");
    assert_has(screen(), "  1 to ");
    assert_has(screen(), "q  Quit");
    assert_has(screen_row(0), "Depth 10");
    type("a");
    await("  2. ");
}

TEST(a_retry_of_the_daily_dungeon_says_so_at_its_start_and_its_end)
{
    assert_lacks(by_ear("--daily", ".Qyq"), "retry");
    const char *said = by_ear("--daily", ".Qyq");
    assert_has(said, "This is a retry.");
    assert_has(said, "(a retry, unranked)");
}
