#include "base/random.h"
#include "support/suite.h"

/* SplitMix64's published first outputs from state 0 end in these three digits. */
TEST(the_generator_is_splitmix64)
{
    sw_random random = {0};
    assert_int_equal(sw_roll(&random, 0, 0xfff), 0xdaf);
    assert_int_equal(sw_roll(&random, 0, 0xfff), 0x5f4);
    assert_int_equal(sw_roll(&random, 0, 0xfff), 0x54f);
}

TEST(a_roll_covers_both_ends_evenly)
{
    sw_random random = sw_random_stream(1, 0);
    int counts[9] = {0};
    for (int i = 0; i < 4000; i++)
        counts[sw_roll(&random, 4, 7)]++;
    for (int face = 4; face <= 7; face++)
        assert_in_range(counts[face], 900, 1100);
    assert_int_equal(counts[3] + counts[8], 0);
}

TEST(streams_and_seeds_are_independent)
{
    assert_true(sw_random_stream(1, 2).state != sw_random_stream(2, 1).state);
    assert_true(sw_random_stream(1, 2).state != sw_random_stream(1, 3).state);
    assert_true(sw_random_stream(1, 2).state == sw_random_stream(1, 2).state);
}

TEST(a_shuffle_has_each_number_once)
{
    EACH_SEED (seed, 50) {
        sw_random random = sw_random_stream(seed, 0);
        int order[20];
        unsigned seen = 0;
        sw_shuffle(&random, order, SW_COUNT(order));
        for (int i = 0; i < SW_COUNT(order); i++)
            seen |= 1U << order[i];
        assert_int_equal(seen, (1U << 20) - 1);
    }
}
