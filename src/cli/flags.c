#include "cli/flags.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "softwind/records.h"

static const sw_flag *find_flag(const sw_flag *flags, const char *argument)
{
    if (strcmp(argument, "-h") == 0)
        argument = "--help";
    const size_t length = strcspn(argument, "=");
    for (const sw_flag *flag = flags; flag->name; flag++)
        if (strlen(flag->name) == length && strncmp(flag->name, argument, length) == 0)
            return flag;
    return NULL;
}

static bool append(const sw_flag *flag, const char *value, sw_errors *errors)
{
    int count = 0;
    while (flag->list->items[count])
        count++;
    if (count == SW_MAX_REPEATS)
        return sw_errors_add(errors, NULL, 0, "%s may be given at most %d times", flag->name,
                             SW_MAX_REPEATS);
    flag->list->items[count] = value;
    return true;
}

static bool store(const sw_flag *flag, const char *value, sw_errors *errors)
{
    if (flag->value && (value ? !*value : !flag->value_is_optional))
        return sw_errors_add(errors, NULL, 0, "%s needs a value: %s %s", flag->name, flag->name,
                             flag->value);
    if (!flag->value && value && !flag->implied)
        return sw_errors_add(errors, NULL, 0, "%s takes no value", flag->name);
    if (flag->number && (!sw_parse_unsigned(value, flag->number) || *flag->number < flag->least ||
                         *flag->number > flag->most))
        return sw_errors_add(errors, NULL, 0,
                             "%s needs a whole number from %" PRIu64 " to %" PRIu64 ", not '%.60s'",
                             flag->name, flag->least, flag->most, value);
    if (flag->text)
        *flag->text = value ? value : flag->implied;
    if (flag->given)
        *flag->given = true;
    return !flag->list || append(flag, value, errors);
}

bool sw_read_flags(char *const *arguments, const sw_flag *flags, const char **operand,
                   sw_errors *errors)
{
    while (*arguments) {
        const char *argument = *arguments++;
        if (argument[0] != '-' && operand && !*operand) {
            *operand = argument;
            continue;
        }
        const sw_flag *flag = find_flag(flags, argument);
        if (!flag)
            return sw_errors_add(errors, NULL, 0, "%s '%.60s'; try --help",
                                 argument[0] == '-' ? "unknown flag" : "unexpected argument",
                                 argument);
        const char *equals = strchr(argument, '=');
        const char *value = equals ? equals + 1 : NULL;
        if (!equals && flag->value && *arguments && !find_flag(flags, *arguments) &&
            !(flag->value_is_optional && **arguments == '-'))
            value = *arguments++;
        if (!store(flag, value, errors))
            return false;
    }
    return true;
}

void sw_print_flags(const sw_flag *flags)
{
    enum { COLUMN = 17 };
    for (const sw_flag *flag = flags; flag->name; flag++)
        printf("  %s %-*s %s\n", flag->name, COLUMN - (int)strlen(flag->name),
               flag->value ? flag->value : "", flag->help);
}

/* As with a compiler, a line that starts with a file and a line number needs no other prefix. */
static bool starts_with_location(const char *error)
{
    const char *end = strstr(error, ": ");
    const char *digits = end;
    while (digits && digits > error && digits[-1] >= '0' && digits[-1] <= '9')
        digits--;
    return digits != end && digits > error && digits[-1] == ':';
}

sw_exit sw_print_first_error(const char *program, const sw_errors *errors, sw_exit status)
{
    if (!starts_with_location(errors->lines[0]))
        fprintf(stderr, "%s: ", program);
    fputs(errors->lines[0], stderr);
    if (errors->count > 1)
        fprintf(stderr, " (and %d more)", errors->count - 1);
    fputc('\n', stderr);
    return status;
}

void sw_print_errors(const char *program, const sw_errors *errors)
{
    for (int i = 0; i < errors->count && i < SW_ERRORS_KEPT; i++)
        fprintf(stderr, "%s\n", errors->lines[i]);
    if (errors->count > SW_ERRORS_KEPT)
        fprintf(stderr, "%s: and %d more\n", program, errors->count - SW_ERRORS_KEPT);
}

sw_exit sw_finish_output(const char *program)
{
    if (fflush(stdout) == 0 && !ferror(stdout))
        return SW_EXIT_SUCCESS;
    fprintf(stderr, "%s: cannot write the output: %s\n", program, strerror(errno));
    return SW_EXIT_FAILURE;
}
