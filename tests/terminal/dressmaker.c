/* Shopping, and what she then carries. The wares are the tests' own. */
#include <signal.h>

#include "support/screen.h"

#define WARES                                                                       \
    "[loot purse]\nglyph = $\neffect = earn 50\n"                                   \
    "[loot bonnet]\nglyph = [\nslot = regalia\nprice = 7\non = flinch: harm 1\n"    \
    "description = Frilly.\n"                                                       \
    "[loot best-bonnet]\nglyph = [\nslot = regalia\nprice = 9\nimproves = bonnet\n" \
    "on = flinch: harm 2\n"                                                         \
    "[loot cape]\nglyph = [\nslot = regalia\nprice = 5\non = wound: stun\n"         \
    "[loot mask]\nglyph = [\nslot = regalia\nprice = 3\non = cleared: mend 1\n"     \
    "[loot muff]\nglyph = [\nslot = regalia\nprice = 2\non = cleared: mend 2\n"     \
    "[loot belt]\nglyph = [\nslot = regalia\nprice = 1\non = cleared: mend 3\n"     \
    "[loot throne]\nglyph = [\nslot = regalia\nprice = 99\non = cleared: mend 4\n"  \
    "[dressmaker milliner]\nglyph = &\nsells = loot bonnet\nsells = loot cape\n"    \
    "sells = loot mask\nsells = loot muff\nsells = loot belt\nsells = loot throne\n"

#define SHOP "row = @a....m\nplace = a loot purse\nplace = m dressmaker milliner\n"

static void launch_with(const char *data, const char *level, const char *flags)
{
    write_text("mod/a.ini", data);
    launch_level("", level, format("--data mod --animation=no %s", flags));
}

static void enter_shop(void)
{
    launch_with(WARES, SHOP, "");
    take_turns("lllll");
    type("l");
    await("The milliner");
}

static void click(sw_point at)
{
    type(format("\033[<0;%d;%dM", at.x + 1, at.y + 1));
}

/* The first row is selected when the screen opens, and is the level's stock and not the test's. */
static void select_ware(const char *name, int price)
{
    const char *heading = format("│ %s, %d Favour", name, price);
    if (strstr(screen(), heading))
        return;
    click(find_on_screen(format("  %s   ", name)));
    await(heading);
}

static void buy(const char *name, int price)
{
    select_ware(name, price);
    type("\r");
    await(format("Bought the %s for %d Favour.", name, price));
}

TEST(she_is_pointed_out_and_is_a_place_to_go)
{
    launch_with(WARES, SHOP, "");
    assert_has(screen_row(23), "Bump the dressmaker");
    assert_int_equal(count_in(screen(), "&"), 3); /* the map, the small map and the list */
    type("g");
    await("milliner, 6 east");
    type("j\r");
    await("The milliner");
    type("\033");
    await("Enter menu");
    type("B\t\t");
    await("Dressmaker");
    assert_has(screen(), "shops");
}

TEST(browsing_is_free_and_the_screen_stays_open_between_purchases)
{
    enter_shop();
    assert_has(screen(), "You have 50 Favour to spend.");
    select_ware("bonnet", 7);
    assert_has(screen(), "Regalia. When a monster flinches");
    assert_has(screen(), "Frilly.");
    assert_int_equal(turn_shown(), 5);
    buy("bonnet", 7);
    assert_has(screen(), "You have 43 Favour to spend. Tools 0 of 3, regalia 1 of 3.");
    select_ware("cape", 5);
    assert_has(screen(), "Combines with the bonnet.");
    click(find_on_screen("  cape   "));
    await("You have 38 Favour");
    assert_int_equal(turn_shown(), 7);
}

TEST(an_improved_form_says_what_it_replaces_and_how_it_differs)
{
    enter_shop();
    buy("bonnet", 7);
    select_ware("best bonnet", 9);
    assert_has(screen(), "Replaces your bonnet.");
    assert_has(strstr(screen(), "It was:"), "for 1.");
    assert_has(screen(), "for 2.");
}

TEST(a_rise_in_price_is_told_before_she_buys)
{
    launch_with(WARES "[loot cape]\nmarkup = 6\n", SHOP, "");
    take_turns("lllll");
    type("l");
    await("The milliner");
    select_ware("mask", 3);
    assert_lacks(screen(), "price rises");
    select_ware("cape", 5);
    assert_has(screen(), "The price rises by 6 for each");
    buy("mask", 3);
    select_ware("cape", 11);
}

TEST(what_is_too_dear_is_marked_and_not_sold)
{
    enter_shop();
    assert_has(screen(), "(99)");
    select_ware("throne", 99);
    type("\r");
    await_gone("Esc leave");
    assert_has(screen_row(23), "Favour");
    assert_has(screen(), "You have 50 Favour");
    assert_int_equal(turn_shown(), 5);
}

static void buy_in_place_of_first(const char *name, int price)
{
    select_ware(name, price);
    assert_has(screen(), "You have no free slot");
    type("\r");
    await("Drop which?");
    type("\r");
    await(format("Bought the %s", name));
}

TEST(with_no_free_slot_she_drops_one_thing_after_another_and_a_kill_loses_none_of_it)
{
    enter_shop();
    buy("bonnet", 7);
    buy("cape", 5);
    buy("mask", 3);
    buy_in_place_of_first("muff", 2);
    buy_in_place_of_first("belt", 1);
    send_signal(SIGKILL);
    await_exit();
    launch("softwind");
    await("mask  muff  belt");
    assert_has(screen_row(0), "Favour 32");
    type("Qy");
    await("Another run");
    const char *record = run("cat .local/state/softwind/records/*").out;
    assert_has(record, "Favour   50 earned, 32 unspent\n");
    assert_has(record, "\nRegalia\n  mask: When you clear a room");
}

TEST(a_screen_reader_hears_the_prices_and_the_selected_ware_in_full)
{
    write_text("mod/a.ini", WARES);
    write_text("level.ini", "[level]\n" SHOP);
    write_text("keys", "llllll\033[Fkk\r");
    const char *said = run("softwind --screen-reader --data mod --level level.ini <keys").out;
    assert_has(said, "The milliner. You have 50 Favour to spend.");
    assert_has(said, ": throne, 99 Favour, not now\n");
    assert_has(said, ": muff, 2 Favour\nRegalia. When you clear a room: mends 2");
    assert_has(said, "The milliner. You have 48 Favour to spend.");
}

TEST(a_chain_is_told_in_order_and_leaves_a_monster_marked_as_stunned)
{
    launch_with(WARES "[monster pink-slime]\nhealth = 9\n",
                "row = @ab+..s......\nplace = a loot bonnet\nplace = b loot cape\n"
                "place = s monster pink-slime\n",
                "");
    take_turns("lll");
    type("pl");
    await("Sets off: bonnet, then cape.");
    type("\r");
    await("stuns");
    assert_has(strstr(screen(), "bonnet hurts"), "cape");
    assert_has(screen(), "sZ");
}

TEST(the_pack_and_the_book_give_the_rules_once)
{
    launch_with(WARES, "row = @ab\nplace = a loot bonnet\nplace = b loot cape\n", "");
    take_turns("ll");
    type("i");
    await("bonnet (worn). When a monster flinches");
    assert_int_equal(count_in(screen(), "Combines"), 2);
    type("\033");
    await("Enter menu");
    type("B\t");
    await("items met");
    assert_int_equal(count_in(screen(), "flinches"), 1);
}

TEST(four_tools_six_regalia_and_six_monsters_all_fit)
{
    const char *data = "[loot room]\nglyph = ?\neffect = add-tool-slot, add-regalia-slot\n"
                       "[loot more]\nglyph = ?\neffect = add-regalia-slot\n";
    const char *level =
        "row = @ABBabcdefghij+......\nrow = ###############ssssss\n"
        "place = A loot room\nplace = B loot more\nplace = s monster pink-slime habit=stays\n";
    for (int i = 0; i < 10; i++) {
        data = format("%s[loot n%d-with-a-long-name]\nglyph = )\n%s\n", data, i,
                      i < 4 ? "slot = tool\ncharges = 2\neffect = earn 1"
                            : "slot = regalia\non = cleared: mend 1");
        level = format("%splace = %c loot n%d-with-a-long-name\n", level, 'a' + i, i);
    }
    launch_with(data, level, "--developer");
    take_turns("lllllllllllllll");
    for (int i = 0; i < 10; i++)
        assert_has(screen(), i < 4 ? format("F%d n%d with", i + 1, i) : format("n%d with a", i));
    assert_int_equal(count_in(screen(), " off"), 6);
    type("\033OS");
    await("Preview: n3 with a long name");
}
