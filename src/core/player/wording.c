#include "player/wording.h"

#include <string.h>

#include "base/words.h"

static bool take_prefix(const char **text, const char *prefix)
{
    const bool found = strncmp(*text, prefix, strlen(prefix)) == 0;
    *text += found ? strlen(prefix) : 0;
    return found;
}

void sw_reword(sw_text *out, const char *line, const sw_wording *wording)
{
    if ((take_prefix(&line, "{shown} ") && wording->by_ear) ||
        (take_prefix(&line, "{spoken} ") && !wording->by_ear))
        return;
    while (*line) {
        const char *end = strchr(line, '}');
        if (!end || !take_prefix(&line, "{key ")) {
            sw_text_add_bytes(out, line++, 1);
            continue;
        }
        const sw_word blank = sw_take_until(&line, end);
        const char *usual = blank.text;
        const sw_word action = sw_take_word(&usual);
        const char *name =
            wording->name_key ? wording->name_key(action.text, wording->context) : NULL;
        sw_text_add(out, name ? name : usual);
        line = end + 1;
    }
}
