/* The tables of softwind-data(5) and softwind-dungeon(5) agree with the code's own. A comment in
 * the page names each: "keys: SECTION" for a table of keys, and "words: LIST" for a list. */
#include "support/scene.h"
#include "support/shell.h"

#include "content/kind_codecs.h"
#include "content/read_depth.h"
#include "content/read_errand.h"
#include "content/read_feat.h"
#include "content/read_kind.h"
#include "content/read_palace.h"
#include "content/read_shape.h"

/* One section of each sort, with only the keys that it needs. The last of its sort is then this. */
static const char bare[] =
    "[temperament bare]\n[household bare]\n[title bare]\n[edict bare]\n[look bare]\n[risk bare]\n"
    "[feat bare]\nat-least = 1 wins in run\n[wing bare]\nname = Bare\nroom = Bare.\n"
    "[depth 11]\nwing = bare\n[errand bare]\nwants = Bare\nroom = Bare.\ncreature = sack\n"
    "[shape bare]\nrow = .....\nrow = .....\nrow = .....\nrow = .....\nrow = .....\n"
    "[block bare]\nglyph = b\n";

/* The rows of every table or list under this comment. */
static const char *tables_named(const char *label)
{
    const char *comment = format("\n.\\\" %s\n", label);
    const char *rest =
        format("%s%s", read_text("man/softwind-data.5"), read_text("man/softwind-dungeon.5"));
    const char *found = "";
    while ((rest = strstr(rest, comment)) != NULL) {
        rest = strstr(rest, "\n.It ");
        found = format("%s%.*s\n", found, (int)(strstr(rest, "\n.El") - rest), rest);
    }
    return found;
}

/* The Type column, or NULL if that is free words. */
static const char *type_of(const sw_field *field)
{
    if (field->codec == &sw_number_codec || field->codec == &sw_range_codec)
        return format("%d..%d%s", field->low, field->high,
                      field->codec == &sw_range_codec ? " range" : "");
    if (field->codec == &sw_string_codec)
        return format("text %d", field->high);
    const struct {
        const sw_codec *codec;
        const char *name;
    } types[] = {{&sw_flag_codec, "flag"},     {&sw_choice_codec, "word"},
                 {&sw_kind_codec, "kind"},     {&sw_traits_codec, "traits"},
                 {&sw_effect_codec, "effect"}, {&sw_spawn_list_codec, "things"}};
    for (int i = 0; i < SW_COUNT(types); i++)
        if (types[i].codec == field->codec)
            return types[i].name;
    return field->codec->repeats ? "lines" : NULL;
}

/* Giving a key its default must change nothing. If a number's default is not a value, such as
 * "required", it must start as zero. */
static void check_default(const sw_field *field, const char *value, const void *record, size_t size)
{
    sw_errors errors = {0};
    sw_pool pool = {0};
    sw_reading reading = {.errors = &errors, .context = content(), .pool = &pool};
    char *copy = memcpy(scratch(size), record, size);
    const bool is_number = field->codec == &sw_number_codec || field->codec == &sw_range_codec ||
                           field->codec == &sw_choice_codec;
    if (field->codec == &sw_string_codec || field->codec->repeats)
        return;
    if (strcmp(value, "-") == 0 ||
        !field->codec->read(field, value, copy + field->offset, &reading)) {
        memcpy(copy, record, size);
        memset(copy + field->offset, 0, is_number ? sizeof(int) : 0);
    }
    sw_pool_free(&pool);
    if (memcmp(copy, record, size) != 0)
        FAIL("the default of %s is not '%s'", field->key, value);
}

/* A choice's words are in its row, or in a list or the row of another table that it refers to. */
static void check_words(const sw_field *field, const char *row)
{
    const char *text =
        format("%s%s%s", row, tables_named(format("words: %ss", field->key)),
               field->words == sw_colour_names ? tables_named("keys: every class") : "");
    for (const char *const *word = field->words; word && *word; word++)
        assert_has(text, *word);
}

static void check_row(const char *table, const sw_field *field, const void *record, size_t size)
{
    const char *start = format("\n.It Cm %s Ta ", field->key);
    char type[40];
    char value[40];
    assert_has(table, start);
    const char *row = strstr(table, start) + strlen(start);
    const char *end = strstr(row, "\n.It ");
    row = end ? format("%.*s", (int)(end - row), row) : row;
    assert_int_equal(sscanf(row, "%39[^T]Ta %39[^T]", type, value), 2);
    type[strlen(type) - 1] = value[strlen(value) - 1] = '\0';
    if (type_of(field) && strcmp(type, type_of(field)) != 0)
        FAIL("the type of %s is '%s', not '%s'", field->key, type_of(field), type);
    check_default(field, value, record, size);
    check_words(field, row);
}

static bool suits(const sw_field *field, sw_class class_)
{
    return !field->only_for || field->only_for & SW_CLASS_BIT(class_);
}

/* A door has no keys of its own, so it stands for every class. */
TEST(each_class_has_a_table_of_its_keys)
{
    with_data(bare);
    for (int i = 0; i < SW_CLASSES; i++) {
        const sw_class class_ = (sw_class)i;
        const bool common = class_ == SW_DOOR;
        const char *table =
            tables_named(format("keys: %s", common ? "every class" : sw_class_name(class_)));
        int rows = 0;
        for (const sw_field *field = sw_kind_fields; field->key; field++) {
            if (suits(field, class_) && suits(field, SW_DOOR) == common) {
                check_row(table, field, kind_of(SW_BLOCK, "bare"), sizeof(sw_kind));
                rows++;
            }
        }
        assert_int_equal(count_in(table, "\n.It Cm "), rows);
    }
}

static bool has_key(const sw_field *fields, const char *key)
{
    while (fields->key && strcmp(fields->key, key) != 0)
        fields++;
    return fields->key != NULL;
}

/* A depth's table leaves out the keys that it shares with a wing. */
static void check_table(const char *section, const sw_field *fields, const void *record,
                        size_t size)
{
    const char *table = tables_named(format("keys: %s", section));
    int rows = 0;
    for (const sw_field *field = fields; field->key; field++) {
        if (fields != sw_depth_fields || !has_key(sw_wing_fields, field->key)) {
            check_row(table, field, record, size);
            rows++;
        }
    }
    assert_int_equal(count_in(table, "\n.It Cm "), rows);
}

#define LAST(array, count) &(array)[(count)-1], sizeof *(array)

TEST(each_other_section_has_a_table_of_its_keys)
{
    with_data(bare);
    const sw_content *all = content();
    const sw_court *court = &all->court;
    check_table("temperament", sw_temperament_fields,
                LAST(all->temperaments, all->temperament_count));
    check_table("household", sw_household_fields, LAST(court->households, court->household_count));
    check_table("title", sw_title_fields, LAST(court->titles, court->title_count));
    check_table("edict", sw_edict_fields, LAST(all->edicts, all->edict_count));
    check_table("feat", sw_feat_fields, LAST(all->feats, all->feat_count));
    check_table("depth", sw_depth_fields, LAST(all->depths, all->depth_count));
    check_table("wing", sw_wing_fields, LAST(all->wings, all->wing_count));
    check_table("shape", sw_room_shape_fields, LAST(all->shapes, all->shape_count));
    check_table("errand", sw_errand_fields, LAST(all->errands, all->errand_count));
    check_table("risk", sw_clause_fields, LAST(all->clauses, all->clause_count));
    check_table("look", sw_look_fields, &sw_find_look(all, "bare")->look, sizeof(sw_look));
    check_table("dungeon", sw_dungeon_fields, &all->dungeon, sizeof all->dungeon);
}

TEST(each_trait_is_listed_under_its_classes)
{
    static const sw_class listed[] = {SW_MONSTER, SW_PLAYER, SW_TERRAIN};
    const char *others = tables_named("words: other traits");
    int rows = count_in(others, "\n.It ");
    for (int i = 0; i < SW_COUNT(listed); i++) {
        const char *list = tables_named(format("words: traits of %s", sw_class_name(listed[i])));
        rows += count_in(list, "\n.It ");
        for (sw_trait trait = 0; trait < SW_TRAITS; trait++) {
            const char *row = format("\n.It Cm %s\n", sw_trait_rows[trait].name);
            if (sw_trait_suits(trait, listed[i]) && !strstr(others, row)) {
                assert_has(list, row);
                rows--;
            }
        }
    }
    for (sw_trait trait = 0; trait < SW_TRAITS; trait++) {
        if (sw_trait_rows[trait].classes & ~(SW_FIGHTER_CLASSES | SW_CLASS_BIT(SW_TERRAIN))) {
            assert_has(others, format("\n.It Cm %s\n", sw_trait_rows[trait].name));
            rows--;
        }
    }
    assert_int_equal(rows, 0);
}

TEST(each_verb_is_listed_with_what_it_takes)
{
    static const char *const takes[] = {
        [SW_TAKES_NOTHING] = "", [SW_TAKES_AMOUNT] = " Ar range", [SW_TAKES_KIND] = " Ar kind"};
    const char *list = tables_named("words: verbs");
    for (const sw_verb_row *verb = sw_verb_rows; verb < sw_verb_rows + SW_VERBS; verb++)
        assert_has(list, format("\n.It Cm %s%s\n", verb->name, takes[verb->parameter]));
    assert_int_equal(count_in(list, "\n.It "), SW_VERBS);
}

TEST(each_class_trigger_and_measure_is_listed)
{
    const char *classes = tables_named("words: classes");
    const char *triggers = tables_named("words: triggers");
    const char *measures = tables_named("words: measures");
    for (int i = 0; i < SW_CLASSES; i++)
        assert_has(classes, format("\n.It Cm %s\n", sw_class_name((sw_class)i)));
    assert_int_equal(count_in(classes, "\n.It "), SW_CLASSES);
    for (int i = 0; i < SW_TRIGGERS; i++)
        assert_has(triggers, format("\n.It Cm %s\n", sw_trigger_names[i]));
    assert_int_equal(count_in(triggers, "\n.It "), SW_TRIGGERS);
    for (int i = 0; i < SW_MEASURES; i++)
        assert_has(measures, format(" %s", sw_measure_names[i]));
}
