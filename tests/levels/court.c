/* Who is at court: the households, and how much one run shows of them. */
#include <stdlib.h>

#include "dungeon/traits.h"
#include "levels/itinerary.h"
#include "support/scene.h"

#define EACH_MONSTER_KIND(kind)                                       \
    for (const sw_kind *(kind) = content()->kinds;                    \
         (kind) < content()->kinds + content()->kind_count; (kind)++) \
        if ((kind)->class_ == SW_MONSTER && *(kind)->description)

static int sentences_in(const char *text)
{
    int count = 1;
    for (; (text = strstr(text, ". ")) != NULL; text++)
        count++;
    return count;
}

TEST(eight_households_each_have_seven_members_and_can_fill_the_first_level)
{
    const sw_court *court = &content()->court;
    assert_int_equal(court->household_count, 8);
    for (const sw_household *household = court->households; household < court->households + 8;
         household++) {
        int members = 0;
        bool starts[2] = {false};
        EACH_MONSTER_KIND(kind)
        {
            if (kind->household != household)
                continue;
            members++;
            starts[kind->carries] |= kind->role == SW_MARKER && kind->depths.low == 1;
            if (sentences_in(kind->description) > 2)
                FAIL("the %s takes more than two sentences", kind->name);
        }
        assert_true(members >= 7 && starts[false] && starts[true]);
    }
}

static bool have_same_verbs(const sw_effect *a, const sw_effect *b)
{
    for (sw_verb verb = 0; verb < SW_VERBS; verb++)
        if (sw_effect_has(a, verb) != sw_effect_has(b, verb))
            return false;
    return true;
}

/* Which sides of its centre a shape reaches, however far. */
static int outline_of(const sw_shape *shape)
{
    int outline = 0;
    for (const sw_point *at = shape->offsets; at < shape->offsets + shape->count; at++)
        outline |= 1 << (3 * (sw_sign(at->x) + 1) + sw_sign(at->y) + 1);
    return outline;
}

TEST(no_two_members_differ_only_in_numbers)
{
    EACH_MONSTER_KIND(a)
    EACH_MONSTER_KIND(b)
    if (a < b && a->household && b->household && a->temperament == b->temperament &&
        !memcmp(&a->traits, &b->traits, sizeof a->traits) && a->aim == b->aim &&
        a->carries == b->carries && outline_of(&a->shape) == outline_of(&b->shape) &&
        sw_triggers_of(a) == sw_triggers_of(b) && a->leaves == b->leaves && a->trail == b->trail &&
        have_same_verbs(&a->at_zero, &b->at_zero) &&
        (!a->at_zero.count || a->at_zero.steps[0].kind == b->at_zero.steps[0].kind) &&
        have_same_verbs(&a->at_death, &b->at_death))
        FAIL("the %s and the %s are alike", a->name, b->name);
}

TEST(a_member_shares_its_glyph_with_nobody_that_it_could_meet)
{
    EACH_MONSTER_KIND(member)
    EACH_MONSTER_KIND(other)
    if (member != other && member->household &&
        (!other->household || other->household == member->household) &&
        member->glyph[0] == other->glyph[0])
        FAIL("the %s and the %s are both %s", member->name, other->name, member->glyph);
}

typedef struct census {
    int heads[SW_MAX_KINDS];
    int titled;
} census;

static void count_level(census *count)
{
    const sw_kind *by_glyph[128] = {NULL};
    SW_EACH_OBJECT (object, &world()->objects) {
        const sw_kind *kind = object->mimic ? object->mimic : object->kind;
        if (kind->class_ != SW_MONSTER)
            continue;
        const sw_kind **seen = &by_glyph[kind->glyph[0] & 127];
        if (*seen && *seen != kind)
            FAIL("the %s and the %s share a level and a glyph", kind->name, (*seen)->name);
        *seen = kind;
        count->heads[kind->index]++;
        count->titled += object->title != NULL;
    }
    for (const sw_fight *fight = world()->progress.fights;
         fight < world()->progress.fights + SW_MAX_ROOMS; fight++)
        for (int i = 0; i < fight->reserves.count; i++)
            count->heads[fight->reserves.kinds[i]->index]++;
}

static int most_first(const void *a, const void *b)
{
    return *(const int *)b - *(const int *)a;
}

TEST(a_run_shows_little_over_half_of_the_kinds_and_no_five_dominate)
{
    static census all;
    int kinds = 0;
    int most = 0;
    int met_in_all = 0;
    int runs = 0;
    int population = 0;
    EACH_MONSTER_KIND(kind)
    kinds++;
    EACH_SEED (seed, (uint64_t)quick_or_soak(24, 100)) {
        census run = {.titled = 0};
        int met = 0;
        for (int depth = 1; depth <= sw_content_depths(content()); depth++) {
            start((sw_setup){.seed = seed, .depth = depth});
            count_level(&run);
            assert_true(depth >= 3 || !run.titled);
        }
        for (int i = 0; i < SW_MAX_KINDS; i++) {
            met += run.heads[i] > 0;
            all.heads[i] += run.heads[i];
            population += run.heads[i];
        }
        most = sw_max(most, met);
        met_in_all += met;
        runs++;
        assert_true(run.titled > 0);
    }
    qsort(all.heads, SW_MAX_KINDS, sizeof *all.heads, most_first);
    const int five = all.heads[0] + all.heads[1] + all.heads[2] + all.heads[3] + all.heads[4];
    print_message("a run holds %d of %d kinds on average and %d at most; five kinds are %d of %d "
                  "monsters\n",
                  met_in_all / sw_max(1, runs), kinds, most, five, population);
    assert_true(100 * met_in_all <= 55 * kinds * runs);
    assert_true(100 * five <= 25 * population);
}

TEST(each_household_may_come_first_and_none_comes_twice_running_by_either_way)
{
    bool first[SW_MAX_HOUSEHOLDS] = {false};
    for (uint64_t seed = 0; seed < 100; seed++) {
        sw_run run = {.seed = seed};
        sw_destination here = sw_follow_first_ways(content(), &run, 1);
        first[here.household - content()->court.households] = true;
        while (here.depth < sw_content_depths(content())) {
            sw_enter_destination(&run, here);
            const sw_destination ways[] = {sw_destination_below(content(), &run, 0),
                                           sw_destination_below(content(), &run, 1)};
            assert_true(ways[0].household != here.household && ways[1].household != here.household);
            assert_true(ways[0].household != ways[1].household);
            here = ways[(seed >> here.depth % 4) % 2];
        }
    }
    for (int i = 0; i < content()->court.household_count; i++)
        assert_true(first[i]);
}

TEST(a_way_down_names_the_household_that_is_there)
{
    EACH_SEED (seed, 4) {
        start((sw_setup){.seed = seed});
        const char *label = format("%s", sw_note_text(world()->plan, the(SW_WAY_DOWN)->label));
        start((sw_setup){.seed = seed, .depth = 2});
        SW_EACH_OF (monster, &world()->objects, SW_MONSTER)
            if (monster->kind->household)
                assert_has(label, monster->kind->household->name);
    }
}
