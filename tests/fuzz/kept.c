/* Every input under kept/, each of which once did harm or is a seed, through its parser again. */
#include <glob.h>

#include "files/disk.h"
#include "fuzz/targets/targets.h"
#include "support/suite.h"

TEST(no_kept_input_does_harm)
{
    for (const fuzz_target *target = fuzz_targets; target->name; target++) {
        glob_t found;
        assert_int_equal(glob(format("tests/fuzz/kept/%s/*", target->name), 0, NULL, &found), 0);
        for (size_t i = 0; i < found.gl_pathc; i++) {
            sw_bytes bytes;
            print_message("%s\n", found.gl_pathv[i]);
            assert_true(sw_read_file(found.gl_pathv[i], &bytes));
            target->run((sw_source){"input", bytes.data, bytes.size});
            free(bytes.data);
        }
        globfree(&found);
    }
}
