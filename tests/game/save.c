#include "game/snapshot.h"
#include "support/scene.h"

static char *saved(const sw_game *game)
{
    char *text = at_end(free, sw_game_save(game, NULL, 0));
    assert_non_null(text);
    return text;
}

/* NULL, with the cause in `errors`, if it is refused. */
static sw_game *try_loading(sw_source source, sw_snapshot_fault *fault, sw_errors *errors)
{
    sw_snapshot *snapshot = sw_snapshot_read(source, fault, errors);
    sw_game *game = snapshot ? sw_game_load(content(), snapshot, errors) : NULL;
    sw_snapshot_free(snapshot);
    assert_true((game == NULL) == (errors->count > 0));
    return game;
}

static sw_game *load(const char *text)
{
    sw_errors errors = {0};
    sw_snapshot_fault fault;
    sw_game *game = try_loading(source_of(text), &fault, &errors);
    if (!game)
        FAIL("%s", errors.lines[0]);
    return adopt(game);
}

static const char *refusal_of(const char *text, sw_snapshot_fault expected)
{
    sw_errors errors = {0};
    sw_snapshot_fault fault;
    assert_null(try_loading(source_of(text), &fault, &errors));
    assert_int_equal(fault, expected);
    return format("%s", errors.lines[0]);
}

static void hash_event(const sw_event *event, void *context)
{
    uint64_t *sum = context;
    const int numbers[] = {(int)event->type, (int)event->actor.id, (int)event->target.id,
                           event->at.x,      event->at.y,          event->amount};
    *sum = sw_checksum(*sum, numbers, sizeof numbers);
    if (event->text)
        *sum = sw_checksum(*sum, event->text, strlen(event->text));
}

#ifndef __has_builtin
#define __has_builtin(name) 0
#endif

/* Byte for byte where the compiler allows, so that a new member which the save forgets fails. */
static void assert_same_object(sw_object a, sw_object b)
{
    assert_ptr_equal(a.kind, b.kind);
#if __has_builtin(__builtin_clear_padding)
    a.label = b.label;
    __builtin_clear_padding(&a);
    __builtin_clear_padding(&b);
    assert_memory_equal(&a, &b, sizeof a);
#endif
}

static void assert_same_objects(const sw_world *a, const sw_world *b)
{
    assert_int_equal(a->objects.next_id, b->objects.next_id);
    SW_EACH_OBJECT (object, &a->objects) {
        const sw_object *twin = sw_find(b, object->id);
        assert_non_null(twin);
        assert_string_equal(sw_note_text(a->plan, object->label),
                            sw_note_text(b->plan, twin->label));
        assert_same_object(*object, *twin);
    }
}

static void assert_same_knowledge(const sw_view *a, const sw_view *b)
{
    assert_memory_equal(a->tiles, b->tiles, sizeof a->tiles);
    assert_int_equal(a->status.tiles_seen, b->status.tiles_seen);
    assert_memory_equal(a->rooms_seen, b->rooms_seen, sizeof a->rooms_seen);
    assert_memory_equal(a->top, b->top, sizeof a->top);
    assert_memory_equal(a->plan->tiles, b->plan->tiles, sizeof a->plan->tiles);
    assert_int_equal(a->status.score, b->status.score);
    assert_int_equal(a->thing_count, b->thing_count);
    for (int i = 0; i < a->thing_count; i++)
        assert_string_equal(sw_view_describe(a, &a->things[i]).text,
                            sw_view_describe(b, &b->things[i]).text);
}

TEST(saving_and_loading_changes_nothing_that_follows)
{
    EACH_SEED (seed, (uint64_t)quick_or_soak(100, 3000)) {
        sw_random random = {seed};
        uint64_t events[2] = {0};
        sw_game *straight = start(
            (sw_setup){.seed = seed, .depth = 1 + (int)(seed % 10), .developer = seed % 7 == 0});
        her()->body.health = seed % 3 ? 200 : 20;
        sw_bot *bot = hire(SW_RECKLESS, seed);
        equip_at_random(&random);
        for (int left = sw_roll(&random, 1, 300); left > 0 && status()->fate == SW_PLAYING; left--)
            sw_game_submit(straight,
                           left % 3 ? sw_bot_choose(bot, view()) : random_command(&random));
        sw_game_submit(straight, (sw_command){.type = SW_COMMAND_WAIT});
        sw_game *resumed = load(saved(straight));
        assert_same_objects(straight->world, resumed->world);
        assert_same_knowledge(&straight->view, &resumed->view);
        sw_game_subscribe(straight, SW_EVENT_ANY, hash_event, &events[0]);
        sw_game_subscribe(resumed, SW_EVENT_ANY, hash_event, &events[1]);
        for (int i = 0; i < 200; i++) {
            const sw_command command = random_command(&random);
            assert_int_equal(sw_game_submit(straight, command).outcome,
                             sw_game_submit(resumed, command).outcome);
            assert_int_equal(events[0], events[1]);
        }
        assert_string_equal(saved(straight), saved(resumed));
    }
}

TEST(the_pack_the_crawl_and_spoken_announcers_come_back)
{
    sw_game *game = given("@Akb.=\nplace = b announcer \"Quoted\" = [odd] ; 100%s é");
    play("6 east");
    load(saved(game));
    assert_int_equal(sw_view_carried(view(), kind_of(SW_LOOT, "antidote")), 1);
    assert_int_equal(status()->score, 25);
    assert_string_equal(sw_view_line(view(), 3)->text, "\"Quoted\" = [odd] ; 100%s é");
    play("west");
    assert_string_equal(said(), "");
}

TEST(notes_come_back_and_one_that_would_not_is_refused)
{
    sw_errors errors = {0};
    sw_snapshot_fault fault;
    const sw_game *game = given("@");
    const char *text = at_end(free, sw_game_save(game, &(sw_entry){"who", " a \"b\" ", 0}, 1));
    sw_snapshot *snapshot = sw_snapshot_read(source_of(text), &fault, &errors);
    assert_string_equal(sw_snapshot_note(snapshot, "who"), " a \"b\" ");
    assert_string_equal(sw_snapshot_note(snapshot, "what"), "");
    sw_snapshot_free(snapshot);
    assert_null(sw_game_save(game, &(sw_entry){"who", "two\nlines", 0}, 1));
}

TEST(a_save_that_passed_through_windows_still_loads)
{
    const char *text = saved(given("@.k"));
    sw_text out = {0};
    sw_text_add(&out, "\xef\xbb\xbf");
    for (const char *letter = text; *letter; letter++)
        sw_text_printf(&out, "%s%c", *letter == '\n' ? " \r" : "", *letter);
    assert_string_equal(saved(load(at_end(free, out.bytes))), text);
}

TEST(an_empty_save_or_one_cut_anywhere_is_damaged)
{
    const char *text = saved(given("@.s"));
    for (int size = 0; size < (int)strlen(text) - 1; size++)
        refusal_of(format("%.*s", size, text), SW_SNAPSHOT_DAMAGED);
}

TEST(no_flipped_bit_is_misread)
{
    const char *text = saved(given("@.s"));
    const size_t size = strlen(text);
    char *flipped = scratch(size + 1);
    for (size_t bit = 0; bit < 8 * size; bit++) {
        sw_errors errors = {0};
        sw_snapshot_fault fault;
        memcpy(flipped, text, size + 1);
        flipped[bit / 8] = (char)(flipped[bit / 8] ^ 1 << bit % 8);
        sw_game *game = try_loading((sw_source){"save", flipped, size}, &fault, &errors);
        if (game)
            assert_string_equal(saved(game), text);
        sw_game_free(game);
    }
}

TEST(a_newer_format_is_refused_by_its_number)
{
    assert_has(refusal_of("[snapshot]\nformat = 77\nwhatever comes next", SW_SNAPSHOT_NEWER),
               "format 77");
}

/* One line takes another's value, or is dropped, and the checksum is made good. */
static const char *forged(const char *text, sw_random *random)
{
    static const char *const values[] = {"0",
                                         "1",
                                         "-1",
                                         "63",
                                         "999",
                                         "8192",
                                         "999999999",
                                         "0,0",
                                         "84,63",
                                         "yes",
                                         "open",
                                         "player princess",
                                         "monster mimic",
                                         "loot health",
                                         ""};
    const int body = (int)(strstr(text, "[end]") - text);
    const char *equals = strchr(text + sw_roll(random, 30, body - 8), '=');
    sw_text out = {0};
    equals = equals < text + body ? equals : strchr(text + 30, '=');
    sw_text_add_bytes(&out, text, (size_t)(equals + 1 - text));
    sw_text_add(&out, values[sw_roll(random, 0, SW_COUNT(values) - 1)]);
    const char *rest = strchr(equals, '\n');
    sw_text_add_bytes(&out, rest, (size_t)(text + body - rest));
    assert_true(sw_snapshot_seal(&out));
    return at_end(free, out.bytes);
}

TEST(a_forged_save_is_refused_or_plays_soundly)
{
    EACH_SEED (seed, (uint64_t)quick_or_soak(1000, 30000)) {
        sw_errors errors = {0};
        sw_snapshot_fault fault;
        sw_random random = {seed};
        sw_game *game =
            given("k.@A.s.=+.F>\n/^&M....+.^.\n[room Hall]\narea = 0,0 to 7,1\nsay = Hello.");
        play("east");
        game = try_loading(source_of(forged(saved(game), &random)), &fault, &errors);
        if (!game)
            continue;
        adopt(game);
        for (int i = 0; i < 20; i++)
            sw_game_submit(game, random_command(&random));
        assert_sound();
    }
}

TEST(a_save_that_has_spent_more_than_it_earned_is_refused)
{
    sw_errors errors = {0};
    sw_snapshot_fault fault;
    sw_game *game = given("@.");
    world()->run.spent = 1;
    assert_null(try_loading(source_of(saved(game)), &fault, &errors));
    assert_has(errors.lines[0], "spent more Favour than she earned");
}

TEST(so_is_one_that_remembers_two_things_under_one_id)
{
    sw_errors errors = {0};
    sw_snapshot_fault fault;
    sw_game *game = given("c.@.......\nlight = 3\nplace = c terrain chute");
    play("3 east");
    const ptrdiff_t memory = thing_at(0, 0) - view()->things;
    game->view.things[memory].id = game->view.known[memory].id = her()->id;
    assert_null(try_loading(source_of(saved(game)), &fault, &errors));
    assert_has(errors.lines[0], "a memory has the id of something else");
}

TEST(kinds_follow_the_renames_list)
{
    with_data("[monster newt]\nglyph = n\nhealth = 9\nstrength = 1\ntemperament = calm\n"
              "[loot bun]\nglyph = b\neffect = heal 1\npacked = yes\n[decor urn]\nglyph = u\n");
    sw_game *game =
        given("@b.u..n\nplace = n monster newt\nplace = b loot bun\nplace = u decor urn");
    play("east");
    const char *text = saved(game);
    with_data("");
    assert_has(refusal_of(text, SW_SNAPSHOT_WHOLE), "no loot 'bun', and no rename");
    with_data("[renames]\nmonster newt = pink slime\nloot bun = antidote\ndecor urn = nothing\n");
    load(text);
    assert_map(".@...s.");
    assert_int_equal(the(SW_MONSTER)->body.health, 9);
    assert_int_equal(sw_view_carried(view(), kind_of(SW_LOOT, "antidote")), 1);
}

TEST(the_stamp_follows_what_the_data_says)
{
    const uint64_t usual = sw_content_stamp(content());
    with_data("# only a comment\r\n");
    assert_int_equal(sw_content_stamp(content()), usual);
    with_data("[monster mimic]\nhealth = 9\n");
    assert_int_not_equal(sw_content_stamp(content()), usual);
}

static void free_game(void *game)
{
    sw_game_free(game);
}

TEST(a_copy_goes_on_exactly_as_its_original_and_outlives_it)
{
    EACH_SEED (seed, 20) {
        sw_random random = {seed};
        const sw_setup setup = {.seed = seed,
                                .depth = 1 + (int)(seed % 10),
                                .practice = seed % 2,
                                .edicts = seed % 3 ? 0 : 12};
        sw_game *original = sw_game_new(content(), setup, &(sw_errors){0});
        sw_game *twin = start(setup);
        sw_game *copy = NULL;
        for (int i = 0; i < 300; i++) {
            const sw_command command = random_command(&random);
            if (i == 100) {
                copy = at_end(free_game, sw_game_copy(original));
                sw_game_submit(original, (sw_command){SW_COMMAND_ABANDON, .confirmed = true});
                sw_game_free(original);
                assert_same_knowledge(&twin->view, &copy->view);
            }
            sw_game_submit(copy ? copy : original, command);
            sw_game_submit(twin, command);
        }
        assert_string_equal(saved(copy), saved(twin));
    }
}

TEST(two_ways_down_may_lead_to_different_levels_of_one_depth)
{
    const char *maps[2];
    for (int i = 0; i < 2; i++) {
        load(saved(given("x@>\nplace = x way-down branch=1")));
        play(i ? "west, descend" : "east, descend");
        assert_int_equal(status()->depth, 2);
        maps[i] = map_now();
    }
    assert_string_not_equal(maps[0], maps[1]);
    const sw_level_id branched = world()->run.level;
    start((sw_setup){.depth = 2});
    assert_map(maps[0]);
    sw_game *game = given("x@\nplace = x way-down branch=1");
    play("west, descend");
    load(saved(game));
    assert_int_equal(world()->run.level, branched);
}

TEST(a_levels_look_comes_back)
{
    with_data("[look damp]\nfloor = #10A0ff\n");
    load(saved(given("@\nlook = damp")));
    assert_memory_equal(&status()->look->floor, (&(sw_rgb){0x10, 0xa0, 0xff}), sizeof(sw_rgb));
    load(saved(given("@")));
    assert_null(status()->look);
}

TEST(equal_lines_of_the_crawl_stay_apart)
{
    sw_game *game = given("@");
    for (int i = 0; i < 2; i++)
        sw_crawl_append(&game->view.crawl, "Again.", SW_TONE_ANNOUNCEMENT)->repeats = 1;
    assert_string_equal(saved(load(saved(game))), saved(game));
}

TEST(spikes_that_a_late_death_has_hastened_still_load)
{
    with_data("[monster pink-slime]\nat-death = hasten\n");
    sw_game *game = given(">@.^|s\nplace = ^ spikes offset=1\nplace = | block railing\nplace = s "
                          "spikes\nplace = s monster pink-slime");
    play("2 wait");
    assert_has(heard(), "died");
    assert_string_equal(saved(load(saved(game))), saved(game));
}
