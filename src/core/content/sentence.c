#include "content/sentence.h"

#include <string.h>

#include "content/kind.h"
#include "content/vocabulary.h"

typedef enum blank {
    ACTOR,
    THE_ACTOR,
    AN_ACTOR,
    TARGET,
    THE_TARGET,
    A_TARGET,
    COUNTED_TARGET,
    AMOUNT,
    MOST,
    RANGE,
    PLURAL_S,
    TEXT
} blank;

static const char *const blank_names[] = {
    "actor",  "the actor", "an actor", "target", "the target", "a target", "amount target",
    "amount", "most",      "range",    "s",      "text",       NULL};

/* `*pattern` is at a '{'. Steps past the '}' and returns what lay between. */
static sw_word take_blank(const char **pattern)
{
    sw_word name;
    sw_text out = sw_text_in(name.text, sizeof name.text);
    const size_t length = strcspn(++*pattern, "}");
    sw_text_add_bytes(&out, *pattern, length);
    *pattern += length + ((*pattern)[length] == '}');
    return name;
}

static bool check_blanks(const char *pattern, const sw_reading *reading)
{
    while ((pattern = strchr(pattern, '{')) != NULL) {
        if (!strchr(pattern, '}'))
            return sw_reject(reading, "a { lacks its closing }");
        if (sw_expect_word(reading, "blank", blank_names, take_blank(&pattern).text) < 0)
            return false;
    }
    return true;
}

static sw_tone take_tone(const char **value)
{
    const char *rest = *value;
    sw_word first = sw_take_word(&rest);
    char *colon = strchr(first.text, ':');
    if (!colon || colon[1])
        return SW_TONE_PLAIN;
    *colon = '\0';
    const int tone = sw_find_word(sw_tone_names, first.text);
    if (tone < 0)
        return SW_TONE_PLAIN;
    *value = rest;
    return (sw_tone)tone;
}

static bool read_sentence(const sw_field *field, const char *value, void *target,
                          sw_reading *reading)
{
    if (strlen(value) > SW_SENTENCE_SIZE)
        return sw_reject(reading, "%s is longer than %d bytes", field->key, SW_SENTENCE_SIZE);
    sw_sentence *sentence = target;
    sentence->tone = take_tone(&value);
    sentence->pattern = value;
    return check_blanks(value, reading);
}

const sw_codec sw_sentence_codec = {read_sentence, NULL, false};

static void add_name(sw_text *out, const sw_kind *kind, const char *article, int count)
{
    if (kind)
        sw_text_printf(out, "%s%s%s", article, *article ? " " : "", sw_kind_name(kind, count));
}

static void add_indefinite(sw_text *out, const sw_kind *kind)
{
    if (kind)
        add_name(out, kind, sw_kind_article(kind), 1);
}

static void add_blank(sw_text *out, blank which, sw_blanks with)
{
    switch (which) {
    case ACTOR:
    case THE_ACTOR:
        add_name(out, with.actor, which == THE_ACTOR ? "the" : "", 1);
        break;
    case TARGET:
    case THE_TARGET:
        add_name(out, with.target, which == THE_TARGET ? "the" : "", 1);
        break;
    case AN_ACTOR:
    case A_TARGET:
        add_indefinite(out, which == AN_ACTOR ? with.actor : with.target);
        break;
    case COUNTED_TARGET:
        sw_text_printf(out, "%d ", with.amount);
        add_name(out, with.target, "", with.amount);
        break;
    case AMOUNT:
    case MOST:
        sw_text_printf(out, "%d", which == AMOUNT ? with.amount : with.most);
        break;
    case RANGE:
        sw_text_printf(out, "%d", with.amount);
        if (with.most > with.amount)
            sw_text_printf(out, " to %d", with.most);
        break;
    case PLURAL_S:
        sw_text_add(out, sw_max(with.amount, with.most) == 1 ? "" : "s");
        break;
    case TEXT:
        sw_text_add(out, with.text ? with.text : "");
        break;
    }
}

void sw_fill(sw_text *out, const char *pattern, sw_blanks blanks)
{
    while (pattern && *pattern) {
        const size_t plain = strcspn(pattern, "{");
        sw_text_add_bytes(out, pattern, plain);
        pattern += plain;
        if (*pattern)
            add_blank(out, (blank)sw_find_word(blank_names, take_blank(&pattern).text), blanks);
    }
}

void sw_fill_sentence(sw_text *out, const char *pattern, sw_blanks blanks)
{
    const size_t start = out->length;
    sw_fill(out, pattern, blanks);
    /* An announcer's text is spoken exactly as its author wrote it. */
    if (out->length == start || strncmp(pattern, "{text}", strlen("{text}")) == 0)
        return;
    char *first = &out->bytes[start];
    if (*first >= 'a' && *first <= 'z')
        *first = (char)(*first - 'a' + 'A');
}
