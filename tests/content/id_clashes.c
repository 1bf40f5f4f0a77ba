/* Mods written for release 0.1, whose own kinds have ids that are now built in. */
#include "softwind/view.h"
#include "support/scene.h"

static const char pearls[] = "[loot pearls]\nglyph = o\neffect = heal 2\n";

TEST(the_mod_keeps_the_id_and_inherits_nothing)
{
    with_data(pearls);
    given("@o\nplace = o loot pearls");
    const int health = her()->body.health;
    play("east");
    assert_int_equal(her()->body.health, health + 2);
    assert_int_equal(sw_kind_slot(kind_of(SW_LOOT, "pearls")), SW_NO_SLOT);
}

TEST(the_built_in_kind_keeps_its_name_and_its_place_in_the_game)
{
    with_data(pearls);
    const sw_kind *ours = sw_kind_improves(kind_of(SW_LOOT, "fine-pearls"));
    assert_string_equal(sw_kind_id(ours), "built-in-pearls");
    assert_string_equal(sw_kind_name(ours, 1), "pearls");
    given("@o.\nplace = o loot built-in-pearls");
    play("east");
    reload();
    assert_int_equal(sw_view_carried(view(), ours), 1);
}

TEST(the_glyph_may_come_in_a_later_section)
{
    with_data("[loot pearls]\neffect = heal 2\n[loot pearls]\nglyph = o");
    assert_int_equal(kind_of(SW_LOOT, "pearls")->effect.count, 1);
    assert_int_equal(kind_of(SW_LOOT, "built-in-pearls")->effect.count, 0);
}

TEST(a_mod_can_still_change_one_key_of_any_built_in_kind)
{
    with_data("[loot pearls]\nprice = 7\n[decor built-in-vase]\nglyph = V\n"
              "[monster page]\nglyph = P");
    assert_int_equal(kind_of(SW_LOOT, "pearls")->price, 7);
    assert_int_equal(kind_of(SW_LOOT, "pearls")->slot, SW_REGALIA);
    assert_string_equal(kind_of(SW_DECOR, "vase")->glyph, "V");
    assert_string_equal(kind_of(SW_MONSTER, "page")->glyph, "P");
    assert_true(kind_of(SW_MONSTER, "page")->shape.count > 0);
}

TEST(a_glyph_alone_is_refused_with_the_way_to_write_it)
{
    sw_errors errors = {0};
    const sw_source source = source_of("[loot sash]\nglyph = s");
    assert_null(sw_content_load(&source, 1, &errors));
    assert_has(errors.lines[0],
               "no effect; to change the built-in one, write [loot built-in-sash]");
}

TEST(a_built_in_kind_of_another_class_does_not_hide_the_mods)
{
    with_data("[web wax]\nglyph = w\n[monster page]\nleaves = wax");
    assert_ptr_equal(kind_of(SW_MONSTER, "page")->leaves, kind_of(SW_WEB, "wax"));
}

TEST(a_mods_rename_still_applies)
{
    with_data("[renames]\nloot pearls = tonic");
    assert_null(sw_content_find(content(), SW_LOOT, "pearls"));
}

/* Set pieces and the learning level look their kinds up only when they are built. */
TEST(a_mod_that_claims_every_id_changes_no_built_in_level)
{
    const char *mod = "";
    const int built_in = content()->kind_count;
    for (const sw_kind *kind = content()->kinds; kind < content()->kinds + built_in; kind++)
        if (*kind->spare_id.text)
            mod = format("%s[%s %s]\nglyph = ?\nhealth = 1\nstrength = 1\ntemperament = calm\n"
                         "effect = heal 1\n",
                         mod, sw_class_name(kind->class_), kind->id.text);
    with_data(mod);
    assert_true(content()->kind_count > built_in + 100);
    const sw_source lesson = sw_learning_level();
    EACH_SEED (seed, (uint64_t)quick_or_soak(200, 2000)) {
        start((sw_setup){seed, .depth = 1 + (int)(seed % 10), .level = seed == 1 ? &lesson : NULL});
        SW_EACH_OBJECT (object, &world()->objects)
            assert_true(object->kind->index < built_in);
    }
}
