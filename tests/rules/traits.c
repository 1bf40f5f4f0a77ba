/* A trait works the same from every source: the kind, regalia, the princess or a decree. */
#include "support/scene.h"

/* Starts in the drawing, as one room, with `trait` reaching the sack from the numbered source. */
static void given_trait(int source, const char *trait, const char *drawing)
{
    static const char *const sources[] = {"[monster sack]\ntraits", "[loot veil]\nimposes",
                                          "[player princess]\nimposes",
                                          "[announcer truce]\nimposes"};
    with_data(format("%s = %s\n", sources[source], trait));
    given(format("%s\n[room R]\narea = 0,0 to %d,0\ndecree = %s", drawing, (int)strlen(drawing) - 1,
                 source == 3 ? "truce" : "nothing"));
    if (source == 1)
        carry("veil");
}

TEST(a_monsters_trait_works_from_every_source)
{
    for (int source = 0; source < 4; source++) {
        given_trait(source, "flies", "@..O..S");
        play("3 wait");
        assert_map("@..S...");
        given_trait(source, "peaceful", "@..S");
        assert_true(thing_at(3, 0)->peaceful);
        given_trait(source, "blade-proof", "@..S");
        assert_lacks(sw_view_describe(view(), thing_at(3, 0)).text, "You hit it");
    }
}

TEST(her_own_traits_work_as_her_regalias_do)
{
    with_data("[player princess]\ntraits = one-leap, high-leap, discerning, spike-proof\n");
    given("@=.^^^.M");
    assert_int_equal(status()->leaps, 1);
    assert_non_null(thing_at(7, 0)->holds);
    play("leap east, 4 east");
    assert_int_equal(status()->body.health, 20);
}
