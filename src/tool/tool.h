/* The commands of softwind-tool. Each takes the NULL-ended arguments after its own name. */
#ifndef SW_TOOL_TOOL_H
#define SW_TOOL_TOOL_H

#include "cli/flags.h"

#define SW_TOOL "softwind-tool"

sw_exit sw_tool_play(char *const *arguments);
sw_exit sw_tool_map(char *const *arguments);
sw_exit sw_tool_bot(char *const *arguments);
sw_exit sw_tool_check(char *const *arguments);
sw_exit sw_tool_cast(char *const *arguments);

bool sw_asks_for_help(const char *argument);

/* Reads a command's flags, and --help besides. False if the program should now exit with `*status`,
 * having printed the help or the mistake. */
bool sw_tool_read_flags(char *const *arguments, const char *usage, const sw_flag *flags,
                        const char **operand, sw_exit *status);

#endif
