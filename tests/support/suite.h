/* What every suite starts from: cmocka, tests that register themselves, and seeded loops. */
#ifndef SW_SUPPORT_SUITE_H
#define SW_SUPPORT_SUITE_H

#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "base/words.h"
#include "softwind/errors.h"

/* The analyser cannot see that a failed assertion does not return. */
#ifdef __clang_analyzer__
#undef assert_non_null
#undef assert_true
#define assert_non_null(pointer) ((pointer) ? (void)0 : abort())
#define assert_true(condition) ((condition) ? (void)0 : abort())
#endif

/* Writing a test is all that it takes to have it run. */
#define TEST(name)                                            \
    static void name(void);                                   \
    __attribute__((constructor)) static void add_##name(void) \
    {                                                         \
        add_test(#name, name);                                \
    }                                                         \
    static void name(void)

/* Runs the body for seeds from 1 up, or only for $SEED. A failure inside prints the seed. */
#define EACH_SEED(seed, count) \
    for (uint64_t seed = first_seed(); seed_is_due(seed, count); (seed)++)

#define FAIL(...) fail_at(__FILE__, __LINE__, __VA_ARGS__)
#define assert_has(text, part) check_has(text, part, true, __FILE__, __LINE__)
#define assert_lacks(text, part) check_has(text, part, false, __FILE__, __LINE__)

/* The macro's arguments are a point, an x and a y. */
#define assert_at(point, column, row) \
    assert_string_equal(format("%d,%d", (point).x, (point).y), format("%d,%d", column, row))

void add_test(const char *name, void (*run)(void));
uint64_t first_seed(void);
bool seed_is_due(uint64_t seed, uint64_t count);
_Noreturn void fail_at(const char *file, int line, const char *pattern, ...) SW_PRINTF(3, 4);
void check_has(const char *text, const char *part, bool wanted, const char *file, int line);

/* Chooses a size by whether this is `make check` or `make soak`. */
int quick_or_soak(int quick, int soak);

/* Has `clean` called with `what` when the test or the seed ends, however it does. Returns `what`.
 */
void *at_end(void (*clean)(void *), void *what);

/* These last until the test or the seed ends. */
void *scratch(size_t size);
char *format(const char *pattern, ...) SW_PRINTF(1, 2);

int count_in(const char *text, const char *part);

#endif
