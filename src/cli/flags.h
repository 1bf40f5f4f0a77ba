/* Command lines, for both programs: one table of flags gives the parser and the help. */
#ifndef SW_CLI_FLAGS_H
#define SW_CLI_FLAGS_H

#include <stdbool.h>
#include <stdint.h>

#include "softwind/errors.h"

typedef enum sw_exit { SW_EXIT_SUCCESS, SW_EXIT_FAILURE, SW_EXIT_USAGE } sw_exit;

enum { SW_MAX_REPEATS = 32 };

/* The values of a flag that may be repeated, in order and NULL-ended. Start it zeroed. */
typedef struct sw_flag_values {
    const char *items[SW_MAX_REPEATS + 1];
} sw_flag_values;

/* Tables end with a NULL name. */
typedef struct sw_flag {
    const char *name;  /* "--seed" */
    const char *value; /* its name in the help, or NULL if it takes no value */
    const char *help;
    bool *given; /* any of these three may be NULL */
    const char **text;
    uint64_t *number;
    uint64_t least, most;   /* for `number` */
    const char *implied;    /* stored in `text` if no value follows an '='; or NULL */
    sw_flag_values *list;   /* gathers every value, if it is not NULL */
    bool value_is_optional; /* with none, `text` is set to NULL */
} sw_flag;

#define SW_DATA_FLAG(values)                                                             \
    {                                                                                    \
        "--data", "DIR", "Lay these data files over the built-in ones; repeat to stack", \
            .list = &(values)                                                            \
    }

/* Reads NULL-terminated `arguments`, as "--flag value" or "--flag=value". The first that is not a
 * flag goes to `*operand`, unless `operand` is NULL. */
bool sw_read_flags(char *const *arguments, const sw_flag *flags, const char **operand,
                   sw_errors *errors);

void sw_print_flags(const sw_flag *flags);

/* Prints the first error on stderr as one line, and returns `status`. */
sw_exit sw_print_first_error(const char *program, const sw_errors *errors, sw_exit status);

/* Prints each error on its own line of stderr. */
void sw_print_errors(const char *program, const sw_errors *errors);

/* Flushes stdout, and reports an error if any of it could not be written. */
sw_exit sw_finish_output(const char *program);

#endif
