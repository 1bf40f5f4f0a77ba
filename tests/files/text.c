/* Sentences in buffers of fixed size. */
#include "files/text.h"

#include "support/suite.h"

TEST(appending_stops_at_the_last_whole_character_that_fits)
{
    static const char *const wanted[] = {"a", "a", "aé", "aé", "aé", "aé€", "aé€z"};
    for (int i = 0; i < SW_COUNT(wanted); i++) {
        char text[16] = "a";
        sw_append(text, (size_t)i + 2, "%s", "é€z");
        assert_string_equal(text, wanted[i]);
    }
}
