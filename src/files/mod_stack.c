#include "files/mod_stack.h"

#include <stdio.h>
#include <string.h>

#include "files/paths.h"

bool sw_mod_stack_push(sw_mod_stack *stack, const char *path)
{
    const size_t used = strlen(stack->text);
    sw_path escaped;
    if (!sw_escape(&escaped, path, SW_PATH_LETTERS) ||
        used + (used > 0) + strlen(escaped.text) > SW_MAX_MOD_STACK_SIZE)
        return false;
    char *end = stack->text + used;
    if (used)
        *end++ = ' ';
    memcpy(end, escaped.text, strlen(escaped.text) + 1);
    return true;
}

bool sw_mod_stack_next(const char **rest, sw_path *path)
{
    sw_path escaped;
    *rest += strspn(*rest, " ");
    const size_t length = strcspn(*rest, " ");
    snprintf(escaped.text, sizeof escaped.text, "%.*s", (int)length, *rest);
    sw_unescape(path, escaped.text);
    *rest += length;
    return length > 0;
}

int sw_mod_stack_count(const sw_mod_stack *stack)
{
    int count = 0;
    sw_path path;
    for (const char *rest = stack->text; sw_mod_stack_next(&rest, &path);)
        count++;
    return count;
}
