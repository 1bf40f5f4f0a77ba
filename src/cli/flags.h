/* Command lines, for both programs: one table of flags gives the parser and the help. */
#ifndef SW_CLI_FLAGS_H
#define SW_CLI_FLAGS_H

#include <stdbool.h>
#include <stdint.h>

#include "softwind/errors.h"

typedef enum sw_exit { SW_EXIT_SUCCESS, SW_EXIT_FAILURE, SW_EXIT_USAGE } sw_exit;

/* Tables end with a NULL name. */
typedef struct sw_flag {
    const char *name;  /* "--seed" */
    const char *value; /* as the help calls it, or NULL if it takes none */
    const char *help;
    bool *given; /* any of these three may be NULL */
    const char **text;
    uint64_t *number;
    uint64_t least, most; /* for `number` */
    const char *implied;  /* for `text`, if it needs no value but may be given one after '=' */
} sw_flag;

/* Reads NULL-ended `arguments`, as "--flag value" or "--flag=value". One that is no flag goes to
 * `*operand`, if there is such a place and it is still free. */
bool sw_read_flags(char *const *arguments, const sw_flag *flags, const char **operand,
                   sw_errors *errors);

void sw_print_flags(const sw_flag *flags);

/* Prints the first error on stderr as one line, and returns `status`. */
sw_exit sw_print_first_error(const char *program, const sw_errors *errors, sw_exit status);

/* Prints each on a line of stderr. */
void sw_print_errors(const char *program, const sw_errors *errors);

/* Flushes stdout, and complains if any of it could not be written. */
sw_exit sw_finish_output(const char *program);

#endif
