/* What the commands of softwind-tool share: its name, reading their flags, and exiting. */
#ifndef SW_TOOL_TOOL_H
#define SW_TOOL_TOOL_H

#include "cli/flags.h"

#define SW_TOOL "softwind-tool"

bool sw_asks_for_help(const char *argument);

/* Reads a command's flags, and handles --help. False if the program should now exit with `*status`,
 * having printed the help or an error. */
bool sw_tool_read_flags(char *const *arguments, const char *usage, const sw_flag *flags,
                        const char **operand, sw_exit *status);

/* Prints what was wrong with the call, and returns SW_EXIT_USAGE. */
sw_exit sw_tool_wrong_call(const char *cause);

/* Prints the first error if there is one, and otherwise checks that the output was written. */
sw_exit sw_tool_finish(const sw_errors *errors);

#endif
