/* `check`: every mistake in some data and level files, one to a line. */

#include "files/source_files.h"
#include "softwind/game.h"
#include "tool/commands.h"
#include "tool/tool.h"

/* Syntax errors are ignored here, since loading the content has already reported them. */
static bool is_level(sw_source source)
{
    sw_errors ignored = {0};
    sw_records *records = sw_records_read(source, &ignored);
    const bool level = records && sw_records_are_level(records);
    sw_records_free(records);
    return level;
}

/* Each level is checked with its own kinds, and without those of any other that no depth names. */
static void check_level(const sw_sources *sources, const sw_content *shared, sw_source level,
                        sw_errors *errors)
{
    const bool has_own = sw_level_brings_kinds(level);
    sw_content *own =
        has_own ? sw_content_load_for_level(sources->items, sources->count, &level, errors) : NULL;
    sw_errors warnings = {0};
    if ((own || !has_own) && sw_level_check(own ? own : shared, level, errors))
        sw_level_warnings(own ? own : shared, level, &warnings);
    sw_print_errors(SW_TOOL, &warnings);
    sw_content_free(own);
}

static void warn_of_data(const sw_content *content)
{
    sw_errors warnings = {0};
    sw_content_warnings(content, &warnings);
    sw_dungeon_warnings(content, &warnings);
    sw_print_errors(SW_TOOL, &warnings);
}

static void check_all(const sw_sources *sources, sw_errors *errors)
{
    sw_content *content = sw_content_load(sources->items, sources->count, errors);
    bool has_data = false;
    for (size_t i = 0; content && i < sources->count; i++) {
        if (is_level(sources->items[i]))
            check_level(sources, content, sources->items[i], errors);
        else
            has_data = true;
    }
    if (has_data)
        warn_of_data(content);
    sw_content_free(content);
}

sw_exit sw_tool_check(char *const *arguments)
{
    const char *path = NULL;
    sw_flag_values data = {0};
    const sw_flag flags[] = {
        {"--data", "DIR", "Data files that the checked ones rely on; repeat to stack",
         .list = &data},
        {0},
    };
    sw_exit status;
    if (!sw_tool_read_flags(arguments, "check [FLAG]... DIR-OR-FILE", flags, &path, &status))
        return status;
    if (!path)
        return sw_tool_wrong_call("check needs a folder or a file");
    sw_errors errors = {0};
    sw_sources sources = {0};
    if (sw_sources_add_each(&sources, data.items, &errors) &&
        sw_sources_add(&sources, path, &errors))
        check_all(&sources, &errors);
    sw_sources_free(&sources);
    sw_print_errors(SW_TOOL, &errors);
    return errors.count ? SW_EXIT_FAILURE : SW_EXIT_SUCCESS;
}
