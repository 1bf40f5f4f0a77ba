/* What English needs to know of a kind's name, worked out from its name, plural and article. */
#ifndef SW_CONTENT_GRAMMAR_H
#define SW_CONTENT_GRAMMAR_H

#include "content/kind.h"

/* Whether one of the kind takes a plural verb, as "spikes" and "iron shoes" do. */
bool sw_name_is_plural(const sw_kind *kind);

/* Whether its name never follows "the", as "Boris" does not. */
bool sw_name_is_proper(const sw_kind *kind);

#endif
