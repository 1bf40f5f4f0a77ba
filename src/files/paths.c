#include "files/paths.h"

#include <errno.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "softwind/records.h"

/* The XDG specification says to ignore a relative path. */
static const char *absolute_env_path(const char *name)
{
    const char *value = getenv(name);
    return value && *value == '/' ? value : NULL;
}

static const char *home_folder(void)
{
    const char *folder = absolute_env_path("HOME");
    const struct passwd *user = folder ? NULL : getpwuid(getuid());
    return user ? user->pw_dir : folder;
}

/* Gives `chosen` if there is one. Otherwise it is "softwind" plus `suffix`, in the folder that
 * `variable` names or else in `fallback` under the home folder. */
static bool find(sw_path *path, const char *chosen, const char *variable, const char *fallback,
                 const char *suffix)
{
    const char *base = absolute_env_path(variable);
    const char *user = chosen || base ? NULL : home_folder();
    sw_path folder;
    if (user && sw_join_path(&folder, user, fallback, ""))
        base = folder.text;
    errno = ENOENT;
    if (chosen ? sw_set_path(path, chosen) : base && sw_join_path(path, base, "softwind", suffix))
        return true;
    *path->text = '\0';
    return false;
}

bool sw_find_state_dir(sw_path *state_dir, const char *chosen)
{
    return find(state_dir, chosen, "XDG_STATE_HOME", ".local/state", "");
}

bool sw_find_config(sw_path *config, const char *chosen)
{
    return find(config, chosen, "XDG_CONFIG_HOME", ".config", "/config");
}

bool sw_check_name(const char *name, sw_errors *errors)
{
    char printable[SW_PLAYER_NAME_SIZE + 1];
    if (snprintf(printable, sizeof printable, "%s", name) > SW_PLAYER_NAME_SIZE)
        return sw_errors_add(errors, NULL, 0, "a name is at most %d bytes", SW_PLAYER_NAME_SIZE);
    sw_make_printable(printable);
    if (strcmp(printable, name) != 0)
        return sw_errors_add(errors, NULL, 0, "a name must be UTF-8, with no control characters");
    return name[strspn(name, " ")] || sw_errors_add(errors, NULL, 0, "a name cannot be blank");
}

static bool is_alphanumeric(char byte)
{
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') ||
           (byte >= '0' && byte <= '9');
}

bool sw_has_ini_suffix(const char *name)
{
    const char *dot = strrchr(name, '.');
    return dot && strcasecmp(dot, ".ini") == 0;
}

bool sw_escape(sw_path *escaped, const char *text, const char *unescaped)
{
    char *out = escaped->text;
    for (; *text && out + sizeof "%XX" < escaped->text + sizeof escaped->text; text++) {
        if (is_alphanumeric(*text) || strchr(unescaped, *text))
            *out++ = *text;
        else
            out += snprintf(out, sizeof "%XX", "%%%02X", (unsigned char)*text);
    }
    *out = '\0';
    errno = ENAMETOOLONG;
    return !*text;
}

void sw_unescape(sw_path *text, const char *escaped)
{
    char *out = text->text;
    while (*escaped && out + 1 < text->text + sizeof text->text) {
        if (*escaped == '%' && strspn(escaped + 1, "0123456789ABCDEF") >= 2) {
            *out++ = (char)strtol((char[]){escaped[1], escaped[2], '\0'}, NULL, 16);
            escaped += 3;
        } else {
            *out++ = *escaped++;
        }
    }
    *out = '\0';
}
