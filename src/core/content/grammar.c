#include "content/grammar.h"

#include <string.h>

static bool ends_in_any(const char *text, size_t length, const char *const *endings)
{
    for (; *endings; endings++) {
        const size_t size = strlen(*endings);
        if (size <= length && memcmp(text + length - size, *endings, size) == 0)
            return true;
    }
    return false;
}

/* The word that counts is the last, or the one before "of", as in "bed of nails". */
static bool looks_plural(const char *name)
{
    static const char *const plural[] = {"s",    "men",  "teeth", "feet",   "geese",    "mice",
                                         "lice", "dice", "oxen",  "people", "children", NULL};
    static const char *const singular[] = {"ss", "us", "is", "gas", NULL};
    const char *of = strstr(name, " of ");
    const size_t length = of ? (size_t)(of - name) : strlen(name);
    return ends_in_any(name, length, plural) && !ends_in_any(name, length, singular);
}

static bool has_capital(const char *name)
{
    return *name >= 'A' && *name <= 'Z';
}

/* Spelling alone would make "cyclops" plural, so the kind's plural or article must agree. For
 * spikes the spelling is enough, since their names are usually plural. */
bool sw_name_is_plural(const sw_kind *kind)
{
    if (kind->article == SW_A || kind->article == SW_AN || !looks_plural(kind->name))
        return false;
    return strcmp(kind->name, kind->plural) == 0 || kind->article == SW_SOME ||
           kind->class_ == SW_SPIKES ||
           (kind->article == SW_NO_ARTICLE && !has_capital(kind->name));
}

bool sw_name_is_proper(const sw_kind *kind)
{
    return kind->article == SW_NO_ARTICLE &&
           (has_capital(kind->name) || (kind->class_ == SW_MONSTER && !sw_name_is_plural(kind)));
}
