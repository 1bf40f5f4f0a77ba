/* Any data that loads can be played, saved, loaded and forecast. The data is made at random from
 * the tables of keys, verbs and traits, so whatever is added to those is tried here unasked. */
#include "content/kind_codecs.h"
#include "content/read_kind.h"
#include "softwind/save.h"
#include "support/scene.h"
#include "support/truth.h"

enum { KINDS_EACH = 3, TURNS = 150 };

typedef struct maker {
    sw_random *random;
    sw_text out;
} maker;

static const char *one_of(sw_random *random, const char *const *words)
{
    int count = 0;
    while (words[count])
        count++;
    return words[sw_roll(random, 0, count - 1)];
}

/* The id of a built-in kind or one of ours, from a set of classes. */
static const char *kind_among(sw_random *random, unsigned classes)
{
    const sw_kind *kind;
    do
        kind = sw_content_kind(content(), sw_roll(random, 0, content()->kind_count - 1));
    while (!(classes & SW_CLASS_BIT(kind->class_)));
    if ((kind->class_ == SW_MONSTER || kind->class_ == SW_LOOT) && sw_one_in(random, 2))
        return format("%s%d", sw_class_name(kind->class_), sw_roll(random, 1, KINDS_EACH));
    return kind->id.text;
}

static const char *small_range(sw_random *random, int least, int most)
{
    const int low = sw_roll(random, least, sw_min(most, least + 3));
    return format("%d to %d", low, sw_min(most, low + sw_roll(random, 0, 3)));
}

static const char *random_effect(sw_random *random, sw_class class_, bool may_move_her)
{
    const char *text = "";
    for (int left = sw_roll(random, 1, SW_MAX_EFFECT_STEPS); left > 0;) {
        const sw_verb_row *verb = &sw_verb_rows[sw_roll(random, 0, SW_VERBS - 1)];
        const char *parameter = "";
        if ((class_ == SW_TERRAIN && !verb->of_body) || (verb->moves_her && !may_move_her))
            continue;
        if (verb->parameter == SW_TAKES_AMOUNT)
            parameter = small_range(random, 1, SW_MAX_STAT);
        else if (verb->parameter == SW_TAKES_KIND)
            parameter = kind_among(random, verb->kinds);
        if (class_ != SW_TERRAIN && !verb->moves_her && sw_one_in(random, 3)) {
            const char *whom = sw_one_in(random, 3) ? "allies" : "monsters";
            parameter = format("%s on %s within %d", parameter, whom, sw_roll(random, 1, 7));
        }
        text = format("%s%s %s%s", text, verb->name, parameter, --left ? ", " : "");
    }
    return text;
}

/* Several lines, all but the first with its key. */
static const char *random_reactions(sw_random *random, const char *key)
{
    const char *text = "";
    for (int left = sw_roll(random, 1, SW_MAX_REACTIONS); left > 0; left--) {
        const char *trigger = one_of(random, sw_trigger_names);
        text = format("%s%s: %s%s", text, trigger, random_effect(random, SW_LOOT, false),
                      left > 1 ? format("\n%s = ", key) : "");
    }
    return text;
}

/* Most suit the class, and a few do not. */
static const char *random_traits(sw_random *random, unsigned classes)
{
    const char *text = "";
    for (sw_trait trait = 0; trait < SW_TRAITS; trait++) {
        const unsigned suited = sw_trait_rows[trait].classes;
        if (sw_one_in(random, suited & classes ? (suited == SW_CLASS_BIT(SW_TERRAIN) ? 4 : 9) : 60))
            text = format("%s%s, ", text, sw_trait_rows[trait].name);
    }
    return *text ? text : "none";
}

static const char *random_shape(sw_random *random)
{
    const char *text = "0,0";
    for (int left = sw_roll(random, 0, 8); left > 0; left--) {
        const int ahead = sw_roll(random, -3, 3);
        text = format("%s %d,%d", text, ahead, sw_roll(random, -2, 2));
    }
    return text;
}

/* NULL for a key that does not affect play, or that is given below. */
static const char *random_value(sw_random *random, const sw_field *field, sw_class class_)
{
    static const char *const temperaments[] = {"calm",  "calm",  "calm", "nasty",
                                               "guard", "mimic", NULL};
    const bool imposed = strcmp(field->key, "imposes") == 0;
    if (field->codec == &sw_effect_codec)
        return random_effect(random, class_, true);
    if (field->codec == &sw_reactions_codec)
        return random_reactions(random, field->key);
    if (field->codec == &sw_traits_codec)
        return random_traits(random, imposed
                                         ? SW_CLASS_BIT(SW_MONSTER)
                                         : SW_CLASS_BIT(class_ == SW_LOOT ? SW_PLAYER : class_));
    if (strcmp(field->key, "followed-by") == 0)
        return "page"; /* one of ours might lead round in a circle, which is refused */
    if (field->codec == &sw_kind_codec)
        return kind_among(random, (unsigned)field->high);
    if (field->codec == &sw_choice_codec)
        return one_of(random, field->words);
    if (field->codec == &sw_flag_codec)
        return "yes";
    if (field->codec == &sw_range_codec)
        return small_range(random, field->low, field->high);
    if (field->codec == &sw_number_codec)
        return format("%d", sw_roll(random, field->low, sw_min(field->high, field->low + 6)));
    if (strcmp(field->key, "temperament") == 0)
        return one_of(random, temperaments);
    return strcmp(field->key, "marks") == 0 ? random_shape(random) : NULL;
}

/* `needs` has what the class cannot do without, and `then` what the test relies on. */
static void make_kind(maker *m, sw_class class_, const char *id, const char *needs,
                      const char *then)
{
    const char *heading = format("[%s %s]\n", sw_class_name(class_), id);
    sw_text_printf(&m->out, "%s%sdamage = 1 to 3\n%s", heading, needs, heading);
    for (const sw_field *field = sw_kind_fields; field->key; field++) {
        const bool suits = !field->only_for || (field->only_for & SW_CLASS_BIT(class_));
        const char *value =
            sw_one_in(m->random, suits ? 2 : 30) ? random_value(m->random, field, class_) : NULL;
        if (value)
            sw_text_printf(&m->out, "%s = %s\n", field->key, value);
    }
    sw_text_printf(&m->out, "%s%s", heading, then);
}

static const char *random_data(sw_random *random)
{
    enum { SIZE = 32768 };
    static const char common[] = "depths = 1 to 10\nweight = 200\n";
    maker m = {random, sw_text_in(scratch(SIZE), SIZE)};
    make_kind(&m, SW_PLAYER, "princess", "",
              sw_one_in(random, 4) ? "health = 15\n" : "health = 300\n");
    make_kind(&m, SW_ANNOUNCER, "truce", "", common);
    for (int i = 1; i <= KINDS_EACH; i++) {
        make_kind(&m, SW_MONSTER, format("monster%d", i),
                  "glyph = z\nhealth = 6\nstrength = 2\ntemperament = calm\n", common);
        make_kind(&m, SW_LOOT, format("loot%d", i), "glyph = !\neffect = heal 1\n", common);
        make_kind(&m, SW_TERRAIN, format("terrain%d", i), "glyph = ~\n", "");
    }
    for (int depth = 1; depth <= 10; depth++)
        sw_text_printf(&m.out,
                       "[depth %d]\nloot = 12\ndecrees = 50\nstrew = terrain terrain1 6\nstrew = "
                       "terrain terrain2 4\nstrew = pit pit 1\n",
                       depth);
    return m.out.bytes;
}

/* One crowded room, where far more meets than in a generated level. */
static sw_game *start_in_arena(sw_random *random, uint64_t seed)
{
    static const char tiles[] =
        "..............................1111222333444456678##^^^xxO&=/+_caabbdpwlmn";
    const char *built_in = "";
    for (int letter = 4; letter <= 8; letter++)
        built_in = format("%splace = %d terrain %s offset=%d\n", built_in, letter,
                          kind_among(random, SW_CLASS_BIT(SW_TERRAIN)), letter % 4);
    char *drawing = format("%0125d", 0);
    for (int i = 0; drawing[i]; i++)
        drawing[i] = (char)(i % 14 == 13 ? '\n' : tiles[sw_roll(random, 0, SW_COUNT(tiles) - 2)]);
    drawing[62] = '@';
    drawing[0] = '>';
    return given_with((sw_setup){.seed = seed},
                      format("%s\n%slight = %d\nwind = 100\nplace = 1 terrain terrain1\nplace = 2 "
                             "terrain terrain2\nplace = 3 terrain terrain3\n"
                             "place = x terrain terrain1\nplace = x spikes offset=1\nplace = _ "
                             "plate\nplace = c plate cracked-floor\n"
                             "place = a monster monster1\nplace = b monster monster2\nplace = d "
                             "monster monster3\n"
                             "place = l loot loot1\nplace = m loot loot2\nplace = n loot loot3\n"
                             "[room R]\narea = 0,0 to 8,8\ndecree = truce",
                             drawing, built_in, sw_roll(random, 3, 7)));
}

static char *saved(const sw_game *game)
{
    char *text = at_end(free, sw_game_save(game, NULL, 0));
    assert_non_null(text);
    return text;
}

static void free_game(void *game)
{
    sw_game_free(game);
}

static sw_game *reloaded(const sw_game *game)
{
    sw_errors errors = {0};
    sw_snapshot_fault fault;
    sw_snapshot *snapshot = sw_snapshot_read(source_of(saved(game)), &fault, &errors);
    sw_game *loaded = snapshot ? sw_game_load(content(), snapshot, &errors) : NULL;
    sw_snapshot_free(snapshot);
    if (!loaded)
        FAIL("its own save is refused: %s", errors.lines[0]);
    return at_end(free_game, loaded);
}

/* Shows where they part, since both are long. */
static void assert_same_save(const char *twin, const char *original)
{
    int same = 0;
    while (twin[same] && twin[same] == original[same])
        same++;
    const int from = sw_max(0, same - 200);
    if (twin[same] != original[same])
        FAIL("the twin has\n%.400s\nand the original\n%.400s", twin + from, original + from);
}

/* A twin that is saved and loaded now and then must stay the same game. */
static void play_and_check(sw_game *game, sw_random *random, sw_bot *bot)
{
    sw_game *twin = reloaded(game);
    for (int turn = 1; turn <= TURNS && status()->fate == SW_PLAYING; turn++) {
        const sw_command command =
            bot && turn % 3 ? sw_bot_choose(bot, view()) : random_command(random);
        assert_forecast_holds(command);
        assert_forecast_holds(random_command(random));
        assert_int_equal(sw_game_submit(game, command).outcome,
                         sw_game_submit(twin, command).outcome);
        assert_sound();
        if (turn % 50 == 0)
            twin = reloaded(twin);
    }
    assert_same_save(saved(reloaded(twin)), saved(game));
}

static void check_random_data(uint64_t seed)
{
    sw_random random = {seed};
    const char *data = random_data(&random);
    if (first_seed() > 1)
        fputs(data, stdout);
    with_data(data);
    sw_game *game = seed % 4 ? start_in_arena(&random, seed)
                             : start((sw_setup){.seed = seed, .depth = 1 + (int)(seed / 4 % 10)});
    equip_at_random(&random);
    play_and_check(game, &random, seed % 2 ? NULL : hire(SW_RECKLESS, seed));
}

TEST(random_data_plays_saves_loads_and_is_forecast_soundly)
{
    EACH_SEED (seed, (uint64_t)quick_or_soak(80, 20000))
        check_random_data(seed);
}

TEST(a_mimic_is_not_remembered_as_a_chest_if_she_loses_sight_of_it_as_it_wakes)
{
    check_random_data(3762);
}

TEST(a_kill_by_a_vent_that_fell_out_of_her_sight_is_not_promised)
{
    check_random_data(7072);
}
