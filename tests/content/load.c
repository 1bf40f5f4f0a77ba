#include "support/scene.h"

static const char *error_in(const char *text)
{
    sw_errors *errors = scratch(sizeof *errors);
    const sw_source source = source_of(text);
    assert_null(sw_content_load(&source, 1, errors));
    assert_int_equal(errors->count, 1);
    return errors->lines[0];
}

TEST(an_overlay_changes_only_the_keys_that_it_gives)
{
    const int speed = kind_of(SW_MONSTER, "death-fly")->speed;
    with_data("[MONSTER Death_Fly]\nHealth = 77\nTraits = Slow Start,FLIES");
    const sw_kind *fly = kind_of(SW_MONSTER, "death-fly");
    assert_int_equal(fly->health, 77);
    for (sw_trait trait = 0; trait < SW_TRAITS; trait++)
        assert_int_equal(sw_kind_has(fly, trait), trait == SW_SLOW_START || trait == SW_FLIES);
    assert_int_equal(fly->speed, speed);
}

TEST(the_built_in_drawings_pass_the_checks_that_only_a_mod_brings_on)
{
    with_data("# nothing");
    assert_true(sw_has_mods(content()));
}

TEST(a_kind_may_name_one_that_comes_later)
{
    with_data("[chest chest]\nholds = bun\n[loot bun]\nglyph = o\neffect = heal 1, cure");
    assert_ptr_equal(kind_of(SW_CHEST, "chest")->holds, kind_of(SW_LOOT, "bun"));
}

TEST(each_mistake_gets_file_line_cause_and_the_nearest_word)
{
    static const char *const cases[][2] = {
        {"[monstr x]", "1: unknown section 'monstr'; the nearest is 'monster'"},
        {"[monster mimic]\nhelth = 3", "2: unknown key 'helth'; the nearest is 'health'"},
        {"[monster mimic]\nhp = 3", "2: unknown key 'hp'; there are "},
        {"[monster mimic]\ntemper = calm", "2: unknown key 'temper'; the nearest is 'temperament'"},
        {"[monster mimic]\ntemperament = cross", "2: unknown temperament 'cross'; there are "},
        {"[monster mimic]\nhealth = lots", "2: health must be a whole number from 1 to 999"},
        {"[monster mimic]\nhealth = 1\nhealth = 2", "3: 'health' is given twice"},
        {"[monster mimic]\ntemperament = clam",
         "2: unknown temperament 'clam'; the nearest is 'calm'"},
        {"[monster mimic]\nglyph = abc", "2: glyph must be one or two ASCII characters"},
        {"[monster mimic]\neffect = heel 3", "2: unknown verb 'heel'; the nearest is 'heal'"},
        {"[monster mimic]\neffect = heal 9 to 3", "2: heal needs a number"},
        {"\n[monster newt]\nglyph = n", "2: monster 'newt' has no health"},
        {"[event hit]\nyou = {targt}", "2: unknown blank 'targt'; the nearest is 'target'"},
        {"[depth 40]\nname = Deep\nroom = A.", "1: there is no depth 39 above this one"},
    };
    for (int i = 0; i < SW_COUNT(cases); i++)
        assert_has(error_in(cases[i][0]), format("test.ini:%s", cases[i][1]));
}

TEST(only_the_keys_of_a_kinds_own_class_are_suggested)
{
    const char *error = error_in("[monster mimic]\nhp = 3");
    assert_has(error, ", health, ");
    assert_has(error, ", weight");
    assert_lacks(error, "blows");
}

TEST(a_list_of_words_too_long_for_a_line_says_how_many_are_left_out)
{
    const char *error = error_in("[chest chest]\nholds = xyzzy");
    assert_has(error, "'xyzzy'; there are ");
    assert_string_equal(strrchr(error, ' '), " more");
}

TEST(every_phrase_has_words)
{
    for (sw_phrase phrase = SW_SAY_NOTHING + 1; phrase < SW_PHRASES; phrase++)
        if (!sw_phrase_names[phrase] || !*sw_say(content(), phrase))
            FAIL("phrase %d has no name or no words", phrase);
}

TEST(every_event_but_those_of_most_turns_can_be_told)
{
    static const bool silent[SW_EVENT_TYPES] = {
        [SW_EVENT_MOVED] = true,    [SW_EVENT_TROD] = true,   [SW_EVENT_CREATED] = true,
        [SW_EVENT_WAITED] = true,   [SW_EVENT_STRODE] = true, [SW_EVENT_LANDED] = true,
        [SW_EVENT_FLINCHED] = true, [SW_EVENT_BUMPED] = true, [SW_EVENT_COLLIDED] = true,
        [SW_EVENT_HERDED] = true,   [SW_EVENT_WASTED] = true, [SW_EVENT_LOOKED] = true,
        [SW_EVENT_PREVIEWED] = true};
    for (int type = SW_EVENT_ANY + 1; type < SW_EVENT_TYPES; type++) {
        const sw_event_sentences *voices = &content()->events[type];
        if (!silent[type] && !voices->you.pattern && !voices->at_you.pattern &&
            !voices->other.pattern)
            FAIL("%s has no words", sw_event_names[type]);
    }
}

TEST(no_two_rooms_of_a_run_can_share_a_name)
{
    sw_text names = sw_text_in(scratch(16384), 16384);
    for (int wing = 0; wing < content()->wing_count; wing++) {
        const sw_room_texts *rooms = &content()->wings[wing].place.rooms;
        assert_in_range(rooms->count, 12, SW_MAX_ROOM_TEXTS);
        for (int i = 0; i < rooms->count; i++) {
            const char *name =
                format("<%.*s>", (int)sw_room_name_length(rooms->texts[i]), rooms->texts[i]);
            assert_lacks(names.bytes, name);
            sw_text_add(&names, name);
        }
    }
}

static const char *filled(const char *pattern, sw_blanks blanks)
{
    sw_text text = sw_text_in(scratch(200), 200);
    sw_fill_sentence(&text, pattern, blanks);
    return text.bytes;
}

TEST(articles_and_plurals_are_right)
{
    const sw_kind *fly = kind_of(SW_MONSTER, "death-fly");
    const sw_kind *biter = kind_of(SW_MONSTER, "ankle-biter");
    assert_string_equal(
        filled("{an actor}, {a target}", (sw_blanks){.actor = biter, .target = fly}),
        "An ankle biter, a death fly");
    assert_string_equal(filled("{an actor}", (sw_blanks){.actor = kind_of(SW_SPIKES, "spikes")}),
                        "Spikes");
    assert_string_equal(filled("{amount target}", (sw_blanks){.target = fly, .amount = 2}),
                        "2 death flies");
    assert_string_equal(filled("{amount target}", (sw_blanks){.target = fly, .amount = 1}),
                        "1 death fly");
    assert_string_equal(filled("{range} turn{s}", (sw_blanks){.amount = 1}), "1 turn");
    assert_string_equal(filled("{range} turn{s}", (sw_blanks){.amount = 1, .most = 3}),
                        "1 to 3 turns");
}

TEST(text_in_a_blank_is_never_read_as_a_pattern)
{
    assert_string_equal(filled("{text}", (sw_blanks){.text = "%s%n {amount}"}), "%s%n {amount}");
}

static const char *warnings_about(const char *data)
{
    sw_errors warnings = {0};
    const char *lines = "";
    with_data(data);
    sw_content_warnings(content(), &warnings);
    for (int i = 0; i < warnings.count; i++)
        lines = format("%s%s\n", lines, warnings.lines[i]);
    return lines;
}

TEST(what_means_nothing_to_its_class_draws_a_warning)
{
    assert_string_equal(warnings_about(""), "");
    assert_string_equal(
        warnings_about("[door door]\ncolour = red\nHealth = 5\n"),
        "test.ini:3: warning: the key 'Health' means nothing here to door 'door'\n");
    assert_has(warnings_about("[monster page]\ntraits = flies, sealed\n"), "trait 'sealed'");
    assert_has(warnings_about("[loot health]\ntraits = high-leap\n"), "trait 'high-leap'");
    assert_has(warnings_about("[loot veil]\nimposes = one-leap\n"), "trait 'one-leap'");
    assert_has(warnings_about("[monster page]\nat-death = summon page\n"), "verb 'summon'");
    assert_has(warnings_about("[loot health]\neffect = hook 2\n"), "verb 'hook'");
}
