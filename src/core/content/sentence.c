#include "content/sentence.h"

#include <string.h>

#include "content/enum_names.h"
#include "content/grammar.h"

typedef enum blank {
    ACTOR,
    THE_ACTOR,
    AN_ACTOR,
    THE_ACTORS,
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
    "actor",         "the actor", "an actor", "the actor's", "target", "the target", "a target",
    "amount target", "amount",    "most",     "range",       "s",      "text",       NULL};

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

/* A blank such as {actor:is|are} picks the words that agree with a name. */
typedef enum party { BY_ACTOR, BY_TARGET, BY_SUBJECT } party;

static const char *const party_names[] = {"actor", "target", "subject", NULL};

/* `blank_start` is at a '{'. Returns what follows its colon, or NULL if it has none. */
static const char *choices_of(const char *blank_start, sw_word *name)
{
    const size_t length = strcspn(blank_start + 1, ":}");
    sw_text out = sw_text_in(name->text, sizeof name->text);
    sw_text_add_bytes(&out, blank_start + 1, length);
    return blank_start[1 + length] == ':' ? blank_start + length + 2 : NULL;
}

static bool check_choices(const char *name, const char *choices, const sw_reading *reading)
{
    int count = 1;
    for (; *choices != '}' && *choices != '{'; choices++)
        count += *choices == '|';
    if (sw_expect_word(reading, "party", party_names, name) < 0)
        return false;
    if (*choices == '{')
        return sw_reject(reading, "a blank cannot hold another");
    return count == 2 || count == 3 ||
           sw_reject(reading, "a choice needs two or three forms, as in {%s:is|are}", name);
}

static bool check_blanks(const char *pattern, const sw_reading *reading)
{
    while ((pattern = strchr(pattern, '{')) != NULL) {
        if (!strchr(pattern, '}'))
            return sw_reject(reading, "a { lacks its closing }");
        sw_word name;
        const char *choices = choices_of(pattern, &name);
        const sw_word whole = take_blank(&pattern);
        if (choices ? !check_choices(name.text, choices, reading)
                    : sw_expect_word(reading, "blank", blank_names, whole.text) < 0)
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

static void add_definite(sw_text *out, const sw_kind *kind)
{
    if (kind)
        add_name(out, kind, sw_name_is_proper(kind) ? "" : "the", 1);
}

static void add_indefinite(sw_text *out, const sw_kind *kind)
{
    if (!kind)
        return;
    const bool some = kind->article == SW_BY_SPELLING && sw_name_is_plural(kind);
    add_name(out, kind, some ? "some" : sw_kind_article(kind), 1);
}

static void add_possessive(sw_text *out, const sw_kind *kind)
{
    if (!kind)
        return;
    add_definite(out, kind);
    const bool ends_in_s = kind->name[strlen(kind->name) - 1] == 's';
    sw_text_add(out, ends_in_s && sw_name_is_plural(kind) ? "'" : "'s");
}

/* The forms are singular, plural and, if it is given, the one for a proper name. */
static void add_choice(sw_text *out, const char *choices, const sw_kind *kind)
{
    const char *forms[3] = {choices, choices, choices};
    for (int count = 1; count < SW_COUNT(forms); count++) {
        choices += strcspn(choices, "|}");
        if (*choices == '|')
            forms[count] = ++choices;
    }
    const char *form = forms[0];
    if (kind && sw_name_is_plural(kind))
        form = forms[1];
    else if (kind && sw_name_is_proper(kind))
        form = forms[2];
    sw_text_add_bytes(out, form, strcspn(form, "|}"));
}

static void add_blank(sw_text *out, blank which, sw_blanks with)
{
    switch (which) {
    case ACTOR:
    case TARGET:
        add_name(out, which == ACTOR ? with.actor : with.target, "", 1);
        break;
    case THE_ACTOR:
    case THE_TARGET:
        add_definite(out, which == THE_ACTOR ? with.actor : with.target);
        break;
    case THE_ACTORS:
        add_possessive(out, with.actor);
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

/* `*pattern` is at a '{', and is left past the '}'. */
static void fill_blank(sw_text *out, const char **pattern, sw_blanks with)
{
    const sw_kind *const parties[] = {
        [BY_ACTOR] = with.actor, [BY_TARGET] = with.target, [BY_SUBJECT] = with.subject};
    sw_word name;
    const char *choices = choices_of(*pattern, &name);
    const int who = sw_find_word(party_names, name.text);
    take_blank(pattern);
    if (choices && who >= 0)
        add_choice(out, choices, parties[who]);
    else
        add_blank(out, (blank)sw_find_word(blank_names, name.text), with);
}

void sw_fill(sw_text *out, const char *pattern, sw_blanks blanks)
{
    const size_t start = out->length;
    while (pattern && *pattern) {
        const size_t plain = strcspn(pattern, "{");
        sw_text_add_bytes(out, pattern, plain);
        pattern += plain;
        if (!*pattern)
            break;
        const size_t before = out->length;
        fill_blank(out, &pattern, blanks);
        /* If a blank came out empty, drop the space beside it too. */
        if (out->length == start)
            pattern += strspn(pattern, " ");
        else if (out->length == before && out->bytes[before - 1] == ' ' &&
                 (!*pattern || strchr(" .,;:!?", *pattern)))
            out->bytes[--out->length] = '\0';
    }
}

void sw_fill_sentence(sw_text *out, const char *pattern, sw_blanks blanks)
{
    const size_t start = out->length;
    sw_fill(out, pattern, blanks);
    /* An announcer's text is spoken exactly as its author wrote it. */
    if (out->length == start ||
        (blanks.text && *blanks.text && strncmp(pattern, "{text}", strlen("{text}")) == 0))
        return;
    char *first = &out->bytes[start];
    if (*first >= 'a' && *first <= 'z')
        *first = (char)(*first - 'a' + 'A');
}
