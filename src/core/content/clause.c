#include "content/clause.h"

#include "content/kind.h"
#include "content/place.h"

const sw_clause sw_no_clause = {
    .says = "", .depths = {1, SW_MAX_DEPTH}, .wind = 100, .light = SW_LIGHT_RADIUS};
