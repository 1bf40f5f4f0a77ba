#include <stdio.h>
#include <string.h>

#include "softwind/version.h"
#include "tool/commands.h"
#include "tool/tool.h"

static const struct {
    const char *name, *help;
    sw_exit (*run)(char *const *arguments);
} commands[] = {
    {"play", "Play without a screen: commands in, one JSON line out for each", sw_tool_play},
    {"map", "Draw generated levels", sw_tool_map},
    {"bot", "Have a bot play whole runs, and report on them", sw_tool_bot},
    {"list", "List every piece of content", sw_tool_list},
    {"check", "Check data and level files", sw_tool_check},
    {"solve", "Print a shortest solution to an etude or a level file", sw_tool_solve},
    {"cast", "Print a recording as an asciicast", sw_tool_cast},
};

enum { COMMANDS = sizeof commands / sizeof commands[0] };

static void print_help(void)
{
    puts("Usage: " SW_TOOL " COMMAND [FLAG]...\n");
    for (int i = 0; i < COMMANDS; i++)
        printf("  %-7s %s\n", commands[i].name, commands[i].help);
    puts("\nEach command has its own --help. See also softwind-tool(6).");
}

int main(int argc, char **argv)
{
    sw_errors errors = {0};
    if (argc < 2)
        return (int)sw_tool_wrong_call("a command is needed; try --help");
    for (int i = 0; i < COMMANDS; i++)
        if (strcmp(argv[1], commands[i].name) == 0)
            return (int)commands[i].run(argv + 2);
    if (sw_asks_for_help(argv[1])) {
        print_help();
    } else if (strcmp(argv[1], "--version") == 0) {
        puts(SW_TOOL " " SW_VERSION);
    } else {
        sw_errors_add(&errors, NULL, 0, "unknown command '%.60s'; try --help", argv[1]);
        return (int)sw_print_first_error(SW_TOOL, &errors, SW_EXIT_USAGE);
    }
    return (int)sw_finish_output(SW_TOOL);
}
