/* How the library says what was wrong with its input. */
#ifndef SOFTWIND_ERRORS_H
#define SOFTWIND_ERRORS_H

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __GNUC__
#define SW_PRINTF(pattern, first) __attribute__((format(printf, pattern, first)))
#else
#define SW_PRINTF(pattern, first)
#endif

enum { SW_ERRORS_KEPT = 20, SW_ERRORS_SOUGHT = 1000, SW_ERROR_SIZE = 512 };

/* Start it zeroed. Each line reads "file:line: cause" and holds no control character. */
typedef struct sw_errors {
    int count; /* a reader may give up at SW_ERRORS_SOUGHT; the first SW_ERRORS_KEPT have a line */
    char lines[SW_ERRORS_KEPT][SW_ERROR_SIZE];
} sw_errors;

/* Adds one error, leaving out a NULL `file` or a zero `line`. Returns false, to be passed on. */
bool sw_errors_add(sw_errors *errors, const char *file, int line, const char *format, ...)
    SW_PRINTF(4, 5);

#ifdef __cplusplus
}
#endif

#endif
