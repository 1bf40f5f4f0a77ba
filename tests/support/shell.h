/* Files and programs, in a folder that each test has to itself. */
#ifndef SW_SUPPORT_SHELL_H
#define SW_SUPPORT_SHELL_H

#include "support/suite.h"

typedef struct outcome {
    int status;
    const char *out, *err;
} outcome;

/* A path in the test's folder, which is removed when the test or the seed ends. */
const char *in_folder(const char *name);

/* Makes any folders on the way. */
void write_bytes(const char *name, const void *bytes, size_t size);
void write_text(const char *name, const char *text);

/* A whole file, by its path from the top of the source tree or from in_folder. */
char *read_text(const char *path);

/* In a child: becomes a shell that runs `script` in the test's folder, which is also its home,
 * with the programs under test first on its PATH. */
_Noreturn void become_shell(const char *script);

outcome run(const char *script);

/* Skips the test unless the script succeeds, or in CI fails it. */
void require(const char *script);

/* The script must exit with `status`, having printed only one line, on stderr, that has `cause`. */
void assert_refused(const char *script, int status, const char *cause);

#endif
