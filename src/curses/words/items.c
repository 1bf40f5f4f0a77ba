#include "curses/words/items.h"

#include <stdio.h>
#include <string.h>

#include "files/text.h"

sw_description sw_describe_slot(const sw_kind *kind)
{
    const int uses = sw_kind_charges(kind);
    sw_description words = {""};
    if (sw_kind_slot(kind) == SW_TOOL_SLOT)
        snprintf(words.text, sizeof words.text, "A tool with %d use%s on each level", uses,
                 sw_plural_s(uses));
    else if (sw_kind_slot(kind) == SW_REGALIA)
        snprintf(words.text, sizeof words.text, "Regalia");
    return words;
}

/* The sentences of `text` that `other` lacks, each after a space. */
static sw_description sentences_not_in(const char *text, const char *other)
{
    sw_description found = {""};
    sw_description sentence;
    while (*text) {
        const char *stop = strstr(text, ". ");
        const size_t size = stop ? (size_t)(stop - text) + 1 : strlen(text);
        snprintf(sentence.text, sizeof sentence.text, "%.*s", (int)size, text);
        if (!strstr(other, sentence.text))
            sw_append(found.text, sizeof found.text, " %s", sentence.text);
        text += size + (stop != NULL);
    }
    return found;
}

sw_description sw_describe_improvement(const sw_view *view, const sw_kind *improved)
{
    const sw_kind *plain = sw_kind_improves(improved);
    const sw_description before = sw_view_describe_effect(view, plain);
    const sw_description after = sw_view_describe_effect(view, improved);
    const sw_description lost = sentences_not_in(before.text, after.text);
    const sw_description gained = sentences_not_in(after.text, before.text);
    const char *changed = *lost.text ? lost.text : gained.text;
    const char *heading = *lost.text ? "\nIt was:" : "\nNew:";
    char uses[64] = "";
    sw_description words;
    if (sw_kind_charges(plain) != sw_kind_charges(improved))
        snprintf(uses, sizeof uses, "\nUses go from %d to %d.", sw_kind_charges(plain),
                 sw_kind_charges(improved));
    snprintf(words.text, sizeof words.text, "Replaces your %.100s.%s%s%.1500s",
             sw_kind_name(plain, 1), uses, *changed ? heading : "", changed);
    return words;
}
