#include "tool/tool.h"

#include <stdio.h>
#include <string.h>

bool sw_asks_for_help(const char *argument)
{
    return strcmp(argument, "--help") == 0 || strcmp(argument, "-h") == 0;
}

bool sw_tool_read_flags(char *const *arguments, const char *usage, const sw_flag *flags,
                        const char **operand, sw_exit *status)
{
    for (char *const *argument = arguments; *argument; argument++) {
        if (sw_asks_for_help(*argument)) {
            printf("Usage: " SW_TOOL " %s\n\n", usage);
            sw_print_flags(flags);
            *status = sw_finish_output(SW_TOOL);
            return false;
        }
    }
    sw_errors errors = {0};
    if (sw_read_flags(arguments, flags, operand, &errors))
        return true;
    *status = sw_print_first_error(SW_TOOL, &errors, SW_EXIT_USAGE);
    return false;
}

sw_exit sw_tool_wrong_call(const char *cause)
{
    fprintf(stderr, SW_TOOL ": %s\n", cause);
    return SW_EXIT_USAGE;
}

sw_exit sw_tool_finish(const sw_errors *errors)
{
    return errors->count ? sw_print_first_error(SW_TOOL, errors, SW_EXIT_FAILURE)
                         : sw_finish_output(SW_TOOL);
}
