/* A program written against release 0.1, which calls every public function. */
#include "softwind/forecast.h"
#include "softwind/journey.h"
#include "softwind/save.h"
#include "softwind/version.h"
#include "support/shell.h"

static sw_content *content;
static sw_game *game;
static const sw_view *view;
static const sw_status *status;
static sw_errors errors;

static const sw_command waiting = {.type = SW_COMMAND_WAIT};
static const sw_command east = {.type = SW_COMMAND_STEP, .direction = SW_EAST};

static sw_source source_of(const char *text)
{
    return (sw_source){"old.ini", text, strlen(text)};
}

static sw_source mod_file(const char *name)
{
    return source_of(read_text(format("tests/released/mod/%s.ini", name)));
}

static void free_content(void *old)
{
    sw_content_free(old);
}

static void free_game(void *old)
{
    sw_game_free(old);
}

static void load_mod(void)
{
    const sw_source files[] = {mod_file("depths"), mod_file("kinds"), mod_file("words")};
    errors = (sw_errors){0};
    content = at_end(free_content, sw_content_load(files, 3, &errors));
    assert_int_equal(errors.count, 0);
    assert_non_null(content);
}

static void adopt_game(sw_game *started)
{
    assert_non_null(started);
    game = at_end(free_game, started);
    view = sw_game_view(game);
    status = sw_view_status(view);
}

static void start(const char *lines)
{
    const sw_source level = source_of(format("[level]\nname = Yard\nway-down = wins\n%s", lines));
    load_mod();
    adopt_game(sw_game_new(content, (sw_setup){.seed = 7, .level = &level}, &errors));
}

static void play(const char *words)
{
    sw_command command;
    assert_true(sw_command_parse(content, words, &command, &errors));
    const sw_answer answer = sw_game_submit(game, command);
    assert_string_equal(answer.reason, "");
    assert_int_equal(answer.outcome, SW_DONE);
    assert_true(sw_game_check(game, &errors));
}

static const sw_kind *kind_of(sw_class class_, const char *name)
{
    const sw_kind *kind = sw_content_find(content, class_, format("old-%s", name));
    assert_non_null(kind);
    return kind;
}

static const sw_thing *thing_in_column(int x)
{
    const sw_thing *thing = sw_view_thing_at(view, (sw_point){x, 0}, 0);
    assert_non_null(thing);
    return thing;
}

TEST(geometry_and_names)
{
    const sw_rect rect = {{1, 2}, {3, 4}};
    assert_true(sw_same_point(sw_step(rect.min, SW_NORTH), (sw_point){1, 1}));
    assert_int_equal(sw_distance(rect.min, rect.max), 4);
    assert_true(sw_rect_holds(rect, rect.max));
    assert_false(sw_rect_holds(rect, sw_step(rect.max, SW_SOUTH)));
    assert_int_equal(sw_min(1, 2), 1);
    assert_int_equal(sw_max(1, 2), 2);
    assert_int_equal(sw_clamp(9, 1, 3), 3);
    assert_string_equal(sw_direction_name(SW_WEST), "west");
    assert_string_equal(sw_class_name(SW_WAY_DOWN), "way-down");
    assert_string_equal(sw_fate_name(SW_WON), "won");
    assert_string_equal(sw_wind_name(SW_WIND_GALE), "gale");
    assert_string_equal(sw_state_name(SW_OFFERING), "offering");
    assert_true(sw_is_harm(SW_EVENT_HIT));
    assert_false(sw_is_harm(SW_EVENT_HEALED));
    assert_has(run("softwind --version").out, SW_VERSION);
}

TEST(events_keep_their_names)
{
    const char *heading = read_text("tests/released/mod/words.ini");
    for (sw_event_type type = SW_EVENT_ARRIVED; type <= SW_EVENT_PUT_DOWN; type++) {
        heading = strstr(heading + 1, "[event ");
        assert_non_null(heading);
        assert_ptr_equal(strstr(heading, format("[event %s]", sw_event_name(type))), heading);
    }
}

TEST(text_and_errors)
{
    char bytes[5] = "";
    char unsafe[] = "a\033b";
    const char *rest = bytes;
    uint64_t number;
    sw_errors own = {0};
    assert_int_equal(sw_put_character(bytes, 0xe9), 2);
    assert_int_equal(sw_next_character(&rest), 0xe9);
    assert_ptr_equal(rest, bytes + 2);
    sw_make_printable(unsafe);
    assert_string_equal(unsafe, "a?b");
    assert_true(sw_same_word("Way_Down", "way down"));
    assert_string_equal(sw_nearest_word((const char *[]){"north", "west", NULL}, "wset"), "west");
    assert_true(sw_parse_unsigned("42", &number));
    assert_int_equal(number, 42);
    assert_false(sw_parse_unsigned("-1", &number));
    assert_int_equal(sw_checksum(sw_checksum(0, "a", 1), "b", 1), sw_checksum(0, "ab", 2));
    assert_int_equal(sw_checksum(0, "a", 1), 0xaf63dc4c8601ec8cU ^ 0xcbf29ce484222325U);
    assert_false(sw_errors_add(&own, "file", 3, "%d geese", 2));
    assert_int_equal(own.count, 1);
    assert_string_equal(own.lines[0], "file:3: 2 geese");
}

TEST(records_are_read)
{
    const sw_source source = source_of("# Old.\r\n[room Hall]\r\nsay = \"caf\xe9\"\r\n");
    assert_string_equal(at_end(free, sw_source_text(source)),
                        "# Old.\n[room Hall]\nsay = \"caf\xc3\xa9\"\n");
    sw_records *records = sw_records_read(source, &errors);
    const sw_section *section = sw_records_section(records, 0);
    assert_string_equal(
        format("%s:%d %s %s", section->file, section->line, section->type, section->name),
        "old.ini:2 room Hall");
    assert_int_equal(section->entry_count, 1);
    assert_string_equal(section->entries[0].key, "say");
    assert_string_equal(section->entries[0].value, "caf\xc3\xa9");
    assert_int_equal(section->entries[0].line, 3);
    assert_string_equal(sw_section_value(section, "say"), "caf\xc3\xa9");
    assert_null(sw_records_section(records, 1));
    assert_false(sw_records_are_level(records));
    sw_records_free(records);
}

TEST(kinds_are_as_their_data_says)
{
    load_mod();
    const sw_kind *goose = kind_of(SW_MONSTER, "goose");
    int index = 0;
    while (sw_content_kind(content, index) && sw_content_kind(content, index) != goose)
        index++;
    assert_ptr_equal(sw_content_kind(content, index), goose);
    assert_null(sw_content_find(content, SW_LOOT, "old-goose"));
    assert_true(sw_content_depths(content) >= 3);
    assert_int_equal(sw_kind_class(goose), SW_MONSTER);
    assert_int_equal(sw_kind_colour(goose), SW_GREY);
    assert_string_equal(sw_kind_id(goose), "old-goose");
    assert_string_equal(sw_kind_name(goose, 1), "grey goose");
    assert_string_equal(sw_kind_name(goose, 2), "grey geese");
    assert_string_equal(sw_kind_description(goose), "It hisses.");
    assert_string_equal(sw_kind_glyph(goose, false), "g");
    assert_string_equal(sw_kind_glyph(goose, true), "\xc4\x9d");
    assert_true(sw_kind_unbars(goose));
    assert_false(sw_kind_unbars(kind_of(SW_MONSTER, "ox")));
    assert_int_equal(sw_kind_slot(kind_of(SW_LOOT, "bun")), SW_NO_SLOT);
    assert_int_equal(sw_kind_slot(kind_of(SW_LOOT, "glass")), SW_TOOL_SLOT);
    assert_int_equal(sw_kind_slot(kind_of(SW_LOOT, "boots")), SW_REGALIA);
    assert_true(sw_kind_is_aimed(kind_of(SW_LOOT, "glass")));
    assert_false(sw_kind_is_aimed(kind_of(SW_LOOT, "bun")));
    assert_string_equal(sw_arbiter_column(1), "player");
    assert_false(sw_arbiter_cell(SW_MONSTER, 1).accepts);
    assert_string_equal(sw_arbiter_cell(SW_MONSTER, 1).action, "attack");
    assert_true(sw_arbiter_cell(SW_KEY, 1).accepts);
}

TEST(levels_are_checked)
{
    load_mod();
    assert_true(sw_level_check(content, mod_file("level"), &errors));
    assert_false(sw_level_check(content, source_of("[level]\nrow = @#>\n"), &errors));
    assert_has(errors.lines[0], "old.ini");
    const sw_source lesson = sw_learning_level();
    adopt_game(sw_game_new(content, (sw_setup){.level = &lesson, .practice = true}, &errors));
    assert_true(status->practice);
}

TEST(commands_are_read_written_and_answered)
{
    static const char *const words[] = {"wait",
                                        "east",
                                        "descend",
                                        "use old-glass 3 4",
                                        "abandon",
                                        "jump 2",
                                        "place loot old-bun 3 4",
                                        "leap south",
                                        "drop old-bun",
                                        "choose old-bun"};
    sw_command read[SW_COMMAND_CHOOSE + 1];
    start("row = >@#\n");
    for (sw_command_type type = SW_COMMAND_WAIT; type <= SW_COMMAND_CHOOSE; type++) {
        assert_true(sw_command_parse(content, words[type], &read[type], &errors));
        assert_int_equal(read[type].type, type);
        assert_true(read[type].confirmed);
        assert_string_equal(sw_command_format(read[type]).text, words[type]);
    }
    assert_int_equal(read[SW_COMMAND_LEAP].direction, SW_SOUTH);
    assert_int_equal(read[SW_COMMAND_JUMP].depth, 2);
    assert_ptr_equal(read[SW_COMMAND_USE].kind, kind_of(SW_LOOT, "glass"));
    assert_at(read[SW_COMMAND_USE].at, 3, 4);
    assert_int_equal(sw_game_submit(game, east).outcome, SW_REFUSED);
    assert_string_equal(sw_game_submit(game, east).reason, "Phrase wall.");
    assert_int_equal(sw_game_submit(game, (sw_command){.type = SW_COMMAND_ABANDON}).outcome,
                     SW_NEEDS_CONFIRMATION);
    play("abandon");
    assert_int_equal(status->fate, SW_DEAD);
    assert_string_equal(status->ending, "ended by giving up");
}

TEST(the_status_and_the_map_are_the_levels)
{
    start("colour = blue\nwind = 90\nrow = >@kt#.\nplace = t loot old-toadstool\n"
          "[room Hall]\narea = 0,0 to 3,0\ndecree = old-decree\n");
    play("east");
    assert_int_equal(status->seed, 7);
    assert_string_equal(status->level_name, "Yard");
    assert_true(status->turn == 1 && status->depth == 1 && status->keys == 1);
    assert_true(status->width >= 6 && status->height >= 1 && status->height < status->width);
    assert_int_equal(status->fate, SW_PLAYING);
    assert_int_equal(status->level_colour, SW_BLUE);
    assert_at(status->at, 2, 0);
    assert_int_equal(status->heading, SW_EAST);
    assert_int_equal(status->wind, SW_WIND_SOFT);
    assert_int_equal(status->wind_turns, 89);
    assert_string_equal(status->decree, "Old decree");
    assert_string_equal(status->epilogue, "");
    assert_true(!status->developer && status->leaps > 0 && status->tiles_seen >= 4);
    const sw_known_tile tile = sw_view_tile(view, status->at);
    assert_true(tile.type == SW_FLOOR && tile.lit);
    assert_int_equal(sw_view_tile(view, (sw_point){4, 0}).type, SW_WALL);
    assert_int_equal(sw_view_tile(view, (sw_point){5, 0}).type, SW_ROCK);
    assert_int_equal(sw_view_tile(view, (sw_point){-9, 0}).room, SW_NO_ROOM);
    assert_string_equal(sw_view_room(view, tile.room)->name, "Hall");
    assert_at(sw_view_room(view, tile.room)->area.max, 3, 0);
    assert_null(sw_view_link(view, 0));
    play("east");
    const sw_body body = status->body;
    assert_string_equal(format("%d %d %d %d %d", body.limit, body.strength, body.speed,
                               body.weakness, body.lethargy),
                        "50 4 4 2 3");
    assert_int_equal(body.health - body.poison, 45);
}

TEST(a_developer_sees_the_links_between_rooms)
{
    load_mod();
    adopt_game(sw_game_new(content, (sw_setup){.depth = 2, .developer = true}, &errors));
    assert_string_equal(status->level_name, "The Old Halls");
    const sw_link *link;
    int primary = 0;
    for (int i = 0; (link = sw_view_link(view, i)) != NULL; i++) {
        primary += link->primary;
        for (int end = 0; end < 2; end++)
            assert_true(
                sw_rect_holds(sw_view_room(view, link->rooms[end])->area, link->thresholds[end]));
    }
    assert_true(primary > 0);
}

TEST(things_show_what_she_knows)
{
    start("row = >@bl.vui\nplace = b loot old-boots\nplace = l lever name=one\n"
          "place = v spikes lever=one offset=3\nplace = u decor old-urn curse=weakness\n"
          "place = i loot old-ice\n");
    assert_false(thing_in_column(6)->cursed);
    play("east");
    assert_true(thing_in_column(6)->cursed);
    assert_null(thing_in_column(6)->offers[0]);
    assert_in_range(thing_in_column(7)->timer, 19, 20);
    assert_int_equal(thing_in_column(5)->offset, 3);
    assert_false(thing_in_column(5)->trembling);
    play("wait");
    assert_true(thing_in_column(5)->trembling);
    play("east");
    assert_int_equal(thing_in_column(3)->state, SW_PULLED);
    assert_string_equal(thing_in_column(3)->label, "one");
    assert_int_equal(thing_in_column(5)->state, SW_HELD);
    const sw_thing *thing;
    int players = 0;
    for (int i = 0; (thing = sw_view_thing(view, i)) != NULL; i++)
        players += sw_kind_class(thing->kind) == SW_PLAYER && thing->lit &&
                   sw_same_point(thing->at, status->at);
    assert_int_equal(players, 1);
}

TEST(marks_are_seen_and_forecast)
{
    start("row = >@..a\nplace = a monster old-archer holds=old-bun\n");
    const sw_thing archer = *thing_in_column(4);
    assert_true(archer.body.health == 9 && archer.count == 2 && archer.ring == 3);
    assert_false(archer.angry || archer.cornered || archer.peaceful);
    assert_ptr_equal(archer.holds, kind_of(SW_LOOT, "bun"));
    assert_true(sw_view_has_met(view, archer.kind));
    assert_false(sw_view_has_met(view, kind_of(SW_MONSTER, "goose")));
    assert_has(sw_view_describe(view, thing_in_column(4)).text, "Phrase carries.");
    assert_has(sw_view_describe_kind(view, kind_of(SW_MONSTER, "goose")).text, "It hisses.");
    assert_has(sw_view_describe_effect(view, kind_of(SW_LOOT, "feast")).text,
               "Heals 2 to 4, from 2 up to 4.");
    const sw_forecast step = sw_view_forecast(view, east);
    assert_at(step.at, 2, 0);
    assert_string_equal(step.cost, "safe");
    assert_string_equal(step.effect, "Phrase will-corner.");
    assert_true(step.damage == 0 && step.kills == 0 && step.angered == 0);
    play("wait");
    play("wait");
    assert_int_equal(sw_view_marker(view, status->at, 0)->id, archer.id);
    const sw_forecast stay = sw_view_forecast(view, waiting);
    assert_true(stay.possible && stay.least == 4 && stay.most == 4 && !stay.unknown &&
                !stay.lethal);
    play("wait");
    assert_int_equal(sw_view_chapter(view, 1)->harm, 4);
}

TEST(a_lookahead_pushes_and_pops_turns)
{
    start("row = >@..#\n");
    sw_lookahead *lookahead = sw_lookahead_new();
    sw_lookahead_start(lookahead, view);
    assert_int_equal(sw_lookahead_push(lookahead, east).at.x, 2);
    assert_int_equal(sw_lookahead_push(lookahead, east).at.x, 3);
    assert_false(sw_lookahead_push(lookahead, east).possible);
    sw_lookahead_pop(lookahead);
    assert_int_equal(sw_lookahead_push(lookahead, waiting).at.x, 2);
    sw_lookahead_free(lookahead);
    assert_int_equal(status->turn, 0);
}

static void keep_event(const sw_event *event, void *kept)
{
    *(sw_event *)kept = *event;
}

TEST(a_listener_hears_of_a_fall)
{
    static sw_event fall;
    start("row = >@..mp\nplace = m monster old-archer\nplace = p pit old-pit\n");
    const sw_thing archer = *thing_in_column(4);
    assert_true(sw_game_subscribe(game, SW_EVENT_FELL, keep_event, &fall));
    assert_int_equal(sw_view_forecast(view, east).kills, 1);
    play("east");
    assert_int_equal(fall.type, SW_EVENT_FELL);
    assert_ptr_equal(fall.actor.kind, kind_of(SW_PIT, "pit"));
    assert_int_equal(fall.target.id, archer.id);
    assert_int_equal(fall.amount, 9);
    assert_at(fall.at, 5, 0);
    assert_null(fall.text);
    assert_ptr_equal(sw_view_fallen(view, fall.at), archer.kind);
    const sw_chapter *chapter = sw_view_chapter(view, 1);
    assert_string_equal(chapter->name, "Yard");
    assert_true(chapter->turns == 1 && chapter->kills == 1 && chapter->prizes == 0);
    assert_null(sw_view_chapter(view, 2));
    play("west");
    play("west");
    play("descend");
    assert_true(status->fate == SW_WON && status->score > 0);
}

TEST(the_pack_and_the_crawl_keep_count)
{
    start("row = >@bbg\nplace = b loot old-bun\nplace = g loot old-glass\n");
    for (int i = 0; i < 3; i++)
        play("east");
    assert_int_equal(sw_view_carried(view, kind_of(SW_LOOT, "bun")), 2);
    assert_int_equal(sw_view_charges(view, kind_of(SW_LOOT, "glass")), 3);
    play("use old-bun");
    const sw_line *line = sw_view_line(view, sw_view_line_count(view) - 1);
    assert_string_equal(line->text, "Healed 3, points.");
    assert_int_equal(line->tone, SW_TONE_GOOD);
    assert_true(line->repeats == 1 && line->fresh == 1);
    assert_in_range(line->turn, 3, 4);
    assert_null(sw_view_line(view, sw_view_line_count(view)));
}

TEST(a_journey_reaches_its_goal)
{
    sw_goal goal;
    sw_command command;
    const char *why;
    start("row = >@...\n");
    assert_true(sw_goal_parse("run west", &goal, &errors));
    assert_true(goal.errand == SW_RUN && goal.direction == SW_WEST);
    assert_true(sw_goal_parse("travel 4 0", &goal, &errors));
    assert_true(goal.errand == SW_TRAVEL && goal.to.x == 4);
    assert_true(sw_view_route(view, (sw_goal){.errand = SW_TO_WAY_DOWN}, &command));
    assert_int_equal(command.direction, SW_WEST);
    sw_journey journey = {.goal = goal};
    while (sw_journey_next(&journey, view, &command, &why))
        assert_int_equal(sw_game_submit(game, command).outcome, SW_DONE);
    assert_at(status->at, 4, 0);
    assert_string_equal(why, "");
}

TEST(a_game_is_saved_and_loaded)
{
    sw_snapshot_fault fault;
    start("row = >@k\n");
    play("east");
    const char *text = at_end(free, sw_game_save(game, &(sw_entry){"mine", "kept", 0}, 1));
    sw_snapshot *snapshot = sw_snapshot_read(source_of(text), &fault, &errors);
    assert_string_equal(sw_snapshot_note(snapshot, "mine"), "kept");
    adopt_game(sw_game_load(content, snapshot, &errors));
    sw_snapshot_free(snapshot);
    assert_true(status->turn == 1 && status->keys == 1);
    assert_null(sw_snapshot_read((sw_source){"cut", text, strlen(text) / 2}, &fault, &errors));
    assert_int_equal(fault, SW_SNAPSHOT_DAMAGED);
    assert_null(sw_snapshot_read(source_of("[snapshot]\nformat = 999\n"), &fault, &errors));
    assert_int_equal(fault, SW_SNAPSHOT_NEWER);
    const uint64_t stamp = sw_content_stamp(content);
    load_mod();
    assert_int_equal(sw_content_stamp(content), stamp);
    assert_int_not_equal(sw_content_stamp(at_end(free_content, sw_content_load(NULL, 0, &errors))),
                         stamp);
}

TEST(the_level_with_everything_stays_sound_under_any_moves)
{
    EACH_SEED (seed, 10) {
        const sw_source level = mod_file("level");
        load_mod();
        adopt_game(sw_game_new(
            content, (sw_setup){.seed = seed, .level = &level, .developer = true}, &errors));
        play("place player princess 12 8");
        for (uint64_t i = 0; i < 200; i++) {
            const uint64_t roll = sw_checksum(seed, &i, sizeof i) % 1009;
            sw_game_submit(game, (sw_command){.type = roll % 5 ? SW_COMMAND_STEP : SW_COMMAND_WAIT,
                                              .direction = (sw_direction)(roll % SW_DIRECTIONS),
                                              .confirmed = true});
            assert_true(sw_game_check(game, &errors));
        }
        assert_true(status->turn > 0);
    }
}
