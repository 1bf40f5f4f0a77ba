/* The commands of softwind-tool. Each takes the NULL-ended arguments after its own name. */
#ifndef SW_TOOL_COMMANDS_H
#define SW_TOOL_COMMANDS_H

#include "cli/flags.h"

sw_exit sw_tool_play(char *const *arguments);
sw_exit sw_tool_map(char *const *arguments);
sw_exit sw_tool_bot(char *const *arguments);
sw_exit sw_tool_list(char *const *arguments);
sw_exit sw_tool_check(char *const *arguments);
sw_exit sw_tool_solve(char *const *arguments);
sw_exit sw_tool_cast(char *const *arguments);

#endif
